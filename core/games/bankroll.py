"""Risk of ruin and simulated bankrolls. Ruin is a bankroll of 0 or less after any deal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from math import erfc, exp, inf, log, pi, sqrt

import numpy as np

from .. import limits
from ..arrays import Floats, Ints, frozen
from ..equity import Z_95, Estimate
from ..equity.sampling import DEFAULT_SEED
from ..errors import InputError
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .all_in import Game

DEFAULT_PATHS = 4_000
QUANTILES = (0.025, 0.25, 0.5, 0.75, 0.975)

_CHECKPOINTS = 100
# Quantiles cost less for several checkpoints together, and each such group is an estimate.
_CHECKPOINTS_AT_ONCE = 5
_KEPT_PATHS = 20
_BYTES_PER_PATH = 550  # The measured peak of memory.
_CHUNK_DRAWS = 200_000
_SLICES = 4096
# Amounts closer than this many standard deviations differ only by rounding.
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Winnings:
    """The result of one deal. Make it with `of_strategy` or `of_rate`.

    `amounts` and `chances` list the results, and are empty for a typed rate, which is taken as
    Brownian motion. `stderr` is the sampling error of `mean`.
    """

    mean: float
    sd: float
    amounts: Floats
    chances: Floats
    stderr: float = 0.0

    @classmethod
    def of_strategy(cls, game: Game, hero: Range | str) -> "Winnings":
        """Return the results of a strategy in the all-in game, blinds included."""
        amounts, chances = game.results(hero)
        mean = float(np.sum(amounts * chances))
        sd = sqrt(np.sum((amounts - mean) ** 2 * chances))
        return cls(mean, sd, amounts, chances, game.value(hero).stderr)

    @classmethod
    def of_rate(cls, *, win_rate: float, sd: float) -> "Winnings":
        """Return the results for a win rate and a standard deviation, both per 100 deals."""
        limits.WIN_RATE.check(win_rate)
        limits.DEVIATION.check(sd)
        return cls(win_rate / 100, sd / 10, np.zeros(0), np.zeros(0))

    @property
    def is_edge_unsure(self) -> bool:
        """Whether the mean is within its 95% sampling margin of 0."""
        return abs(self.mean) < Z_95 * self.stderr

    @property
    def is_listed(self) -> bool:
        """Whether the single results are known."""
        return len(self.amounts) > 0

    @cached_property
    def worst_loss(self) -> float:
        """The most by which a deal can overshoot an empty bankroll."""
        return -float(self.amounts.min(initial=0))

    @cached_property
    def decay(self) -> float:
        """Lundberg's exponent R, with E[exp(-R × result)] = 1. It is 0 without an edge."""
        if self.mean <= _ROUNDING * self.sd:
            return 0.0
        if not self.is_listed:
            return 2 * self.mean / self.sd**2
        if self.worst_loss == 0:
            return inf
        low, high = 0.0, (1 - log(self.chances[0])) / self.worst_loss
        for _ in range(80):
            middle = (low + high) / 2
            is_below = np.sum(self.chances * np.expm1(-middle * self.amounts)) < 0
            low, high = (middle, high) if is_below else (low, middle)
        return low

    @cached_property
    def _slices(self) -> Floats:
        """The result in each equal slice of the chances, or NaN where it has more than one."""
        places = self._places(np.arange(_SLICES + 1) / _SLICES)
        return np.where(places[:-1] == places[1:], self.amounts[places[:-1]], np.nan)

    def _places(self, draws: Floats) -> Ints:
        return np.searchsorted(np.cumsum(self.chances)[:-1], draws)

    def results_at(self, draws: Floats) -> Floats:
        """Turn uniform draws from 0 up to 1 into listed results. Few of them need a search."""
        results: Floats = self._slices.take((draws * _SLICES).astype(np.intp))
        unsettled = np.isnan(results)
        results[unsettled] = self.amounts[self._places(draws[unsettled])]
        return results

    def gain(self, deals: int) -> Estimate:
        """Return the expected gain over some deals."""
        limits.BANKROLL_DEALS.check(deals)
        return Estimate(deals * self.mean, deals * self.stderr)

    def ruin_ever(self, bankroll: float) -> tuple[float, float]:
        """Return bounds on the risk of ruin in endless play. For a typed rate they are equal.

        >>> round(Winnings.of_rate(win_rate=5, sd=100).ruin_ever(3000)[1], 4)
        0.0498
        """
        limits.BANKROLL.check(bankroll)
        return exp(-self.decay * (bankroll + self.worst_loss)), exp(-self.decay * bankroll)

    def bankroll_for(self, risk: float) -> float:
        """Return a bankroll that keeps the risk of ruin in endless play to `risk`.

        It is at most `worst_loss` more than is needed, and infinite without an edge.
        """
        limits.RISK.check(round(risk, 12))
        return -log(risk) / self.decay if self.decay else inf

    def behind(self, deals: int) -> float:
        """Return the chance of a net loss after some deals, for a normal total."""
        limits.BANKROLL_DEALS.check(deals)
        return _tail(self.mean * sqrt(deals) / self.sd)

    def ruin_within(self, bankroll: float, deals: int) -> float:
        """Return the risk of ruin within some deals, taking results as Brownian motion."""
        limits.BANKROLL.check(bankroll)
        limits.BANKROLL_DEALS.check(deals)
        start, drift = bankroll / (self.sd * sqrt(deals)), self.mean * sqrt(deals) / self.sd
        # Reflection principle: paths that touch 0 and recover mirror those that end below it.
        if start - drift < 25:
            recovered = exp(-2 * start * drift) * _tail(start - drift)
        else:  # The same product, with the tail's leading terms, where its factors would overflow.
            far = start - drift
            recovered = exp(-((start + drift) ** 2) / 2) / (far * sqrt(2 * pi)) * (1 - far**-2)
        return min(_tail(start + drift) + recovered, 1.0)


