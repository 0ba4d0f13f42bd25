"""The places and bands of places that prizes are listed by: `1st`, `#2`, `3rd through 5th`."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..errors import InputError, quote
from .entries import Entry, check_count
from .figures import MONEY

_PLACE_WORD = (
    r"(?:places?|platz|plätze|puestos?|lugar(?:es)?|post[oi]|plaats|miejsce|мест[оа]?"
    r"|pos(?:itions?)?|ranks?)"
)
ORDINAL = r"(?:st|nd|rd|th|ère|er|re|ème|eme|ste|de|[eoa°]|\.o|-?[еойя]е?)(?![^\W\d])"
_SPELLED = {"winner": 1, "champion": 1, "runner-up": 2, "runner up": 2} | {
    word: place
    for place, word in enumerate(
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"], 1
    )
}
_SPELLED |= {"🥇": 1, "🥈": 2, "🥉": 3}
SPELLED = rf"(?:{'|'.join(_SPELLED)})(?![^\W\d])"
_THROUGH = r"-{1,2}>?|[~→]|\.{2,3}|to|through|thru|until|till|bis|au?|à|al|ao|tot|t/m|по|до"
_AND = r"[&+]|and|und|et|y|и"
_GROUPED = r"[0-9]{1,2}[,.][0-9]{3}"
_PLACE = re.compile(
    rf"""
    (?P<lead>(?:[#№]|(?:{_PLACE_WORD}|no|from|du|del|с)[.:]?)\ ?)?
    (?:(?P<spelled>{SPELLED})
      |(?P<first>{_GROUPED}(?={ORDINAL}|\ ?-\ ?[0-9]|\t|:)|[0-9]{{1,9}})(?P<ordinal>{ORDINAL})?)
    (?:\.?(?P<first_word>\ ?{_PLACE_WORD})?\ ?
       (?:(?P<through>{_THROUGH})|{_AND}|[,/](?=\ ?[0-9]+{ORDINAL}))
       \ ?(?:\#|{_PLACE_WORD}\ ?)?
       (?:(?P<last_spelled>{SPELLED})
         |(?P<last>(?>{_GROUPED}|[0-9]{{1,9}}))(?P<last_ordinal>{ORDINAL})?)
       # The second number is the prize if it goes on as an amount, or if no digit follows it.
       (?![.,'][0-9]|\ 0[0-9][0-9]\b|\ ?(?:%|(?:{MONEY})(?![^\W\d]|\ ?[0-9]))|\ ?$
         |(?<=[0-9])\ ?(?:\(\W?[0-9][^()]*\)|each)$)
    )?
    (?P<word>\.?\ ?{_PLACE_WORD}\b)?
    (?:(?P<stop>\ ?(?:[:)→]|=>?|->)|\.(?![0-9])\.*|\ ?-\ |-(?=\S))
      |[\t\ ;,|]|$|(?<=\W)|(?<=\D)(?=[$€£]))
    [\t\ ;,|]*(?:-\ )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DASH_BEFORE_PRIZE = re.compile(r"1\.? ?- ?(?:\W?[0-9]{1,3} (?:[0-9]{3}|[$€£] )|[^\W\d])")
# `3rd, 4th and 5th`
_SERIES = re.compile(
    rf"(?:[0-9]{{1,5}}{ORDINAL}(?:,? ?(?:{_AND}|/) ?|, ?)){{2,20}}"
    rf"(?P<last>[0-9]{{1,5}}{ORDINAL})",
    re.I,
)


class Placed(NamedTuple):
    """The place or band that a line starts with, and the rest of the line.

    `marked` means that it is more than a bare number, and `worded` that it has an ordinal or a
    word such as "place".
    """

    first: int
    last: int
    rest: str
    marked: bool
    worded: bool = False

    @property
    def size(self) -> int:
        """The number of places."""
        return self.last - self.first + 1


def read_place(line: str, *, dash_parts: bool = False) -> Placed | None:
    """Return the place that a line starts with, if it may start with one.

    `dash_parts` says that this list puts a dash between a place and its prize.

    >>> read_place("4th through 6th place: $900")[:3]
    (4, 6, '$900')
    """
    if series := _SERIES.match(line):
        first, *others = map(int, re.findall("[0-9]+", series[0]))
        if others != list(range(first + 1, first + 1 + len(others))):
            return None
        line = f"{first}th-{line[series.start('last') :]}"
    match = _PLACE.match(line)
    if match is None:
        return None
    worded = any(match[part] for part in ("lead", "spelled", "ordinal", "first_word", "word"))
    first, end = _number(match["first"] or match["spelled"]), match["last"] or match["last_spelled"]
    if not end:
        return Placed(first, first, line[match.end() :], worded or bool(match["stop"]), worded)
    last = _number(end)
    is_bare = match["last"] and not (match["last_ordinal"] or match["word"])
    if match["through"] == "-" and is_bare:
        # The dash may only part the place from the rest, as in `2nd - 300 €` or `2 - 1 500`.
        before, after = line[: match.start("last")], line[match.end("last") :]
        goes_on = re.match(r" (?:[0-9]{3}\b|[^\W\d]|[$€£] )", after) and (
            dash_parts or last <= first
        )
        if goes_on or (worded and before.endswith(" - ") and not match["stop"]):
            return Placed(first, first, line[match.start("last") :], True, worded)
    if not match["through"] and last != first + 1:
        return None  # "3rd and 5th" is no band.
    return Placed(first, last, line[match.end() :], True, worded)


def read_places(lines: Sequence[str]) -> list[Placed | None]:
    """Return each line's place. Under `1 - 5 000`, the line `2 - 3 500` is no band."""
    places = [read_place(line) for line in lines]
    has_second = any(placed and placed.first == 2 for placed in places)
    if has_second and any(_DASH_BEFORE_PRIZE.match(line) for line in lines):
        return [read_place(line, dash_parts=True) for line in lines]
    return places


def _number(place: str) -> int:
    return int(re.sub("[,.]", "", place)) if place[0].isdigit() else _SPELLED.get(place.lower(), 0)


def untied(entries: Sequence[Entry]) -> list[Entry]:
    """Give players who share a place that place and the next ones."""
    return [
        entry._replace(places=(places[0] + step, places[1] + step)) if places else entry
        for places, tied in groupby(entries, key=lambda entry: entry.places)
        for step, entry in enumerate(tied)
    ]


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
