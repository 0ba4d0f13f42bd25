"""A real browser whose server's answers are held back, as on a bad connection."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e.reading import answer, cell, centre, copied_link, field, type_into

pytestmark = pytest.mark.browser


class Line:
    """Passes the browser's messages on at once, and the server's only while it is not held."""

    def __init__(self):
        self.waiting = None

    def connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self._receive)

    def _receive(self, message):
        self.socket.send(message) if self.waiting is None else self.waiting.append(message)

    def hold(self):
        self.waiting = []

    def release(self):
        waiting, self.waiting = self.waiting, None
        for message in waiting:
            self.socket.send(message)


@pytest.fixture
def line():
    return Line()


@pytest.fixture
def slow(visit, line):
    def open_page(address, **options):
        page = visit(
            address,
            prepare=lambda page: page.route_web_socket("**/stream", line.connect),
            **options,
        )
        line.hold()
        return page

    return open_page


def test_fields_filled_with_tab_before_any_answer_are_all_kept(slow, line):
    page = slow("fold_equity")
    field(page, "Pot before any bet").focus()
    page.keyboard.press("ControlOrMeta+a")
    for text in ("900", "300", "1200"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    page.keyboard.type("4")
    line.release()
    answer(page).to_contain_text("50.0% folds")
    settle(page)
    page.keyboard.type("5\n")
    expect(page).to_have_url(re.compile(r"\?pot=900&bet=300&raise-to=1200&folds=45$"))


def test_a_field_that_the_server_refills_keeps_its_focus_and_what_is_being_typed(slow, line):
    page = slow("bubble", height=1400)
    type_into(page, "Big blind", "400")
    field(page, "Small blind").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("1")
    line.release()
    expect(page).to_have_url(re.compile("big-blind=400"))
    settle(page)
    page.keyboard.type("50\n")
    expect(page).to_have_url(re.compile(r"\?big-blind=400&small-blind=150$"))


def test_a_slider_is_dragged_on_while_its_answers_arrive(slow, line):
    page = slow("push_fold")
    slider = page.get_by_test_id("stSliderThumbValue").locator("..")
    for distance in (40, -80):
        x, y = centre(slider)
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + distance, y, steps=4)
        page.mouse.up()
        page.wait_for_timeout(300)
    x, y = centre(slider)
    page.mouse.down()
    page.mouse.move(x + 20, y, steps=4)
    line.release()
    expect(page).to_have_url(re.compile("stacks="))
    page.mouse.move(x + 400, y, steps=4)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"stacks=25(,|%2C)25$"))


def test_strokes_and_clicks_before_any_answer_all_count(slow, line):
    page = slow("starting_hands?opponents=22", height=1300)
    for name in ("AA", "KK"):
        cell(page, name).click()
    page.get_by_role("radio", name="3", exact=True).click()
    cell(page, "QQ").click()
    line.release()
    answer(page).to_contain_text("against 2 opponents with QQ+, 22")


def test_a_link_copied_with_a_value_still_in_its_field_has_that_value(slow, line):
    page = slow("pot_odds")
    field(page, "Bet to call").fill("175")
    page.get_by_role("button", name="Copy link").click()
    line.release()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "bet=175" in page.evaluate("navigator.clipboard.readText()")


def test_a_second_click_on_a_stake_does_not_stake_on_the_next_hand(slow, line):
    page = slow("notebook_game?view=play")
    for _ in range(2):
        page.get_by_role("button", name="Stake 99").click()
        page.wait_for_timeout(600)
    line.release()
    answer(page).to_contain_text("After 1 of")
    settle(page)
    x, y = centre(page.get_by_role("button", name="Stake 99"))
    page.mouse.click(x, y)
    answer(page).to_contain_text("After 2 of")
    settle(page)
    page.mouse.move(*centre(page.get_by_role("button", name="Stake 99")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert "played=99,99&" in copied_link(page)


def test_a_link_clicked_with_a_value_still_in_its_field_carries_that_value(slow, line):
    page = slow("icm?stacks=5000,3000,2000")
    field(page, "Stacks").fill("7000 2000 1000")
    page.get_by_role("link", name="Compare deals").click()
    line.release()
    answer(page).to_contain_text("gets 435.28")
    expect(page).to_have_url(re.compile(r"/deals\?.*stacks=7000"))
