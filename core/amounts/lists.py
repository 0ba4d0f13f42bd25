"""Read stacks, bounties and payouts as people paste, save or edit them."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from .. import spelling
from ..errors import InputError, quote
from ..limits import LIST_CHARACTERS, MOST_ENTRIES, TEXT_CHARACTERS
from . import columns, figures, headings, hrc, players, pool, prizes, sheets, summaries
from .checks import checked_bounties, checked_payouts, checked_stacks
from .entries import NOUNS, Entry, Kind, check_count
from .ledger import Ledger
from .places import by_place
from .reading import Amounts, UnclearError, Unit, clean_name
from .values import UnsettledError, common_unit, evaluate

__all__ = [
    "checked_bounties",
    "checked_payouts",
    "checked_stacks",
    "read_bounties",
    "read_cells",
    "read_payouts",
    "read_seats",
    "read_stacks",
]

_SIGNS = dict(zip("−–—‒‑’“”„", '-----\'"""', strict=True))
_WORD = re.compile(r"[\w∞🥇🥈🥉]")
_DIGITS = re.compile("[0-9]+")
# Room for the longest list of lines such as `12. Ann1 1,234,567 (25.5 bb)`.
_MOST_DIGIT_GROUPS = 7 * MOST_ENTRIES
_CHECKS = {"stacks": checked_stacks, "bounties": checked_bounties, "payouts": checked_payouts}


def read_stacks(text: str, *, decimal: str = "") -> Amounts:
    """Read the players' stacks, and their names if they are given.

    `decimal` is `"."` or `","`, for amounts such as `7.125` that the list itself cannot settle.

    >>> read_stacks("12.5k 8K 950").amounts
    (12500.0, 8000.0, 950.0)
    >>> read_stacks("Ann: 4,075\\nBob: 1,837").names
    ('Ann', 'Bob')
    """
    return _read(text, "stacks", decimal)


def read_payouts(text: str, *, decimal: str = "") -> Amounts:
    """Read the prizes, and return one for each place from the first down.

    >>> read_payouts("1st $1,234.50\\n2-3 $600").amounts
    (1234.5, 600.0, 600.0)
    """
    return _read(text, "payouts", decimal)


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
    return _read(text, "bounties", decimal)


def read_cells(
    cells: Sequence[str],
    kind: Kind,
    *,
    names: Sequence[str] = (),
    unit: Unit = "",
    decimal: str = "",
) -> Amounts:
    """Read a table's column of `"stacks"`, `"bounties"` or `"payouts"` as one list.

    Each cell holds one amount, which means what it would in a pasted column. `names` has a name
    for each cell, and `unit` is that of the cells that have none. An empty row is passed over.

    >>> read_cells(["3,000", "12.5k", ""], "stacks", names=["Ann", "Bob", ""]).amounts
    (3000.0, 12500.0)
    """
    check_count(len(cells), "rows")
    entries = []
    for row, (cell, name) in enumerate(zip(cells, names or [""] * len(cells), strict=True), 1):
        text = " ".join(_plain_signs(spelling.visible(cell)).split())
        if figure := figures.whole(text):
            entries.append(Entry(replace(figure, unit=figure.unit or unit), name))
        elif text:
            raise InputError(f"In row {row:,}, {quote(text)} is not one finite number.")
        elif name.strip():
            raise InputError(f"In row {row:,}, the {NOUNS[kind]} of {quote(name)} is missing.")
    if not entries:
        raise InputError(f"The table is empty. Give at least one {NOUNS[kind]}.")
    return _asking(entries, kind, decimal, Ledger())


def _read(text: str, kind: Kind, decimal: str) -> Amounts:
    ledger = Ledger()
    text = _normalised(text)
    entries = _entries(text, kind, ledger)
    if not entries:
        example = "5000, 3000, 2000" if kind == "stacks" else "500, 300, 200"
        cause = "No amount was found" if text.strip() else "The list is empty"
        raise InputError(f"{cause}. Write the {kind} as in `{example}`.")
    check_count(len(entries), "paid places" if kind == "payouts" else "players")
    return _asking(entries, kind, decimal, ledger)


def _normalised(text: str) -> str:
    if len(text) > LIST_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters; the limit is {LIST_CHARACTERS:,}."
        )
    starts = range(0, len(text), TEXT_CHARACTERS)
    text = "".join(spelling.visible(text[start : start + TEXT_CHARACTERS]) for start in starts)
    text = text.replace("\x1a", "")  # The end-of-file mark of DOS.
    return re.sub(r"(?m)^```\w*|```\r?$", "", text) if "```" in text else text  # A code fence.


