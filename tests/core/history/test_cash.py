from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, format_cards
from core.history import format_hand, parse_hand, read_files, read_hands, steps
from core.review import Event, Survey, all_in, decisions, judge, results
from tests.core.history.hands import DEAD_BUTTON, assert_survives_a_link, one
from tests.support import cash_hands as texts

# Each hand's currency, rake and nets, worked out from its text.
HANDS = {
    "STARS_TWICE": ("EUR", 0.4, [-0.07, -0.05, -0.1, -0.13, -0.05]),
    "STARS_CASH_OUT": ("USD", 1.25, [1.75, -40]),
    "GG_CASH": ("USD", 0.6, [2.1, -0.1, -0.2, -0.4, -5.1]),
    "EIGHT88": ("USD", 0.35, [-0.5, 0, 3.65, -3.5]),
    "PARTY": ("USD", 0.03, [0, -0.1, -0.25, 0.32]),
    "PARTY_CASH_OUT": ("USD", 1, [9, -1.4]),
    "WINAMAX": ("EUR", 0.3, [-3, -1, 3.7]),
    "WPN_TWICE": ("USD", 3, [-1.5, 28.5, -30]),
    "OLD_WPN": ("USD", 0.47, [-2, -0.5, 2.03]),
    "IGNITION": ("USD", 0.08, [-0.75, 0.77, -0.1]),
    "IPOKER": ("GBP", 0.05, [0.5, -0.05, -0.5]),
    "IPOKER_XML": ("GBP", 0.05, [0.5, -0.05, -0.5]),
}


def assert_balances(hand):
    paid_out = sum(seat.won for seat in hand.seats) + hand.rake + hand.forfeited
    assert sum(seat.staked for seat in hand.seats) + hand.added == pytest.approx(paid_out)
    assert sum(pot for pot, _ in hand.pots) == pytest.approx(paid_out)


@pytest.mark.parametrize("name", HANDS)
def test_each_sites_money(name):
    hand = one(getattr(texts, name).encode())
    assert (hand.is_cash, hand.tournament, hand.knockout) == (True, "", "")
    assert (hand.currency, hand.rake, [seat.net for seat in hand.seats]) == HANDS[name]
    assert_balances(hand)
    assert_survives_a_link(hand)


def test_posts_straddles_boards_caps_and_cash_outs():
    twice, capped, gg = map(one, (texts.STARS_TWICE, texts.STARS_CASH_OUT, texts.GG_CASH))
    posts = [(seat.blind, seat.dead_blind) for seat in twice.seats]
    assert posts == [(0, 0), (0.05, 0), (0.1, 0), (0.1, 0.05), (0, 0.05)]
    assert list(map(format_cards, (twice.board, *twice.reruns))) == ["2c7cTh3d4h", "2c7cTh9c4s"]
    assert (capped.cap, capped.forfeited, capped.playable) == (40, 78.75, [40, 40])
    assert [action.all_in for action in capped.actions] == [True, True]
    assert (gg.straddlers, gg.added, gg.big_blind, gg.seats[0].cash_out) == ((3,), 1, 0.2, -4.1)
    assert one(texts.WPN_TWICE).cap == 30


def test_one_who_declines_the_big_blind_is_not_dealt_in():
    hand = one(texts.EIGHT88)
    assert hand.positions == ["SB", "Seat 2", "BB", "BTN"]
    assert hand.actions[0].player == 3


def test_a_small_blind_out_of_turn_is_live_at_partypoker():
    text = texts.PARTY.replace("big blind + dead [$0.35]", "small blind [$0.10 USD]")
    hand = one(text.replace("Di checks", "Di calls [$0.15 USD]").replace("0.69", "0.59"))
    assert (hand.seats[3].blind, hand.seats[3].dead_blind, hand.rake) == (0.1, 0, 0.03)
    assert_survives_a_link(hand)


def test_a_walk_with_no_small_blind_has_a_pot_of_nothing():
    lines = texts.IGNITION.splitlines()
    walk = ["UTG  [ME] : Folds", "Big Blind : Return uncalled portion of bet $0.25"]
    hand = one("\n".join([*lines[:3], lines[4], lines[6], *lines[8:11], *walk, "*** SUMMARY ***"]))
    assert [seat.net for seat in hand.seats] == [0, 0]
    assert_survives_a_link(hand)


