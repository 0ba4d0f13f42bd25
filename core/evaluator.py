"""The value of a poker hand of 5, 6 or 7 cards.

Values run from 1 (7-5-4-3-2 offsuit) to 7,462 (a royal flush); the higher one wins.

Kernels hold a hand as two integers that both add up card by card: its mask (see
`core.cards`) and its key. A key has a four-bit counter for each suit in its low 16 bits,
and above them the sum of the rank keys that `core.generators.hand_values` hashes.
"""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from . import data
from .arrays import Ints, frozen
from .cards import as_cards
from .combos import COMBO_CARDS
from .errors import InputError
from .runtime.kernels import inline, kernel, lowest_bit

__all__ = ["Category", "category", "evaluate", "evaluate_many"]

_TABLES = data.load("hand_values")
_ALL_SHIFTS, _ALL_VALUES = _TABLES["shifts"], _TABLES["values"]
_SHIFTS, _VALUES = _ALL_SHIFTS[2], _ALL_VALUES[2]
_FIVE_SHIFTS, _FIVE_VALUES = _ALL_SHIFTS[0], _ALL_VALUES[0]
_FLUSH_VALUES = _TABLES["flushes"]

CATEGORIES = _TABLES["categories"]
RANK_KEYS = frozen(_TABLES["rank_keys"] << 16)
CARD_KEYS = frozen(np.array([RANK_KEYS[card // 4] + (1 << 4 * (card % 4)) for card in range(52)]))
COMBO_KEYS = frozen(CARD_KEYS[COMBO_CARDS].sum(axis=1))

# For the ranks held in one suit: their number, their rank keys, and in the low 16 bits their
# flush's value. At most one suit has a flush, so a sum over the suits gives all three.
_COUNT_SHIFT = 56
_SUIT_SUMS = frozen(
    (np.arange(1 << 13)[:, None] >> np.arange(13) & 1) @ (RANK_KEYS + (1 << _COUNT_SHIFT))
    + _FLUSH_VALUES
)
_EACH_BYTE = 0x01_0101_0101_0101  # Of seven.
_BLOCK_ROWS = 2048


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
    if cards.dtype != np.uint8:  # The kernel checks bytes as it goes.
        _check_numbers(cards)
    values = np.empty(len(cards), np.uint16)
    # Always a read-only view: numba would compile the kernel again for the other kind.
    size, flat = cards.shape[1], frozen(np.ascontiguousarray(cards, np.uint8).reshape(-1))
    tables = _SUIT_SUMS, _ALL_SHIFTS[size - 5], _ALL_VALUES[size - 5]
    if (bad_block := _evaluate_rows(flat, size, *tables, values)) >= 0:
        _check_numbers(cards)
        for hand in cards[bad_block:]:
            as_cards(hand)  # Raises, and names the card that is there twice.
    return values


def _check_numbers(cards: Ints) -> None:
    if cards.dtype.kind not in "iu" or (cards.size and not 0 <= cards.min() <= cards.max() < 52):
        raise InputError("Cards are whole numbers from 0 to 51.")


def category(value: int) -> Category:
    """Return the kind of hand that a value stands for.

    >>> category(evaluate("Ah 2d 3c 4s 5h")).name
    'STRAIGHT'
    """
    if not 1 <= value <= 7462:
        raise InputError(f"A hand's value is from 1 to 7,462, not {value}.")
    return Category(int(CATEGORIES[value]))


def rank_values(keys: Ints, cards: int) -> Ints:
    """Return the values of hands of 5, 6 or 7 cards, ignoring flushes. It needs no kernel."""
    shifts, values = _ALL_SHIFTS[cards - 5], _ALL_VALUES[cards - 5]
    found: Ints = values[(keys >> 16) + shifts[keys >> 32 & 0x3FFF] & 0xFFFF]
    return found


def flush_values(ranks: Ints) -> Ints:
    """Return `flush_value` for each item of an array. It needs no kernel."""
    found: Ints = _FLUSH_VALUES[ranks]
    return found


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
    """Return the value of seven cards, ignoring flushes."""
    return np.int64(_VALUES[_slot(key, _SHIFTS)])  # type: ignore[return-value]


@inline
def five_card_value(key: int) -> int:
    """Return the value of five cards, ignoring flushes."""
    return np.int64(_FIVE_VALUES[_slot(key, _FIVE_SHIFTS)])  # type: ignore[return-value]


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


@inline
def _read_rows(cards: Ints, size: int, rows: int, masks: Ints) -> None:
    """Put each of the first `rows` in one integer, a byte to a card. Higher bytes are arbitrary."""
    whole = min(rows, (len(cards) - 8) // size + 1)
    for row in range(whole):
        word = np.int64(0)
        for place in range(8):  # This compiles to a single load.
            word |= np.int64(cards[np.uint64(size * row + place)]) << 8 * place
        masks[row] = word
    for row in range(max(whole, 0), rows):
        masks[row] = 0
        for place in range(size):
            masks[row] |= np.int64(cards[size * row + place]) << 8 * place


@inline
def _to_masks(size: int, rows: int, masks: Ints) -> bool:
    """Turn the rows' bytes into masks, vectorised. Return whether any byte is above 51."""
    own, too_high = (1 << 8 * size) - 1, 0
    for row in range(rows):
        # The bytes past a short hand repeat its first cards, which changes no mask.
        cards = masks[row] & own | masks[row] << 8 * size
        too_high |= cards | cards + 12 * _EACH_BYTE
        bits = (cards & 3 * _EACH_BYTE) << 4 | cards >> 2 & 15 * _EACH_BYTE
        mask = 0
        for place in range(7):
            mask |= 1 << (bits >> 8 * place & 63)
        masks[row] = mask
    return too_high & 0xC0 * _EACH_BYTE != 0


@kernel
def _evaluate_rows(
    cards: Ints, size: int, suit_sums: Ints, shifts: Ints, by_ranks: Ints, values: Ints
) -> int:
    """Fill `values` from rows of `size` cards, in passes that each keep to one kind of work.

    Return -1, or the start of the first block that has a row with a bad or a repeated card.
    """
    masks = totals = np.empty(_BLOCK_ROWS, np.int64)  # Each pass overwrites what the last left.
    for start in range(0, len(values), _BLOCK_ROWS):
        block = values[start : start + _BLOCK_ROWS]
        _read_rows(cards[start * size :], size, len(block), masks)
        if _to_masks(size, len(block), masks):
            return start
        for row in range(len(block)):
            total = 0
            for suit in range(4):
                total += suit_sums[masks[row] >> 16 * suit & 0xFFFF]
            totals[row] = total
        for row in range(len(block)):
            block[row] = by_ranks[_slot(totals[row], shifts)]
        miscounted = 0
        for row in range(len(block)):
            block[row] = max(block[row], np.uint16(totals[row]))
            miscounted |= totals[row] ^ size << _COUNT_SHIFT
        if miscounted >> _COUNT_SHIFT:
            return start
    return -1
