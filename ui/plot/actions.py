"""Strategies: a 13×13 grid and bars, each split by action in one set of colours."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from plotly.graph_objects import Figure

from core.arrays import Floats
from core.combos import CLASS_NAMES

from . import hand_grid, theme, traces
from .colours import NEUTRAL
from .theme import Caption

INK = "#10151d"
# Grey folds, blue goes on and orange attacks, darker for more chips. Dark ink shows on them all.
_PASSIVE = {"fold": "#b9c0ca", "check": "#6fb0e4", "call": "#6fb0e4"}
_ALL_IN = "#d4553a"
_SIZES = ("#fbe08a", "#f9cb68", "#f5b54e", "#ef9f3c", "#e98b35", "#e37935")
_EMPTY_CELL = "#e4e3df"
_ROWS, _COLUMNS = np.divmod(np.arange(169), 13)
_CELL = 0.95
# A class that arrives at all keeps this much of its cell, so that its actions can be seen.
_LEAST_HEIGHT = 0.12
# A bar's part is labelled if it has this share.
_LABELLED = 0.15
_ROW_HEIGHT = 26


class Choice(NamedTuple):
    """An action's name in a line, and its words for a legend."""

    name: str
    label: str


def colours(choices: Sequence[Choice]) -> list[str]:
    """Return each action's colour. Bets and raises come from the smallest up."""
    sized = [name for name, _ in choices if name not in _PASSIVE and name != "allin"]
    shades = np.linspace(0, 1, len(sized)) if len(sized) > 1 else np.array([0.4])
    top = len(_SIZES) - 1 - (len(sized) < 3)
    by_name = {name: _SIZES[round(top * at)] for name, at in zip(sized, shades, strict=False)}
    return [(_PASSIVE | by_name).get(name, _ALL_IN) for name, _ in choices]


def fixed_legend(figure: Figure) -> Figure:
    """Keep a click on the legend from hiding an action."""
    figure.layout.legend.update(itemclick=False, itemdoubleclick=False, traceorder="normal")
    return figure


def _boxes(left: Floats, bottom: Floats, widths: Floats, heights: Floats) -> dict[str, Any]:
    """Return rectangles that rise from `bottom` on a downward axis, as one trace."""
    return {
        "type": "bar",
        "x": (left + widths / 2).round(3),
        "width": widths.round(3),
        "base": bottom.round(3),
        "y": -heights.round(3),
        "hoverinfo": "skip",
        "showlegend": False,
    }


def cells(
    choices: Sequence[Choice],
    frequencies: Floats,
    weights: Floats,
    corners: Floats | None = None,
) -> list[dict[str, Any]]:
    """Return the traces that fill cells from the left by action, as high as their `weights`.

    `frequencies` is (action, cell). `corners` is (x and y, cell): by default the 169 of one grid.
    """
    x, y = np.array([_COLUMNS, _ROWS]) if corners is None else corners
    left, bottom = x - _CELL / 2, y + _CELL / 2
    held, full = weights > 0, np.full(len(weights), _CELL)
    heights = _CELL * np.clip(weights, _LEAST_HEIGHT, 1)
    widths = _CELL * np.nan_to_num(frequencies) * held
    starts = left + widths.cumsum(axis=0) - widths
    drawn = [
        _boxes(left[chosen], bottom[chosen], full[chosen], full[chosen])
        | {"marker": {"color": colour, "line": {"width": 0}}}
        for chosen, colour in ((~held, "rgba(138,147,160,0.12)"), (held, _EMPTY_CELL))
    ]
    for choice, colour, start, width in zip(choices, colours(choices), starts, widths, strict=True):
        # A trace with no bar would be missing from the legend.
        seen = (width > 0.002) | (np.arange(len(width)) == 0)
        drawn.append(
            _boxes(start[seen], bottom[seen], width[seen], heights[seen] * (width[seen] > 0.002))
            | {"marker": {"color": colour, "line": {"width": 0}}}
            | {"name": choice.label, "showlegend": True}
        )
    return drawn


