"""Estimate every hand's heads-up win rate from a fixed number of deals, and see what noise does."""

from collections.abc import Callable
from dataclasses import dataclass
from math import lgamma

import numpy as np

from .. import limits
from ..arrays import Flags, Floats, frozen
from ..equity.sampling import DEFAULT_SEED
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .notebook import win_rates

_BYTES = 15_000_000  # The measured peak of memory.
_CHUNK_DEALS = 250_000


@dataclass(frozen=True, eq=False)
class Experiment:
    """Each hand's share of outright wins in `deals` deals against a random hand."""

    rates: Floats
    deals: int
    seed: int

    @property
    def stderrs(self) -> Floats:
        """The rates' standard errors, from the exact rates."""
        return np.sqrt(win_rates() * (1 - win_rates()) / self.deals)

    @property
    def misplaced(self) -> Flags:
        """The hands that the sample puts on the wrong side of one half."""
        misplaced: Flags = (self.rates > 0.5) != (win_rates() > 0.5)
        return misplaced

    def stakes(self, max_stake: int) -> Floats:
        """Return the stakes of a player who trusts the sample, when ties lose."""
        return np.where(self.rates > 0.5, float(max_stake), 0.0)


def run_experiment(
    deals: int = 10_000,
    *,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Experiment]], object] | None = None,
) -> Experiment:
    """Deal each of the 169 hands `deals` times."""
    limits.EXPERIMENT_DEALS.check(deals)
    limits.SEED.check(seed)
    job = Job(threads, progress)

    def compute() -> Experiment:
        from .batches import HandDealer

        dealers, wins = [HandDealer(cell, 2, seed) for cell in range(169)], np.zeros(169)
        for start in range(0, deals, _CHUNK_DEALS):
            size = min(_CHUNK_DEALS, deals - start)
            tasks = [(dealer, size) for dealer in dealers]
            for cell, counts in enumerate(job.map(lambda task: task[0].deal(1, task[1]), tasks)):
                wins[cell] += counts[0, 1]
                job.report((start + size * (cell + 1) / 169) / deals)
            result = Experiment(frozen(wins / (start + size)), start + size, seed)
            job.report(result.deals / deals, result)
        return result

    return RESULTS.get(("experiment", deals, seed), compute, job, memory=_BYTES)


def expected_misplaced(deals: int = 10_000) -> float:
    """Return the mean number of hands on the wrong side, from the binomial distribution.

    >>> round(expected_misplaced(), 1)
    2.4
    """
    limits.EXPERIMENT_DEALS.check(deals)
    # Counts further than ten standard deviations from one half add nothing.
    reach = 5 * int(np.sqrt(deals)) + 5
    wins = np.arange(max(deals // 2 - reach, 0), min(deals // 2 + reach, deals) + 1)
    ways = np.array([lgamma(deals + 1) - lgamma(k + 1) - lgamma(deals - k + 1) for k in wins])
    rates = win_rates()[:, None]
    logs = ways + wins * np.log(rates) + (deals - wins) * np.log1p(-rates)
    return float(np.exp(logs[(2 * wins > deals) != (rates > 0.5)]).sum())
