"""The kernel: one pass of counterfactual regret minimisation (CFR) for one player, the hero.

On the way down, the opponent's reach flows from the roots of a forest to its endings. On the way
up, the hero's values flow back. Both work on a block of sixteen hands at a time, with a row for
each sequence. Endings and the next street want a row for each hand instead, with sixteen lanes, so
each block is transposed on its way in and out. That also changes the order of hands for free.
"""

from typing import Any, NamedTuple

import numpy as np

from ..arrays import Ints
from ..runtime.kernels import inline, kernel
from .forests import LANES
from .showdowns import line_up, value_endings
from .tables import BoardTables, ForestTables, HandTables, LockTables, Records
from .vectors import (
    DROPPED_BITS,
    SMALLEST,
    PackedRows,
    Picks,
    Rows,
    Vector,
    add_to,
    load,
    maximum,
    pack,
    prefetch,
    splat,
    store,
    transpose,
    unpack,
)

# The hero updates its regrets, plays its average strategy, or replies best to the opponent's.
LEARN, PLAY, REPLY = range(3)
PASS = np.dtype(
    [
        ("hero", np.uint32),
        ("mode", np.uint32),
        ("least_reach", np.float32),
        ("discount", np.float32),  # What is kept of a positive regret.
        ("weight", np.float32),  # The present strategy's share of the new average.
        ("dither", np.int32),
    ]
)
LINED_UP = np.dtype([("board", np.int64), ("tiers", np.int64)])
# What each iteration keeps of a negative regret. `engine.py` has the other discounts.
_KEPT_NEGATIVE = 0.7
# How many rows ahead the way down asks memory for. Two rows fill a cache line.
_AHEAD = 96
# Keeps a division from being 0 / 0 where every action is locked.
_TINY = 1e-30
# Below any value: payoffs are scaled to well under 1.
_WORST = -2.0
_TO_NEAREST = 1 << DROPPED_BITS - 1


class Strategies(NamedTuple):
    """For each visit, player, block of hands and action, a row of regrets and one of mean reach.

    A small game also keeps the `remainders` that packing drops from the average. A large one has
    no rows of them: it has so many hands and lines that their rounding errors cancel.
    """

    regrets: PackedRows
    average: PackedRows
    remainders: PackedRows


class Scratch(NamedTuple):
    """One thread's working memory.

    `reach` and `values` are (group, column, lane), `roots` is (column, lane), and `block`
    has a row for each sequence. The blank last column stays zero. For each hero, `entries` and
    `tiers` are those of the board in `lined_up`.
    """

    reach: Rows
    values: Rows
    roots: Rows
    block: Rows
    by_card: Rows
    square: Rows
    picks: Picks
    counting: Picks
    entries: Records
    tiers: Records
    lined_up: Records


@inline
def _weight(stored: PackedRows, row: int, locks: LockTables, lock: int, action: int) -> Vector:
    """Return the positive part of an action's stored number, or 0 where it is locked."""
    weight = maximum(unpack(stored, row + action), splat(SMALLEST))
    return weight if lock < 0 else weight * load(locks.free, lock + action)


@inline
def _update_average(strategies: Strategies, row: int, reach: Vector, turn: Any) -> None:
    """Move a row of the average towards the present reach."""
    mean, is_fine = unpack(strategies.average, row), len(strategies.remainders) > 0
    if is_fine:
        mean += unpack(strategies.remainders, row)
    mean += splat(turn.weight) * (reach - mean)
    pack(strategies.average, row, mean, _TO_NEAREST if is_fine else turn.dither)
    if is_fine:
        pack(strategies.remainders, row, mean - unpack(strategies.average, row), _TO_NEAREST)


@inline
def _spread_reach(
    decision: Any,
    count: int,
    row: int,
    lock: int,
    turn: Any,
    strategies: Strategies,
    locks: LockTables,
    reach: Rows,
) -> None:
    """Share out the reach of a decision, whose `count` actions are stored from `row` on.

        reach = parent's reach * (fixed + (1 - sum(fixed)) * weight / sum(weight))

    The weights are regrets when learning, and otherwise the average. `lock` is -1 for no lock.
    """
    stored = strategies.regrets if turn.mode == LEARN else strategies.average
    arriving = left = maximum(load(reach, decision.parent), splat(turn.least_reach))
    total = splat(_TINY)
    for action in range(count):
        total += _weight(stored, row, locks, lock, action)
        if lock >= 0:
            left = maximum(left - arriving * load(locks.fixed, lock + action), splat(0))
    scale = left / total
    for action in range(count):
        taken = scale * _weight(stored, row, locks, lock, action)
        if turn.mode == LEARN:
            _update_average(strategies, row + action, taken, turn)
        if lock >= 0:
            taken += arriving * load(locks.fixed, lock + action)
        store(reach, decision.first + action, taken)


