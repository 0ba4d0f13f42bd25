"""Exact results of known hands over every way to finish the board.

Without a flush only ranks matter, so the 1.7 million preflop boards come down to 6,175
multisets of ranks, each with a count. The few boards on which a flush beats the best hand
by rank are then taken out of those counts, and go to the holders of the best flush.
"""

from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from ...arrays import Floats, Ints
from ...cards import DECK_MASK, DEUCES_MASK
from ...combos import COMBO_MASKS
from ...evaluator import (
    COMBO_KEYS,
    RANK_KEYS,
    five_card_value,
    flush_value,
    key_of,
    rank_value,
    suit_ranks,
)
from ...runtime.kernels import count_bits, inline, kernel


def _rank_multisets() -> tuple[Ints, Ints, Ints, Ints]:
    """List the multisets of up to five ranks, each as a smaller one plus its highest rank."""
    sets = [ranks for size in range(6) for ranks in combinations_with_replacement(range(13), size)]
    places = {ranks: place for place, ranks in enumerate(sets)}
    steps = [(places[ranks[:-1]], ranks[-1], ranks.count(ranks[-1]) - 1) for ranks in sets[1:]]
    orders = [prod(factorial(ranks.count(rank)) for rank in set(ranks)) for ranks in sets]
    keys = [sum(RANK_KEYS[rank] for rank in ranks) for ranks in sets]
    starts = np.searchsorted([len(ranks) for ranks in sets], range(7))
    return np.array([(0, 0, 0), *steps], np.uint16), 1 / np.array(orders), np.array(keys), starts


# The multisets of k ranks are the rows from _STARTS[k] up to _STARTS[k + 1].
_STEPS, _PER_ORDER, _KEYS, _STARTS = _rank_multisets()
# The sets of different ranks, as 13 bits, are listed by size in the same way.
_RANK_SETS = np.array(sorted(range(1 << 13), key=int.bit_count))
_RANK_SET_STARTS = np.searchsorted(np.bitwise_count(_RANK_SETS), range(7))
_RANK_SETS = _RANK_SETS[: _RANK_SET_STARTS[-1]]
_RANK_SET_KEYS = (_RANK_SETS[:, None] >> np.arange(13) & 1) @ RANK_KEYS
# A finished board's ranks are indexed by their value as a hand of five.
_FILES = 7463


@inline
def _count_ways(free: int, size: int, ways: Floats) -> None:
    """Fill `ways` with the ordered ways to draw each multiset, up to `size`, from `free`."""
    ways[0] = 1
    for row in range(1, _STARTS[size + 1]):
        copies = count_bits(free & DEUCES_MASK << _STEPS[row, 1])
        ways[row] = ways[_STEPS[row, 0]] * (copies - np.int64(_STEPS[row, 2]))


@inline
def _join(winners: int, best: int, value: int, seat: int) -> tuple[int, int]:
    """Bring one more hand to a showdown. `winners` has a bit for each seat."""
    winners = 0 if value > best else winners
    return winners | (value >= best) << seat, max(best, value)


@inline
def _count_by_rank(
    keys: Ints,
    board_key: int,
    to_come: int,
    ways: Floats,
    winners: Ints,
    best: Ints,
    boards: Floats,
) -> None:
    """Find each multiset's `winners`, and store its `best` value and its number of `boards`."""
    for row in range(_STARTS[to_come], _STARTS[to_come + 1]):
        if ways[row]:
            key = board_key + _KEYS[row]
            leaders = top = 0
            for seat in range(len(keys)):
                leaders, top = _join(leaders, top, rank_value(key + keys[seat]), seat)
            file = five_card_value(key)
            winners[row], best[file], boards[file] = leaders, top, ways[row] * _PER_ORDER[row]


@inline
def _take_flushes(
    key: int, flush: int, others: int, ways: Floats, best: Ints, boards: Floats
) -> float:
    """Take out, and count, the boards on which `flush` wins when `others` cards join `key`."""
    taken = 0.0
    for row in range(np.uint64(_STARTS[others]), np.uint64(_STARTS[others + 1])):
        file = five_card_value(key + _KEYS[row])
        count = ways[row] * _PER_ORDER[row] * (flush > best[file])
        boards[file] -= count
        taken += count
    return taken


@inline
def _count_flushes(
    held: Ints,
    ranks: int,
    key: int,
    size: int,
    others: int,
    ways: Floats,
    best: Ints,
    boards: Floats,
    tally: Floats,
) -> None:
    """Tally the flushes that win when the board adds `size` of a suit's free `ranks`."""
    for index in range(_RANK_SET_STARTS[size], _RANK_SET_STARTS[size + 1]):
        drawn = _RANK_SETS[index]
        if drawn & ~ranks == 0:
            winners = flush = 0
            for seat in range(len(held)):
                winners, flush = _join(winners, flush, flush_value(held[seat] | drawn), seat)
            tally[winners] += _take_flushes(
                key + _RANK_SET_KEYS[index], flush, others, ways, best, boards
            )


@kernel
def play_out(matchups: Ints, board: int, dead: int) -> Floats:
    """Return the number of boards by matchup, hand and outcome (see `Outcomes.chances`).

    A matchup is a row of disjoint combos; `board` and `dead` are masks.
    """
    seats, to_come = matchups.shape[1], 5 - count_bits(board)
    counts = np.zeros((len(matchups), seats, seats + 1))
    keys, held, board_key = np.zeros(seats, np.int64), np.zeros(seats, np.int64), key_of(board)
    ways, other_ways, tally = np.zeros(len(_KEYS)), np.zeros(len(_KEYS)), np.zeros(1 << seats)
    by_rank, best, boards = (
        np.zeros(len(_KEYS), np.uint16),
        np.zeros(_FILES, np.uint16),
        np.zeros(_FILES),
    )
    for row in range(len(matchups)):
        free = DECK_MASK & ~(board | dead)
        for seat in range(seats):
            free &= ~COMBO_MASKS[matchups[row, seat]]
            keys[seat] = COMBO_KEYS[matchups[row, seat]]
        _count_ways(free, to_come, ways)
        _count_by_rank(keys, board_key, to_come, ways, by_rank, best, boards)
        for suit in range(4):
            longest = 0
            for seat in range(seats):
                held[seat] = suit_ranks(board | COMBO_MASKS[matchups[row, seat]], suit)
                longest = max(longest, count_bits(held[seat]))
            needed = max(5 - longest, 0)
            if needed > to_come:
                continue
            _count_ways(free & ~(0x1FFF << 16 * suit), to_come - needed, other_ways)
            ranks = suit_ranks(free, suit)
            for size in range(needed, to_come + 1):
                others = to_come - size
                _count_flushes(
                    held, ranks, board_key, size, others, other_ways, best, boards, tally
                )
        for multiset in range(_STARTS[to_come], _STARTS[to_come + 1]):
            if ways[multiset]:
                tally[by_rank[multiset]] += boards[five_card_value(board_key + _KEYS[multiset])]
        for winners in range(1, 1 << seats):
            if tally[winners]:
                for seat in range(seats):
                    outcome = count_bits(winners) if winners >> seat & 1 else 0
                    counts[row, seat, outcome] += np.rint(tally[winners])
                tally[winners] = 0
    return counts
