"""partypoker. Winnings include a bet that nobody called, and large amounts are rounded."""

import re
from collections.abc import Sequence

from ...errors import InputError, quote
from ..draft import Draft, read_cards, read_chips
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds, verbs

_TOURNAMENT = re.compile(r"Tourney|Trny|Buy-?in|Tournament")
_HOLDEM = re.compile(r"NL +(?:Texas )?Hold['’]?em|Texas Hold['’]?em Game Table \(NL\)")
# The Mac client leaves out the line break after some lines.
_JOINED = re.compile(
    r"(.{1,40}? (?:wins .{1,40}? with [^.]*\.|does not show cards\.|is sitting out))"
    r"(\S.{0,40}? (?:wins|posts) .*)"
)


def _prepare(draft: Draft, lines: Sequence[str]) -> list[str]:
    plain: list[str] = []
    for line in lines:
        if (" wins " in line or "sitting out" in line) and (joined := _JOINED.fullmatch(line)):
            plain += joined.groups()
        else:
            plain.append(f"S{line[1:]}" if re.match("seat [0-9]{1,2}: ", line) else line)
    return plain


def _heading(draft: Draft, text: str) -> None:
    draft.number = found(r"Game (\w+)", text)
    draft.tournament = found(r"(?:Trny: ?|Tournament #)([0-9]+)", text)
    draft.is_cash, draft.wins_uncalled = _TOURNAMENT.search(text) is None, True
    if not draft.is_cash and not draft.tournament:
        draft.tournament = found(r"\(([0-9]+)\) Table #", text)
    draft.late_small = "live"
    check_game(_HOLDEM.search(text) is not None)
    if draft.is_cash and (room := found(r"^[^\n]*\* \((.+)\)\n", text)):
        raise InputError(f"It is from another site, {quote(room)}, and was rewritten by a tracker.")
    blinds = rf"(?:\n|Blinds(?:-Antes)?\()(?P<small>{AMOUNT})/(?P<big>{AMOUNT})"
    read_blinds(draft, blinds, text)
    draft.knockout = "progressive" if names_bounties(text) else ""


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    if match.lastgroup == "wins":
        draft.collect(seat, read_chips(match["wins"]))
    elif match.lastgroup == "all_in":
        if draft.moves and draft.moves[-1][1] == seat:
            draft.moves[-1] = (*draft.moves[-1][:4], True)
    else:
        draft.accounted.add(seat)
        if collected := found(rf"collected ({AMOUNT})(?:, |\[|$)", match["result"]):
            if "Cashed out" in match[0].partition("balance")[0]:
                draft.cash_out(seat, read_chips(collected))
                draft.forfeits = True
            else:
                draft.collected[seat] = read_chips(collected)
        draft.show(seat, read_cards(found(r"^[^\[]*\[([^\]]*)\]", match["result"])))


SITE = Site(
    "partypoker",
    start=r"\*{3,6} Hand History [fF]or Game",
    heading=_heading,
    verbs=verbs(
        " ",
        rf"wins{amount('wins')}(?: chips)?(?: +from .*)?",
        r"is all-[iI]n(?P<all_in>)",
        rf"posts big blind \+ dead{amount('post')}",
        r"(?:Cashed out +)?balance (?P<result>.*)",
    ),
    own=_own,
    prepare=_prepare,
    late_heading=("Blinds(", "Blinds-Antes("),
    rounding=1.0,
    cut_line=r" wins [^ ]*$|.*balance (?!.*(?:, net |, lost |didn't bet|sits out))",
    omits_blinds=True,
)
