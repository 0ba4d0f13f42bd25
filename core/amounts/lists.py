"""Read stacks and payouts as people paste or save them."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from .. import spelling
from ..errors import InputError, quote
from ..limits import LIST_CHARACTERS, MOST_ENTRIES, TEXT_CHARACTERS
from . import figures, hrc, prose, sheets
from .entries import Entry, by_place, check_count
from .reading import Amounts, UnclearError, clean_name

_SIGNS = dict(zip("−–—‒‑’“”„", '-----\'"""', strict=True))
_WORD = re.compile(r"[\w∞]")
_MOST_NOTES = 8
_PROSE = {"stacks": prose.read_players, "bounties": prose.read_heads, "payouts": prose.read_prizes}


def read_stacks(text: str, *, decimal: str = "") -> Amounts:
    """Read the players' stacks, and their names if they are given.

    `decimal` is `"."` or `","`, for amounts such as `7.125` that the list itself cannot settle.

    >>> read_stacks("12.5k 8K 950").amounts
    (12500.0, 8000.0, 950.0)
    >>> read_stacks("Ann: 4,075\\nBob: 1,837").names
    ('Ann', 'Bob')
    """
    return _asking(_stacks, text, decimal)


def read_payouts(text: str, *, decimal: str = "") -> Amounts:
    """Read the prizes, and return one for each place from the first down.

    >>> read_payouts("1st $1,234.50\\n2-3 $600").amounts
    (1234.5, 600.0, 600.0)
    """
    return _asking(_payouts, text, decimal)


def read_seats(text: str, *, decimal: str = "") -> Amounts:
    """Read the stacks of a table, at which one amount with commas must be several.

    >>> read_seats("20,100,100").amounts
    (20.0, 100.0, 100.0)
    """
    if not re.fullmatch(r"[1-9][0-9]{0,2}(,[1-9][0-9]{0,2})+", text.strip()):
        return read_stacks(text, decimal=decimal)
    with suppress(InputError):
        if len((listed := read_stacks(text, decimal=decimal)).amounts) > 1:
            return listed
    return read_stacks(text.replace(",", ";"), decimal=decimal)


def read_bounties(text: str, *, decimal: str = "") -> Amounts:
    """Read the amount on each seat's head. Any of them may be zero.

    >>> read_bounties("$10 $0 $22.50").amounts
    (10.0, 0.0, 22.5)
    """
    return _asking(_bounties, text, decimal)


def _asking(read: Callable[[str, str], Amounts], text: str, decimal: str) -> Amounts:
    """Read a text. If its decimal mark is unclear, raise with the reading under each."""
    if decimal not in ("", ".", ","):
        raise InputError(f"The decimal mark is a dot or a comma, not {quote(decimal)}.")
    text = _normalised(text)
    try:
        return read(text, decimal)
    except figures.UnsettledError as error:
        choices = {}
        for mark, label in ((",", "Dots mark thousands"), (".", "Dots mark decimals")):
            label = (
                label
                if "." in text
                else f"Commas mark {'decimals' if mark == ',' else 'thousands'}"
            )
            with suppress(InputError):
                choices[label] = read(text, mark)
        raise UnclearError(str(error), choices) from None


def _normalised(text: str) -> str:
    if len(text) > LIST_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters; the limit is {LIST_CHARACTERS:,}."
        )
    starts = range(0, len(text), TEXT_CHARACTERS)
    text = "".join(spelling.visible(text[start : start + TEXT_CHARACTERS]) for start in starts)
    text = text.replace("\x1a", "")  # The end-of-file mark of DOS.
    return re.sub(r"(?m)^```\w*|```\r?$", "", text) if "```" in text else text  # A code fence.


def _entries(text: str, kind: str, notes: list[str]) -> list[Entry]:
    if re.match(r'\s*(?:\{|\[\s*[{"])', text):
        entries = hrc.read_json(text, kind, notes)
    elif len(text) > TEXT_CHARACTERS and not re.search("[0-9]", text):
        entries = []
    else:
        for sign, plain in _SIGNS.items():  # Much quicker than `translate` on a long text.
            text = text.replace(sign, plain)
        lines = list(filter(_WORD.search, text.splitlines()))
        # A summary lists everybody who played, paid or not; no other list has many lines to spare.
        if len(lines) > (10 if kind == "payouts" else 2) * MOST_ENTRIES + 100:
            check_count(len(lines), "lines")
        sheet = sheets.read_sheet(lines, kind, notes)
        lines = [_tidied(line) for line in lines]
        entries = sheet if sheet is not None else _PROSE[kind](lines, notes) if lines else []
    if not entries:
        example = "5000, 3000, 2000" if kind == "stacks" else "500, 300, 200"
        cause = "No amount was found" if text.strip() else "The list is empty"
        raise InputError(f"{cause}. Write the {kind} as in `{example}`.")
    check_count(len(entries), "paid places" if kind == "payouts" else "players")
    return entries


