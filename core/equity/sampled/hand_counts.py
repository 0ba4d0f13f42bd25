"""Score every hand that a deal leaves in the deck, all 91 pairs of ranks side by side.

Two tables give each pair's value on a board: one by the board's ranks, and one by its cards in
the suit that can make a flush. Counting the combos that are left and comparing them with the best
opponent is then one loop with no branch and no look-up, which runs on 16 pairs or more at once.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints, frozen
from ...combos import class_index
from ...evaluator import (
    RANK_KEYS,
    crowded_suit,
    five_card_value,
    flush_values,
    rank_values,
    suit_ranks,
)
from ...runtime.kernels import inline

_RANK_PAIRS = [(high, low) for high in range(13) for low in range(high + 1)]
# Repeats pad the pairs to whole vectors. A column is a pair suited, or `_PAIRS` later unsuited.
_PAIRS = 96
COLUMNS = 2 * _PAIRS
_HIGH, _LOW = np.resize(_RANK_PAIRS, (_PAIRS, 2)).T
_HIGH_BITS, _LOW_BITS = (1 << _HIGH).astype(np.int16), (1 << _LOW).astype(np.int16)
# Where a row of counts has the combos that win and that tie. Those that lose come first.
_WON, _TIED = COLUMNS, 2 * COLUMNS
# Where a row of flushes has the values with the high card, the low card and both in the suit.
_WITH_HIGH, _WITH_LOW, _WITH_BOTH = _PAIRS, 2 * _PAIRS, 3 * _PAIRS


def _class_columns() -> tuple[Ints, Floats]:
    columns, factors = np.zeros(169, np.intp), np.ones(169)
    for pair, (high, low) in enumerate(_RANK_PAIRS):
        columns[class_index(high, low, suited=True)] = pair
        columns[class_index(high, low, suited=False)] = _PAIRS + pair
    factors[::14] = 0.5
    return frozen(columns), frozen(factors)


# Each class's column, and what one count there is worth: a pocket pair is met in both orders.
CLASS_COLUMNS, CLASS_FACTORS = _class_columns()


class PairValues(NamedTuple):
    """The value of each pair of ranks, by board. They take 3 MB."""

    by_ranks: Ints  # A row for each value of the board's five ranks, ignoring flushes.
    flushes: Ints  # Row 0 is for boards that allow no flush.
    flush_rows: Ints  # The row for the board's ranks in its crowded suit.


@cache
def pair_values() -> PairValues:
    """Return the tables for `count_hands`."""
    boards = np.array(list(combinations_with_replacement(range(13), 5)))
    keys = RANK_KEYS[boards[boards[:, 0] != boards[:, 4]]].sum(axis=1)
    by_ranks = np.zeros((7463, _PAIRS), np.int16)
    for pair, hand in enumerate(RANK_KEYS[_HIGH] + RANK_KEYS[_LOW]):
        by_ranks[rank_values(keys, 5), pair] = rank_values(keys + hand, 7)

    bits = [1 << rank for rank in range(13)]
    shown = np.array([0] + [sum(ranks) for n in (3, 4, 5) for ranks in combinations(bits, n)])
    added = np.concatenate([0 * _HIGH_BITS, _HIGH_BITS, _LOW_BITS, _HIGH_BITS | _LOW_BITS])
    flush_rows = np.zeros(1 << 13, np.uint16)
    flush_rows[shown] = np.arange(len(shown))
    flushes = flush_values(shown.astype(np.int16)[:, None] | added).view(np.int16)
    return PairValues(frozen(by_ranks), frozen(flushes), frozen(flush_rows))


def make_counts(*shape: int) -> Ints:
    """Return empty rows for `count_hands`. Each can take 2,700 deals before it overflows."""
    return np.zeros((*shape, 3 * COLUMNS), np.int16)


# Numba widens all arithmetic to 64 bits. Casting each result back keeps 16 to a vector.
_short = np.int16


@inline
def _suits_with(ranks: np.int16, first: int, second: int, third: int) -> np.int16:
    """Return how many of three suits have all of some ranks."""
    count = _short(0)
    for suit in (first, second, third):
        count = _short(count + _has(suit, ranks))
    return count


@inline
def _has(suit: int, ranks: np.int16) -> np.int16:
    return _short(_short(suit & ranks) == ranks)


@inline
def _add(counts: Ints, column: int, combos: np.int16, value: np.int16, best: np.int16) -> None:
    counts[column] += combos if value < best else _short(0)
    counts[_WON + column] += combos if value > best else _short(0)
    counts[_TIED + column] += combos if value == best else _short(0)


@inline
def count_hands(
    counts: Ints, tables: PairValues, free: int, key: int, board: int, best: int
) -> None:
    """Add to a row of counts the combos within `free` that lose to, beat and tie with `best`.

    `key` and `board` are the key and the mask of five cards.
    """
    flush_suit = max(crowded_suit(key, 3), 0)
    by_ranks = tables.by_ranks[five_card_value(key)]
    flushes = tables.flushes[tables.flush_rows[suit_ranks(board, flush_suit)]]
    in_flush_suit, second = suit_ranks(free, flush_suit), suit_ranks(free, flush_suit ^ 1)
    third, fourth = suit_ranks(free, flush_suit ^ 2), suit_ranks(free, flush_suit ^ 3)
    to_beat = _short(best)
    for pair in range(_PAIRS):
        high, low = _HIGH_BITS[pair], _LOW_BITS[pair]
        both = _short(high | low)
        highs, lows = (
            _suits_with(high, second, third, fourth),
            _suits_with(low, second, third, fourth),
        )
        suited = _suits_with(both, second, third, fourth)
        plain = max(by_ranks[pair], flushes[pair])
        by_high = max(plain, flushes[_WITH_HIGH + pair])
        by_low = max(plain, flushes[_WITH_LOW + pair])
        by_both = max(plain, flushes[_WITH_BOTH + pair])
        # By the cards in the flush suit: suited with none or both; offsuit with none, high or low.
        _add(counts, pair, suited, plain, to_beat)
        _add(counts, pair, _has(in_flush_suit, both), by_both, to_beat)
        _add(counts, _PAIRS + pair, _short(highs * lows - suited), plain, to_beat)
        _add(counts, _PAIRS + pair, _short(_has(in_flush_suit, high) * lows), by_high, to_beat)
        _add(counts, _PAIRS + pair, _short(_has(in_flush_suit, low) * highs), by_low, to_beat)


@inline
def move_counts(counts: Ints, masses: Floats, split: int, weight: float) -> None:
    """Empty a row of counts into `masses[outcome, column]`. Its ties were `split` ways."""
    for part in range(3):
        source, target = counts[part * COLUMNS :], masses[split if part == 2 else part]
        for column in range(COLUMNS):
            target[column] += weight * source[column]
    for column in range(3 * COLUMNS):
        counts[column] = 0
