"""A hand at a decision of the preflop or the postflop solver, with any number of actions."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

from .. import limits, postflop, preflop
from ..arrays import Floats
from ..cards import Cards, as_cards, format_cards
from ..combos import CLASS_NAMES, combo_index, combo_name
from ..errors import InputError, quote
from ..notation import parse_class
from ..postflop.betting import PLAYERS
from ..postflop.cost import DEFAULT_TARGET, check_target
from ..postflop.tree import Stage, State
from ..preflop.tree import OVER
from ..preflop.tree import State as PreflopState
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .marks import TOSS_UP_BB, Mark, big_blind_worth, check_choice
from .shoves import table_worth

# An action that the solver takes this often is right, if it trails by at most this share of the
# pot: the values of a mixed hand's actions are the last thing to converge.
_MIXED, _MIXED_POT = 0.1, 0.02
# The postflop page's default for a river.
_RIVER_TARGET = 0.001
# What the pot counts as, where amounts are in chips and the big blind is unknown.
NOMINAL_POT_BB = 10

S = TypeVar("S", preflop.Solver, postflop.Solver)
Listener = Callable[[Progress[Any]], object]


class Outcome(NamedTuple):
    """How often a hand takes an action, its value, and how far it may trail and still be right."""

    frequency: float
    value: float
    margin: float


@dataclass(frozen=True)
class Option:
    """One action's part of an answer. `value` is the solver's, in its chips or prize money.

    `lost_bb` is what it trails the best by, and `margin_bb` how much of that may be error.
    """

    name: str
    frequency: float
    value: float
    lost_bb: float
    margin_bb: float

    @property
    def right(self) -> bool:
        """Whether the solver cannot tell it from the best."""
        return self.lost_bb < max(self.margin_bb, TOSS_UP_BB)


@dataclass(frozen=True)
class _Decision(ABC, Generic[S]):
    """What the two kinds share. `stored` is the answer, if it travels with the question."""

    spot: preflop.Spot | postflop.Spot
    stored: tuple[Outcome, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    @property
    @abstractmethod
    def actions(self) -> tuple[str, ...]:
        """The names of the actions. They need no solve."""

    @property
    @abstractmethod
    def worth(self) -> float:
        """The money, or the chips, that count as one big blind."""

    @property
    @abstractmethod
    def seconds(self) -> float:
        """The rough time of a solve on one core."""

    @abstractmethod
    def solve(self, progress: Listener | None = None) -> S:
        """Solve the spot, as its page would. The solver is not cached."""

    @abstractmethod
    def outcomes(self, solver: S, progress: Listener | None = None) -> Floats:
        """Return every hand's `Outcome` of every action, as `[hand, action, field]`."""

    @property
    @abstractmethod
    def _column(self) -> int:
        """The hand's index in the solver's arrays."""

    @abstractmethod
    def _cached(self, compute: Callable[[], Floats], job: Job[Any]) -> Floats:
        """Return `outcomes`, which all hands at the decision share."""

    def _check_stored(self) -> None:
        if self.stored and len(self.stored) != len(self.actions):
            raise InputError(f"The stored answer does not fit the {len(self.actions)} actions.")
        for frequency, value, margin in self.stored:
            if not (0 <= frequency <= 1 and math.isfinite(value) and 0 <= margin < math.inf):
                raise InputError("The stored answer has an impossible number.")

    def _own(self, solver: S | None, progress: Listener | None) -> tuple[Outcome, ...]:
        if solver is not None:
            table = self.outcomes(solver, progress)
        elif self.stored:
            return self.stored
        else:
            job = Job[Any](None, progress)
            table = self._cached(lambda: self.outcomes(self.solve(progress), progress), job)
        rows = table[self._column]
        if not np.isfinite(rows).all():
            raise InputError(
                "This hand has no value here: nobody takes this line with cards that it leaves."
            )
        return tuple(Outcome(*row) for row in rows.tolist())

    def answer(self, progress: Listener | None = None) -> tuple[Option, ...]:
        """Return an `Option` for each of `actions`. It is stored, or else solved and cached."""
        rows, scale = self._own(None, progress), 1 / self.worth if self.worth else 0
        best = max(row.value for row in rows)
        options = [
            Option(name, frequency, value, (best - value) * scale, margin * scale)
            for name, (frequency, value, margin) in zip(self.actions, rows, strict=True)
        ]
        # At equilibrium the actions of a mix lose nothing, so what they lose is this hand's error.
        mixed = (one.lost_bb for one in options if one.right and one.frequency >= _MIXED)
        error_bb = max(mixed, default=0.0)
        return tuple(replace(one, margin_bb=max(one.margin_bb, error_bb)) for one in options)

    def mark(self, guess: float) -> Mark:
        """Mark the action whose index in `actions` is `guess`."""
        chosen = check_choice(guess, len(self.actions))
        option = self.answer()[chosen]
        return Mark(option.lost_bb, option.right)

    def prepared(self, solver: S | None = None, progress: Listener | None = None) -> Self:
        """Return the question fit to send: it has an answer, which it stores if the solve is slow.

        Pass the spot's `solver` if one is at hand, and nothing is solved again.
        """
        if solver is not None and solver.spot != self.spot:
            raise InputError("The solver is that of another spot.")
        rows = self._own(solver, progress)
        if (self.stored and solver is None) or self.seconds <= limits.HOMEWORK_SECONDS:
            return self
        short = (Outcome(*(float(f"{number:.7g}") for number in row)) for row in rows)
        return replace(self, stored=tuple(short))


