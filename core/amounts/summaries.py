"""A site's tournament summary, which lists the finishers: `1: Ann (Norway), $500 (50%)`."""

import re
from collections.abc import Sequence

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures, pool
from .entries import Entry, check_count
from .ledger import Ledger, Row
from .places import Placed, read_place, untied
from .reading import Amounts, UnclearError

_FINISHER = re.compile(r"\d+(?:st|nd|rd|th)? ?: ")
# A name may look like anything, so only the comma after it tells where it ends.
_NAME = re.compile(r".*\),(?=\s|$)|.+?,(?=\s|$)")
_SAMPLE = 200
_TICKET = re.compile(r"\b(?:qualified|tickets?|seats?|packages?|entry)\b", re.IGNORECASE)


def is_summary(lines: Sequence[str]) -> bool:
    """Tell whether the first line with a place names a finisher, and no place has another form."""
    sample = [line[:LIST_LINE] for line in lines[:_SAMPLE]]
    top = next((at for at, line in enumerate(sample) if _FINISHER.match(line)), len(sample))
    places = [(line, placed) for line in sample[top:] if (placed := read_place(line))]
    if not places or any(placed.marked and not _FINISHER.match(line) for line, placed in places):
        return False
    if any(_FINISHER.search(placed.rest, 1) for _, placed in places):
        return False  # Several places on one line.
    # Under a site's heading, what has no comma is a name. In a typed list it may hold a prize.
    is_titled = any("tournament" in line.lower() for line in sample[:top])
    is_alike = all(
        _NAME.match(placed.rest) or not figures.find(placed.rest) for _, placed in places
    )
    return _has_name(places[0][1].rest) and (is_titled or is_alike)


def _has_name(rest: str) -> bool:
    if (name := _NAME.match(rest)) is None:
        return False
    found = figures.find(name[0])
    return name[0].endswith("),") or not (found and (found[0].start == 0 or found[-1].unit))


def read_summary(rows: Sequence[Row], ledger: Ledger) -> list[Entry]:
    """Return the finishers' prizes. Those who won nothing are left out."""
    entries, blank = [], []
    for row in rows:
        text = row.text[:LIST_LINE]
        if not _FINISHER.match(text) or (placed := read_place(text)) is None:
            continue
        start = len(text) - len(placed.rest)
        name = _NAME.match(text, start)
        end = name.end() if name else len(text)
        if not name and any(figure.is_money for figure in figures.find(text, start)):
            raise InputError(f"The line {quote(text)} has no comma between the name and the prize.")
        found = figures.find(text, end)
        if found and text[end : found[0].start].strip(" \t(") in ("", "T"):
            row.use(0, start)
            row.use(found[0].start, found[0].end)
            entries.append(Entry(found[0], places=(placed.first, placed.first)))
        elif re.search(r"\d", text[end:]) and not _TICKET.search(text, end):
            raise InputError(f"The line {quote(text)} has no prize that is a finite number.")
        else:
            blank.append(placed._replace(rest=text[end:]))
    check_unpriced(blank)
    if not entries:
        raise InputError("The summary lists no prizes. Paste the lobby's payouts.")
    if len(entries) == 1 and not blank:
        pool.check_only_prize(entries[0].figure, ledger)
    return untied(entries)


def check_unpriced(blank: Sequence[Placed]) -> None:
    """Refuse places that have no amount because they pay a ticket, or are not decided yet."""
    if seats := sum(placed.size for placed in blank if _TICKET.search(placed.rest)):
        check_count(seats, "paid places")
        raise UnclearError(
            f"The tickets for {seats:,} of the places have no amount. Give each ticket's value, "
            f"or use {seats:,} equal seats, worth 1 each.",
            {f"Use {seats:,} equal seats": Amounts((1.0,) * seats)},
        )
    if any("still playing" in placed.rest.lower() for placed in blank):
        raise InputError(
            "The summary lists no prizes for those still playing. Paste the lobby's payouts."
        )
