"""Harville's finishing order for a small field, by recursion over the players already placed.

Nothing here needs numba.
"""

from functools import cache
from itertools import permutations

import numpy as np

from ..arrays import Floats, Ints, frozen

MOST_PLAYERS = 10


@cache
def _layers(players: int) -> list[tuple[Ints, Floats, Ints]]:
    """Return, for each place, the sets of players who may finish above it, as bit masks.

    With them come a 1 for each player who is not in a set, and the set with that player added.
    """
    sets = np.arange(2**players)
    bits = 1 << np.arange(players)
    outside = sets[:, None] & bits == 0
    layers = [sets[outside.sum(axis=1) == players - place] for place in range(players)]
    return [
        (frozen(above), frozen(outside[above] * 1.0), frozen(above[:, None] ^ bits))
        for above in layers
    ]


def place_chances(stacks: Floats, places: int) -> Floats:
    """Return each player's chance of each of the first `places`. Needs stacks above 0."""
    players = len(stacks)
    chances = np.zeros((players, places))
    reached = np.zeros(2**players)
    reached[0] = 1
    for place, (above, outside, joined) in enumerate(_layers(players)[:places]):
        left = outside * stacks
        # The chips left are added up: taking those placed from the total would cancel.
        steps = left * (reached[above] / left.sum(axis=1))[:, None]
        chances[:, place] = steps.sum(axis=0)
        reached = np.bincount(joined.ravel(), steps.ravel(), 2**players).astype(float, copy=False)
    return chances


def finishing_orders(stacks: Floats) -> list[tuple[list[int], Floats, float]]:
    """Return every order, the chips left as each place is drawn, and the order's chance."""
    orders = []
    for order in map(list, permutations(range(len(stacks)))):
        left = np.cumsum(stacks[order][::-1])[::-1]
        orders.append((order, left, float(np.prod(stacks[order] / left))))
    return orders
