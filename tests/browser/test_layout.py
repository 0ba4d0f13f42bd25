"""What every page must look like."""

import pytest

from ui.catalog import PAGES

pytestmark = pytest.mark.browser

CLIPPED = """() => [...document.querySelectorAll('.js-plotly-plot')].flatMap(plot => {
    const box = plot.getBoundingClientRect();
    return [...plot.querySelectorAll('.main-svg text')].filter(text => {
        const { left, right, top, bottom, width } = text.getBoundingClientRect();
        const outside = [box.left - left, right - box.right, box.top - top, bottom - box.bottom];
        return width > 0 && Math.max(...outside) > 2;
    }).map(text => text.textContent);
})"""


@pytest.mark.parametrize("route", PAGES)
def test_answer_and_chart_show_on_a_laptop_without_scrolling(visit, route):
    page = visit(route, width=1366, height=700)
    chart = page.locator(".js-plotly-plot").first.bounding_box()
    assert page.locator(".st-key-answer").bounding_box()["y"] < chart["y"]
    assert chart["y"] + chart["height"] <= 700


@pytest.mark.parametrize("route", PAGES)
def test_nothing_is_clipped_on_a_phone(visit, route):
    page = visit(route, width=390, color_scheme="dark")
    page.wait_for_selector(".js-plotly-plot .main-svg text")
    assert page.evaluate(CLIPPED) == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390
