"""partypoker. Winnings include a bet that nobody called, and large amounts are rounded."""

import re

from ..draft import Draft, read_cards, read_chips
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds, verbs

_TOURNAMENT = re.compile(r"Tourney|Trny|Buy-?in|Tournament")
_HOLDEM = re.compile(r"NL +Texas Hold['’]?em|Texas Hold['’]?em Game Table \(NL\)")


def _heading(draft: Draft, text: str) -> None:
    draft.number = found(r"Game (\w+)", text)
    draft.tournament = found(r"(?:Trny: ?|Tournament #)([0-9]+)", text)
    check_game(
        is_tournament=_TOURNAMENT.search(text) is not None,
        is_no_limit_holdem=_HOLDEM.search(text) is not None,
    )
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
        r"balance (?P<result>.*)",
    ),
    own=_own,
    late_heading=("Blinds(", "Blinds-Antes("),
    rounding=1.0,
    omits_blinds=True,
)
