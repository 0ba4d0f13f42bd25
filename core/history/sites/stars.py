"""PokerStars."""

import re

from ..draft import Draft, currency_of, read_chips
from ..lines import AMOUNT, Site, amount, check_game, found, read_blinds, verbs

BLINDS = rf"\((?P<small>{AMOUNT})/(?P<big>{AMOUNT})(?:[(/ ][^()]{{1,30}}\)?)?\)"
CASH_BLINDS = rf"[( ](?P<small>{AMOUNT})/(?P<big>{AMOUNT})[ )(]"
_HOLDEM = re.compile(r"(?<!6\+ )(?<!Split )(?<!Swap )Hold['’]em No Limit")
_THREE_PART_BUY_IN = re.compile(r", [^ +]{1,12}\+[^ +]{1,12}\+")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#([0-9]+)", title)
    draft.tournament = found(r"(?i)Tournament #([0-9]+)", title)
    draft.is_cash = not draft.tournament
    check_game(_HOLDEM.search(title) is not None)
    if draft.is_cash:
        stakes = found(r"No Limit[^()]*?(\(.*?\)|, .*?\))", title)
        read_blinds(draft, CASH_BLINDS, stakes)
        draft.currency = currency_of(stakes)
        draft.cap = read_chips(found(rf" - ({AMOUNT}) Cap", stakes) or "0")
        return
    read_blinds(draft, BLINDS, title)
    # The middle part is the bounty. Progressive events list the bounties beside the stacks.
    draft.pays_bounties = _THREE_PART_BUY_IN.search(title) is not None


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    if match.lastgroup == "bounty":
        draft.knockout = "progressive" if "own bounty" in match[0] else "fixed"
    else:
        draft.cash_out(seat, read_chips(match["cashed"]))
        draft.forfeits = True


SITE = Site(
    "PokerStars",
    start=r"PokerStars (?:[A-Za-z]{1,12} ){0,2}(?:Hand|Game) #[0-9]",
    heading=_heading,
    verbs=verbs(
        " ?:? ",
        r"wins (?P<bounty>).{1,40} for (?:eliminating|splitting) .*",
        rf"posts small & big blinds{amount('post')}",
        rf"cashed out the hand for{amount('cashed')}(?: \| .*)?",
    ),
    own=_own,
    states_rake=True,
)
