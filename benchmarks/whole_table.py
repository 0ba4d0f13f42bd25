"""Exploitability on an uncompressed three-way table of its own, with nothing simplified.

It shares the endings' values with the solver, and none of the code that weighs them.
"""

from functools import cache
from itertools import combinations

import numpy as np

from core.arrays import Floats
from core.generators import three_way
from core.tournament.push_fold.games import Games
from core.tournament.push_fold.showdowns import PRIOR, all_slices, pair_chances

_BOARDS = 2_000
_SEED = three_way.SEED + 1


@cache
def _table() -> three_way.Singles:
    """Return `[order, first two hands, third hand]`: the last two's chance, given the first."""
    orders = all_slices(three_way.whole_table(boards=_BOARDS, seed=_SEED))[:13]
    orders *= np.outer(PRIOR, PRIOR).astype(np.float32)
    return np.ascontiguousarray(orders).reshape(13, 169 * 169, 169)


def _behind_two(
    games: Games, moves: dict[tuple[int, ...], Floats], pair: tuple[int, ...], reach: Floats
) -> tuple[Floats, float]:
    """Return the seats' values by the two all-in hands, and the regrets of the seats behind."""
    table, meet = _table(), pair_chances().sum(axis=0).ravel()
    nodes = [(*pair, seat) for seat in range(pair[1] + 1, games.tree.seats)]
    values = pair_chances().reshape(3, -1).T @ _payoffs(games, pair) / meet[:, None]
    if not nodes:
        return values, 0.0
    ranges = np.array([moves[node] for node in nodes], np.float32)
    orders = (table @ ranges.T).transpose(2, 1, 0) / meet[:, None]
    folds = 1 - orders.sum(axis=2)
    reaches = reach * np.cumprod([np.ones(169 * 169), *folds[:-1]], axis=0)
    calls = (reaches.astype(np.float32) @ table).transpose(1, 2, 0)
    together, regret = table.sum(axis=0), 0.0
    for step, node in reversed(list(enumerate(nodes))):
        pay = _payoffs(games, node)
        folding = (reaches[step] * values[:, node[-1]]).astype(np.float32) @ together
        regret += _regret(moves[node], calls[step] @ pay[:, node[-1]] - folding)
        values = orders[step] @ pay + folds[step][:, None] * values
    return values, regret


def _payoffs(games: Games, all_in: tuple[int, ...]) -> Floats:
    shown = np.isin(range(games.tree.seats), all_in)
    rows: Floats = games.payoffs[0, (np.isfinite(games.tree.ranks) == shown).all(axis=1)]
    return rows


def _regret(moves: Floats, gains: Floats) -> float:
    return float((gains.clip(0) - moves * gains).sum())


def exploitability(games: Games, strategy: Floats) -> float:
    """Return the sum of the seats' best-reply gains, for one game in which no move is forced."""
    seats, meet = games.tree.seats, pair_chances().sum(axis=0)
    moves = dict(zip(games.tree.nodes, strategy[0], strict=True))
    turns = np.cumprod([1, *(1 - moves[(seat,)] @ PRIOR for seat in range(seats - 1))])
    later, regret = _payoffs(games, (seats - 1,))[0], 0.0
    for first in reversed(range(seats - 1)):
        pairs = [pair for pair in combinations(range(seats), 2) if pair[0] == first]
        folds = [1 - meet @ moves[pair] for pair in pairs]
        shoves = turns[first] * PRIOR * moves[(first,)]
        reaches = shoves * np.cumprod([np.ones(169), *folds[:-1]], axis=0)
        values = np.tile(_payoffs(games, (first,)), (169, 1))
        for pair, reach, fold in reversed(list(zip(pairs, reaches, folds, strict=True))):
            called, behind = _behind_two(games, moves, pair, np.outer(reach, moves[pair]).ravel())
            called = called.reshape(169, 169, seats)
            gains = reach @ (meet * (called[..., pair[1]] - values[:, pair[1], None]))
            regret += behind + _regret(moves[pair], gains)
            values = np.einsum("ab,abs->as", meet * moves[pair], called) + fold[:, None] * values
        gains = turns[first] * PRIOR * (values[:, first] - later[first])
        regret += _regret(moves[(first,)], gains)
        later = later + (PRIOR * moves[(first,)]) @ (values - later)
    return regret
