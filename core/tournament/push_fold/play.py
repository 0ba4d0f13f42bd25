"""What happens when given strategies meet, in the base model.

Each seat is dealt from the deck less the cards that are all-in, and folded cards go back. Two
all-in hands meet by exact counts. A third is a correction to that: the chances of the 13 three-way
orders, less those of the 3 two-way results that they replace.

Two small effects are simplified. A seat's chance of folding behind two all-ins is the product of
each hand's own effect on it, and the worth of a fold does not depend on the cards folded.

With s[n, a] the chance that class a goes all-in at node n, p = `PRIOR` and M = `pair_chances`,
the forward pass finds, for an opening node o and a calling node c that follows it:

    turn[o]          = product over earlier seats e of (1 - sum_a p[a] s[e, a])
    results[c, r, a] = sum_b M[r, a, b] s[c, b]      the shover's a is called, with result r
    passed[c, a]     = product over the callers e before c of (1 - sum_r results[e, r, a])
    facing[c, a]     = turn[o] p[a] s[o, a] passed[c, a]
    met[c, r, b]     = sum_a facing[c, a] M[r, a, b]     the caller holds b, and a call ends in r

The backward pass weighs the leaves' payoffs by these chances, and gives each node's counterfactual
gain: reach[n, a] × (the mean payoff of going all-in with a - the mean payoff of folding).
"""

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from .games import Games
from .showdowns import (
    CLASSES,
    PAIR_RESULTS,
    PRIOR,
    THREE_WAY_RESULTS,
    TINY,
    ThreeWay,
    pair_chances,
    pair_chances_by_class,
    rival_chances,
    three_way,
)
from .tree import Level

# A trembling hand: every move is made at least this often, so that every node is reached.
TREMBLE = 1e-10
# The two parts of `ThreeWay`'s slices.
_THREE_WAY, _REPLACED = slice(THREE_WAY_RESULTS), slice(THREE_WAY_RESULTS, None)


@dataclass(frozen=True, eq=False)
class Play:
    """The chances `leaves[game, leaf]`, and `reach` and `gains` as `[game, node, hand]`.

    `reach` is the chance that the node comes up with that hand. `gains` is that chance times what
    going all-in gains there over folding.
    """

    leaves: Floats
    reach: Floats
    gains: Floats

    @property
    def hand_gains(self) -> Floats:
        """What going all-in gains over folding, given the node and the hand."""
        return self.gains / (self.reach + TINY)

    def values(self, payoffs: Floats) -> Floats:
        """Return the mean of `payoffs[game, leaf, column]`."""
        return (self.leaves[:, None] @ payoffs)[:, 0]


@dataclass(frozen=True, eq=False)
class _Overcalls:
    """What a third all-in adds to the two-way game. `node` is in the level of overcalls.

    shovers, callers: `[game, calling node, hand]`, added to the first and the second hand's worth.
    leaves: `[game, node, slice]`, the chances of `ThreeWay`'s slices.
    worth: `[game, node, seat]`, added to every seat's expected payoff.
    reach, gains: `[game, node, hand]`, as in `Play`.
    """

    shovers: Floats
    callers: Floats
    leaves: Floats
    worth: Floats
    reach: Floats
    gains: Floats


