"""The 1,326 two-card combos and their 169 classes.

Combo `high * (high - 1) // 2 + low` holds the cards `high > low`. Class
`13 * row + column` is a cell of the usual grid: aces first, suited hands above
the diagonal.
"""

from functools import cache
from itertools import permutations

import numpy as np

from .arrays import Floats, Ints, frozen
from .cards import CARD_MASKS, RANKS, format_cards

GRID_RANKS = RANKS[::-1]

COMBO_CARDS = frozen(np.array([(high, low) for high in range(52) for low in range(high)], np.int64))
_HIGH, _LOW = COMBO_CARDS.T
COMBO_MASKS = frozen(CARD_MASKS[_HIGH] | CARD_MASKS[_LOW])


def class_index(high_rank: int, low_rank: int, *, suited: bool) -> int:
    """Return the grid cell of two ranks (0 for a deuce, 12 for an ace)."""
    high, low = 12 - high_rank, 12 - low_rank
    return 13 * high + low if suited else 13 * low + high


def _class_name(row: int, column: int) -> str:
    suffix = "" if row == column else "s" if row < column else "o"
    return GRID_RANKS[min(row, column)] + GRID_RANKS[max(row, column)] + suffix


CLASS_NAMES = tuple(_class_name(row, column) for row in range(13) for column in range(13))
COMBO_CLASS = frozen(
    np.array([class_index(a // 4, b // 4, suited=a % 4 == b % 4) for a, b in COMBO_CARDS.tolist()])
)
CLASS_SIZES = frozen(np.bincount(COMBO_CLASS))
CLASS_COMBOS = tuple(frozen(np.flatnonzero(cell == COMBO_CLASS)) for cell in range(169))

SUIT_ORDERS = tuple(permutations(range(4)))


def combo_index(first: int, second: int) -> int:
    """Return the combo of two different cards, given in either order."""
    high, low = max(first, second), min(first, second)
    return high * (high - 1) // 2 + low


def combo_name(combo: int) -> str:
    """Return a combo's name, higher card first.

    >>> combo_name(1325)
    'AsAh'
    """
    return format_cards(COMBO_CARDS[combo])


def class_totals(by_combo: Floats) -> Floats:
    """Add up an array with one row per combo into one row per class."""
    totals = np.zeros((169, *by_combo.shape[1:]))
    np.add.at(totals, COMBO_CLASS, by_combo)
    return totals


def unblocked(weights: Floats, combos: Ints | slice = slice(None)) -> Floats:
    """Return, for all or some combos, the total weight of the combos that share no card with it."""
    held = (weights != 0).nonzero()[0]
    kept = weights[held]
    by_card = np.bincount(_HIGH[held], kept, 52) + np.bincount(_LOW[held], kept, 52)
    # The combo itself is taken out with each of its cards, so it is put back once.
    totals: Floats = kept.sum() - by_card[_HIGH[combos]] - by_card[_LOW[combos]] + weights[combos]
    return totals


@cache
def renamed_combos(order: tuple[int, ...]) -> Ints:
    """Return what each combo becomes when suit `s` is renamed `order[s]`."""
    cards = COMBO_CARDS - COMBO_CARDS % 4 + np.array(order)[COMBO_CARDS % 4]
    high, low = cards.max(axis=1), cards.min(axis=1)
    renamed: Ints = high * (high - 1) // 2 + low
    return frozen(renamed)
