"""Build the evaluator's tables from the rules of poker.

A hand without a flush is settled by its ranks. Each rank gets a random key, a hand's
key is the sum, and a displacement hash maps every possible sum to a slot of its own:
`slot = (key + shifts[bits 16 to 29 of key]) mod 65,536`.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement, count

import numpy as np

from ..arrays import Ints

SLOTS = 1 << 16
BUCKETS = 1 << 14

Strength = tuple[int, ...]


def _straight_top(ranks: Sequence[int]) -> int | None:
    present = set(ranks) | ({-1} if 12 in ranks else set())
    tops = (top for top in range(12, 2, -1) if present.issuperset(range(top - 4, top + 1)))
    return next(tops, None)


def _flush_strength(ranks: Sequence[int]) -> Strength:
    top = _straight_top(ranks)
    return (5, *sorted(ranks, reverse=True)[:5]) if top is None else (8, top)


def _plain_strength(ranks: Sequence[int]) -> Strength:
    """Return the category, then the ranks that break ties, of a hand with no flush."""
    copies = Counter(ranks)
    first, second, *_ = sorted(copies, key=lambda rank: (copies[rank], rank), reverse=True)

    def made(category: int, *groups: int, kickers: int) -> Strength:
        return (category, *groups, *sorted(set(ranks) - set(groups), reverse=True)[:kickers])

    if copies[first] == 4:
        return made(7, first, kickers=1)
    if copies[first] == 3 and copies[second] >= 2:
        return (6, first, second)
    if (top := _straight_top(ranks)) is not None:
        return (4, top)
    if copies[first] == 3:
        return made(3, first, kickers=2)
    if copies[second] == 2:
        return made(2, first, second, kickers=1)
    return made(1, first, kickers=3) if copies[first] == 2 else made(0, kickers=5)


def _rank_sets(size: int) -> list[tuple[int, ...]]:
    """Return every multiset of ranks that a deck can deal."""
    return [
        ranks
        for ranks in combinations_with_replacement(range(13), size)
        if all(ranks[i] != ranks[i + 4] for i in range(size - 4))
    ]


def _hash_table(keys: Ints, values: Ints) -> tuple[Ints, Ints]:
    """Place the fullest buckets first, each at the first shift that finds free slots."""
    shifts, table = np.zeros(BUCKETS, np.uint16), np.zeros(SLOTS, np.uint16)
    buckets = (keys >> 16) % BUCKETS
    sizes = np.bincount(buckets)
    for bucket in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]:
        members = np.flatnonzero(buckets == bucket)
        taken = np.zeros(SLOTS, bool)
        for key in keys[members]:
            taken |= np.roll(table != 0, -(key % SLOTS))
        shifts[bucket] = np.flatnonzero(~taken)[0]
        table[(keys[members] + shifts[bucket]) % SLOTS] = values[members]
    return shifts, table


def build() -> dict[str, Ints]:
    """Return the tables. Values run from 1 (7-5-4-3-2) to 7,462 (a royal flush)."""
    rank_sets = [_rank_sets(size) for size in (5, 6, 7)]
    strengths = sorted(
        {_plain_strength(ranks) for ranks in rank_sets[0]}
        | {_flush_strength(ranks) for ranks in combinations(range(13), 5)}
    )
    value_of = {strength: value for value, strength in enumerate(strengths, 1)}

    flushes = np.zeros(1 << 13, np.uint16)
    for size in (5, 6, 7):
        for ranks in combinations(range(13), size):
            flushes[sum(1 << rank for rank in ranks)] = value_of[_flush_strength(ranks)]

    for seed in count():
        rank_keys = np.random.PCG64(seed).random_raw(13).astype(np.int64) % (SLOTS * BUCKETS)
        keys = [rank_keys[np.array(sets)].sum(axis=1) % (SLOTS * BUCKETS) for sets in rank_sets]
        if all(len(np.unique(sums)) == len(sums) for sums in keys):
            break
    tables = [
        _hash_table(sums, np.array([value_of[_plain_strength(ranks)] for ranks in sets]))
        for sums, sets in zip(keys, rank_sets, strict=True)
    ]
    return {
        "rank_keys": rank_keys,
        "shifts": np.array([shifts for shifts, _ in tables]),
        "values": np.array([values for _, values in tables]),
        "flushes": flushes,
        "categories": np.array([0] + [strength[0] for strength in strengths], np.uint8),
    }