@inline
def _gather_values(
    decision: Any,
    count: int,
    row: int,
    lock: int,
    turn: Any,
    strategies: Strategies,
    locks: LockTables,
    values: Rows,
) -> None:
    """Add a decision's value to the sequence before it, and when learning update its regrets.

        regret[action] = discount * regret[action] + values[action] - value

    Here `value` is the mean, or in a best reply the most, over the actions that are free.
    """
    stored = strategies.regrets if turn.mode == LEARN else strategies.average
    first = decision.first
    if turn.mode == REPLY:
        value = splat(_WORST)
        for action in range(count):
            option = load(values, first + action)
            if lock >= 0:
                option += splat(_WORST) * (splat(1) - load(locks.free, lock + action))
            value = maximum(value, option)
    else:
        total, value = splat(_TINY), splat(0)
        for action in range(count):
            weight = _weight(stored, row, locks, lock, action)
            total += weight
            value += weight * load(values, first + action)
        value /= total
    if turn.mode == LEARN:
        for action in range(count):
            regret = unpack(stored, row + action)
            positive = maximum(regret, splat(0))
            kept = splat(turn.discount) * positive + splat(_KEPT_NEGATIVE) * (regret - positive)
            pack(stored, row + action, kept + load(values, first + action) - value, turn.dither)
    if lock >= 0:
        any_free = splat(0)
        for action in range(count):
            any_free = maximum(any_free, load(locks.free, lock + action))
        free_value = value = value * any_free
        for action in range(count):
            value += load(locks.fixed, lock + action) * (load(values, first + action) - free_value)
    add_to(values, decision.parent, value)


@inline
def _fetch_decision(stored: PackedRows, row: int) -> None:
    prefetch(stored, row)
    prefetch(stored, row + 2)


@inline
def _down(
    visit: Any,
    turn: Any,
    incoming: Rows,
    boards: BoardTables,
    betting: ForestTables,
    locks: LockTables,
    strategies: Strategies,
    scratch: Scratch,
) -> None:
    """Carry the opponent's reach from the parent's lanes to this visit's."""
    player, forest = 1 - turn.hero, betting.records[visit.forest]
    decisions = betting.decisions[forest.first_decision[player] :][: forest.decisions[player]]
    sequences = betting.sequences[player, LANES * forest.first_group :]
    holders = boards.holders[visit.board, player]
    before = boards.columns[visit.parent_board, player]
    starts, lanes = locks.starts[visit.locks, player], scratch.reach[visit.lanes :]
    for column in range(len(holders)):
        scratch.picks[column] = before[holders[column]]
    for column in range(0, boards.records[visit.board].columns[player], LANES):
        block = column // LANES
        rows = visit.rows[player] + block * forest.actions[player] - LANES
        transpose(incoming, scratch.picks, column, scratch.block, 0)
        for index in range(len(decisions)):
            decision = decisions[index]
            count, row = int(decision.count), rows + decision.first
            _fetch_decision(strategies.average, row + _AHEAD)
            if turn.mode == LEARN:
                _fetch_decision(strategies.regrets, row + _AHEAD)
            # With a constant count and no lock, the compiler unrolls the loops.
            if starts[index] < 0 and count == 2:
                _spread_reach(decision, 2, row, -1, turn, strategies, locks, scratch.block)
            elif starts[index] < 0 and count == 3:
                _spread_reach(decision, 3, row, -1, turn, strategies, locks, scratch.block)
            else:
                lock = -1 if starts[index] < 0 else starts[index] + block * count
                _spread_reach(decision, count, row, lock, turn, strategies, locks, scratch.block)
        for group in range(forest.groups):
            transpose(scratch.block, sequences, LANES * group, lanes[group], column)


