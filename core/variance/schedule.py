"""Tournaments to be played, and what is known of their results in closed form."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import exp, fsum, inf, sqrt
from typing import ClassVar

import numpy as np

from .. import limits
from ..amounts import Amounts
from ..amounts.checks import checked_payouts
from ..arrays import Floats, Ints, frozen
from ..errors import InputError
from ..games.bankroll import Winnings
from ..tournament.checks import as_payouts
from ..tournament.fields import typical_payouts
from .normal import NormalModel
from .places import finish_chances, strength_for

MONEY_DECIMALS = 6
_ROI_DECIMALS = 10
# Prizes within this share of the buy-ins differ from them only by rounding.
POOL_SLACK = 0.005
# Rarer results would overflow the search for Lundberg's exponent.
_NEVER = 1e-200


@dataclass(frozen=True, kw_only=True)
class ScheduleRow:
    """`count` tournaments of one kind. `buy_in` goes to the prize pool, and `fee` does not.

    roi: the expected profit over buy-in and fee together; 0.2 is 20%.
    payouts: money, or percentages of the buy-ins. The default is `typical_payouts(entrants)`.
    remarks: what was guessed in reading the row from text.

    >>> row = ScheduleRow(buy_in=10, fee=1, entrants=2, roi=0.1, count=100)
    >>> row.prizes.tolist(), row.chances.round(3).tolist()
    ([20.0], [0.605])
    """

    buy_in: float
    fee: float = 0.0
    entrants: int
    roi: float
    count: int
    payouts: Amounts | None = None
    remarks: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        limits.BUY_IN.check(self.buy_in)
        limits.FEE.check(self.fee)
        limits.ENTRANTS.check(self.entrants)
        limits.TOURNAMENTS.check(self.count)
        limits.ROI.check(self.roi)
        for name, decimals in (
            ("buy_in", MONEY_DECIMALS),
            ("fee", MONEY_DECIMALS),
            ("roi", _ROI_DECIMALS),
        ):
            object.__setattr__(self, name, round(float(getattr(self, name)), decimals) + 0.0)
        if self.fee > self.buy_in:
            raise InputError(
                f"The fee of {self.fee:,.12g} is above the buy-in of {self.buy_in:,.12g}. The "
                "buy-in is the part that goes to the prize pool."
            )
        if self.payouts is not None:
            paid = tuple(as_payouts(self.payouts.amounts).tolist())
            payouts = checked_payouts(Amounts(paid, unit=self.payouts.unit))
            object.__setattr__(self, "remarks", (*self.remarks, *self.payouts.notes))
            object.__setattr__(self, "payouts", payouts)
        self._check_prizes()

    def _check_prizes(self) -> None:
        prizes = self.prizes
        if len(prizes) > self.entrants:
            raise InputError(
                f"The payouts have {len(prizes):,} places, but the field has only "
                f"{self.entrants:,} players."
            )
        if len(prizes) == self.entrants and prizes[0] == prizes[-1]:
            raise InputError("Every player gets the same prize, so the results cannot vary.")
        lowest, highest = self.roi_range
        if lowest <= self.roi <= highest:
            return
        place, end = ("first", highest) if self.roi > highest else ("last", lowest)
        raise InputError(
            f"These payouts cannot give an ROI of {100 * self.roi:,.10g}%. Finishing {place} every "
            f"time pays {self.cost * (1 + end):,.8g} for an entry of {self.cost:,.12g}, which is "
            f"an ROI of {100 * end:,.6g}%."
        )

    @property
    def cost(self) -> float:
        """The buy-in and the fee."""
        return round(self.buy_in + self.fee, MONEY_DECIMALS)

    @property
    def pool(self) -> float:
        """All the players' buy-ins."""
        return self.buy_in * self.entrants

    @cached_property
    def prizes(self) -> Floats:
        """The money for each paid place."""
        payouts = self.payouts or typical_payouts(self.entrants)
        prizes: Floats = np.array(payouts.amounts) * (self.pool / 100 if payouts.unit else 1)
        return frozen(prizes)

    @property
    def roi_range(self) -> tuple[float, float]:
        """The ROI of always finishing last, and of always winning."""
        last = self.prizes[-1] if len(self.prizes) == self.entrants else 0
        lowest, highest = (float(prize) / self.cost - 1 for prize in (last, self.prizes[0]))
        return round(lowest, _ROI_DECIMALS), round(highest, _ROI_DECIMALS)

    @cached_property
    def strength(self) -> float:
        """The starting stack, in the others' stacks, that ICM values at this ROI."""
        return strength_for(self.cost * (1 + self.roi), self.prizes, self.entrants)

    @cached_property
    def _results(self) -> tuple[Floats, Floats]:
        """The profit of each paid place and then of no prize, and the chance of each."""
        chances = finish_chances(self.strength, self.entrants, len(self.prizes))
        return frozen(np.append(self.prizes, 0) - self.cost), frozen(chances)

    @property
    def chances(self) -> Floats:
        """The chance of each paid place."""
        return self._results[1][:-1]

    @property
    def in_the_money(self) -> float:
        """The chance of any prize."""
        return 1 - float(self._results[1][-1])

    @property
    def mean(self) -> float:
        """The expected profit of one tournament."""
        return self.roi * self.cost

    @cached_property
    def sd(self) -> float:
        """The standard deviation of one tournament's profit."""
        profits, chances = self._results
        return sqrt(np.sum(chances * (profits - self.mean) ** 2))

    @property
    def notes(self) -> tuple[str, ...]:
        """The remarks, and one on prizes that are not the buy-ins."""
        total = float(self.prizes.sum())
        if abs(total - self.pool) <= POOL_SLACK * self.pool:
            return self.remarks
        return (
            *self.remarks,
            f"The prizes add up to {total:,.10g}, and the buy-ins to {self.pool:,.10g}. The prizes "
            "are taken as given.",
        )


