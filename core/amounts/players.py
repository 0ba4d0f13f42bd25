"""Stacks or bounties beside the players' names: `Ann 5,000`, `2. Bob - 3,000 (15 BB) $25`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures, headings, layout, plain, seats
from .entries import NOUNS, Entry, Kind, check_count
from .figures import Figure
from .ledger import Ledger, Row
from .places import read_place
from .positions import position_of

_LETTER = re.compile(r"[^\W\d_]")
_NAME_END = re.compile(r"[:=\t;|]| - |,(?=\")|(?<=\"),")
_NUMBERED_NAME = re.compile(r"([^\W\d]+) #?(\d{1,5})(?=[ ,]+\W?[1-9]|\t|:| [-(])")
_ALWAYS_NUMBERED = re.compile(r"player|villain|opponent|seat", re.IGNORECASE)
_TIME = re.compile(r"\[[^\]]*\d:\d\d[^\]]*\] ")  # A chat's.
# One line that stands for several players, or for none.
_NOT_ONE_PLAYER = re.compile(
    r"\b(?:each|apiece|others|prizes?|payouts?|blinds\W+\d+/)\b|\d[km]? ?[x×*] ?\d", re.IGNORECASE
)
_TWO_CELLS = re.compile(r"\D(?:\s\d{3} |,\d{1,3},)[1-9]\d\d$")
_SPELLED_BLIND = re.compile(r"(?:big|small) blind", re.IGNORECASE)
_CSV_ROW = re.compile(r"[^\d,]*[^\W\d]\d*,(?=\W?\d)")
_BOUNTY_BEFORE = re.compile(r"\b(?:bounty|ko|head)\W*$", re.IGNORECASE)
_M_RATIO = re.compile(r"(?<=\d)\W+M ?[=:] ?$")
_BOUNTY_AFTER = re.compile(r" (?:bounty|ko)\b(?!\W*\d)", re.IGNORECASE)
_NAME = re.compile(
    r"[\s:=,;|\"(-]*(.*?)(?: (?:has|have|with|stack|chips|bounty))?[\s:=,;|\"(~>→-]*", re.IGNORECASE
)
# The columns that can hold each kind of list, the likeliest first.
_COLUMNS = {"stacks": ("", "bb", "money", "%"), "bounties": ("bounty", "money", "", "bb", "%")}


class _Player(NamedTuple):
    """A row in parts: where its name stands, the numbers inside the name, and the amounts."""

    row: Row
    name: tuple[int, int]
    in_name: list[Figure]
    amounts: list[Figure]


def read_players(rows: Sequence[Row], kind: Kind, ledger: Ledger) -> list[Entry]:
    """Return the stacks or bounties in some rows, with their players' names if they have any."""
    rows = seats.taken_seats(rows, ledger)
    if entries := seats.read_history_seats(rows, kind):
        return entries
    rows = layout.player_rows(rows, ledger)
    rows, starts = _after_ranks(_without_titles(rows))
    check_count(len(rows), "players")
    if not rows:
        return []
    if not any(starts) and _is_unnamed(rows):
        return plain.read_plain(rows, "players", ledger)
    numbered = _numbered_names(rows, starts)
    players = [_player(row, start, numbered, kind) for row, start in zip(rows, starts, strict=True)]
    _check_names(players, kind, ledger)
    entries = [_entry(player, kind) for player in players]
    _check_alike(players, entries, kind)
    _check_groups(players, entries, kind)
    _check_blinds(entries)
    figures.note_spaced([entry.figure for entry in entries], ledger.guesses)
    return entries


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the lines above the first amount. `Ann: x` is no title, but a bad entry."""
    top = 0
    while top < len(rows) - 1 and headings.is_title(rows[top].text):
        if re.fullmatch(r"\w+: ?\S+", rows[top].text):
            break
        top += 1
    return rows[top:]


def _is_unnamed(rows: Sequence[Row]) -> bool:
    """Tell whether the rows are a plain list, though perhaps with a bad word in it."""
    if len(rows) == 1:
        line = rows[0].text
        found = figures.find(line) if len(line) <= LIST_LINE else []
        is_named = found and found[0].start and not plain.is_plain(line)
        return not is_named or bool(headings.NOT_FINITE.match(line))
    sample = [row.text for row in rows[:50]]
    if sum(not plain.is_plain(line) for line in sample) > 1:
        return False
    # A second column in another unit is read row by row.
    return not all(len({figure.unit for figure in figures.in_line(line)}) > 1 for line in sample)


def _after_ranks(rows: list[Row]) -> tuple[list[Row], list[int]]:
    """Return the players' rows, and where each goes on after its rank or seat number."""
    if any(seats.SEAT.match(row.text) for row in rows):
        return rows, [seat.end() if (seat := seats.SEAT.match(row.text)) else 0 for row in rows]
    if all(times := [_TIME.match(row.text) for row in rows]):
        return rows, [time.end() for time in times if time]
    places = [read_place(row.text) for row in rows]
    # What stands above rank 1 is a title, unless it ends as a player's line does.
    top = next((index for index, place in enumerate(places) if place and place.first == 1), 0)
    if any(re.search(r"\d(?:k| ?bb)?\W*$", row.text, re.IGNORECASE) for row in rows[:top]):
        top = 0
    ranked = [place for place in places[top:] if place and re.search(r"\d", place.rest)]
    body = rows[top:]
    if len(ranked) < max(len(body), 2) or all(figures.whole(row.text) for row in body):
        return rows, [0] * len(rows)
    ranks = [place.first for place in ranked]
    is_counted = ranks == list(range(1, len(ranks) + 1))
    has_names = all(_LETTER.match(place.rest) for place in ranked)
    if any(place.size != 1 for place in ranked) or not (
        is_counted
        or (not top and all(place.marked for place in ranked))
        or (not top and has_names and all(low <= high for low, high in pairwise(ranks)))
    ):
        return rows, [0] * len(rows)
    starts = [len(row.text) - len(place.rest) for row, place in zip(body, ranked, strict=True)]
    if is_counted:
        for row, start in zip(body, starts, strict=True):
            row.use(0, start)
    return body, starts