def strategy_grid(
    choices: Sequence[Choice],
    frequencies: Floats,
    weights: Floats,
    caption: Caption,
    *,
    hover: Sequence[str],
    marked: str = "",
    beside: Caption | None = None,
    height: int = theme.LAPTOP_HEIGHT,
) -> Figure:
    """Draw each class's `frequencies` (action, class). A click on a cell gives the class's name.

    A cell is filled as high as its weight from 0 to 1: how much of the class arrives here.
    """
    names = [
        {
            "type": "scatter",
            "mode": "text",
            "x": _COLUMNS[chosen],
            "y": _ROWS[chosen],
            "text": np.array(CLASS_NAMES)[chosen].tolist(),
            "textfont": {"color": ink, "size": 10},
            "hoverinfo": "skip",
            "showlegend": False,
        }
        for chosen, ink in ((weights > 0, INK), (weights <= 0, NEUTRAL))
    ]
    marks = [hand_grid.outline(*divmod(CLASS_NAMES.index(marked), 13))] if marked else []
    larger = [{"textfont": {"color": ink, "size": 16}} for ink in (INK, NEUTRAL)]
    boxes = cells(choices, frequencies, weights)
    figure = theme.figure(
        [*boxes, *names, traces.targets(_COLUMNS, _ROWS, CLASS_NAMES, hover)],
        caption,
        plot_height=392,
        poster_plot_height=700,
        poster_changes={"traces": [{}] * len(boxes) + larger},
        margin=(2, 2, 8),
        beside=beside,
        xaxis={"visible": False, "range": [-0.55, 12.55]},
        yaxis={"visible": False, "range": [12.55, -0.55]},
        shapes=marks,
        barmode="overlay",
        hoverdistance=40,
        showlegend=True,
    )
    return theme.shorten(fixed_legend(figure), height)


def strategy_bars(
    choices: Sequence[Choice],
    frequencies: Floats,
    rows: Sequence[str],
    caption: Caption,
    *,
    hover: Sequence[str],
    notes: Sequence[str],
    notes_title: str,
    beside: Caption | None = None,
    tallest: int = 312,
) -> Figure:
    """Draw a bar for each of `rows`, split by `frequencies` (action, row), with a note after it."""
    places = np.arange(len(rows))
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "y": places,
            "x": (100 * shares).round(2),
            "text": [f"{share:.0%}" if share >= _LABELLED else "" for share in shares],
            "textposition": "inside",
            "insidetextanchor": "middle",
            "textangle": 0,
            "textfont": {"color": INK, "size": 11},
            "marker": {"color": colour, "line": {"width": 0}},
            "name": choice.label,
            "hovertext": list(hover),
            "hoverinfo": "text",
        }
        for choice, colour, shares in zip(choices, colours(choices), frequencies, strict=True)
    ]
    after = {
        "type": "scatter",
        "mode": "text",
        "x": [101] * (len(rows) + 1),
        "y": [-0.9, *places],
        "text": [f"<b>{notes_title}</b>", *notes],
        "texttemplate": "\u00a0%{text}",
        "textposition": "middle right",
        "textfont": {"size": 11},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
    }
    left, right = (
        14 + round(6.2 * max(map(len, texts))) for texts in (rows, [notes_title, *notes])
    )
    figure = theme.figure(
        [*bars, after],
        caption,
        plot_height=min(_ROW_HEIGHT * (len(rows) + 1), tallest),
        poster_plot_height=34 * (len(rows) + 1),
        margin=(left, right, 8),
        beside=beside,
        xaxis={"visible": False, "range": [0, 101]},
        yaxis={
            "tickvals": places,
            "ticktext": list(rows),
            "range": [len(rows) - 0.5, -1.3],
            "showgrid": False,
            "zeroline": False,
        },
        barmode="stack",
        bargap=0.15,
        showlegend=True,
    )
    return fixed_legend(figure)


def strategy_cards(
    choices: Sequence[Choice],
    frequencies: Floats,
    cards: Sequence[int],
    names: Sequence[str],
    caption: Caption,
    *,
    hover: Sequence[str],
    beside: Caption | None = None,
) -> Figure:
    """Draw `frequencies` (action, card) as a map of the deck. A click gives the card's name."""
    deck = np.array(cards)
    x, y = 12 - deck // 4, 3 - deck % 4
    labels = {
        "type": "scatter",
        "mode": "text",
        "x": x,
        "y": y,
        "text": list(names),
        "textfont": {"color": INK, "size": 11},
        "hoverinfo": "skip",
        "showlegend": False,
    }
    figure = theme.figure(
        [
            *cells(choices, frequencies, np.ones(len(deck)), np.array([x, y])),
            labels,
            traces.targets(x, y, names, hover),
        ],
        caption,
        plot_height=200,
        poster_plot_height=270,
        margin=(2, 2, 8),
        beside=beside,
        xaxis={"visible": False, "range": [-0.55, 12.55]},
        yaxis={"visible": False, "range": [3.55, -0.55]},
        barmode="overlay",
        hoverdistance=40,
        showlegend=True,
    )
    return fixed_legend(figure)
