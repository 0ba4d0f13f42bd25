"""Chips going into the pot and coming out of it: blinds, antes, side pots and splits."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..errors import InputError
from .checks import as_amounts, check_player

# What is left of a stack below this share of it is rounding, and the player is all-in.
_DUST = 1e-13


@dataclass(frozen=True, kw_only=True)
class Blinds:
    """The forced bets. Everybody pays `ante`; the big blind alone pays `bb_ante`."""

    small: float
    big: float
    ante: float = 0.0
    bb_ante: float = 0.0

    def __post_init__(self) -> None:
        for blind in (self.small, self.big):
            limits.BLIND.check(blind)
        for ante in (self.ante, self.bb_ante):
            limits.ANTE.check(ante)
        if self.small > self.big:
            raise InputError(
                f"The small blind, {self.small:,.12g}, is above the big blind, {self.big:,.12g}."
            )

    def post(self, stacks: ArrayLike, *, sb_seat: int) -> tuple[Floats, Floats]:
        """Return each seat's bet and dead money, for `settle`. The big blind follows `sb_seat`.

        A short stack posts what it has. The big blind's ante is dead, and is paid after the blind.

        >>> bets, dead = Blinds(small=1, big=2, bb_ante=2).post([9, 3, 9], sb_seat=0)
        >>> bets.tolist(), dead.tolist()
        ([1.0, 2.0, 0.0], [0.0, 1.0, 0.0])
        """
        chips = as_amounts(stacks, "stack")
        limits.SEATS.check(len(chips))
        check_player(sb_seat, len(chips))
        bb_seat = (sb_seat + 1) % len(chips)
        owed, dead = np.full(len(chips), float(self.ante)), np.zeros(len(chips))
        owed[[sb_seat, bb_seat]] += self.small, self.big
        bets = np.minimum(owed, chips)
        dead[bb_seat] = min(self.bb_ante, chips[bb_seat] - bets[bb_seat])
        return bets, dead


def settle(
    stacks: ArrayLike,
    bets: ArrayLike,
    ranks: Sequence[int | None],
    *,
    dead: ArrayLike | None = None,
) -> Floats:
    """Return the stacks after a hand, from those before it and all that each seat bet.

    `ranks` orders the hands shown: the lowest wins, equal ranks split, and None has folded.
    A seat wins no more from another than it bet itself, and chips that nobody matched go back.
    `dead` is paid besides the bets, and goes to the main pot whole. Odd chips are split too.

    >>> settle([100, 300, 500], [100, 300, 500], [0, 1, 2]).tolist()
    [300.0, 400.0, 200.0]
    """
    chips, staked = as_amounts(stacks, "stack"), as_amounts(bets, "bet")
    lost = np.zeros(len(chips)) if dead is None else as_amounts(dead, "dead bet")
    if not len(chips) == len(staked) == len(ranks) == len(lost):
        raise InputError("Give a stack, a bet and a rank for every seat.")
    after = chips - lost - staked
    after[np.abs(after) <= _DUST * chips] = 0
    if (after < 0).any():
        raise InputError(f"Player {int((after < 0).argmax()) + 1} bets more than their stack.")
    if len(chips) > limits.SEATS.high:
        raise limits.SEATS.refusal(len(chips))
    shown = {seat: rank for seat, rank in enumerate(ranks) if rank is not None}
    if not shown:
        raise InputError("Every seat has folded, so nobody can win the pot.")

    # Bets that differ only by rounding are the same bet, and make no side pot.
    staked = staked[np.isclose(staked[:, None], staked, rtol=_DUST, atol=0).argmax(axis=1)]
    floor, extra = 0.0, lost.sum()
    for level in sorted({staked[seat] for seat in shown}):
        pot = extra + (np.clip(staked, floor, level) - floor).sum()
        claims = {seat: rank for seat, rank in shown.items() if staked[seat] >= level}
        winners = [seat for seat, rank in claims.items() if rank == min(claims.values())]
        after[winners] += pot / len(winners)
        floor, extra = level, 0.0
    after += np.maximum(staked - floor, 0)
    return after
