"""Recall a chart: is a hand in a named range?"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, cycle, islice

import numpy as np

from .. import limits
from ..arrays import Ints
from ..combos import CLASS_NAMES
from ..errors import InputError
from ..notation import as_range, parse_class
from ..ranges import Range
from .marks import Mark, check_choice
from .stream import Stream
from .texts import checked_text

# Links depend on every figure below: see docs/methods/trainer.md.
_ACTIONS = ("never", "sometimes", "always")
# A class with a weight up to this is never in, and one as near to 1 is always.
_TRACE = 0.1
# This near to the line between two answers, both are right.
_SLACK = 0.05
# Room for a folder's path before the range's own name.
_NAME_CHARACTERS = (limits.FOLDER_DEPTH + 1) * (limits.LIBRARY_NAME + len(" / "))


def _levels(hands: Range) -> Ints:
    """Return each class's index in `_ACTIONS`."""
    weights = hands.class_weights.round(6)
    return (weights > _TRACE).astype(np.int64) + (weights >= 1 - _TRACE)


@dataclass(frozen=True)
class ChartQuestion:
    """How often a class is in a named range. A range has no values, so a miss loses nothing.

    >>> asked = ChartQuestion("UTG opens", as_range("77+,AQ+,AJs:0.5"), "AJs")
    >>> asked.actions, asked.frequency, asked.mark(1).right
    (('never', 'sometimes', 'always'), 0.5, True)
    """

    name: str
    range: Range
    hand: str

    def __post_init__(self) -> None:
        name = checked_text(self.name, "A range's name", _NAME_CHARACTERS)
        vars(self).update(name=name, range=as_range(self.range), hand=parse_class(self.hand))

    @property
    def actions(self) -> tuple[str, ...]:
        """The answers on offer, with `sometimes` only if the range mixes some class."""
        return _ACTIONS if 1 in _levels(self.range) else _ACTIONS[::2]

    @property
    def frequency(self) -> float:
        """The mean weight of the hand's combos."""
        return round(float(self.range.class_weights[CLASS_NAMES.index(self.hand)]), 6)

    def mark(self, guess: float) -> Mark:
        """Mark the answer whose index in `actions` is `guess`."""
        level = _ACTIONS.index(self.actions[check_choice(guess, len(self.actions))])
        low, high = (0, _TRACE, 1 - _TRACE, 1)[level : level + 2]
        return Mark(0.0, round(max(low - self.frequency, self.frequency - high), 6) <= _SLACK)


def edge_hands(hands: Range) -> list[list[int]]:
    """Return, for each answer, the classes that are mixed or whose neighbour has another answer.

    Neighbours are both pairs, or alike in suitedness with one card a rank apart.
    """
    levels = _levels(hands).tolist()
    found: list[list[int]] = [[] for _ in _ACTIONS]
    for cell, level in enumerate(levels):
        row, column = divmod(cell, 13)
        steps = ((1, 1), (-1, -1)) if row == column else ((0, 1), (0, -1), (1, 0), (-1, 0))
        near = [(row + down, column + right) for down, right in steps]
        others = {
            levels[13 * r + c]
            for r, c in near
            if 0 <= min(r, c) <= max(r, c) < 13 and (r == c) == (row == column)
        }
        if level == 1 or others - {level}:
            found[level].append(cell)
    # A range such as all pairs has no edge, and then any class will do.
    return [
        cells or [cell for cell, own in enumerate(levels) if own == level]
        for level, cells in enumerate(found)
    ]


def draw_charts(ranges: Mapping[str, Range | str], seed: int, length: int) -> list[ChartQuestion]:
    """Return up to `length` different questions, with the ranges in turn."""
    limits.SEED.check(seed)
    limits.QUESTIONS.check(length)
    draws, found = Stream("chart", seed), list[ChartQuestion]()
    names = draws.sample(sorted(ranges), len(ranges))
    charts = ((name, as_range(ranges[name])) for name in names)
    mixed = ((name, hands) for name, hands in charts if len(set(_levels(hands))) > 1)
    turns = [(name, hands, edge_hands(hands)) for name, hands in islice(mixed, length)]
    if not turns:
        raise InputError("There is nothing to drill: a range needs some hands in and some out.")
    for name, hands, groups in cycle(turns):
        if len(found) == length or not any(chain.from_iterable(turn[2] for turn in turns)):
            break
        if left := [cells for cells in groups if cells]:
            cells = draws.pick(left)
            cell = cells.pop(draws.below(len(cells)))
            found.append(ChartQuestion(name, hands, CLASS_NAMES[cell]))
    return found
