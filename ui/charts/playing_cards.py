"""Card faces for figures, in the colours of `page.css`."""

from core.cards import RANKS

# Spades are light enough to show on a dark page.
_COLOURS = ("#1d7d4a", "#2468c4", "#c8323a", "#4b5565")


def colour(card: int) -> str:
    """Return the colour of a card's suit."""
    return _COLOURS[card % 4]


def face(card: int) -> str:
    """Return a card's rank and suit, as Plotly's markup."""
    return f"<b>{RANKS[card // 4]}</b>{'♣♦♥♠'[card % 4]}\ufe0e"
