"""Payouts and other tables' stacks, supplied by the user, and a hand's push/fold table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..history.record import Hand
from ..runtime.pool import Job
from ..tournament import Blinds, Bounties
from ..tournament.pots import rank_array, settle_many
from ..tournament.push_fold import Table
from ..tournament.push_fold.table import worth_at
from ..tournament.values import Listener

CASH = "It is from a cash game, and the push/fold model judges tournament hands only."

# Each seat's bet, and its rank as `settle` takes it.
Ending = tuple[Sequence[float], Sequence[int | None]]


@dataclass(frozen=True)
class Event:
    """The prizes, the stacks at other tables, and the bounties in the order of `Hand.seats`."""

    payouts: tuple[float, ...]
    others: tuple[float, ...] = ()
    bounties: Bounties | None = None


def own_bounties(hand: Hand) -> Bounties | None:
    """Return the bounties that a hand shows, if it does."""
    return Bounties(hand.bounties, hand.knockout or "progressive") if hand.bounties else None


def blinds_of(hand: Hand) -> Blinds:
    """Return the forced bets. A small blind that nobody posted is 0: the order is the same."""
    return Blinds(
        small=0 if hand.sb_player is None else hand.small_blind,
        big=hand.big_blind,
        ante=hand.ante * (hand.ante_type == "each"),
        bb_ante=hand.ante * (hand.ante_type == "big_blind"),
    )


def table_of(hand: Hand, event: Event) -> Table:
    """Return the players who were dealt in, in the order of `Hand.order`.

    One who waits without cards counts as being at another table.
    """
    if hand.is_cash:
        raise InputError(CASH)
    order = hand.order
    waiting = [
        player for player, seat in enumerate(hand.seats) if seat.stack and player not in order
    ]
    if bounties := event.bounties:
        bounties.check(len(hand.seats))
        heads = [bounties.amounts[player] for player in waiting]
        heads += [bounties.others] * len(event.others)
        mean = sum(heads) / len(heads) if heads else None
        bounties = Bounties([bounties.amounts[player] for player in order], bounties.knockout, mean)
    return Table(
        [hand.seats[player].stack for player in order],
        blinds_of(hand),
        payouts=event.payouts,
        others=[*(hand.seats[player].stack for player in waiting), *event.others],
        bounties=bounties,
    )


def outcomes(
    hand: Hand, event: Event, endings: Sequence[Ending], progress: Listener | None = None
) -> tuple[Floats, Floats, Floats]:
    """Return the hero's chips, worth, and worth without bounties, after each ending."""
    order, table, job = hand.order, table_of(hand, event), Job[None](None, progress)
    if hand.hero not in order:
        raise InputError("The hand has no hero.")
    stacks, hero = np.array(table.stacks), order.index(hand.hero)
    bets = np.array([bets for bets, _ in endings])[:, order]
    ranks = np.array([rank_array(ranks) for _, ranks in endings])[:, order]
    after, shares = settle_many(stacks, bets, ranks, np.array(hand.dead)[order])
    worth = worth_at(table)
    plain = replace(worth, bounties=Bounties([0] * table.seats))
    money, without = (way.after(after, shares, stacks, job)[:, hero] for way in (worth, plain))
    return after[:, hero], money, without
