import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.tournament import (
    compare_deals,
)
from tests.core.tournament.examples import PRIZES, THREE
from tests.naive import icm as naive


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
