"""The kernels of `race`: how many clocks have rung by a given time.

The count's distribution is the product of one polynomial `waiting + rung * z` for each player.
The products form a binary tree, in which node `i` has the children `2i` and `2i + 1` and the
players are the leaves. A node keeps only the band of counts that are likely enough to matter,
which is about the square root of its players wide. Nothing is subtracted or divided, so small
values keep their relative precision.
"""

import math

import numpy as np

from ..arrays import Floats, Ints
from ..kernels import inline, kernel

_NEGLIGIBLE = 1e-22


@inline
def _add_scaled(cells: Floats, target: int, source: int, length: int, factor: float) -> None:
    # Unsigned indices spare the test for a negative one, which would stop vectorisation.
    for step in range(length):
        cells[np.uint64(target + step)] += factor * cells[np.uint64(source + step)]


@inline
def _dot(left: Floats, left_start: int, right: Floats, right_start: int, length: int) -> float:
    total = 0.0
    for step in range(length):
        total += left[np.uint64(left_start + step)] * right[np.uint64(right_start + step)]
    return total


@kernel
def count_tree(stacks: Floats, time: float, places: int) -> tuple[Floats, Ints]:
    """Return the chances of the counts below `places` for every node, and the nodes' bands.

    A band is its start among the chances, its lowest count and its length. Node 1 is the root.
    Needs at least one stack and one place.
    """
    players = len(stacks)
    chances = np.empty(players * (int(math.log2(players)) + 5))
    bands = np.empty((2 * players, 3), np.int64)
    for player in range(players):
        chances[2 * player] = math.exp(-stacks[player] * time)
        chances[2 * player + 1] = -math.expm1(-stacks[player] * time)
        leaf = players + player
        bands[leaf, 0], bands[leaf, 1], bands[leaf, 2] = 2 * player, 0, min(2, places)
    free = 2 * players
    for node in range(players - 1, 0, -1):
        left, right = 2 * node, 2 * node + 1
        start, lowest = free, bands[left, 1] + bands[right, 1]
        length = max(min(bands[left, 2] + bands[right, 2] - 1, places - lowest), 0)
        for step in range(length):
            chances[start + step] = 0.0
        for step in range(min(bands[left, 2], length)):
            reach = min(bands[right, 2], length - step)
            factor = chances[bands[left, 0] + step]
            _add_scaled(chances, start + step, bands[right, 0], reach, factor)
        while length > 0 and chances[start + length - 1] < _NEGLIGIBLE:
            length -= 1
        while length > 0 and chances[start] < _NEGLIGIBLE:
            start, lowest, length = start + 1, lowest + 1, length - 1
        bands[node, 0], bands[node, 1], bands[node, 2] = start, lowest, length
        free = start + length
    return chances, bands


@kernel
def prize_rates(stacks: Floats, prizes: Floats, times: Floats, weights: Floats) -> Floats:
    """Return the weighted sum, over some times, of the rate at which each player wins money.

    Going down the tree, `worth` is the mean prize for ringing next, given a node's own count.
    """
    players = len(stacks)
    totals = np.zeros(players)
    for point in range(len(times)):
        chances, bands = count_tree(stacks, times[point], len(prizes))
        worth = np.empty(len(chances))
        for step in range(bands[1, 2]):
            worth[bands[1, 0] + step] = prizes[bands[1, 1] + step]
        for node in range(2, 2 * players):
            parent, sibling = node // 2, node ^ 1
            for step in range(bands[node, 2]):
                shift = bands[node, 1] + step + bands[sibling, 1] - bands[parent, 1]
                first = max(-shift, 0)
                reach = min(bands[sibling, 2], bands[parent, 2] - shift) - first
                worth[bands[node, 0] + step] = _dot(
                    chances,
                    bands[sibling, 0] + first,
                    worth,
                    bands[parent, 0] + shift + first,
                    reach,
                )
        for player in range(players):
            ringing = stacks[player] * chances[2 * player]
            totals[player] += weights[point] * ringing * worth[2 * player]
    return totals
