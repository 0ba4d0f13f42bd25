"""The order of starting hands behind "top 15%"."""

from functools import cache

import numpy as np

from . import data, limits
from .arrays import Ints, frozen
from .combos import CLASS_SIZES
from .ranges import Range

# Heads-up equity overrates weak aces and kings beside suited, connected hands, and
# larger tables are only sampled. The three-handed order is exact, so it never moves.
RANKING_NAME = "exact equity against two random hands"


@cache
def hand_order() -> Ints:
    """Return the 169 classes from the strongest to the weakest."""
    chances = data.load("random_grids")["chances_3"]
    return frozen(np.argsort(-chances[:, 1:] @ (1 / np.arange(1, 4)), kind="stable"))


def top_percent(percent: float) -> Range:
    """Return the strongest whole classes that come nearest to `percent` of all combos.

    Any percentage above 0 holds at least the aces.

    >>> top_percent(1).combos
    12.0
    """
    limits.PERCENT.check(percent)
    return _strongest(int(np.abs(_sizes() - percent * 13.26).argmin()) + 1 if percent > 0 else 0)


@cache
def _sizes() -> Ints:
    """Return the number of combos in each class of the order and all stronger ones."""
    return frozen(np.cumsum(CLASS_SIZES[hand_order()]))


@cache
def _strongest(count: int) -> Range:
    return Range.from_classes(np.argsort(hand_order()) < count)
