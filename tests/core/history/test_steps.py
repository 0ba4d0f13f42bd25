import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.made_hands import play, stars_text
from core.history import parse_hand, steps
from tests.core.history.hands import one
from tests.support.cash_hands import GG_CASH, STARS_CASH_OUT


@given(st.integers(0, 10**6), st.booleans())
def test_each_step_is_the_table_that_the_dealer_saw(seed, bb_ante):
    played = play(seed, bb_ante=bb_ante)
    events, players = played.events, range(len(played.names))
    choices = [at for at, event in enumerate(events) if event[2] not in ("ante", "small", "big")]
    for step, at in zip(steps(one(stars_text(played))), choices, strict=True):
        street, _, verb, chips, total, _, all_in = events[at]
        own = [[event for event in events[:at] if event[1] == seat] for seat in players]
        paid = [sum(event[3] for event in past) for past in own]
        assert step.pot == sum(paid)
        assert list(step.stacks) == [played.stacks[seat] - paid[seat] for seat in players]
        assert list(step.bets) == [
            max((event[4] for event in past if event[0] == street), default=0) for past in own
        ]
        assert set(step.live) == {n for n in players if all(e[2] != "fold" for e in own[n])}
        assert len(step.board) == (0, 3, 4, 5)[street]
        if verb == "check":
            assert step.to_call == 0
        elif verb == "call":
            assert step.to_call == min(chips, step.effective_stack)
        elif verb in ("bet", "raise") and not all_in:
            assert step.min_raise <= total


def test_a_straddle_a_dead_blind_and_a_promotion_are_in_the_price():
    first, hero, *_, call = steps(one(GG_CASH))
    assert (first.pot, first.to_call, first.min_raise) == (1.8, 0.4, 0.8)
    assert (hero.pot, hero.to_call, hero.min_raise, hero.effective_stack) == (2.8, 1, 1.6, 5)
    assert (call.live, call.min_raise, call.price) == ((4, 0), 0, pytest.approx(4 / 11.8))


def test_a_cap_limits_the_stacks():
    assert [step.stacks for step in steps(one(STARS_CASH_OUT))] == [(39, 38), (0, 38)]


def test_an_all_in_for_less_than_a_raise_does_not_reopen_the_betting():
    hand = parse_hand(
        "blinds:1,2_stacks:1:99,2:99,3:13_button:1_board:2c7cTh3d4h_"
        "preflop:2s1,3b2,1t10,2t10,3t13,1t13,2f_won:1:36"
    )
    assert [step.min_raise for step in steps(hand)] == [4, 18, 13, 0, 0]