def _numbered_names(rows: Sequence[Row], starts: Sequence[int]) -> set[str]:
    """Return the words that several players share and are numbered after, as `Player` is."""
    matches = (_NUMBERED_NAME.match(row.text, at) for row, at in zip(rows, starts, strict=True))
    names = {match.groups() for match in matches if match and int(match[2]) <= len(rows) + 9}
    counts = Counter(word for word, _ in names)
    return {word for word in counts if counts[word] > 1 or _ALWAYS_NUMBERED.fullmatch(word)}


def _player(row: Row, start: int, numbered: set[str], kind: Kind) -> _Player:
    """Tell a row's name from its amounts."""
    text = layout.masked(row.text)
    if len(text) > LIST_LINE:
        raise InputError(f"The line {quote(text)} is longer than {LIST_LINE} characters.")
    if _NOT_ONE_PLAYER.search(text):
        raise InputError(f"The line {quote(row.text)} is not one player's. Give each a line.")
    after = start
    if (name := _NUMBERED_NAME.match(text, start)) and name[1] in numbered:
        after = name.end()
    elif (cell := _CSV_ROW.match(text, start)) and re.search(
        r"\d,(?!\d{3}\b)\d", text[cell.end() :]
    ):
        raise _several(row, kind)
    found = figures.in_line(text, after)
    if not found:
        raise _missing(row, kind)
    count = _count_in_name(text, start, found)
    in_name, amounts = found[:count], found[count:]
    if count or re.search(r"[\w:]", text[start : amounts[0].start]):
        return _Player(row, (start, amounts[0].start), in_name, amounts)
    if re.match(r"[.)] ", text[amounts[0].end :]) and start == amounts[0].start:
        raise _missing(row, kind)  # It is a rank.
    # The name follows the amount, if there is one.
    gaps = pairwise([*(edge for each in amounts for edge in (each.start, each.end)), len(text)])
    words = (gap for gap in list(gaps)[1::2] if _LETTER.search(text, *gap))
    return _Player(row, next(words, (start, start)), [], amounts)


def _count_in_name(text: str, start: int, found: Sequence[Figure]) -> int:
    """Return how many of a row's first numbers may belong to the name."""
    if len(found) == 1:
        return 0
    first, second = found[:2]
    end = _NAME_END.search(figures.without_brackets(text), start, found[-1].start)
    if end and end.start() < first.start:
        return 0
    if end and end[0] == ":":
        before = [figure for figure in found if figure.start < end.start()]
        # In `Ann 500 bounty: 25`, the colon is a label's.
        is_label = before[-1].start > start and _LETTER.search(text, before[-1].end, end.start())
        if not (before[-1].unit or is_label):
            return len(before)
    # `Ann 99 1500` and `50 Cent 1500`
    is_short = (
        first.text.isdecimal() and len(first.text) <= 4 and not figures.is_bracketed(text, first)
    )
    is_remark = figures.is_bracketed(text, second) and len(second.digits) <= len(first.digits)
    has_letters = _LETTER.search(text, start, second.start)
    return 1 if is_short and has_letters and not is_remark and not _column(text, second) else 0


