import numpy as np
import pytest
from numpy.testing import assert_allclose

from core.tournament import (
    bubble_factors,
    icm,
    value_curve,
)
from tests.core.tournament.examples import FOUR, PRIZES, near
from tests.naive import icm as naive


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
