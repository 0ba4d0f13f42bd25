"""A point of a solved game, as a user sees it. Chips are in big blinds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import postflop
from ..arrays import Floats
from ..errors import InputError
from ..postflop import Lock
from ..postflop.node import rounded
from ..postflop.spot import DEFAULT_BETTING
from ..ranges import Range
from .spot import Spot


@dataclass(frozen=True, eq=False)
class Action:
    """One choice at a decision, after which the seat's bet is `size`. A fold's is 0.

    `share` is the part of the arriving range that takes it, and `range` is those hands. For each of
    the 169 classes, `frequencies` is how often it does, and `values` what that gains over folding,
    with best play after it. A class that never arrives is given its best action.
    """

    name: str
    size: float
    share: float
    range: Range
    frequencies: Floats = field(repr=False)
    values: Floats = field(repr=False)
    locked: bool


@dataclass(frozen=True, eq=False)
class Flop:
    """The players who see a flop, in their order of acting on it: the last is in position.

    `stacks` are what they have behind, and each of `ranges` is scaled to a largest weight of 1.
    """

    seats: tuple[int, ...]
    positions: tuple[str, ...]
    ranges: tuple[Range, ...]
    pot: float
    stacks: tuple[float, ...]
    _terms: dict[str, Any] = field(repr=False)

    @property
    def is_all_in(self) -> bool:
        """Whether the betting is over, since at most one player has chips."""
        return sum(stack > 0 for stack in self.stacks) < 2

    @property
    def arguments(self) -> dict[str, Any]:
        """The arguments of `core.postflop.Spot`, but for the board and the betting."""
        if len(self.seats) != 2 or self.is_all_in:
            raise InputError("The postflop solver needs just two players, both with chips behind.")
        (oop, ip), (stack, ip_stack) = self.ranges, self.stacks
        stacks = {"stack": stack, "ip_stack": None if ip_stack == stack else ip_stack}
        return {"oop": oop, "ip": ip, "pot": self.pot, **stacks, **self._terms}

    def as_spot(
        self, board: str | Iterable[int], betting: postflop.Betting = DEFAULT_BETTING
    ) -> postflop.Spot:
        """Return the game on a board, with the same rake or prizes. Bounties are left out."""
        return postflop.Spot(board=board, betting=betting, **self.arguments)


@dataclass(frozen=True, eq=False)
class Node:
    """Where a line leads. Tuples have an entry for each seat.

    At a decision, `seat` has `actions`: only `fold`, if the pot is full or the fold is given. Once
    the betting is over, `seat` is None, and there is a `flop` unless all but one have folded.

    pot: everything put in, with the `bets`, which are without antes. `stacks` are what is behind.
    ranges: the hands with which each seat has played so. A seat that has not acted has them all.
    chance: how often a hand goes this way.
    chances: how often the seat to act holds each class here, with card removal.
    values: each seat's expected change over the hand, given the line.
    model_error: the flop model's error in those, as for `Solver.model_error`.
    assumed: a lock for each action of the line that no hand takes, and whose range is assumed.
    is_refined: whether the play from some point of the line on was solved again, for this node.
    is_rough: whether it should have been, but `refine` was off.
    """

    spot: Spot = field(repr=False)
    line: tuple[str, ...]
    seat: int | None
    pot: float
    bets: tuple[float, ...]
    stacks: tuple[float, ...]
    folded: tuple[bool, ...]
    actions: tuple[Action, ...]
    ranges: tuple[Range, ...] = field(repr=False)
    chance: float
    chances: Floats = field(repr=False)
    values: tuple[float, ...]
    model_error: float
    assumed: tuple[Lock, ...]
    is_refined: bool
    is_rough: bool

    @property
    def position(self) -> str | None:
        """The name of the seat to act."""
        return None if self.seat is None else self.spot.table.positions[self.seat]

    @property
    def flop(self) -> Flop | None:
        """Who sees the flop, at the end of a line that leaves two or three players."""
        spot, table = self.spot, self.spot.table
        seats = sorted(
            np.flatnonzero(np.logical_not(self.folded)).tolist(), key=spot.tree.flop_order
        )
        if self.seat is not None or len(seats) < 2:
            return None
        # What nobody could match goes back. The antes count, since a short stack's may be less.
        put = [
            stake - stack for stake, stack in zip(spot.tree.stakes, self.stacks, strict=True)
        ]  # fmt: skip
        unmatched = [max(amount - sorted(put)[-2], 0) for amount in put]
        stacks = [round(sum(pair), 9) for pair in zip(self.stacks, unmatched, strict=True)]
        terms: dict[str, Any] = {}
        if spot.rake:
            cap = None if spot.rake_cap is None else spot.rake_cap / table.blinds.big
            terms = {"rake": spot.rake, "rake_cap": cap}
        if table.payouts:
            others = [stack for seat, stack in enumerate(stacks) if seat not in seats]
            others += [stack / table.blinds.big for stack in table.others]
            terms = {"payouts": table.payouts, "others": tuple(others)}
        weights = (self.ranges[seat].weights for seat in seats)
        return Flop(
            seats=tuple(seats),
            positions=tuple(table.positions[seat] for seat in seats),
            ranges=tuple(rounded(each / (each.max() or 1)) for each in weights),
            pot=round(self.pot - sum(unmatched), 9),
            stacks=tuple(stacks[seat] for seat in seats),
            _terms=terms,
        )
