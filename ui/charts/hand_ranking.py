"""The figures of the hand-ranking page."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from core.cards import RANKS
from core.games.hand_weight import CATEGORY_NAMES, RankedHand

from . import theme, traces
from .colours import NEUTRAL, SERIES
from .theme import Caption

# The colours of `page.css`, with spades light enough to show on a dark page.
_SUITS = (("♣", "#1d7d4a"), ("♦", "#2468c4"), ("♥", "#c8323a"), ("♠", "#4b5565"))
_ROW = 2.35
_WIDTH, _HEIGHT = 0.9, 1.2


def _card(card: int, x: float, y: float, role: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a card's shape and its text. `y` grows downwards."""
    sign, colour = _SUITS[card % 4]
    box = {"type": "rect", "x0": x, "x1": x + _WIDTH, "y0": y, "y1": y + _HEIGHT, "layer": "below"}
    looks: dict[str, Any] = {
        "made": {"fillcolor": colour, "line": {"width": 0}},
        "kicker": {"fillcolor": colour, "opacity": 0.3, "line": {"width": 0}},
        "unused": {"line": {"color": NEUTRAL, "width": 1, "dash": "dot"}},
    }
    ink = {"made": {"color": "white"}, "kicker": {}, "unused": {"color": NEUTRAL}}[role]
    face = f"<b>{RANKS[card // 4]}</b>{sign}\ufe0e"
    return box | looks[role], _text(face, x + _WIDTH / 2, y + _HEIGHT / 2, size=20, **ink)


def _text(text: str, x: float, y: float, anchor: str = "center", **font: Any) -> dict[str, Any]:
    return {"text": text, "x": x, "y": y, "xanchor": anchor, "showarrow": False, "font": font}


def cards(hands: Sequence[tuple[str, RankedHand]], title: str) -> go.Figure:
    """Draw labelled hands, each card over its two digits of the weight."""
    shapes, texts = [], []
    for row, (label, hand) in enumerate(hands):
        top = row * _ROW
        texts.append(_text(label, 0, top + 0.25, "left", size=14))
        for place, card in enumerate(hand.five + hand.unused):
            role = "unused" if place > 4 else "kicker" if card in hand.kickers else "made"
            shape, face = _card(card, place + 0.2 * (place > 4), top + 0.55, role)
            shapes.append(shape)
            texts.append(face)
        for place, rank in enumerate(hand.ranks):
            texts.append(_text(f"{rank:02d}", place + _WIDTH / 2, top + 2, size=16))
        texts.append(_text(f"× 100<sup>{hand.category}</sup>", 5.15, top + 2, "left", size=16))
    height = 150 if len(hands) == 1 else 124 * len(hands)
    hidden = {"visible": False, "constrain": "domain"}
    return theme.figure(
        [{"type": "scatter", "x": [], "y": []}],
        Caption(
            title,
            "Kickers are dimmed, and cards that do not play are dotted. Under each card are its "
            "two digits of the weight, from 01 for a deuce to 13 for an ace.",
            "Exact.",
        ),
        plot_height=height,
        poster_plot_height=height * 5 // 4,
        margin=(2, 2, 4),
        xaxis=hidden | {"range": [-0.03, 7.15], "constraintoward": "left"},
        yaxis=hidden
        | {"range": [_ROW * len(hands), 0], "scaleanchor": "x", "constraintoward": "top"},
        shapes=shapes,
        annotations=texts,
    )


def frequencies(counts: Mapping[int, Sequence[int]]) -> go.Figure:
    """Draw how often each category comes, for some numbers of cards."""
    names = [name.capitalize() for name in CATEGORY_NAMES]
    bars = []
    for place, (size, by_category) in enumerate(counts.items()):
        shares = 100 * np.array(by_category) / sum(by_category)
        texts = [f"{share:#.3g}%" for share in shares]
        marker = {"color": SERIES[place], "pattern": {"shape": ("", "/")[place], "size": 5}}
        bars.append(traces.bars(names, shares, texts, f"{size} cards", marker=marker))
    totals = " and ".join(f"{sum(by_category):,}" for by_category in counts.values())
    return theme.figure(
        bars,
        Caption(
            "How often each category is dealt",
            "The best five cards of the hand. Each step of the scale is a factor of ten.",
            f"Exact, over all {totals} hands.",
        ),
        plot_height=320,
        poster_plot_height=480,
        margin=(104, 12, 48),
        xaxis={
            "title": "Share of hands, %",
            "type": "log",
            "range": [-3.2, 2.9],
            "tickvals": [0.001, 0.01, 0.1, 1, 10, 100],
            "tickformat": "~g",
        },
        yaxis={"autorange": "reversed"},
        bargap=0.15,
    )
