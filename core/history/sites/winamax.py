"""Winamax. Winnings include a bet that nobody called, and half chips are rounded."""

import re

from ..draft import Draft
from ..lines import AMOUNT, Site, check_game, found, names_bounties, read_blinds, verbs


def _heading(draft: Draft, text: str) -> None:
    title, _, table = text.partition("\n")
    event, _, game = title.rpartition("HandId:")
    draft.number = found(r"#([0-9-]+)", game)
    draft.tournament = found(r"\(([0-9]+)\)#", table)
    check_game(
        is_tournament=event.startswith("Winamax Poker - Tournament"),
        is_no_limit_holdem=" - Holdem no limit" in game,
    )
    read_blinds(draft, rf"(?P<small>{AMOUNT})/(?P<big>{AMOUNT})\)", game)
    is_knockout = names_bounties(event) or re.search(r"buyIn: [^+]{1,15}\+[^+]{1,15}\+", event)
    draft.knockout = "progressive" if is_knockout else ""


SITE = Site(
    "Winamax",
    start=r"Winamax Poker - (?!Tournament summary)",
    heading=_heading,
    verbs=verbs(" "),
    rounding=1.0,
)
