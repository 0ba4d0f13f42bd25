"""How many hands there are of each category, counted by the evaluator."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError, quote


@cache
def category_counts(cards: int) -> tuple[int, ...]:
    """Count all hands of 5, 6 or 7 cards by the category of their best five, high card first.

    Without a flush only the ranks matter, so one hand stands for each set of ranks. The hands
    with five or more clubs are then moved to their true category, once for each suit.

    >>> category_counts(5)[-1]
    40
    """
    if cards not in (5, 6, 7):
        raise InputError(f"Hands of 5, 6 or 7 cards can be counted, not of {quote(cards)}.")
    ranks = np.array(list(combinations_with_replacement(range(13), cards)), np.uint8)
    suitings = np.array([comb(4, copies) for copies in range(cards + 1)])
    ways = np.prod([suitings[(ranks == rank).sum(axis=1)] for rank in range(13)], axis=0)
    counts = _tally(_without_flush(ranks[ways > 0]), ways[ways > 0])
    others = [card for card in range(52) if card % 4]
    for clubs in range(5, cards + 1):
        flushes = np.array(list(combinations(range(0, 52, 4), clubs)), np.uint8)
        for rest in combinations(others, cards - clubs):
            hands = np.hstack([flushes, np.full((len(flushes), len(rest)), rest, np.uint8)])
            counts += 4 * (_tally(hands) - _tally(_without_flush(np.sort(hands // 4))))
    return tuple(int(count) for count in counts)


def _without_flush(sorted_ranks: Ints) -> Ints:
    """Give the ranks the four suits in turn."""
    return 4 * sorted_ranks + np.arange(sorted_ranks.shape[1], dtype=np.uint8) % 4


def _tally(hands: Ints, weights: Ints | None = None) -> Floats:
    from ..evaluator import CATEGORIES, evaluate_many

    return np.bincount(CATEGORIES[evaluate_many(hands)], weights, 9).astype(np.float64)
