"""PokerStars."""

import re

from ..draft import Draft
from ..lines import AMOUNT, Site, check_game, found, read_blinds, verbs

BLINDS = rf"\((?P<small>{AMOUNT})/(?P<big>{AMOUNT})(?:[(/ ][^()]{{1,30}}\)?)?\)"
_THREE_PART_BUY_IN = re.compile(r", [^ +]{1,12}\+[^ +]{1,12}\+")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#([0-9]+)", title)
    draft.tournament = found(r"(?i)Tournament #([0-9]+)", title)
    is_holdem = "Hold'em No Limit" in title.replace("’", "'") and "6+ Hold" not in title
    check_game(is_tournament=bool(draft.tournament), is_no_limit_holdem=is_holdem)
    read_blinds(draft, BLINDS, title)
    # The middle part is the bounty. Progressive events list the bounties beside the stacks.
    draft.pays_bounties = _THREE_PART_BUY_IN.search(title) is not None


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    draft.knockout = "progressive" if "own bounty" in match[0] else "fixed"


SITE = Site(
    "PokerStars",
    start=r"PokerStars (?:[A-Za-z]{1,12} ){0,2}(?:Hand|Game) #[0-9]",
    heading=_heading,
    verbs=verbs(" ?:? ", r"wins (?P<bounty>).{1,40} for (?:eliminating|splitting) .*"),
    own=_own,
)
