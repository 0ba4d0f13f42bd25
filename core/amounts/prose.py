"""Lists with no headings: typed in a row, or copied from a lobby, a summary or a hand history."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, tee

from ..errors import InputError, quote
from ..limits import LIST_LINE
from . import figures
from .entries import ORDINAL, Entry, Placed, check_count, read_place
from .figures import Figure
from .reading import Amounts, UnclearError
from .sheets import TOTAL

_BETWEEN = re.compile(r"(?:[\s,;/|&+\"()\[\]•*.-]|\b(?:and|und|et|y|и|each)\b)*+", re.IGNORECASE)
_NOT_FINITE = re.compile(r"[-+]?(?:nan|inf(?:inity)?|∞)", re.IGNORECASE)
_SEAT = re.compile(r"(?:seat|место|platz|siège) ?(\d{1,2}) ?[:.-] ?(.*)", re.IGNORECASE)
_SEAT_STACK = re.compile(r"(.*) \( ?([^\w()]{0,2}\d[^()]*)\)")
_SEAT_BOUNTY = re.compile(r", (\S.*) bounty$", re.IGNORECASE)
_NEXT_PLACE = re.compile(
    rf"(?<![-\s,;/|])(?<!\bto)[,;/| ]++(?=\d+(?:-\d+)?(?:{ORDINAL}|[:)] ?\S|\. ))", re.IGNORECASE
)
_SUMMARY = re.compile(r"tournament #|tournament summary|^buy-?in\b", re.IGNORECASE)
_TICKET = re.compile(r"qualified|ticket|\bseat\b|package|entry", re.IGNORECASE)
_AROUND_NAME = ' \t:=,;|-"('


def _plain_list(lines: Sequence[str], noun: str, notes: list[str]) -> list[Entry]:
    """Read amounts that have only separators between them, after a title if there is one."""
    skipped = 0
    while skipped < len(lines) - 1 and _is_title(lines[skipped]):
        skipped += 1
    kept = _without_totals(lines[skipped:], notes)
    text = re.sub(r"\A(?:stacks|chips|prizes|payouts) ?:?", "", "\n".join(kept), flags=re.I)
    runs = figures.find(text)
    check_count(len(runs), noun)
    for start, end in _gaps(text, runs):
        between = _BETWEEN.match(text, start, end)
        if between and between.end() < end:
            word = re.split(r"[\s,;/|]", text[between.end() :], maxsplit=1)[0]
            kind = "finite number" if _NOT_FINITE.fullmatch(word) else "number"
            raise InputError(f"{quote(word)} is not a {kind}.")
        if start and re.fullmatch(r"[,;] ?[,;] ?", text[start:end]) and end < len(text):
            raise InputError(
                f"An amount is missing after {quote(text[max(start - 12, 0) : start])}."
            )
    if re.search(r"\(\W?\d[^()]*\)", text):
        raise InputError("An amount in brackets may be negative, or a remark. Remove the brackets.")
    if skipped and runs and " " in lines[0]:
        notes.append(f"The line {quote(lines[0])} is left out.")
    is_column = 1 < len(kept) == len(runs) and all(run.readings for run in runs)
    if is_column and not any(re.fullmatch(r"\d{4,},\d{3,}", run.digits) for run in runs):
        return [Entry(run) for run in runs]
    return [Entry(figure) for figure in figures.separate(runs, notes)]


def _gaps(text: str, runs: Sequence[Figure]) -> list[tuple[int, int]]:
    edges = [0, *(edge for run in runs for edge in (run.start, run.end)), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _is_plain(line: str) -> bool:
    """Tell whether a line has nothing but amounts and separators."""
    return all(_BETWEEN.fullmatch(line, *gap) for gap in _gaps(line, figures.find(line)))


def _is_title(line: str) -> bool:
    if re.search(r"\d", line):
        return False
    is_suspect = any(word in line.lower() for word in ("nan", "inf", "∞"))
    return not (is_suspect and any(map(_NOT_FINITE.fullmatch, re.split(r"[\s,;:]+", line))))


def _without_totals(lines: Sequence[str], notes: list[str]) -> list[str]:
    def is_total(line: str) -> bool:
        word = TOTAL.match(line)
        rest = line[word.end() :] if word else ""
        return bool(re.match(r"(?i)(?: (?:chips|prizes?|pool|stack))*\W*\d", rest))

    totals = dict.fromkeys(filter(is_total, lines))
    notes += [f"The line {quote(line)} is left out." for line in islice(totals, 1)]
    return [line for line in lines if line not in totals]


def read_prizes(lines: Sequence[str], notes: list[str]) -> list[Entry]:
    """Return the prizes in some lines, with their places if they have any."""
    if any(_SUMMARY.search(line) for line in lines[:6]):
        finishers = [(line, read_place(line)) for line in lines]
        listed = [(line, placed) for line, placed in finishers if placed and placed.marked]
        return _prize_entries(listed, notes, is_summary=True)
    rows = _place_lines(lines)
    places = [read_place(row) for row in rows]
    if not _has_places(rows, places, notes):
        return _plain_list(lines, "paid places", notes)
    listed = []
    for row, placed in zip(rows, places, strict=True):
        if placed and (placed.marked or listed or figures.find(placed.rest)):
            listed.append((row, placed))
        elif listed and figures.find(row) and not TOTAL.match(row):
            raise InputError(f"The line {quote(row)} has no place, though those above it do.")
        elif re.search(r"\d", row):
            notes.append(f"The line {quote(row)} is left out.")
    return _prize_entries(listed, notes, is_summary=False)


def _place_lines(lines: Sequence[str]) -> list[str]:
    """Return one line for each place, from places written in a row or above their prizes."""
    if len(lines) == 1 and (placed := read_place(lines[0])) and placed.marked and placed.first == 1:
        return _NEXT_PLACE.split(lines[0])
    body = [line for line in lines if not _is_title(line)]
    heads = [read_place(line + "\t") for line in body[::2]]
    if len(body) % 2 == 0 and len(body) > 2 and all(head and not head.rest for head in heads):
        firsts = [head.first for head in heads if head]
        if firsts[0] == 1 and firsts[1] > 1:
            return [f"{place}\t{prize}" for place, prize in zip(body[::2], body[1::2], strict=True)]
    return list(lines)


def _has_places(rows: Sequence[str], places: Sequence[Placed | None], notes: list[str]) -> bool:
    found = [(row, place) for row, place in zip(rows, places, strict=True) if place and place.rest]
    firsts = [place.first for _, place in found]
    if len(found) == 1:
        row, place = found[0]
        # 500 - 300 - 200 is a list, and 1 - 500 is a place.
        return place.marked and (place.first == 1 or bool(re.search(r"[^\W\d]|:", row)))
    if not found:
        return False
    if all(figures.whole(row) for row, _ in found):
        # As whole amounts, these would rise.
        is_counted = firsts[0] == 1 < firsts[-1] and firsts == sorted(firsts)
        if is_counted:
            notes.append(f"{quote(found[0][0])} is read as a place and its prize.")
        return is_counted
    return 1 in firsts or firsts[1] == firsts[0] + 1 or all(place.marked for _, place in found)


def _prize_entries(
    listed: Sequence[tuple[str, Placed]], notes: list[str], *, is_summary: bool
) -> list[Entry]:
    check_count(len(listed) * (not is_summary), "paid places")
    prizes = [_prize(line, placed.rest, notes, is_summary=is_summary) for line, placed in listed]
    rows = list(zip(listed, prizes, strict=True))
    last_paid = max((placed.last for (_, placed), prize in rows if prize), default=0)
    blank = [(line, placed) for (line, placed), prize in rows if prize is None]
    if seats := sum(p.last - p.first + 1 for _, p in blank if _TICKET.search(p.rest)):
        check_count(seats, "paid places")
        raise UnclearError(
            f"The tickets for {seats:,} of the places have no amount. Give each ticket's value, "
            f"or use {seats:,} equal seats, worth 1 each.",
            {f"Use {seats:,} equal seats": Amounts((1.0,) * seats)},
        )
    if any("still playing" in placed.rest.lower() for _, placed in blank):
        raise InputError(
            "The summary lists no prizes for those still playing. Paste the lobby's payouts."
        )
    for line, placed in blank:
        if placed.first < last_paid or not is_summary:
            raise InputError(f"The line {quote(line)} has no prize that is a finite number.")
    if not last_paid:
        raise InputError("The summary lists no prizes. Paste the lobby's payouts.")
    return [Entry(prize, places=(p.first, p.last)) for (_, p), prize in rows if prize]


def _prize(line: str, rest: str, notes: list[str], *, is_summary: bool) -> Figure | None:
    """Return the prize among whatever follows a place."""
    if is_summary:  # The name comes first, and may look like anything.
        rest = rest.rpartition("),")[2] if ")," in rest else rest.partition(",")[2] or rest
    found = figures.find(rest[:LIST_LINE])
    for fitting in (
        [figure for figure in found if figure.is_money],
        [figure for figure in found if not figure.unit and not is_summary],
        [figure for figure in found if figure.unit],
    ):
        if len(fitting) > 1 and not re.search(r"[+(]", rest[fitting[0].end : fitting[1].start]):
            raise InputError(
                f"The line {quote(line)} has several amounts. Keep only the prize, or put a row "
                "of headings such as `Place` and `Prize` above the columns."
            )
        if len(fitting) > 1 and not any("first amount" in note for note in notes):
            notes.append(f"Only the first amount counts in lines such as {quote(line)}.")
        if fitting:
            return fitting[0]
    return None


def read_players(lines: Sequence[str], notes: list[str]) -> list[Entry]:
    """Return the stacks in some lines, with their players' names if they have any."""
    if any(_SEAT.match(line) for line in lines) and len(lines) > 1:
        return _seats(lines, notes)
    check_count(sum(not _is_title(line) for line in lines), "players")
    rows = _without_totals(lines, notes)
    rows = _without_ranks(_player_lines(rows))
    # Rows are read as they are needed, so that a long paste of junk is refused at its first lines.
    named, ahead = tee(map(_named, rows))
    enough = min(max(len(rows), 1), 2)
    if len(list(islice((entry for entry in ahead if entry and entry.name), enough))) < enough:
        is_ranked = len(rows) == len(lines) or len(lines) > 1
        return _plain_list(rows if is_ranked else lines, "players", notes)
    entries = []
    for row, entry in zip(rows, named, strict=True):
        if entry:
            entries.append(entry)
        elif entries or not _is_title(row) or re.search(r": ?\S", row):
            raise InputError(f"The line {quote(row)} has no stack that is a finite number.")
        else:
            notes.append(f"The line {quote(row)} is left out.")
    return _check_names(entries, notes)


