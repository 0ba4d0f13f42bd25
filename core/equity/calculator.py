"""The equity of hands and ranges against each other."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from .. import limits
from ..errors import InputError
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .exact import planner
from .results import EquityResult
from .sampling import DEFAULT_SEED, Effort
from .spot import Spot, make_spot

DEFAULT_ERROR = 0.0002


def equity(
    players: Sequence[Range | str],
    *,
    board: str | Iterable[int] = "",
    dead: str | Iterable[int] = "",
    exact: bool = False,
    deals: int | None = None,
    error: float = DEFAULT_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[EquityResult]], object] | None = None,
) -> EquityResult:
    """Return each player's chances when all go to a showdown.

    Each of the 2 to 10 players has a hand, a weighted range or `"random"`. The answer is exact
    when that is quick, and otherwise sampled until no standard error of equity is above `error`.
    `deals` forces that many sampled deals. `exact` forces counting every deal, and is refused at
    once if that would take more than a few minutes.

    A seed gives the same result on any number of `threads`. `progress` is called often, and
    cancels the work by raising.

    >>> result = equity(["AhKh", "QsQd"])
    >>> result.exact, round(result.players[0].equity, 4)
    (True, 0.4621)
    """
    if exact and deals is not None:
        raise InputError("Ask for an exact answer or for a number of deals, not for both.")
    effort, job = Effort(seed, error, deals), Job(threads, progress)
    spot = make_spot(players, board, dead)
    key = ("equity", spot.digest, exact, effort)
    return RESULTS.get(key, lambda: solve(spot, effort, job, exact=exact), job)


def solve(
    spot: Spot,
    effort: Effort,
    job: Job[EquityResult],
    *,
    exact: bool = False,
    quick_seconds: float = limits.QUICK_SECONDS,
    watched: slice = slice(None),
) -> EquityResult:
    """Count or sample a checked spot. Only the `watched` seats' errors count towards `effort`."""
    if effort.deals is None:
        plan = planner.plan(spot, np.inf if exact else quick_seconds)
        if exact:
            planner.check_affordable(plan.seconds)
        if exact or plan.seconds <= quick_seconds:
            return plan.run(job.part())

    from .sampled.seats import sample_equity

    result = sample_equity(spot, effort, job, watched=watched)
    if np.isnan(result.values()).any():
        raise InputError(
            f"These ranges fit together so rarely that {result.deals:,} tries found no deal. "
            "Allow more deals, or widen a range."
        )
    return result
