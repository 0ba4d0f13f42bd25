"""Value stacks by playing the next hands at equilibrium, with the button moving on.

With no hands to come, a stack's value is its ICM value. With d to come, it is its equilibrium value
in a push/fold hand whose endings are valued with d - 1 to come. The blinds stay as they are.

Values here have two more columns than seats, which are averaged over endings like the rest: a 1
for a hand that could not be played, and the exploitability of those that were.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ... import limits
from ...arrays import Floats, frozen
from ...runtime.blas import one_thread
from ...runtime.cache import RESULTS
from ...runtime.pool import Job
from ..values import Listener
from .games import Endings, Games, endings, post
from .regrets import solve_all
from .table import Table, check_future_hands, worth_at
from .tree import MOST_ALL_IN, is_stuck, tree

_TOLERANCE = 1e-5
_ITERATIONS = 200
# The games of one chunk have about this many nodes in all.
_CHUNK_NODES = 250
# Each hand multiplies the work by about the number of endings.
_GROWTH = 30.0
# The measured peak of memory, for the largest look-ahead that is allowed.
BYTES = 20_000_000

# The columns of values: the seats, and then these two.
SEATS, FALLBACK, EXPLOITABILITY = slice(-2), -2, -1
_EXTRA_COLUMNS = 2


@dataclass(frozen=True, eq=False)
class Future:
    """Each seat's worth by the number of hands looked ahead. Row 0 is plain ICM.

    `fallback` is, by depth, the chance of meeting a hand with more than three seats all-in from
    posting; plain ICM values it. `exploitability` adds up that of the hands on the way.
    """

    values: Floats
    fallback: Floats
    exploitability: Floats


def look_ahead(
    table: Table, hands: int, *, threads: int | None = None, progress: Listener | None = None
) -> Future:
    """Return the seats' worth when 0 to `hands` hands are played before ICM takes over.

    >>> future = look_ahead(Table([20, 20, 3], payouts=[70, 30]), 1)
    >>> bool(future.values[1, 2] < future.values[0, 2])
    True
    """
    check_future_hands(table, hands, limits.ICM_FUTURE_HANDS)
    job, worth = Job[Any](threads, progress), worth_at(table)
    stacks, heads = np.array([table.stacks]), np.array([worth.bounties.amounts])

    def at(depth: int) -> Floats:
        part = job.part(_GROWTH ** (depth - 1 - hands), _GROWTH ** (depth - hands))
        return RESULTS.get(
            ("look_ahead", table, depth),
            lambda: frozen(_next_hand(table, stacks, heads, depth, part)),
            part,
            memory=BYTES if depth > 1 else 0,
        )

    with one_thread():
        changes = np.vstack([np.zeros(table.seats + _EXTRA_COLUMNS), *map(at, range(1, hands + 1))])
    now = worth.of(stacks, heads, stacks, job)
    return Future(
        now + changes[:, SEATS], changes[:, FALLBACK].clip(0, 1), changes[:, EXPLOITABILITY].clip(0)
    )


def payoffs(
    table: Table, stacks: Floats, heads: Floats, ends: Endings, hands: int, job: Job[Any]
) -> Floats:
    """Return `[table, leaf, column]`: each ending's change from the ICM worth of `stacks`.

    `stacks` and the bounties `heads` are `[table, seat]`, and `hands` more hands are to come.
    """
    worth, seats = worth_at(table), stacks.shape[1]
    # The tables themselves are valued with their endings, so that a large field is counted once.
    rows = np.concatenate([stacks[:, None], ends.stacks], axis=1)
    all_heads = np.concatenate([heads[:, None], ends.heads], axis=1)
    plain = worth.of(rows, all_heads, stacks[:, None], job.part(0, 0 if hands else 1))
    changes = np.pad(plain[:, 1:] - plain[:, :1] + ends.cash, [(0, 0), (0, 0), (0, _EXTRA_COLUMNS)])
    if hands:
        flat = ends.stacks.reshape(-1, seats), ends.heads.reshape(-1, seats)
        changes += _after_hand(table, *flat, hands, job).reshape(changes.shape)
    return changes


def _after_hand(table: Table, stacks: Floats, heads: Floats, hands: int, job: Job[Any]) -> Floats:
    """Return what the next hands add to the worth of the stacks that a hand has ended with."""
    changes, left = (
        np.zeros((len(stacks), stacks.shape[1] + _EXTRA_COLUMNS)),
        (stacks > 0).sum(axis=1),
    )
    sizes = np.unique(left[left > 1])
    work = np.append(0, np.cumsum([size**3 * (left == size).sum() for size in sizes]))
    for step, size in enumerate(sizes):
        rows = np.flatnonzero(left == size)[:, None]
        # The first live seat after the big blind posts it next, and so acts last.
        seats = np.roll(np.argsort(stacks[rows[:, 0]] == 0, kind="stable")[:, :size], -1, axis=1)
        tables, bounties = stacks[rows, seats], heads[rows, seats]
        keys = np.hstack([tables / sum(table.stacks), bounties / table.pool]).round(12)
        _, first, twin = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        part = job.part(work[step] / work[-1], work[step + 1] / work[-1])
        found = _next_hand(table, tables[first], bounties[first], hands, part)[twin]
        changes[rows, seats] = found[:, SEATS]
        changes[rows[:, 0], FALLBACK:] = found[:, FALLBACK:]
    return changes


def _next_hand(table: Table, stacks: Floats, heads: Floats, hands: int, job: Job[Any]) -> Floats:
    """Return what playing `hands` hands adds to the worth of tables that are about to post."""
    seats, bounties = stacks.shape[1], worth_at(table).bounties
    changes = np.zeros((len(stacks), seats + _EXTRA_COLUMNS))
    playable = is_stuck(*post(stacks, table.blinds)).sum(axis=1) <= MOST_ALL_IN
    changes[~playable, FALLBACK] = 1
    stacks, heads = stacks[playable], heads[playable]
    if not len(stacks):
        return changes

    def prepare(rows: slice, part: Job[Any]) -> tuple[Floats, Floats]:
        ends = endings(stacks[rows], heads[rows], table.blinds, bounties)
        return payoffs(table, stacks[rows], heads[rows], ends, hands - 1, part), ends.forced

    # Later hands are valued for all the tables together, which finds more duplicates.
    ready = prepare(slice(None), job.part(0, 0.95)) if hands > 1 else None

    def solve(rows: slice) -> Floats:
        pay, forced = (ready[0][rows], ready[1][rows]) if ready else prepare(rows, Job())
        goals = np.full(len(pay), _TOLERANCE * table.pool)
        found = solve_all(Games.of(pay[..., :seats], forced), goals, iterations=_ITERATIONS)
        values = (found.leaves[:, None] @ pay)[:, 0]
        values[:, EXPLOITABILITY] += found.exploitability
        return values

    size, solved = max(1, _CHUNK_NODES // len(tree(seats).nodes)), []
    chunks = [slice(start, start + size) for start in range(0, len(stacks), size)]
    for values in job.map(solve, chunks):
        solved.append(values)
        job.report(max(job.latest.fraction, len(solved) / len(chunks)))
    changes[playable] = np.vstack(solved)
    return changes