def read_heads(lines: Sequence[str], notes: list[str]) -> list[Entry]:
    """Return the bounties in some lines. In a hand history's seats, they follow the stacks."""
    rows, is_seated = list(lines), False
    for index, line in enumerate(lines):
        seat = _SEAT.match(line[:LIST_LINE])
        if seat and (bracketed := _SEAT_STACK.match(seat[2])):
            head = _SEAT_BOUNTY.search(bracketed[2])
            if head is None:
                raise InputError(f"The line {quote(line)} has a stack, but no bounty.")
            rows[index] = f"Seat {seat[1]}: {bracketed[1]} ({head[1]})"
            is_seated = True
        elif is_seated:
            break  # The summary lists the seats again, with their winnings.
    return read_players(rows, notes)


def _seats(lines: Sequence[str], notes: list[str]) -> list[Entry]:
    """Read the seats of a hand history, up to where they are listed again."""
    entries: dict[str, Entry] = {}
    for line in lines:
        seat = _SEAT.match(line[:LIST_LINE])
        if seat is None:
            continue
        if seat[1] in entries:
            break
        bracketed = _SEAT_STACK.match(seat[2])
        found = figures.find(bracketed[2]) if bracketed else []
        entry = Entry(found[0], bracketed[1]) if bracketed and found else _named(seat[2])
        if bare := figures.whole(seat[2]):
            entry = Entry(bare, f"Seat {seat[1]}")
        if entry is None:
            raise InputError(f"The line {quote(line)} has no stack that is a finite number.")
        if bracketed and entry.figure.unit != "bb" and entry.figure.factor == 1:
            # Sites deal in whole chips or cents, so three digits after a mark are thousands.
            mark = "." if "," in entry.figure.digits else ","
            entry = entry._replace(figure=replace(entry.figure, mark=mark))
        entries[seat[1]] = entry
    if len(entries) < len(lines):
        notes.append("Only the first list of seats is read; the other lines are left out.")
    return list(entries.values())


