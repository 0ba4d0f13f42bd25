import math
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from core import InputError, format_range, top_percent
from core.combos import CLASS_NAMES
from core.equity import grid
from core.tournament import (
    Blinds,
    bubble_factors,
    compare_deals,
    facing_shove,
    gain_by_width,
    icm,
    other_stacks,
    payout_presets,
    place_chances,
    transfer,
    value_curve,
)
from tests.naive import icm as naive

THREE, FOUR, PRIZES = [5000, 3000, 2000], [4500, 2500, 2000, 1000], [500, 300, 200]
BLINDS = Blinds(small=100, big=200)
SHOVE = "22+,A2+,K9+,QT+,JT"


def near(expected):
    return pytest.approx(expected, abs=1e-6)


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


def test_bubble_factors_agree_with_enumeration():
    now = naive.values(FOUR, PRIZES)
    leader_wins = naive.values([7000, 2000, 1000], PRIZES)[0]
    leader_loses, second_wins, *_ = naive.values([2000, 5000, 2000, 1000], PRIZES)
    factors = bubble_factors(FOUR, PRIZES)
    assert factors[0, 1] == near((now[0] - leader_loses) / (leader_wins - now[0]))
    assert factors[1, 0] == near(now[1] / (second_wins - now[1]))


@pytest.mark.parametrize("copies", [1, 9])
def test_the_value_curve_shares_the_rest_in_proportion(copies):
    stacks = np.array([40, *[30, 20, 10] * copies], float)
    total = stacks.sum()
    points = [0, 1e-6, 40, total - 1]
    fields = [[chips, *stacks[1:] * (total - chips) / (total - 40)] for chips in points]
    expected = [icm(field, PRIZES)[0] for field in fields]
    assert_allclose(value_curve(stacks, PRIZES, 0, [*points, total]), [*expected, 500], rtol=1e-11)


def test_an_assumed_field_has_the_stated_size_average_and_spread():
    others = other_stacks(THREE, players_left=5000, average=4000, spread=0.7)
    assert (len(others), others.sum()) == (4997, pytest.approx(5000 * 4000 - 10_000))
    assert others.std() / others.mean() == pytest.approx(0.7, abs=0.005)


def test_presets_pay_out_their_whole_pool():
    pools = {sum(preset.amounts) for preset in payout_presets().values()}
    assert pools == {3, 10, 100, 10_000, 100_000, 1_000_000}
    for preset in payout_presets().values():
        assert list(preset.amounts) == sorted(preset.amounts, reverse=True)


def test_the_methods_of_a_deal():
    deals = compare_deals(THREE, [*PRIZES, 90], left=100, edges=[0, 0, 0.5], offer=[450, 300, 150])
    assert deals.shares("icm") == pytest.approx(naive.values(THREE, [400, 300, 200]), abs=0.01)
    skilled = naive.values([5, 3, 3], [400, 300, 200])
    assert deals.shares("skill") == pytest.approx(skilled, abs=0.01)
    assert deals.shares("chips").tolist() == [450, 270, 180]
    assert deals.shares("lowest_first").tolist() == [350, 290, 260]
    assert deals.shares("even").tolist() == [300, 300, 300]
    assert (deals.above_first("offer"), deals.below_guaranteed("offer")) == ([0], [2])


@given(
    st.lists(st.integers(1, 10**7), min_size=2, max_size=12),
    st.lists(st.integers(1, 10**10), min_size=1, max_size=12),
)
def test_every_deal_adds_up_to_the_cent_and_icm_stays_within_the_prizes(stacks, cents):
    cents = sorted(cents, reverse=True)
    deals = compare_deals(stacks, np.array(cents) / 100)
    assert {int(row.sum()) for row in deals.cents.values()} == {sum(cents[: len(stacks)])}
    assert deals.above_first("icm") == deals.below_guaranteed("icm") == []


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        (lambda: Blinds(small=3, big=2), "above the big blind"),
        (lambda: facing_shove(FOUR, PRIZES, BLINDS, shover=1, caller=1), "different"),
        (lambda: facing_shove([900, 150], PRIZES, BLINDS, shover=0, caller=1), "from posting"),
        (lambda: facing_shove([150, 900], PRIZES, BLINDS, shover=0, caller=1), "nothing to call"),
        (lambda: transfer(THREE, 2001, winner=0, loser=2), "At most 2,000"),
        (lambda: other_stacks(THREE, players_left=4, average=10), "Raise the average"),
        (lambda: compare_deals(THREE, PRIZES, left=201), "at most the 200.00"),
        (lambda: compare_deals(THREE, PRIZES, offer=[400, 300, 299.99]), "0.01 less"),
        (lambda: compare_deals(THREE, PRIZES, offer=[700, 300]), "needs 3 amounts"),
    ],
)
def test_refusals(work, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        work()
