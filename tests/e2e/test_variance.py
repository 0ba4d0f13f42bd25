import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e import labels
from tests.e2e.reading import answer, download

pytestmark = pytest.mark.browser


def test_a_schedule_is_edited_in_its_table_and_a_bad_roi_stays_in_its_cell(tour):
    page = tour("bankroll?view=tournaments&schedule=100x 10%2B0 2p 10%25&runs=200")
    page.get_by_text("Edit the schedule in a table").click()
    settle(page)
    table = page.locator("[class*=st-key-bankroll-schedule-table] canvas").first

    def set_roi(text):
        box = table.bounding_box()
        page.mouse.dblclick(box["x"] + 0.6 * box["width"], box["y"] + 52)
        page.locator(".gdg-input").fill(text)
        page.keyboard.press("Enter")

    set_roi("150")
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("an ROI of 150%")
    settle(page)
    set_roi("25")
    answer(page).to_contain_text("Expect +250 from 100 tournaments")
    settle(page)
    expect(page.locator("textarea[placeholder*=ROI]")).to_have_value(
        "100x 10+0, 2 players, 25% ROI"
    )
    box = table.bounding_box()
    page.mouse.click(box["x"] + 100, box["y"] + box["height"] - 15)
    answer(page).to_contain_text("Expect +470 from 200 tournaments")
    settle(page)
    page.reload()
    answer(page).to_contain_text("Expect +470 from 200 tournaments")


@pytest.mark.parametrize("view", ["tournaments&rows=many", "cash"])
def test_the_charts_fit_a_phone_and_an_image(tour, view):
    page = tour(f"bankroll?view={view}&runs=500", width=390)
    expect(page.locator(".js-plotly-plot")).to_have_count(7)
    settle(page)
    assert labels.on_page(page) == []
    assert labels.in_image(page, download(page, "SVG").read_text(encoding="utf-8")) == []
