"""Harville's finishing order for a field of any size, as a race of clocks.

Give each player a clock that rings after an exponential time whose rate is the stack. The clocks
ring in Harville's order, first place first, so a player's value is

    the integral over t of  stack * exp(-stack * t) * sum_k prize[k] * P(k others have rung by t).

The integrand is smooth, and Gauss–Legendre panels give it to rounding error.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from ..pool import Job, chunk_size

_POINTS, _WEIGHTS = np.polynomial.legendre.leggauss(16)
# A panel spans this many standard deviations of the count of clocks that have rung.
_PANEL_DEVIATIONS = 4.0
_SECONDS_PER_PLAYER = 3e-7
_TABLES_AT_ONCE = 32


def _quadrature(stacks: Floats, places: int, beside: Floats | None = None) -> tuple[Floats, Floats]:
    """Return times and weights that cover the race for the first `places`.

    They also suit the same stacks joined by any one row of `beside`, which is a table at most.
    """
    fastest, slowest = stacks.sum(), np.sort(stacks)[max(len(stacks) - places - 1, 0)]
    if beside is not None:
        fastest += beside.sum(axis=1).max()
        if len(stacks) <= places:
            slowest = beside[beside > 0].min(initial=slowest)
    # By then every clock that can still win a prize has rung, but for a chance of 1e-17.
    end = (40 + math.log(len(stacks))) / slowest
    edges = [0.0, 4 / fastest]
    while (time := edges[-1]) < end:
        waiting = np.exp(stacks * -time)
        still = float(waiting.sum())
        rung = len(stacks) - still
        if rung - places - 1 > math.sqrt(80 * max(rung, 0)):
            break
        variance = max(still - float((waiting * waiting).sum()), 0)
        rate = max(float((stacks * waiting).sum()), 1e-300)
        edges.append(time + min(2 * time, _PANEL_DEVIATIONS * math.sqrt(variance + 1) / rate))
    starts, halves = np.array(edges[:-1])[:, None], np.diff(edges)[:, None] / 2
    return (starts + halves * (_POINTS + 1)).ravel(), (halves * _WEIGHTS).ravel()


def values(stacks: Floats, prizes: Floats, job: Job[Any]) -> Floats:
    """Return every player's value. Needs stacks above 0, and no more prizes than stacks."""
    times, weights = _quadrature(stacks, len(prizes))

    def work(part: slice) -> Floats:
        from .counting import prize_rates

        return prize_rates(stacks, prizes, times[part], weights[part])

    seconds_each = _SECONDS_PER_PLAYER * len(stacks)
    if len(times) <= chunk_size(seconds_each) and not job.is_watched:
        return work(slice(None))  # Handing it to the pool would take longer than the work.
    return job.total(work, len(times), seconds_each=seconds_each)


def _counts(stacks: Floats, time: float, places: int) -> tuple[int, Floats]:
    """Return the lowest likely count of clocks that have rung, and the chances from it up."""
    from .counting import count_tree

    if len(stacks) == 0:
        return 0, np.ones(1)
    chances, bands = count_tree(stacks, time, places)
    start, lowest, length = bands[1]
    return int(lowest), chances[start : start + length].copy()


def _counts_over_time(
    stacks: Floats, times: Floats, places: int, job: Job[Any]
) -> Iterator[tuple[int, Floats]]:
    size = chunk_size(_SECONDS_PER_PLAYER * (len(stacks) + 50))
    parts = [times[start : start + size] for start in range(0, len(times), size)]
    results = job.map(lambda part: [_counts(stacks, time, places) for time in part], parts)
    for done, counts in enumerate(results, 1):
        yield from counts
        job.report(done / len(parts))


def place_chances(stacks: Floats, players: Ints, places: int, job: Job[Any]) -> Floats:
    """Return some different players' chances of the first `places`. Needs stacks above 0."""
    times, weights = _quadrature(stacks, places)
    table = stacks[players]
    rivals = [np.delete(table, seat) for seat in range(len(table))]
    chances = np.zeros((len(table), places))
    counts = _counts_over_time(np.delete(stacks, players), times, places, job)
    for time, weight, (lowest, elsewhere) in zip(times, weights, counts, strict=True):
        for seat, ringing in enumerate(weight * table * np.exp(-table * time)):
            fewest, here = _counts(rivals[seat], time, places)
            if len(here) and len(elsewhere):
                cells = chances[seat, lowest + fewest :][: len(here) + len(elsewhere) - 1]
                cells += ringing * np.convolve(here, elsewhere)[: len(cells)]
    return chances


def table_values(tables: Floats, others: Floats, prizes: Floats, job: Job[Any]) -> Floats:
    """Return the values at each row of `tables`, with 0 for no chips. Needs `others` above 0.

    The other players are counted once, whatever the number of rows.
    """
    times, weights = _quadrature(others, len(prizes), tables)
    seats = tables.shape[1]
    padded = np.append(prizes, np.zeros(len(others) + seats))
    # The mean prize for ringing at each time, by the number at the table who rang before.
    worth = np.zeros((seats, len(times)))
    for point, (lowest, chances) in enumerate(_counts_over_time(others, times, len(prizes), job)):
        if len(chances):
            worth[:, point] = np.correlate(padded[lowest:][: len(chances) + seats - 1], chances)
    parts = np.split(tables, range(_TABLES_AT_ONCE, len(tables), _TABLES_AT_ONCE))
    return np.vstack(list(job.map(lambda part: _seat_values(part, worth, times, weights), parts)))


def _seat_values(tables: Floats, worth: Floats, times: Floats, weights: Floats) -> Floats:
    exponents = -tables.T[:, :, None] * times
    waiting, rung = np.exp(exponents), -np.expm1(exponents)
    # The chances of each count among the seats before each seat: count × table × time.
    before = [np.ones((1, *waiting.shape[1:]))]
    for seat in range(len(waiting) - 1):
        grown = np.zeros((seat + 2, *waiting.shape[1:]))
        grown[:-1] = waiting[seat] * before[-1]
        grown[1:] += rung[seat] * before[-1]
        before.append(grown)
    result, after = np.zeros(tables.shape), worth[:, None, :]
    for seat in reversed(range(len(waiting))):
        rates = waiting[seat] * (before[seat] * after).sum(axis=0)
        result[:, seat] = tables[:, seat] * (rates * weights).sum(axis=1)
        after = waiting[seat] * after[:-1] + rung[seat] * after[1:]
    return result
