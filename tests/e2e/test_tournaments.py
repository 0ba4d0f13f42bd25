import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.server import serve, settle
from tests.e2e import labels
from tests.e2e.reading import answer, copied_link, download, field, go_by_menu, type_into
from tests.support.helpers import ROOT

pytestmark = pytest.mark.browser


def paste(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Control+Enter")


def test_the_default_views_need_no_numba(visit, tmp_path):
    (tmp_path / "numba.py").write_text("import threading\nthreading.Event().wait()\n")
    with serve(variables={"PYTHONPATH": str(tmp_path)}) as cold:
        for route, text in (("icm", "383.93"), ("bubble", "70.0% equity"), ("deals", "383.93")):
            answer(visit(f"{cold.url}/{route}")).to_contain_text(text)


def test_a_group_keeps_what_was_typed_while_it_is_closed(visit):
    page = visit("icm")
    group = page.locator("summary", has_text="Players at other tables")
    group.click()
    type_into(page, "Players left", "lots")
    answer(page).to_contain_text("see the message under Players left")
    for _ in range(2):
        group.click()
        settle(page)
    expect(field(page, "Players left")).to_have_value("lots")
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("lots")

    type_into(page, "Players left", "5")
    field(page, "Average stack").fill("3k")
    group.click()  # Closing the group also applies the field.
    expect(field(page, "Players left")).to_have_count(0)
    settle(page)
    assert "players-left=5&average=3000" in copied_link(page)
    group.click()
    expect(field(page, "Average stack")).to_have_value("3k")


def test_fields_come_back_filled_after_a_view_that_stops_the_script(tour):
    page = tour("push_fold?stacks=7,9")
    for view in ("Heads-up chart", "Ranges"):
        page.locator(".st-key-views button", has_text=view).click()
        settle(page)
    expect(field(page, "Stacks, from the first to act to the big blind")).to_have_value("7, 9")


def test_a_paste_shows_in_a_table_whose_edits_reach_the_link_and_the_next_page(visit):
    page = visit("icm")
    paste(page, "Stacks", "Ann 5k\nBob 3,000\nCy 1 000")
    answer(page).to_contain_text("Ann's 5,000 chips")
    settle(page)
    table = page.locator("[class*=st-key-icm-stacks-table] canvas").first.bounding_box()
    page.mouse.dblclick(table["x"] + table["width"] - 40, table["y"] + 3.5 * table["height"] / 5)
    page.locator(".gdg-input").fill("2k")
    page.keyboard.press("Enter")
    answer(page).to_contain_text("383.93")
    settle(page)
    assert "stacks=Ann:5000,Bob:3000,Cy:2000" in copied_link(page)
    page.get_by_role("link", name="Compare deals").click()
    answer(page).to_contain_text("Ann gets 383.93")


def test_prizes_from_a_file(visit, tmp_path):
    (tmp_path / "prizes.csv").write_text("Place;Prize\r\n1;70,00 €\r\n2;30,00 €\r\n", "cp1252")
    page = visit("icm")
    page.get_by_text("Edit the prizes in a table").click()
    page.locator("[class*=icm-payouts-file] input").set_input_files(tmp_path / "prizes.csv")
    answer(page).to_contain_text("45.18")


def test_names_stay_text(tour):
    names = ["<a href='/x'>A</a>", "![b](/y.png) $1$", "=1+1"]
    page = tour("icm", width=390)
    paste(page, "Stacks", "Player;Stack\n" + "\n".join(f"{name};500" for name in names))
    answer(page).to_contain_text(names[0])
    settle(page)
    expect(page.locator(".js-plotly-plot")).to_contain_text("<a href=")
    assert page.locator(".js-plotly-plot a, .st-key-body img").count() == 0
    assert labels.on_page(page) == []
    rows = pd.read_csv(download(page, "Download CSV"), encoding="utf-8-sig")
    assert list(rows["Player"]) == [*names[:2], "'=1+1"]


def test_ten_thousand_players_can_be_pasted(tour):
    page = tour("icm")
    paste(page, "Prizes", "1-9000 $100")
    answer(page).to_contain_text("100.00")
    paste(page, "Stacks", "25000 " * 10_000)
    answer(page).to_contain_text("worth 90.00")


def test_a_bad_cell_stays_in_the_table_with_its_cause(visit):
    page = visit("icm")
    page.get_by_text("Edit the stacks in a table").click()
    settle(page)
    table = page.locator("[class*=st-key-icm-stacks-table] canvas").first.bounding_box()
    page.mouse.dblclick(table["x"] + table["width"] - 40, table["y"] + 3.5 * table["height"] / 5)
    page.locator(".gdg-input").fill("lots")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("In row 3, lots")
    answer(page).to_contain_text("No answer yet")
    expect(
        page.get_by_test_id("glide-cell-2-2").or_(page.get_by_test_id("glide-cell-1-2")).last
    ).to_have_text("lots")


def test_the_menu_takes_the_table_along_in_one_step_of_history(visit):
    page = visit("icm?stacks=Ann:4000,Bob:3000,Cy:900")
    go_by_menu(page, "Tournaments", "Deals")
    answer(page).to_contain_text("Ann gets")
    assert "stacks=Ann:4000,Bob:3000,Cy:900" in page.url
    page.reload()
    answer(page).to_contain_text("Ann gets")
    page.go_back()
    answer(page).to_contain_text("Ann's 4,000 chips")


def test_back_from_another_pages_spot_file_shows_the_page_as_it_was(visit):
    page = visit("deals?stacks=7,2,1")
    sentence = page.locator(".st-key-answer").inner_text()
    page.get_by_role("button", name="File").click()
    page.locator("input[type=file]").set_input_files(ROOT / "tests/promises/icm.holdem.json")
    expect(page).to_have_url(re.compile(r"/icm\?.*stacks="))
    settle(page)
    page.go_back()
    answer(page).to_have_text(sentence)


def test_stacks_are_typed_down_a_column(visit):
    page = visit("icm?stacks=Ann:5000,Bob:3000,Cy:2000")
    page.get_by_text("Edit the stacks in a table").click()
    settle(page)
    table = page.locator("[class*=st-key-icm-stacks-table] canvas").first.bounding_box()
    page.mouse.click(table["x"] + table["width"] - 40, table["y"] + 1.5 * table["height"] / 5)
    for cell, shown in (("7k", "Ann: 7000"), ("6k", "Bob: 6000")):
        page.keyboard.press("Enter")
        page.locator(".gdg-input").fill(cell)
        page.keyboard.press("Enter")
        expect(field(page, "Stacks")).to_have_value(re.compile(shown))
        settle(page)
    for _ in range(2):
        page.get_by_text("Edit the stacks in a table").click()
        settle(page)
    assert "stacks=Ann:7000,Bob:6000,Cy:2000" in copied_link(page)
