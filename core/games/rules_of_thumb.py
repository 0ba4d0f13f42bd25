"""Shortcuts for the all-in game, and how well they do: the sum rule and two one-line formulas."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from .. import limits
from ..arrays import Flags
from ..combos import CLASS_SIZES
from ..equity import Z_95, Grid
from ..ranges import Range

_ROWS, _COLUMNS = np.divmod(np.arange(169), 13)
_RANK_SUMS = 28 - _ROWS - _COLUMNS


@dataclass(frozen=True, kw_only=True)
class SumRule:
    """Play suited and offsuit hands whose ranks add up to more than these, and the higher pairs.

    Ranks run from 2 to 14 for an ace. A `lowest_pair` of 15 plays no pair.

    >>> SumRule().range.combos
    578.0
    """

    suited: int = 13
    offsuit: int = 18
    lowest_pair: int = 4

    def __post_init__(self) -> None:
        limits.RANK_SUM.check(self.suited)
        limits.RANK_SUM.check(self.offsuit)
        limits.LOWEST_PAIR.check(self.lowest_pair)

    @property
    def plays(self) -> Flags:
        """Whether the rule plays each of the 169 classes."""
        threshold = np.where(_ROWS < _COLUMNS, self.suited, self.offsuit)
        plays: Flags = np.where(_ROWS == _COLUMNS, 2 * self.lowest_pair - 1, threshold) < _RANK_SUMS
        return plays

    @property
    def range(self) -> Range:
        """The hands that the rule plays."""
        return Range.from_classes(self.plays)


# The rule of a "selective" player, who plays every pair.
SELECTIVE = SumRule(lowest_pair=2)


@dataclass(frozen=True, eq=False)
class RuleScore:
    """How a rule does against a grid.

    mistakes: the classes that it plays at a loss or folds at a profit.
    accuracy: the share of combos that it gets right.
    doubt: the share of combos whose EV is within its 95% margin of 0, and may count wrongly.
    ev: its mean gain per deal, when folding is free.
    best_ev: the same for playing just the hands that gain.
    """

    mistakes: Flags
    accuracy: float
    doubt: float
    ev: float
    best_ev: float


def score_rule(rule: SumRule, grid: Grid) -> RuleScore:
    """Compare a rule with the sign of each hand's all-in EV."""
    evs, shares = np.nan_to_num(grid.values("ev")), CLASS_SIZES / 1326
    mistakes = rule.plays != (evs > 0)
    return RuleScore(
        mistakes,
        accuracy=float(CLASS_SIZES[~mistakes].sum() / 1326),
        doubt=float(shares[np.abs(evs) < Z_95 * grid.stderrs("ev")].sum()),
        ev=float(np.sum(shares * evs * rule.plays)),
        best_ev=float(np.sum(shares * np.maximum(evs, 0))),
    )


def best_rule(grid: Grid) -> SumRule:
    """Return the most accurate thresholds; of equally accurate ones, those that gain most."""
    return _best_rule(np.nan_to_num(grid.values("ev")).tobytes())


@lru_cache(maxsize=32)  # A page offers the best rule beside every rule that the user tries.
def _best_rule(ev_bytes: bytes) -> SumRule:
    evs, rule = np.frombuffer(ev_bytes), SumRule()

    def merit(candidate: SumRule) -> tuple[int, float]:
        plays = candidate.plays
        return int(CLASS_SIZES[plays == (evs > 0)].sum()), float(np.sum(CLASS_SIZES * evs * plays))

    # The three thresholds govern different hands, so each can be chosen by itself.
    bounds = {"suited": limits.RANK_SUM, "offsuit": limits.RANK_SUM}
    for name, limit in (bounds | {"lowest_pair": limits.LOWEST_PAIR}).items():
        values = range(int(limit.low), int(limit.high) + 1)
        rule = max((replace(rule, **{name: value}) for value in values), key=merit)
    return rule


def shortcut_ev(*, players: int, sole_win: float) -> float:
    """Return the EV per unit staked, if every split pot were lost.

    >>> shortcut_ev(players=4, sole_win=0.5)
    1.0
    """
    limits.PLAYERS.check(players)
    limits.CHANCE.check(sole_win)
    return players * sole_win - 1


def some_rival_stronger(*, players: int, each: float) -> float:
    """Return the chance of a stronger rival, if each is so independently with chance `each`.

    >>> some_rival_stronger(players=3, each=0.5)
    0.75
    """
    limits.PLAYERS.check(players)
    limits.CHANCE.check(each)
    return 1 - (1 - each) ** (players - 1)
