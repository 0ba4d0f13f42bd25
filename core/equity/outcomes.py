"""How showdowns end, and every measure that follows from that."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

import numpy as np

from ..arrays import Floats, frozen
from ..errors import InputError, quote

Measure = Literal["equity", "won", "win", "tie", "partial", "draw", "loss", "ev"]
MEASURES: tuple[Measure, ...] = get_args(Measure)

# A 95% margin is this many standard errors.
Z_95 = 1.959963984540054


@lru_cache(maxsize=128)
def payoffs(measure: Measure, players: int) -> Floats:
    """Return what a measure counts when a hand loses (index 0) or is one of k winners."""
    winners = np.arange(players + 1)
    share = np.append(0.0, 1 / winners[1:])
    by_measure = {
        "equity": share,
        "won": winners >= 1,
        "win": winners == 1,
        "tie": winners >= 2,
        "partial": (winners >= 2) & (winners < players),
        "draw": winners == players,
        "loss": winners == 0,
        "ev": players * share - 1,
    }
    if measure not in by_measure:
        raise InputError(f"{quote(measure)} is not a measure. Choose from {', '.join(MEASURES)}.")
    return frozen(np.array(by_measure[measure], np.float64))


@lru_cache(maxsize=128)
def _extremes(measure: Measure, players: int) -> tuple[float, float]:
    payoff = payoffs(measure, players)
    return float(payoff.min()), float(payoff.max())


def least_error(samples: Floats) -> Floats:
    """Return the smallest standard error to claim for a share, from so many samples.

    Rule of three: with no hits in n deals, the 95% bound is 3/n.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        errors: Floats = np.minimum(3 / samples, 1) / Z_95
    return errors


def sampled_shares(moments: Floats) -> tuple[Floats, Floats]:
    """Return weighted means of a share x, and their standard errors.

    The last axis holds sums over the deals, with weights w, of: w, wx, w², w²x and w²x².
    """
    weight, total, square, cross, spread = np.moveaxis(moments, -1, 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        means = total / weight
        variance = np.maximum(spread - 2 * means * cross + means**2 * square, 0) / weight**2
        return means, np.maximum(np.sqrt(variance), least_error(weight**2 / square))


@dataclass(frozen=True, eq=False)
class Outcomes:
    """The showdowns of several seats or hands, one to a row.

    `chances[row, k]` is the chance of being one of k winners, with k = 0 for a loss; a hand
    that cannot be dealt has NaN. `covariance[row]` is the sampling covariance of that row,
    and `samples[row]` its effective sample size (infinite
    when exact).
    """

    chances: Floats
    covariance: Floats
    samples: Floats

    def __post_init__(self) -> None:
        for array in (self.chances, self.covariance, self.samples):
            frozen(array)

    @classmethod
    def counted(cls, masses: Floats) -> "Outcomes":
        """Return exact outcomes from the total weight of the deals that end each way."""
        # Differences of sums leave rounding noise where the true weight is 0.
        masses = np.where(masses > 1e-14 * np.abs(masses).sum(axis=1, keepdims=True), masses, 0)
        rows, columns = masses.shape
        with np.errstate(invalid="ignore"):
            chances = masses / masses.sum(axis=1, keepdims=True)
        return cls(chances, np.zeros((rows, columns, columns)), np.full(rows, np.inf))

    @classmethod
    def sampled(cls, sums: Floats, products: Floats, *, draws: int, samples: Floats) -> "Outcomes":
        """Return estimates from independent draws, each a vector of weight by outcome.

        `sums[row]` adds up the vectors and `products[row]` their outer products. The chances
        are a ratio of sums, so their covariance comes from the delta method.
        """
        with np.errstate(invalid="ignore", divide="ignore"):
            totals = sums.sum(axis=1)
            chances = sums / totals[:, None]
            centring = np.eye(sums.shape[1]) - chances[:, :, None]
            spread = centring @ products @ centring.transpose(0, 2, 1)
            covariance = spread / totals[:, None, None] ** 2 * (draws / max(draws - 1, 1))
        return cls(chances, covariance, samples)

    @property
    def players(self) -> int:
        """The number of players at the showdown."""
        return int(self.chances.shape[1]) - 1

    def value(self, measure: Measure) -> Floats:
        """Return a measure for each row."""
        values = self.chances @ payoffs(measure, self.players)
        return values.clip(*_extremes(measure, self.players))  # Against rounding.

    def stderr(self, measure: Measure) -> Floats:
        """Return the standard error of a measure for each row, which is 0 only if exact."""
        payoff, (least, most) = payoffs(measure, self.players), _extremes(measure, self.players)
        if self.samples.min() == np.inf:
            return 0 * self.chances[:, 0]  # NaN for a hand that cannot be dealt.
        variance = np.maximum(self.covariance @ payoff @ payoff, 0)
        errors = np.maximum(np.sqrt(variance), (most - least) * least_error(self.samples))
        return np.where(np.isnan(self.chances[:, 0]), np.nan, errors)

    def row(self, row: int) -> "Outcomes":
        """Return the outcomes of one row alone."""
        return Outcomes(self.chances[[row]], self.covariance[[row]], self.samples[[row]])

    def with_row(self, row: int, source: "Outcomes") -> "Outcomes":
        """Return these outcomes with one row replaced by the first row of `source`."""
        arrays = self.chances.copy(), self.covariance.copy(), self.samples.copy()
        for array, new in zip(
            arrays, (source.chances, source.covariance, source.samples), strict=True
        ):
            array[row] = new[0]
        return Outcomes(*arrays)
