"""The decisions and the endings of one hand in which each seat goes all-in or folds.

A node is a seat's turn, written as the seats already all-in followed by that seat. The same tuple
also stands for the endings in which just those seats are all-in: one leaf for each result.

Arrays in this package name their axes: `game` (or `table`) for tables that are solved side by side,
`node` and `leaf` in the order of `Tree`, `seat` in the order of acting, and `hand` for the 169
classes in grid order.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from ...arrays import Flags, Floats, Ints
from .showdowns import ORDERS, PAIR_ORDERS

MOST_ALL_IN = 3
_ROUNDING = 1e-12
RESULTS_BY_SIZE = {1: ((0,),), 2: PAIR_ORDERS, 3: ORDERS}


@dataclass(frozen=True, eq=False)
class Level:
    """The nodes with the same number of seats already all-in.

    nodes, leaves: this level's part of the tree's. Below, nodes count from the level's first.
    seats: `[node, place]`, the seats that are all-in once the node's own seat is.
    parents: `[node]`, the last all-in's node in the level before.
    earlier: `[node, other]`, 1 where `other` is the turn of a seat that folded since that all-in.
    children: `[parent, node]`, 1 where the node follows the parent.
    """

    nodes: slice
    leaves: slice
    seats: Ints
    parents: Ints
    earlier: Floats
    children: Floats


@dataclass(frozen=True, eq=False)
class Tree:
    """The game tree for a number of seats. `ranks[leaf, seat]` is for `settle_many`."""

    seats: int
    nodes: tuple[tuple[int, ...], ...]
    levels: tuple[Level, ...]
    ranks: Floats

    def forced(self, posted: Floats, stakes: Floats) -> Floats:
        """Return `[table, node]`: 1 or 0 where a seat must stay in or fold, and else NaN.

        `posted` and `stakes`, the bets if all-in, are `[table, seat]`. A seat stays in if nobody
        can make it pay more, and folds if staying would take the place of a seat that is all-in
        from posting.
        """
        stuck = is_stuck(posted, stakes)
        forced = np.full((len(posted), len(self.nodes)), np.nan)
        for index, (*after, seat) in enumerate(self.nodes):
            rivals = stakes[:, [*after, *range(seat + 1, self.seats)]].max(axis=1, initial=0)
            forced[posted[:, seat] >= rivals, index] = 1
            forced[len(after) + stuck[:, seat + 1 :].sum(axis=1) >= MOST_ALL_IN, index] = 0
            forced[stuck[:, seat], index] = 1
        return forced

    def possible(self, forced: Floats) -> Flags:
        """Return which nodes of one table can come up, given the moves that are `forced`."""
        moves = dict(zip(self.nodes, forced, strict=True))
        return np.array([
            not any(
                moves[(*(n for n in after if n < other), other)] == (other not in after)
                for other in range(seat)
            )
            for *after, seat in self.nodes
        ])  # fmt: skip


def is_stuck(posted: Floats, stakes: Floats) -> Flags:
    """Return which seats are all-in from posting."""
    return posted >= stakes * (1 - _ROUNDING)


@cache
def tree(seats: int) -> Tree:
    """Return the tree of a table."""
    nodes: list[tuple[int, ...]] = []
    levels, ranks = [], list[Floats]()
    above: list[tuple[int, ...]] = [()]
    for size, results in RESULTS_BY_SIZE.items():
        here, first_leaf = list(combinations(range(seats), size)), len(ranks)
        for node in here:
            for result in results:
                ranks.append(np.full(seats, np.inf))
                ranks[-1][list(node)] = result
        parents = np.array([above.index(node[:-1]) for node in here], int)
        levels.append(
            Level(
                nodes=slice(len(nodes), len(nodes) + len(here)),
                leaves=slice(first_leaf, len(ranks)),
                seats=np.array(here, int).reshape(-1, size),
                parents=parents,
                earlier=np.tril(1.0 * (parents[:, None] == parents), -1),
                children=1.0 * (np.arange(len(above))[:, None] == parents),
            )
        )
        nodes, above = nodes + here, here
    return Tree(seats, tuple(nodes), tuple(levels), np.array(ranks))
