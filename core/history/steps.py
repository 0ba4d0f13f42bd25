"""Walk through a hand: the table as each player saw it before acting."""

from typing import NamedTuple

from ..cards import Cards
from .record import BOARD_SIZES, Action, Hand


class Step(NamedTuple):
    """The table before `action`, which is `Hand.actions[place]`. Tuples follow `Hand.seats`.

    pot: all that is in the middle, with this street's bets, before any rake.
    bets: what each has bet on this street, with blinds and straddles but no ante or dead blind.
    stacks: what each can still bet, which in a capped game may be less than they have.
    live: the players who have not folded, in the order of `Hand.order`.
    to_call: what a call adds, at most the player's stack.
    at_stake: the part of `pot` that the player can win after that call.
    min_raise: the lowest total to bet or raise to, or 0 if the player cannot.
    """

    place: int
    action: Action
    board: Cards
    pot: float
    bets: tuple[float, ...]
    stacks: tuple[float, ...]
    live: tuple[int, ...]
    to_call: float
    at_stake: float
    min_raise: float

    @property
    def price(self) -> float:
        """The equity at which a call breaks even, with no rake and no further betting."""
        return self.to_call / (self.at_stake + self.to_call) if self.to_call else 0.0

    @property
    def effective_stack(self) -> float:
        """The most that the player can still put in and have matched."""
        player = self.action.player
        rivals = [self.bets[other] + self.stacks[other] for other in self.live if other != player]
        reach = max(rivals, default=0.0) - self.bets[player]
        return round(max(min(self.stacks[player], reach), 0.0), 4)


def steps(hand: Hand) -> list[Step]:
    """Return a step for each of the hand's actions. Its seats and `Hand.pots` tell how it ended.

    >>> from .compact import parse_hand
    >>> line = "blinds:1,2_stacks:1:50,2:9_button:1_preflop:1s1,2b2,1t50,2f_won:1:4"
    >>> last = steps(parse_hand(line))[-1]
    >>> last.pot, last.to_call, last.at_stake, round(last.price, 3)
    (52.0, 7.0, 11.0, 0.389)
    """
    dead = hand.dead
    spare = sum(dead) + hand.added
    bets = [seat.blind for seat in hand.seats]
    paid = [seat.ante + seat.dead_blind + seat.blind for seat in hand.seats]
    matched = [chips - loose for chips, loose in zip(paid, dead, strict=True)]
    stacks = [round(most - chips, 4) for most, chips in zip(hand.playable, paid, strict=True)]
    live, street, found = hand.order, 0, []
    # A straddle is a blind, so a raise must double it.
    level = increment = max(hand.big_blind, *bets)
    # The bet that each player last answered: an all-in for less than a raise reopens nothing.
    answered: dict[int, float] = {}
    for place, action in enumerate(hand.actions):
        if action.street != street:
            street, bets, answered = action.street, [0.0] * len(bets), {}
            level, increment = 0.0, hand.big_blind
        player = action.player
        rivals = [other for other in live if other != player]
        reach = max((bets[other] + stacks[other] for other in rivals), default=0.0)
        to_call = round(max(min(min(level, reach) - bets[player], stacks[player]), 0.0), 4)
        most = bets[player] + stacks[player]
        is_open = player not in answered or round(level - answered[player] - increment, 4) >= 0
        can_raise = is_open and round(min(most, reach) - level, 4) > 0
        found.append(
            Step(
                place,
                action,
                hand.board[: BOARD_SIZES[street]],
                round(spare + sum(matched), 4),
                tuple(bets),
                tuple(stacks),
                tuple(live),
                to_call,
                round(spare + sum(min(bet, matched[player] + to_call) for bet in matched), 4),
                round(min(level + increment, most), 4) if can_raise else 0.0,
            )
        )
        if action.kind == "fold":
            live = rivals
        elif action.chips:
            bets[player] = action.total
            matched[player] += action.chips
            stacks[player] = round(stacks[player] - action.chips, 4)
            increment, level = max(increment, action.total - level), max(level, action.total)
        answered[player] = level
    return found
