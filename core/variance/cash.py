"""A cash game, known by its win rate and standard deviation."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import ClassVar

from .. import limits
from .normal import NormalModel


@dataclass(frozen=True, kw_only=True)
class CashGame:
    """`count` hands at a win rate and a standard deviation, both in big blinds per 100 hands.

    Results are Brownian motion, and every amount is in big blinds.

    >>> game = CashGame(win_rate_bb100=5, sd_bb100=100, count=40_000)
    >>> game.mean, game.sd
    (2000.0, 2000.0)
    """

    win_rate_bb100: float
    sd_bb100: float
    count: int

    unit: ClassVar[str] = "bb"
    step: ClassVar[str] = "hand"

    def __post_init__(self) -> None:
        limits.WIN_RATE_BB100.check(self.win_rate_bb100)
        limits.SD_BB100.check(self.sd_bb100)
        limits.CASH_HANDS.check(self.count)

    @property
    def edge(self) -> float:
        """The win rate."""
        return self.win_rate_bb100

    @property
    def mean(self) -> float:
        """The expected profit of all the hands."""
        return self.win_rate_bb100 * self.count / 100

    @property
    def sd(self) -> float:
        """The standard deviation of that profit."""
        return self.sd_bb100 * sqrt(self.count / 100)

    @property
    def normal(self) -> NormalModel:
        """The closed forms, which are this game's own."""
        return NormalModel(self.mean, self.sd, self.count)

    def shifted(self, change: float) -> "CashGame":
        """Return the game with `change` added to its win rate."""
        return replace(self, win_rate_bb100=self.win_rate_bb100 + change)

    def ruin_ever(self, bankroll: float) -> tuple[float, float]:
        """Return the risk of ruin in endless play, as two equal bounds."""
        risk = self.normal.ruin_ever(bankroll)
        return risk, risk

    def needed_ever(self, risk: float) -> float:
        """Return the bankroll at which that risk is `risk`. It is infinite without an edge."""
        return self.normal.needed_ever(risk)
