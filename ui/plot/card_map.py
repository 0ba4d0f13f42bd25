"""A value for each card of the deck, by rank and suit."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from plotly.graph_objects import Figure

from core.cards import card_name

from . import theme, traces
from .colours import Scale, cells
from .formats import PERCENT
from .theme import Caption


class Cell(NamedTuple):
    """What one card shows."""

    value: float
    text: str
    hover: str


def card_map(
    by_card: Mapping[int, Cell], caption: Caption, scale: Scale, *, bar: bool = True
) -> Figure:
    """Draw the given cards, aces first and spades on top. A click gives the card's name."""
    values, labels = np.full(52, np.nan), [""] * 52
    for card, cell in by_card.items():
        values[card], labels[card] = cell.value, f"{card_name(card)}<br>{cell.text}"
    cards = np.array(list(by_card), int)
    grids = (np.reshape(flat[::-1], (13, 4)).T for flat in (values, np.array(labels)))
    hover = [f"<b>{card_name(card)}</b><br>{cell.hover}" for card, cell in by_card.items()]
    return theme.figure(
        [
            *cells(next(grids), next(grids), scale, PERCENT, bar=bar),
            traces.targets(12 - cards // 4, 3 - cards % 4, list(map(card_name, by_card)), hover),
        ],
        caption,
        plot_height=200,
        poster_plot_height=270,
        margin=(2, 2, 38 if bar else 4),
        xaxis={"visible": False, "range": [-0.55, 12.55]},
        yaxis={"visible": False, "range": [3.55, -0.55]},
        hoverdistance=40,
    )
