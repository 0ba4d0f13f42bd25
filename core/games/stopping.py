"""Deal each starting hand until its margins are small enough: the adaptive stopping rule.

The margin is z standard errors, from the spread of the batches' means. Only running sums and a
thinned record of the looks are kept, so memory does not depend on the number of deals.
"""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from .. import limits
from ..arrays import Flags, Floats, Ints, frozen
from ..combos import CLASS_SIZES
from ..equity import Estimate, Measure, preflop
from ..equity.outcomes import payoffs
from ..equity.sampling import DEFAULT_SEED
from ..errors import InputError, quote
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress

# Draws are left out: they are so rare that a relative margin on them would take for ever.
WATCHED: tuple[Measure, ...] = ("won", "win", "loss", "ev")

# Most hands need few deals, so a hand's chunks start small and double.
_CHUNK_DEALS = (16_384, 65_536)
_RECORDED_LOOKS = 100


@dataclass(frozen=True, kw_only=True)
class StoppingRule:
    """When to stop dealing a hand.

    After every `batches` batches of `batch_deals` deals, the rule looks at the won, sole-win and
    loss rates. It stops when each is within `margin` (a share of the rate if `relative`) and the
    EV within `ev_margin`, or when one more look would pass `cap` deals.
    """

    confidence: float = 0.95
    margin: float = 0.02
    relative: bool = True
    ev_margin: float = 0.01
    batch_deals: int = 16
    batches: int = 32
    cap: int = 2_000_000

    def __post_init__(self) -> None:
        limits.CONFIDENCE.check(round(self.confidence, 12))
        limits.MARGIN.check(round(self.margin, 12))
        limits.EV_MARGIN.check(self.ev_margin)
        limits.BATCH_DEALS.check(self.batch_deals)
        limits.BATCHES.check(self.batches)
        limits.CAP.check(self.cap)
        if self.cap < self.look_deals:
            raise InputError(
                f"The cap of {self.cap:,} deals comes before the first look, at "
                f"{self.look_deals:,}. Raise the cap, or use fewer or smaller batches."
            )

    @property
    def z(self) -> float:
        """The number of standard errors in a margin."""
        return NormalDist().inv_cdf((1 + self.confidence) / 2)

    @property
    def look_deals(self) -> int:
        """The number of deals between two looks."""
        return self.batches * self.batch_deals

    def targets(self, means: Floats) -> Floats:
        """Return the margins to reach, for means whose last axis is `WATCHED`."""
        rates = self.margin * (means if self.relative else np.ones_like(means))
        return np.where(np.array(WATCHED) == "ev", self.ev_margin, rates)

    def deals_needed(self, rate: float) -> float:
        """Return the deals after which a rate's margin is expected to meet the target.

        >>> round(StoppingRule().deals_needed(0.5))
        9604
        """
        limits.CHANCE.check(rate)
        target = self.margin * (rate if self.relative else 1)
        return self.z**2 * rate * (1 - rate) / target**2 if target else np.inf


@dataclass(frozen=True, eq=False)
class Run:
    """One hand's looks, the last one included. `means` and `margins` have a column for each of
    `WATCHED`. `met` is false if the cap, and not the margins, ended the run. `batch_sds` are the
    standard deviations of the batches' means at the last look.
    """

    deals: Ints
    means: Floats
    margins: Floats
    met: bool
    batch_sds: Floats


@dataclass(frozen=True, eq=False)
class Simulation:
    """The runs of all 169 hands, in grid order. Until it is `finished`, some are still going."""

    players: int
    rule: StoppingRule
    seed: int
    runs: tuple[Run, ...]
    finished: bool

    @property
    def deals(self) -> Ints:
        """The deals that each hand took."""
        return np.array([run.deals[-1] for run in self.runs])

    @property
    def capped(self) -> Flags:
        """The hands that reached the cap with a margin still too wide."""
        unmet = np.array([not run.met for run in self.runs])
        capped: Flags = unmet & (self.deals + self.rule.look_deals > self.rule.cap)
        return capped

    def values(self, measure: Measure) -> Floats:
        """Return each hand's estimate of one of `WATCHED`."""
        return np.array([run.means[-1, column(measure)] for run in self.runs])

    def margins(self, measure: Measure) -> Floats:
        """Return the margins of `values(measure)`, at the rule's confidence level."""
        return np.array([run.margins[-1, column(measure)] for run in self.runs])

    def covered(self, measure: Measure) -> Flags:
        """Return the hands whose band holds the value in the shipped table."""
        truth = preflop.random_grid(self.players).values(measure)
        return np.abs(self.values(measure) - truth) <= self.margins(measure)

    def shortfalls(self, cell: int) -> Floats:
        """Return one hand's margins over their targets, by look and `WATCHED`.

        The rule stops when all are 1 or less. A target of 0 gives NaN.
        """
        run = self.runs[cell]
        targets = self.rule.targets(run.means)
        return run.margins / np.where(targets > 0, targets, np.nan)

    def slowest(self, cell: int) -> Measure:
        """Return the measure that was furthest from its target at a hand's last look."""
        return WATCHED[int(np.nan_to_num(self.shortfalls(cell)[-1], nan=np.inf).argmax())]

    @property
    def mean_ev(self) -> Estimate:
        """The EV over all combos, which should be 0. Each hand has deals of its own."""
        shares, stderrs = CLASS_SIZES / 1326, self.margins("ev") / self.rule.z
        return Estimate(float(shares @ self.values("ev")), float(np.linalg.norm(shares * stderrs)))


