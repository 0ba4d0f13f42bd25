"""A schedule or a cash game, laid out as the kernels need it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Floats, Ints, frozen
from .cash import CashGame
from .schedule import MONEY_DECIMALS, Schedule

_CHECKPOINTS = 100
_SLICES = 8192
# Money is counted in whole millionths, so that sums are exact and breaking even is no loss.
_TICKS = 10.0**MONEY_DECIMALS
_CASH_STEPS = 1_000
_LONGEST_CASH_STEP = 100
# A step of a cash game costs about as much as this many tournaments.
_CASH_STEP_WORK = 4


@dataclass(frozen=True, eq=False)
class Sampler:
    """Draws runs, and knows the profit's exact moments after each of `played`.

    spreads: a width for the bulk of the profits, which a rare first prize does not inflate.
    smallest: an amount that is small beside any downswing.
    draw: takes a number of runs and a generator, and returns what `walks` describes.
    """

    played: Ints
    means: Floats
    spreads: Floats
    smallest: float
    draw: Callable[[int, np.random.Generator], tuple[Floats, Floats]]


def work_of(play: Schedule | CashGame) -> int:
    """Return the cost of one run, in tournaments."""
    return play.count if isinstance(play, Schedule) else _CASH_STEP_WORK * _cash_steps(play)


def sampler_of(play: Schedule | CashGame) -> Sampler:
    """Prepare to draw runs."""
    return _of_schedule(play) if isinstance(play, Schedule) else _of_cash(play)


def _even(last: int, parts: int) -> Ints:
    """Return up to `parts` evenly spaced whole numbers after 0, with 0 in front."""
    return frozen(np.unique(np.linspace(0, last, parts + 1).round().astype(np.int64)))


def _of_schedule(schedule: Schedule) -> Sampler:
    from .walks import play_tournaments

    rows, order = schedule.rows, schedule.order()
    played = _even(schedule.count, _CHECKPOINTS)
    costs = np.array([row.cost for row in rows])
    results = np.concatenate([np.append(row.prizes, 0) - row.cost for row in rows])
    bounds = [np.append(np.cumsum(row.chances), np.inf) for row in rows]
    starts = np.cumsum([0, *map(len, bounds[:-1])])
    slices = np.arange(_SLICES) / _SLICES
    guides = np.array([np.searchsorted(each, slices, side="right") for each in bounds])
    walk = partial(
        play_tournaments,
        np.append(order, order[0]),
        np.round(costs * _TICKS),
        np.round(results * _TICKS),
        np.concatenate(bounds),
        (guides + starts[:, None]).astype(np.uint32),
        played,
    )

    def draw(runs: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        profits, extremes = walk(runs, rng)
        return profits / _TICKS, extremes / (_TICKS, _TICKS, 1)

    def totals(each: list[float] | Floats) -> Floats:
        return np.append(0, np.cumsum(np.take(each, order)))[played]

    spreads = np.minimum(np.sqrt(totals([row.sd**2 for row in rows])), totals(costs))
    return Sampler(played, totals([row.mean for row in rows]), spreads, float(costs.min()), draw)


def _cash_steps(game: CashGame) -> int:
    return max(min(game.count, _CASH_STEPS), -(-game.count // _LONGEST_CASH_STEP))


def _of_cash(game: CashGame) -> Sampler:
    from .walks import play_cash

    ends = _even(game.count, _cash_steps(game))
    marks = _even(len(ends) - 1, _CHECKPOINTS)
    played, mean, sd = frozen(ends[marks]), game.win_rate_bb100 / 100, game.sd_bb100 / 10
    draw = partial(play_cash, np.diff(ends), mean, sd, marks)
    return Sampler(played, mean * played.astype(np.float64), sd * np.sqrt(played), sd, draw)
