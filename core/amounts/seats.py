"""The seats of a hand history: `Seat 2: Ann (1500 in chips, $2.50 bounty)`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures
from .entries import Entry, Kind, check_count
from .ledger import Ledger, Row

SEAT = re.compile(
    r"(?:seat|место|platz|siège) ?#?(\d{1,2}) ?(?:[:)-]|\.(?!\d)|(?=\s(?!is )[^\W\d]))\s*",
    re.IGNORECASE,
)
_NEXT_SEAT = re.compile(r"\s(?=Seat \d\d?:)")
_STACK = re.compile(r"(?P<name>.*\S)\s+\( ?(?P<inside>[^\w()]{0,2}\d[^()]*)\)")
_IN_CHIPS = re.compile(r" in chips")
_BOUNTY = re.compile(r", (\S.*) bounty$", re.IGNORECASE)


def taken_seats(rows: Sequence[Row], ledger: Ledger) -> list[Row]:
    """Return the rows with a row for each seat, and without the seats that nobody has."""
    parts = []
    for row in rows:
        cuts = [seat.end() for seat in _NEXT_SEAT.finditer(row.text)]
        check_count(len(cuts), "players")
        parts += ledger.split(row, cuts)
    return [row for row in parts if not _is_empty(row.text)]


def _is_empty(line: str) -> bool:
    seat = SEAT.match(line)
    return seat is not None and line[seat.end() :].strip("()-").lower() in ("", "empty", "open")


def read_history_seats(rows: Sequence[Row], kind: Kind) -> list[Entry]:
    """Return the stacks or bounties of the first list of seats, if the rows have one."""
    seats: dict[str, tuple[Row, re.Match[str] | None]] = {}
    for row in rows:
        if seat := SEAT.match(row.text):
            if seat[1] in seats:
                break  # The summary lists the seats again, with their winnings.
            seats[seat[1]] = row, _STACK.match(row.text[:LIST_LINE], seat.end())
    matches = [match for _, match in seats.values() if match]
    if all(_is_stack_outside(match) for match in matches):
        return []
    entries = []
    for row, match in seats.values():
        if match is None:
            raise InputError(f"The line {quote(row.text)} has no stack that is a finite number.")
        entries.append(_entry(row, match, kind))
    return entries


def _is_stack_outside(match: re.Match[str]) -> bool:
    """Tell whether the bracket may only add to a stack, as in `Ann - 5,000 (25 bb)`."""
    outside, inside = figures.find(match["name"], 1), figures.find(match["inside"])
    if not outside or not inside or _IN_CHIPS.search(match["inside"]):
        return False
    has_unit = bool(outside[-1].unit) or inside[0].unit in ("bb", "%")
    return has_unit or len(outside[-1].text) >= len(inside[0].digits)


def _entry(row: Row, match: re.Match[str], kind: Kind) -> Entry:
    start, end = match.span("inside")
    if kind == "bounties":
        head = _BOUNTY.search(row.text, start, end)
        if head is None:
            raise InputError(f"The line {quote(row.text)} has a stack, but no bounty.")
        start = head.start(1)
        row.use(head.end(1), end)
    found = figures.find(row.text[:end], start)
    if not found:
        raise InputError(f"The line {quote(row.text)} has no amount that is a finite number.")
    figure = found[0]
    in_chips = _IN_CHIPS.match(row.text, figure.end)
    row.use(0, match.end("name"))
    row.use(figure.start, in_chips.end() if in_chips else figure.end)
    if figure.unit != "bb" and figure.factor == 1:
        # Sites deal in whole chips or cents, so three digits after a mark are thousands.
        figure = replace(figure, mark="." if "," in figure.digits else ",")
    return Entry(figure, match["name"])