def _plain_signs(text: str) -> str:
    for sign, plain in _SIGNS.items():  # Much quicker than `translate` on a long text.
        text = text.replace(sign, plain)
    return text


def _entries(text: str, kind: Kind, ledger: Ledger) -> list[Entry]:
    """Give a text to the parser of its form."""
    if re.match(r'\s*(?:\{|\[\s*[{"])', text):
        return hrc.read_json(text, kind, ledger)
    if not re.search("[0-9]", text):
        return []
    lines = columns.upright(list(filter(_WORD.search, _plain_signs(text).splitlines())))
    # A summary lists everybody who played, paid or not; no other list has many lines to spare.
    if len(lines) > (10 if kind == "payouts" else 2) * MOST_ENTRIES + 100:
        check_count(len(lines), "lines")
    tidied = [_tidied(line) for line in lines]
    if kind == "payouts" and summaries.is_summary(tidied):
        return summaries.read_summary(ledger.open(tidied), ledger)
    if layout := columns.find_layout(lines, kind):
        return sheets.read_sheet(lines, layout, kind, ledger)
    if next(islice(_DIGITS.finditer(text), _MOST_DIGIT_GROUPS, None), None):
        raise InputError(f"The list has too many amounts; the limit is {MOST_ENTRIES:,}.")
    rows = headings.without_labels(ledger.open(tidied), kind, ledger)
    if kind == "payouts":
        return prizes.read_prizes(rows, ledger)
    return players.read_players(rows, kind, ledger)


def _tidied(line: str) -> str:
    """Return a line without bullets or bold marks, and with a tab for each wide gap."""
    line = line.replace("**", "").strip().lstrip("•*>|;, \t")
    if re.match(r"- (?:[^\W\d]|\d+(?:st|nd|rd|th|[.:)] ))", line):  # Not a minus sign.
        line = line[2:]
    if "  " not in line and "\t" not in line:
        return line
    # A currency sign may have a column to itself.
    return re.sub(r"(?<=(?<!\d)(?<!\d )[$€£])\t(?=\d)", " ", re.sub(r"[ \t]{2,}", "\t", line))


def _asking(entries: Sequence[Entry], kind: Kind, decimal: str, ledger: Ledger) -> Amounts:
    """Value the entries. If their decimal mark is unclear, raise with the reading under each."""
    if decimal not in ("", ".", ","):
        raise InputError(f"The decimal mark is a dot or a comma, not {quote(decimal)}.")
    try:
        return _valued(entries, kind, decimal, ledger)
    except UnsettledError as error:
        if any("." in entry.figure.digits for entry in entries):
            labels = {",": "Dots mark thousands", ".": "Dots mark decimals"}
        else:
            labels = {",": "Commas mark decimals", ".": "Commas mark thousands"}
        choices = {}
        for mark, label in labels.items():
            with suppress(InputError):
                choices[label] = _valued(entries, kind, mark, ledger)
        raise UnclearError(str(error), choices) from None


def _valued(entries: Sequence[Entry], kind: Kind, decimal: str, ledger: Ledger) -> Amounts:
    written = [entry.figure for entry in entries]
    notes: list[str] = []
    unit = common_unit(written, notes)
    values = evaluate(written, decimal, notes)
    for figure, value in zip(written, values, strict=True):
        if value < 0:
            raise InputError(f"The {NOUNS[kind]} {quote(figure.text)} is negative.")
        if not math.isfinite(value):
            raise InputError(f"The {NOUNS[kind]} {quote(figure.text)} is not a finite number.")
    names = tuple(clean_name(entry.name) for entry in entries)
    if kind == "payouts":
        values, names = [values[index] for index in by_place(entries)], ()
        if unit != "%":
            pool.check_pool(values, written[0].unit, ledger, notes)
    elif len(values) > 2 and any(names) and not names[-1] and values[-1] == sum(values[:-1]):
        raise InputError(f"{quote(written[-1].text)} has no name, and is the sum of the others.")
    amounts = tuple(abs(float(value)) for value in values)
    listed = Amounts(amounts, names if any(names) else (), unit, (*notes, *ledger.notes()))
    return _CHECKS[kind](listed)
