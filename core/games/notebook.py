"""The notebook game: see two cards, note a stake, and score it at a heads-up showdown.

The winner adds their own stake to their notebook and the loser subtracts theirs. Nothing changes
hands, so the other player's stakes do not matter. Stakes are arrays of 169, in grid order.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats, Ints, frozen
from ..combos import CLASS_NAMES, CLASS_SIZES
from ..equity import preflop
from ..equity.sampling import DEFAULT_SEED
from ..errors import InputError, quote
from ..notation import as_range
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress

Ties = Literal["loss", "nothing", "win"]
TIE_SCORES: dict[Ties, int] = {"loss": -1, "nothing": 0, "win": 1}

_SHARES = CLASS_SIZES / 1326
# The FFT's rounding noise at impossible totals.
_NOISE = 1e-14
# A shorter transform takes less time than the wait for the pool.
_POOLED_POINTS = 2**17
# Measured: the arrays, and the FFT's own tables and scratch space.
_BYTES_PER_POINT = 36


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a tie counts as, the largest stake, and the length of the game."""

    ties: Ties = "loss"
    max_stake: int = 99
    rounds: int = 100

    def __post_init__(self) -> None:
        if self.ties not in TIE_SCORES:
            raise InputError(f"A tie counts as `loss`, `nothing` or `win`, not {quote(self.ties)}.")
        limits.MAX_STAKE.check(self.max_stake)
        limits.ROUNDS.check(self.rounds)

    @property
    def scores(self) -> Ints:
        """The score of a stake of 1 on a loss, a win and a tie."""
        return np.array([-1, 1, TIE_SCORES[self.ties]])

    @property
    def edges(self) -> Floats:
        """Each hand's expected score per unit staked."""
        return _chances() @ self.scores


@dataclass(frozen=True, eq=False)
class Totals:
    """The exact distribution of a notebook's total. `totals` rises in equal steps."""

    totals: Ints
    chances: Floats

    @property
    def mean(self) -> float:
        """The expected total."""
        return float(np.sum(self.totals * self.chances))

    @property
    def sd(self) -> float:
        """The total's standard deviation."""
        return float(np.sqrt(np.sum((self.totals - self.mean) ** 2 * self.chances)))

    def above(self, total: float) -> float:
        """Return the chance of ending with more than `total`."""
        return min(float(self.chances[self.totals > total].sum()), 1.0)

    def above_each(self, totals: Floats) -> Floats:
        """Return `above` for each of some totals."""
        at_most = np.append(0, np.cumsum(self.chances))
        above: Floats = 1 - at_most[np.searchsorted(self.totals, totals, "right")]
        return above

    def quantile(self, chance: float) -> int:
        """Return the least total whose cumulative probability is at least this chance."""
        place = int(np.searchsorted(np.cumsum(self.chances), chance))
        return int(self.totals[min(place, len(self.totals) - 1)])


def _chances() -> Floats:
    return preflop.random_grid(2).outcomes.chances


def win_rates() -> Floats:
    """Return each hand's exact chance of beating a random hand outright."""
    return _chances()[:, 1]


def flattered_by_equity() -> list[str]:
    """Return the hands with an equity above one half that win outright less than half the time."""
    flattered = (preflop.random_grid(2).values("equity") > 0.5) & (win_rates() < 0.5)
    return [CLASS_NAMES[cell] for cell in np.flatnonzero(flattered)]


def optimal(rules: Rules) -> Floats:
    """Return the best stakes: the score is linear in the stake, so it is all or nothing."""
    return np.where(rules.edges > 0, float(rules.max_stake), 0.0)


def proportional(rules: Rules) -> Floats:
    """Return the largest stake times each hand's win rate, unrounded."""
    return rules.max_stake * win_rates()


def maximum(rules: Rules) -> Floats:
    """Return the largest stake on every hand."""
    return np.full(169, float(rules.max_stake))


def painted(rules: Rules, hands: Range | str) -> Floats:
    """Return the largest stake times each class's weight in a range, to the nearest whole stake."""
    stakes = np.rint(rules.max_stake * as_range(hands).class_weights)
    if not stakes.any():
        raise InputError("The strategy is empty: it stakes nothing on any hand. Add some hands.")
    return stakes


def _checked(rules: Rules, stakes: ArrayLike) -> Floats:
    array = np.asarray(stakes, np.float64)
    if array.shape != (169,) or not np.all((array >= 0) & (array <= rules.max_stake)):
        raise InputError(f"A strategy has 169 stakes, each from 0 to {rules.max_stake}.")
    return array


def value(rules: Rules, stakes: ArrayLike) -> float:
    """Return the expected score of one round.

    >>> round(value(Rules(), optimal(Rules())), 3)
    6.639
    """
    return float(np.sum(_SHARES * _checked(rules, stakes) * rules.edges))


def totals(
    rules: Rules, stakes: ArrayLike, *, progress: Callable[[Progress[Totals]], object] | None = None
) -> Totals:
    """Return the distribution of the total after all rounds, with stakes rounded to whole ones."""
    whole = np.rint(_checked(rules, stakes)).astype(np.int64)
    step = int(np.gcd.reduce(whole)) or 1
    scores = np.outer(whole // step, rules.scores)
    reach = int(np.abs(scores).max())
    one_round = np.bincount((scores + reach).ravel(), (_SHARES[:, None] * _chances()).ravel())
    # A sum of independent rounds is a convolution, and so a power of the transform.
    count = 2 * reach * rules.rounds + 1
    size, job = 1 << count.bit_length(), Job(None, progress)

    def convolve() -> Totals:
        chances = np.fft.irfft(np.fft.rfft(one_round, size) ** rules.rounds, size)[:count]
        kept = np.flatnonzero(chances > _NOISE)
        places = np.arange(kept[0], kept[-1] + 1)
        chances = np.where(chances[places] > _NOISE, chances[places], 0)
        reached = step * (places - reach * rules.rounds)
        return Totals(frozen(reached), frozen(chances / chances.sum()))

    def compute() -> Totals:
        return job.run(convolve) if size >= _POOLED_POINTS else convolve()

    key = ("notebook totals", rules, whole.tobytes())
    return RESULTS.get(key, compute, job, memory=_BYTES_PER_POINT * size)


def paths(rules: Rules, stakes: ArrayLike, *, count: int, seed: int = DEFAULT_SEED) -> Floats:
    """Return running totals from round 0, a row for each notebook, with whole stakes.

    The seed alone settles the cards, so strategies can be compared on the same deals.
    """
    limits.NOTEBOOK_PATHS.check(count)
    limits.SEED.check(seed)
    scores = np.outer(np.rint(_checked(rules, stakes)), rules.scores).ravel()
    chances = (_SHARES[:, None] * _chances()).ravel()
    drawn = np.random.default_rng(seed).choice(scores, (count, rules.rounds), p=chances)
    return np.pad(np.cumsum(drawn, axis=1), ((0, 0), (1, 0)))
