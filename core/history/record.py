"""The parsed hand, in the same form for every site."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from .. import limits
from ..amounts.reading import Amounts
from ..cards import Cards
from ..tournament.push_fold import positions

AnteType = Literal["none", "each", "big_blind"]
Knockout = Literal["", "fixed", "progressive"]
Kind = Literal["fold", "check", "call", "bet", "raise"]

STREETS = ("Preflop", "Flop", "Turn", "River")
BOARD_SIZES = (0, 3, 4, 5)


class Seat(NamedTuple):
    """One player, from the stack before posting to the chips taken from the pot.

    ante, blind: what was posted, which for a short stack is less than was due. `blind` counts
    towards the first bet, so it includes a straddle and the blind of one who joins the game.
    staked: all that went in and stayed in, without a bet that nobody called.
    dealt_in: false for one who only waits at the table. One who sits out may still be dealt in.
    won: taken from the pot, after the rake.
    dead_blind: a missed blind, which goes into the pot and counts towards no bet.
    cash_out: what the site paid for an all-in hand besides `won`, or below 0 took back from it.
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
    dead_blind: float = 0.0
    cash_out: float = 0.0

    @property
    def net(self) -> float:
        """The chips won or lost."""
        return round(self.won + self.cash_out - self.staked, 4)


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

    The rest is for cash games, in which the stakes plus `added` equal the winnings plus `rake`
    plus `forfeited`.

    currency: an ISO code, or empty for play money.
    rake: all that the site dropped from the pot, for jackpots too.
    added: what the site put into the pot as a promotion.
    forfeited: winnings that the site kept, because their owner had cashed out.
    straddlers: the players who straddled, in their order.
    reruns: the whole second and third board, if the hand was run more than once.
    cap: the most that a player can put in, or 0 if the history shows no cap.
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
    is_cash: bool = False
    currency: str = ""
    rake: float = 0.0
    added: float = 0.0
    forfeited: float = 0.0
    straddlers: tuple[int, ...] = ()
    reruns: tuple[Cards, ...] = ()
    cap: float = 0.0

    @property
    def playable(self) -> list[float]:
        """The most that each seat can put in: its stack, or the cap."""
        return [min(seat.stack, self.cap or seat.stack) for seat in self.seats]

    @property
    def order(self) -> list[int]:
        """The players who were dealt in, clockwise, ending with the big blind."""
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
        """What each seat paid that no other has to match: the big blind's ante, a dead blind."""
        is_dead = self.ante_type == "big_blind"
        return [seat.dead_blind + (seat.ante if is_dead else 0.0) for seat in self.seats]

    @property
    def pots(self) -> list[tuple[float, list[int]]]:
        """The main pot and each side pot before the rake, with the players who could win it."""
        live, dead = self.live, self.dead
        bets = [round(seat.staked - paid, 4) for seat, paid in zip(self.seats, dead, strict=True)]
        pots, taken = [], 0.0
        for level in sorted({bets[player] for player in live}):
            reach = sum(dead) + self.added + sum(min(bet, level) for bet in bets)
            players = [player for player in live if bets[player] >= level]
            pots.append((round(reach - taken, 4), players))
            taken = reach
        return pots


class Skipped(NamedTuple):
    """A hand or a file that was left out. `line` counts from 1, and is 0 for a whole file."""

    reason: str
    file: str = ""
    line: int = 0
    number: str = ""


class _Pair(NamedTuple):
    hands: tuple[Hand, ...]
    skipped: tuple[Skipped, ...] = ()


class History(_Pair):
    """The hands that were read, in their order, and what was left out. It unpacks as that pair.

    prizes: those of each event that had a summary among the files, by `Hand.tournament`.
    """

    prizes: Mapping[str, Amounts] = MappingProxyType({})

    def __new__(
        cls,
        hands: tuple[Hand, ...],
        skipped: tuple[Skipped, ...] = (),
        prizes: Mapping[str, Amounts] | None = None,
    ) -> Self:
        """Make the pair, with the prizes beside it."""
        history = super().__new__(cls, hands, skipped)
        history.prizes = dict(prizes or {})
        return history
