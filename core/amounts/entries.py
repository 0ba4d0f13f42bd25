"""One line of a list, before its amount is valued, and the places that prizes are listed by."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InputError, quote
from ..limits import MOST_ENTRIES
from .figures import Figure
from .single import CURRENCY

_PLACE_WORD = r"places?|platz|plätze|puestos?|lugar(?:es)?|posto|мест[оа]?|pos(?:ition)?|rank"
ORDINAL = r"(?:st|nd|rd|th|er|e|ème|[oa°]|-?[еойя]е?)(?![^\W\d])"
_GROUPED = r"[0-9]{1,2}[,.][0-9]{3}"
_PLACE = re.compile(
    rf"(?P<lead>(?:#|(?:{_PLACE_WORD}|no)[.:]?) ?)?"
    rf"(?P<first>{_GROUPED}(?={ORDINAL}| ?- ?[0-9]|\t|:)|[0-9]{{1,9}})(?P<ordinal>{ORDINAL})?"
    # A band, unless the second number is all that is left: then it is the prize.
    rf"(?:\.? ?(?:-|to|\.\.|&|and) ?#?(?P<last>(?>{_GROUPED}|[0-9]{{1,9}}))(?:{ORDINAL})?"
    rf"(?![.,'][0-9]| 0[0-9][0-9]\b| ?(?:%|{CURRENCY})? ?$))?"
    rf"(?P<word>\.? ?(?:{_PLACE_WORD})\b)?"
    r"(?:(?P<stop> ?[:)=]|\.(?![0-9])| ?- |-(?=\S))|[\t ;,|]|$)[\t ;,|]*(?:- )?",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    """An amount, with the name or the band of places that it was written beside."""

    figure: Figure
    name: str = ""
    places: tuple[int, int] | None = None


class Placed(NamedTuple):
    """A line that starts with a place or a band. `marked` means that it can be nothing else."""

    first: int
    last: int
    rest: str
    marked: bool


def read_place(line: str) -> Placed | None:
    """Return the place that a line starts with, if it may start with one.

    >>> read_place("4th-6th place: $900")
    Placed(first=4, last=6, rest='$900', marked=True)
    """
    match = _PLACE.match(line)
    if match is None:
        return None
    marked = any(match[part] for part in ("lead", "ordinal", "word", "stop", "last"))
    first, last = (
        int(re.sub("[,.]", "", match[end] or match["first"])) for end in ("first", "last")
    )
    if match["last"] and last <= first and re.match(r" [0-9]{3}\b", line[match.end("last") :]):
        return Placed(first, first, line[match.start("last") :], marked)  # "2 - 1 500"
    return Placed(first, last, line[match.end() :], marked)


def check_count(count: int, noun: str) -> None:
    """Refuse a list past the limit."""
    if count > MOST_ENTRIES:
        raise InputError(f"The list has {count:,} {noun}; the limit is {MOST_ENTRIES:,}.")


def by_place(entries: Sequence[Entry]) -> list[int]:
    """Return which entry pays each place, from the first down."""
    bands = [entry.places or (place, place) for place, entry in enumerate(entries, 1)]
    check_count(max(last for _, last in bands), "paid places")
    order: list[int] = []
    for (first, last), index in sorted(zip(bands, range(len(bands)), strict=True)):
        if not 1 <= first <= last:
            band = f"{first}" if first == last else f"{first}-{last}"
            raise InputError(f"{quote(band)} is not a place, or a band of places from low to high.")
        if first <= len(order):
            raise InputError(f"Place {first:,} is repeated. Give each place once.")
        if first > len(order) + 1:
            raise InputError(f"Place {len(order) + 1:,} is missing. Give every place from 1 on.")
        order += [index] * (last - first + 1)
    return order
