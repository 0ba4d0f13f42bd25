"""Decisions that the user fixes, wholly or for some hands."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import limits, spelling
from ..arrays import Flags, Floats
from ..combos import combo_name
from ..errors import InputError, quote
from ..notation import as_range, format_range, parse_range
from ..ranges import EMPTY, RANDOM, Range
from .betting import PLAYERS
from .tree import Stage, Step, Tree

# Frequencies that were rounded for display may miss a sum of 1 by this much.
_ROUNDING = 0.005
_BETWEEN_LOCKS = re.compile(r"[;\r\n](?=[^;\r\n=]*=)")
_FOR = re.compile(r"\bfor\b", re.IGNORECASE)


@dataclass(frozen=True, init=False)
class Lock:
    """How often each hand takes the last action of `line`: the weights of `range`.

    It binds the combos in `hands`, and leaves the others free. What a hand does the rest of the
    time is solved, among the actions that are not locked for it.
    """

    line: str
    range: Range
    hands: Range

    def __init__(self, line: str, range: Range | str, hands: Range | str = RANDOM) -> None:
        vars(self).update(line=line, range=as_range(range), hands=as_range(hands))


def parse_locks(text: str) -> tuple[Lock, ...]:
    """Read `LINE=RANGE` or `LINE=RANGE for HANDS`, with semicolons or line breaks between.

    >>> whole, part = parse_locks("bet75=QQ+,33:0.5; bet75,fold=none for AA")
    >>> whole.range.combos, part.line, part.range.combos, part.hands.combos
    (21.0, 'bet75,fold', 0.0, 6.0)
    """
    locks = []
    for entry in _BETWEEN_LOCKS.split(spelling.visible(text)):
        line, equals, ranges = (part.strip(' \t\r\n;"') for part in entry.partition("="))
        if not line and not equals:
            continue
        if not line or not equals:
            raise InputError(
                f"Write a lock as LINE=RANGE, as in `check,bet75=QQ+,AK:0.5`, not {quote(entry)}."
            )
        taking, *hands = _FOR.split(ranges, maxsplit=1)
        nobody = taking.strip().lower() in ("", "none")
        locks.append(Lock(line, EMPTY if nobody else parse_range(taking), *hands))
    return tuple(locks)


def format_locks(locks: Iterable[Lock]) -> str:
    """Return text that `parse_locks` reads back."""
    return ";".join(
        f"{lock.line}={format_range(lock.range) or 'none'}"
        + ("" if lock.hands == RANDOM else f" for {format_range(lock.hands)}")
        for lock in locks
    )


def with_lock(locks: Sequence[Lock], new: Lock, held: Range, actions: int) -> tuple[Lock, ...]:
    """Add a lock, and change the others on its decision as little as it needs.

    Where a hand's frequencies would pass 100%, those of the other actions shrink. Where all the
    decision's `actions` would be locked and fall short, the oldest takes the rest. The lines must
    be in their standard form, and `held` is the range of the player there.
    """
    decision = new.line.rpartition(",")[0]
    here = [lock for lock in locks if lock.line.rpartition(",")[0] == decision]
    lines = list(dict.fromkeys(lock.line for lock in (*here, new)))
    fixed, bound = np.zeros((len(lines), 1326)), np.zeros((len(lines), 1326), bool)
    for lock in (*here, new):
        row, hands = lines.index(lock.line), lock.hands.weights > 0
        fixed[row, hands], bound[row, hands] = lock.range.weights[hands], True
    own, changed = lines.index(new.line), new.hands.weights > 0
    others = np.arange(len(lines)) != own
    room, taken = 1 - fixed[own], fixed[others].sum(axis=0)
    over = changed & (taken > room + _ROUNDING)
    shrunk = fixed[np.ix_(others, over)] * room[over] / taken[over]
    fixed[np.ix_(others, over)] = np.floor(shrunk * 100 + 1e-6) / 100
    if len(lines) == actions > 1:
        is_short = changed & bound.all(axis=0) & (fixed.sum(axis=0) < 1 - _ROUNDING)
        bound[np.argmax(others), is_short] = False
    rebuilt = [
        Lock(line, Range(often * hands) if often @ (hands * held.weights) else EMPTY, Range(hands))
        for line, often, hands in zip(lines, fixed, bound.astype(float), strict=True)
        if hands @ held.weights
    ]
    return (*(lock for lock in locks if lock not in here), *rebuilt)


class LockedDecision(NamedTuple):
    """The line to a decision, and by action and combo the `fixed` frequency, unless `free`."""

    steps: tuple[Step, ...]
    player: int
    fixed: Floats
    free: Flags

    @property
    def cards(self) -> list[int]:
        """The cards that the line deals."""
        return [step.choice for step in self.steps if step.before.stage is Stage.DEAL]


def locked_decisions(
    locks: tuple[Lock, ...], tree: Tree, ranges: tuple[Range, Range]
) -> tuple[LockedDecision, ...]:
    """Gather the locks by decision, and check that each can be played."""
    if len(locks) > limits.POSTFLOP_LOCKS:
        raise InputError(f"There are {len(locks):,} locks; the limit is {limits.POSTFLOP_LOCKS}.")
    decisions: dict[tuple[Step, ...], LockedDecision] = {}
    for lock in locks:
        try:
            steps = tree.follow(lock.line)
        except InputError as error:
            raise InputError(f"The lock on {quote(lock.line)} has no decision: {error}") from None
        if not steps or steps[-1].before.stage is not Stage.DECISION:
            raise InputError(f"The lock on {quote(lock.line)} must end with the action to lock.")
        line, (_, action, state, _) = tuple(steps[:-1]), steps[-1]
        shape = len(tree.moves(state)), 1326
        unlocked = LockedDecision(line, state.player, np.zeros(shape), np.ones(shape, bool))
        decision = decisions.setdefault(line, unlocked)
        held = ranges[state.player].without(decision.cards).weights > 0
        bound = held & (lock.hands.weights > 0)
        # A range that misses every hand was probably meant for the other player.
        if not bound.any() or (len(lock.range.held) and not bound[lock.range.held].any()):
            raise InputError(
                f"The lock on {quote(lock.line)} names no hand that {PLAYERS[state.player]} holds. "
                "For an action that no hand takes, write `none`."
            )
        if (twice := bound & ~decision.free[action]).any():
            raise InputError(f"{quote(lock.line)} is locked twice for `{_first(twice)}`.")
        decision.fixed[action, bound] = lock.range.weights[bound]
        decision.free[action, bound] = False
    for decision in decisions.values():
        names = ",".join(step.name for step in decision.steps)
        check_sums(decision.fixed, decision.free, names, _first)
    return tuple(decisions.values())


def check_sums(fixed: Floats, free: Flags, line: str, name: Callable[[Flags], str]) -> None:
    """Make each hand's frequencies a strategy, where only rounding keeps them from being one.

    `line` leads to the decision, and `name` names one of some hands for a message.
    """
    totals, is_whole = fixed.sum(axis=0), ~free.any(axis=0)
    if (wrong := (totals > 1 + _ROUNDING) | is_whole & (totals < 1 - _ROUNDING)).any():
        shown = wrong & (totals == totals[wrong][-1])
        raise InputError(
            f"The locks {f'after `{line}`' if line else 'at the start'} add up to "
            f"{totals[wrong][-1]:.1%} for `{name(shown)}`, but they must make 100%."
        )
    fixed /= np.where(is_whole | (totals > 1), totals, 1)


def _first(combos: Flags) -> str:
    return combo_name(int(np.flatnonzero(combos)[-1]))
