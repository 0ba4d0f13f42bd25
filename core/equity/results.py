"""What the equity functions return."""

from dataclasses import dataclass, fields
from functools import cached_property
from math import isnan

import numpy as np

from ..arrays import Floats
from ..combos import CLASS_NAMES
from ..notation import parse_class
from .outcomes import MEASURES, Measure, Outcomes


@dataclass(frozen=True)
class Estimate:
    """A number and its standard error, which is 0 when the number is exact."""

    value: float
    stderr: float


@dataclass(frozen=True)
class HandResult:
    """How one seat or starting hand fares. Chances run from 0 to 1.

    equity: the mean share of the pot.
    win: the chance of winning alone.
    tie: the chance of any split pot, `partial + draw`.
    won: the chance of getting anything, `win + tie`.
    partial: the chance of splitting while somebody loses.
    draw: the chance that all players split.
    loss: the chance of getting nothing.
    ev: the mean gain per unit staked when all stake alike, `players * equity - 1`.
    stderr: the standard error of `equity`, 0 when exact.
    """

    equity: float
    win: float
    tie: float
    won: float
    partial: float
    draw: float
    loss: float
    ev: float
    stderr: float

    @property
    def from_ties(self) -> float:
        """The part of the equity that comes from split pots."""
        return max(self.equity - self.win, 0.0)


@dataclass(frozen=True, eq=False)
class _Showdowns:
    outcomes: Outcomes
    deals: int
    seed: int | None

    @property
    def exact(self) -> bool:
        """Whether every deal was counted. If not, `deals` deals were sampled with `seed`."""
        return self.seed is None

    @property
    def nbytes(self) -> int:
        """The memory that the result's arrays take."""
        return sum(array.nbytes for array in vars(self.outcomes).values())

    def values(self, measure: Measure = "equity") -> Floats:
        """Return one measure (a field of `HandResult`) for every row."""
        return self.outcomes.value(measure)

    def stderrs(self, measure: Measure = "equity") -> Floats:
        """Return the standard errors of `values(measure)`."""
        return self.outcomes.stderr(measure)

    def _results(self) -> list[HandResult]:
        columns = {str(measure): self.values(measure) for measure in MEASURES}
        columns["stderr"] = self.stderrs()
        return list(
            map(HandResult, *(columns[field.name].tolist() for field in fields(HandResult)))
        )


@dataclass(frozen=True, eq=False)
class EquityResult(_Showdowns):
    """The result of `equity`, with one row for each seat.

    When exact, `deals` is the number of possible deals.
    """

    @cached_property
    def players(self) -> tuple[HandResult, ...]:
        """Each seat's result, in the order given."""
        return tuple(self._results())


@dataclass(frozen=True, eq=False)
class Grid(_Showdowns):
    """The result of `grid`, with one row for each of the 169 classes in grid order.

    A class that cannot be dealt beside the other cards has NaN. When exact, `deals` is 0.
    """

    @property
    def players(self) -> int:
        """The number of players, the hero included."""
        return self.outcomes.players

    @property
    def hands(self) -> dict[str, HandResult]:
        """The result of every class that can be dealt, by name."""
        results = zip(CLASS_NAMES, self._results(), strict=True)
        return {name: result for name, result in results if not isnan(result.equity)}

    def estimate(self, hand: str, measure: Measure = "equity") -> Estimate:
        """Return one measure of one class, such as `"AKs"`, with its standard error."""
        alone = self.only(hand)
        return Estimate(float(alone.values(measure)[0]), float(alone.stderrs(measure)[0]))

    def only(self, hand: str) -> EquityResult:
        """Return one class's result, in the form that `by_table_size` gives."""
        row = CLASS_NAMES.index(hand if hand in CLASS_NAMES else parse_class(hand))
        return EquityResult(self.outcomes.row(row), self.deals, self.seed)

    def minus(self, other: "Grid", measure: Measure = "equity") -> tuple[Floats, Floats]:
        """Return this grid's values less another's, and the standard errors of that."""
        gaps = self.values(measure) - other.values(measure)
        if np.array_equal(self.outcomes.chances, other.outcomes.chances, equal_nan=True):
            return gaps, gaps * 0  # One sample, whose noise cancels.
        # Different spots draw from different random streams, whatever their seeds.
        return gaps, np.hypot(self.stderrs(measure), other.stderrs(measure))
