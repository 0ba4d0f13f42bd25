"""Any value for each of the 169 classes, as the usual 13×13 grid or as one of its triangles."""

from collections.abc import Collection, Sequence
from typing import Literal

import numpy as np
from plotly.graph_objects import Figure

from core.arrays import Flags, Floats
from core.combos import CLASS_NAMES

from . import theme, traces
from .colours import MARK, NEUTRAL, Scale, cells
from .formats import Unit
from .theme import Caption

Part = Literal["all", "suited", "offsuit"]

_ROWS, _COLUMNS = np.divmod(np.arange(169), 13)
_NAMES = np.array(CLASS_NAMES, object)
_PARTS = {"all": _ROWS >= 0, "suited": _ROWS < _COLUMNS, "offsuit": _ROWS >= _COLUMNS}


def hand_grid(
    values: Floats,
    caption: Caption,
    *,
    scale: Scale,
    unit: Unit,
    hover: Sequence[str],
    marked: str | Collection[str] | None = None,
    part: Part = "all",
    beside: Caption | None = None,
    labels: Sequence[str] | None = None,
    blanks: bool = False,
    bordered: Flags | None = None,
) -> Figure:
    """Draw a value for each class, blank for NaN. A click on a cell gives the class's name.

    `labels` stand in the cells in place of the values, and of the colour bar. With `blanks`, the
    cells that have no value still show their names, faintly. A line goes around `bordered`.
    """
    shown = np.where(_PARTS[part], values, np.nan)
    drawn = np.flatnonzero(_PARTS[part]).tolist()
    texts = labels or [unit.text(value) for value in shown.tolist()]
    named = [
        f"{name}<br>{text}" if text else name for name, text in zip(CLASS_NAMES, texts, strict=True)
    ]
    heatmaps = cells(
        shown.reshape(13, 13), np.array(named, object).reshape(13, 13), scale, unit, bar=not labels
    )
    if blanks:
        heatmaps.append(_faint_names(np.isnan(values) & _PARTS[part]))
    targets = traces.targets(
        _COLUMNS[drawn],
        _ROWS[drawn],
        [CLASS_NAMES[cell] for cell in drawn],
        [hover[cell] for cell in drawn],
    )
    marks = [marked] if isinstance(marked, str) else marked or ()
    outlined = [cell for cell in drawn if CLASS_NAMES[cell] in marks]
    borders = [border(bordered)] if bordered is not None and bordered.any() else []
    figure = theme.figure(
        [*heatmaps, targets],
        caption,
        plot_height=392,
        poster_plot_height=700,
        margin=(2, 2, 4 if labels else 38),
        beside=beside,
        xaxis={"visible": False, "range": [-0.55, 12.55]},
        yaxis={"visible": False, "range": [12.55, -0.55]},
        shapes=[*borders, *(outline(*divmod(cell, 13)) for cell in outlined)],
        hoverdistance=40,
    )
    return theme.shorten(figure, theme.LAPTOP_HEIGHT)


def _faint_names(empty: Flags) -> dict[str, object]:
    wash = "rgba(138,147,160,0.12)"
    return {
        "type": "heatmap",
        "z": np.where(empty, 0, np.nan).reshape(13, 13),
        "text": np.where(empty, _NAMES, "").reshape(13, 13).tolist(),
        "texttemplate": "%{text}",
        "textfont": {"color": NEUTRAL, "size": 10},
        "colorscale": [(0, wash), (1, wash)],
        "showscale": False,
        "xgap": 1,
        "ygap": 1,
        "hoverinfo": "skip",
    }


def border(chosen: Flags, colour: str = "#123c73", width: float = 2.5) -> dict[str, object]:
    """Return a line around some of the 169 cells, for where their colours are too pale to tell."""
    inside = np.pad(chosen.reshape(13, 13), 1)
    across = np.argwhere(inside[1:, 1:-1] != inside[:-1, 1:-1]) - 0.5
    down = np.argwhere(inside[1:-1, 1:] != inside[1:-1, :-1]) - 0.5
    path = [f"M{x},{y}L{x + 1},{y}" for y, x in across.tolist()]
    path += [f"M{x},{y}L{x},{y + 1}" for y, x in down.tolist()]
    return {"type": "path", "path": "".join(path), "line": {"color": colour, "width": width}}


def outline(row: int, column: int) -> dict[str, object]:
    """Return the mark around a heatmap's chosen cell."""
    box = {"x0": column - 0.5, "x1": column + 0.5, "y0": row - 0.5, "y1": row + 0.5}
    return {"type": "rect", "line": {"color": MARK, "width": 2.5}, **box}