def _times(rows: Floats, matrix: Floats) -> Floats:
    """Return `rows @ matrix` as one product: `@` itself would loop over the leading axes."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)


def _mix(weights: Floats, rows: Floats) -> Floats:
    """Return the sum over k of `weights[…, k] * rows[…, k, :]`."""
    return (weights[..., None, :] @ rows)[..., 0, :]


def _own(level: Level, by_seat: Floats, place: int = -1) -> Floats:
    """Pick from `[game, node, …, seat]` the seat that is all-in at `place` in each node."""
    if len(level.seats) == 1:  # As heads-up, where indexing by arrays is slow beside the sums.
        return by_seat[..., level.seats[0, place]].copy()
    return by_seat.swapaxes(2, -1)[:, np.arange(len(level.seats)), level.seats[:, place]]


def play(games: Games, strategy: Floats, rank: int | None = None) -> Play:
    """Play `strategy[game, node, hand]`, the chance of going all-in, with `three_way(rank)`."""
    opens, calls, overcalls = games.tree.levels
    count, seats = len(strategy), games.tree.seats
    strategy = strategy.clip(TREMBLE, 1 - TREMBLE)
    shove, call = strategy[:, opens.nodes], strategy[:, calls.nodes]
    # Payoffs: `[game, open, seat]` if nobody calls, and `[game, call, result, seat]` if one does.
    alone_pay = games.payoffs[:, opens.leaves]
    pair_pay = games.payoffs[:, calls.leaves].reshape(count, -1, PAIR_RESULTS, seats)

    # Forward: the chance of each turn, by the hand of the first seat all-in. Products over
    # earlier seats are sums of logarithms, so that each is one matrix product.
    shoved = shove @ PRIOR
    turn = np.exp(np.log1p(-shoved) @ opens.earlier.T)
    results = _times(call, pair_chances().reshape(-1, CLASSES).T)
    results = results.reshape(count, -1, PAIR_RESULTS, CLASSES)
    folds = np.log1p(-results.sum(axis=2))
    passed, unopposed = np.exp(calls.earlier @ folds), np.exp(calls.children @ folds)
    shovers = turn[..., None] * PRIOR * shove
    facing = shovers[:, calls.parents] * passed
    met = _times(facing, pair_chances_by_class()).reshape(results.shape)
    alone_leaves, pair_leaves = (shovers * unopposed).sum(axis=-1), (met @ call[..., None])[..., 0]

    # Backward: what going all-in is worth with each hand, and what the branch is to every seat.
    shover_worth = _mix(_own(calls, pair_pay, 0), results)
    caller_worth = _mix(_own(calls, pair_pay), met)
    pair_worth, called = _mix(pair_leaves, pair_pay), pair_leaves.sum(axis=-1)
    reach, gains = np.empty_like(strategy), np.empty_like(strategy)
    leaves = np.empty(games.payoffs.shape[:2])
    if seats > 2:
        third = _overcalls(games, strategy, facing, pair_pay, three_way(rank))
        shover_worth += third.shovers
        caller_worth += third.callers
        pair_worth += overcalls.children @ third.worth
        pair_leaves -= overcalls.children @ third.leaves[..., _REPLACED]
        leaves[:, overcalls.leaves] = third.leaves[..., _THREE_WAY].reshape(count, -1)
        reach[:, overcalls.nodes], gains[:, overcalls.nodes] = third.reach, third.gains
    leaves[:, opens.leaves], leaves[:, calls.leaves] = alone_leaves, pair_leaves.reshape(count, -1)

    # A fold is worth the mean of the branches that come later.
    alone_worth = alone_leaves[..., None] * alone_pay
    later = _own(calls, calls.earlier.T @ pair_worth + alone_worth[:, calls.parents])
    fold = later / (called @ calls.earlier + alone_leaves[:, calls.parents])
    reach[:, calls.nodes] = met.sum(axis=2)
    gains[:, calls.nodes] = caller_worth - reach[:, calls.nodes] * fold[..., None]

    later = _own(opens, opens.earlier.T @ (alone_worth + calls.children @ pair_worth))
    fold = later / ((turn * shoved) @ opens.earlier + TINY)
    worth = calls.children @ (passed * shover_worth) + unopposed * _own(opens, alone_pay)[..., None]
    reach[:, opens.nodes] = turn[..., None] * PRIOR
    gains[:, opens.nodes] = reach[:, opens.nodes] * (worth - fold[..., None])
    if games.offsets is not None:
        gains += reach * games.offsets
    return Play(leaves, reach, gains)


def _overcalls(
    games: Games, strategy: Floats, facing: Floats, pair_pay: Floats, table: ThreeWay
) -> _Overcalls:
    """Add third hands. `facing` is `[game, call, hand]`, `pair_pay` `[game, call, result, seat]`.

    The three ranges are projected on the table's basis, and then

        leaves[slice] = sum over i, j, k of core[slice, i, j, k] first[i] second[j] third[k]

    The two-way slices get negative payoffs, since the three-way results replace them.
    """
    _, calls, level = games.tree.levels
    overcall, basis = strategy[:, level.nodes], table.basis
    own_pay = games.payoffs[:, level.leaves].reshape(*overcall.shape[:2], THREE_WAY_RESULTS, -1)
    pay = np.concatenate([own_pay, -pair_pay[:, level.parents]], axis=2)

    # The chance that the seats between all fold, as one factor for each of the first two hands.
    folded = 1 - overcall @ PRIOR
    folds = np.log1p(-_times(overcall, rival_chances().T))
    passed = np.exp(level.earlier @ (folds - np.log(folded)[..., None] / 2))
    first = _times(facing[:, level.parents] * passed, basis)
    second = _times((PRIOR * strategy[:, calls.nodes])[:, level.parents] * passed, basis)
    third = _times(PRIOR * overcall, basis)
    sums = (
        table.against(0, second, third),
        table.against(1, first, third),
        table.against(2, first, second),
    )
    shovers, callers, worth = (
        _times(_mix(_own(level, pay, place), sums[place]), basis.T) for place in range(3)
    )
    leaves = (sums[2] @ third[..., None])[..., 0]
    added = _mix(leaves, pay)

    # Compression can leave a hand that is all but impossible with a chance below 0.
    reach = PRIOR * np.abs(_times(sums[2][:, :, _REPLACED].sum(axis=2), basis.T))
    fold = _own(level, level.earlier.T @ added) / (reach.sum(axis=-1) * folded + TINY)
    return _Overcalls(
        shovers=level.children @ (passed * shovers),
        callers=level.children @ (passed * callers) * PRIOR,
        leaves=leaves,
        worth=added,
        reach=reach,
        gains=PRIOR * worth - reach * fold[..., None],
    )
