"""Card faces in four suit colours, as HTML that `page.css` styles."""

from collections.abc import Iterable

from core.cards import RANKS, card_name
from ui.plot.colours import SUITS


def row(cards: Iterable[int]) -> str:
    """Return some cards side by side."""
    faces = (
        f'<span class="face" style="background: {SUITS[card % 4][1]}" role="img" '
        f'aria-label="{card_name(card)}">{RANKS[card // 4]}<br>{SUITS[card % 4][0]}\ufe0e</span>'
        for card in cards
    )
    return f'<div class="faces">{"".join(faces)}</div>'