def _player_lines(lines: Sequence[str]) -> list[str]:
    """Return one line for each player, from players written in a row or above their stacks."""
    names, stacks = lines[::2], lines[1::2]
    is_paired = len(names) == len(stacks) > 1 and all(map(figures.whole, stacks))
    if is_paired and not any(_is_plain(name) or ":" in name for name in names):
        return [f"{name}\t{stack}" for name, stack in zip(names, stacks, strict=True)]
    if len(lines) != 1 or _is_plain(lines[0]):
        return list(lines)
    line, rows, start = lines[0], [], 0
    # With commas between the players, a number before a space may be a part of a name.
    ending = r" ?[,;/|] ?" if re.search(r"[,;/|] ?[^\W\d]", line) else " "
    follows = re.compile(rf"{ending}(?=[^\W\d])")
    for figure in figures.find(line):
        if (gap := follows.match(line, figure.end)) and re.search(
            r"[^\W\d]", line[max(start, figure.start - LIST_LINE) : figure.start]
        ):
            rows.append(line[start : figure.end])
            start = gap.end()
    check_count(len(rows), "players")
    return [*rows, line[start:]]


def _without_ranks(lines: Sequence[str]) -> list[str]:
    """Drop the ranks or seat numbers that lines start with."""
    body = [line for line in lines if not _is_title(line)]
    places = [placed for line in body if (placed := read_place(line)) and placed.rest]
    if len(places) < max(len(body), 2) or all(map(figures.whole, body)):
        return list(lines)
    firsts = [placed.first for placed in places]
    is_counted = firsts == list(range(1, len(firsts) + 1))
    are_seats = all(re.match(r"\d\d?(?:\t|;|[.:)] | [^\W\d])", line) for line in body)
    if is_counted or (are_seats and all(figures.find(placed.rest) for placed in places)):
        return [placed.rest for placed in places]
    return list(lines)


