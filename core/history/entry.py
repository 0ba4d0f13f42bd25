"""A hand that is entered action by action: what may come next, and the whole hand at the end."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from .. import limits
from ..cards import Cards, format_cards, parse_cards
from ..errors import InputError, quote
from ..tournament import Blinds
from ..tournament.push_fold import Table, positions
from .compact import format_hand, parse_hand
from .record import BOARD_SIZES, STREETS, Action, Hand, Kind, Seat
from .steps import Step, steps

_SIZED = re.compile(r"(?:bet|raise)(?:to)?([0-9]{1,12}(?:\.[0-9]{1,4})?)")


class Turn(NamedTuple):
    """A player's turn. `table` is as the replayer has it, and its `action` stands for nothing yet.

    words: those of `fold`, `check`, `call`, `bet`, `raise` and `allin` that are legal. `bet` and
    `raise` take a total on this street, from `least` to `most`, as in `raise7.5`.
    """

    player: int
    position: str
    words: tuple[str, ...]
    least: float
    most: float
    table: Step


@dataclass(frozen=True)
class Entry:
    """A table, the hero's place at it and cards, and the `line` of actions and board cards so far.

    `stacks` are before posting, from the first to act to the big blind, and players are their
    indexes. Just one of `turn`, `cards_due` and `is_over` is set. An illegal line is refused.

    >>> entry = Entry((100, 100, 100), Blinds(small=1, big=2), 0, "AsKd", "raise6,fold")
    >>> entry.turn.position, entry.turn.words, entry.turn.least
    ('BB', ('fold', 'call', 'raise', 'allin'), 10.0)
    >>> entry.then("call").cards_due
    3
    >>> [seat.net for seat in entry.then("call,Ks7d2c,check,bet4,fold").hand().seats]
    [7.0, -1.0, -6.0]
    """

    stacks: tuple[float, ...]
    blinds: Blinds
    hero: int
    cards: str
    line: str = ""
    is_cash: bool = False
    _played: Hand = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        hand, words = self._dealt(), []
        if len(self.line) > limits.HAND_CHARACTERS:
            raise InputError(f"The line has more than {limits.HAND_CHARACTERS:,} characters.")
        for word in filter(None, "".join(self.line.split()).split(",")):
            hand, name = _after(hand, word)
            words.append(name)
        vars(self).update(_played=hand, line=",".join(words))

    def _dealt(self) -> Hand:
        blinds, table = self.blinds, Table(self.stacks, self.blinds)
        if self.hero not in range(table.seats):
            raise InputError(f"A table of {table.seats} has no place {quote(self.hero)}.")
        if blinds.ante and blinds.bb_ante:
            raise InputError("Give an ante from each seat or from the big blind, not both.")
        seats, last = [], table.seats - 1
        for player, name in enumerate(positions(table.seats)):
            stack = round(table.stacks[player], 4)
            ante = min(blinds.ante, stack)
            blind = min({last: blinds.big, last - 1: blinds.small}.get(player, 0), stack - ante)
            if player == last:
                ante += min(blinds.bb_ante, stack - ante - blind)
            cards = _hole_cards(self.cards) if player == self.hero else ()
            seats.append(Seat(player + 1, name, stack, None, False, True, cards, ante, blind, 0, 0))
        return Hand(
            site="",
            number="",
            tournament="",
            small_blind=blinds.small,
            big_blind=blinds.big,
            ante=blinds.ante or blinds.bb_ante,
            ante_type="big_blind" if blinds.bb_ante else "each" if blinds.ante else "none",
            knockout="",
            button=max(table.seats - 2, 1),
            seats=tuple(seats),
            hero=self.hero,
            sb_player=last - 1 if blinds.small else None,
            bb_player=last,
            actions=(),
            board=(),
            is_cash=self.is_cash,
        )

    def then(self, word: str) -> "Entry":
        """Return the entry after an action, or after a street's cards."""
        return replace(self, line=f"{self.line},{word}")

    def undone(self) -> "Entry":
        """Return the entry without its last action or cards."""
        return replace(self, line=self.line.rpartition(",")[0])

    @cached_property
    def turn(self) -> Turn | None:
        """Who is to act, and how they may."""
        return _turn(self._played)

    @property
    def cards_due(self) -> int:
        """How many board cards come next, if any do."""
        return 0 if self.turn else _cards_due(self._played)

    @property
    def is_over(self) -> bool:
        """Whether nothing more can follow."""
        return not self.turn and not self.cards_due

    @property
    def table(self) -> Step:
        """The table as it stands. Its price means nothing unless there is a turn."""
        return self.turn.table if self.turn else _seen_by(self._played, self.hero)

    def hand(self, shown: dict[int, str] | None = None, *, rake: float = 0.0) -> Hand:
        """Return the finished hand. At a showdown, a player whose cards are not `shown` loses."""
        if not self.is_over:
            raise InputError("The hand is not over yet.")
        hand, left = self._played, self.table.stacks
        seats = [
            seat._replace(staked=round(seat.stack - chips, 4))
            for seat, chips in zip(hand.seats, left, strict=True)
        ]
        for player, text in (shown or {}).items():
            if player == self.hero or player not in range(len(seats)):
                raise InputError(f"The table has no opponent at place {quote(player)}.")
            seats[player] = seats[player]._replace(cards=_hole_cards(text))
        bets = [seat.staked - dead for seat, dead in zip(seats, hand.dead, strict=True)]
        bettor, uncalled = bets.index(max(bets)), max(bets) - sorted(bets)[-2]
        seats[bettor] = seats[bettor]._replace(staked=seats[bettor].staked - uncalled)
        pots = replace(hand, seats=tuple(seats)).pots
        whole = sum(chips for chips, _ in pots)
        if rake and not (self.is_cash and 0 < rake < whole):
            raise InputError("Only a cash game has a rake, and it is less than the pot.")
        for chips, players in pots:
            winners = _winners(seats, players, hand.board)
            for player in winners:
                share = chips and chips * (1 - rake / whole) / len(winners)
                seats[player] = seats[player]._replace(won=seats[player].won + share)
        return parse_hand(format_hand(replace(hand, seats=tuple(seats), rake=rake)))


