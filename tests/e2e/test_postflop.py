"""Watch, stop and walk a postflop solve in a browser."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e import labels
from tests.e2e.reading import answer, centre, field, go_to

pytestmark = pytest.mark.browser

TURN = "postflop?oop=QQ%2B,AKs,76s&ip=TT-88,KQs,T9s&board=Jh8h6c2c&pot=30&stack=70&bets=50"


def button(page, name):
    return page.get_by_test_id("stMain").get_by_role("button", name=name).first


def test_a_long_solve_sharpens_stops_and_outlasts_a_reload(visit):
    page = visit("postflop?board=Ks9h4h2c&bets=25,50,100&target=0.001")
    answer(page).to_contain_text("Solving this spot takes")
    button(page, "Solve").click()
    answer(page).to_contain_text("Not solved to its target")
    button(page, "Stop").click()
    expect(button(page, "Resume")).to_be_visible()
    settle(page)
    stopped = page.locator(".st-key-answer").inner_text()
    page.reload()
    answer(page).to_have_text(stopped)
    button(page, "Resume").click()
    answer(page).not_to_have_text(stopped)
    button(page, "Check").click()  # While it works.
    answer(page).to_contain_text("IP ")
    button(page, "Stop").click()
    expect(button(page, "Resume")).to_be_visible()


def test_taps_walk_the_tree_deal_a_card_and_choose_a_hand(visit):
    page = visit(TURN, width=390, has_touch=True, is_mobile=True, color_scheme="dark")

    def tap(target, result):
        settle(page)
        target.evaluate("target => target.scrollIntoView({block: 'center'})")
        page.touchscreen.tap(*centre(target))
        expect(page).to_have_url(re.compile(result))

    tap(button(page, "Bet 50%"), "line=bet50")
    tap(page.locator(".scatterlayer text", has_text="T9s").first, "hand=T9s")
    tap(button(page, "Call"), "call")
    answer(page).to_contain_text("best river")
    tap(page.locator(".heatmap-label", has_text="7d").first, "7d")
    expect(field(page, "Line")).to_have_value("bet50, call, 7d")
    page.go_back()
    answer(page).to_contain_text("best river")
    for view in ("values", "kinds", "cards", "textbook", "sizes"):
        go_to(page, f"{TURN}&line=check&view={view}")
        assert labels.on_page(page) == []
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390