def _tidied(line: str) -> str:
    """Return a line with no bullet, and with tabs where wide gaps part its columns."""
    line = line.strip().lstrip("•*|;, \t")
    if "  " not in line and "\t" not in line:
        return line
    return re.sub(r"(?<![\w%])\t(?=\d)|(?<=[$€£])\t", " ", re.sub(" {2,}", "\t", line))


def _values(entries: list[Entry], noun: str, decimal: str, notes: list[str]) -> list[Decimal]:
    values = figures.evaluate([entry.figure for entry in entries], decimal, notes)
    for entry, value in zip(entries, values, strict=True):
        if value < 0:
            raise InputError(f"The {noun} {quote(entry.figure.text)} is negative.")
        if not math.isfinite(value):
            raise InputError(f"The {noun} {quote(entry.figure.text)} is not a finite number.")
    return values


def _stacks(text: str, decimal: str) -> Amounts:
    return checked_stacks(_by_player(text, decimal, "stacks", "stack"))


def _bounties(text: str, decimal: str) -> Amounts:
    return checked_bounties(_by_player(text, decimal, "bounties", "bounty"))


def _by_player(text: str, decimal: str, kind: str, noun: str) -> Amounts:
    notes: list[str] = []
    entries = _entries(text, kind, notes)
    unit = figures.common_unit([entry.figure for entry in entries], notes)
    amounts = tuple(abs(float(value)) for value in _values(entries, noun, decimal, notes))
    names = tuple(clean_name(entry.name) for entry in entries)
    return Amounts(amounts, names * any(names), unit, _few(notes))


def _payouts(text: str, decimal: str) -> Amounts:
    notes: list[str] = []
    entries = _entries(text, "payouts", notes)
    unit = figures.common_unit([entry.figure for entry in entries], notes)
    values = _values(entries, "prize", decimal, notes)
    amounts = tuple(abs(float(values[index])) for index in by_place(entries))
    return checked_payouts(Amounts(amounts, (), unit, _few(notes)))


def _few(notes: list[str]) -> tuple[str, ...]:
    kept = list(dict.fromkeys(notes))
    if len(kept) > _MOST_NOTES:
        kept[_MOST_NOTES:] = [f"There are {len(kept) - _MOST_NOTES:,} more remarks like these."]
    return tuple(kept)


def checked_stacks(stacks: Amounts) -> Amounts:
    """Return stacks that can be a tournament's, or say why they cannot."""
    check_count(len(stacks.amounts), "players")
    if not any(stacks.amounts):
        raise InputError("Every stack is zero. At least one player must have chips.")
    if stacks.unit == "%":
        _check_percentages(stacks.amounts)
    return stacks


def checked_bounties(bounties: Amounts) -> Amounts:
    """Return bounties that are amounts of money, or say that they are not."""
    if bounties.unit:
        raise InputError(f"Give the bounties in money, not in {quote(bounties.unit)}.")
    return bounties


def checked_payouts(payouts: Amounts) -> Amounts:
    """Return prizes that can be a tournament's, or say why they cannot."""
    prizes = payouts.amounts
    check_count(len(prizes), "paid places")
    if payouts.unit == "bb":
        raise InputError("The prizes are in big blinds. Give them in money or in percent.")
    if not any(prizes):
        raise InputError("Every prize is zero. At least one place must pay.")
    if payouts.unit == "%":
        _check_percentages(prizes)
    for place in range(1, len(prizes)):
        if prizes[place] > prizes[place - 1]:
            falling = tuple(sorted(prizes, reverse=True))
            fix = "Reverse" if falling == prizes[::-1] else "Sort"
            raise UnclearError(
                f"The prizes rise: place {place + 1:,} pays {prizes[place]:,.12g}, more than the "
                f"{prizes[place - 1]:,.12g} for place {place:,}. {fix} them, largest first.",
                {f"{fix} the prizes": replace(payouts, amounts=falling)},
            )
    return payouts


def _check_percentages(shares: tuple[float, ...]) -> None:
    # A lobby rounds each share, so that a full list may pass 100 by a little.
    decimals = max(len(f"{share:.6f}".rstrip("0").partition(".")[2]) for share in shares)
    slack = min(0.5 * 10.0**-decimals * len(shares), 0.5) if decimals else 0
    if (total := math.fsum(shares)) > 100 + slack + 1e-9:
        raise InputError(f"The percentages add up to {total:,.10g}, which is above 100.")
