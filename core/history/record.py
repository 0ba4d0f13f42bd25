"""The parsed hand, in the same form for every site."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .. import limits
from ..cards import Cards
from ..tournament.push_fold import positions

AnteType = Literal["none", "each", "big_blind"]
Knockout = Literal["", "fixed", "progressive"]
Kind = Literal["fold", "check", "call", "bet", "raise"]

STREETS = ("Preflop", "Flop", "Turn", "River")
BOARD_SIZES = (0, 3, 4, 5)


class Seat(NamedTuple):
    """One player, from the stack before posting to the chips taken from the pot.

    ante, blind: what was posted, which for a short stack is less than was due.
    staked: all that went in and stayed in, without a bet that nobody called.
    dealt_in: false for one who only waits at the table. One who sits out may still be dealt in.
    """

    number: int
    name: str
    stack: float
    bounty: float | None
    sitting_out: bool
    dealt_in: bool
    cards: Cards
    ante: float
    blind: float
    staked: float
    won: float

    @property
    def net(self) -> float:
        """The chips won or lost."""
        return self.won - self.staked


class Action(NamedTuple):
    """One choice. `player` indexes the seats; `chips` are added, to make `total` on this street."""

    street: int
    player: int
    kind: Kind
    chips: float = 0.0
    total: float = 0.0
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Hand:
    """A whole hand whose chips balance.

    `button` is a seat's number, and that seat may be empty. `hero`, `sb_player` and `bb_player`
    index `seats`, which go clockwise. `knockout` is empty unless the event pays bounties.
    """

    site: str
    number: str
    tournament: str
    small_blind: float
    big_blind: float
    ante: float
    ante_type: AnteType
    knockout: Knockout
    button: int
    seats: tuple[Seat, ...]
    hero: int | None
    sb_player: int | None
    bb_player: int
    actions: tuple[Action, ...]
    board: Cards

    @property
    def order(self) -> list[int]:
        """The players who were dealt in, from the first to act to the big blind."""
        size = len(self.seats)
        clockwise = ((self.bb_player + step) % size for step in range(1, size + 1))
        return [player for player in clockwise if self.seats[player].dealt_in]

    @property
    def positions(self) -> list[str]:
        """Each seat's position. The last to act before the blinds counts as the button."""
        names = [f"Seat {seat.number}" for seat in self.seats]
        order, gap = self.order, self.sb_player is None
        labels = positions(min(len(order) + gap, int(limits.SEATS.high)))
        backwards = [label for label in labels[::-1] if label != "SB" or not gap]
        for player, label in zip(order[::-1], backwards, strict=False):
            names[player] = label
        return names

    @property
    def live(self) -> list[int]:
        """The players who never folded, in the order of `order`."""
        folded = {action.player for action in self.actions if action.kind == "fold"}
        return [player for player in self.order if player not in folded]

    @property
    def bounties(self) -> tuple[float, ...] | None:
        """Each seat's bounty, if the hand shows them."""
        if all(seat.bounty is None for seat in self.seats):
            return None
        return tuple(seat.bounty or 0.0 for seat in self.seats)

    @property
    def dead(self) -> list[float]:
        """What each seat paid that no other has to match: the big blind's ante."""
        return [seat.ante * (self.ante_type == "big_blind") for seat in self.seats]

    @property
    def pots(self) -> list[tuple[float, list[int]]]:
        """The main pot and each side pot, with the players who could win it."""
        live, dead = self.live, self.dead
        bets = [seat.staked - paid for seat, paid in zip(self.seats, dead, strict=True)]
        pots, taken = [], 0.0
        for level in sorted({bets[player] for player in live}):
            reach = sum(dead) + sum(min(bet, level) for bet in bets)
            pots.append((reach - taken, [player for player in live if bets[player] >= level]))
            taken = reach
        return pots


class Skipped(NamedTuple):
    """A hand or a file that was left out. `line` counts from 1, and is 0 for a whole file."""

    reason: str
    file: str = ""
    line: int = 0
    number: str = ""


class History(NamedTuple):
    """The hands that were read, in their order, and what was left out."""

    hands: tuple[Hand, ...]
    skipped: tuple[Skipped, ...] = ()
