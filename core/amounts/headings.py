"""Tell the lines around a list from its entries: titles, totals, the buy-in, the blinds."""

import re
from collections.abc import Sequence

from ..errors import InputError, quote
from ..limits import LIST_LINE
from .entries import Kind
from .ledger import Ledger, Row
from .places import read_place

NOT_FINITE = re.compile(r"[-+]?(?:nan|inf(?:inity)?|∞)", re.IGNORECASE)

# What a line about the event is about, and the other words that such a line may have.
_TOPIC = (
    r"(?:sub)?totals?|sum|average|avg|buy[- ]?ins?|fee|rake|prize ?pool|pool|gtd|guarantee[d]?"
    r"|blinds|antes?|level|lvl|pot|players|runners|(?:re-?)?entries|entrants|re-?buys?|add-?ons?"
    r"|remaining|paid|itm|tournament|event|table|day|date|updated|starting|bounty|bounties"
    r"|итого|всего|бай-?ин|фонд|блайнды|анте|уровень|игроков|summe|gesamt|preispool|teilnehmer"
)
_FILLER = (
    r"grand|prizes?|payouts?|money|chips?|stacks?|counts?|places?|spots|top|final|left|next|last|current"
    r"|in|of|the|at|are|is|and|per|play|started|finished|each|bbs?|[km]|usd|eur|gbp|призовой"
)
# The topics that may follow their number: `9 players`, `$10 buy-in`.
_COUNTED = (
    r"players|runners|(?:re-?)?entries|entrants|re-?buys|add-?ons|remaining|left|paid|itm|игроков"
    r"|buy[- ]?in|gtd|guaranteed?|(?:total )?prize ?pool|ante|bounty|starting|total$|teilnehmer"
)
_LEAD = rf"[\W_]*+(?:(?:{_FILLER})\b\W*+)*"
_TOPIC_FIRST = re.compile(
    rf"{_LEAD}(?:{_TOPIC})\b\W*+(?:(?:{_TOPIC}|{_FILLER})\b\W*+)*(?=\d)", re.IGNORECASE
)
_NUMBER_FIRST = re.compile(
    rf"{_LEAD}\d[\d.,/+$€£]*+(?<=\d)[km]? ?[$€£%]? (?:(?:{_FILLER}) )*(?:{_COUNTED})\b",
    re.IGNORECASE,
)
_OTHER_ENTRY = re.compile(
    rf"\b(?!(?:{_TOPIC}|{_FILLER})\b)[^\W\d]++(?: ?[:,=-])?\s\(?[$€£]?\d", re.IGNORECASE
)
# `Remaining 3 players $100` may be a prize.
_PAYS_PLAYERS = re.compile(
    r"(?!.*(?:buy|pool|total|gtd|guarantee|bount))(?=.*[$€£]).*(?:players|remaining|final table)",
    re.IGNORECASE,
)
_NUMBERED_TITLE = re.compile(
    r"\bday \d[a-f]?\b(?![.,']\d| \d)|\b(?:event|level|flight|table) #?\d\d?\b(?![.,']\d)"
    r"|#\d{4}| hold'?em\b| converted by |\b\d-max\b",
    re.IGNORECASE,
)
_DATE = re.compile(r"(?:\d{4}([-/.])\d\d\1\d\d|\d\d\.\d\d\.20\d\d)(?: \d\d?:\d\d.{0,9})?")

_LABELLED_ROWS = 20
_LISTS: dict[Kind, str] = {
    "stacks": "stacks|chips|chip ?counts|players|offer|deal|стеки",
    "bounties": "bount(?:y|ies)|kos?|баунти",
    "payouts": r"prizes|payouts?|pays|structure|top \d+(?: [a-z]+)*|призы|выплаты",
}
# A label such as `Final stacks (bb):`, or the bare word, before several numbers.
_LABELS = {
    kind: re.compile(
        rf"(?!total|average|avg|starting|players.*: ?\d+ ?(?:/|of|\())"
        rf"(?:(?:[^\W\d]+ ){{0,3}}(?:{words})\b[^\d:=\t]{{0,20}}[:=]\s*"
        rf"|(?:{words})(?: are)? (?=\W?\d))"
        r"(?!\W?\d{1,2}(?:,\d{3})*(?:\.\d+)?\W*$)(?=\D*\d++\D+\d)",
        re.IGNORECASE,
    )
    for kind, words in _LISTS.items()
}


def is_title(line: str) -> bool:
    """Tell whether a line has no amount, nor a word that a spreadsheet writes in place of one."""
    if re.search(r"\d", line):
        return False
    is_suspect = any(word in line.lower() for word in ("nan", "inf", "∞"))
    return not (is_suspect and any(map(NOT_FINITE.fullmatch, re.split(r"[\s,;:]+", line))))


def is_remark(line: str) -> bool:
    """Tell whether a line's numbers are about the event, and not a player's or a place's.

    >>> [is_remark(line) for line in ("Blinds 200/400", "9 players left", "Average Joe 500")]
    [True, True, False]
    """
    if len(line) > LIST_LINE or _PAYS_PLAYERS.match(line):
        return False
    start = _TOPIC_FIRST.match(line) or _NUMBER_FIRST.match(line)
    return bool(_DATE.fullmatch(line) or (start and not _OTHER_ENTRY.search(line, start.end())))


def without_remarks(rows: Sequence[Row]) -> list[Row]:
    """Return the rows without remarks on the event, and without sentences under the last."""
    rows = [row for row in rows if not is_remark(row.text)]
    while len(rows) > 1 and _is_sentence(rows[-1].text):
        rows.pop()
    return rows


def _is_sentence(line: str) -> bool:
    """Tell whether a line with no amount is too long to be a player who lacks one."""
    has_place = read_place(line) is not None
    return is_title(line) and not has_place and (line.count(" ") > 2 or line.endswith(("!", "?")))


def body(rows: Sequence[Row]) -> list[Row]:
    """Return the rows without the remarks, and without the titles above the first of them."""
    rows = without_remarks(rows)
    for top, row in enumerate(rows):
        is_ranked = re.match(r"(?i)seat|#?\d+[.):\s]", row.text)
        if is_ranked or not _NUMBERED_TITLE.search(row.text):
            return rows[top:]
        if re.fullmatch(r"(?i)\w+ day \d", row.text):
            raise InputError(
                f"The line {quote(row.text)} could be a title or a player. Remove it, or put a "
                "colon after the name."
            )
    return rows  # What is on every row is a part of the entries.


def without_labels(rows: Sequence[Row], kind: Kind, ledger: Ledger) -> list[Row]:
    """Take the label off a row such as `Stacks: 50, 30`, and drop a row that is another list."""
    labelled: dict[Kind, list[tuple[Row, int]]] = {other: [] for other in _LABELS}
    for row in rows[:_LABELLED_ROWS]:
        for other, pattern in _LABELS.items():
            if label := pattern.match(row.text, 0, LIST_LINE):
                labelled[other].append((row, label.end()))
    replaced: dict[Row, list[Row]] = {}
    for other, found in labelled.items():
        if len(found) != 1:  # `Ann chips: 500 (25 bb)` is on every row.
            continue
        row, end = found[0]
        if other == kind:
            label_row, *replaced[row] = ledger.split(row, [end])
            if " " not in label_row.text:
                label_row.use()
        elif row.text[:end].count(" ") <= 1:
            replaced.setdefault(row, [])
    return [part for row in rows for part in replaced.get(row, [row])]
