"""The rule of the betting: which actions each state offers, and where a line of them leads."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .. import limits
from ..cards import Cards, card_name, parse_cards
from ..errors import InputError, quote
from .betting import IP, OOP, PLAYERS, RIVER, STREETS, Betting, Size, plain_words

# Amounts that agree to this many digits are equal.
_DIGITS = 10
_STEP = re.compile(r"(?:bet|raise) ?\d[\d.]*x?|[^\s,;>%\[\]]+")
# The letters that players write a line with.
_LETTERS = {"x": "check", "c": "call", "f": "fold", "b": "bet", "r": "raise"}


class Stage(Enum):
    """What happens in a state."""

    DECISION = auto()
    DEAL = auto()
    FOLD = auto()
    SHOWDOWN = auto()


class State(NamedTuple):
    """A point in the betting, without its cards. Lines that are alike from here on share one.

    `player` is to act, or has folded. `put` is what each has put in since the spot began, of
    which `settled` went in on earlier streets. `raises` counts the street's bets and raises.
    """

    stage: Stage
    street: int
    player: int
    put: tuple[float, float]
    settled: float
    raises: int = 0

    def after_card(self, stack: float) -> "State":
        """Return the state that a deal leads to."""
        if self.settled < stack:
            return self._replace(stage=Stage.DECISION, street=self.street + 1)
        return _closed(self.street + 1, self.settled)


class Move(NamedTuple):
    """An action, the state after it, and the names of all the sizes that come to the same."""

    name: str
    state: State
    aliases: tuple[str, ...] = ()


class Step(NamedTuple):
    """One item of a line: the index of a move, or the card of a deal."""

    name: str
    choice: int
    before: State
    after: State


class TooLargeError(InputError):
    """A tree that has too many nodes to be counted."""


def _closed(street: int, put: float) -> State:
    return State(Stage.SHOWDOWN if street == RIVER else Stage.DEAL, street, OOP, (put, put), put)


def _rounded(amount: float) -> float:
    return float(f"{amount:.{_DIGITS}g}")


class Tree:
    """The betting from the start of a street, with an effective stack of `stack` behind."""

    def __init__(self, betting: Betting, board: Cards, *, pot: float, stack: float) -> None:
        self.betting, self.board, self.pot, self.stack = betting, board, pot, stack
        self.root = State(Stage.DECISION, len(board) - 3, OOP, (0.0, 0.0), 0.0)
        self._moves: dict[State, tuple[Move, ...]] = {}

    def moves(self, state: State) -> tuple[Move, ...]:
        """Return a decision's actions, from the fewest chips to the most."""
        if state not in self._moves:
            self._moves[state] = (*self._passive(state), *self._aggressive(state))
        return self._moves[state]

    def _passive(self, state: State) -> list[Move]:
        closed = _closed(state.street, max(state.put))
        if state.raises:
            return [Move("fold", state._replace(stage=Stage.FOLD)), Move("call", closed)]
        return [Move("check", state._replace(player=IP) if state.player == OOP else closed)]

    def _aggressive(self, state: State) -> list[Move]:
        faced, raising = max(state.put), state.raises > 0
        if faced >= self.stack:
            return []
        if state.raises > limits.STREET_RAISES:
            raise TooLargeError(f"A street has over {limits.STREET_RAISES} raises in a row.")
        names: dict[float, list[str]] = {}
        for size in self.betting.sizes(state.player, raising=raising)[state.street]:
            name = f"{'raise' if raising else 'bet'}{size}"
            names.setdefault(self._total(state, size), []).append(name)
        moves = []
        for total, aliases in sorted(names.items()):
            put = (total, faced) if state.player == OOP else (faced, total)
            after = state._replace(player=1 - state.player, put=put, raises=state.raises + 1)
            moves.append(Move("allin" if total == self.stack else aliases[0], after, (*aliases,)))
        return moves

    def _total(self, state: State, size: Size) -> float:
        """Return what a player has put in after a bet or a raise of some size."""
        faced = max(state.put)
        if size.is_multiple:
            total = state.settled + size.amount * (faced - state.settled)
        else:
            total = faced + size.amount / 100 * (self.pot + 2 * faced)
        total = max(total, 2 * faced - min(state.put))  # The minimum raise.
        if total >= self.stack:
            return self.stack
        enough = total + self.betting.all_in_below * (self.pot + 2 * total)
        return self.stack if _rounded(enough) >= _rounded(self.stack) else _rounded(total)

    def follow(self, line: str | Sequence[str]) -> list[Step]:
        """Return the steps of a line such as `check,bet75,call,7d`, or say why there is none."""
        steps: list[Step] = []
        state, board = self.root, list(self.board)
        for word in _STEP.findall(plain_words(line if isinstance(line, str) else ",".join(line))):
            where = f"after `{','.join(step.name for step in steps)}`" if steps else "at the start"
            if state.stage is Stage.DECISION:
                choice = self._choose(state, word.replace(" ", ""), where)
                name, after, _ = self.moves(state)[choice]
            elif state.stage is Stage.DEAL:
                choice = _next_card(word, board, where)
                name, after = card_name(choice), state.after_card(self.stack)
                board.append(choice)
            else:
                raise InputError(f"The hand is over {where}, so {quote(word)} cannot follow.")
            steps.append(Step(name, choice, state, after))
            state = after
        return steps

    def reached(self, line: str | Sequence[str]) -> State:
        """Return where a line leads."""
        steps = self.follow(line)
        return steps[-1].after if steps else self.root

    def _choose(self, state: State, word: str, where: str) -> int:
        moves = self.moves(state)
        word = re.sub(r"(?:\.0*|(\.\d*?)0+)(?=x?$)", r"\1", word)  # 50.0 is 50.
        word = re.sub(r"^[xcfbr](?![a-z])", lambda letter: _LETTERS[letter[0]], word)
        # `raise3` is `raise3x`, and a bare `bet` or `raise` will do where there is only one.
        for spelling in (word, f"{word}x", f"bet{word}"):
            for index, move in enumerate(moves):
                if spelling in (move.name, *move.aliases):
                    return index
        sized = [index for index, move in enumerate(moves) if move.aliases]
        if word == ("raise" if state.raises else "bet") and len(sized) == 1:
            return sized[0]
        offered = ", ".join(f"`{move.name}`" for move in moves)
        raise InputError(
            f"{quote(word)} is not an action {where}, where {PLAYERS[state.player]} has {offered}."
        )


def _next_card(word: str, board: list[int], where: str) -> int:
    try:
        (card,) = parse_cards(word)
    except ValueError:
        street = STREETS[len(board) - 2]
        raise InputError(f"The {street} card comes {where}, not {quote(word)}.") from None
    if card in board:
        raise InputError(f"{quote(card_name(card))} is already on the board.")
    return card
