"""Prizes beside their places, as people type them and lobbies show them."""

import re
from collections.abc import Sequence

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures, headings, plain, summaries
from .entries import Entry, check_count
from .figures import Figure
from .ledger import Ledger, Row
from .places import ORDINAL, SPELLED, Placed, read_place, read_places

_NEXT_PLACE = re.compile(
    rf"(?<![-\s,;/|])[,;/|\s]++"
    rf"(?=\d+(?: ?- ?\d+)?(?:{ORDINAL}| ?[:)=] ?\S|\. | мест|\s[$€£]\d)"
    rf"|#\d|{SPELLED}|(?<=[,;] )\d+ ?-)",
    re.IGNORECASE,
)
_PRIZE_FIRST = re.compile(
    r"(?P<prize>(?<![\d.,])[$€£]?\d[\d.,]*+k? ?[$€£%]?)\s(?:for |to |- )?"
    rf"(?P<place>(?:\d+{ORDINAL}(?: ?- ?\d+{ORDINAL})?|{SPELLED})(?: place)?)[,;.]? ?(?:and )?",
    re.IGNORECASE,
)
# After a place, these would change which places are paid, or how much each of them gets.
_MORE_PLACES = re.compile(
    rf"^(?:[&+~/]|(?:and|or|to|through|thru|on|onwards?|down|below)\b)|\b\d+{ORDINAL}|\b{SPELLED}"
    rf"|{figures.TIMES.pattern}",
    re.IGNORECASE,
)
_SHARED = re.compile(r"\b(?:total|split|shared?|between|combined|together)\b", re.IGNORECASE)
_BOUNTY = re.compile(r" ?(?:in )?(?:bount|ko\b|knock)", re.IGNORECASE)
_EACH = re.compile(r" (?:each|apiece|per player)\b", re.IGNORECASE)


def read_prizes(rows: Sequence[Row], ledger: Ledger) -> list[Entry]:
    """Return the prizes in some rows, with their places if they have any."""
    check_count(len(rows) - 100, "paid places")
    rows = [part for row in rows for part in _place_rows(row, ledger)]
    rows = _joined(headings.without_remarks(rows), ledger)
    places = read_places([row.text for row in rows])
    if not _has_places(rows, places, ledger):
        return plain.read_plain(headings.body(rows), "paid places", ledger)
    listed = _listed(rows, places)
    prizes = [_prize(row, placed) for row, placed in listed]
    blank = [pair for pair, prize in zip(listed, prizes, strict=True) if prize is None]
    summaries.check_unpriced([placed for _, placed in blank])
    if blank:
        raise InputError(
            f"The line {quote(blank[0][0].text)} has no prize that is a finite number."
        )
    return [
        Entry(prize, places=(placed.first, placed.last))
        for (_, placed), prize in zip(listed, prizes, strict=True)
        if prize
    ]


def _place_rows(row: Row, ledger: Ledger) -> list[Row]:
    """Return a row for each place on a line, with the place first."""
    pairs = list(_PRIZE_FIRST.finditer(row.text[:LIST_LINE]))
    if not pairs or "".join(pair[0] for pair in pairs) != row.text:
        return ledger.split(row, _cuts(row.text))
    row.use()
    return ledger.open(f"{pair['place']}\t{pair['prize']}" for pair in pairs)


def _cuts(line: str) -> list[int]:
    """Return where each further place starts, in a line that has several."""
    cuts: list[int] = []
    for gap in _NEXT_PLACE.finditer(line):
        check_count(len(cuts), "paid places")
        start = cuts[-1] if cuts else 0
        if gap.start() - start > LIST_LINE:
            break
        before = read_place(line[start : gap.start()])
        after = read_place(line[gap.end() : gap.end() + LIST_LINE])
        if not (after and after.rest):
            continue
        if before and (before.marked or cuts or before.first == 1):
            is_place = after.marked or (not before.marked and after.first == before.last + 1)
            is_list = cuts or before.worded or before.first == 1
            if is_place and is_list and figures.find(before.rest):
                cuts.append(gap.end())
        elif not cuts and after.first == 1 and after.worded:
            cuts.append(gap.end())  # The text before first place is a heading.
    return cuts