def _outcomes(
    actions: Sequence[preflop.Action | postflop.Action], errors: Floats, pot_worth: float
) -> Floats:
    """Lay out a node's actions, given the error of each one's value.

    A gap between two actions is as uncertain as the less certain one. Their errors are not added,
    since a hand that the model overrates is overrated in both.
    """
    frequencies = np.clip([action.frequencies for action in actions], 0, 1).T
    values = np.transpose([action.values for action in actions])
    margins = np.maximum(errors, errors[values.argmax(axis=1), None])
    is_mixed = (frequencies >= _MIXED) & [not action.locked for action in actions]
    margins = np.maximum(margins, is_mixed * _MIXED_POT * pot_worth)
    return np.stack([frequencies, values, margins], axis=-1)


@dataclass(frozen=True, init=False)
class PreflopQuestion(_Decision[preflop.Solver]):
    """A class, or two cards of it, where `line` leads. `target` is as for `preflop.solve`.

    >>> from ..tournament.push_fold import Table
    >>> asked = PreflopQuestion(preflop.Spot(Table([20, 20, 20])), "raise2", "As5s")
    >>> asked.position, asked.hand, asked.actions
    ('SB', 'A5s', ('fold', 'call', 'raise6', 'allin'))
    """

    spot: preflop.Spot
    line: tuple[str, ...]
    hand: str
    target: float | None

    def __init__(
        self,
        spot: preflop.Spot,
        line: str | Sequence[str],
        hand: str | Iterable[int],
        *,
        target: float | None = None,
        stored: tuple[Outcome, ...] = (),
    ) -> None:
        if target is not None:
            limits.TARGET_BB.check(target)
        name = parse_class(hand if isinstance(hand, str) else format_cards(hand))
        vars(self).update(
            spot=spot, line=spot.parse_line(line), hand=name, target=target, stored=stored
        )
        if self._state.seat == OVER or len(self.actions) < 2:
            raise _no_decision(self.line)
        self._check_stored()

    @cached_property
    def _state(self) -> PreflopState:
        steps = self.spot.tree.follow(self.line)
        return steps[-1].after if steps else self.spot.tree.root

    @property
    def position(self) -> str:
        """The name of the hero's seat."""
        return self.spot.table.positions[self._state.seat]

    @property
    def actions(self) -> tuple[str, ...]:
        """The names of the actions. They need no solve."""
        return tuple(move.name for move in self.spot.tree.moves(self._state))

    @property
    def worth(self) -> float:
        """The money, or the chips, that count as one big blind."""
        return table_worth(self.spot.table)

    @cached_property
    def seconds(self) -> float:
        """The rough time of a solve on one core, which is 0 for a shipped chart."""
        if self.target is None and preflop.has_chart(self.spot):
            return 0.0
        return preflop.estimate_cost(self.spot, target=self.target).seconds

    def solve(self, progress: Listener | None = None) -> preflop.Solver:
        """Solve the spot, as its page would. The solver is not cached."""
        return preflop.solve(self.spot, target=self.target, progress=progress)

    def outcomes(self, solver: preflop.Solver, progress: Listener | None = None) -> Floats:
        """Return every class's `Outcome` of every action, as `[class, action, field]`."""
        node = solver.node(self.line, progress=progress)
        total = np.array(solver.action_errors(node)) + solver.exploitability
        return _outcomes(node.actions, total, node.pot * self.spot.big_blind_worth)

    @property
    def _column(self) -> int:
        return CLASS_NAMES.index(self.hand)

    def _cached(self, compute: Callable[[], Floats], job: Job[Any]) -> Floats:
        locks = preflop.format_locks(self.spot.locks)
        key = ("preflop question", self.spot, locks, self.line, self.target)
        return RESULTS.get(key, compute, job)  # `preflop.solve` reserves its own memory.


