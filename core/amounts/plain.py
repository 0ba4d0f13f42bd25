"""A list with no names and no places: `5000, 3000, 2000`, in a row or in a column."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..errors import InputError, quote
from . import figures, headings
from .entries import Entry, check_count
from .figures import Figure
from .ledger import Ledger, Row

_BETWEEN = re.compile(r"(?:[\s,;/|&+\"()\[\]•*.-]|\b(?:and|und|et|y|и|each)\b)*+", re.IGNORECASE)
# More amounts than this on each line are a long list that was wrapped.
_MOST_COLUMNS = 4


def is_plain(line: str) -> bool:
    """Tell whether a line has nothing but amounts and separators."""
    return all(_BETWEEN.fullmatch(line, *gap) for gap in _gaps(line, figures.find(line)))


def read_plain(rows: Sequence[Row], noun: str, ledger: Ledger) -> list[Entry]:
    """Return the amounts under any titles. Anything between them but a separator is refused."""
    top = 0
    while top < len(rows) - 1 and headings.is_title(rows[top].text):
        top += 1
    rows = rows[top:]
    text = "\n".join(row.text for row in rows)
    runs = figures.find(text)
    check_count(len(runs), noun)
    _check_gaps(text, runs)
    for row in rows:
        row.use()
    is_column = 1 < len(rows) == len(runs) and all(run.readings for run in runs)
    if is_column and not any(re.fullmatch(r"\d{4,},\d{3,}", run.digits) for run in runs):
        figures.note_spaced(runs, ledger.guesses)
        *others, last = (max(run.readings.values()) * run.factor for run in runs)
        if len(others) > 1 and last == sum(others):
            ledger.guesses.append(
                f"{quote(runs[-1].text)} is the sum of those above it. Remove it if it is a total."
            )
        return [Entry(run) for run in runs]
    found = figures.separate(runs, ledger.guesses)
    _check_columns(rows, text, found)
    return [Entry(figure) for figure in found]


def _gaps(text: str, runs: Sequence[Figure]) -> list[tuple[int, int]]:
    edges = [0, *(edge for run in runs for edge in (run.start, run.end)), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _check_gaps(text: str, runs: Sequence[Figure]) -> None:
    for start, end in _gaps(text, runs):
        between = _BETWEEN.match(text, start, end)
        if between and between.end() < end:
            word = re.split(r"[\s,;/|]", text[between.end() :], maxsplit=1)[0]
            kind = "finite number" if headings.NOT_FINITE.fullmatch(word) else "number"
            raise InputError(f"{quote(word)} is not a {kind}.")
        if start and re.fullmatch(r"[,;] ?[,;] ?", text[start:end]) and end < len(text):
            raise InputError(
                f"An amount is missing after {quote(text[max(start - 12, 0) : start])}."
            )
        if start and end < len(text) and re.fullmatch(r" ?\* ?", text[start:end]):
            raise InputError("`*` between amounts is not worked out. Write each amount.")
    if re.search(r"\(\W?\d[^()]*\)", text):
        raise InputError("An amount in brackets may be negative, or a remark. Remove the brackets.")


def _check_columns(rows: Sequence[Row], text: str, found: Sequence[Figure]) -> None:
    """Refuse amounts that look like two lists side by side."""
    starts = {match.end() for match in re.finditer("\n", text)}
    lines = iter(sorted(starts))
    counts, next_line = [0], next(lines, len(text))
    for figure in found:
        while figure.start >= next_line:
            counts.append(0)
            next_line = next(lines, len(text))
        counts[-1] += 1
    widest = max(counts)
    is_wrapped = ",\n" in text
    if 1 < widest <= _MOST_COLUMNS and counts.count(widest) > 1 and not is_wrapped:
        line = rows[counts.index(widest)].text
        raise InputError(
            f"The line {quote(line)} has several amounts, which may be columns. Write one amount "
            "on each line or all on one, or put a row of headings above the columns."
        )
    if len(list(groupby(figure.is_money for figure in found))) > 3:
        raise InputError("Amounts with and without a currency take turns. Keep only one kind.")
