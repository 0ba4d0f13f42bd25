"""Click a hand out before the flop, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e import labels
from tests.e2e.reading import answer, centre, field, go_to

pytestmark = pytest.mark.browser


def test_taps_open_a_seat_walk_to_the_flop_and_carry_it(visit):
    page = visit("preflop?view=sheet", width=390, has_touch=True, is_mobile=True)
    main = page.get_by_test_id("stMain")

    def tap(target, result):
        settle(page)
        target.evaluate("target => target.scrollIntoView({block: 'center'})")
        page.touchscreen.tap(*centre(target))
        expect(page).to_have_url(re.compile(result))

    tap(page.locator(".scatterlayer text", has_text="BTN").first, "view=strategy")
    answer(page).to_contain_text("First in, BTN")
    tap(page.locator(".scatterlayer text", has_text="T9s").first, "hand=T9s")
    for name, line in (("Raise to 2", "raise2"), ("Fold", "fold"), ("Call", "call")):
        tap(main.get_by_role("button", name=name, exact=True), f"line=[^&]*{line}")
    page.reload()
    answer(page).to_contain_text("BTN and BB see a flop with a pot of 4.5 bb")
    tap(main.get_by_role("link", name="See both ranges on every flop"), "/flops")
    page.go_back()
    expect(field(page, "Line")).to_have_value("raise2, fold, call")
    for view in ("strategy", "values", "sheet", "gain"):
        go_to(page, f"preflop?view={view}")
        assert labels.on_page(page) == []
        assert main.evaluate("main => main.scrollWidth") <= 390