@dataclass(frozen=True, eq=False)
class Fan:
    """Simulated bankrolls after each of `deals`. A ruined path plays on, as if on credit.

    quantiles: a row for each of `QUANTILES`.
    examples: a row for each of the first few paths.
    gain, behind, ruined: the mean gain, and the shares of paths, at the last of `deals`.
    """

    deals: Ints
    quantiles: Floats
    examples: Floats
    gain: Estimate
    behind: Estimate
    ruined: Estimate
    paths: int
    seed: int


@dataclass(frozen=True, eq=False)
class _Paths:
    """Gains from a start at 0: the rows of a `Fan`, and each path's last and lowest."""

    deals: Ints
    rows: Floats
    gains: Floats
    lowest: Floats


def _tail(z: float) -> float:
    return erfc(z / sqrt(2)) / 2


def sampled_share(hits: int, paths: int) -> Estimate:
    """Return the share of paths that are hits, with its standard error."""
    share = hits / paths
    # Rule of three: with no hits in n paths, the 95% bound is 3/n.
    return Estimate(share, max(sqrt(share * (1 - share) / paths), 3 / paths / Z_95))


def _stretch(
    winnings: Winnings, deals: int, paths: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Return each path's gain over some deals, and its running minimum."""
    if winnings.is_listed:
        running = np.cumsum(winnings.results_at(rng.random((deals, paths))), axis=0)
        return running[-1].copy(), running.min(axis=0)
    variance = deals * winnings.sd**2
    gains = rng.normal(deals * winnings.mean, sqrt(variance), paths)
    # The lowest point of a Brownian bridge, drawn from its exact distribution.
    return gains, (gains - np.sqrt(gains**2 + 2 * variance * rng.standard_exponential(paths))) / 2


def simulate_bankroll(
    winnings: Winnings,
    *,
    bankroll: float,
    deals: int,
    paths: int = DEFAULT_PATHS,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Fan]], object] | None = None,
) -> Fan:
    """Play `paths` bankrolls through `deals` deals. An early estimate covers the deals so far."""
    limits.BANKROLL.check(bankroll)
    limits.BANKROLL_DEALS.check(deals)
    limits.PATHS.check(paths)
    limits.SEED.check(seed)
    if winnings.is_listed and deals * paths > limits.PATH_DEALS:
        raise InputError(
            f"{paths:,} paths of {deals:,} deals pass the limit of {limits.PATH_DEALS:,} deals in "
            f"all. Use {limits.PATH_DEALS // deals:,} paths or fewer."
        )

    def listen(step: Progress[_Paths]) -> None:
        if progress:
            estimate = fan(step.estimate) if step.estimate else None
            progress(Progress(step.fraction, estimate, step.place))

    @lru_cache(maxsize=1)  # A listener detects a new estimate with `is`.
    def fan(played: _Paths) -> Fan:
        rows = frozen(bankroll + played.rows)
        noise = _ROUNDING * winnings.sd
        return Fan(
            played.deals,
            rows[: len(QUANTILES)],
            rows[len(QUANTILES) :],
            gain=Estimate(
                float(played.gains.mean()), float(played.gains.std(ddof=1)) / sqrt(paths)
            ),
            behind=sampled_share(int(np.sum(played.gains < -noise)), paths),
            ruined=sampled_share(int(np.sum(bankroll + played.lowest <= noise)), paths),
            paths=paths,
            seed=seed,
        )

    # The same paths serve every bankroll.
    job = Job(threads, listen if progress else None)
    listed = winnings.amounts.tobytes(), winnings.chances.tobytes()
    key = ("bankroll", winnings.mean, winnings.sd, listed, deals, paths, seed)
    play = partial(_play, winnings, deals, paths, seed, job)
    return fan(RESULTS.get(key, play, job, memory=_BYTES_PER_PATH * paths))


def _play(winnings: Winnings, deals: int, paths: int, seed: int, job: Job[_Paths]) -> _Paths:
    marks = frozen(np.unique(np.linspace(0, deals, _CHECKPOINTS + 1).round().astype(np.int64)))
    longest = _CHUNK_DRAWS // paths if winnings.is_listed else deals
    spans = (
        (start, min(start + longest, last))
        for first, last in pairwise(marks.tolist())
        for start in range(first, last, longest)
    )

    def work(span: tuple[int, int]) -> tuple[int, Floats, Floats]:
        rng = np.random.default_rng([seed, span[0]])
        return span[1], *_stretch(winnings, span[1] - span[0], paths, rng)

    gains, lowest = np.zeros((2, paths))
    rows, waiting = np.zeros((len(QUANTILES) + _KEPT_PATHS, 1)), list[Floats]()
    for played, gained, dipped in job.map(work, spans):
        lowest, gains = np.minimum(lowest, gains + dipped), gains + gained
        if played == marks[rows.shape[1] + len(waiting)]:
            waiting.append(gains)
        if len(waiting) < _CHECKPOINTS_AT_ONCE and played < deals:
            job.report(played / deals)
            continue
        quantiles = np.quantile(np.sort(waiting), QUANTILES, axis=1)
        examples = np.transpose([each[:_KEPT_PATHS] for each in waiting])
        rows, waiting = np.hstack([rows, np.vstack([quantiles, examples])]), []
        so_far = _Paths(marks[: rows.shape[1]], frozen(rows), frozen(gains), frozen(lowest))
        job.report(played / deals, so_far)
    return so_far
