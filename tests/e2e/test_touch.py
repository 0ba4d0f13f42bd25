"""On a phone, a tap acts once on what is under the finger, and nothing moves under it."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e.reading import answer, cell, centre, field, type_into

pytestmark = pytest.mark.browser

PHONE = {"width": 390, "has_touch": True, "is_mobile": True}


def tap(page, target):
    settle(page)
    target.evaluate("target => target.scrollIntoView({block: 'center'})")
    page.touchscreen.tap(*centre(target))


def label(page, text):
    return page.locator(".heatmap-label", has_text=re.compile(f"^{text}")).first


@pytest.mark.parametrize(
    "link",
    [
        "starting_hands",
        "simulation",
        "strategies",
        "strategies?view=ante",
        "notebook_game",
        "notebook_game?view=rates",
        "equity?view=hands&p1=random&p2=QQ",
        "range_reading?view=ev",
        "bubble?view=ranges",
        "push_fold",
        "push_fold?view=hands",
        "push_fold?view=chart",
    ],
)
def test_each_tap_on_a_grid_chooses_its_own_hand(tour, link):
    page = tour(link, **PHONE)
    for hand in ("KQs", "T8s"):
        tap(page, label(page, hand))
        expect(page).to_have_url(re.compile(f"hand={hand}"))


def test_taps_deal_cards_and_toggle_a_filter_once(tour):
    page = tour("equity?view=next&board=Jh7h2c", **PHONE)
    tap(page, label(page, "As"))
    expect(field(page, "Board")).to_have_value("Jh7h2cAs")
    tap(page, label(page, "3c"))
    expect(field(page, "Board")).to_have_value("Jh7h2cAs3c")
    page = tour("equity?p1=AA,KK,QQ&p2=random&board=Ks9h4h&view=hits", **PHONE)
    tap(page, page.locator(".barlayer .point").first)
    settle(page)
    answer(page).to_contain_text("keeps 3 of 15 combos")


def test_taps_go_from_a_texture_to_a_flop_and_open_it(tour):
    page = tour("flops?oop=AK&ip=QQ-22&suits=monotone&connectedness=disconnected", **PHONE)
    tap(page, label(page, r"\d"))
    expect(page).to_have_url(re.compile("high=A"))
    tap(page, label(page, "As9s4s"))
    expect(field(page, "Board")).to_have_value("As9s4s")
    page.go_back()
    answer(page).to_contain_text("Over A-high, monotone, disconnected flops")


@pytest.mark.parametrize(
    ("link", "points", "result"),
    [
        ("bubble", ".scatterlayer .point", "hand=AA"),
        ("push_fold?stacks=9,9,9", ".scatterlayer .point", "view=hands"),
        ("hand_review?view=costs", ".barlayer .point", "view=decision"),
    ],
)
def test_a_tap_on_a_point_or_a_bar_opens_it(tour, link, points, result):
    page = tour(link, **PHONE)
    tap(page, page.locator(points).first)
    expect(page).to_have_url(re.compile(result))


@pytest.mark.parametrize("device", [PHONE, {"height": 1200}], ids=["phone", "desktop"])
def test_the_range_grid_stays_put_while_it_is_cleared_and_painted(tour, device):
    page = tour("starting_hands", **device)
    clear = page.get_by_role("button", name="Clear")
    clear.evaluate("button => button.scrollIntoView({block: 'end'})")
    place = cell(page, "AA").bounding_box()
    for target, text in ((clear, "No answer yet"), (cell(page, "KK"), "with KK")):
        page.mouse.click(*centre(target))
        answer(page).to_contain_text(text)
        settle(page)
        assert cell(page, "AA").bounding_box() == pytest.approx(place, abs=2)


def test_a_field_stays_put_while_the_chart_above_it_goes_and_comes(tour):
    page = tour("hand_ranking?view=showdown", **PHONE)
    field(page, "Board").tap()
    place = field(page, "Board").bounding_box()
    for cards, text in (("Ad9c", "No answer yet"), ("Ad9c7h", "wins")):
        type_into(page, "Board", cards)
        answer(page).to_contain_text(text)
        settle(page)
        assert field(page, "Board").bounding_box() == pytest.approx(place, abs=2)
