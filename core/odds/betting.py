"""What a call and a bluff are worth. Folding is worth 0, and the hand ends in a showdown."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..errors import InputError


@dataclass(frozen=True, kw_only=True)
class Call:
    """Facing `bet` into `pot`, the amount in the middle before that bet.

    >>> call = Call(pot=400, bet=150)
    >>> round(call.odds, 2), round(call.equity_needed, 3)
    (3.67, 0.214)
    """

    pot: float
    bet: float

    def __post_init__(self) -> None:
        limits.POT.check(self.pot)
        limits.BET.check(self.bet)

    @property
    def odds(self) -> float:
        """The pot odds, as x to 1."""
        return (self.pot + self.bet) / self.bet

    @property
    def bet_share(self) -> float:
        """The bet's share of the pot before the call: often mistaken for `equity_needed`."""
        return self.bet / (self.pot + self.bet)

    @property
    def equity_needed(self) -> float:
        """The equity at which calling breaks even: the call's share of the final pot."""
        return self.bet / (self.pot + 2 * self.bet)

    def ev(self, equity: float) -> float:
        """Return the mean gain from calling."""
        limits.CHANCE.check(equity)
        return equity * (self.pot + self.bet) - (1 - equity) * self.bet

    def implied_needed(self, equity: float) -> float:
        """Return how much more each win must bring in later for the call to break even."""
        loss = max(-self.ev(equity), 0.0)
        return loss / equity if equity else math.inf


@dataclass(frozen=True, kw_only=True)
class Bluff:
    """Raising to `raise_to` over `bet` into `pot`. With no bet to face, it is itself a bet.

    `equity` is the bluffer's share of the pot when called. The opponent never raises again.

    >>> Bluff(pot=1000, bet=500, raise_to=1700).folds_needed
    0.53125
    """

    pot: float
    raise_to: float
    bet: float = 0.0
    equity: float = 0.0

    def __post_init__(self) -> None:
        limits.POT.check(self.pot)
        limits.FACED_BET.check(self.bet)
        limits.BET.check(self.raise_to)
        limits.CHANCE.check(self.equity)
        if self.raise_to <= self.bet:
            raise InputError(
                f"A raise to {self.raise_to:,.10g} is not above the bet of {self.bet:,.10g}. "
                "Give the whole amount that you put in."
            )

    @property
    def reward(self) -> float:
        """What a fold wins."""
        return self.pot + self.bet

    @property
    def final_pot(self) -> float:
        """The pot when called."""
        return self.pot + 2 * self.raise_to

    @property
    def is_below_minimum(self) -> bool:
        """Whether the raise is to less than twice the bet, which is only legal all-in."""
        return self.raise_to < 2 * self.bet

    @property
    def called_ev(self) -> float:
        """The mean gain when called."""
        return self.ev(0)

    @property
    def folds_needed(self) -> float:
        """How often the opponent must fold for the bluff to break even; 0 if a call pays too."""
        return float(self.folds_needed_at(self.raise_to))

    @property
    def minimum_defence(self) -> float:
        """How often the opponent must go on, so that a bluff with no equity gains nothing."""
        return self.reward / (self.reward + self.raise_to)

    def ev(self, folds: float) -> float:
        """Return the mean gain if the opponent folds this often."""
        limits.CHANCE.check(folds)
        return float(self.ev_at(self.raise_to, folds))

    def equity_needed(self, folds: float) -> float:
        """Return the equity when called at which the bluff breaks even; 0 if folds are enough."""
        limits.CHANCE.check(folds)
        shortfall = self.raise_to - folds * self.reward / (1 - folds) if folds < 1 else 0
        return max(shortfall, 0) / self.final_pot

    def ev_at(self, sizes: ArrayLike, folds: ArrayLike) -> Floats:
        """Return `ev` for arrays of raise sizes and fold rates, which broadcast."""
        size, fold = np.asarray(sizes, np.float64), np.asarray(folds, np.float64)
        return fold * self.reward + (1 - fold) * (self.equity * (self.pot + 2 * size) - size)

    def folds_needed_at(self, sizes: ArrayLike) -> Floats:
        """Return `folds_needed` for an array of raise sizes."""
        loss = np.maximum(-self.ev_at(sizes, 0), 0)
        return loss / (loss + self.reward)
