"""Tables with a row of headings, as spreadsheets and lobbies write them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..errors import InputError, quote
from . import figures
from .columns import Layout, cells_of, column_of, unit_of
from .entries import Entry, Kind
from .headings import is_remark
from .ledger import Ledger, Row, listing
from .places import read_place
from .positions import position_of
from .values import evaluate

TOTAL = re.compile(r"\W*(?:(?:grand |sub)?totals?|sum|average|avg|итого|всего|summe)\b", re.I)
_TOTAL_CELL = re.compile(rf"{TOTAL.pattern}(?: (?:chips|stack|prizes?|prize ?pool|paid))?\W*", re.I)
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_REMARK_CELL = re.compile(r"(?:blinds|buy-?in|prize ?pool|players left|entries):?", re.IGNORECASE)
_DATE = re.compile(rf"\d+-(?:{_MONTH})|(?:{_MONTH})-\d+|\d+[-/.]\d+[-/.]\d+", re.I)


class _Filled(NamedTuple):
    """A row that holds an entry, with a cell for each heading."""

    line: str
    cells: list[str]
    figure: figures.Figure


def read_sheet(lines: Sequence[str], layout: Layout, kind: Kind, ledger: Ledger) -> list[Entry]:
    """Return the entries under the headings. Titles, totals and other columns are left out."""
    ledger.open(line for line in lines[: layout.top] if not line.lower().startswith("sep="))
    rows = ledger.open(_records(lines[layout.top + 1 :], layout.delimiter))
    while rows and _is_footer(cells_of(rows[-1].text, layout.delimiter)):
        rows.pop()
    if not (filled := list(_filled(rows, layout, ledger))):
        return []
    entries, used = (_prizes if kind == "payouts" else _players)(filled, layout)
    if ledger.total and _is_column_sum(ledger.total, entries):
        ledger.guesses.append(
            f"The total {quote(ledger.total.text)} counts each band once. Each of a band's places "
            "is taken to get its amount."
        )
        ledger.total = None
        for row in rows:
            if TOTAL.match(row.text):
                row.use()
    if others := [
        heading or "(no heading)"
        for column, heading in enumerate(layout.headings)
        if column not in (layout.amount, *used) and any(row.cells[column] for row in filled)
    ]:
        ledger.guesses.append(f"Columns left out: {listing(others)}.")
    return entries


def _is_column_sum(total: figures.Figure, entries: Sequence[Entry]) -> bool:
    """Tell whether a total is a spreadsheet's sum of a column with bands, and so not the pool."""
    if not any(entry.places and entry.places[0] < entry.places[1] for entry in entries):
        return False
    with suppress(InputError):
        stated, *values = evaluate([total, *(entry.figure for entry in entries)], "", [])
        return stated == sum(values)
    return False


def _records(lines: Sequence[str], delimiter: str) -> list[str]:
    """Join the lines of each row in which a quoted cell has a line break."""
    if delimiter.startswith(" "):
        return list(lines)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        ends = [rows.line_num for _ in rows]
    except csv.Error:  # A quote that is never closed is a part of a name.
        return list(lines)
    return [" ".join(lines[start:end]) for start, end in pairwise([0, *ends])]


def _is_footer(cells: Sequence[str]) -> bool:
    """Tell whether a row is a sentence, and not an entry that has lost its delimiter."""
    is_entry = re.fullmatch(r"\d.*|\D+\d[\d.,]*\W*", cells[0]) and not is_remark(cells[0])
    return len(cells) == 1 and " " in cells[0] and not is_entry


