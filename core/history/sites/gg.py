"""GGPoker, whose lines follow PokerStars'. It never shows a bounty's amount."""

import re

from ..draft import Draft
from ..lines import Site, check_game, found, names_bounties, read_blinds, verbs
from .stars import BLINDS

# An event's title may name any game, so only the words before the level count.
_HOLDEM = re.compile(r"Hold['’]em No Limit +- +Level")


def _heading(draft: Draft, text: str) -> None:
    title = text.partition("\n")[0]
    draft.number = found(r"#(\w+)", title)
    draft.tournament = found(r"Tournament #([0-9]+)", title)
    is_holdem = _HOLDEM.search(title) is not None and not re.search("Short ?Deck", title)
    check_game(is_tournament="Tournament" in title, is_no_limit_holdem=is_holdem)
    read_blinds(draft, BLINDS, title)
    draft.knockout = "progressive" if names_bounties(title) else ""


SITE = Site("GGPoker", start=r"Poker Hand #\w", heading=_heading, verbs=verbs(" ?:? "))
