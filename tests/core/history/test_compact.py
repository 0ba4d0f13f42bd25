from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.made_hands import play
from core import InputError
from core.history import format_hand, parse_hand
from tests.core.history.hands import DEAD_BUTTON, one
from tests.support.histories import winamax_text


@given(st.integers(0, 10**6), st.booleans())
def test_a_link_holds_the_whole_hand_and_no_name(seed, bb_ante):
    hand = one(winamax_text(play(seed, bb_ante=bb_ante), ", 2.25€ bounty"))
    line = format_hand(hand)
    assert "player" not in line
    named = zip(hand.seats, hand.positions, strict=True)
    seats = tuple(seat._replace(name=name) for seat, name in named)
    assert parse_hand(line) == replace(hand, site="", number="", tournament="", seats=seats)
    assert len(set(hand.positions)) == len(seats)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("won:1:150", "won:1:1500", "do not balance"),
        ("hero:1", "hero:9", "Seat 9 has no stack"),
        ("1:900", "1:9e2", "`1:9e2` under `stacks`"),
        ("button", "knob", "`knob:2`"),
    ],
)
def test_a_damaged_link_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_hand(format_hand(one(DEAD_BUTTON)).replace(old, new))