def test_no_break_spaces_in_xml_change_nothing():
    text = texts.IPOKER_XML.replace("Cy", "C y")
    spaced = text.replace("Holdem NL ", "Holdem\u00a0NL\u00a0").replace('"C y', '"C\u00a0y', 1)
    assert one(spaced) == one(text)


def test_play_money_has_no_currency():
    hand = one(texts.EIGHT88.replace("Real Money", "Practice Play"))
    assert (hand.is_cash, hand.currency) == (True, "")
    assert_survives_a_link(hand)


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("STARS_TWICE", "Rake €0.40", "Rake €0.41", "with a rake of 0.41"),
        ("STARS_TWICE", "[4s]", "[4h]", "`4h` is dealt twice"),
        ("STARS_TWICE", "*** SECOND RIVER", "", "board cards are missing"),
        ("STARS_TWICE", "Hold'em No", "Split Hold'em No", "another game"),
        ("STARS_CASH_OUT", "Total pot", "", "does not give the pot and the rake"),
        ("GG_CASH", "Hero: Pays", "b2: Pays", "`b2` cashes out without"),
        ("GG_CASH", "Hold'em No Limit", "PLO", "another game"),
        ("EIGHT88", "6,65", "3,35", "the pot is 7, and 3.35 is paid out"),
        ("EIGHT88", "** Dealing flop", "", "acts again"),
        ("PARTY", "** Dealing down", "Ed posts big blind [$0.25 USD].\n** Dealing down", "no seat"),
        ("PARTY", "Di ( $25", "Di ( $0", "no stack"),
        ("PARTY", "15 *****", "15 ***** (Some App)", "another site, `Some App`"),
        ("IGNITION", "No Limit", "Fixed Limit", "another game"),
        ("IGNITION", "HOLDEMZonePoker", "OMAHAZonePoker", "another game"),
        ("IPOKER", "Ann: Bet", "Ann: Call", "calls more than was bet"),
        ("IPOKER_XML", "Holdem NL", "Omaha PL", "another game"),
        ("IPOKER_XML", "</game>", "", "cut short"),
        ("IPOKER_XML", 'name="Bo"', 'name="&bomb;"', "XML is damaged"),
        ("IPOKER_XML", 'type="4"', 'type="44"', "unknown type `44`"),
        ("IPOKER_XML", '"Bo" chips="£10"', '"Bo" chips="-10"', "not an amount"),
    ],
)
def test_a_bad_hand_is_skipped_with_its_reason(name, old, new, reason):
    text = getattr(texts, name)
    history = read_files([("bad", text.replace(old, new)), ("good", text)])
    assert history.hands == (one(text),)
    assert [reason in skipped.reason for skipped in history.skipped] == [True]


@pytest.mark.parametrize("name", HANDS)
def test_a_hand_cut_anywhere_is_skipped_or_has_the_same_money(name):
    text = getattr(texts, name)
    for end in range(len(text) - 160, len(text)):
        with suppress(InputError):
            (hand,) = read_hands(text[:end]).hands
            assert (hand.currency, hand.rake, [seat.net for seat in hand.seats]) == HANDS[name]


@given(st.sampled_from(list(HANDS)), st.integers(0, 3000), st.integers(0, 40), st.text(max_size=4))
def test_damage_gives_a_hand_that_balances_and_survives_a_link_or_a_message(name, at, cut, junk):
    text = getattr(texts, name)
    at %= len(text)
    try:
        hands = read_hands(text[:at] + junk + text[at + cut :]).hands
    except InputError:
        return
    for hand in hands:
        assert_balances(hand)
        assert_survives_a_link(hand)
        assert all(min(step.stacks) >= 0 for step in steps(hand))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rake:1.25", "rake:1.5", "do not balance"),
        ("_forfeited:78.75", "", "do not balance"),
        ("_cash:USD", "", "is no cash hand"),
        ("cashouts:1", "cashouts:7", "Seat 7 has no stack"),
    ],
)
def test_a_damaged_link_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_hand(format_hand(one(texts.STARS_CASH_OUT)).replace(old, new))


def test_a_cash_hand_is_not_judged_or_summed_as_a_tournaments():
    cash, tournament = one(texts.STARS_CASH_OUT), one(DEAD_BUTTON)
    (decision,) = decisions(cash)
    with pytest.raises(InputError, match="cash game"):
        judge(cash, decision, Event((1,)))
    assert not Survey([cash]).spots
    assert results([cash, tournament]).won.tolist() == [80]
    assert all_in(cash).expected.sum() == pytest.approx(-cash.rake)
