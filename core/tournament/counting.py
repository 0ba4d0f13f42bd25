"""The kernels of `race`: how many clocks have rung by a given time.

The count is Poisson binomial: the product of one polynomial `waiting + rung * z` for each player.
The products form a binary tree, in which node `i` has the children `2i` and `2i + 1` and the
players are the leaves. A node keeps only the band of counts that are likely enough to matter,
which is about the square root of its players wide. No sum cancels and nothing is divided, so
small values keep their relative precision.
"""

import math

import numpy as np

from ..arrays import Floats, Ints
from ..runtime.kernels import inline, kernel

_NEGLIGIBLE = 1e-22
# With fewer factors than this, a vector loop takes longer to set up than a plain one to run.
_FEW_FACTORS = 6
_MARGIN = 4  # Zeros on each side of a padded copy.

Span = tuple[int, int]  # A start and a length.
# A panel spans this many standard deviations of the count of clocks that have rung, and at most
# this many times all the time before it. With 32 points, either leaves an error near 1e-14.
_PANEL_DEVIATIONS = 13.0
_PANEL_GROWTH = 8.0


@kernel
def panel_edges(stacks: Floats, places: int, first: float, end: float) -> Floats:
    """Return the times that bound the panels, from 0 and `first` until `places` are filled."""
    # The limits on stacks allow under 100 panels of the fastest growth, and the narrower ones
    # each see a clock or more ring.
    edges = np.empty(len(stacks) + 200)
    edges[0], edges[1], count = 0.0, first, 2
    time = first
    while time < end and count < len(edges):
        rung = variance = rate = 0.0
        for stack in stacks:
            waiting = math.exp(-stack * time)
            rung += 1 - waiting
            variance += waiting * (1 - waiting)
            rate += stack * waiting
        if rung - places - 1 > math.sqrt(80 * rung):
            break
        time += min(_PANEL_GROWTH * time, _PANEL_DEVIATIONS * math.sqrt(variance + 1) / rate)
        edges[count] = time
        count += 1
    return edges[:count]


@inline
def _clock(exposure: float) -> tuple[float, float]:
    """Return the chances that a clock is still waiting and that it has rung, both precise."""
    if exposure < 0.5:
        rung = -math.expm1(-exposure)
        return 1 - rung, rung
    waiting = math.exp(-exposure) if exposure < 100 else 0.0  # Denormal numbers are slow.
    return waiting, 1 - waiting


@inline
def _at(index: int) -> np.uint64:
    """An unsigned index spares the test for a negative one, which would stop vectorisation."""
    return np.uint64(index)


@inline
def _slide(
    cells: Floats,
    target: Span,
    source: Span,
    chances: Floats,
    factors: Span,
    offset: int,
    way: int,
    padded: Floats,
) -> None:
    """Set `target[i]` to the sum of `factors[j] * source[i + offset + way * j]`, for `way` ±1.

    The factors lie in `chances` and the others in `cells`. Beyond its ends the source counts as 0.
    Four factors share each pass over the target, which saves most of the loads and stores.
    """
    (into, length), (out_of, reach), (first_factor, count) = target, source, factors
    if count < _FEW_FACTORS:
        for step in range(length):
            total = 0.0
            for j in range(count):
                place = step + offset + way * j
                if 0 <= place < reach:
                    total += chances[_at(first_factor + j)] * cells[_at(out_of + place)]
            cells[_at(into + step)] = total
        return
    for step in range(length):
        cells[_at(into + step)] = 0.0
    for step in range(reach):
        padded[_MARGIN + step] = cells[_at(out_of + step)]
    for step in range(_MARGIN):
        padded[_at(_MARGIN + reach + step)] = 0.0
    for j in range(0, count, 4):
        a = chances[_at(first_factor + j)]
        b = chances[_at(first_factor + j + 1)] if j + 1 < count else 0.0
        c = chances[_at(first_factor + j + 2)] if j + 2 < count else 0.0
        d = chances[_at(first_factor + j + 3)] if j + 3 < count else 0.0
        shift = offset + way * j
        if way < 0:
            a, b, c, d, shift = d, c, b, a, shift - 3
        first = max(-shift - 3, 0)
        for step in range(min(length, reach - shift) - first):
            place = _MARGIN + shift + first + step
            near = a * padded[_at(place)] + b * padded[_at(place + 1)]
            far = c * padded[_at(place + 2)] + d * padded[_at(place + 3)]
            cells[_at(into + first + step)] += near + far


@inline
def _span(bands: Ints, node: int) -> tuple[int, int]:
    return bands[_at(node), 0], bands[_at(node), 2]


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
        chances[2 * player], chances[2 * player + 1] = _clock(stacks[player] * time)
        leaf = players + player
        bands[leaf, 0], bands[leaf, 1], bands[leaf, 2] = 2 * player, 0, min(2, places)
    free, padded = 2 * players, np.zeros(players + 1 + 2 * _MARGIN)
    for node in range(players - 1, 0, -1):
        left, right = 2 * node, 2 * node + 1
        start, lowest = free, bands[left, 1] + bands[right, 1]
        length = max(min(bands[left, 2] + bands[right, 2] - 1, places - lowest), 0)
        _slide(
            chances,
            (start, length),
            _span(bands, right),
            chances,
            _span(bands, left),
            0,
            -1,
            padded,
        )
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
    totals, padded = np.zeros(players), np.zeros(players + 1 + 2 * _MARGIN)
    for point in range(len(times)):
        chances, bands = count_tree(stacks, times[point], len(prizes))
        worth = np.empty(len(chances))
        for step in range(bands[1, 2]):
            worth[bands[1, 0] + step] = prizes[bands[1, 1] + step]
        for node in range(2, 2 * players):
            parent, sibling = node // 2, node ^ 1
            offset = bands[node, 1] + bands[sibling, 1] - bands[parent, 1]
            above, beside = _span(bands, parent), _span(bands, sibling)
            _slide(worth, _span(bands, node), above, chances, beside, offset, 1, padded)
        for player in range(players):
            ringing = stacks[player] * chances[2 * player]
            totals[player] += weights[point] * ringing * worth[2 * player]
    return totals


@kernel
def prize_rates_in_line(stacks: Floats, prizes: Floats, times: Floats, weights: Floats) -> Floats:
    """Return `prize_rates` for few players and places, where the tree's loops are too short.

    It takes the players one by one, with every time side by side. `before[i, k + 1]` is the chance
    that `k` of those before player `i` have rung, and `worth[k]` the mean prize if they have.
    """
    players, places, points = len(stacks), len(prizes), len(times)
    waiting, rung = np.empty((players, points)), np.empty((players, points))
    before, worth = np.zeros((players + 1, places + 1, points)), np.zeros((places + 1, points))
    for point in range(points):
        before[0, 1, point] = weights[point]
        for count in range(places):
            worth[count, point] = prizes[count]
    for player in range(players):
        for point in range(points):
            waiting[player, point], rung[player, point] = _clock(stacks[player] * times[point])
        for count in range(places):
            for point in range(points):
                before[player + 1, count + 1, point] = (
                    waiting[player, point] * before[player, count + 1, point]
                    + rung[player, point] * before[player, count, point]
                )
    totals = np.zeros(players)
    for player in range(players - 1, -1, -1):
        total = 0.0
        for count in range(places):
            for point in range(points):
                stays = waiting[player, point] * worth[count, point]
                total += stays * before[player, count + 1, point]
                worth[count, point] = stays + rung[player, point] * worth[count + 1, point]
        totals[player] = stacks[player] * total
    return totals
