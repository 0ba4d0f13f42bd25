"""What every page must look like."""

import pytest

from benchmarks.server import settle
from tests.e2e import labels
from tests.support.app import PAGES

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("route", PAGES)
def test_answer_and_chart_show_on_a_laptop_without_scrolling(tour, route):
    page = tour(route, width=1366, height=700)
    chart = page.locator(".js-plotly-plot").first.bounding_box()
    assert page.locator(".st-key-answer").bounding_box()["y"] < chart["y"]
    assert chart["y"] + chart["height"] <= 700
    assert labels.on_page(page) == []


@pytest.mark.parametrize("route", PAGES)
def test_no_label_is_clipped_or_covered_on_a_phone(tour, route):
    page = tour(route, width=390, color_scheme="dark")
    page.wait_for_selector(".js-plotly-plot .main-svg text")
    assert labels.on_page(page) == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_captions_follow_the_width_of_the_window(tour):
    page = tour("bubble", width=390)
    notes = page.locator(".gtitle-subtitle").first
    narrow = notes.bounding_box()
    page.set_viewport_size({"width": 1440, "height": 800})
    settle(page)
    assert notes.bounding_box()["width"] > 1.5 * narrow["width"]
    page.set_viewport_size({"width": 390, "height": 800})
    settle(page)
    assert labels.on_page(page) == []
    drawn = '<svg width="99" height="50"><text y="20">one</text><text y="24">{}</text></svg>'
    assert labels.in_image(page, drawn.format("W" * 30)) == [
        f'"{"W" * 30}" is cut off',
        f'"{"W" * 30}" lies on "one"',
    ]
