import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks.made_hands import play, stars_text
from benchmarks.server import serve, settle
from core import limits
from tests.core.history.hands import NAMES
from tests.e2e import labels
from tests.e2e.reading import answer, centre, copied_link, download

pytestmark = pytest.mark.browser


def upload(page, *contents):
    files = [
        {"name": f"hands{n}.txt", "mimeType": "text/plain", "buffer": data}
        for n, data in enumerate(contents)
    ]
    page.locator(".st-key-history-files input[type=file]").set_input_files(files)


def test_files_are_solved_until_stopped_and_a_hand_reopens_on_another_server(visit):
    page = visit("hand_review")
    text = "".join(stars_text(play(seed, NAMES[3:8])) for seed in range(1200))
    upload(page, text.encode("utf-16"), b"\x89PNG" + bytes(999))
    answer(page).to_contain_text("so far")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text(re.compile(r"Stopped, with \d+% of the decisions"))).to_be_visible()
    for view in ("All-ins", "All push/fold mistakes"):
        page.get_by_role("radio", name=view).click()
    answer(page).to_contain_text("mistake")
    answer(page).to_contain_text("So far")
    page.get_by_role("button", name="Stop solving").click()
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    settle(page)
    expect(page.get_by_text("1,200 hands read")).to_be_visible()
    expect(page.get_by_text("1 skipped")).to_be_visible()
    rows = pd.read_csv(download(page, "Download CSV"))
    assert rows["Cost"].dropna().is_monotonic_decreasing
    assert "'=1+1 (500)" in set(rows["Player"])

    bar = page.locator(".st-key-chart-costs .bars .point").first
    bar.scroll_into_view_if_needed()
    page.mouse.click(*centre(bar), delay=100)
    answer(page).to_contain_text(cost := f"cost {rows['Cost'][0]:.2f}: the equilibrium")
    settle(page)
    assert labels.on_page(page) == []
    with serve() as other:
        reopened = visit(f"{other.url}/hand_review?{copied_link(page).partition('?')[2]}")
        answer(reopened).to_contain_text(cost)
        assert "Zoë" not in reopened.content()
    assert "Zoë" in page.content()


def test_a_hand_is_clicked_together_replayed_and_judged_on_an_edited_range(visit):
    page = visit("hand_review?view=entry&stacks=24,24&line=raise6,call" + ",check" * 4)

    def click(*names):
        for name in names:
            page.get_by_role("button", name=name, exact=True).first.click()
            settle(page)

    click("9s", "9d", "Ks", "7d", "2c", "3h", "Jc", "Bet 12", "Call 12", "Review this hand")
    answer(page).to_contain_text("9s\u00a09d")
    click("Start", "Next")
    answer(page).to_contain_text("BB calls 2\u00a0bb, with 4\u00a0bb in the pot")
    page.get_by_role("button", name="River call").first.click()
    answer(page).to_contain_text("needs 33.3% equity")
    for group in ("Marginal", "Bluffs"):
        settle(page)
        page.get_by_role("slider", name=group).press("Home")
        expect(page).to_have_url(re.compile("edits=river"))
    answer(page).to_contain_text(re.compile(r"mistake that cost 6\sbb.*has 0.0% against"))
    settle(page)
    assert labels.on_page(page) == []


def test_a_file_past_the_limit_gets_our_own_message(visit):
    page = visit("hand_review")
    upload(page, b" " * (limits.HISTORY_BYTES + 1))
    expect(page.get_by_text("more than the limit of 20 MB")).to_be_visible()


def hands(seeds):
    return "".join(stars_text(play(seed, NAMES[:3])) for seed in seeds).encode()


def test_files_add_up_can_be_removed_and_are_missed_after_a_reload(visit):
    page = visit("hand_review")
    listed = page.get_by_role("list", name="Open files").get_by_role("listitem")
    upload(page, hands(range(3)))
    expect(page.get_by_text("3 hands read")).to_be_visible()
    upload(page, hands(range(3)), hands(range(3, 7)))
    expect(page.get_by_text("7 hands read")).to_be_visible()
    expect(page.get_by_text("is open already")).to_be_visible()
    expect(listed).to_have_text([re.compile("hands0.txt3 hands"), re.compile("hands1.txt4 hands")])
    page.get_by_role("button", name="Remove hands0.txt").click()
    expect(page.get_by_text("4 hands read")).to_be_visible()
    expect(listed).to_have_count(1)
    settle(page)
    page.reload()
    expect(page.get_by_text("The 4 hands that were open are gone")).to_be_visible()
    assert not any(name in page.url for name in NAMES[:3])


@pytest.mark.slow
def test_files_make_way_for_another_visitors_and_come_back_from_the_browser(visit):
    # Blank lines are quick to read, and count like any other bytes.
    padding = (b" " * 399 + b"\n") * 40_000
    many = "".join(stars_text(play(seed, NAMES[3:8])) for seed in range(3000)).encode()
    with serve(variables={"HOLDEM_LAB_MEMORY_MB": "500"}) as small:
        first, second = (visit(f"{small.url}/hand_review") for _ in range(2))
        upload(first, many + padding)
        answer(first).to_contain_text("so far")
        upload(second, hands(range(2)) + padding)
        expect(second.get_by_text("You are number 1 in the queue")).to_be_visible()
        first.get_by_role("button", name="Stop").click()
        expect(second.get_by_text("2 hands read")).to_be_visible()
        second.close()
        first.get_by_role("radio", name="Whole hand").click()
        expect(first.get_by_text("Reading the hands")).to_be_visible()
        settle(first)
        expect(first.get_by_text("Hand, of 3,000")).to_be_visible()
