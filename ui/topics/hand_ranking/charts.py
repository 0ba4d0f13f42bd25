"""The figures of the hand-ranking page."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from core.games.hand_weight import CATEGORY_NAMES, RankedHand
from ui.plot import theme, traces
from ui.plot.colours import NEUTRAL, SERIES, SUITS
from ui.plot.seating import face
from ui.plot.theme import Caption

# Sizes in pixels. Seven cards just fit a phone, and keep their shape on any wider screen.
_ROW, _PITCH, _WIDTH, _HEIGHT = 124, 48, 44, 62


def _card(card: int, x: int, y: int, role: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a card's shape and its text. `y` grows downwards."""
    colour = SUITS[card % 4][1]
    box = {"type": "rect", "x0": x, "x1": x + _WIDTH, "y0": y, "y1": y + _HEIGHT}
    box |= {"layer": "below", "xsizemode": "pixel", "xanchor": 0}
    looks: dict[str, Any] = {
        "made": {"fillcolor": colour, "line": {"width": 0}},
        "kicker": {"fillcolor": colour, "opacity": 0.35, "line": {"width": 0}},
        "unused": {"line": {"color": NEUTRAL, "width": 1, "dash": "dot"}},
    }
    ink = {"made": {"color": "white"}, "kicker": {}, "unused": {"color": NEUTRAL}}[role]
    return box | looks[role], _text(face(card), x + _WIDTH / 2, y + _HEIGHT / 2, size=19, **ink)


def _text(text: str, x: float, y: float, anchor: str = "center", **font: Any) -> dict[str, Any]:
    place = {"x": 0, "xshift": x, "y": y, "xanchor": anchor}
    return {"text": text, "showarrow": False, "font": font, **place}


def cards(hands: Sequence[tuple[str, RankedHand]], title: str) -> Figure:
    """Draw labelled hands, each card over its two digits of the weight."""
    shapes, texts = [], []
    for row, (label, hand) in enumerate(hands):
        top = row * _ROW
        texts.append(_text(label, 0, top + 16, "left", size=14))
        for place, card in enumerate(hand.five + hand.unused):
            role = "unused" if place > 4 else "kicker" if card in hand.kickers else "made"
            shape, words = _card(
                card, 1 + _PITCH * place + (10 if place > 4 else 0), top + 30, role
            )
            shapes.append(shape)
            texts.append(words)
        for place, rank in enumerate(hand.ranks):
            texts.append(_text(f"{rank:02d}", _PITCH * place + _WIDTH / 2, top + 106, size=16))
        zeros = f"× 100<sup>{hand.category}</sup>"
        texts.append(_text(zeros, 5 * _PITCH, top + 104, "left", size=16))
    height = _ROW * len(hands)
    caption = Caption(
        title,
        "Kickers are dimmed, and unused cards dotted. Under each card are its digits of the "
        "weight: 01 for a deuce, 13 for an ace.",
        "Exact.",
    )
    return theme.figure(
        [{"type": "scatter", "x": [], "y": []}],
        caption,
        plot_height=height,
        poster_plot_height=height,
        poster_width=theme.NARROW_POSTER,
        margin=(2, 2, 4),
        xaxis={"visible": False, "range": [0, 1]},
        yaxis={"visible": False, "range": [height, 0]},
        shapes=shapes,
        annotations=texts,
    )


def frequencies(counts: Mapping[int, Sequence[int]]) -> Figure:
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
