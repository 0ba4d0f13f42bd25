"""All 169 starting hands against a table of opponents."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from .. import limits
from ..arrays import Flags, Floats
from ..cards import Cards
from ..combos import CLASS_NAMES, CLASS_SIZES, COMBO_CLASS, class_totals
from ..errors import InputError
from ..notation import as_range, parse_class
from ..ranges import RANDOM, Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from . import preflop
from .calculator import solve
from .exact import planner
from .feasibility import can_deal
from .outcomes import Outcomes
from .results import EquityResult, Grid
from .sampling import DEFAULT_SEED, Effort
from .spot import Spot, check_deck, live_weights, table_cards

DEFAULT_ERROR = 0.0005
CURVE_ERROR = 0.001

# Exact work longer than this first reports a rough sampled grid to the listener.
_PREVIEW_SECONDS = 1.0
_PREVIEW_DEALS = 65_536
# Sweeps subtract sums, so a class with less than this share of the largest weight could be
# rounding noise.
_FAINT = 1e-7
# A class that is solved by itself is counted exactly if that takes no longer than sampling.
_QUICK_CLASS_SECONDS = 0.1


def grid(
    players: int,
    opponents: Range | str = RANDOM,
    *,
    board: str | Iterable[int] = "",
    dead: str | Iterable[int] = "",
    error: float = DEFAULT_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Grid]], object] | None = None,
) -> Grid:
    """Return how each starting hand fares all-in at a table of `players`, the hero included.

    Every opponent holds `opponents`. The grid is exact heads-up, and three-handed against random
    hands or on a board. Otherwise it is sampled until no standard error of equity is above
    `error`. The other arguments are as for `equity`.

    >>> round(grid(3).hands["AA"].equity, 4)
    0.7344
    """
    effort, job = Effort(seed, error), Job(threads, progress)
    spot = _table(players, as_range(opponents), *table_cards(board, dead))
    if shipped := _shipped(spot, effort):
        return shipped
    return RESULTS.get(("grid", spot.digest, effort), lambda: _solve_grid(spot, effort, job), job)


def by_table_size(
    hand: str,
    opponents: Range | str = RANDOM,
    *,
    board: str | Iterable[int] = "",
    dead: str | Iterable[int] = "",
    error: float = CURVE_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[dict[int, EquityResult]]], object] | None = None,
) -> dict[int, EquityResult]:
    """Return one class's result, as row 0, at each table of 2 to 10 that can be dealt.

    The estimate that `progress` gets has the tables that are finished.

    >>> round(by_table_size("AA")[2].players[0].ev, 3)
    0.704
    """
    cell = CLASS_NAMES.index(parse_class(hand))
    effort, job = Effort(seed, error), Job(threads, progress)
    board, dead = table_cards(board, dead)
    heads_up = _table(2, as_range(opponents), board, dead)
    hero, rival = heads_up.weights

    def compute() -> dict[int, EquityResult]:
        results = {}
        for players in range(2, min(int(limits.PLAYERS.high), (47 - len(dead)) // 2) + 1):
            spot = Spot(np.array([hero] + [rival] * (players - 1)), board, dead)
            part = job.part((players - 2) / 9, (players - 1) / 9)
            if shipped := _shipped(spot, effort):
                results[players] = shipped.only(CLASS_NAMES[cell])
            elif alone := _solve_class(spot, cell, effort, part):
                results[players] = alone
            else:
                break
            job.report((players - 1) / 9, dict(results))
        return results

    key = ("by_table_size", cell, heads_up.digest, effort)
    return dict(RESULTS.get(key, compute, job))


def _table(players: int, opponents: Range, board: Cards, dead: Cards) -> Spot:
    """Return the spot with a hero in seat 0 who may hold any hand."""
    check_deck(players, dead)
    if len(opponents.held) == 0:
        raise InputError("The opponents' range is empty.")
    rival = live_weights(opponents.weights, board + dead)
    if not rival.any():
        raise InputError("Every hand in the opponents' range needs a board card or a dead card.")
    spot = Spot(
        np.array([live_weights(np.ones(1326), board + dead)] + [rival] * (players - 1)), board, dead
    )
    if not can_deal(spot.held[1:]):
        most = next(
            seats for seats in range(players - 2, 0, -1) if can_deal(spot.held[1 : seats + 1])
        )
        raise InputError(
            f"{players - 1} opponents cannot all be dealt this range: the deck has the cards for "
            f"{most} at most. Widen the range, or choose {most + 1} players"
            + (" or fewer." if most > 1 else ".")
        )
    return spot


def _all_random(spot: Spot) -> bool:
    return np.array_equal(spot.weights[0], spot.weights[1])


def _shipped(spot: Spot, effort: Effort) -> Grid | None:
    """Return the shipped grid if it answers the question."""
    if spot.board or spot.dead or not _all_random(spot):
        return None
    shipped = preflop.random_grid(spot.seats)
    fits = shipped.exact or (
        shipped.seed == effort.seed and shipped.stderrs().max() <= effort.error
    )
    return shipped if fits else None


def _solve_grid(spot: Spot, effort: Effort, job: Job[Grid]) -> Grid:
    if spot.seats == 2 or (spot.seats == 3 and (spot.board or _all_random(spot))):
        masses = _count(spot, effort, job)
        weights = masses.sum(axis=1) / CLASS_SIZES
        result = Grid(Outcomes.counted(masses), deals=0, seed=None)
        return _fill_in(result, weights < _FAINT * weights.max(), spot, effort, job)
    return _fill_in(*sample(spot, effort, job), spot, effort, job)


def sample(spot: Spot, effort: Effort, job: Job[Grid]) -> tuple[Grid, Flags]:
    """Sample the grid for the hero in seat 0, and say which classes the sample cannot settle."""
    from .sampled.classes import sample_grid

    return sample_grid(Spot(spot.weights[1:], spot.board, spot.dead), effort, job)


def _count(spot: Spot, effort: Effort, job: Job[Grid]) -> Floats:
    if job.is_watched and planner.combo_seconds(spot, 0) > _PREVIEW_SECONDS:
        job.report(0, sample(spot, replace(effort, deals=_PREVIEW_DEALS), job.part(0, 0))[0])
    if spot.seats == 3 and not spot.board:
        from .exact.three_handed import class_masses

        return class_masses(spot, job.part())
    return class_totals(planner.combo_masses(spot, 0, job.part()))


def _fill_in(result: Grid, classes: Flags, spot: Spot, effort: Effort, job: Job[Grid]) -> Grid:
    """Solve some classes one at a time, leaving NaN for those that cannot be dealt."""
    outcomes, deals = result.outcomes, result.deals
    start = min(job.latest.fraction, 0.9)
    undealt = Outcomes.counted(np.zeros((1, spot.seats + 1)))
    for done, cell in enumerate(np.flatnonzero(classes).tolist()):
        part = job.part(*(start + (1 - start) * step / classes.sum() for step in (done, done + 1)))
        alone = _solve_class(spot, cell, effort, part, exact=result.exact)
        outcomes = outcomes.with_row(cell, alone.outcomes if alone else undealt)
        deals += alone.deals if alone and not alone.exact else 0
    return Grid(outcomes, deals, result.seed)


def _solve_class(
    table: Spot, cell: int, effort: Effort, job: Job[EquityResult], *, exact: bool = False
) -> EquityResult | None:
    """Return the hero's result with one class, or None if it cannot be dealt."""
    hero = table.weights[0] * (cell == COMBO_CLASS)
    spot = Spot(np.array([hero, *table.weights[1:]]), table.board, table.dead)
    if not can_deal(spot.held):
        return None
    result = solve(
        spot, effort, job, exact=exact, quick_seconds=_QUICK_CLASS_SECONDS, watched=slice(1)
    )
    return replace(result, outcomes=result.outcomes.row(0))
