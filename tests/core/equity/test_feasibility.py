from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from core import Range
from core.equity.feasibility import _mixed_pfaffian
from tests.naive import showdown
from tests.support.helpers import as_dict


@settings(max_examples=200)
@given(st.integers(0, 10**9), st.integers(1, 5))
def test_the_algebraic_test_for_a_deal_agrees_with_a_search(seed, seats):
    rng = np.random.default_rng(seed)
    combos = (2 * seats + 1) * seats  # Those of the lowest 2 * seats + 1 cards.
    held = [np.unique(rng.integers(combos, size=rng.integers(1, 6))) for _ in range(seats)]
    hands = [as_dict(Range(np.isin(np.arange(1326), row))) for row in held]
    found = any(len(set(showdown.split("".join(deal)))) == 2 * seats for deal in product(*hands))
    assert (_mixed_pfaffian(held, rng) != 0) == found
