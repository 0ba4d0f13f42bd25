"""What a hand is played for: a tournament's prizes and stage, or a cash game's rake."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from .. import limits
from ..amounts import Amounts
from ..errors import InputError
from ..history.record import Hand, History
from ..postflop.spot import check_rake
from ..tournament import other_stacks
from ..tournament.checks import as_amounts, as_payouts
from ..tournament.fields import DEFAULT_SPREAD
from .event import Event, own_bounties

# Sites round the rake to a cent, so a pot is capped only if it paid less than this of its share.
_CAPPED = 0.85


class Rake(NamedTuple):
    """A share of each pot that sees a flop, from 0 to 1, up to a cap in big blinds."""

    share: float
    cap_bb: float | None = None


USUAL_RAKE = Rake(0.05, 3.0)


@dataclass(frozen=True)
class Terms:
    """One hand's `event` in a tournament, or its `rake` in a cash game.

    Without an event a tournament hand is judged in chips. Without a rake a cash hand gets
    `rake_of` itself.
    """

    event: Event | None = None
    rake: Rake | None = None

    def __post_init__(self) -> None:
        if self.rake:
            check_rake(*self.rake)

    def of(self, hand: Hand) -> "Terms":
        """Return only what applies to a hand."""
        if hand.is_cash:
            return Terms(rake=self.rake or rake_of([hand]))
        return Terms(self.event if self.event and self.event.payouts else None)


@dataclass(frozen=True)
class Stage:
    """A tournament's prizes, and who is left away from the hero's table.

    `others` are known stacks at other tables. `players_left` and `average` count everybody, and
    add assumed stacks for the rest. Prizes in percent leave the bounties out.
    """

    payouts: Amounts
    others: tuple[float, ...] = ()
    players_left: int | None = None
    average: float | None = None
    spread: float = DEFAULT_SPREAD

    def __post_init__(self) -> None:
        as_payouts(self.payouts.amounts)
        as_amounts(self.others, "stack at another table")
        if (self.players_left is None) != (self.average is None):
            raise InputError("Give the number of players left and their average stack together.")
        if self.players_left is not None:
            limits.PLAYERS_LEFT.check(self.players_left)
            limits.AVERAGE_STACK.check(self.average)

    def terms(self, hand: Hand) -> Terms:
        """Return a hand's terms, or raise if its table does not fit into this field."""
        others = self.others
        if self.players_left is not None and self.average is not None:
            known = [*(seat.stack for seat in hand.seats), *others]
            rest = other_stacks(
                known, players_left=self.players_left, average=self.average, spread=self.spread
            )
            others += tuple(rest.tolist())
        bounties = None if self.payouts.unit == "%" else own_bounties(hand)
        return Terms(Event(self.payouts.amounts, others, bounties))


def known_stages(history: History) -> dict[str, Stage]:
    """Return the stage of each tournament that has a summary and is played at one table.

    There the chips never change, and fewer are paid than sit down. Any other tournament's stage is
    not in its files, and taking its table for the last one would misjudge every hand.
    """
    chips, seats = defaultdict[str, set[int]](set), defaultdict[str, int](int)
    for hand in history.hands:
        chips[hand.tournament].add(round(sum(seat.stack for seat in hand.seats)))
        seats[hand.tournament] = max(seats[hand.tournament], len(hand.seats))
    return {
        name: Stage(prizes)
        for name, prizes in history.prizes.items()
        if len(chips[name]) == 1 and len(prizes.amounts) < seats[name]
    }


def rake_of(hands: Iterable[Hand]) -> Rake:
    """Estimate one game's rake from its pots that saw a flop, or assume 5% up to 3 big blinds.

    The share is that of the smaller pots. There is a cap only if the largest pot shows one.
    """
    pots = sorted(
        (sum(chips for chips, _ in hand.pots) / hand.big_blind, hand.rake / hand.big_blind)
        for hand in hands
        if hand.board
    )
    if not pots:
        return USUAL_RAKE
    raked = [rake / pot for pot, rake in pots if rake]
    if not raked:
        return Rake(0.0)
    share = min(round(200 * median(raked[: (len(raked) + 1) // 2])) / 200, 0.5)
    most = max(rake for _, rake in pots)
    return Rake(share, round(most, 2) if most < _CAPPED * share * pots[-1][0] else None)


def sure_prize(payouts: Sequence[float], players: int) -> float:
    """Return what each of the players who are left has won already. Chips are worth the rest."""
    return payouts[players - 1] if players <= len(payouts) else 0.0


def game_of(hand: Hand) -> tuple[str, str, float]:
    """Return what tells one cash game from another."""
    return hand.site, hand.currency, hand.big_blind


def rakes_of(hands: Sequence[Hand]) -> dict[tuple[str, str, float], Rake]:
    """Return the rake of each cash game, by `game_of`."""
    games = defaultdict[tuple[str, str, float], list[Hand]](list)
    for hand in hands:
        if hand.is_cash:
            games[game_of(hand)].append(hand)
    return {game: rake_of(played) for game, played in games.items()}