def _hole_cards(text: str) -> Cards:
    if len(cards := parse_cards(text)) != 2:
        raise InputError(f"A player holds two cards, but {quote(text)} has {len(cards)}.")
    return cards


def _winners(seats: list[Seat], players: list[int], board: Cards) -> list[int]:
    if len(players) == 1:
        return players
    from ..evaluator import evaluate  # It loads numba.

    values = {n: evaluate((*seats[n].cards, *board)) for n in players if seats[n].cards}
    if not values:
        names = " or ".join(seats[player].name for player in players)
        raise InputError(f"Give the cards of {names}, to settle who wins.")
    return [player for player, value in values.items() if value == max(values.values())]


def _seen_by(hand: Hand, player: int) -> Step:
    blank = Action(BOARD_SIZES.index(len(hand.board)), player, "check")
    return steps(replace(hand, actions=(*hand.actions, blank)))[-1]


def _turn(hand: Hand) -> Turn | None:
    street, size = BOARD_SIZES.index(len(hand.board)), len(hand.seats)
    acted = [action.player for action in hand.actions if action.street == street]
    # After the flop the seat after the button starts, and seats are numbered from 1.
    first = acted[-1] + 1 if acted else hand.button if street else 0
    table = _seen_by(hand, hand.bb_player)
    able = [player for player in table.live if table.stacks[player]]
    for player in sorted(able, key=lambda player: (player - first) % size):
        step = _seen_by(hand, player)
        if len(table.live) > 1 and (step.to_call or (player not in acted and step.min_raise)):
            most = round(step.bets[player] + step.stacks[player], 4)
            words = ["fold", "call"] if step.to_call else ["check"]
            if 0 < step.min_raise < most:
                words.append("raise" if max(step.bets) or not street else "bet")
            if step.min_raise:
                words.append("allin")
            return Turn(player, hand.seats[player].name, (*words,), step.min_raise, most, step)
    return None


def _cards_due(hand: Hand) -> int:
    if len(hand.live) < 2 or len(hand.board) == BOARD_SIZES[-1]:
        return 0
    return 1 if hand.board else BOARD_SIZES[1]


def _after(hand: Hand, word: str) -> tuple[Hand, str]:
    """Return the hand after one item of a line, and that item's standard name."""
    if turn := _turn(hand):
        action, name = _action(turn, word)
        return replace(hand, actions=(*hand.actions, action)), name
    if not (due := _cards_due(hand)):
        raise InputError(f"The hand is over, so {quote(word)} cannot follow.")
    street = STREETS[BOARD_SIZES.index(len(hand.board)) + 1].lower()
    try:
        cards = parse_cards(word)
    except InputError as error:
        raise InputError(f"The {street} comes next. {error}") from None
    if len(cards) != due:
        raise InputError(f"The {street} comes next, and it is not {quote(word)}.")
    if out := set(cards) & {*hand.board, *(card for seat in hand.seats for card in seat.cards)}:
        raise InputError(f"{quote(format_cards(sorted(out)))} is dealt twice.")
    return replace(hand, board=(*hand.board, *cards)), format_cards(cards)


def _action(turn: Turn, word: str) -> tuple[Action, str]:
    step, name = turn.table, word.lower().replace("-", "")
    street, bet = step.action.street, step.bets[turn.player]
    verb: Kind = "raise" if max(step.bets) or not street else "bet"
    total = turn.most
    if (match := _SIZED.fullmatch(name)) and turn.least:
        total = float(match[1])
        if not turn.least <= total <= turn.most:
            raise InputError(
                f"{turn.position} can {verb} to between {turn.least:,.12g} and {turn.most:,.12g}, "
                f"not {total:,.12g}."
            )
        name = "allin" if total == turn.most else f"{verb}{total:.4f}".rstrip("0").rstrip(".")
    elif name not in turn.words or name == verb:
        offered = ", ".join(f"`{one}N`" if one == verb else f"`{one}`" for one in turn.words)
        raise InputError(f"{quote(word)} is not an action of {turn.position}, who has {offered}.")
    if name in ("fold", "check"):
        return Action(street, turn.player, "fold" if name == "fold" else "check"), name
    if name == "call":
        verb, total = "call", round(bet + step.to_call, 4)
    return Action(street, turn.player, verb, round(total - bet, 4), total, total == turn.most), name
