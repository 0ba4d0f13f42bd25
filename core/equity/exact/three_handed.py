"""The exact grid against two random hands before the flop, with any dead cards.

Against random hands, a board matters only by its ranks and by the cards of a suit that it shows
three times, so 2.6 million boards fall into at most 153,000 families. Cards likewise fall into
26 kinds: 13 ranks, in that suit or not. Among the cards that the hero leaves, the combos in any
set are the edges of a graph, and the ways to give two players one each are its ordered pairs of
disjoint edges: edges * (edges - 1) - sum of degree * (degree - 1).
"""

from functools import partial

import numpy as np

from ...arrays import Floats, Ints
from ...cards import DECK_MASK, DEUCES_MASK, mask_of
from ...evaluator import RANK_KEYS, crowded_suit, flush_value, key_of, rank_value, suit_ranks
from ...runtime.kernels import count_bits, inline, kernel
from ...runtime.pool import Job
from ..spot import Spot
from .runouts import SuitSymmetry, board_blocks, sum_over_boards

_KINDS = 26
_FAMILY_SECONDS = 2e-5


def class_masses(spot: Spot, job: Job[object]) -> Floats:
    """Return the number of deals by class and outcome, for three random seats and no board."""
    score = partial(_score_block, mask_of(spot.dead))
    masses = sum_over_boards(
        score, board_blocks(spot.board, spot.dead), spot.boards, SuitSymmetry.of(spot), job
    )
    total, weaker, no_stronger, level = masses
    return np.column_stack([total - no_stronger, weaker, no_stronger - weaker - level, level])


def _score_block(dead: int, boards: Ints, counts: Floats, job: Job[object]) -> Floats:
    families = _family_keys(boards)
    order = np.argsort(families, kind="stable")
    boards, counts, families = boards[order], counts[order], families[order]
    starts = np.flatnonzero(np.concatenate([[True], families[1:] != families[:-1], [True]]))

    def work(part: slice) -> Floats:
        return _score_families(
            boards, counts, starts[part.start : part.stop + 1], DECK_MASK & ~dead
        )

    return job.total(work, len(starts) - 1, seconds_each=_FAMILY_SECONDS)


@kernel
def _family_keys(boards: Ints) -> Ints:
    families = np.zeros(len(boards), np.int64)
    for index in range(len(boards)):
        key = key_of(boards[index])
        suit = crowded_suit(key, 3)
        families[index] = key >> 16 << 16
        if suit >= 0:
            families[index] |= suit << 13 | suit_ranks(boards[index], suit)
    return families


@inline
def _rival_deals(edges: Floats, copies: Floats, a: int, b: int) -> float:
    """Count the rivals' deals within a set, given a hero of kinds a and b.

    `edges[x, y]` is 1 if the set has the combos of those kinds, and row `_KINDS` holds the
    degree of a card of each kind.
    """
    copies[a] -= 1
    copies[b] -= 1
    ends = clashes = 0.0
    for kind in range(_KINDS):
        degree = edges[_KINDS, kind] - edges[a, kind] - edges[b, kind]
        ends += copies[kind] * degree
        clashes += copies[kind] * degree * (degree - 1)
    copies[a] += 1
    copies[b] += 1
    return ends / 2 * (ends / 2 - 1) - clashes


@inline
def _set_edge(edges: Floats, copies: Floats, a: int, b: int, change: int) -> None:
    edges[a, b] += change
    edges[_KINDS, a] += change * (copies[b] - (a == b))
    if a != b:
        edges[b, a] += change
        edges[_KINDS, b] += change * copies[a]


@inline
def _list_hands(board: int, free: int, flush_mask: int, copies: Floats, hands: Ints) -> int:
    """Count each kind's cards, and list the pairs of kinds as `value << 10 | a << 5 | b`."""
    key, suit, count = key_of(board), max(crowded_suit(key_of(board), 3), 0), 0
    for a in range(_KINDS):
        copies[a] = count_bits(
            free & (flush_mask if a >= 13 else ~flush_mask) & DEUCES_MASK << a % 13
        )
        for b in range(a + 1):
            if copies[a] and copies[b] > (a == b):
                ranks = suit_ranks(board, suit) | (a >= 13) << a % 13 | (b >= 13) << b % 13
                by_rank = rank_value(key + RANK_KEYS[a % 13] + RANK_KEYS[b % 13])
                hands[count] = max(by_rank, flush_value(ranks)) << 10 | a << 5 | b
                count += 1
    return count


@kernel
def _score_families(boards: Ints, counts: Floats, starts: Ints, deck: int) -> Floats:
    """Return, by class, the deals with the rivals anywhere, weaker, no stronger and level."""
    masses, deals = np.zeros((4, 169)), np.zeros((4, 351))
    copies, suited, hands = np.zeros(_KINDS), np.zeros((13, 13)), np.zeros(351, np.int64)
    passed, level = np.zeros((_KINDS + 1, _KINDS)), np.zeros((_KINDS + 1, _KINDS))
    for family in range(len(starts) - 1):
        board = boards[starts[family]]
        suit = crowded_suit(key_of(board), 3)
        flush_mask = 0x1FFF << 16 * suit if suit >= 0 else 0
        # Only the split of the hero's combos into suited and offsuit differs within a family.
        suited[:], size = 0, 0.0
        for index in range(starts[family], starts[family + 1]):
            free = deck & ~boards[index] & ~flush_mask
            size += counts[index]
            for a in range(13):
                for b in range(a):
                    suited[a, b] += counts[index] * count_bits(free >> a & free >> b & DEUCES_MASK)

        count = _list_hands(board, deck & ~board, flush_mask, copies, hands)
        _shell_sort(hands, count)
        passed[:], start = 0, 0
        while start < count:
            end = start + 1
            while end < count and hands[end] >> 10 == hands[start] >> 10:
                end += 1
            for i in range(start, end):
                deals[1, i] = _rival_deals(passed, copies, hands[i] >> 5 & 31, hands[i] & 31)
            for i in range(start, end):
                _set_edge(passed, copies, hands[i] >> 5 & 31, hands[i] & 31, 1)
                _set_edge(level, copies, hands[i] >> 5 & 31, hands[i] & 31, 1)
            for i in range(start, end):
                deals[2, i] = _rival_deals(passed, copies, hands[i] >> 5 & 31, hands[i] & 31)
                deals[3, i] = _rival_deals(level, copies, hands[i] >> 5 & 31, hands[i] & 31)
            for i in range(start, end):
                _set_edge(level, copies, hands[i] >> 5 & 31, hands[i] & 31, -1)
            start = end
        deals[0, :] = _rival_deals(passed, copies, hands[0] >> 5 & 31, hands[0] & 31)

        for i in range(count):
            a, b = hands[i] >> 5 & 31, hands[i] & 31
            combos = size * (copies[a] * (copies[a] - 1) / 2 if a == b else copies[a] * copies[b])
            of_one_suit = combos if b >= 13 else suited[a, b] if a < 13 else 0.0
            high, low = 12 - max(a % 13, b % 13), 12 - min(a % 13, b % 13)
            for row in range(4):
                masses[row, 13 * high + low] += of_one_suit * deals[row, i]
                masses[row, 13 * low + high] += (combos - of_one_suit) * deals[row, i]
    return masses


@inline
def _shell_sort(items: Ints, count: int) -> None:
    """Sort the first items. Numba's own sort takes seconds to compile."""
    for gap in (57, 23, 10, 4, 1):
        for start in range(gap, count):
            item, place = items[start], start
            while place >= gap and items[place - gap] > item:
                items[place] = items[place - gap]
                place -= gap
            items[place] = item
