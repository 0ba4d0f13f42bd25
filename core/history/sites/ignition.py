"""Ignition, Bovada and Bodog. Positions stand for names, and most files show every hand dealt."""

import re
from collections.abc import Sequence
from itertools import groupby

from ...errors import InputError
from ..balance import CUT_SHORT
from ..draft import Draft, read_chips
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds

START = r"(?:Ignition|Bovada|Bodog(?:\.[a-z]{2,3}| [A-Za-z]{2,6})?|Bodog88) Hand #C?[0-9]"

_ME = re.compile(r" *\[ME\]")
_SEAT = re.compile(r"Seat ([0-9]{1,6}): (.*?) *(\([^()]* in chips\))")
_ALL_IN = re.compile(rf"(.*?) ?: All-in(?:\([a-z-]*\))? ({AMOUNT})")
_ANTE = re.compile(rf": Ante chip ({AMOUNT})$")
_STREETS = (("FLOP", 3), ("TURN", 4), ("RIVER", 5))
_WHY = r"(?: ?\([A-Za-z -]{1,30}\))?"
_VERBS = (
    rf"Folds?(?P<fold>){_WHY}(?: & [sS]hows .*)?",
    rf"Checks?(?P<check>){_WHY}",
    rf"(?:Raises|All-in){_WHY} {AMOUNT} to{amount('to')}",
    rf"Calls?{_WHY}{amount('call')}",
    rf"(?:Bets(?: chip info)?|Raises|All-in){_WHY}{amount('pay')}",
    rf"Ante chip{amount('ante')}",
    rf"(?:Ante/)?Small [bB]lind{amount('small')}",
    rf"Big [bB]lind(?:/Bring in)?{amount('big')}",
    rf"Posts (?:dead )?chip{amount('post')}",
    rf"Hand [rR]esult(?:-Side [pP]ot)?{amount('collect')}",
    r"(?:Card dealt to a spot|Mucks|Does not show) \[(?P<show>[^\]]*)\].*",
    r"Return uncalled portion of bet (?P<uncalled>).*",
    r"BOUNTY PRIZE (?P<bounty>).*",
)


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#(\w+)", title)
    draft.tournament = found(r"Tournament #([\w-]+)", title)
    draft.is_cash = not draft.tournament
    # A tournament's heading may give its speed in place of the betting limit.
    is_limited = re.search(r"(?<!No )Limit|Fixed", title) is not None
    check_game(re.search(r"HOLDEM(?:ZonePoker)? ", title) is not None and not is_limited)
    read_blinds(draft, rf"\((?P<small>{AMOUNT})/(?P<big>{AMOUNT})\)", title)
    if draft.is_cash:
        read_blinds(draft, rf"Stakes: (?P<small>{AMOUNT})-(?P<big>{AMOUNT}), ", text)
    draft.pays_bounties = names_bounties(title)


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    if match.lastgroup == "bounty":
        draft.pays_bounties = True
    else:
        draft.collect(seat, 0.0)  # A pot of nothing has no line for its winner.


def _prepare(draft: Draft, lines: Sequence[str]) -> list[str]:
    hero = next((found(r": (.*?) *\[ME\]", line) for line in lines if "[ME] (" in line), "")
    # The client sometimes writes a line several times over.
    plain = [_ME.sub("", line) if "[ME]" in line else line for line, _ in groupby(lines)]
    first = next((row for row, line in enumerate(plain) if _SEAT.fullmatch(line)), len(plain))
    seats = []
    for line in plain[first:]:
        if not (seat := _SEAT.fullmatch(line)):
            break
        seats.append(seat)
    rest = plain[first + len(seats) :]
    is_tournament = "Tournament #" in lines[0]
    # Without a summary, digits that the winnings have lost would pass for rake.
    if not is_tournament and "HOLDEM" in lines[0] and "*** SUMMARY ***" not in rest:
        raise InputError(f"{CUT_SHORT}: it has no summary.")
    numbers = _number(draft, seats, rest, is_tournament=is_tournament)
    draft.hero = numbers.get(hero)
    listed = [f"Seat {numbers[seat[2]]}: {seat[2]} {seat[3]}" for seat in seats]
    return [*plain[:first], *listed, *_with_streets(_with_posts(rest, list(numbers)))]


def _number(
    draft: Draft, seats: Sequence[re.Match[str]], rest: Sequence[str], *, is_tournament: bool
) -> dict[str, int]:
    """Find the button, and each name's seat. A tournament lists its entry numbers, clockwise."""
    names = [seat[2] for seat in seats]
    blind = next((name for name in ("Small Blind", "Big Blind") if name in names), None)
    if is_tournament:
        if blind and "Dealer" not in names:
            names.insert(names.index(blind), "Dealer")  # An empty seat, for the dead button.
        numbers = {name: number for number, name in enumerate(names, 1)}
    else:
        numbers = {seat[2]: int(seat[1]) for seat in seats}
    stated = found(r"Set dealer[^\[\n]*\[([0-9]{1,2})\]", "\n".join(rest[:12]))
    if "Dealer" in numbers:
        draft.button = numbers["Dealer"]
    elif stated:
        draft.button = int(stated)
    return numbers


def _with_posts(lines: Sequence[str], names: Sequence[str]) -> list[str]:
    """Say what an `All-in` before the deal pays: an ante, a blind, or one after the other."""
    end = next((row for row, line in enumerate(lines) if line.startswith("***")), len(lines))
    before = lines[:end]
    if not any(": All-in" in line for line in before):
        return list(lines)
    ante = max((read_chips(m[1]) for line in before if (m := _ANTE.search(line))), default=0.0)
    paid = {line.partition(":")[0].strip() for line in before if _ANTE.search(line)}
    blinds = {"Small Blind": "Small blind", "Big Blind": "Big blind"}
    if "Small Blind" not in names:
        blinds["Dealer"] = "Small blind"
    posts = []
    for line in before:
        if match := _ALL_IN.fullmatch(line):
            name, is_ante = match[1], ante and match[1] not in paid
            verb = "Ante chip" if is_ante else blinds.get(name, "Posts chip")
            line = f"{name} : {verb} {match[2]}"
        posts.append(line)
    return [*posts, *lines[end:]]


def _with_streets(lines: Sequence[str]) -> list[str]:
    """Title the streets of the oldest files, which give an all-in's board in the summary alone."""
    titled: list[str] = []
    dealt, end = 0, len(lines)
    for line in lines:
        if line.startswith("Card to the table") and dealt < len(_STREETS):
            line = f"*** {_STREETS[dealt][0]} *** {line.removeprefix('Card to the table ')}"
        if line.startswith(("*** FLOP", "*** TURN", "*** RIVER")):
            dealt += 1
        elif line.startswith("*** SUMMARY"):
            end = min(end, len(titled))
        elif len(titled) > end and (board := found(r"^Board \[(.*)\]$", line).split()):
            titled[end:end] = [
                f"*** {street} *** [{' '.join(board[:size])}]"
                for street, size in _STREETS[dealt:]
                if size <= len(board)
            ]
            dealt = len(_STREETS)
        titled.append(line)
    return titled


SITE = Site(
    "Ignition",
    start=START,
    heading=_heading,
    verbs=re.compile(rf" ?: (?:{'|'.join(_VERBS)})"),
    own=_own,
    prepare=_prepare,
    is_strict=True,
)
