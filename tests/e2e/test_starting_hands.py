import struct

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.server import serve, settle
from core import Range, format_range
from tests.e2e.reading import answer, cell, centre, copied_link, download, field, type_into
from ui.app.menu import Group

pytestmark = pytest.mark.browser

RANGE = "Opponents' range"


def test_a_deep_link_on_a_cold_server_draws_its_chart_without_numba(visit, tmp_path):
    (tmp_path / "numba.py").write_text("import threading\nthreading.Event().wait()\n")
    with serve(variables={"PYTHONPATH": str(tmp_path)}) as cold:
        page = visit(f"{cold.url}/starting_hands?players=5&hand=32o")
        answer(page).to_contain_text("32o has 10.8% equity against 4 random hands")
        expect(page.locator(".js-plotly-plot").first).to_contain_text("5 players")
        expect(page.get_by_role("link", name="Home")).to_be_visible()
        expect(page.get_by_test_id("stSidebarNav")).to_have_count(0)


@pytest.mark.parametrize("address", ["", "home"])
def test_home_leads_to_an_example(visit, address):
    page = visit(address)
    expect(page.get_by_role("dialog")).to_have_count(0)
    pictures = page.locator(".st-key-topics img")
    expect(pictures).to_have_count(len(Group))
    assert pictures.last.evaluate("box => box.getBoundingClientRect().bottom") < 600
    page.mouse.click(*centre(page.get_by_text("Which hands bet, bluff and call")))
    expect(page).to_have_title("Postflop · Holdem Lab")
    page.wait_for_url("**/postflop")  # The title can change before the history does.
    page.go_back()
    page.get_by_role("radio", name="Worked examples").click()
    page.get_by_role("link", name="EV at 6 players").click()
    answer(page).to_contain_text("an EV of +1.951")
    page.go_back()
    page.get_by_role("button", name="Starting hands: Heads-up").click()
    answer(page).to_contain_text("AA has 85.2% equity")


def test_a_copied_link_holds_every_input_and_opens_the_same_view(visit):
    page = visit("starting_hands")
    page.get_by_role("radio", name="3", exact=True).click()
    type_into(page, RANGE, "qq+ ak:50%")
    answer(page).to_contain_text("2 opponents with QQ+, AK:0.5")
    settle(page)
    link = copied_link(page)
    assert "players=3&opponents=QQ%2B,AK:0.5&board=&dead=" in link
    assert "seed=1" in link
    sentence = page.locator(".st-key-answer").inner_text()
    for address in (link, page.url):
        answer(visit(address)).to_have_text(sentence)


def test_back_and_forward(tour):
    page = tour("starting_hands?players=4")
    page.get_by_role("radio", name="7", exact=True).click()
    answer(page).to_contain_text("6 random hands")
    page.go_back()
    answer(page).to_contain_text("3 random hands")
    page.go_forward()
    answer(page).to_contain_text("6 random hands")


def test_grid_text_slider_and_address_stay_in_step(tour):
    page = tour("starting_hands?opponents=22", height=1300)
    page.mouse.move(*centre(cell(page, "AKs")))
    page.mouse.down()
    page.mouse.move(*centre(cell(page, "ATs")))
    expect(page.get_by_text("22 combos, 1.7%", exact=True)).to_be_visible()
    page.mouse.up()
    page.get_by_role("button", name="50%", exact=True).click()
    for name in ("KK", "QQ", "JJ"):  # Faster than the server answers.
        page.mouse.click(*centre(cell(page, name)))
    expect(field(page, RANGE)).to_have_value("22, ATs+, KK-JJ:0.5")
    assert "ATs%2B" in page.url

    cell(page, "AA").press("ArrowDown")
    page.keyboard.press("Space")
    expect(field(page, RANGE)).to_have_value("22, ATs+, KK-JJ:0.5, AKo:0.5")

    page.get_by_role("slider", name="Top hands").press("End")
    expect(field(page, RANGE)).to_have_value("random")
    page.get_by_role("combobox", name="Preset").click()
    page.get_by_role("option", name="Premium").click()
    expect(field(page, RANGE)).to_have_value("JJ+, AK")
    expect(cell(page, "JJ")).to_have_attribute("aria-pressed", "true")
    expect(cell(page, "TT")).to_have_attribute("aria-pressed", "false")


def test_painting_by_touch(tour):
    page = tour("starting_hands?opponents=22", width=390, has_touch=True)
    cell(page, "76s").tap()
    expect(field(page, RANGE)).to_have_value("22, 76s")


def test_hovering_and_clicking_a_cell(tour):
    page = tour("starting_hands")
    spot = centre(page.locator(".heatmap-label", has_text="AKs").first)
    page.mouse.move(*spot)
    expect(page.locator(".hovertext")).to_contain_text(
        "Sole win 66.22%Partial win 0.00%Draw 1.65%Loss 32.13%Margin: exact"
    )
    page.mouse.click(*spot)
    answer(page).to_contain_text("AKs has 67.0% equity")


def test_charts_and_tables_export(tour):
    page = tour("starting_hands?players=6", color_scheme="dark")
    png = download(page, "PNG").read_bytes()
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">I", png[16:20]) == (1720,)
    svg = download(page, "SVG").read_text(encoding="utf-8")
    for text in ("6 players", "5 random hands", "95% margin", "seed 1", "rgb(17, 21, 28)", "49.2"):
        assert text in svg
    page.get_by_role("button", name="Copy image").first.click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.read().then(items => items[0].types)") == [
        "image/png"
    ]
    rows = pd.read_csv(download(page, "Download CSV"), index_col="Hand")
    assert len(rows) == 169
    assert rows.loc["AA", "EV"] == pytest.approx(1.9513, abs=0.002)


def test_bad_text_stays_in_its_field_and_stays_text(visit):
    page = visit("starting_hands")
    typed = "QQ+, http://127.0.0.1/`*x*`$"
    type_into(page, RANGE, typed)
    error = page.get_by_test_id("stAlertContentError")
    expect(error.locator("code").first).to_have_text("http://127.0.0.1/'*x*'$")
    expect(error.locator("a, img, em, .katex")).to_have_count(0)
    expect(field(page, RANGE)).to_have_value(typed)
    page.reload()
    expect(field(page, RANGE)).to_have_value(typed)


def test_long_work_shows_an_estimate_and_stops_when_an_input_changes(tour):
    page = tour("starting_hands?opponents=8%25&error=0.0001")
    page.get_by_role("radio", name="10", exact=True).click()
    expect(page.get_by_text("Refining the estimate")).to_be_visible()
    expect(page.locator(".js-plotly-plot").first).to_contain_text("10 players")
    page.get_by_role("radio", name="2", exact=True).click()
    answer(page).to_contain_text("against 1 opponent with")


def test_a_spot_too_long_for_a_link_travels_as_a_file(visit):
    text = format_range(Range(np.random.default_rng(0).random(1326).round(12)))
    page = visit("starting_hands?hand=T9s")
    type_into(page, RANGE, text)
    page.get_by_role("button", name="Too long for a link").click()
    settle(page)
    sentence = page.locator(".st-key-answer").inner_text()
    saved = download(page, "Save this spot")

    other = visit("starting_hands")
    other.get_by_role("button", name="File").click()
    other.locator("input[type=file]").set_input_files(saved)
    answer(other).to_have_text(sentence)
    expect(field(other, RANGE)).to_have_value(text.replace(",", ", "))
