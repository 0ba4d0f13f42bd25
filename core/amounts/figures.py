"""Find the amounts in a piece of text, and value them together.

One amount often cannot tell a decimal mark from a thousands separator, or either from the comma
of a list. Its neighbours usually can.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from ..errors import InputError, quote
from ..limits import AMOUNT_DIGITS, MOST_ENTRIES
from .reading import Unit
from .single import CURRENCY, SCALES, readings

_MONEY = (
    rf"(?:us|ca?|au?|nz|hk|r|t)\$|[₩₺₱₪฿₮]|inr|cad|aud|chf|rub|brl|cny|pln|zł|kr|р\.?|{CURRENCY}"
)
_FIGURE = re.compile(
    # A dash straight after an amount separates; anywhere else it is a minus sign.
    r"(?P<sign>(?<![\w%€$)])[-+])?"
    rf"(?:(?<![^\W\d])(?!bb|chips)(?P<before>{_MONEY}) ?(?P<late_sign>-)?|(?<![\w.#]))"
    r"(?P<digits>(?>\.?[0-9]+(?:[.,' ][0-9]+)*))(?:[.,]-(?!\d))?(?:e(?P<power>[-+]?[0-9]{1,3}))?"
    r"(?: ?(?P<scale>[kкmм])(?![^\W\d]))?"
    # A sign between two amounts belongs to the one that it touches.
    rf"(?: ?(?P<after>%|bbs|(?:{_MONEY})(?!\d))(?: (?:usd|eur|gbp|inr|cad))?)?(?!\w)",
    re.IGNORECASE,
)
_SAME_CURRENCY = {"usd": "$", "us$": "$", "eur": "€", "gbp": "£", "inr": "₹"} | dict.fromkeys(
    ["rub", "руб", "р"], "₽"
)
_NOT_MONEY = {"%": "%", "bb": "bb", "bbs": "bb", "бб": "bb", "chips": ""}
_DIGIT = re.compile("[0-9]")
# Room for a sign, a currency and a point before the first digit.
_LONGEST_LEAD = 10


@dataclass(frozen=True)
class Figure:
    """One amount as written. `unit` is `%`, `bb`, a currency or nothing.

    `mark` is its decimal mark, if the format that it came in fixes that.
    """

    text: str
    digits: str
    factor: Decimal = Decimal(1)
    unit: str = ""
    start: int = 0
    end: int = 0
    mark: str = ""

    @cached_property
    def readings(self) -> dict[str, Decimal]:
        """What the digits mean under each decimal mark that fits them."""
        if len(self.digits) > AMOUNT_DIGITS:
            return {}
        if self.digits.isdigit():
            return dict.fromkeys(".,", Decimal(self.digits))
        return readings(self.digits)

    @property
    def is_money(self) -> bool:
        """Whether it has a currency."""
        return self.unit not in ("", "%", "bb")


class UnsettledError(InputError):
    """An amount whose separator could be either kind."""


def find(text: str) -> list[Figure]:
    """Return the runs of digits that stand apart from words. A run may hold several amounts."""
    found: list[Figure] = []
    for match in _matches(text):
        factor = Decimal(SCALES[(match["scale"] or "").lower()]).scaleb(int(match["power"] or 0))
        factor = -factor if "-" in (match["sign"], match["late_sign"]) else factor
        unit = (match["after"] or match["before"] or "").lower().rstrip(".")
        unit = _NOT_MONEY.get(unit, _SAME_CURRENCY.get(unit, unit))
        found.append(Figure(match[0], match["digits"], factor, unit, *match.span()))
    return found


def _matches(text: str) -> list[re.Match[str]]:
    """Return `_FIGURE`'s matches. It is slow over words, so each search starts near a digit."""
    matches: list[re.Match[str]] = []
    end = 0
    while digit := _DIGIT.search(text, end):
        match = _FIGURE.search(text, max(end, digit.start() - _LONGEST_LEAD))
        if match is None:
            break
        _check_size(len(matches))
        matches.append(match)
        end = match.end()
    return matches


def _check_size(count: int) -> None:
    """Stop early at a text that is far too long. Places and names have digits too."""
    if count > 3 * MOST_ENTRIES:
        raise InputError(f"The list has too many amounts; the limit is {MOST_ENTRIES:,}.")


def whole(text: str) -> Figure | None:
    """Return the text as one amount, if that is all that it is."""
    found = find(text) if len(text) < 2 * AMOUNT_DIGITS else []
    return found[0] if found and found[0].text == text and found[0].readings else None


def separate(runs: Sequence[Figure], notes: list[str]) -> list[Figure]:
    """Split the runs of a plain list at the spaces and commas that stand between amounts.

    >>> [figure.digits for figure in separate(find("5,000 3,000 950"), [])]
    ['5,000', '3,000', '950']
    """
    for separator in " ,":
        holders = [run for run in runs if separator in run.digits]
        if len(runs) == 1 or not all(_is_one(run, separator) for run in holders):
            alone = len(runs) == 1
            runs = [part for run in runs for part in _split(run, separator, notes, alone=alone)]
        elif odd := [run for run in holders if re.fullmatch(r"[1-9]\d\d(.[1-9]\d\d)+", run.digits)]:
            doubtful = [run for run in odd if separator == " " or run.digits.count(",") > 1]
            notes += [f"{quote(run.text)} is read as one amount." for run in doubtful[:1]]
    return list(runs)


