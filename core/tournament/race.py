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
from ..runtime.pool import Job, chunk_size

_POINTS, _WEIGHTS = np.polynomial.legendre.leggauss(32)
# The first panel ends when the clocks would have rung this many times at their starting rate.
_FIRST_RINGS = 24
_SECONDS_PER_PLAYER = 1e-7
# Players times places. Beyond this the tree is the faster.
_MOST_IN_LINE = 4000
# Tables times points in time, for one chunk. Each such pair takes about 1,000 bytes.
_POINTS_AT_ONCE = 6_000


def _quadrature(stacks: Floats, places: int, beside: Floats | None = None) -> tuple[Floats, Floats]:
    """Return times and weights that cover the race for the first `places`.

    They also suit the same stacks joined by any one row of `beside`, which is a table at most.
    """
    from .counting import panel_edges

    fastest, slowest = stacks.sum(), np.sort(stacks)[max(len(stacks) - places - 1, 0)]
    if beside is not None:
        fastest += beside.sum(axis=1).max()
        if len(stacks) <= places:
            slowest = beside[beside > 0].min(initial=slowest)
    # By then every clock that can still win a prize has rung, but for a chance of 1e-17.
    end = (40 + math.log(len(stacks))) / slowest
    edges = panel_edges(stacks, places, _FIRST_RINGS / fastest, end)
    starts = edges[:-1, None]
    halves = (edges[1:, None] - starts) / 2
    return (starts + halves * (_POINTS + 1)).ravel(), (halves * _WEIGHTS).ravel()


def _start(job: Job[Any]) -> None:
    """Load the kernels on the pool, so that a listener gets heartbeats and can cancel."""
    if job.may_stall:
        list(job.map(_run_kernels, [np.ones(2)]))


def _run_kernels(ones: Floats) -> None:
    from .counting import prize_rates, prize_rates_in_line

    for rates in (prize_rates, prize_rates_in_line):
        rates(ones, ones, *_quadrature(ones, 1))
    _counts(ones, 1.0, 1)


def values(stacks: Floats, prizes: Floats, job: Job[Any]) -> Floats:
    """Return every player's value. Needs stacks above 0, and no more prizes than stacks."""
    _start(job)
    times, weights = _quadrature(stacks, len(prizes))

    def work(part: slice) -> Floats:
        from .counting import prize_rates, prize_rates_in_line

        is_small = len(stacks) * len(prizes) <= _MOST_IN_LINE
        return (prize_rates_in_line if is_small else prize_rates)(
            stacks, prizes, times[part], weights[part]
        )

    seconds_each = _SECONDS_PER_PLAYER * len(stacks)
    if len(times) <= chunk_size(seconds_each):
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
    _start(job)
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
    _start(job)
    times, weights = _quadrature(others, len(prizes), tables)
    seats = tables.shape[1]
    padded = np.append(prizes, np.zeros(len(others) + seats))
    # The mean prize for ringing at each time, by the number at the table who rang before.
    worth = np.zeros((seats, len(times)))
    for point, (lowest, chances) in enumerate(_counts_over_time(others, times, len(prizes), job)):
        if len(chances):
            worth[:, point] = np.correlate(padded[lowest:][: len(chances) + seats - 1], chances)
    size = max(1, _POINTS_AT_ONCE // len(times))
    parts = np.split(tables, range(size, len(tables), size))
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
