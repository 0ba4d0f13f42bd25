"""The homework that a coach is putting together. Their browser keeps it, for all of its tabs."""

import json
import secrets
from collections import deque
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace

import streamlit as st

from core import InputError, limits
from core.drills import Exercise, Homework, homework_file, read_homework
from ui.widgets import markup, scripts

from . import session

_KEY = "holdem-lab/trainer/draft"
_VERSION = 1
# So many characters at the start of a stored draft take in its stamp.
_START = 48
_MOST_SEEN = 20
_NO_STORAGE = (
    "This browser's storage is off or full, so a reload will lose your homework. "
    "Save its file, under Set homework in the trainer."
)


@dataclass
class Draft:
    """Exercises in order, of which there may be none yet."""

    exercises: tuple[Exercise, ...] = ()
    title: str = ""
    # What each removal took, by its places, with the latest last.
    removed: list[dict[int, Exercise]] = field(default_factory=list)
    # Why the last edit was refused, and why the browser's draft cannot be read.
    fault: str = ""
    unreadable: str = ""
    stored: str = ""
    seen: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_SEEN))
    _has_restored: bool = False

    def add(self, exercises: Iterable[Exercise]) -> int:
        """Append those whose questions are new, and return how many they are."""
        joined = _joined(self.exercises, exercises)
        added = len(joined) - len(self.exercises)
        self.change(joined)
        return added

    def move(self, index: int, to: int) -> None:
        """Put an exercise in another place."""
        listed = list(self.exercises)
        listed.insert(to, listed.pop(index))
        self.change(listed)

    def annotate(self, index: int, note: str) -> None:
        """Give an exercise a new note."""
        listed = list(self.exercises)
        listed[index] = replace(listed[index], note=note)
        self.change(listed)

    def remove(self, indices: Container[int]) -> None:
        """Take some exercises out, until `undo`."""
        gone = {index: one for index, one in enumerate(self.exercises) if index in indices}
        self.change(one for index, one in enumerate(self.exercises) if index not in gone)
        self.removed += [gone] if gone else []

    def undo(self) -> None:
        """Put back what the last `remove` took."""
        if not self.removed:
            return
        listed = list(self.exercises)
        for index, one in self.removed[-1].items():
            listed.insert(index, one)
        self.change(_joined(listed))
        self.removed.pop()

    def change(self, exercises: Iterable[Exercise], title: str | None = None) -> None:
        """Replace the exercises, and the title if one is given. A refusal changes nothing."""
        listed, title = tuple(exercises), self.title if title is None else title
        if len(listed) > limits.QUESTIONS.high:
            raise InputError(
                f"Homework has at most {limits.QUESTIONS.high} questions, and this would make "
                f"{len(listed)}. Remove some first."
            )
        file = json.loads(homework_file(Homework(listed, title))) if listed else None
        record = {"stamp": secrets.token_hex(8), "version": _VERSION, "homework": file}
        self.exercises, self.title, self.fault, self.unreadable = listed, title, "", ""
        self.stored = json.dumps(record, separators=(",", ":"))
        self.seen.append(self.stored[:_START])

    def restore(self, text: str) -> None:
        """Take in the browser's draft, after a reload or a change in another tab."""
        try:
            stored = _read(text)
        except InputError as error:
            self.unreadable = (
                f"The homework that this browser kept cannot be opened. {error} "
                "It stays there until you add a question."
            )
            return
        # What was collected before the browser first spoke is not in its draft.
        own = () if self._has_restored else self.exercises
        self._has_restored, self.unreadable, self.stored = True, "", text
        self.exercises, self.title = (stored.exercises, stored.title) if stored else ((), "")
        if (joined := _joined(self.exercises, own)) != self.exercises:
            self.change(joined[: int(limits.QUESTIONS.high)])


def key_of(exercise: Exercise) -> str:
    """Return what tells an exercise's question from every other."""
    return Homework([exercise]).key.rpartition("/")[2]


def _joined(*parts: Iterable[Exercise]) -> tuple[Exercise, ...]:
    """Return the exercises in order, with each question once."""
    by_key: dict[str, Exercise] = {}
    for part in parts:
        for one in part:
            by_key.setdefault(key_of(one), one)
    return tuple(by_key.values())


def _read(text: str) -> Homework | None:
    try:
        record = json.loads(text)
        version, file = record["version"], record["homework"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError("It is damaged.") from None
    if version != _VERSION:
        raise InputError("A newer Holdem Lab stored it.")
    return None if file is None else read_homework(json.dumps(file))


def current() -> Draft:
    """Return this tab's draft."""
    draft: Draft = session.current().inputs["trainer"].private.setdefault("draft", Draft())
    return draft


def keep(name: str = "draft") -> None:
    """Have the browser keep the draft. Call it after any change that this run makes."""
    draft = current()

    def receive(event: Mapping[str, str]) -> None:
        draft.seen.append(event["start"])
        draft.restore(event["text"])

    data = {
        "key": _KEY,
        "text": draft.stored,
        "seen": list(draft.seen),
        "startLength": _START,
        "warning": _NO_STORAGE,
    }
    scripts.mount("shared_store", f"store-{name}", data, receive)
    if draft.unreadable:
        st.warning(markup.safe(draft.unreadable))
