import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from core import InputError
from core.tournament import (
    Blinds,
    settle,
)
from tests.naive import icm as naive


@given(st.lists(st.tuples(st.integers(0, 12), st.none() | st.integers(0, 2)), max_size=6))
def test_side_pots_agree_with_paying_chip_by_chip(seats):
    bets, ranks = zip((5, 1), *seats, strict=True)
    stacks = [12] * len(bets)
    assert_allclose(settle(stacks, bets, ranks), naive.settle(stacks, bets, ranks))


def test_a_big_blind_ante_goes_whole_to_the_main_pot():
    stacks = [50, 1000, 1000]
    bets, dead = Blinds(small=100, big=200, bb_ante=200).post(stacks, sb_seat=0)
    assert settle(stacks, bets, [0, 1, None], dead=dead).tolist() == [300, 750, 1000]


def test_an_all_in_leaves_no_rounding_behind():
    assert settle([0.3, 1], [0.1 + 0.2, 0.3], [1, 0])[0] == 0
    with pytest.raises(InputError, match="more than their stack"):
        settle([0.3, 1], [0.31, 0.3], [1, 0])
