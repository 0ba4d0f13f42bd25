import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e.reading import answer, centre, field, type_into

pytestmark = pytest.mark.browser


def pick(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_cards_are_picked_by_clicking(tour):
    page = tour("equity")
    pick(page, "Kh", "Ah", "Kh", "Th", "As", "Qd", "Ah", "4c", "2h")
    expect(field(page, "Board")).to_have_value("Ah4c2h")
    answer(page).to_contain_text("38.13% equity")
    expect(page.get_by_role("button", name="As", exact=True)).to_be_disabled()


def test_a_click_on_a_bar_filters_and_a_click_on_a_card_deals_it(tour):
    page = tour("equity?p1=AA,KK,QQ&p2=random&board=Ks9h4h&view=hits")
    page.mouse.click(*centre(page.locator(".barlayer .point").first))
    answer(page).to_contain_text("keeps 3 of 15 combos")
    page.get_by_role("radio", name="Next card").click()
    answer(page).to_contain_text("cards raise the equity")
    settle(page)
    page.mouse.click(*centre(page.locator(".heatmap-label", has_text="2c").first))
    expect(field(page, "Board")).to_have_value("Ks9h4h2c")
    expect(field(page, "Player 1")).to_have_value("AA, KK, QQ")
    assert "keep1-flop=set" in page.url


def test_a_spot_is_carried_to_another_page_and_kept_for_the_way_back(tour):
    page = tour("equity?p1=KhTh&p2=AsQd&board=Ah4c2h")
    page.get_by_role("link", name="Price a call with P1's equity").click()
    answer(page).to_contain_text("With 38.1%")
    page.go_back()
    answer(page).to_contain_text("38.13% equity")


def test_back_keeps_what_was_typed_in_another_view(tour):
    page = tour("pot_odds?pot=900")
    page.get_by_role("radio", name="Outs table").click()
    answer(page).to_contain_text("With 8 outs you hit")
    type_into(page, "Outs", "9")
    answer(page).to_contain_text("With 9 outs")
    page.go_back()
    answer(page).to_contain_text("With 8 outs you hit")
    page.get_by_role("radio", name="The call").click()
    expect(field(page, "Pot before the bet")).to_have_value("900")


def test_the_deck_turns_to_a_new_player_and_clear_leaves_a_random_hand(tour):
    page = tour("equity?error=0.01", height=1300)
    page.get_by_role("button", name="Add a player").click()
    expect(page.get_by_role("button", name="P3", exact=True)).to_be_visible()
    pick(page, "9c", "9d", "P2", "Clear")
    expect(field(page, "Player 2")).to_have_value("random")
    expect(field(page, "Player 3")).to_have_value("9c9d")
    expect(field(page, "Player 1")).to_have_value("AhKh")


def test_a_link_to_another_view_of_the_page_brings_its_answer_into_sight(tour):
    page = tour("pot_odds?view=real&pot=1000&bet=600", height=600)
    page.get_by_role("link", name="Price a call").click()
    answer(page).to_contain_text("27.3%")
    answer(page).to_be_in_viewport()
    page.get_by_role("radio", name="Real outs").click()
    page.get_by_role("link", name="Price a call").click()
    answer(page).to_contain_text("27.3%")