def _filled(rows: Sequence[Row], layout: Layout, ledger: Ledger) -> Iterator[_Filled]:
    """Yield the rows that hold an entry."""
    unit = unit_of(layout.headings[layout.amount])
    for row in rows:
        cells = cells_of(row.text, layout.delimiter)
        if any(cells[len(layout.headings) :]):
            raise InputError(
                f"The row {quote(row.text)} has more cells than there are headings. "
                "Put quotes around an amount that has a comma."
            )
        if cells == layout.headings:
            row.use()
        if cells == layout.headings or (not any(cells[1:]) and is_remark(cells[0])):
            continue
        if any(map(_REMARK_CELL.fullmatch, cells)):
            continue
        cells += [""] * (len(layout.headings) - len(cells))
        if total := next(filter(_TOTAL_CELL.fullmatch, cells), ""):
            stated = figures.whole(cells[layout.amount])
            if stated and not unit and not re.match("(?i)av|sub", total):
                ledger.total = stated
            continue
        row.use()
        figure = _figure(cells[layout.amount], row.text, ledger)
        yield _Filled(row.text, cells, replace(figure, unit=figure.unit or unit))


def _players(rows: Sequence[_Filled], layout: Layout) -> tuple[list[Entry], list[int | None]]:
    """Return the players, each with any position in the name, and the columns used for that."""
    names = column_of(layout.headings, "name", layout.amount)
    seats = column_of(layout.headings, "position", names)
    if seats is not None and not any(position_of(row.cells[seats]) for row in rows):
        seats = None
    if names is None and 0 not in (layout.amount, seats) and not figures.whole(rows[0].cells[0]):
        names = 0
    entries = []
    for _, cells, figure in rows:
        name, seat = ("" if column is None else cells[column] for column in (names, seats))
        entries.append(Entry(figure, f"{name} ({seat})" if name and seat else name or seat))
    return entries, [names, seats]


def _prizes(rows: Sequence[_Filled], layout: Layout) -> tuple[list[Entry], list[int | None]]:
    """Return the prizes with their places, and the columns that gave the places."""
    headings, amount = layout.headings, layout.amount
    firsts = column_of(headings, "place", amount)
    if firsts is None and amount > 0 and re.match(r"#?1\b|1st", rows[0].cells[0]):
        firsts = 0
    lasts, counts = column_of(headings, "last", firsts), column_of(headings, "count", firsts)
    entries = []
    for place, (line, cells, figure) in enumerate(rows, 1):
        first, last = (place, place) if firsts is None else _places(cells[firsts], line)
        if lasts is not None and cells[lasts]:
            last = _places(cells[lasts], line)[1]
        count = "" if counts is None else cells[counts]
        if count.isdecimal() and count != str(last - first + 1):
            raise InputError(
                f"The row {quote(line)} pays {quote(count)} players. Give their places."
            )
        if last > first and "total" in headings[amount].lower():
            raise InputError(f"The row {quote(line)} has a total. Give each place's prize.")
        entries.append(Entry(figure, places=(first, last)))
    return entries, [firsts, lasts]


def _figure(cell: str, line: str, ledger: Ledger) -> figures.Figure:
    """Return the one amount in a cell. A word or a bracket after it is left out."""
    found = figures.find(cell.partition(" (")[0])
    if len(found) != 1 or cell[: found[0].start].strip("'=\" ") or figures.TIMES.search(cell):
        cause = f"{quote(cell)} is not a finite number" if cell else "the amount is missing"
        raise InputError(f"In the row {quote(line)}, {cause}.")
    if found[0].end < len(cell):
        ledger.open([cell])[0].use(0, found[0].end)
    return found[0]


def _places(cell: str, line: str) -> tuple[int, int]:
    if _DATE.fullmatch(cell):
        raise InputError(
            f"The place {quote(cell)} is a date: a spreadsheet has probably changed a band such as "
            "`4-6`. Write it as `4 to 6`."
        )
    placed = read_place(re.sub(r"[.,]0+$|(?<=\d)[,' ](?=\d{3})", "", cell.strip("'=\"")) + "\t0")
    if placed is None or placed.rest != "0":
        raise InputError(f"In the row {quote(line)}, {quote(cell)} is not a place.")
    return placed.first, placed.last
