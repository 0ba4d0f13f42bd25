"""Homework: questions in a coach's order, each with a note."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from .. import limits, postflop, preflop
from ..errors import InputError, quote
from ..ranges import Range
from .charts import draw_charts
from .decisions import Listener, PostflopQuestion, PreflopQuestion
from .records import SpotQuestion, spot_record, turn_record
from .texts import checked_text


@dataclass(frozen=True)
class Exercise:
    """A question, and a note in plain text."""

    question: SpotQuestion
    note: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.question, SpotQuestion):
            kind = quote(type(self.question).__name__)
            raise InputError(f"Homework holds spots of the solvers and charts, not {kind}.")
        note = checked_text(self.note, "A note", limits.NOTE_CHARACTERS, lines=True)
        object.__setattr__(self, "note", note)


@dataclass(frozen=True, init=False)
class Homework:
    """Exercises in order. A bare question stands for one without a note."""

    exercises: tuple[Exercise, ...]
    title: str

    def __init__(self, exercises: Iterable[Exercise | SpotQuestion], title: str = "") -> None:
        listed = tuple(one if isinstance(one, Exercise) else Exercise(one) for one in exercises)
        limits.QUESTIONS.check(len(listed))
        title = checked_text(title, "The title", limits.NAME_CHARACTERS)
        vars(self).update(exercises=listed, title=title)

    @property
    def length(self) -> int:
        """The number of questions."""
        return len(self.exercises)

    @cached_property
    def key(self) -> str:
        """What tells it from every other. The title, the notes and stored answers do not count."""
        records = [(spot_record(one.question), turn_record(one.question)) for one in self.exercises]
        digest = hashlib.sha256(json.dumps(records, sort_keys=True).encode())
        return f"homework/{digest.hexdigest()[:16]}"

    def question(self, number: int) -> SpotQuestion:
        """Return a question, counted from 1."""
        limits.Limit("The question's number", 1, self.length).check(number)
        return self.exercises[number - 1].question

    def prepared(self, progress: Listener | None = None) -> "Homework":
        """Return it fit to send, with the answers of the spots that are slow to solve."""
        exercises = list(self.exercises)
        for index, one in enumerate(exercises):
            if isinstance(one.question, PreflopQuestion | PostflopQuestion):
                try:
                    question = one.question.prepared(progress=progress)
                except InputError as error:
                    error.args = (f"Question {index + 1}: {error}",)
                    raise
                exercises[index] = replace(one, question=question)
        return Homework(exercises, self.title)


def drill_chart(
    ranges: Mapping[str, Range | str], *, seed: int, length: int, title: str = ""
) -> Homework:
    """Return up to `length` questions on the hands at the edges of some named ranges.

    They depend on the names, the weights and the seed, and not on the mapping's order. A title
    that is too long, as a name from the library may be, is cut short.
    """
    most = limits.NAME_CHARACTERS
    short = title if len(title) <= most else f"{title[: most - 1]}…"
    return Homework(draw_charts(ranges, seed, length), short)


class Mistake(NamedTuple):
    """A decision of a review. `line` stops before the hero's action.

    `big_blind` is in the chips of a postflop spot, and `target` is as for the spot's solver.
    """

    spot: preflop.Spot | postflop.Spot
    line: str | Sequence[str]
    cards: str | Sequence[int]
    cost_bb: float
    note: str = ""
    big_blind: float = 1.0
    target: float | None = None


def drill_mistakes(
    mistakes: Iterable[Mistake], *, length: int = 10, title: str = "Mistakes"
) -> Homework:
    """Return up to `length` different mistakes, the costliest first.

    One that cannot be asked, as when the hero's cards are outside the range, is left out.
    """
    limits.QUESTIONS.check(length)
    notes: dict[PreflopQuestion | PostflopQuestion, str] = {}
    costly = (mistake for mistake in mistakes if mistake.cost_bb > 0)
    for spot, line, cards, _, note, big_blind, target in sorted(costly, key=lambda m: -m.cost_bb):
        with suppress(InputError):
            asked = (
                PreflopQuestion(spot, line, cards, target=target)
                if isinstance(spot, preflop.Spot)
                else PostflopQuestion(spot, line, cards, big_blind=big_blind, target=target)
            )
            notes.setdefault(asked, note)
        if len(notes) == length:
            break
    if not notes:
        raise InputError("There is no mistake that a solver can ask again.")
    return Homework((Exercise(asked, note) for asked, note in notes.items()), title)
