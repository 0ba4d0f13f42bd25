"""GGPoker, whose lines follow PokerStars'. It never shows a bounty's amount."""

import re

from ..draft import Draft, read_chips
from ..lines import Site, amount, check_game, found, names_bounties, read_blinds, verbs
from .stars import BLINDS, CASH_BLINDS

# An event's title may name any game, so only the words before the level count.
_HOLDEM = re.compile(r"Hold['’]em No Limit +- +Level")
_CASH_HOLDEM = re.compile(r": (?:Hold['’]em No Limit|NLH) +\(")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#(\w+)", title)
    draft.tournament = found(r"Tournament #([0-9]+)", title)
    draft.is_cash = "Tournament" not in title
    holdem = _CASH_HOLDEM if draft.is_cash else _HOLDEM
    check_game(holdem.search(title) is not None and not re.search("Short ?Deck", title))
    read_blinds(draft, CASH_BLINDS if draft.is_cash else BLINDS, title)
    draft.knockout = "progressive" if names_bounties(title) else ""


def _own(draft: Draft, seat: int, match: re.Match[str]) -> None:
    """Note a cash-out. A winner collects the pot as usual, and pays back what was not insured."""
    if match.lastgroup == "risk":
        draft.cash_out(seat, -read_chips(match["risk"]))
    else:
        draft.cash_out(seat, read_chips(match["cashed"]))


SITE = Site(
    "GGPoker",
    start=r"Poker Hand #\w",
    heading=_heading,
    verbs=verbs(
        " ?:? ",
        rf"posts missed blind{amount('dead')}",
        rf"Receives Cashout{amount('cashed')}",
        rf"Pays Cashout Risk{amount('risk')}",
    ),
    own=_own,
    states_rake=True,
)
