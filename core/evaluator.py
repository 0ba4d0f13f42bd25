"""The value of a poker hand of 5, 6 or 7 cards.

Values run from 1 (7-5-4-3-2 offsuit) to 7,462 (a royal flush); the higher one wins.

Kernels hold a hand as two integers that both add up card by card: its mask (see
`core.cards`) and its key. A key has a four-bit counter for each suit in its low 16 bits,
and above them the sum of the rank keys that `core.data.hand_values` hashes.
"""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from . import data
from .arrays import Ints, frozen
from .cards import CARD_MASKS, as_cards
from .combos import COMBO_CARDS
from .errors import InputError
from .kernels import inline, kernel, lowest_bit

__all__ = ["Category", "category", "evaluate", "evaluate_many"]

_TABLES = data.load("hand_values")
_ALL_SHIFTS, _ALL_VALUES = _TABLES["shifts"], _TABLES["values"]
_SHIFTS, _VALUES = _ALL_SHIFTS[2], _ALL_VALUES[2]
_FLUSH_VALUES = _TABLES["flushes"]

CATEGORIES = _TABLES["categories"]
RANK_KEYS = frozen(_TABLES["rank_keys"] << 16)
CARD_KEYS = frozen(np.array([RANK_KEYS[card // 4] + (1 << 4 * (card % 4)) for card in range(52)]))
COMBO_KEYS = frozen(CARD_KEYS[COMBO_CARDS].sum(axis=1))


class Category(IntEnum):
    """The nine kinds of hand, weakest first."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


def evaluate(cards: str | Iterable[int]) -> int:
    """Return the value of the best five among 5, 6 or 7 cards.

    >>> evaluate("As Ks Qs Js Ts 2d")
    7462
    """
    return int(evaluate_many(np.array([as_cards(cards)], np.uint8))[0])


def evaluate_many(hands: ArrayLike) -> Ints:
    """Return the value of each row of a table of 5, 6 or 7 card numbers."""
    cards = np.asarray(hands)
    if cards.ndim != 2 or not 5 <= cards.shape[1] <= 7:
        raise InputError("A hand to evaluate has 5, 6 or 7 cards.")
    if cards.dtype.kind not in "iu" or (cards.size and not 0 <= cards.min() <= cards.max() < 52):
        raise InputError("Cards are whole numbers from 0 to 51.")
    values = np.empty(len(cards), np.uint16)
    size = cards.shape[1] - 5
    bad_row = _evaluate_rows(
        np.ascontiguousarray(cards, np.uint8), _ALL_SHIFTS[size], _ALL_VALUES[size], values
    )
    if bad_row >= 0:
        as_cards(cards[bad_row])  # Raises, and names the card that is there twice.
    return values


def category(value: int) -> Category:
    """Return the kind of hand that a value stands for.

    >>> category(evaluate("Ah 2d 3c 4s 5h")).name
    'STRAIGHT'
    """
    if not 1 <= value <= 7462:
        raise InputError(f"A hand's value is from 1 to 7,462, not {value}.")
    return Category(int(CATEGORIES[value]))


@inline
def _slot(key: int, shifts: Ints) -> int:
    return int((key >> 16) + shifts[(key >> 32) & 0x3FFF]) & 0xFFFF


@inline
def crowded_suit(key: int, at_least: int) -> int:
    """Return a suit of which the hand has `at_least` cards (1 to 5), or -1."""
    # Adding 8 - at_least to each counter carries into its top bit just when it is enough.
    flags = (key + 0x1111 * (8 - at_least)) & 0x8888
    return lowest_bit(flags) >> 2 if flags else -1


@inline
def suit_ranks(mask: int, suit: int) -> int:
    """Return the ranks that a set of cards has in one suit, as 13 bits."""
    return (mask >> 16 * suit) & 0x1FFF


@inline
def key_of(mask: int) -> int:
    """Return the key of a set of cards."""
    key = 0
    while mask:
        bit = lowest_bit(mask)
        key += CARD_KEYS[4 * (bit & 15) + (bit >> 4)]
        mask &= mask - 1
    return key


@inline
def rank_value(key: int) -> int:
    """Return the value of seven cards, were there no flushes."""
    return np.int64(_VALUES[_slot(key, _SHIFTS)])  # type: ignore[return-value]


@inline
def flush_value(ranks: int) -> int:
    """Return the value of the flush among the ranks of one suit, or 0 for fewer than five."""
    return np.int64(_FLUSH_VALUES[ranks])  # type: ignore[return-value]


@inline
def hand_value(key: int, mask: int) -> int:
    """Return the value of seven cards."""
    suit = crowded_suit(key, 5)
    if suit >= 0:  # Five of seven cards in one suit leave no full house or quads.
        return flush_value(suit_ranks(mask, suit))
    return rank_value(key)


@kernel
def _evaluate_rows(cards: Ints, shifts: Ints, rank_values: Ints, values: Ints) -> int:
    """Fill `values`. Return the first row that holds a card twice, or -1."""
    for row in range(len(cards)):
        key = mask = repeats = 0
        for column in range(cards.shape[1]):
            card = cards[row, column]
            key += CARD_KEYS[card]
            repeats |= mask & CARD_MASKS[card]
            mask |= CARD_MASKS[card]
        if repeats:
            return row
        suit = crowded_suit(key, 5)
        if suit >= 0:
            values[row] = flush_value(suit_ranks(mask, suit))
        else:
            values[row] = rank_values[_slot(key, shifts)]
    return -1
