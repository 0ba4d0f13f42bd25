"""The rule of the betting: which actions each state offers, and where a line of them leads.

Amounts are in big blinds. A set of seats is a bit mask.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..errors import InputError, quote
from ..postflop.betting import plain_words
from ..tournament.push_fold import Table
from ..tournament.push_fold.games import post
from ..tournament.push_fold.tree import MOST_ALL_IN, is_stuck
from .betting import Betting, Size, usual_size

MOST_ENTRANTS = MOST_ALL_IN
OVER = -1
# Amounts that are closer than this are equal.
_DUST = 1e-9
# Sizes have two decimals.
_SIZE_STEP = 0.01
_RAISE = r"(?:raise|open|[3-5]-?bet)"
_STEP = re.compile(rf"{_RAISE}(?: ?to)? ?\d[\d.]*(?: ?bb)?(?![^\s,;>\]])|[^\s,;>\[\]]+")
_SIZED = re.compile(rf"{_RAISE}(?:(?:to)?(\d+\.?\d*)(?:bb)?)?", re.ASCII)


class State(NamedTuple):
    """A point in the betting, at which `seat` acts, or the betting is `OVER`.

    `put` is what each seat has bet, with its ante, and `faced` the most that a call can cost in
    all. `entrants` have taken a place in the pot, in that order; they may have folded since. `live`
    have not folded, and `waiting` have yet to act. `step` is the size of the last full raise.
    """

    seat: int
    put: tuple[float, ...]
    entrants: tuple[int, ...]
    live: int
    waiting: int
    faced: float
    raises: int
    step: float

    @property
    def players(self) -> tuple[int, ...]:
        """The entrants that have not folded."""
        return tuple([seat for seat in self.entrants if self.live >> seat & 1])


class Move(NamedTuple):
    """An action, and the state after it."""

    name: str
    state: State


class Step(NamedTuple):
    """One action of a line: the move of index `choice`, among so many `choices`."""

    name: str
    choice: int
    choices: int
    before: State
    after: State


class Tree:
    """The betting at a table, whose first `folds` seats must fold."""

    def __init__(self, table: Table, betting: Betting, folds: int = 0) -> None:
        self.seats, self.positions, self.folds = table.seats, table.positions, folds
        self.options = betting.options(table.seats)
        blinds, stacks = table.blinds.in_big_blinds(), np.divide(table.stacks, table.blinds.big)
        posted, stakes = post(stacks, blinds)
        stuck = is_stuck(posted, stakes)
        self.ante = blinds.ante
        # What each seat can bet in all, and what it pays besides.
        self.stakes: list[float] = stakes.tolist()
        self.dead: list[float] = (stacks - stakes).tolist()
        self._stuck = sum(1 << seat for seat in np.flatnonzero(stuck).tolist())
        self._members = [
            [seat for seat in range(self.seats) if mask >> seat & 1]
            for mask in range(1 << self.seats)
        ]
        everybody, put = (1 << self.seats) - 1, tuple(np.where(stuck, stakes, posted).tolist())
        self.root = self._turn(-1, put, (), everybody, everybody, self.ante + 1, 0, 1.0)

    def flop_order(self, seat: int) -> int:
        """Return a seat's turn after the flop. Heads-up the small blind has the button."""
        return 1 - seat if self.seats == 2 else (seat + 2) % self.seats

    def behind(self, state: State, seat: int) -> float:
        """Return the chips that a seat has left."""
        left = self.stakes[seat] - state.put[seat]
        return left if left > _DUST else 0.0

    def _places(self, entrants: tuple[int, ...]) -> int:
        """Return the seats with a place in the pot. One that is all-in from posting has one."""
        taken = self._stuck
        for seat in entrants:
            taken |= 1 << seat
        return taken

    def _top(self, seat: int, put: tuple[float, ...], places: int, live: int) -> float:
        """Return the most that anybody could make a seat pay, if it stays in."""
        places |= 1 << seat
        rivals = self._members[live & ~(1 << seat)]
        if places.bit_count() < MOST_ENTRANTS:
            return max([self.stakes[rival] for rival in rivals], default=0.0)
        return max([(self.stakes if places >> n & 1 else put)[n] for n in rivals], default=0.0)

    def most(self, state: State) -> float:
        """Return the effective stack of the seat to act: the most that it could lose."""
        top = self._top(state.seat, state.put, self._places(state.entrants), state.live)
        return min(top, self.stakes[state.seat])

    def _turn(
        self,
        last: int,
        put: tuple[float, ...],
        entrants: tuple[int, ...],
        live: int,
        waiting: int,
        faced: float,
        raises: int,
        step: float,
    ) -> State:
        """Pass the turn on from `last`. A seat that has nothing to decide stays in unasked."""
        while waiting:
            seat = self._members[waiting >> last + 1 << last + 1 or waiting][0]
            places = self._places(entrants)
            is_shut_out = not places >> seat & 1 and places.bit_count() >= MOST_ENTRANTS
            if is_shut_out or not (
                self._stuck >> seat & 1 or put[seat] >= self._top(seat, put, places, live) - _DUST
            ):
                return State(seat, put, entrants, live, waiting, faced, raises, step)
            if seat not in entrants:
                entrants = (*entrants, seat)
            last, waiting = seat, waiting & ~(1 << seat)
        return State(OVER, put, entrants, live, 0, faced, raises, step)

    def is_forced(self, state: State) -> bool:
        """Whether the seat to act can only fold: the pot is full, or its fold is given."""
        if state.seat == OVER or state.seat in state.entrants:
            return False
        return state.seat < self.folds or self._places(state.entrants).bit_count() >= MOST_ENTRANTS

    def skip_forced(self, state: State) -> State:
        """Return the first state from here on that has a choice, or is the end."""
        while self.is_forced(state):
            seat, put, entrants, live, waiting, *bet = state
            stay = ~(1 << seat) if seat < self.folds else self._places(entrants)
            state = self._turn(seat, put, entrants, live & stay, waiting & stay, *bet)  # type: ignore[arg-type]
        return state

    def moves(self, state: State) -> list[Move]:
        """Return a decision's actions, from the fewest chips to the most."""
        seat, put, entrants, live, waiting, faced, raises, step = state
        others, stake, most = ~(1 << seat), self.stakes[seat], self.most(state)
        waiting, price = waiting & others, min(faced, most)
        owes, is_forced = price > put[seat] + _DUST, self.is_forced(state)
        moves = []
        if owes or is_forced:
            after = self._turn(seat, put, entrants, live & others, waiting, faced, raises, step)
            moves.append(Move("fold", after))
        if is_forced:
            return moves

        # An all-in of less than a full raise does not let those who have acted raise again.
        has_entered = seat in entrants
        may_raise = most > faced + _DUST and (not has_entered or faced - put[seat] >= step - _DUST)
        joined = entrants if has_entered else (*entrants, seat)
        if not owes or not may_raise or self._may_call(state):
            called = (*put[:seat], max(price, put[seat]), *put[seat + 1 :])
            after = self._turn(seat, called, joined, live, waiting, faced, raises, step)
            moves.append(Move("call" if owes else "check", after))
        if may_raise:
            for rival in entrants:
                if live >> rival & 1 and rival != seat and self.behind(state, rival):
                    waiting |= 1 << rival
            sized = sorted(
                {bet for bet in self._bets(state, most) if bet + self.ante < most - _DUST}
            )
            for name, total in [*((f"raise{n:g}", n + self.ante) for n in sized), ("allin", stake)]:
                raised, full = (*put[:seat], total, *put[seat + 1 :]), max(step, total - faced)
                after = self._turn(seat, raised, joined, live, waiting, total, raises + 1, full)
                moves.append(Move(name, after))
        return moves

    def _may_call(self, state: State) -> bool:
        options = self.options[state.seat]
        if not state.raises:
            # The big blind may always check, so a limp cannot take its place.
            places = self._places(state.entrants) | 1 << state.seat | 1 << self.seats - 1
            return options.limps and places.bit_count() <= MOST_ENTRANTS
        if options.defends if state.seat in state.entrants else options.calls:
            return True
        return not options.is_push_fold and any(
            state.put[seat] == state.faced and not self.behind(state, seat)
            for seat in state.entrants
        )

    def _bets(self, state: State, most: float) -> Iterator[float]:
        """Yield what a seat may raise to, without its ante."""
        faced = state.faced - self.ante
        least = round(faced + state.step, 2)
        for size in self.options[state.seat].sizes(state.raises):
            bet = self._bet(state, size, faced, most)
            if bet is not None and (size.kind != "to" or bet >= least - 1.5 * _SIZE_STEP):
                yield bet if size.kind == "to" and bet > faced else max(round(bet, 2), least)

    def _bet(self, state: State, size: Size, faced: float, most: float) -> float | None:
        if size.kind in ("to", "times"):
            return size.amount * (faced if size.kind == "times" else 1)
        level = [seat for seat in state.entrants if state.put[seat] >= state.faced - _DUST]
        callers = len(level) - bool(state.raises)
        if size.kind == "open":
            return size.amount + callers
        rivals = [seat for seat in state.players if seat != state.seat]
        # Against a raise, the depth that counts is that of the seats already in.
        deepest = max(self.stakes[seat] for seat in rivals) if state.raises else most
        return usual_size(
            stack=min(most, deepest) if deepest > state.faced + _DUST else most,
            raises=state.raises,
            faced=faced,
            callers=callers,
            in_position=all(
                self.flop_order(state.seat) > self.flop_order(seat)
                for seat in rivals or [self.seats - 1]
            ),
            is_small=state.seat == self.seats - 2,
        )

    def follow(self, line: str | Sequence[str]) -> list[Step]:
        """Return the steps of a line such as `fold,raise2.5,call`, or say why there is none."""
        steps: list[Step] = []
        state = self.root
        for word in _STEP.findall(plain_words(line if isinstance(line, str) else ",".join(line))):
            where = f"after `{','.join(step.name for step in steps)}`" if steps else "at the start"
            if state.seat == OVER:
                raise InputError(f"The betting is over {where}, so {quote(word)} cannot follow.")
            moves = self.moves(state)
            choice = self._choice(state, [move.name for move in moves], word.replace(" ", ""))
            if choice is None:
                offered = ", ".join(f"`{move.name}`" for move in moves)
                raise InputError(
                    f"{quote(word)} is not an action {where}, where {self.positions[state.seat]} "
                    f"has {offered}.{self._hint(state, word)}"
                )
            steps.append(Step(moves[choice].name, choice, len(moves), state, moves[choice].state))
            state = moves[choice].state
        return steps

    def reached(self, line: str | Sequence[str]) -> State:
        """Return where a line leads."""
        steps = self.follow(line)
        return steps[-1].after if steps else self.root

    def _choice(self, state: State, names: list[str], word: str) -> int | None:
        if word == "limp" and not state.raises:
            word = "call"
        if match := _SIZED.fullmatch(word):
            sized = [name for name in names if name.startswith("raise")]
            if match[1] is None:
                # A bare `raise` will do where there is only one.
                word = sized[0] if len(sized) == 1 else word if sized else "allin"
            else:
                bet = round(float(match[1]), 2)
                word = "allin" if bet + self.ante >= self.most(state) - _DUST else f"raise{bet:g}"
        elif word == "allin" and names[-1] == "call":
            word = "call"
        return names.index(word) if word in names else None

    def _hint(self, state: State, word: str) -> str:
        if self.is_forced(state):
            given = state.seat < self.folds
            return (
                " Its fold is given." if given else f" At most {MOST_ENTRANTS} seats enter a pot."
            )
        if word in ("call", "limp") and state.faced > state.put[state.seat]:
            if state.raises:
                return " Let this seat call to offer that."
            if self.options[state.seat].limps:
                return " The last place in a limped pot is the big blind's."
            return " Let this seat limp to offer that."
        return ""
