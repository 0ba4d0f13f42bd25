"""A group's results: students by questions."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..errors import quote
from . import codes
from .chat import Found, find_codes
from .codes import Codec, Paper, name_key
from .decisions import Listener, PostflopQuestion, PreflopQuestion
from .marks import Mark, Score, score
from .seeded import AnyQuestion
from .shoves import PushFoldQuestion

Cause = Literal["damaged", "other drill", "newer", "no name", "other name", "second attempt"]

_REASONS: Mapping[Cause, str] = {
    "damaged": "is damaged or cut short. Ask for it again.",
    "other drill": "is from another drill, or from this one with other questions.",
    "newer": "is from another version. Update Holdem Lab to read it.",
    "no name": "has no name after it. Add the student's, in parentheses.",
    "other name": "was made for another name.",
    "second attempt": "differs from the first under that name, which is the one that counts.",
}


@dataclass(frozen=True)
class Problem:
    """A code that does not count, on a line of the chat. `name` may be empty."""

    line: int
    code: str
    name: str
    cause: Cause

    @property
    def message(self) -> str:
        """The cause in a sentence, with the chat's text between backticks."""
        whose = f" of {quote(self.name)}" if self.name else ""
        return f"Line {self.line:,}: the code {quote(self.code)}{whose} {_REASONS[self.cause]}"


@dataclass(frozen=True)
class Student:
    """One student's first guesses and their marks, by the number of each question answered."""

    name: str
    guesses: Mapping[int, float]
    marks: Mapping[int, Mark]

    @property
    def score(self) -> Score:
        """Their marks added up."""
        return score(self.marks.values())


@dataclass(frozen=True)
class Difficulty:
    """The marks of all who answered a question, and their most common wrong guess, if any."""

    number: int
    score: Score
    common_miss: float | None


@dataclass(frozen=True)
class Tally:
    """The students, best first, and the codes that do not count, in the chat's order."""

    length: int
    students: tuple[Student, ...]
    problems: tuple[Problem, ...]

    @property
    def hardest(self) -> tuple[Difficulty, ...]:
        """The questions that anybody answered, by the share who missed, then by the mean loss."""
        found = []
        for number in range(1, self.length + 1):
            if sat := [one for one in self.students if number in one.marks]:
                misses = Counter(one.guesses[number] for one in sat if not one.marks[number].right)
                common = max(sorted(misses), key=misses.__getitem__, default=None)
                found.append(Difficulty(number, score(one.marks[number] for one in sat), common))

        def ease(one: Difficulty) -> tuple[float, float]:
            return one.score.right / one.score.questions, -one.score.lost_bb / one.score.questions

        return tuple(sorted(found, key=ease))

    @property
    def columns(self) -> dict[str, list[str | float | None]]:
        """The table, with a row for each student. A question has 1 if right, 0 if not, or None."""
        rows = self.students
        columns: dict[str, list[str | float | None]] = {
            "Student": [one.name for one in rows],
            "Right": [one.score.right for one in rows],
            "Answered": [one.score.questions for one in rows],
            "Lost, bb": [one.score.lost_bb for one in rows],
        }
        for number in range(1, self.length + 1):
            marks = (one.marks.get(number) for one in rows)
            columns[f"Q{number}"] = [int(mark.right) if mark else None for mark in marks]
        return columns


def solve_question(asked: AnyQuestion, progress: Listener | None = None) -> None:
    """Do any solve that a question's `mark` needs, with progress. The result is cached."""
    if isinstance(asked, PushFoldQuestion):
        asked.solve(progress)
    elif isinstance(asked, PreflopQuestion | PostflopQuestion):
        asked.answer(progress)


def _cause(found: Found, guesses: Mapping[int, float] | None) -> Cause | None:
    if found.version != codes.VERSION:
        return "newer"
    if not found.is_whole:
        return "damaged"
    if guesses is None:
        return "other drill"
    if not name_key(found.name):
        return "no name"
    return None if codes.is_named(found.code, found.name) else "other name"


def _sift(codec: Codec, chat: str) -> tuple[list[tuple[str, dict[int, float]]], list[Problem]]:
    """Return each student's name and guesses, and what is wrong with the other codes."""
    every = list(find_codes(chat))
    named = {one.code for one in every if one.is_whole and codes.is_named(one.code, one.name)}
    # A reply quotes the start of a message, which may stop anywhere in a code or its name.
    previews = {code[:end] for code in named for end in range(len(code) + 1)}
    students: dict[str, tuple[str, dict[int, float]]] = {}
    problems: dict[tuple[str, str], Problem] = {}
    for found in every:
        key = name_key(found.name)
        if not key and found.code in previews:
            continue
        guesses = codec.read(found.code) if found.is_whole else None
        cause = _cause(found, guesses)
        if guesses is not None and not cause:
            _, first = students.setdefault(key, (found.name, guesses))
            # A code posted half way may be followed by a fuller one.
            if all(first.get(number, guess) == guess for number, guess in guesses.items()):
                first.update(guesses)
            else:
                cause = "second attempt"
        if cause:
            problem = Problem(found.line, found.text, found.name, cause)
            problems.setdefault((found.code, key), problem)
    return list(students.values()), list(problems.values())


def tally(paper: Paper, chat: str, progress: Listener | None = None) -> Tally:
    """Mark every result code in a pasted chat. Repeats and quotes count once."""
    codec = Codec(paper)
    entries, problems = _sift(codec, chat)
    given = {pair for _, guesses in entries for pair in guesses.items()}
    marks = {}
    for number, guess in sorted(given):
        solve_question(codec.questions[number], progress)
        marks[number, guess] = codec.questions[number].mark(guess)
    students = [
        Student(name, guesses, {n: marks[n, guess] for n, guess in sorted(guesses.items())})
        for name, guesses in entries
    ]
    students.sort(key=lambda one: (-one.score.right, one.score.lost_bb, name_key(one.name)))
    return Tally(paper.length, tuple(students), tuple(problems))
