import pytest

from benchmarks.made_hands import play
from core import format_cards
from core.history import read_hands
from tests.core.history.hands import NAMES, assert_survives_a_link, one
from tests.core.history.test_reading import check
from tests.support.histories import ignition_text, ipoker_text, ipoker_xml, stars_text

PLAYED = [
    play(seed, NAMES[: 2 + seed % 8] * (seed % 2), ante=25 * (seed % 5 > 0)) for seed in range(120)
]


def posts_blinds_in_full(played):
    return not any(event[2] in ("small", "big") and event[6] for event in played.events)


@pytest.mark.parametrize("write", [ipoker_text, ipoker_xml])
def test_ipoker_gives_back_the_hands_that_were_played(write):
    # The text does not state the level.
    played = [hand for hand in PLAYED if write is ipoker_xml or posts_blinds_in_full(hand)]
    history = read_hands("".join(map(write, played)).encode())
    assert not history.skipped
    for hand, truth in zip(history.hands, played, strict=True):
        assert (hand.site, hand.tournament) == ("iPoker", "77")
        check(hand, truth)
        assert_survives_a_link(hand)


def test_a_level_is_taken_from_the_blind_that_is_posted_in_full():
    short = [
        one
        for one in PLAYED
        if [e[6] for e in one.events if e[2] in ("small", "big")] in ([True, False], [False, True])
    ]
    assert len(short) > 10
    for played in short:
        check(one(ipoker_text(played)), played)


def test_ignition_gives_back_the_hands_that_were_played():
    for played in PLAYED:
        hand, same = one(ignition_text(played)), one(stars_text(played))
        assert [format_cards(seat.cards) for seat in hand.seats] == list(map("".join, played.cards))
        seats = [[seat._replace(name="", cards=()) for seat in h.seats] for h in (hand, same)]
        assert seats[0] == seats[1]
        for name in ("actions", "board", "button", "hero", "big_blind", "ante", "tournament"):
            assert getattr(hand, name) == getattr(same, name)
        assert_survives_a_link(hand)


def test_a_button_on_an_empty_seat():
    played = play(4, NAMES[:5])
    hand = one(ipoker_text(played).replace(" DEALER", ""))
    assert hand.positions == one(ipoker_text(played)).positions
    hand = one(ignition_text(played).replace("Dealer", "UTG+9"))
    assert hand.button == hand.seats[hand.sb_player].number - 1
    assert hand.button not in [seat.number for seat in hand.seats]


@pytest.mark.parametrize("write", [ignition_text, ipoker_text, ipoker_xml])
def test_a_hand_cut_anywhere_is_skipped_or_right_and_its_neighbours_load(write):
    before, text, after = (write(play(seed)) for seed in (11, 17, 13))
    whole = one(text)
    for end in range(0, len(text), 23):
        first, *cut, last = read_hands(f"{before}{text[:end]}\n{after}").hands
        assert (first, last) == (one(before), one(after))
        for hand in cut:
            assert [seat.net for seat in hand.seats] == [seat.net for seat in whole.seats]
