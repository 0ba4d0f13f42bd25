"""Simulate a schedule or a cash game many times. `docs/methods/variance.md` has the model."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import log, sqrt
from statistics import NormalDist

import numpy as np

from .. import limits
from ..arrays import Floats, Ints, frozen
from ..equity import Estimate
from ..equity.sampling import DEFAULT_SEED
from ..errors import InputError
from ..games.bankroll import QUANTILES, sampled_share
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress, chunk_size
from .cash import CashGame
from .distribution import Distribution, Histograms
from .samplers import Sampler, sampler_of, work_of
from .schedule import Schedule

DEFAULT_RUNS = 20_000

_DEFAULT_WORK = 500_000_000
_SECONDS_PER_TOURNAMENT = 4e-9
_MOST_CHUNK_RUNS = 500
_ESTIMATES = 8
_KEPT_RUNS = 20
# The measured peak of memory.
_BYTES, _BYTES_PER_ROW, _BYTES_PER_TOURNAMENT = 8_000_000, 1_000_000, 30

_ROI_STEPS = (0.01, 0.02, 0.05, 0.1)
_WIN_RATE_STEP = 2.0
_STEPS_EACH_WAY = 3


@dataclass(frozen=True, eq=False)
class Outlook:
    """What `runs` runs of `play` gave. Amounts are profits, in `play.unit`.

    A ruined run plays on, as if on credit. What is exact has a standard error of 0.

    played: the numbers of tournaments or hands, from 0, that the next arrays' columns are for.
    expected: the exact mean.
    quantiles, quantile_stderrs: a row for each of `QUANTILES`.
    examples: a row for each of the first few runs.
    behind_after, behind_stderrs: the chance of a profit below 0.
    ruin: the chance that `bankroll` does not last.
    profit: each run's last profit.
    need: each run's least bankroll that avoids ruin, so `need.above` is the risk of any bankroll.
    depth: each run's deepest fall from an earlier peak.
    length: each run's most tournaments or hands in a row below an earlier peak.
    """

    play: Schedule | CashGame
    bankroll: float
    runs: int
    seed: int
    played: Ints
    expected: Floats
    quantiles: Floats
    quantile_stderrs: Floats
    examples: Floats
    behind_after: Floats
    behind_stderrs: Floats
    ruin: Estimate
    profit: Distribution
    need: Distribution
    depth: Distribution
    length: Distribution

    @property
    def behind(self) -> Estimate:
        """The chance of a loss at the end."""
        return Estimate(float(self.behind_after[-1]), float(self.behind_stderrs[-1]))

    def needed(self, risk: float) -> Estimate:
        """Return the least bankroll whose risk of ruin is at most `risk`.

        The standard error is infinite if the runs are too few for so small a risk.
        """
        limits.RISK.check(round(risk, 12))
        if isinstance(self.play, CashGame):
            return Estimate(self.play.normal.needed(risk), 0.0)
        return self.need.quantile(1 - risk)


class _Tally:
    """All that is kept of the runs so far. Its size does not depend on their number."""

    def __init__(self, play: Schedule | CashGame, sampler: Sampler, bankroll: float) -> None:
        self._play, self._sampler, self._bankroll = play, sampler, bankroll
        smallest, marks = sampler.smallest, len(sampler.played)
        scales = np.maximum(sampler.spreads, smallest) / 2
        self._profits = Histograms(sampler.means, scales, span=(-5, 8), bins=1024)
        self._extremes = Histograms([0, 0, 0], [smallest, smallest, 1], span=(0, 20), bins=16_384)
        self._examples, self._behind = np.zeros((0, marks)), np.zeros(marks, np.int64)
        self._runs = self._ruined = 0

    def add(self, profits: Floats, extremes: Floats) -> None:
        self._profits.add(profits)
        self._extremes.add(extremes)
        if (room := _KEPT_RUNS - len(self._examples)) > 0:
            self._examples = np.vstack([self._examples, profits[:room]])
        self._behind += np.sum(profits < 0, axis=0)
        self._ruined += int(np.sum(extremes[:, 0] > self._bankroll))
        self._runs += len(profits)

    def outlook(self, seed: int) -> Outlook:
        play, sampler = self._play, self._sampler
        later = range(1, len(sampler.played))
        if isinstance(play, CashGame):
            laws = [NormalDist(sampler.means[mark], sampler.spreads[mark]) for mark in later]
            bands = [[Estimate(law.inv_cdf(share), 0.0) for law in laws] for share in QUANTILES]
            behind = [Estimate(law.cdf(0), 0.0) for law in laws]
            ruin = Estimate(play.normal.ruin(self._bankroll), 0.0)
        else:
            columns = [self._profits.column(mark) for mark in later]
            bands = [[column.quantile(share) for column in columns] for share in QUANTILES]
            behind = [sampled_share(int(self._behind[mark]), self._runs) for mark in later]
            ruin = sampled_share(self._ruined, self._runs)
        rows = [[Estimate(0.0, 0.0), *row] for row in (*bands, behind)]
        values = frozen(np.array([[each.value for each in row] for row in rows]))
        stderrs = frozen(np.array([[each.stderr for each in row] for row in rows]))
        return Outlook(
            play=play,
            bankroll=self._bankroll,
            runs=self._runs,
            seed=seed,
            played=sampler.played,
            expected=frozen(sampler.means),
            quantiles=values[:-1],
            quantile_stderrs=stderrs[:-1],
            examples=frozen(self._examples),
            behind_after=values[-1],
            behind_stderrs=stderrs[-1],
            ruin=ruin,
            profit=self._profits.column(-1),
            need=self._extremes.column(0),
            depth=self._extremes.column(1),
            length=self._extremes.column(2),
        )


def simulate_variance(
    play: Schedule | CashGame,
    *,
    bankroll: float,
    runs: int | None = None,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Outlook]], object] | None = None,
) -> Outlook:
    """Play it all `runs` times: by default 20,000, or fewer if that would take over a few seconds.

    In tournaments, ruin is having less than the next entry costs: at the start, or after any of
    them. The first follows the last. In a cash game, ruin is reaching 0. An early estimate covers
    the runs so far.
    """
    return _cached(play, bankroll, runs, seed, Job(threads, progress))


def vary_edge(
    play: Schedule | CashGame,
    changes: Sequence[float] | None = None,
    *,
    bankroll: float,
    runs: int | None = None,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[tuple[Outlook, ...]]], object] | None = None,
) -> tuple[Outlook, ...]:
    """Simulate `play.shifted(change)` for each change, and leave out those that cannot be.

    The default is three steps each way, and 0. All share their random draws, so that a higher edge
    never does worse by chance. An early estimate has the outlooks that are finished.
    """
    changes = _default_changes(play) if changes is None else changes
    limits.EDGE_CHANGES.check(len(changes))
    plays = []
    for change in changes:
        with suppress(InputError):
            plays.append(play.shifted(change))
    plays = plays or [play.shifted(changes[0])]  # If none can be, this raises with the cause.
    job = Job(threads, progress)
    outlooks: tuple[Outlook, ...] = ()
    for done, shifted in enumerate(plays):
        part = job.part(done / len(plays), (done + 1) / len(plays))
        outlooks += (_cached(shifted, bankroll, runs, seed, part),)
        job.report((done + 1) / len(plays), outlooks)
    return outlooks


def seconds_to_vary(play: Schedule | CashGame, runs: int) -> float:
    """Estimate how long `vary_edge` takes on one core, once `play` itself has been simulated."""
    return 2 * _STEPS_EACH_WAY * runs * work_of(play) * _SECONDS_PER_TOURNAMENT


def _default_changes(play: Schedule | CashGame) -> list[float]:
    step = _WIN_RATE_STEP
    if isinstance(play, Schedule):
        # About the standard error of an ROI that is measured over 10,000 tournaments.
        error = play.sd / play.cost * sqrt(play.count / 10_000)
        step = min(_ROI_STEPS, key=lambda each: abs(log(error / each)))
    return [steps * step for steps in range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)]


def _cached(
    play: Schedule | CashGame, bankroll: float, runs: int | None, seed: int, job: Job[Outlook]
) -> Outlook:
    work = work_of(play)
    runs = min(DEFAULT_RUNS, _DEFAULT_WORK // work) if runs is None else runs
    limits.BANKROLL.check(bankroll)
    limits.RUNS.check(runs)
    limits.SEED.check(seed)
    if runs * work > limits.RUN_TOURNAMENTS:
        raise InputError(
            f"{runs:,} runs of {play.count:,} {play.step}s would take too long. Use "
            f"{limits.RUN_TOURNAMENTS // work:,} runs or fewer."
        )
    rows = len(play.rows) if isinstance(play, Schedule) else 0
    memory = _BYTES + _BYTES_PER_ROW * rows + _BYTES_PER_TOURNAMENT * work
    simulate = partial(_simulate, play, bankroll, runs, seed, job)
    outlook = RESULTS.get(
        ("variance", play, float(bankroll), runs, seed), simulate, job, memory=memory
    )
    # The cached play may have been typed by somebody else, and have other notes.
    return outlook if outlook.play is play else replace(outlook, play=play)


def _simulate(
    play: Schedule | CashGame, bankroll: float, runs: int, seed: int, job: Job[Outlook]
) -> Outlook:
    sampler = job.run(partial(sampler_of, play))
    tally = _Tally(play, sampler, bankroll)
    size = min(chunk_size(_SECONDS_PER_TOURNAMENT * work_of(play)), _MOST_CHUNK_RUNS)
    starts = range(0, runs, size)

    def draw(start: int) -> tuple[Floats, Floats]:
        return sampler.draw(min(size, runs - start), np.random.default_rng([seed, start]))

    due = limits.RUNS.low
    for start, drawn in zip(starts, job.map(draw, starts), strict=True):
        tally.add(*drawn)
        done, estimate = min(start + size, runs), None
        if job.is_watched and due <= done < runs:
            due, estimate = done + runs // _ESTIMATES, tally.outlook(seed)
        job.report(done / runs, estimate)
    return tally.outlook(seed)
