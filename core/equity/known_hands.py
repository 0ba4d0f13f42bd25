"""Exact results of known hands over every way to finish the board.

Without a flush only ranks matter, so the 1.7 million preflop boards come down to 6,175
multisets of ranks, each with a count. The few boards on which somebody makes a flush are
then moved from the winners by rank to the true winners.
"""

from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from ..arrays import Floats, Ints
from ..cards import DECK_MASK, DEUCES_MASK
from ..combos import COMBO_MASKS
from ..evaluator import RANK_KEYS, flush_value, key_of, rank_value, suit_ranks
from ..kernels import count_bits, inline, kernel, lowest_bit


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
def _count_by_rank(keys: Ints, free: int, to_come: int, ways: Floats, tally: Floats) -> None:
    _count_ways(free, to_come, ways)
    for row in range(_STARTS[to_come], _STARTS[to_come + 1]):
        winners = best = 0
        for seat in range(len(keys)):
            winners, best = _join(winners, best, rank_value(keys[seat] + _KEYS[row]), seat)
        tally[winners] += ways[row] * _PER_ORDER[row]


@inline
def _move_flushes(
    keys: Ints, held: Ints, flushes: Ints, drawn: int, others: int, ways: Floats, tally: Floats
) -> None:
    """Correct the boards that add the ranks `drawn` in one suit and `others` cards besides."""
    drawn_key, left = 0, drawn
    while left:
        drawn_key += RANK_KEYS[lowest_bit(left)]
        left &= left - 1
    for seat in range(len(keys)):
        flushes[seat] = flush_value(held[seat] | drawn)
    for row in range(_STARTS[others], _STARTS[others + 1]):
        by_rank = best_by_rank = winners = best = 0
        for seat in range(len(keys)):
            value = rank_value(keys[seat] + drawn_key + _KEYS[row])
            by_rank, best_by_rank = _join(by_rank, best_by_rank, value, seat)
            winners, best = _join(winners, best, max(value, flushes[seat]), seat)
        if winners != by_rank:
            tally[by_rank] -= ways[row] * _PER_ORDER[row]
            tally[winners] += ways[row] * _PER_ORDER[row]


@kernel
def play_out(matchups: Ints, board: int, dead: int) -> Floats:
    """Return the number of boards by matchup, hand and outcome (see `Outcomes.chances`).

    A matchup is a row of disjoint combos; `board` and `dead` are masks.
    """
    seats, to_come = matchups.shape[1], 5 - count_bits(board)
    counts = np.zeros((len(matchups), seats, seats + 1))
    keys, held, flushes = (
        np.zeros(seats, np.int64),
        np.zeros(seats, np.int64),
        np.zeros(seats, np.int64),
    )
    ways, tally = np.zeros(len(_KEYS)), np.zeros(1 << seats)
    for row in range(len(matchups)):
        free = DECK_MASK & ~(board | dead)
        for seat in range(seats):
            free &= ~COMBO_MASKS[matchups[row, seat]]
            keys[seat] = key_of(board | COMBO_MASKS[matchups[row, seat]])
        _count_by_rank(keys, free, to_come, ways, tally)
        for suit in range(4):
            longest = 0
            for seat in range(seats):
                held[seat] = suit_ranks(board | COMBO_MASKS[matchups[row, seat]], suit)
                longest = max(longest, count_bits(held[seat]))
            needed = max(5 - longest, 0)
            if needed > to_come:
                continue
            _count_ways(free & ~(0x1FFF << 16 * suit), to_come - needed, ways)
            ranks = suit_ranks(free, suit)
            for size in range(needed, to_come + 1):
                for index in range(_RANK_SET_STARTS[size], _RANK_SET_STARTS[size + 1]):
                    drawn = _RANK_SETS[index]
                    if drawn & ~ranks == 0:
                        _move_flushes(keys, held, flushes, drawn, to_come - size, ways, tally)
        for winners in range(1, 1 << seats):
            if tally[winners]:
                for seat in range(seats):
                    outcome = count_bits(winners) if winners >> seat & 1 else 0
                    counts[row, seat, outcome] += np.rint(tally[winners])
                tally[winners] = 0
    return counts
