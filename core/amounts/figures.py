"""Find the amounts in a piece of text, and tell where one ends and the next starts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from ..errors import InputError, quote
from ..limits import AMOUNT_DIGITS, MOST_ENTRIES
from .single import CURRENCY, SCALES, readings

MONEY = (
    r"(?:us|ca?|au?|nz|hk|r|t)\$|[₩₺₱₪฿₮]|inr|cad|aud|chf|rub|brl|cny|pln|zł|kr|р\.?"
    rf"|dollars?|bucks|euros?|рублей|{CURRENCY}"
)
_SCALES = (
    SCALES
    | dict.fromkeys(["thousand", "grand", "тыс"], 10**3)
    | dict.fromkeys(["millions", "million", "mill", "mio", "mln", "млн", "кк"], 10**6)
    | {"billion": 10**9, "bn": 10**9, "lakh": 10**5, "万": 10**4}
)
# Words of size that can be meant in two ways. Dropping one would change the amount.
_OTHER_SCALES = r"mil|mm|kk|hundred|crores?|lakhs|tausend|mille|тысяч\w*|миллион\w*"
_SCALE = "|".join([*filter(None, _SCALES), _OTHER_SCALES])
_FIGURE = re.compile(
    # A dash straight after an amount separates; anywhere else it is a minus sign.
    r"(?P<sign>(?<![\w%€$)])[-+])?"
    r"(?:(?:(?<![^\W\d])|(?=[$€£]\d))(?!bb|chips|bucks|dollar|euro)"
    rf"(?P<before>{MONEY}) ?(?P<late_sign>-)?"
    # Forums' converters write tournament chips as `Hero (t1500)`.
    r"|(?:(?<=\()|(?<=: ))t(?=\d\d)|(?<![\w.#]))"
    r"(?P<digits>(?>\.?[0-9]+(?:[.,' ][0-9]+)*))(?:[.,]-(?!\d))?(?:e(?P<power>[-+]?[0-9]{1,3}))?"
    # In `5000 M=12`, the letter is a label.
    rf"(?: ?(?P<scale>{_SCALE})(?![^\W\d]| ?[=:]))?"
    # A sign between two amounts belongs to the one that it touches.
    rf"(?: ?(?P<after>%|bbs|bigs|big blinds|(?:{MONEY})(?!\d))"
    r"(?: (?:usd|eur|gbp|inr|cad))?)?(?!\w)",
    re.IGNORECASE,
)
_UNITS = {
    spelling: unit
    for unit, spellings in {
        "$": ("usd", "us$", "dollar", "dollars", "bucks"),
        "€": ("eur", "euro", "euros"),
        "£": ("gbp",),
        "₹": ("inr",),
        "₽": ("rub", "руб", "р", "рублей"),
        "bb": ("bbs", "bigs", "big blinds", "бб"),
        "": ("chips",),
    }.items()
    for spelling in spellings
}
TIMES = re.compile(r"(?<![^\W\d])[x×*] ?\d(?!\d+\t)|\d ?[x×](?![^\W\d])", re.IGNORECASE)
POINTS = re.compile(r" ?(?:pts?|points?|kos|knockouts)\b", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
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


def find(text: str, start: int = 0) -> list[Figure]:
    """Return the runs of digits that stand apart from words. A run may hold several amounts."""
    found: list[Figure] = []
    for match in _matches(text, start):
        if (scale := _SCALES.get((match["scale"] or "").lower())) is None:
            raise InputError(f"The size of {quote(match[0])} is unclear. Write it in digits.")
        factor = Decimal(scale).scaleb(int(match["power"] or 0))
        factor = -factor if "-" in (match["sign"], match["late_sign"]) else factor
        unit = (match["after"] or match["before"] or "").lower().rstrip(".")
        unit = _UNITS.get(unit, unit)
        found.append(Figure(match[0], match["digits"], factor, unit, *match.span()))
    return found


def _matches(text: str, end: int) -> list[re.Match[str]]:
    """Return `_FIGURE`'s matches. It is slow over words, so each search starts near a digit."""
    matches: list[re.Match[str]] = []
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


def in_line(line: str, start: int = 0) -> list[Figure]:
    """Return the amounts in one player's or one place's line, where spaces may part columns.

    >>> [figure.text for figure in in_line("Ann 5 000 25 BB $10")]
    ['5 000', '25 BB', '$10']
    """
    found = []
    for run in find(line, start):
        # These are never in the thousands, so a space before their last digits parts columns.
        is_small = run.unit in ("bb", "%") or POINTS.match(line, run.end)
        if " " not in run.digits or (run.readings and not is_small):
            found.append(run)
            continue
        pieces = run.digits.split(" ")
        pieces = [*_regroup(pieces[:-1], " "), pieces[-1]] if is_small else _regroup(pieces, " ")
        # Each piece is read again on its own, with the signs that touch it.
        edge, end = run.start, line.index(run.digits, run.start) - 1
        for count, piece in enumerate(pieces, 1):
            end = run.end if count == len(pieces) else end + 1 + len(piece)
            found += find(line[:end], edge)
            edge = end + 1
    return found


def is_bracketed(line: str, figure: Figure) -> bool:
    """Tell whether an amount stands between brackets."""
    return any(match.start() < figure.start < match.end() for match in _BRACKETS.finditer(line))


def without_brackets(line: str) -> str:
    """Return a line of the same length, with spaces in place of its brackets and their text."""
    return _BRACKETS.sub(lambda match: " " * len(match[0]), line)


def note_spaced(figures: Sequence[Figure], notes: list[str]) -> None:
    """Point out that `25 500` is one amount, unless another such as `5 000` makes that clear."""
    spaced = [figure for figure in figures if " " in figure.digits]
    if spaced and not any(re.search(" 0|[.,]", figure.digits) for figure in spaced):
        notes.append(f"{quote(spaced[0].text)} is read as one amount.")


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
    shared_unit = "" if run.unit == "bb" else run.unit
    parts = [Figure(piece, piece, unit=shared_unit, start=run.start) for piece in pieces]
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
