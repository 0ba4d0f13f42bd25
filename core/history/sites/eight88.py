"""888poker, under any of its brands. A raise gives the chips added, in the client's own style."""

from ..draft import Draft
from ..lines import AMOUNT, Site, check_game, found, names_bounties, read_blinds, verbs


def _heading(draft: Draft, text: str) -> None:
    draft.number = found(r"for Game ([0-9]+)", text)
    draft.tournament = found(r"\nTournament #([0-9]+)", text)
    check_game(is_tournament=bool(draft.tournament), is_no_limit_holdem="No Limit Holdem" in text)
    read_blinds(draft, rf"\n(?P<small>{AMOUNT})/(?P<big>{AMOUNT}) Blinds", text)
    draft.knockout = "progressive" if names_bounties(text) else ""


SITE = Site(
    "888poker",
    start=r"\*{3,6} [^*]{1,40} Hand History for Game",
    heading=_heading,
    verbs=verbs(" "),
    rounding=1.0,
)