def _is_one(run: Figure, separator: str) -> bool:
    """Tell whether a run that has neighbours is a single amount."""
    if separator == " ":
        return bool(run.readings) and abs(run.factor) == 1
    return bool(run.readings) and not re.fullmatch(r"\d{4,},\d{3,}|[1-9]\d*,\d{4,}", run.digits)


def _split(run: Figure, separator: str, notes: list[str], *, alone: bool) -> list[Figure]:
    pieces = run.digits.split(separator)
    _check_size(len(pieces))
    if len(pieces) == 1:
        return [run]
    if run.readings and abs(run.factor) == 1:
        # One price, such as $1,250,500 or 12,50 €.
        is_price = run.is_money and (len(pieces[0]) < 3 or len(pieces) == 2)
        has_both_marks = "." in run.digits and separator == ","
        if is_price or (has_both_marks and (len(pieces[0]) < 3 or "." in pieces[0])):
            return [run]
    has_zeros = any(re.match(r"0\d", piece) for piece in pieces)
    is_grouped = re.fullmatch(
        rf"(?:\d\d?{separator}\d{{3}}(?:[.,]\d\d?)?{separator}?)+", run.digits
    )
    if has_zeros or (is_grouped and (alone or separator == " ")):
        pieces = _regroup(pieces, separator)
        if len(pieces) > 1:
            notes.append(f"{quote(run.text)} is read with {quote(pieces[0])} as its first amount.")
    elif run.readings and separator == ",":
        notes.append(f"{quote(run.text)} is read as {len(pieces)} amounts, not as one.")
    parts = [Figure(piece, piece, unit=run.unit * (run.unit != "bb")) for piece in pieces]
    parts[-1] = replace(parts[-1], factor=abs(run.factor), unit=run.unit)
    if run.factor < 0:
        parts[0] = replace(parts[0], text=f"-{pieces[0]}", factor=-parts[0].factor)
    return parts


def _regroup(pieces: list[str], separator: str) -> list[str]:
    """Join groups of three digits to the number that they continue."""
    joined: list[list[str]] = []
    for piece in pieces:
        last = joined[-1] if joined else [""]
        is_open = last[-1].isdigit() and len(last[0]) <= 3
        is_short = len(last) == 1 and len(last[0]) < 3
        if is_open and re.fullmatch(r"\d{3}([.,]\d+)?", piece) and (is_short or piece[0] == "0"):
            last.append(piece)
        else:
            joined.append([piece])
    return [separator.join(groups) for groups in joined]


def common_unit(figures: Sequence[Figure], notes: list[str]) -> Unit:
    """Return the unit of a whole list, or refuse a mixture."""
    examples = {figure.unit: figure for figure in reversed(figures)}
    currencies = [figure for figure in examples.values() if figure.is_money]
    if len(currencies) > 1:
        first, second = (quote(figure.text) for figure in currencies[:2])
        raise InputError(f"Two currencies are mixed: {first} and {second}. Use one.")
    if "%" in examples and all(not figure.unit for figure in figures[:-1]):
        if len(figures) > 1:
            notes.append("Only the last amount has a percent sign; all are read as percentages.")
        return "%"
    kinds: dict[Unit, str] = {"%": "Money and percentages", "bb": "Chips and big blinds"}
    for unit, mixture in kinds.items():
        if unit in examples and len(examples) > 1:
            other = next(figure for figure in figures if figure.unit != unit)
            raise InputError(
                f"{mixture} are mixed: {quote(other.text)} and {quote(examples[unit].text)}. "
                "Write them all in one way."
            )
        if unit in examples:
            return unit
    return ""


def evaluate(figures: Sequence[Figure], decimal: str, notes: list[str]) -> list[Decimal]:
    """Return the figures' values. `decimal` is the decimal mark, or empty if that is not known."""
    for figure in figures:
        if not figure.readings:
            raise InputError(f"{quote(figure.text)} is not a number.")
    clear = [figure for figure in figures if len(figure.readings) == 1]
    marks = {mark for figure in clear for mark in figure.readings}
    # Beside 12.5k, 7.125 is far likelier to be thousands than seven chips.
    plain_marks = {mark for figure in clear if abs(figure.factor) == 1 for mark in figure.readings}
    unclear = [figure for figure in figures if len(set(figure.readings.values())) > 1]
    separators = {_separator(figure) for figure in unclear if abs(figure.factor) == 1}
    has_money = any(figure.is_money for figure in figures)
    guesses: list[str] = []

    def choose(figure: Figure) -> Decimal:
        small, large = min(figure.readings.values()), max(figure.readings.values())
        if small == large:
            return small
        if mark := figure.mark or decimal:
            return figure.readings[mark]
        separator = _separator(figure)
        if abs(figure.factor) != 1 or figure.unit == "%":
            return small
        if len(separators) == 1:
            if marks and separator not in marks:
                return large
            if marks == plain_marks == {separator}:
                guesses.append(f"{quote(figure.text)} is read with decimals, like its neighbours.")
                return small
            if separator == "," and separator not in plain_marks and figure.unit != "bb":
                return large
            if has_money and not plain_marks:
                guesses.append(f"{quote(figure.text)} is read as {large}: money has two decimals.")
                return large
        raise UnsettledError(
            f"{quote(figure.text)} could be {large} or about {small:.0f}, and the rest of the list "
            f"does not settle it. Write `{large}` or `{small}0`."
        )

    values = [choose(figure) * figure.factor for figure in figures]
    notes += guesses[:1]
    return values


def _separator(figure: Figure) -> str:
    return "," if "," in figure.digits else "."
