"""Tables with a row of headings, as spreadsheets and lobbies write them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError, quote
from . import figures
from .entries import Entry, read_place

# For each kind of column, the surest words first.
_HEADINGS = {
    "stacks": ("stacks?|chips?|chip ?counts?|стеки?|фишки|jetons|fichas", "amount|count|bbs?"),
    "bounties": ("bount(?:y|ies)|баунти|kopfgeld", "p?ko|knock-?outs?|head", "amount"),
    "payouts": (
        "prizes?|payouts?|winnings|awards?|призы?|выплаты?|выигрыш|preis|gewinn|prix|premios?",
        "amount|pays|money|cash|reward|сумма",
        "percent(?:age)?|pct|share",
    ),
    "place": ("places?|pos|position|rank|finish|место|platz|puesto|from",),
    "last": ("to",),
    "name": ("players?|names?|nick(?:name)?|user(?:name)?|игрок|имя|spieler|joueur", "position"),
}
_SIGNS = {"payouts": "%", "place": "#"}
_TITLE_LINES = 30
TOTAL = re.compile(r"\W*(?:(?:grand |sub)?totals?|sum|average|avg|итого|всего|summe)\b", re.I)
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d+-(?:{_MONTH})|(?:{_MONTH})-\d+|\d+[-/.]\d+[-/.]\d+", re.I)


class _Layout(NamedTuple):
    delimiter: str
    headings: list[str]
    amount: int


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return re.split(" {2,}", line.strip())
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        row = [line]
    return [cell.strip() for cell in row]


def _column(headings: Sequence[str], kind: str, taken: int | None = None) -> int | None:
    for words in _HEADINGS[kind]:
        fits = [
            column
            for column, heading in enumerate(headings)
            if column != taken and re.search(rf"(?<![^\W_])(?:{words})(?![^\W_])", heading, re.I)
        ]
        if fits:  # "Prize" is a better match than "Prize %" or "Bounty prize".
            return min(fits, key=lambda column: ("%" in headings[column], len(headings[column])))
    return headings.index(_SIGNS[kind]) if _SIGNS.get(kind) in headings else None


def _layout(line: str, kind: str) -> _Layout | None:
    if len(line) > 1000 or figures.find(line):
        return None
    for delimiter in "\t;,| ":
        headings = _cells(line, delimiter)
        amount = _column(headings, kind)
        if sum(map(bool, headings)) > 1 and amount is not None:
            return _Layout(delimiter, headings, amount)
    return None


def read_sheet(lines: Sequence[str], kind: str, notes: list[str]) -> list[Entry] | None:
    """Return the rows under the headings, or None if there are none. `kind` names the column."""
    layouts = [(top, _layout(line, kind)) for top, line in enumerate(lines[:_TITLE_LINES])]
    for top, layout in layouts:
        # A title may have a comma and the word "prizes" too; the headings come after it.
        if layout and not any(later and later != layout for _, later in layouts[top + 1 :]):
            if top and not all(line.lower().startswith("sep=") for line in lines[:top]):
                notes.append(f"The text above the headings is left out: {quote(lines[0])}.")
            return list(_rows(lines[top + 1 :], layout, kind, notes))
    return None


def _rows(lines: Sequence[str], layout: _Layout, kind: str, notes: list[str]) -> Iterator[Entry]:
    delimiter, headings, column = layout
    label = _column(headings, "place" if kind == "payouts" else "name", column)
    until = _column(headings, "last", label) if kind == "payouts" else None
    heading = headings[column].lower()
    unit = "%" if re.search("%|percent|pct", heading) else "bb" * bool(re.search(r"\bbb", heading))
    for line in lines:
        cells = _cells(line, delimiter)
        if cells == headings or not any(re.search(r"\w", cell) for cell in cells):
            continue
        if any(cells[len(headings) :]):
            raise InputError(
                f"The row {quote(line)} has more cells than there are headings. "
                "Put quotes around an amount that has a comma."
            )
        is_remark = len(cells) == 1 and not cells[0][0].isdigit() and " " in cells[0]
        cells += [""] * len(headings)
        if is_remark or any(TOTAL.fullmatch(cell.rstrip(": ")) for cell in cells):
            notes.append(f"The row {quote(line)} is left out.")
            continue
        figure = cell_figure(cells[column], line)
        if unit and not figure.unit:
            figure = figures.Figure(figure.text, figure.digits, figure.factor, unit)
        if label is None:
            yield Entry(figure)
        elif kind != "payouts":
            yield Entry(figure, cells[label])
        else:
            first, last = _places(cells[label], line)
            last = _places(cells[until], line)[1] if until is not None and cells[until] else last
            yield Entry(figure, places=(first, last))


def cell_figure(cell: str, line: str) -> figures.Figure:
    """Return the one amount in a cell, which may have a word or a bracket after it."""
    found = figures.find(cell.partition(" (")[0])
    if len(found) != 1 or cell[: found[0].start].strip("'=\" "):
        cause = f"{quote(cell)} is not a finite number" if cell else "the amount is missing"
        raise InputError(f"In the row {quote(line)}, {cause}.")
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
