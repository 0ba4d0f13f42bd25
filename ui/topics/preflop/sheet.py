"""Every seat's first-in decision on one sheet."""

from collections.abc import Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.combos import CLASS_NAMES
from core.preflop import Node
from ui.plot import actions, formats, theme, traces
from ui.plot.actions import Choice

from .shown import Shown, label_at

# A grid with the gap beside it and the title above it, in cells.
_ACROSS, _DOWN = 14, 16
_KINDS = (
    Choice("fold", "Fold"),
    Choice("call", "Limp"),
    Choice("raise", "Raise"),
    Choice("allin", "All-in"),
)
_TALLEST, _TALLEST_CELL, _POSTER_CELL = 370, 28, 26
_WORTH_NAMING = 0.001


def played(node: Node) -> float:
    """Return the share of hands that do not fold."""
    return sum(action.share for action in node.actions if action.name != "fold")


def _parts(node: Node) -> list[str]:
    return [
        f"{label_at(node, action.name).lower()}: {formats.percent(action.share)}"
        for action in node.actions
        if action.name != "fold" and action.share >= _WORTH_NAMING
    ]


def sheet(shown: Shown, nodes: Sequence[Node], width: int) -> Figure:
    """Draw a small grid for each decision, for a page that is about `width` pixels wide.

    A click on a grid gives its place in `nodes`.
    """
    columns = len(nodes) if len(nodes) <= 3 else -(-len(nodes) // 2)
    row, column = np.divmod(np.arange(len(nodes)), columns)
    rows, (down, across) = int(row[-1]) + 1, np.divmod(np.arange(169), 13)
    corners = np.array([np.add.outer(_ACROSS * column, across), np.add.outer(_DOWN * row, down)])
    x, y = corners.reshape(2, -1)
    frequencies = np.zeros((len(_KINDS), len(nodes), 169))
    for place, node in enumerate(nodes):
        for action in node.actions:
            kind = [action.name.startswith(one.name) for one in _KINDS].index(True)
            frequencies[kind, place] += action.frequencies
    used = frequencies.max(axis=(1, 2)) > 0.01
    kinds = [kind for kind, is_used in zip(_KINDS, used, strict=True) if is_used]
    boxes = actions.cells(
        kinds, frequencies[used].reshape(len(kinds), -1), np.ones(len(x)), np.array([x, y])
    )
    cell = min(width / (_ACROSS * columns), _TALLEST / (_DOWN * rows), _TALLEST_CELL)
    text = {"type": "scatter", "mode": "text", "hoverinfo": "skip", "showlegend": False}
    letters = text | {"x": x, "y": y, "text": CLASS_NAMES * len(nodes), "visible": False}
    middles, tops = _ACROSS * column + 6, _DOWN * row - 0.5
    titles = text | {
        "x": middles,
        "y": tops,
        "text": [f"{node.position} {formats.percent(played(node), 0)}" for node in nodes],
        "textposition": "top center",
        "textfont": {"size": 13 if cell > 10 else 10, "weight": 600},
    }
    heads = [
        f"{node.position}, {shown.depth(node.seat or 0)}: {formats.percent(played(node))} of hands"
        for node in nodes
    ]
    long = [
        f"<b>{head}</b><br>{', '.join(_parts(node))}"
        for head, node in zip(heads, nodes, strict=True)
    ]
    sizes = "; ".join(
        f"{node.position} {'/'.join(raises)}"
        for node in nodes
        if (raises := [one.name[5:] for one in node.actions if one.name.startswith("raise")])
    )
    poster_cell = max(_POSTER_CELL, theme.POSTER // (_ACROSS * columns))
    figure = theme.figure(
        [
            *boxes,
            letters | {"textfont": {"color": actions.INK, "size": 2}},
            titles,
            traces.targets(middles, tops + 6.5, list(map(str, range(len(nodes)))), long),
        ],
        shown.caption("What each seat plays first in", nodes, sizes and f"Raises, in bb: {sizes}."),
        plot_height=round(cell * _DOWN * rows),
        poster_plot_height=poster_cell * _DOWN * rows,
        poster_width=poster_cell * _ACROSS * columns + 52,
        poster_changes={
            "traces": [
                *[{}] * len(boxes),
                {"visible": True, "textfont": {"color": actions.INK, "size": 0.4 * poster_cell}},
                {"text": long, "textfont": {"size": 13}},
            ]
        },
        margin=(2, 2, 8),
        xaxis={"visible": False, "range": [-1, _ACROSS * columns - 1]},
        yaxis={"visible": False, "range": [_DOWN * rows - 3, -3]},
        barmode="overlay",
        hoverdistance=-1,  # The nearest grid, however large.
        showlegend=True,
    )
    lettering = {"trace": len(boxes), "cells": _ACROSS * columns, "largest": round(0.7 * cell)}
    figure.layout.meta = {**figure.layout.meta, "lettering": lettering}
    return actions.fixed_legend(figure)
