"""A schedule as text: `500x 10+1 1000p 20%; 200x 5+0.5 9p 8% pays 50%/30%/20%`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import fsum

import numpy as np

from .. import limits, spelling
from ..amounts import Amounts, parse_amount, read_payouts
from ..errors import InputError, quote
from .schedule import POOL_SLACK, Schedule, ScheduleRow

_EXAMPLE = "Write a row as in `$10+$1, 1,000 players, 20% ROI, 500 tournaments`."
# In the order of a row whose numbers have no labels.
_NOUNS = {"buy_in": "buy-in", "fee": "fee", "entrants": "field", "roi": "ROI", "count": "count"}
_FIELD = "players?|entrants?|entries|runners|field(?: size)?"
_COUNT = "tournaments?|tourneys?|games?|times|mtts?|sngs?|count"
_LABELS = {
    "buy_in": "buy[- ]?in",
    "fee": "fee|rake",
    "entrants": _FIELD,
    "roi": "roi",
    "count": _COUNT,
}

_SIGN = "[$€£¥₽₹₴]"
_NUMBER = (
    r"(?>[1-9]\d{0,2}(?:(?:[,.']\d{3}| 0\d\d)(?!\d))+(?:\.\d+|,\d\d?(?!\d))?"
    r"|\d+(?:\.\d+|,\d\d?(?!\d))?|\.\d+)(?:k(?![a-z]))?+"
)
_MONEY = rf"(?:{_SIGN} ?{_NUMBER}|{_NUMBER}(?: ?{_SIGN}(?!\d))?+)"
_SIGNED = rf"[-+]?{_NUMBER}"
_END = r"(?![a-z]| ?[:=])"
_IS = r" ?(?:[:=]|of)? ?"
# The first pattern that fits is taken. A group's name is its field, and `bare` has no label.
_TOKENS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        rf"(?:buy[- ]?in{_IS})?(?P<buy_in>{_MONEY}) ?\+ ?(?P<fee>{_MONEY})(?! ?%)"
        rf"(?: (?:buy[- ]?in|fee|rake){_END})?",
        rf"buy[- ]?in{_IS}(?P<buy_in>{_MONEY})",
        rf"(?:fee|rake){_IS}(?P<fee>{_MONEY})(?! ?%)",
        rf"(?:{_FIELD}){_IS}(?P<entrants>{_NUMBER})(?: players{_END})?",
        rf"roi{_IS}(?P<roi>{_SIGNED})(?: ?%)?",
        rf"(?:{_COUNT}|[x*]){_IS}(?P<count>{_NUMBER})",
        rf"(?P<roi>{_SIGNED}) ?%(?: ?roi{_END})?",
        rf"(?P<entrants>{_NUMBER})[- ]?(?:{_FIELD}|man|p){_END}",
        rf"(?P<count>{_NUMBER})(?: ?(?:{_COUNT}){_END}|[x*]| [x*](?!\d))",
        rf"(?P<buy_in>{_MONEY}) buy[- ]?in{_END}",
        rf"(?P<fee>{_MONEY}) (?:fee|rake){_END}(?! ?{_SIGN})",
        rf"(?P<bare>-?{_MONEY})",
        r"[ ,;|/@()\"•]+|(?:at|with|of|and|an?)\b|[-.](?= |$)",
    )
]
_PAYOUTS = re.compile(r"\b(?:pays|paying|payouts?|prizes)\b ?[:=]?", re.IGNORECASE)
_PLAIN = str.maketrans("−–—×х’", "---xx'")


def parse_schedule(text: str) -> Schedule:
    """Read rows, with a new line or `;` between them. Guesses are in the schedule's `notes`.

    >>> schedule = parse_schedule("$10+$1, 1,000 players, 15% ROI, 500 tournaments")
    >>> format_schedule(schedule)
    '500x 10+1 1000p 15%'
    """
    lines = list(_lines(text))
    columns = list(_NOUNS)
    if lines and (headings := _headings(lines[0])):
        columns, lines = headings, lines[1:]
    if not lines:
        raise InputError(f"The schedule is empty. {_EXAMPLE}")
    limits.SCHEDULE_ROWS.check(len(lines))
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows.append(_row(line, columns))
        except InputError as error:
            raise InputError(f"Row {number}: {error}" if len(lines) > 1 else str(error)) from None
    return Schedule(rows)


def format_schedule(schedule: Schedule) -> str:
    """Return the compact text that `parse_schedule` reads as the same schedule."""
    return "; ".join(map(_row_text, schedule.rows))


def read_prizes(text: str, *, pool: float, decimal: str = "") -> Amounts:
    """Read payouts. Plain numbers are percentages if they add up to 100 and the pool does not."""
    payouts = read_payouts(text, decimal=decimal)
    if re.search(_SIGN, text) or not _looks_like_percent(payouts, pool):
        return payouts
    note = "The payouts add up to 100, and are read as percentages. For money, put `$` before them."
    return replace(payouts, unit="%", notes=(*payouts.notes, note))


def _looks_like_percent(payouts: Amounts, pool: float) -> bool:
    total = fsum(payouts.amounts)
    return not payouts.unit and abs(total - 100) < 0.05 and abs(total - pool) > POOL_SLACK * pool


def _lines(text: str) -> Iterator[str]:
    for line in spelling.visible(text).splitlines():
        # A spreadsheet may put semicolons between cells, of which the first is one word.
        first = line.partition(";")[0].strip()
        is_cells = re.fullmatch(r"[^\s,%]+(?:,\d+)?", first)
        for part in [line] if is_cells else line.split(";"):
            if part.strip(" \t,;"):
                yield part.strip()


def _headings(line: str) -> list[str]:
    """Return the fields that a row of headings names, in its order, or none for another row."""
    if re.search(r"\d", line):
        return []
    found = {name: re.search(rf"\b(?:{label})\b", line.lower()) for name, label in _LABELS.items()}
    starts = {name: match.start() for name, match in found.items() if match}
    if starts.keys() | {"fee"} != _NOUNS.keys():
        return []
    return sorted(starts, key=starts.__getitem__)


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    """Yield each number with the name of its field."""
    if len(text) > limits.LIST_LINE:
        raise InputError(f"{quote(text)} is longer than {limits.LIST_LINE} characters.")
    text = re.sub(r"\s*\t\s*", " | ", text.lower().translate(_PLAIN))
    text = " ".join(text.split())
    if text.count(",") >= 3 and not re.search(r'[ ;"]', text.strip(" ,")):
        text = text.replace(",", " | ").replace("  ", " ")  # A line of a CSV file.
    if re.search(rf"\+ ?{_MONEY} ?\+ ?{_MONEY}(?! ?%)", text):
        raise InputError(
            "The price has three parts, but bounties are not modelled. Add the bounty to the "
            "buy-in, which overstates the swings somewhat."
        )
    start = 0
    while start < len(text):
        match = next(filter(None, (token.match(text, start) for token in _TOKENS)), None)
        if match is None:
            raise InputError(f"{quote(text[start:].split()[0])} is not understood. {_EXAMPLE}")
        yield from match.groupdict().items()
        start = match.end()


def _fields(text: str, columns: list[str]) -> tuple[dict[str, str], list[str]]:
    """Return each field's number, and notes. Numbers without labels fill the gaps in order."""
    tokens = list(_tokens(text))
    labelled = [name for name, _ in tokens if name != "bare"]
    for name in labelled:
        if labelled.count(name) > 1:
            raise InputError(f"The {_NOUNS[name]} is given twice. {_EXAMPLE}")
    bare = [number for name, number in tokens if name == "bare"]
    gaps = [name for name in columns if name not in labelled]
    if len(bare) < len(gaps) and "fee" in gaps:
        gaps.remove("fee")
    if len(bare) > len(gaps):
        raise InputError(f"{quote(text)} has too many numbers. {_EXAMPLE}")
    if len(bare) < len(gaps):
        raise InputError(f"The {_NOUNS[gaps[len(bare)]]} is missing from {quote(text)}. {_EXAMPLE}")
    unfilled = iter(gaps)
    fields = {next(unfilled) if name == "bare" else name: number for name, number in tokens}
    guessed = [name for name in gaps if name != "buy_in" or not re.search(_SIGN, fields[name])]
    is_in_order = list(fields) == [name for name in columns if name in fields]
    if not is_in_order and {"entrants", "count"} <= set(gaps):
        raise InputError(f"It is unclear which number of {quote(text)} is the field. {_EXAMPLE}")
    notes = []
    if guessed and not (is_in_order and "fee" in fields):
        read = ", ".join(f"{quote(fields[name])} as the {_NOUNS[name]}" for name in guessed)
        notes.append(f"Read {read}.")
    if "fee" not in fields:
        notes.append("No fee is given, so the whole buy-in goes to the prize pool.")
    return fields, notes


