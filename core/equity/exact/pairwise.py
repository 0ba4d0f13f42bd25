"""Exact results of each combo against one range, by comparing every two combos on every board.

That is far more comparisons than `sweep` makes, but they need no sort and no branch, and a vector
instruction makes 16 or more. It is the faster unless both ranges are very wide.
"""

import numpy as np

from ...arrays import Floats, Ints
from ...combos import COMBO_CARDS, COMBO_MASKS
from ...evaluator import CARD_KEYS, flush_value, key_of, rank_value, suit_ranks
from ...runtime.kernels import count_bits, inline, kernel
from ...runtime.pool import Job
from .costs import pairwise_seconds

# A row of values has this many boards, which is enough for all that follow a flop.
_ROW = 1216
_PADDING = 64  # Rows are padded to a multiple of this, so that loops have no scalar remainder.
# The rows of so many of the hero's combos stay in the L1 cache while the rivals' pass by.
_TILE = 10
# The value of a combo that the board blocks, with which the hero neither wins nor ties. Each has
# all the bits of any real value set.
_HERO_BLOCKED, _RIVAL_BLOCKED = -1, 32_767


def wins_and_ties(
    hero: Ints, rival: Floats, boards: Ints, counts: Floats, job: Job[object]
) -> Floats:
    """Return, for each combo in `hero`, the rival's weight that it beats and that it ties with.

    The sums are over `boards`, of which number i counts `counts[i]` times.
    """
    held = (rival > 0).nonzero()[0]
    weights = rival[held]
    # The boards of a row all count equally often, which keeps that out of the innermost loop.
    rows = []
    for times in np.bincount(counts.astype(np.intp)).nonzero()[0].tolist():
        alike = boards[counts == times]
        rows += [(times, alike[start : start + _ROW]) for start in range(0, len(alike), _ROW)]

    def work(part: slice) -> Floats:
        total = np.zeros((len(hero), 2))
        for times, row in rows[part]:
            total += times * _compare(row, hero, held, weights)
        return total

    cost = _ROW * pairwise_seconds(len(hero), len(held))
    return job.total(work, len(rows), seconds_each=cost)


@inline
def _fill_values(
    combo: int, blocked: int, plain: Ints, suits: Ints, crowded: Ints, ends: Ints, values: Ints
) -> None:
    """Fill a combo's row from `plain`, its values ignoring flushes."""
    hand, high, low = COMBO_MASKS[combo], COMBO_CARDS[combo, 0], COMBO_CARDS[combo, 1]
    for board in range(len(plain)):
        values[board] = plain[board]
    for suit in range(4):
        own, shown, listed = suit_ranks(hand, suit), suits[suit], crowded[suit]
        for place in range(ends[suit, count_bits(own)]):
            values[listed[place]] = flush_value(shown[listed[place]] | own)
    high_bit, low_bit = np.uint16(1 << (high >> 2)), np.uint16(1 << (low >> 2))
    high_suit, low_suit = suits[high & 3], suits[low & 3]
    for board in range(len(plain)):
        is_blocked = np.uint16(high_suit[board] & high_bit | low_suit[board] & low_bit) != 0
        values[board] |= np.int16(blocked if is_blocked else 0)
    padding = values[len(plain) :]
    for board in range(len(padding)):
        padding[board] = blocked


@inline
def _list_crowded(boards: Ints, keys: Ints, suits: Ints, crowded: Ints, ends: Ints) -> None:
    """List by suit the boards with three or more of it, the fullest first.

    The first `ends[suit, n]` of them give a flush to a hand that has n cards of the suit.
    """
    for suit in range(4):
        count = 0
        for board in range(len(boards)):
            suits[suit, board] = suit_ranks(boards[board], suit)
        for held in range(3):
            for board in range(len(boards)):
                crowded[suit, count] = board  # No branch: the next overwrites one that is not.
                count += keys[board] >> 4 * suit & 15 == 5 - held
            ends[suit, held] = count


@inline
def _count_results(mine: Ints, theirs: Ints) -> tuple[np.int16, np.int16]:
    won = tied = np.int16(0)
    for board in range(len(mine)):
        won = np.int16(won + (mine[board] > theirs[board]))
        tied = np.int16(tied + (mine[board] == theirs[board]))
    return won, tied


@inline
def _score(hero: Ints, rival: Ints, weights: Floats, values: Ints, masses: Floats) -> None:
    for tile in range(0, len(hero), _TILE):
        for other in range(len(rival)):
            theirs, taken = values[len(hero) + other], COMBO_MASKS[rival[other]]
            for own in range(tile, min(tile + _TILE, len(hero))):
                if COMBO_MASKS[hero[own]] & taken == 0:
                    won, tied = _count_results(values[own], theirs)
                    masses[own, 0] += weights[other] * won
                    masses[own, 1] += weights[other] * tied


@kernel
def _compare(boards: Ints, hero: Ints, rival: Ints, weights: Floats) -> Floats:
    """Return the weight that each of the hero's combos beats and ties with, over one row."""
    count, combos = len(boards), len(hero) + len(rival)
    keys, suits = np.empty(count, np.int64), np.empty((4, count), np.uint16)
    crowded, ends = np.empty((4, count + 1), np.uint16), np.empty((4, 3), np.int64)
    for board in range(count):
        keys[board] = key_of(boards[board])
    _list_crowded(boards, keys, suits, crowded, ends)

    # Rows are aligned to cache lines, since a vector that straddles two loads slowly.
    width = -(-count // _PADDING) * _PADDING
    memory = np.empty(combos * width + 32, np.int16)
    values = memory[-np.int64(memory.ctypes.data) % 64 // 2 :][: combos * width].reshape(
        combos, width
    )
    by_ranks, is_known = np.empty((169, count), np.int16), np.zeros(169, np.bool_)
    for row in range(combos):
        is_hero = row < len(hero)
        combo = hero[row] if is_hero else rival[row - len(hero)]
        high, low = COMBO_CARDS[combo, 0], COMBO_CARDS[combo, 1]
        ranks = 13 * (high >> 2) + (low >> 2)
        plain = by_ranks[ranks]
        if not is_known[ranks]:
            is_known[ranks], key = True, CARD_KEYS[high] + CARD_KEYS[low]
            for board in range(count):
                plain[board] = rank_value(keys[board] + key)
        blocked = _HERO_BLOCKED if is_hero else _RIVAL_BLOCKED
        _fill_values(combo, blocked, plain, suits, crowded, ends, values[row])
    masses = np.zeros((len(hero), 2))
    _score(hero, rival, weights, values, masses)
    return masses
