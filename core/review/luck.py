"""All-ins with the cards face up: the equity on each street, and the chips that it was worth."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..cards import format_cards
from ..equity import equity
from ..history.record import BOARD_SIZES, Hand


@dataclass(frozen=True, eq=False)
class AllIn:
    """A showdown that an all-in forced. Every figure is exact.

    street: the one on which the betting ended.
    equities: a row for each street, with each of the `players`' share of the main pot.
    expected: each seat's mean gain in chips from that street on, side pots included, rake deducted.
    """

    players: list[int]
    street: int
    equities: Floats
    expected: Floats


def all_in_players(hand: Hand) -> list[int]:
    """Return the players at the showdown, if one of them is all-in and every hand is known."""
    live = hand.live
    seats = [hand.seats[player] for player in live]
    # One who is all-in for more than anybody calls gets the rest back, so both kinds count.
    is_all_in = any(seat.staked >= seat.stack for seat in seats) or any(
        action.all_in for action in hand.actions
    )
    return live if len(live) > 1 and is_all_in and all(seat.cards for seat in seats) else []


def all_in(hand: Hand) -> AllIn | None:
    """Return the hand's all-in showdown, if it has one with every hand shown."""
    if not (players := all_in_players(hand)):
        return None
    equities = np.array([_shares(hand, players, street) for street in range(len(BOARD_SIZES))])
    return AllIn(players, _last_street(hand), equities, expected_gains(hand))


def expected_gains(hand: Hand) -> Floats:
    """Return each seat's gain in chips, with the cards that came after an all-in averaged out."""
    street = _last_street(hand)
    if street == len(BOARD_SIZES) - 1 or not all_in_players(hand):
        return np.array([seat.net for seat in hand.seats])
    gains = -np.array([seat.staked for seat in hand.seats])
    pots = hand.pots
    after_rake = 1 - hand.rake / sum(chips for chips, _ in pots)
    for chips, players in pots:
        gains[players] += after_rake * chips * _shares(hand, players, street)
    return gains


def _last_street(hand: Hand) -> int:
    return hand.actions[-1].street if hand.actions else 0


def _shares(hand: Hand, players: list[int], street: int) -> Floats:
    """Return some players' shares of their pot. The other hands at the showdown are dead cards."""
    if len(players) == 1:
        return np.ones(1)
    dead = [card for other in hand.live if other not in players for card in hand.seats[other].cards]
    hands = [format_cards(hand.seats[player].cards) for player in players]
    return equity(hands, board=hand.board[: BOARD_SIZES[street]], dead=dead, exact=True).values()