def _joined(rows: list[Row], ledger: Ledger) -> list[Row]:
    """Put each place on one row with the lines under it, if places stand alone on their lines."""
    starts, due = [], 1
    for index, row in enumerate(rows):
        placed = read_place(row.text + "\t")
        if placed and not placed.rest and (placed.marked or placed.first == due):
            starts.append(index)
            due = placed.last + 1
    groups = [rows[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
    if len(groups) < 2 or any(len(group) != len(groups[0]) or len(group) < 2 for group in groups):
        return rows
    return [*rows[: starts[0]], *map(ledger.join, groups)]


def _has_places(rows: Sequence[Row], places: Sequence[Placed | None], ledger: Ledger) -> bool:
    pairs = zip(rows, places, strict=True)
    found = [(row.text, place) for row, place in pairs if place and place.rest]
    firsts = [place.first for _, place in found]
    if len(found) == 1:
        line, place = found[0]
        # 500 - 300 - 200 is a list, and 1 - 500 is a place.
        return place.worded or (place.marked and (place.first == 1 or ":" in line))
    if not found:
        return False
    if all(figures.whole(line) for line, _ in found):
        # As whole amounts, these would rise.
        is_counted = firsts[0] == 1 < firsts[-1] and firsts == sorted(firsts)
        if is_counted:
            ledger.guesses.append(f"{quote(found[0][0])} is read as a place and its prize.")
        return is_counted
    return 1 in firsts or firsts[1] == firsts[0] + 1 or all(place.marked for _, place in found)


def _listed(rows: Sequence[Row], places: Sequence[Placed | None]) -> list[tuple[Row, Placed]]:
    """Return the rows that give a place. Under the first of them, no amount may lack one."""
    winner = next((row for row, placed in enumerate(places) if placed and placed.first == 1), 0)
    is_top_down = any(places[winner + 1 :])
    listed: list[tuple[Row, Placed]] = []
    for index, (row, placed) in enumerate(zip(rows, places, strict=True)):
        if placed is None:
            if listed and figures.find(row.text):
                raise InputError(f"The line {quote(row.text)} has no place, though those above do.")
            continue
        # A title may start with a number, as `6-max $10 turbo` does.
        is_title = index < winner and is_top_down and re.match(r"[^\W\d]", placed.rest)
        if placed.worded or not is_title:
            listed.append((row, placed))
    return listed


def _prize(row: Row, placed: Placed) -> Figure | None:
    """Return the prize after a place. Every other number there must be clearly something else."""
    text, start = row.text, len(row.text) - len(placed.rest)
    if len(text) > LIST_LINE:
        raise InputError(f"The line {quote(text)} is longer than {LIST_LINE} characters.")
    if not (found := figures.in_line(text, start)):
        return None
    if _MORE_PLACES.search(placed.rest) or (placed.size > 1 and _SHARED.search(placed.rest)):
        raise InputError(
            f"It is unclear which places the line {quote(text)} pays. Write a band with the prize "
            "for each of its places, as in `4-6 $900`."
        )
    if len(found) > 1:
        found = [figure for figure in found if not _is_aside(text, figure, placed, found[0])]
    amounts = [figure for figure in found if figure.unit != "%"] or found
    if len(amounts) == 2 and amounts[1].is_money and figures.is_bracketed(text, amounts[1]):
        amounts.pop()  # The same prize in another currency, or a bounty.
    if len(amounts) != 1:
        raise InputError(
            f"The line {quote(text)} has several amounts. Keep only the prize, or put a row "
            "of headings such as `Place` and `Prize` above the columns."
        )
    prize = amounts[0]
    each = _EACH.match(text, prize.end)
    row.use(0, start)
    row.use(prize.start, each.end() if each else prize.end)
    return prize


def _is_aside(text: str, figure: Figure, placed: Placed, first: Figure) -> bool:
    """Tell whether a number is a bounty, some points, or the size of the band."""
    if _BOUNTY.match(text, figure.end):
        return figure is not first
    if figure.unit:
        return False
    return bool(figures.POINTS.match(text, figure.end)) or figure.text == str(placed.size)