def _named(line: str) -> Entry | None:
    """Return the stack that a line ends or starts with. The rest is the name."""
    if len(line) > LIST_LINE or _is_plain(line):
        return None
    line = line.rstrip('\t ,;|"')
    # In "Ann 5,000 (25 BB)" the bracket only repeats the stack.
    line = re.sub(r"(?<=[\dkKmM$€]) ?\([^()]*(?:bb|BB|%|[^\W\d]{4})[^()]*\)$", "", line)
    cut = max(line.rfind(mark) for mark in (":", "\t", "=", ";", ',"')) + 1
    comma = re.match(r"[^\d,]*[^\W\d]\d*,(?=\W?\d)", line) if not cut else None
    cut = comma.end() if comma else cut
    found = figures.find(line[cut:])
    if not found:
        return None
    if not line[cut + found[-1].end :].strip(") .") or cut:
        figure, name = found[-1], line[: cut + found[-1].start]
        has_columns = comma and re.search(r",(?!\d{3}\b)", figure.digits)
        if has_columns or (cut and len(found) > 1 and _is_plain(line[cut : cut + figure.start])):
            raise InputError(f"The line {quote(line)} has several amounts. Keep only the stack.")
        parts = re.fullmatch(r"(\d+)[ ,](.+)", figure.digits)
        if parts and not cut and (not figure.readings or re.fullmatch(r"\d{4,}", parts[2])):
            # "Player 2 5000"
            figure, name = replace(figure, text=parts[2], digits=parts[2]), name + parts[1]
    elif found[0].start == 0 and len(found) == 1:
        figure, name = found[0], line[found[0].end :]
    else:
        return None
    name = name.strip(_AROUND_NAME)
    if _NOT_FINITE.fullmatch(name) or (figures.whole(name.partition(",")[0]) and "," in name):
        return None
    is_listed = not re.search(r"[^\W\d]", name) and ":" not in line
    return None if is_listed or (not cut and _BETWEEN.fullmatch(name)) else Entry(figure, name)


def _check_names(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """Look for numbers that went to the wrong side of a name's end."""
    if len({entry.name for entry in entries}) == 1 < len(entries):  # "Player 1 500", "Player 2 300"
        for index, (figure, name, _) in enumerate(entries):
            parts = re.fullmatch(r"(\d+)[ ,]([1-9].*)", figure.digits)
            if parts and int(parts[1]) == index + 1:
                entries[index] = Entry(replace(figure, digits=parts[2]), f"{name} {parts[1]}")
                notes.append(f"The number in {quote(entries[index].name)} is a part of the name.")
    for entry in entries:
        if re.search(r"[\t;]\W?\d[\d.,' ]*\w{0,2}$", entry.name):
            raise InputError(
                f"The line of {quote(entry.name)} has several amounts. Keep only the stack, or put "
                "a row of headings such as `Player` and `Stack` above the columns."
            )
    if odd := [entry for entry in entries if re.search(r" \W?\d[\d.,]{2,}$", entry.name)]:
        notes.append(f"{quote(odd[0].name)} is read as a name, with {quote(odd[0].figure.text)}.")
    return entries