@dataclass(frozen=True)
class Schedule:
    """Rows of tournaments, played one at a time, each row spread evenly over the whole.

    >>> heads_up = ScheduleRow(buy_in=10, entrants=2, roi=0, count=100)
    >>> round(Schedule([heads_up]).sd, 9)
    100.0
    """

    rows: Sequence[ScheduleRow]

    unit: ClassVar[str] = "money"
    step: ClassVar[str] = "tournament"

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        limits.SCHEDULE_ROWS.check(len(self.rows))
        limits.TOURNAMENTS.check(self.count)

    @property
    def count(self) -> int:
        """The number of tournaments."""
        return sum(int(row.count) for row in self.rows)

    @property
    def cost(self) -> float:
        """All the buy-ins and fees."""
        return fsum(row.count * row.cost for row in self.rows)

    @property
    def edge(self) -> float:
        """The ROI of the whole."""
        return self.mean / self.cost

    @property
    def mean(self) -> float:
        """The expected profit, if all are played."""
        return fsum(row.count * row.mean for row in self.rows)

    @property
    def sd(self) -> float:
        """The standard deviation of that profit."""
        return sqrt(fsum(row.count * row.sd**2 for row in self.rows))

    @property
    def notes(self) -> tuple[str, ...]:
        """The rows' notes, by row if there are several."""
        if len(self.rows) == 1:
            return self.rows[0].notes
        numbered = enumerate(self.rows, 1)
        return tuple(f"Row {number}: {note}" for number, row in numbered for note in row.notes)

    @property
    def normal(self) -> NormalModel:
        """The normal model with the same mean and variance, to compare with."""
        return NormalModel(self.mean, self.sd, self.count)

    def order(self) -> Ints:
        """Return the row of each tournament, in the order of play."""
        times = np.concatenate([(np.arange(row.count) + 0.5) / row.count for row in self.rows])
        rows = np.repeat(np.arange(len(self.rows), dtype=np.uint8), [r.count for r in self.rows])
        return rows[np.argsort(times, kind="stable")]

    def shifted(self, change: float) -> "Schedule":
        """Return the schedule with `change` added to each row's ROI."""
        return Schedule([replace(row, roi=row.roi + change) for row in self.rows])

    @cached_property
    def _mixture(self) -> Winnings:
        """One tournament drawn at random from the schedule."""
        profits = np.concatenate([row._results[0] for row in self.rows])
        chances = np.concatenate([row._results[1] * row.count / self.count for row in self.rows])
        rising = np.argsort(profits)
        rising = rising[chances[rising] > _NEVER]
        mean, sd = self.mean / self.count, self.sd / sqrt(self.count)
        return Winnings(mean, sd, profits[rising], chances[rising])

    @property
    def _dearest(self) -> float:
        return max(row.cost for row in self.rows)

    def ruin_ever(self, bankroll: float) -> tuple[float, float]:
        """Return Lundberg's bounds on the risk of ruin in endless play, rows drawn at random."""
        limits.BANKROLL.check(bankroll)
        decay, spare = self._mixture.decay, bankroll - self._dearest
        if decay == inf:  # No result is a loss.
            return 0.0, float(spare < 0)
        return exp(-decay * bankroll), exp(-decay * max(spare, 0))

    def needed_ever(self, risk: float) -> float:
        """Return a bankroll that keeps that risk to `risk`, and is at most one entry too large.

        It is infinite without an edge.
        """
        return self._mixture.bankroll_for(risk) + self._dearest
