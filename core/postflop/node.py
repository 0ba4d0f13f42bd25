"""A point of a solved game, as a user sees it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..arrays import Floats, frozen
from ..cards import Cards
from ..equity import range_equities
from ..errors import InputError
from ..ranges import EMPTY, Range
from .locks import Lock
from .spot import Spot
from .tree import Stage, State

# A line that is taken less often than this adds almost nothing to the exploitability.
RARE_CHANCE = 1e-4


@dataclass(frozen=True, eq=False)
class Action:
    """One choice at a decision, which puts in `chips` more.

    `share` is the part of the arriving range that takes it, and `range` is those hands. For each
    of the 1,326 combos, `frequencies` is how often it does, and `values` what it then takes from
    here on. Both are NaN for a combo that the player cannot hold.
    """

    name: str
    chips: float
    share: float
    range: Range
    frequencies: Floats = field(repr=False)
    values: Floats = field(repr=False)
    locked: bool


@dataclass(frozen=True, eq=False)
class Node:
    """Where a line leads. Pairs and first axes have the player out of position first.

    At a decision, `player` is 0 or 1 and has `actions`. Before a deal there are `next_cards`
    instead, and at the end of the hand neither. `pot` includes the bets of this street, and
    `pot_worth` is what winning it gains each player, in the unit of the values.

    `ranges` are the hands that arrive, and `chance` is how often the players take the line, given
    its cards. By combo, `chances` is how often a player holds it here, with card removal, and
    `hand_values` what it takes from here on. `values` is their mean. Folding is worth 0. Values
    are NaN where the opponent never arrives with a hand that could be dealt.
    """

    spot: Spot = field(repr=False)
    line: tuple[str, ...]
    board: Cards
    pot: float
    stacks: tuple[float, float]
    player: int | None
    actions: tuple[Action, ...]
    next_cards: Cards
    ranges: tuple[Range, Range]
    chance: float
    values: tuple[float, float]
    chances: Floats = field(repr=False)
    hand_values: Floats = field(repr=False)
    pot_worth: Floats = field(repr=False)
    _state: State = field(repr=False)

    @cached_property
    def equities(self) -> Floats:
        """Each combo's exact share of the pot at a showdown against the range that arrives."""
        if not self.chances.any():
            return frozen(np.full((2, 1326), np.nan))
        # A range that seldom arrives is scaled up, or its weights could be taken for zero.
        ranges = [Range(hands.weights / hands.weights.max()) for hands in self.ranges]
        return frozen(
            np.array([seat.equities for seat in range_equities(ranges, board=self.board)])
        )

    @property
    def realised(self) -> Floats:
        """Each combo's value over its equity's share of the pot. NaN where it has no equity."""
        fair = self.equities * self.pot_worth[:, None]
        return self.hand_values / np.where(self.equities > 1e-9, fair, np.nan)

    def as_spot(self) -> Spot:
        """Return the spot that starts here, at the first decision of a street.

        It has the ranges that arrive, each scaled to a largest weight of 1, and the locks below.
        """
        state, spot = self._state, self.spot
        if state.stage is not Stage.DECISION or state.player or state.raises:
            raise InputError("A spot starts at the first decision of a street. Choose its card.")
        if not self.chances.any():
            raise InputError("Nobody takes this line, so no ranges arrive here.")
        oop, ip = (rounded(hands.weights / hands.weights.max()) for hands in self.ranges)
        locks = []
        for lock in spot.locks:
            steps = spot.tree.follow(lock.line)
            names, depth = tuple(step.name for step in steps), len(self.line)
            dealt = [step.choice for step in steps if step.before.stage is Stage.DEAL]
            held = (oop, ip)[steps[-1].before.player].without(dealt).weights * lock.hands.weights
            if names[:depth] == self.line and names[depth:] and held.any():
                taking = lock.range if (held * lock.range.weights).any() else EMPTY
                locks.append(Lock(",".join(names[depth:]), taking, lock.hands))
        ip_stack = None if spot.ip_stack is None else self.stacks[1]
        return replace(
            spot,
            oop=oop,
            ip=ip,
            board=self.board,
            pot=self.pot,
            stack=self.stacks[0],
            ip_stack=ip_stack,
            locks=tuple(locks),
        )


def rounded(weights: Floats, *, largest: float = 1.0) -> Range:
    """Return a range to three digits of the `largest` weight: more would be the solver's noise."""
    zeros = int(-np.log10(largest)) if largest else 0
    return Range(weights.round(3 + zeros).clip(0, 1))