@dataclass(frozen=True, init=False)
class PostflopQuestion(_Decision[postflop.Solver]):
    """Two cards of the range of the player to act, where `line` leads.

    `big_blind` is in the spot's chips; without it, the first pot counts as 10. `target` is a share
    of the pot, and by default that of the postflop page.

    >>> spot = postflop.Spot("AA,33", "QQ", "Ks9h4h2c7d", pot=10, stack=10)
    >>> asked = PostflopQuestion(spot, "bet", "QsQd", big_blind=1)
    >>> asked.position, asked.actions
    ('IP', ('fold', 'call'))
    """

    spot: postflop.Spot
    line: tuple[str, ...]
    hand: Cards
    big_blind: float | None
    target: float

    def __init__(
        self,
        spot: postflop.Spot,
        line: str | Sequence[str],
        hand: str | Iterable[int],
        *,
        big_blind: float | None = None,
        target: float | None = None,
        stored: tuple[Outcome, ...] = (),
    ) -> None:
        if target is None:
            target = _RIVER_TARGET if len(spot.board) == 5 else DEFAULT_TARGET
        check_target(target)
        if big_blind is not None:
            limits.BIG_BLIND.check(big_blind)
        vars(self).update(
            spot=spot,
            line=spot.parse_line(line),
            hand=tuple(sorted(as_cards(hand), reverse=True)),
            big_blind=big_blind,
            target=target,
            stored=stored,
        )
        if self._state.stage is not Stage.DECISION or len(self.actions) < 2:
            raise _no_decision(self.line)
        self._check_hand()
        self._check_stored()

    def _check_hand(self) -> None:
        if len(self.hand) != 2:
            raise InputError(f"A hand has two cards, not {quote(format_cards(self.hand))}.")
        name = quote(combo_name(self._column))
        if set(self.hand) & set(self.board):
            raise InputError(f"{name} shares a card with the board.")
        if not self.spot.ranges[self._state.player].weights[self._column]:
            raise InputError(f"{name} is not in the range of {self.position}, who is to act.")

    @cached_property
    def _state(self) -> State:
        steps = self.spot.tree.follow(self.line)
        return steps[-1].after if steps else self.spot.tree.root

    @property
    def board(self) -> Cards:
        """The spot's board, and the cards that the line deals."""
        steps = self.spot.tree.follow(self.line)
        return (*self.spot.board, *(one.choice for one in steps if one.before.stage is Stage.DEAL))

    @property
    def position(self) -> str:
        """`OOP` or `IP`."""
        return PLAYERS[self._state.player]

    @property
    def actions(self) -> tuple[str, ...]:
        """The names of the actions. They need no solve."""
        return tuple(move.name for move in self.spot.tree.moves(self._state))

    @property
    def worth(self) -> float:
        """The money, or the chips, that count as one big blind."""
        spot = self.spot
        big_blind = self.big_blind or spot.pot / NOMINAL_POT_BB
        if not spot.payouts:
            return big_blind
        stacks = spot.stacks + spot.others
        field_bb = (sum(stacks) + spot.pot) / big_blind
        players = sum(stack > 0 for stack in stacks)
        return big_blind_worth(prizes=np.array(spot.payouts), players=players, field_bb=field_bb)

    @cached_property
    def _cost(self) -> postflop.Cost:
        return postflop.estimate_cost(self.spot, target=self.target)

    @property
    def seconds(self) -> float:
        """The rough time of a solve on one core."""
        return self._cost.seconds

    def solve(self, progress: Listener | None = None) -> postflop.Solver:
        """Solve the spot, as its page would. The solver is not cached."""
        return postflop.solve(self.spot, target=self.target, progress=progress)

    def outcomes(self, solver: postflop.Solver, progress: Listener | None = None) -> Floats:
        """Return every combo's `Outcome` of every action, as `[combo, action, field]`."""
        node = solver.node(self.line)
        # Exploitability is the mean of the two players' gains, and one of them may have it all.
        errors = np.full(len(node.actions), 2 * solver.exploitability)
        return _outcomes(node.actions, errors, float(node.pot_worth[self._state.player]))

    @property
    def _column(self) -> int:
        return combo_index(*self.hand)

    def _cached(self, compute: Callable[[], Floats], job: Job[Any]) -> Floats:
        key = ("postflop question", self.spot.digest, self.line, self.target)
        return RESULTS.get(key, compute, job, memory=self._cost.bytes)


def _no_decision(line: Sequence[str]) -> InputError:
    return InputError(f"Nobody has a choice after {quote(','.join(line))}. End the line at one.")
