import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import format_range, top_percent
from core.combos import CLASS_NAMES
from core.equity import grid
from core.tournament import (
    Blinds,
    bubble_factors,
    facing_shove,
    gain_by_width,
    icm,
    place_chances,
    transfer,
)
from tests.core.tournament.examples import BLINDS, FOUR, PRIZES, THREE, near

SHOVE = "22+,A2+,K9+,QT+,JT"


def test_the_three_player_example():
    assert place_chances(THREE)[0] == near([0.5, 0.33928571, 0.16071429])
    assert icm(THREE, PRIZES) == near([383.92857143, 327.5, 288.57142857])
    assert icm(THREE, [70, 30]) == near([45.17857143, 32.25, 22.57142857])
    won, lost = (transfer(THREE, 1000, winner=w, loser=2 - w) for w in (0, 2))
    assert icm(won, PRIZES) == near([412.38095238, 338.33333333, 249.28571429])
    assert icm(lost, PRIZES) == near([354.28571429, 322.85714286, 322.85714286])


def test_the_bubble_example():
    call = facing_shove(FOUR, PRIZES, BLINDS, shover=0, caller=1)
    assert call.values["fold"] == near([361.48531919, 260.38318732, 240.12598443, 138.00550906])
    assert call.values["win"] == near([243.25396825, 371.82539683, 243.25396825, 141.66666667])
    assert call.values["lose"] == near([435.27777778, 0.0, 308.88888889, 255.83333333])
    assert call.values["tie"] == near([354.41933067, 270.91450216, 238.50815851, 136.15800866])
    assert (call.money.required_equity, call.chips.required_equity) == near((0.70028349, 0.46))
    assert (call.bubble_factor, call.risk_premium) == near((2.74283165, 0.24028349))

    showdowns = grid(2, SHOVE)
    equities = [
        showdowns.hands[hand].equity for hand in ["AA", "KK", "QQ", "JJ", "TT", "AKs", "AKo"]
    ]
    expected = [0.8595047, 0.7529479, 0.71127769, 0.6749267, 0.63884249, 0.65400882, 0.63737541]
    assert equities == near(expected)
    gains = dict(zip(CLASS_NAMES, call.money.gains(showdowns), strict=True))
    assert (gains["QQ"], gains["JJ"]) == pytest.approx((4.7491609, -8.74425043), abs=1e-4)
    assert format_range(call.money.calling_range(showdowns)) == "QQ+"
    by_chips = call.chips.calling_range(showdowns)
    assert (by_chips.class_weights.sum(), by_chips.combos) == (31, 212)


def test_the_satellite_example():
    call = facing_shove(FOUR, [1, 1, 1], BLINDS, shover=0, caller=1)
    assert (call.money.required_equity, call.bubble_factor) == near((0.85053349, 6.68010745))
    assert grid(2).hands["AA"].equity == near(0.85203713)
    assert call.money.gains(grid(2))[0] == near(0.00336226)
    assert format_range(call.money.calling_range(grid(2))) == "AA"


def test_dead_blinds_and_both_antes():
    blinds = Blinds(small=100, big=200, ante=10, bb_ante=50)
    call = facing_shove(FOUR, PRIZES, blinds, shover=3, caller=0, sb_seat=1)
    # Seat 1 leaves 110 in the pot, and seat 2 leaves 260.
    assert {name: row.tolist() for name, row in call.stacks.items()} == {
        "fold": [4490, 2390, 1740, 1380],
        "win": [5870, 2390, 1740, 0],
        "tie": [4685, 2390, 1740, 1185],
        "lose": [3500, 2390, 1740, 2370],
    }


@given(st.lists(st.integers(500, 9000), min_size=2, max_size=10), st.randoms())
def test_winner_takes_all_has_no_risk_premium(stacks, random):
    shover, caller = random.sample(range(len(stacks)), 2)
    blinds = Blinds(small=50, big=100, ante=random.choice([0, 10]), bb_ante=random.choice([0, 100]))
    call = facing_shove(stacks, [9], blinds, shover=shover, caller=caller, others=[700] * 4)
    assert (call.risk_premium, call.bubble_factor) == near((0, 1))
    assert [row.sum() for row in call.stacks.values()] == near([sum(stacks)] * 4)


def test_nothing_is_at_stake_when_everybody_has_a_seat():
    call = facing_shove(THREE, [1, 1, 1], BLINDS, shover=0, caller=1)
    assert math.isnan(call.money.required_equity)
    assert not call.money.gains(grid(2)).any()
    assert np.isnan(bubble_factors(THREE, [1, 1, 1])).all()


def test_the_gain_by_width_is_that_against_each_top_range():
    stakes = facing_shove(FOUR, PRIZES, BLINDS, shover=0, caller=1).money
    widths, jacks = gain_by_width(stakes, "JJ"), CLASS_NAMES.index("JJ")
    flip = widths.shares.tolist().index(widths.flips[-1])
    steps = [0, flip - 1, flip, 168]
    direct = [stakes.gains(grid(2, top_percent(100 * widths.shares[step]))) for step in steps]
    assert widths.gains[steps] == near([gains[jacks] for gains in direct])
    assert direct[1][jacks] < 0 < direct[2][jacks]
