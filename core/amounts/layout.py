"""Give each player one row, from players written side by side or above their amounts."""

import re
from collections.abc import Sequence

from ..limits import LIST_LINE
from . import figures, headings, plain
from .entries import check_count
from .ledger import Ledger, Row

_LETTER = re.compile(r"[^\W\d]")
# `UTG+1 200` is not 1,200.
_NUMBERED_SEAT = re.compile(r"(?<=[^\W\d]\+)\d\b|(?<=\b(?:utg|btn)-)\d(?=:? \W?\d)", re.IGNORECASE)
_BIG_BLIND = re.compile(r"(?<=[\dk]\s)bb(?=\s?[:=-]?\s?\d)", re.IGNORECASE)
_FIELD = r"(?!(?:bounty|ko|head|in|chips|stack|with|behind|left)\b)"
_BRACKET = r"(?: ?\([^()]*\)| ?\))?"
_AFTER_PUNCTUATION = re.compile(
    rf"{_BRACKET}(?: chips)?(?: ?[,;/|&]|\.? and|\.(?= ))\s*(?:and )?"
    rf"(?=(?:\d+[.)] )?{_FIELD}[^\W\d])",
    re.I,
)
_AFTER_SPACE = re.compile(rf"{_BRACKET}\s+(?={_FIELD}[^\W\d])", re.IGNORECASE)
_BEFORE_AMOUNT = re.compile(r"(?:(?<=[^\W\d]|\)) ?[,;/|] ?|(?<=\)) )(?=\W?\d)")
_LONGEST_GROUP = 6


def masked(line: str) -> str:
    """Return a line in which the digit of a position such as `UTG+1` is no amount."""
    return _NUMBERED_SEAT.sub("_", line) if "+" in line or "-" in line else line


def player_rows(rows: Sequence[Row], ledger: Ledger) -> list[Row]:
    """Return one row for each player, and any titles among them."""
    if len(rows) == 1:
        return headings.body(ledger.split(rows[0], _cuts(rows[0].text, is_alone=True)))
    kept = headings.body(rows)
    filled = [row for row in kept if not headings.is_title(row.text)]
    check_count(len(filled) // _LONGEST_GROUP, "players")
    if len(filled) == 1:
        return ledger.split(filled[0], _cuts(filled[0].text, is_alone=True))
    return _joined(kept, ledger) or _split(kept, ledger)


def _cuts(line: str, *, is_alone: bool) -> list[int]:
    """Return where each further player starts. In a list of one line, a space is enough."""
    text = masked(line)
    if len(_BIG_BLIND.findall(text)) == 1 and not plain.is_plain(line):
        text = _BIG_BLIND.sub("xx", text)  # In `SB 8 BB 15` it is a name, not a unit.
    runs = figures.find(text)
    if len(runs) < 2 or not _LETTER.search(text) or plain.is_plain(text):
        return []
    if runs[0].start == 0 and not text[runs[0].end :].startswith((".", ")", ":")):
        return [gap.end() for gap in _BEFORE_AMOUNT.finditer(text)] if is_alone else []
    for follows in (_AFTER_PUNCTUATION, _AFTER_SPACE) if is_alone else (_AFTER_PUNCTUATION,):
        cuts: list[int] = []
        for run in runs[:-1]:
            start = max(cuts[-1] if cuts else 0, run.start - LIST_LINE)
            if (gap := follows.match(text, run.end)) and _LETTER.search(text, start, run.start):
                cuts.append(gap.end())
        check_count(len(cuts), "players")
        if cuts:
            return cuts
    return []


def _split(rows: list[Row], ledger: Ledger) -> list[Row]:
    """Split lines that have several players each. A word that comes back is a column's label."""
    if len(rows) > 100:
        return rows
    cuts = [_cuts(row.text, is_alone=False) for row in rows]
    names = [
        re.split(r"[\s:]", row.text[cut:])[0]
        for row, positions in zip(rows, cuts, strict=True)
        for cut in positions
    ]
    if len(names) < 2 or len(set(names)) < len(names):
        return rows
    return [part for pair in zip(rows, cuts, strict=True) for part in ledger.split(*pair)]


def _joined(rows: list[Row], ledger: Ledger) -> list[Row]:
    """Join lines of names and lines of amounts that come in a regular pattern, if they do."""
    shape = "".join("a" if _is_amount(row.text) else "n" for row in rows)
    for size in range(2, _LONGEST_GROUP + 1):
        # What does not fill a group must be titles at the top.
        for top in range(len(rows) % size, min(len(rows) - 2 * size, _LONGEST_GROUP) + 1, size):
            group = shape[top : top + size]
            is_regular = shape[top:] == group * ((len(rows) - top) // size)
            has_titles = all(headings.is_title(row.text) for row in rows[:top])
            # This title could as well be the first name, with the last amount missing.
            is_doubtful = top > 0 and group == "an"
            if is_regular and has_titles and len(set(group)) == 2 and not is_doubtful:
                return [ledger.join(rows[at : at + size]) for at in range(top, len(rows), size)]
    return []


def _is_amount(line: str) -> bool:
    if line[0] not in "0123456789$€£(" or len(line) > LIST_LINE:
        return False
    return plain.is_plain(figures.without_brackets(line)) and bool(figures.find(line))
