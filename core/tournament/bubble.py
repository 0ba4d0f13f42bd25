"""Whether to call an all-in when the chips stand for prize money."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, frozen
from ..combos import CLASS_NAMES, CLASS_SIZES, COMBO_CLASS
from ..equity import Grid, preflop
from ..errors import InputError
from ..notation import parse_class
from ..ranges import Range
from ..ranking import hand_order
from ..runtime.pool import Job
from .bounties import Bounties
from .changes import risk_to_gain, seated_stacks
from .checks import check_player
from .pots import Blinds, rank_array, settle_many
from .values import Listener
from .worth import Worth

Outcome = Literal["fold", "win", "tie", "lose"]

# The ranks of the caller and the shover.
_RANKS: Mapping[Outcome, tuple[int | None, int]] = {
    "fold": (None, 0),
    "win": (0, 1),
    "tie": (0, 0),
    "lose": (1, 0),
}


def required_equity(odds: float) -> float:
    """Return the equity at which risking `odds` to gain 1 breaks even, as for a bubble factor.

    >>> required_equity(3), required_equity(math.inf)
    (0.75, 1.0)
    """
    return 1 - 1 / (1 + odds)


@dataclass(frozen=True)
class Stakes:
    """What the caller has after each outcome, in chips or in prize money."""

    fold: float
    win: float
    tie: float
    lose: float

    @property
    def risk_to_gain(self) -> float:
        """What a call can lose for each unit that it can win, measured from the fold."""
        return risk_to_gain(self.lose, self.fold, self.win)

    @property
    def required_equity(self) -> float:
        """The equity at which a call breaks even, with a tie as half a win. NaN if all is alike."""
        return required_equity(self.risk_to_gain)

    def gain(self, *, win: Floats, tie: Floats) -> Floats:
        """Return the mean gain of calling over folding, from the chances of a win and of a tie."""
        gains = win * (self.win - self.lose) + tie * (self.tie - self.lose) + self.lose - self.fold
        return np.where(np.abs(gains) <= 1e-12 * self.win, 0.0, gains)

    def gains(self, showdowns: Grid) -> Floats:
        """Return the gain for each of the 169 classes. `showdowns` is `grid(2, shoving range)`."""
        if showdowns.players != 2:
            raise InputError(f"A call needs a grid for 2 players, not {showdowns.players}.")
        return self.gain(win=showdowns.values("win"), tie=showdowns.values("tie"))

    def relative_gains(self, showdowns: Grid) -> Floats:
        """Return `gains` as shares of the gap between winning and losing, which have no unit."""
        return self.gains(showdowns) / (abs(self.win - self.lose) or 1)

    def calling_range(self, showdowns: Grid) -> Range:
        """Return the classes that gain by calling."""
        return Range.from_classes(self.gains(showdowns) > 0)


@dataclass(frozen=True, eq=False)
class Call:
    """One player's choice against a shove, with every seat's stack and value by outcome."""

    caller: int
    shover: int
    stacks: Mapping[Outcome, Floats]
    values: Mapping[Outcome, Floats]

    @property
    def chips(self) -> Stakes:
        """The caller's stakes in chips."""
        return Stakes(**{name: float(row[self.caller]) for name, row in self.stacks.items()})

    @property
    def money(self) -> Stakes:
        """The caller's stakes in prize money."""
        return Stakes(**{name: float(row[self.caller]) for name, row in self.values.items()})

    @property
    def risk_premium(self) -> float:
        """The equity that the call needs in money, less what it needs in chips."""
        return self.money.required_equity - self.chips.required_equity

    @property
    def bubble_factor(self) -> float:
        """The odds that the call lays in money, divided by those in chips."""
        odds = self.chips.risk_to_gain
        return self.money.risk_to_gain / odds if odds else math.nan


def facing_shove(
    stacks: ArrayLike,
    payouts: ArrayLike,
    blinds: Blinds,
    *,
    shover: int,
    caller: int,
    sb_seat: int = 0,
    others: ArrayLike = (),
    bounties: Bounties | None = None,
    progress: Listener | None = None,
) -> Call:
    """Value a fold and a call when one seat is all-in and everybody else folds.

    `stacks` are before posting, in seat order, and `others` are at other tables. With
    `bounties`, the values include those won now and those expected later.

    >>> blinds = Blinds(small=100, big=200)
    >>> call = facing_shove([4500, 2500, 2000, 1000], [500, 300, 200], blinds, shover=0, caller=1)
    >>> round(call.money.required_equity, 4), round(call.bubble_factor, 2)
    (0.7003, 2.74)
    """
    table = seated_stacks(stacks)
    for seat in (shover, caller):
        check_player(seat, len(table))
    if shover == caller:
        raise InputError("The shover and the caller must be different players.")
    posted, dead = blinds.post(table, sb_seat=sb_seat)
    shoved = posted.copy()
    shoved[shover] = table[shover] - dead[shover]
    for seat in range(len(table)):
        if seat != shover and posted[seat] + dead[seat] >= table[seat]:
            raise InputError(
                f"The player in seat {seat + 1} is all-in from posting, and so cannot fold. "
                "Lower the blinds or antes, or raise that stack."
            )
        if seat != shover and posted[seat] >= shoved[shover]:
            raise InputError(
                f"The shove is no more than seat {seat + 1} has already posted, so that player "
                "has nothing to call. Lower the blinds or antes, or choose another shover."
            )
    called = shoved.copy()
    called[caller] = min(shoved[shover], table[caller] - dead[caller])

    ranks = np.full((len(_RANKS), len(table)), np.inf)
    ranks[:, [caller, shover]] = [rank_array(pair) for pair in _RANKS.values()]
    bets = np.array([shoved if outcome == "fold" else called for outcome in _RANKS])
    after, shares = settle_many(table, bets, ranks, dead)
    worth = Worth.checked(len(table), payouts, others, bounties)
    values = worth.after(after, shares, table, Job(None, progress))
    return Call(caller, shover, *(dict(zip(_RANKS, rows, strict=True)) for rows in (after, values)))


@dataclass(frozen=True, eq=False)
class Widths:
    """One hand's gain from calling as the shove widens, a class at a time, from aces to any two.

    `shares` are the widths, from 0 to 1, in the order of `top_percent`.
    """

    shares: Floats
    gains: Floats

    @property
    def flips(self) -> list[float]:
        """Each width at which the answer differs from that for the width before it."""
        calls = self.gains > 0
        return [float(share) for share in self.shares[1:][calls[1:] != calls[:-1]]]


def gain_by_width(stakes: Stakes, hand: str) -> Widths:
    """Return the exact gain of calling with one class against each top range."""
    win, tie = _chances_by_width(CLASS_NAMES.index(parse_class(hand)))
    return Widths(np.cumsum(CLASS_SIZES[hand_order()]) / 1326, stakes.gain(win=win, tie=tie))


@cache
def _chances_by_width(cell: int) -> tuple[Floats, Floats]:
    """Return a class's chances of a win and of a tie against each top range."""
    # Top ranges favour no suit, so one combo stands for its class.
    combo = preflop.MODEL_COMBOS[[cell]]
    rivals = (1.0 * (rival == COMBO_CLASS) for rival in hand_order())
    totals = np.cumsum([preflop.heads_up(combo, rival)[combo[0]] for rival in rivals], axis=0)
    _, win, tie = frozen(totals.T / totals.sum(axis=1))
    return win, tie
