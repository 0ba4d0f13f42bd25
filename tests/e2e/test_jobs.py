"""What a study group comes to do, by clicking and typing. Homework is in `test_trainer.py`."""

import pytest
from playwright.sync_api import expect

from benchmarks.server import settle
from tests.e2e import labels
from tests.e2e.reading import answer, cell, centre, choose, download, field, menu, paste, type_into

pytestmark = pytest.mark.browser

BUBBLE_HAND = """\
PokerStars Hand #250000000001: Tournament #3700000001, $9.22+$0.78 USD Hold'em No Limit - \
Level VIII (200/400) - 2024/03/09 21:14:05 ET
Table '3700000001 1' 9-max Seat #3 is the button
Seat 1: mira_k (900 in chips)
Seat 3: OldOwl (2600 in chips)
Seat 6: big stack 77 (6400 in chips)
Seat 8: Tam (3600 in chips)
big stack 77: posts small blind 200
Tam: posts big blind 400
*** HOLE CARDS ***
Dealt to Tam [As 9d]
mira_k: folds
OldOwl: folds
big stack 77: raises 6000 to 6400 and is all-in
Tam: calls 3200 and is all-in
Uncalled bet (2800) returned to big stack 77
*** FLOP *** [Qh 8c 2d]
*** TURN *** [Qh 8c 2d] [5s]
*** RIVER *** [Qh 8c 2d 5s] [Jc]
*** SHOW DOWN ***
big stack 77: shows [Qc 4c] (a pair of Queens)
Tam: shows [As 9d] (high card Ace)
big stack 77 collected 7200 from pot
*** SUMMARY ***
Total pot 7200 | Rake 0
Board [Qh 8c 2d 5s Jc]
"""
SEATS = "Stacks, from the first to act to the big blind"


def test_a_pasted_bubble_call_is_wrong_with_three_paid_and_right_with_one(visit):
    page = visit("hand_review")
    paste(page, "Hand history", BUBBLE_HAND)
    answer(page).to_contain_text("As\u00a09d")
    page.get_by_role("button", name="Judge it as push/fold").click()
    expect(page.get_by_text("these are still the sample's")).to_be_visible()
    answer(page).to_be_in_viewport()
    paste(page, "Prizes", "1st $41.49\n2nd $24.89\n3rd $16.60")
    expect(page.get_by_text("3 prizes:")).to_be_visible()
    settle(page)
    answer(page).to_contain_text("the equilibrium folds")
    assert labels.on_page(page) == []
    choose(page, "Payout preset", "Winner takes all")
    answer(page).to_contain_text("was right")


def test_a_final_table_sheet_is_locked_painted_and_posted(visit):
    page = visit("push_fold", height=1000)
    page.get_by_role("slider", name="Both stacks").press("End")
    expect(field(page, SEATS)).to_have_value("25, 25")
    paste(page, SEATS, "14 9 21 6 12 17")
    expect(page.get_by_text("6 stacks:")).to_be_visible()
    choose(page, "Payout preset", "50 / 30 / 20")
    answer(page).to_contain_text("of the pool")
    settle(page)
    last = page.locator(".st-key-chart-push-fold-shares .scatterlayer .point").last
    page.mouse.click(*centre(last), delay=80)
    answer(page).to_contain_text("BB calls SB with")
    page.get_by_role("button", name="Lock and edit").click()
    page.get_by_role("button", name="Clear", exact=True).click()
    cell(page, "AA").click()
    cell(page, "KK").press("Space")
    expect(field(page, "Locked ranges")).to_have_value("BB:SB=KK+")
    settle(page)
    page.get_by_role("radio", name="Ranges").click()
    answer(page).to_contain_text("Click a square")
    settle(page)
    page.get_by_text("Every range on one sheet").click()
    sheet = page.locator(".st-key-chart-push-fold-sheet")
    expect(sheet.locator(".heatmaplayer image")).to_be_attached()
    image = download(page, "SVG", within=sheet).read_text(encoding="utf-8")
    for words in ("BB calls 0.9%*", "SB shoves 100.0%", "Locked", "Exploitability"):
        assert words in image
    assert labels.in_image(page, image) == []


def test_a_deal_is_checked_on_a_phone_while_the_names_change(visit):
    page = visit("deals", width=390, has_touch=True)
    choose(page, "Player", "Player 2")
    answer(page).to_contain_text("Player 2")
    paste(page, "Stacks", "Ana 500k\nBen 300k\nCaro 200k")
    answer(page).to_contain_text("Ben")
    expect(menu(page, "Player")).to_have_value("Ben")
    paste(page, "Stacks", "Ben 500k\nAna 300k\nCaro 200k")
    answer(page).to_contain_text("Ben gets 383.93")
    choose(page, "Player", "Ana")
    paste(page, "An offer to compare (optional)", "400 330 270")
    answer(page).to_contain_text("330.00")
    answer(page).to_contain_text("327.50")
    expect(menu(page, "Player")).to_have_value("Ana")
    settle(page)
    assert labels.on_page(page) == []


def test_weighted_ranges_are_narrowed_for_the_turn(visit):
    page = visit("equity")
    type_into(page, "Player 1", "AA, KK:0.5, 76s")
    type_into(page, "Player 2", "AK, 99:50%")
    type_into(page, "Board", "Ks 9h 4h")
    page.get_by_role("radio", name="Board hits").click()
    answer(page).to_contain_text("11.5 combos")
    choose(page, "Player 1 keeps only", "Set")
    page.keyboard.press("Escape")
    answer(page).to_contain_text("keeps 1.5 of 11.5 combos")
    choose(page, "Carry the filtered ranges to the turn", "As")
    expect(field(page, "Board")).to_have_value("Ks9h4hAs")
    expect(field(page, "Player 1")).to_have_value("AA, KK:0.5, 76s")
    answer(page).to_contain_text("1.5 combos")
    assert "keep1-flop=set" in page.url
