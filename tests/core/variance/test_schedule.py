import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import Amounts
from core.tournament import payout_presets, place_chances, typical_payouts
from core.variance import Schedule, ScheduleRow, parse_schedule


def row(**changes):
    usual = {"buy_in": 10, "fee": 1, "entrants": 9, "roi": 0.1, "count": 100}
    return ScheduleRow(**usual | changes)


@pytest.mark.parametrize("entrants", [*range(2, 121, 3), 79, 80, 1_000, 7_777, 100_000])
def test_typical_payouts_pay_the_pool_to_a_minority_at_a_profit(entrants):
    shares = np.array(typical_payouts(entrants).amounts)
    assert shares.sum() == pytest.approx(100)
    assert np.all(np.diff(shares) <= 0)
    assert 0.11 <= len(shares) / entrants <= 0.5
    assert shares[-1] * entrants / 100 > 1.2


def test_a_large_fields_payouts_are_the_presets():
    preset = payout_presets()["1,000 entries at 100, 15% paid"]
    assert row(buy_in=100, entrants=1_000).prizes == pytest.approx(preset.amounts)


@pytest.mark.parametrize("roi", [-0.6, 0.1, 1.5])
def test_the_chances_are_those_of_icm(roi):
    event = row(roi=roi)
    assert event.chances == pytest.approx(place_chances([event.strength, *[1] * 8])[0, :3])


def test_an_average_player_takes_each_place_equally_often():
    event = row(entrants=1_000, roi=-1 / 11)
    assert event.chances == pytest.approx([0.001] * 150)
    assert event.in_the_money == pytest.approx(0.15)
    assert event.sd == pytest.approx(np.append(event.prizes, np.zeros(850)).std())


@given(st.integers(2, 3_000), st.floats(0, 1), st.floats(0, 1))
def test_any_possible_roi_is_met_and_a_higher_one_finishes_higher(entrants, first, second):
    lowest, highest = row(entrants=entrants, roi=0).roi_range
    rois = [min(lowest + share * (highest - lowest), highest) for share in sorted([first, second])]
    worse, better = (row(entrants=entrants, roi=roi) for roi in rois)
    for event in worse, better:
        assert event.chances @ event.prizes == pytest.approx(11 * (1 + event.roi), abs=1e-6)
        assert event.chances.sum() == pytest.approx(event.in_the_money, abs=1e-12)
    assert np.all(np.cumsum(better.chances) >= np.cumsum(worse.chances) - 1e-12)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"entrants": 2, "roi": 0.9}, r"ROI of 90%. Finishing first .* pays 20 .* 81.8182%"),
        ({"entrants": 2, "roi": -0.8, "payouts": Amounts((15, 5))}, r"last .* pays 5 .* -54.5455%"),
        ({"entrants": 2, "payouts": Amounts((10, 6, 4))}, "3 places, but the field has only 2"),
        ({"entrants": 2, "payouts": Amounts((10, 10))}, "same prize"),
        ({"payouts": Amounts((10, 80))}, "prizes rise"),
        ({"payouts": Amounts((80, 70), unit="%")}, "above 100"),
        ({"fee": 12}, "fee of 12 is above"),
        ({"roi": math.nan}, "ROI must be"),
        ({"count": 2.5}, "whole number"),
    ],
)
def test_refusals(changes, cause):
    with pytest.raises(InputError, match=cause):
        row(**changes)


def test_an_overlay_is_kept_and_noted():
    event = row(payouts=Amounts((100, 50)))
    assert event.prizes.tolist() == [100, 50]
    assert "add up to 150, and the buy-ins to 90" in event.notes[0]
    assert row(payouts=Amounts((60, 30))).notes == ()


def test_rows_are_spread_evenly_and_weighed_by_their_cost():
    schedule = Schedule([row(count=4), row(buy_in=100, fee=10, roi=0.4, count=2)])
    assert schedule.order().tolist() == [0, 1, 0, 0, 1, 0]
    assert schedule.edge == pytest.approx((4.4 + 88) / (44 + 220))


def test_endless_heads_up_play_is_gamblers_ruin():
    schedule, odds = parse_schedule("1x 10+0 2p 10%"), 0.45 / 0.55
    assert schedule.ruin_ever(80) == pytest.approx((odds**8, odds**7))
    assert schedule.needed_ever(odds**8) == pytest.approx(90)
    losing = schedule.shifted(-0.1)
    assert (losing.ruin_ever(1e6), losing.needed_ever(0.05)) == ((1, 1), math.inf)
