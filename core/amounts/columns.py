"""Find a table's row of headings, its delimiter, and which column holds what."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InputError
from ..limits import LIST_LINE
from . import figures
from .entries import NOUNS, Kind
from .ledger import listing
from .places import read_place

# For each kind of column, the surest words first.
_HEADINGS = {
    "stacks": ("stacks?|chips?|chip ?counts?|стеки?|фишки|jetons|fichas", "amount|count|bbs?"),
    "bounties": ("bount(?:y|ies)|баунти|kopfgeld", "p?ko|knock-?outs?|head", "amount"),
    "payouts": (
        "prizes?|payouts?|winnings|awards?|призы?|выплаты?|выигрыш|preis|gewinn|prix|premios?",
        "amount|pays|money|cash|reward|сумма",
        "percent(?:age)?|pct|share",
    ),
    "place": ("from|start|min", "places?|pos|position|rank|finish|место|platz|puesto"),
    "last": ("to|end|max",),
    "count": ("players|winners|count|qty|quantity",),
    "name": ("players?|names?|nick(?:name)?|user(?:name)?|игрок|имя|spieler|joueur",),
    "position": ("pos|position|seat",),
}
_SIGNS = {"payouts": "%", "place": "#"}
# Single spaces part headings only if each of them is one of these words.
_ONE_WORD = re.compile(
    r"[#%]|player|name|rank|place|pos|position|seat|country|chips|stack|bbs?|bounty|prize|payout"
    r"|points",
    re.IGNORECASE,
)
_WIDE_GAP, _SPACE = "  ", " "
_TITLE_LINES = 30


class Layout(NamedTuple):
    """A table's headings, the line that they are on, and the column of the amounts."""

    top: int
    delimiter: str
    headings: list[str]
    amount: int


def cells_of(line: str, delimiter: str) -> list[str]:
    """Return a line's cells, without their quotes."""
    if delimiter.startswith(" "):
        return re.split(f"{delimiter}+", line.strip())
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        row = [line]
    return [cell.strip() for cell in row]


def column_of(headings: Sequence[str], kind: str, taken: int | None = None) -> int | None:
    """Return the column that holds a kind of thing, if any does."""
    return next(iter(_fitting(headings, kind, taken)), None)


def _fitting(headings: Sequence[str], kind: str, taken: int | None = None) -> list[int]:
    """Return the columns whose headings fit a kind equally well, and better than the rest."""
    ranks: dict[int, tuple[bool, int, bool, bool]] = {}
    for column, heading in enumerate(headings):
        for doubt, words in enumerate(_HEADINGS[kind]):
            if column != taken and re.search(rf"(?<![^\W_])(?:{words})(?![^\W_])", heading, re.I):
                # "Prize" is a better match than "Total prize", "Prize %" or "Bounty prize".
                is_total = kind == "payouts" and "total" in heading.lower()
                is_longer = not re.fullmatch(rf"\W*(?:{words})\W*", heading, re.IGNORECASE)
                ranks.setdefault(column, (is_total, doubt, bool(unit_of(heading)), is_longer))
    if not ranks and _SIGNS.get(kind) in headings:
        return [headings.index(_SIGNS[kind])]
    return [column for column, rank in ranks.items() if rank == min(ranks.values())]


def unit_of(heading: str) -> str:
    """Return the unit that a heading gives its column: `%`, `bb` or none."""
    if re.search("%|percent|pct", heading, re.IGNORECASE):
        return "%"
    return "bb" if re.search(r"(?<![^\W_])bbs?\b|big blinds", heading, re.IGNORECASE) else ""


def find_layout(lines: Sequence[str], kind: Kind) -> Layout | None:
    """Return the layout of the table in some lines, or None if they have no row of headings."""
    tops = range(min(len(lines), _TITLE_LINES))
    layouts = [layout for top in tops if (layout := _layout(lines, top, kind))]
    if not layouts:
        return None
    # A title may have a comma and the word "prizes" too; the headings come after it.
    layout = next(each for each in layouts if each[1:] == layouts[-1][1:])
    if len(fits := _fitting(layout.headings, kind)) > 1:
        raise InputError(
            f"Several columns could hold the {NOUNS[kind]}: "
            f"{listing(layout.headings[column] for column in fits)}. Keep only one of them."
        )
    return layout


def _layout(lines: Sequence[str], top: int, kind: Kind) -> Layout | None:
    line, below = lines[top], lines[top + 1 : top + 10]
    if len(line) > 1000 or figures.find(line):
        return None
    for delimiter in ("\t", ";", ",", "|", _WIDE_GAP, _SPACE):
        headings = cells_of(line, delimiter)
        amount = column_of(headings, kind)
        # A title is one cell at the left. A blank corner is the heading of the places or names.
        if amount is None or not any(headings[1:]):
            continue
        rows = [cells_of(row, delimiter) for row in below]
        is_table = any(len(row) > 1 for row in rows)
        if delimiter == _SPACE:  # With two columns, the rows are as clear without the headings.
            is_table = is_table and len(headings) > 2 and all(map(_ONE_WORD.fullmatch, headings))
            is_table = is_table and all(_has_words(row, len(headings)) for row in rows)
        if is_table:
            return Layout(top, delimiter, headings, amount)
    return None


def _has_words(cells: Sequence[str], count: int) -> bool:
    """Tell whether there are so many cells, and none is only a part of an amount."""
    return len(cells) == count and not any(re.search(r"\t|^0\d\d|^\W+$", cell) for cell in cells)


def upright(lines: list[str]) -> list[str]:
    """Turn a table that has a column for each player or place into one with a row for each."""
    if not 1 < len(lines) <= 3 or len(lines[0]) > 10 * LIST_LINE:
        return lines
    for delimiter in "\t;,":
        top, *rest = rows = [cells_of(line, delimiter) for line in lines]
        has_labels = all(row and not re.search(r"\d", row[0]) for row in rest)
        if len({len(row) for row in rows}) > 1 or not (has_labels or delimiter == "\t"):
            continue
        first = 1 if has_labels else 0
        heads = top[first:]
        are_places = all(
            (placed := read_place(head)) and not placed.rest and (placed.worded or has_labels)
            for head in heads
        )
        are_names = not any(map(figures.whole, heads)) and all(
            column_of(heads, kind) is None for kind in NOUNS
        )
        are_amounts = all(figures.whole(cell) for row in rest for cell in row[first:])
        is_labelled = not has_labels or any(
            column_of([rest[0][0]], kind) is not None for kind in NOUNS
        )
        if len(heads) > 1 and are_amounts and is_labelled and (are_places or are_names):
            return ["\t".join(cells) for cells in zip(*rows, strict=True)]
    return lines
