"""Harville's finishing order for a small field, by recursion over the players already placed.

Nothing here needs numba.
"""

from functools import cache
from itertools import combinations, pairwise, permutations

import numpy as np

from ..arrays import Floats, Ints

MOST_PLAYERS = 10


@cache
def _layers(players: int) -> list[tuple[Floats, Ints, Ints]]:
    """Return, for each place, the sets of players who may finish above it, one to a row.

    First comes a 1 for each player who is not in a set. Then, for each set of the next place,
    its members, and the row here of the set without each of them.
    """
    sets = [list(combinations(range(players), size)) for size in range(players + 1)]
    layers = []
    for above, larger in pairwise(sets):
        rows = {members: row for row, members in enumerate(above)}
        outside = [[player not in members for player in range(players)] for members in above]
        parents = [[rows[new[:n] + new[n + 1 :]] for n in range(len(new))] for new in larger]
        layers.append((np.array(outside, float), np.array(larger), np.array(parents)))
    return layers


def place_chances(stacks: Floats, places: int) -> Floats:
    """Return each player's chance of each of the first `places`; none for a player with no chips.

    The players are the last axis of `stacks`, which may hold many fields.
    """
    chances = np.zeros((*stacks.shape, places))
    reached = np.ones((*stacks.shape[:-1], 1))
    for place, (outside, members, parents) in enumerate(_layers(stacks.shape[-1])[:places]):
        # The chips left are added up: taking those placed from the total would cancel.
        left = np.einsum("...p,sp->...s", stacks, outside)
        rates = reached / np.where(left > 0, left, np.inf)
        chances[..., place] = stacks * np.einsum("...s,sp->...p", rates, outside)
        if place + 1 < places:
            reached = np.einsum("...sm,...sm->...s", rates[..., parents], stacks[..., members])
    return chances


def finishing_orders(stacks: Floats) -> list[tuple[list[int], Floats, float]]:
    """Return every order, the chips left as each place is drawn, and the order's chance."""
    orders = []
    for order in map(list, permutations(range(len(stacks)))):
        left = np.cumsum(stacks[order][::-1])[::-1]
        orders.append((order, left, float(np.prod(stacks[order] / left))))
    return orders
