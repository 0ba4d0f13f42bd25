"""A deck to click cards from, into the fields that would otherwise be typed."""

from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from core import Range
from core.cards import Cards, card_name
from core.combos import COMBO_CARDS

from . import fields, scripts


class Target(NamedTuple):
    """An input that cards can be picked for, with its cards now and the numbers it may hold."""

    name: str
    label: str
    cards: Cards
    sizes: Sequence[int]
    # What the input holds with no cards.
    blank: str = ""


def known_cards(hands: Range) -> Cards:
    """Return the two cards of a range that is one hand, and otherwise none."""
    return tuple(COMBO_CARDS[hands.held[0]].tolist()) if len(hands.held) == 1 else ()


def card_picker(targets: Sequence[Target], *, expanded: bool = True, wanted: str = "") -> None:
    """Show the deck, with a button for each target. It turns to each newly `wanted` name."""

    def apply(change: dict[str, str]) -> None:
        for target in targets:
            if target.name == change["name"]:
                fields.set_choice(target.name, "".join(change["cards"]) or target.blank)

    listed = [
        target._asdict()
        | {"cards": list(map(card_name, target.cards)), "sizes": list(target.sizes)}
        for target in targets
    ]
    with st.expander("Pick cards", expanded=expanded, icon=":material/playing_cards:"):
        scripts.mount("pick_cards", "picker", {"targets": listed, "wanted": wanted}, apply)
