import pytest
from playwright.sync_api import expect

from benchmarks.server import serve, settle
from tests.e2e import labels
from tests.e2e.reading import answer, copied_link
from tests.e2e.test_starting_hands import cell

pytestmark = pytest.mark.browser


def test_first_views_need_no_numba(visit, tmp_path):
    (tmp_path / "numba.py").write_text("import threading\nthreading.Event().wait()\n")
    firsts = {
        "notebook_game": "+6.639",
        "hand_ranking": "1205040301",
        "strategies": "40.7%",
        "bankroll": "+90.7",
    }
    with serve(variables={"PYTHONPATH": str(tmp_path)}) as cold:
        for route, text in firsts.items():
            answer(visit(f"{cold.url}/{route}")).to_contain_text(text)


def test_a_played_round_is_in_the_link_and_leads_to_its_showdown(tour):
    page = tour("notebook_game?view=play")
    page.get_by_role("button", name="Stake 99").click()
    answer(page).to_contain_text("After 1 of 100 rounds you have −99")
    settle(page)
    assert "played=99" in copied_link(page)
    page.get_by_role("link", name="See why the last showdown").click()
    answer(page).to_contain_text("Player 2 wins")


def test_a_click_chooses_a_hand_and_a_table_carries_to_the_bankroll_and_back(tour):
    page = tour("strategies")
    box = page.locator(".js-plotly-plot .nsewdrag").last.bounding_box()
    page.mouse.click(
        box["x"] + box["width"] * 5.5 / 13, box["y"] + box["height"] * 5.5 / 13, delay=80
    )
    answer(page).to_contain_text("it keeps 26.2%")
    settle(page)
    page.get_by_role("link", name="Follow a bankroll at table B").click()
    answer(page).to_contain_text("Expect −74.0 from 1,000 deals")
    settle(page)
    page.get_by_role("link", name="See each hand's EV").click()
    answer(page).to_contain_text("AA earns +0.287")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_painting_a_hand_changes_the_value_of_your_strategy(tour):
    page = tour("notebook_game?view=compare&strategy=painted&range=KK", width=1366, height=700)
    expect(cell(page, "88")).to_be_in_viewport()
    cell(page, "AA").click()
    # 99 × 6 × (2 × 0.8493 - 1 + 2 × 0.8212 - 1) / 1326
    answer(page).to_contain_text("Your strategy scores +0.601 a round")


def test_charts_in_a_row_are_not_clipped_in_a_narrow_window(tour):
    page = tour("strategies?view=ante", width=1050)
    page.wait_for_selector(".js-plotly-plot .main-svg text")
    assert labels.on_page(page) == []


def test_a_lone_dark_cell_has_text_no_larger_than_the_others(tour):
    page = tour("simulation")
    sizes = page.locator(".heatmap-label text").evaluate_all(
        "texts => texts.map(text => parseFloat(text.style.fontSize))"
    )
    assert max(sizes) <= 1.25 * min(sizes)
