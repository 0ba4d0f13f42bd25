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

    def in_big_blinds(self) -> "Blinds":
        """Return the forced bets divided by the big blind."""
        return Blinds(**{name: amount / self.big for name, amount in vars(self).items()})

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
        return self.post_many(chips, sb_seat)

    def post_many(self, stacks: Floats, sb_seat: int) -> tuple[Floats, Floats]:
        """Do `post` unchecked, for an array with the seats on its last axis."""
        seats = stacks.shape[-1]
        bb_seat = (sb_seat + 1) % seats
        owed, dead = np.full(seats, float(self.ante)), np.zeros(stacks.shape)
        owed[[sb_seat, bb_seat]] += self.small, self.big
        bets = np.minimum(owed, stacks)
        dead[..., bb_seat] = np.minimum(self.bb_ante, (stacks - bets)[..., bb_seat])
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
    if (over := chips - lost - staked < -_DUST * chips).any():
        raise InputError(f"Player {int(over.argmax()) + 1} bets more than their stack.")
    if len(chips) > limits.SEATS.high:
        raise limits.SEATS.refusal(len(chips))
    if all(rank is None for rank in ranks):
        raise InputError("Every seat has folded, so nobody can win the pot.")
    return settle_many(chips, staked, rank_array(ranks), lost)[0]


def rank_array(ranks: Sequence[int | None]) -> Floats:
    """Return ranks as `settle_many` takes them, with infinity for a fold."""
    return np.array([np.inf if rank is None else rank for rank in ranks], float)


def settle_many(stacks: Floats, bets: Floats, ranks: Floats, dead: Floats) -> tuple[Floats, Floats]:
    """Do `settle` unchecked, for arrays with the seats on their last axis.

    Also return, as `[…, seat, winner]`, how the pot that holds each seat's last chip is shared.
    """
    after = stacks - dead - bets
    after = np.where(after <= _DUST * stacks, 0, after)
    shown = np.isfinite(ranks)
    # Each seat that shows tops one pot. Bets that differ only by rounding top the same one.
    levels, rivals = bets[..., :, None], bets[..., None, :]
    covers = rivals >= levels * (1 - _DUST)
    claims = covers & shown[..., None, :]
    contest = np.where(claims, ranks[..., None, :], np.inf)
    winners = claims & (contest == contest.min(axis=-1, keepdims=True))
    shares = winners / np.maximum(winners.sum(axis=-1, keepdims=True), 1)

    shorter = shown[..., None, :] & ~covers
    floors = np.where(shorter, rivals, 0).max(axis=-1, keepdims=True)
    pots = (np.minimum(rivals, levels) - floors).clip(0).sum(axis=-1)
    pots += dead.sum(axis=-1, keepdims=True) * ~shorter.any(axis=-1)
    pots *= shown / np.maximum((claims & covers.swapaxes(-1, -2)).sum(axis=-1), 1)
    unmatched = (bets - np.where(shown, bets, 0).max(axis=-1, keepdims=True)).clip(0)
    return after + (pots[..., None] * shares).sum(axis=-2) + unmatched, shares