def _check_names(players: Sequence[_Player], kind: Kind, ledger: Ledger) -> None:
    """Refuse numbers in names that could as well be a column, or another player's amount."""
    doubtful = [
        player
        for player in players
        if player.in_name
        and ":" not in player.row.text[player.in_name[-1].end : player.amounts[0].start]
    ]
    for row, (start, end), (*_, number), (amount, *_) in doubtful:
        is_inside = number.start > start and _LETTER.search(row.text, number.end, end)
        is_large = len(number.digits) >= len(amount.digits)
        if 2 * len(doubtful) > len(players) or is_inside or is_large:
            raise _several(row, kind)
        ledger.guesses.append(f"{quote(row.text[start:end].strip())} is read as a name.")


def _column(text: str, figure: Figure) -> str:
    """Return what an amount's unit or label says that it is. A bare number gives nothing."""
    if _BOUNTY_BEFORE.search(text, 1, figure.start) or _BOUNTY_AFTER.match(text, figure.end):
        return "bounty"
    if _M_RATIO.search(text, 1, figure.start):
        return "M"
    return "money" if figure.is_money else figure.unit


def _entry(player: _Player, kind: Kind) -> Entry:
    """Choose the row's amount, and mark it and the name as used."""
    row, (start, end), _, amounts = player
    figure = amounts[0] if len(amounts) == 1 else _choose(row, amounts, kind)
    name = _NAME.fullmatch(row.text, start, end)
    seat = seats.SEAT.match(row.text)
    row.use(0 if seat else start, end)
    row.use(figure.start, figure.end)
    written = name[1] if name else ""
    return Entry(figure, written or (f"Seat {seat[1]}" if seat else ""))


def _choose(row: Row, amounts: Sequence[Figure], kind: Kind) -> Figure:
    """Return the one amount of the likeliest column. A stack outside brackets comes first."""
    outside = [figure for figure in amounts if not figures.is_bracketed(row.text, figure)]
    candidates = outside if outside and kind == "stacks" else amounts
    for column in _COLUMNS[kind]:
        fitting = [figure for figure in candidates if _column(row.text, figure) == column]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            break
    raise _several(row, kind)


def _check_alike(players: Sequence[_Player], entries: Sequence[Entry], kind: Kind) -> None:
    """Refuse a row that differs from the others: it may be a title, or have lost a column."""
    if len(players) == 1 and len(players[0].amounts) > 2:  # Players that could not be told apart.
        raise _several(players[0].row, kind)
    has_columns = any(len(player.amounts) > 1 for player in players)
    # Without columns, only a title such as `Sunday $109` makes a currency suspect.
    is_suspect = has_columns or (kind == "stacks" and entries[0].figure.is_money)
    shapes = [
        (
            bool(entry.name),
            is_suspect and entry.figure.is_money,
            player.amounts.index(entry.figure),
            has_columns and figures.is_bracketed(player.row.text, entry.figure),
        )
        for player, entry in zip(players, entries, strict=True)
    ]
    usual = Counter(reversed(shapes)).most_common(1)[0][0]
    for player, entry, shape in zip(players, entries, shapes, strict=True):
        if shape != usual and entry.figure.digits != "0":
            raise InputError(
                f"The line {quote(player.row.text)} is written unlike the others. Remove it if it "
                f"is no player's, or write every {NOUNS[kind]} in the same way."
            )


def _check_groups(players: Sequence[_Player], entries: Sequence[Entry], kind: Kind) -> None:
    """Refuse amounts that could be two numbers each, as in `Ann 500 125` or `Ann,500,125`."""
    # Beside `Bob 30000` or `Bob 3,000`, a space does not group digits.
    if any(re.match(r"\d{5}|\d+[.,']\d{3}", entry.figure.digits) for entry in entries):
        for player, entry in zip(players, entries, strict=True):
            if re.match(r"\d+ [1-9]", entry.figure.digits):
                raise _several(player.row, kind)
    if all(_TWO_CELLS.search(player.row.text, player.name[0]) for player in players):
        raise _several(players[0].row, kind)


def _check_blinds(entries: Sequence[Entry]) -> None:
    """Refuse `Big blind: 200` among players who are not named by their positions."""
    names = [entry.name for entry in entries]
    blind = next(filter(_SPELLED_BLIND.fullmatch, names), None)
    if blind and sum(position_of(name) is None for name in names) > 1:
        raise InputError(
            f"{quote(blind)} could be a player or the size of the blind. Remove it, or name the "
            "player `SB` or `BB`."
        )


def _missing(row: Row, kind: Kind) -> InputError:
    return InputError(f"The line {quote(row.text)} has no {NOUNS[kind]} that is a finite number.")


def _several(row: Row, kind: Kind) -> InputError:
    return InputError(
        f"The line {quote(row.text)} has several amounts. Keep only the {NOUNS[kind]}, or put a "
        f"row of headings such as `Player` and `{NOUNS[kind].capitalize()}` above the columns."
    )
