"""Keep account of a list's text, so that no word or number is dropped unseen.

A parser marks the parts of each row that it uses. Whatever is still unmarked at the end is
reported as left out, without the parser having to say so.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..errors import quote
from .figures import Figure

_WORD = re.compile(r"\w")
_PUNCTUATION = ' \t,;:|=-+/"'
_MOST_QUOTED = 6
_MOST_NOTES = 8


@dataclass(eq=False, slots=True)
class Row:
    """A line, or the part of a line that holds one entry, with the spans that have been used."""

    text: str
    used: list[tuple[int, int]] = field(default_factory=list)

    def use(self, start: int = 0, end: int | None = None) -> None:
        """Mark a span as used. By default it is the whole row."""
        self.used.append((start, len(self.text) if end is None else end))

    def unused(self) -> list[str]:
        """Return the unmarked parts that have a letter or a digit."""
        parts, position = [], 0
        for start, end in [*sorted(self.used), (len(self.text), 0)]:
            if _WORD.search(self.text, position, start):
                parts.append(self.text[position:start].strip(_PUNCTUATION))
            position = max(position, end)
        return parts


class Ledger:
    """The rows of one text, the guesses made about them, and the total that the text states."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.guesses: list[str] = []
        self.total: Figure | None = None

    def open(self, texts: Iterable[str]) -> list[Row]:
        """Return new rows, which must be accounted for."""
        rows = [Row(text) for text in texts]
        self.rows += rows
        return rows

    def split(self, row: Row, cuts: Sequence[int]) -> list[Row]:
        """Replace a row by its parts between some positions."""
        if not cuts:
            return [row]
        row.use()
        spans = pairwise([0, *cuts, len(row.text)])
        return self.open(row.text[start:end].strip(" \t,;/|&") for start, end in spans)

    def join(self, rows: Sequence[Row]) -> Row:
        """Replace some rows by one that has them as its columns."""
        for row in rows:
            row.use()
        return self.open(["\t".join(row.text for row in rows)])[0]

    def notes(self) -> tuple[str, ...]:
        """Return the guesses, and then everything that was left out."""
        notes = list(dict.fromkeys(self.guesses))
        if len(notes) > _MOST_NOTES:
            notes[_MOST_NOTES:] = [f"There are {len(notes) - _MOST_NOTES:,} more such remarks."]
        if lines := [row.text for row in self.rows if not row.used]:
            subject = "This line is" if len(set(lines)) == 1 else "These lines are"
            notes.append(f"{subject} left out: {listing(lines)}.")
        if parts := [part for row in self.rows if row.used for part in row.unused()]:
            notes.append(f"Left out beside the amounts: {listing(parts)}.")
        return tuple(notes)


def listing(texts: Iterable[str]) -> str:
    """Quote the first few of some texts, and count the rest.

    >>> listing("abcdefgh")
    '`a`, `b`, `c`, `d`, `e`, `f` and 2 more'
    """
    distinct = list(dict.fromkeys(texts))
    quoted = ", ".join(map(quote, distinct[:_MOST_QUOTED]))
    more = len(distinct) - _MOST_QUOTED
    return f"{quoted} and {more:,} more" if more > 0 else quoted
