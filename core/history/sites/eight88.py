"""888poker, under any of its brands. A raise gives the chips added, in the client's own style."""

import re

from ..draft import Draft, read_chips
from ..lines import AMOUNT, Site, check_game, found, names_bounties, read_blinds, verbs


def _heading(draft: Draft, text: str) -> None:
    draft.number = found(r"for Game ([0-9]+)", text)
    draft.tournament = found(r"\nTournament #([0-9]+)", text)
    draft.is_cash = not draft.tournament
    check_game("No Limit Holdem" in text)
    read_blinds(draft, rf"\n(?P<small>{AMOUNT})/(?P<big>{AMOUNT}) Blinds", text)
    draft.knockout = "progressive" if names_bounties(text) else ""


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    for verb in ("dead", "post"):
        draft.moves.append((0, seat, verb, read_chips(match[f"missed_{verb}"]), False))


SITE = Site(
    "888poker",
    start=r"\*{3,6} [^*]{1,40} Hand History for Game",
    heading=_heading,
    verbs=verbs(
        " ", rf"posts dead blind \[(?P<missed_dead>{AMOUNT}) \+ (?P<missed_post>{AMOUNT})\]"
    ),
    own=_own,
    before_names=("First runout ", "Second runout "),
    rounding=1.0,
    cut_line=r" collected [^\]]*$",
)