def column(measure: Measure) -> int:
    """Return a measure's place in `WATCHED`."""
    if measure not in WATCHED:
        raise InputError(f"The rule watches {', '.join(WATCHED)}, and not {quote(measure)}.")
    return WATCHED.index(measure)


class _Runner:
    """One hand's run in progress."""

    def __init__(self, cell: int, players: int, rule: StoppingRule, seed: int) -> None:
        from .batches import HandDealer

        self._dealer, self._rule = HandDealer(cell, players, seed), rule
        self._payoffs = np.array([payoffs(measure, players) for measure in WATCHED])
        self._most_looks = rule.cap // rule.look_deals
        self._recorded = np.rint(np.geomspace(1, self._most_looks, _RECORDED_LOOKS))
        self._sums = np.zeros((2, len(WATCHED), 1))
        self.looks = 0
        no_looks = np.zeros((0, len(WATCHED)))
        self.run = Run(np.zeros(0, np.int64), no_looks, no_looks, False, np.zeros(len(WATCHED)))

    @property
    def is_done(self) -> bool:
        return self.run.met or self.looks == self._most_looks

    @property
    def fraction(self) -> float:
        """How far the run seems to be: margins fall with the square root of the deals."""
        if self.is_done or self.looks == 0:
            return float(self.is_done)
        ratios = self._rule.targets(self.run.means[-1]) / np.maximum(self.run.margins[-1], 1e-12)
        return min(max(float(ratios.min()) ** 2, self.looks / self._most_looks), 1.0)

    def advance(self) -> None:
        """Deal one chunk, and keep it up to the first look that meets the rule."""
        rule = self._rule
        wanted = int(np.clip(self.looks * rule.look_deals, *_CHUNK_DEALS)) // rule.look_deals
        count = min(max(wanted, 1), self._most_looks - self.looks)
        counts = self._dealer.deal(count * rule.batches, rule.batch_deals)
        batch_means = np.einsum("mk,kb->mb", self._payoffs, counts.T.copy()) / rule.batch_deals
        by_look = np.array([batch_means, batch_means**2]).reshape(2, len(WATCHED), count, -1)
        sums = self._sums + np.cumsum(by_look.sum(axis=3), axis=2)

        looks = self.looks + np.arange(1, count + 1)
        batches = rule.batches * looks[:, None]
        means = sums[0].T / batches
        variances = np.maximum(sums[1].T - batches * means**2, 0) / (batches - 1)
        margins = rule.z * np.sqrt(variances / batches)
        # Identical batches, as when a rate is still 0, give no estimate of the variance.
        met = np.all((margins <= rule.targets(means)) & (variances > 1e-12), axis=1)
        last = int(met.argmax()) if met.any() else count - 1

        self._sums, self.looks = sums[:, :, last : last + 1].copy(), int(looks[last])
        deals = np.append(self.run.deals, looks[: last + 1] * rule.look_deals)
        kept = np.isin(deals // rule.look_deals, self._recorded) | (deals == deals[-1])
        self.run = Run(
            frozen(deals[kept]),
            frozen(np.concatenate([self.run.means, means[: last + 1]])[kept]),
            frozen(np.concatenate([self.run.margins, margins[: last + 1]])[kept]),
            bool(met[last]),
            frozen(np.sqrt(variances[last])),
        )


def simulate(
    players: int,
    rule: StoppingRule | None = None,
    *,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[Simulation]], object] | None = None,
) -> Simulation:
    """Run the rule for each of the 169 hands, all-in against `players - 1` random hands."""
    limits.PLAYERS.check(players)
    limits.SEED.check(seed)
    rule, job = rule or StoppingRule(), Job(threads, progress)

    def compute() -> Simulation:
        runners = [_Runner(cell, players, rule, seed) for cell in range(169)]
        going = runners
        while going:
            for _ in job.map(_Runner.advance, going):
                job.report(job.latest.fraction)
            going = [runner for runner in going if not runner.is_done]
            runs = tuple(runner.run for runner in runners)
            result = Simulation(players, rule, seed, runs, finished=not going)
            job.report(sum(runner.fraction for runner in runners) / 169, result)
        return result

    return RESULTS.get(("simulate", players, rule, seed), compute, job)