def _plain_number(text: str, name: str) -> float:
    """Read a number that is not money. `1.000` players are a thousand, and `1.125`% is not."""
    if re.search(_SIGN, text):
        raise InputError(f"The {_NOUNS[name]} cannot be money, as {quote(text)} is. {_EXAMPLE}")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.\d{3}", text):
        return float(text if name == "roi" else text.replace(".", ""))
    return parse_amount(text)


def _whole(text: str, name: str, limit: limits.Limit) -> int:
    number = _plain_number(text, name)
    if not number.is_integer():
        raise limit.refusal(text)
    return int(number)


def _row(line: str, columns: list[str]) -> ScheduleRow:
    text, *payouts = _PAYOUTS.split(line, maxsplit=1)
    fields, notes = _fields(text.strip(), columns)
    buy_in, roi = parse_amount(fields["buy_in"]), _plain_number(fields["roi"], "roi")
    entrants = _whole(fields["entrants"], "entrants", limits.ENTRANTS)
    limits.ROI_PERCENT.check(roi)
    if 0 < abs(roi) < 1 and "%" not in text:
        notes.append(f"The ROI is in percent, so {quote(fields['roi'])} is {roi:g}%.")
    return ScheduleRow(
        buy_in=buy_in,
        fee=parse_amount(fields.get("fee", "0")),
        entrants=entrants,
        roi=roi / 100,
        count=_whole(fields["count"], "count", limits.TOURNAMENTS),
        payouts=read_prizes(payouts[0], pool=buy_in * entrants) if payouts else None,
        remarks=tuple(notes),
    )


def _number(value: float) -> str:
    """Write a number in full. Three decimals get a fourth, or they could be taken for thousands."""
    text = np.format_float_positional(value, trim="-")
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text


def _row_text(row: ScheduleRow) -> str:
    price, roi = f"{_number(row.buy_in)}+{_number(row.fee)}", _number(round(100 * row.roi, 8))
    text = f"{row.count}x {price} {row.entrants}p {roi}%"
    return f"{text} pays {_payouts_text(row.payouts, row.pool)}" if row.payouts else text


def _payouts_text(payouts: Amounts, pool: float) -> str:
    sign = "$" if _looks_like_percent(payouts, pool) else ""
    prizes = [f"{sign}{_number(amount)}{payouts.unit}" for amount in payouts.amounts]
    bands, first = [], 1
    for prize, run in groupby(prizes):
        last = first + len(list(run)) - 1
        bands.append(f"{first}-{last}:{prize}" if last > first else f"{first}:{prize}")
        first = last + 1
    return min("/".join(prizes), "/".join(bands), key=len)
