"""Winamax. Winnings include a bet that nobody called, and half chips are rounded."""

import re

from ..draft import Draft
from ..lines import AMOUNT, Site, amount, check_game, found, names_bounties, read_blinds, verbs


def _heading(draft: Draft, text: str) -> None:
    title, _, table = text.partition("\n")
    event, _, game = title.rpartition("HandId:")
    draft.number = found(r"#([0-9-]+)", game)
    draft.tournament = found(r"\(([0-9]+)\)#", table)
    draft.is_cash, draft.wins_uncalled = not event.startswith("Winamax Poker - Tournament"), True
    check_game(" - Holdem no limit" in game)
    read_blinds(draft, rf"(?P<small>{AMOUNT})/(?P<big>{AMOUNT})\)", game)
    is_knockout = names_bounties(event) or re.search(r"buyIn: [^+]{1,15}\+[^+]{1,15}\+", event)
    draft.knockout = "progressive" if is_knockout else ""


SITE = Site(
    "Winamax",
    start=r"Winamax Poker - (?!Tournament summary)",
    heading=_heading,
    verbs=verbs(
        " ",
        rf"posts (?:small|big) blind{amount('post')} out of position",
    ),
    states_rake=True,
    rounding=1.0,
)
