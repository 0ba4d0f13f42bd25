"""Card faces in four suit colours, as HTML that `page.css` styles."""

from collections.abc import Iterable

from core.cards import RANKS, SUITS, card_name


def row(cards: Iterable[int]) -> str:
    """Return some cards side by side."""
    faces = (
        f'<span class="face {SUITS[card % 4]}" role="img" aria-label="{card_name(card)}">'
        f"{RANKS[card // 4]}{'♣♦♥♠'[card % 4]}\ufe0e</span>"
        for card in cards
    )
    return f'<div class="faces">{"".join(faces)}</div>'
