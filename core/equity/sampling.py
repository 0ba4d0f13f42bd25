"""How long to sample, and the loop that every sampler shares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from .. import limits
from ..arrays import Floats
from ..pool import Job

T = TypeVar("T")

DEFAULT_SEED = 1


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

    def chunks() -> Iterator[tuple[int, int]]:
        for index, start in enumerate(range(0, most, chunk_deals)):
            yield index, min(chunk_deals, most - start)

    total: Floats = np.zeros(1)
    deals = next_look = 0
    for tally in job.map(lambda chunk: work(*chunk), chunks()):
        total, deals = total + tally, min(deals + chunk_deals, most)
        if deals < min(next_look, most):
            job.report(job.latest.fraction)
            continue
        result, error = estimate(total, deals)
        # Errors fall with the square root of the deals.
        needed = most if effort.deals or np.isnan(error) else deals * (error / effort.error) ** 2
        if deals >= min(needed, most):
            break
        next_look = int(min(needed, 1.5 * deals, deals + 20 * chunk_deals))
        job.report(deals / min(needed, most), result)
    return result
