"""The user's locks, by decision and class. Their text is that of `core.postflop`."""

from typing import NamedTuple

import numpy as np

from .. import limits
from ..arrays import Flags, Floats
from ..combos import CLASS_NAMES, class_totals
from ..errors import InputError, quote
from ..postflop import Lock
from ..postflop.locks import check_sums
from ..tournament.push_fold.showdowns import CLASSES
from .tree import Step, Tree


class LockedDecision(NamedTuple):
    """By action and class, the `fixed` frequency, unless it is `free`."""

    fixed: Floats
    free: Flags


def locked_decisions(locks: tuple[Lock, ...], tree: Tree) -> dict[tuple[Step, ...], LockedDecision]:
    """Gather the locks by the line to their decision. Suits are averaged within a class."""
    if len(locks) > limits.POSTFLOP_LOCKS:
        raise InputError(f"There are {len(locks):,} locks; the limit is {limits.POSTFLOP_LOCKS}.")
    decisions: dict[tuple[Step, ...], LockedDecision] = {}
    for lock in locks:
        try:
            steps = tree.follow(lock.line)
        except InputError as error:
            raise InputError(f"The lock on {quote(lock.line)} has no decision: {error}") from None
        if not steps or steps[-1].choices == 1:
            raise InputError(
                f"The lock on {quote(lock.line)} must end with an action that a seat chooses."
            )
        action, shape = steps[-1].choice, (steps[-1].choices, CLASSES)
        unlocked = LockedDecision(np.zeros(shape), np.ones(shape, bool))
        decision = decisions.setdefault(tuple(steps[:-1]), unlocked)
        held = np.sign(lock.hands.weights)
        combos, taking = class_totals(held), class_totals(held * lock.range.weights)
        bound = combos > 0
        if not bound.any() or (len(lock.range.held) and not taking.any()):
            raise InputError(
                f"The lock on {quote(lock.line)} names no hand that it is for. "
                "For an action that no hand takes, write `none`."
            )
        if (twice := bound & ~decision.free[action]).any():
            raise InputError(f"{quote(lock.line)} is locked twice for `{_first(twice)}`.")
        decision.fixed[action, bound] = taking[bound] / combos[bound]
        decision.free[action, bound] = False
    for line, decision in decisions.items():
        check_sums(*decision, ",".join(step.name for step in line), _first)
    return decisions


def _first(classes: Flags) -> str:
    return CLASS_NAMES[int(classes.argmax())]