@inline
def _up(
    visit: Any,
    turn: Any,
    boards: BoardTables,
    betting: ForestTables,
    locks: LockTables,
    strategies: Strategies,
    scratch: Scratch,
) -> None:
    """Carry the hero's values from this visit's lanes to `scratch.roots`."""
    player, forest = turn.hero, betting.records[visit.forest]
    decisions = betting.decisions[forest.first_decision[player] :][: forest.decisions[player]]
    sequences = betting.sequences[player, LANES * forest.first_group :]
    starts, lanes = locks.starts[visit.locks, player], scratch.values[visit.lanes :]
    for column in range(0, boards.records[visit.board].columns[player], LANES):
        block = column // LANES
        rows = visit.rows[player] + block * forest.actions[player] - LANES
        for sequence in range(LANES + forest.actions[player]):
            store(scratch.block, sequence, splat(0))
        for group in range(forest.groups):
            transpose(lanes[group], scratch.counting, column, scratch.square, 0)
            for lane in range(LANES):
                add_to(scratch.block, sequences[LANES * group + lane], load(scratch.square, lane))
        for index in range(len(decisions) - 1, -1, -1):
            decision = decisions[index]
            count, row = int(decision.count), rows + decision.first
            if turn.mode != REPLY:  # The next block's rows.
                stored = strategies.regrets if turn.mode == LEARN else strategies.average
                _fetch_decision(stored, row + forest.actions[player])
            if starts[index] < 0 and count == 2:
                _gather_values(decision, 2, row, -1, turn, strategies, locks, scratch.block)
            elif starts[index] < 0 and count == 3:
                _gather_values(decision, 3, row, -1, turn, strategies, locks, scratch.block)
            else:
                lock = -1 if starts[index] < 0 else starts[index] + block * count
                _gather_values(decision, count, row, lock, turn, strategies, locks, scratch.block)
        transpose(scratch.block, scratch.counting, 0, scratch.roots, column)


@inline
def _value_lanes(
    visit: Any,
    hero: int,
    hands: HandTables,
    boards: BoardTables,
    betting: ForestTables,
    scratch: Scratch,
) -> None:
    """Value the folds and showdowns, and clear the lanes that the next street adds to."""
    forest, held = betting.records[visit.forest], boards.records[visit.board].columns[hero]
    entries, lined_up = scratch.entries[hero], scratch.lined_up[hero]
    if lined_up.board != visit.board:
        lined_up.board = visit.board
        lined_up.tiers = line_up(hands, boards, visit.board, hero, entries, scratch.tiers[hero])
    own, rivals = entries[0, :held], entries[1, : boards.records[visit.board].live[1 - hero]]
    tiers = scratch.tiers[hero, : lined_up.tiers]
    for group in range(forest.groups):
        reach, values = scratch.reach[visit.lanes + group], scratch.values[visit.lanes + group]
        is_ending = group < forest.first_exit
        if is_ending:
            payoffs = betting.payoffs[hero, 4 * (forest.first_group + group) :]
            shown = tiers if group < forest.showdown_groups else tiers[:0]
            value_endings(own, rivals, shown, payoffs, reach, values, scratch.by_card)
        for column in range(held if is_ending else 0, held + -held % LANES):
            store(values, column, splat(0))


@inline
def _add_to_parent(
    visit: Any, hero: int, hands: HandTables, boards: BoardTables, roots: Rows, outgoing: Rows
) -> None:
    """Add the roots' values to the parent's lanes, once for each card that the board stands for."""
    board, columns = boards.records[visit.board], boards.columns[visit.board, hero]
    holders, chance = boards.holders[visit.parent_board, hero], splat(board.chance)
    for alias in range(board.alias_count):
        renamed = hands.renamed[hero, board.aliases[alias]]
        for column in range(boards.records[visit.parent_board].columns[hero]):
            add_to(outgoing, column, chance * load(roots, columns[renamed[holders[column]]]))


@kernel
def run_passes(
    passes: Records,
    steps: Ints,
    incoming: Rows,
    outgoing: Rows,
    visits: Records,
    hand_arrays: Any,
    board_arrays: Any,
    forest_arrays: Any,
    lock_arrays: Any,
    strategy_arrays: Any,
    scratch_arrays: Any,
) -> None:
    """Take `steps` of the tour, once for each of `passes`.

    Visits as deep as the first read `incoming[group]` and add to `outgoing[part]`, both (column,
    lane) on the parent's board. The tables come as plain tuples, which numba recognises faster.
    """
    hands, boards = HandTables(*hand_arrays), BoardTables(*board_arrays)
    betting, locks = ForestTables(*forest_arrays), LockTables(*lock_arrays)
    strategies, scratch = Strategies(*strategy_arrays), Scratch(*scratch_arrays)
    top = visits[steps[0] // 2].depth
    for turn in passes:
        for step in steps:
            visit = visits[step // 2]
            is_top, above = visit.depth == top, visit.parent_lanes + visit.group
            if step % 2 == 0:
                reach = incoming[visit.group] if is_top else scratch.reach[above]
                _down(visit, turn, reach, boards, betting, locks, strategies, scratch)
                _value_lanes(visit, turn.hero, hands, boards, betting, scratch)
            else:
                values = outgoing[visit.part] if is_top else scratch.values[above]
                _up(visit, turn, boards, betting, locks, strategies, scratch)
                _add_to_parent(visit, turn.hero, hands, boards, scratch.roots, values)
