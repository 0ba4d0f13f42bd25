"""How long to sample, and the loop that every sampler shares."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from .. import limits
from ..arrays import Floats
from ..runtime.pool import Job

T = TypeVar("T")

DEFAULT_SEED = 1

# Sampling plans for a little more than the estimated need, so that one round is usually enough.
_MARGIN = 1.01
_STEP_DEALS = 4096


@dataclass(frozen=True)
class Effort:
    """Sample exactly `deals` deals, or else until no standard error is above `error`."""

    seed: int
    error: float
    deals: int | None = None

    def __post_init__(self) -> None:
        limits.SEED.check(self.seed)
        limits.ERROR.check(self.error)
        if self.deals is not None:
            limits.DEALS.check(self.deals)


def run_chunks(
    work: Callable[[int, int], Floats],
    estimate: Callable[[Floats, int], tuple[T, float]],
    chunk_deals: int,
    effort: Effort,
    job: Job[T],
) -> T:
    """Add up `work(chunk, deals)` until the effort is spent, and return the last estimate.

    `estimate(sum, deals)` gives the result so far and its largest standard error. Chunks are
    numbered and added in order, so the number of threads changes nothing.
    """
    most = effort.deals or min(limits.SAMPLING_CHUNKS * chunk_deals, int(limits.DEALS.high))

    total: Floats = np.zeros(1)
    deals = next_look = chunks = 0
    goal = effort.deals or chunk_deals
    while True:
        # Only the deals that look needed are asked for, so that no thread runs on past the end.
        starts = range(deals, goal, chunk_deals)
        sizes = (min(chunk_deals, starts.stop - start) for start in starts)
        for tally in job.map(lambda chunk: work(*chunk), enumerate(sizes, chunks)):
            total, deals, chunks = total + tally, min(deals + chunk_deals, goal), chunks + 1
            if deals < min(next_look, goal):
                job.report(job.latest.fraction)
                continue
            result, error = estimate(total, deals)
            # Errors fall with the square root of the deals.
            is_open = effort.deals or np.isnan(error)
            needed = most if is_open else min(deals * (error / effort.error) ** 2, most)
            if deals >= needed:
                return result
            next_look = int(min(needed, 1.5 * deals, deals + 20 * chunk_deals))
            job.report(deals / needed, result)
        goal = min(_STEP_DEALS * math.ceil(_MARGIN * needed / _STEP_DEALS), most)
