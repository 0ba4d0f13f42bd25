"""Any value for each of the 169 classes, as the usual 13×13 grid or as one of its triangles."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import plotly.graph_objects as go

from core.arrays import Floats
from core.combos import CLASS_NAMES

from . import theme
from .colours import MARK, Scale, cells
from .formats import Unit
from .theme import Caption

Part = Literal["all", "suited", "offsuit"]

_ROWS, _COLUMNS = np.divmod(np.arange(169), 13)
_PARTS = {"all": _ROWS >= 0, "suited": _ROWS < _COLUMNS, "offsuit": _ROWS >= _COLUMNS}


def hand_grid(
    values: Floats,
    caption: Caption,
    *,
    scale: Scale,
    unit: Unit,
    hover: Sequence[str],
    marked: str | None = None,
    part: Part = "all",
    beside: Caption | None = None,
) -> go.Figure:
    """Draw a value for each class, blank for NaN. A click on a cell gives the class's name."""
    shown = np.where(_PARTS[part], values, np.nan)
    drawn = np.flatnonzero(_PARTS[part]).tolist()
    labels = [
        f"{name}<br>{unit.text(value)}" for name, value in zip(CLASS_NAMES, shown, strict=True)
    ]
    # Streamlit hears no clicks on a heatmap, so unseen points lie over the cells.
    targets = {
        "type": "scatter",
        "mode": "markers",
        "x": _COLUMNS[drawn],
        "y": _ROWS[drawn],
        "marker": {"color": "rgba(0,0,0,0)", "size": 24, "symbol": "square"},
        "customdata": [CLASS_NAMES[cell] for cell in drawn],
        "hovertext": [hover[cell] for cell in drawn],
        "hoverinfo": "text",
    }
    outlined = [cell for cell in drawn if CLASS_NAMES[cell] == marked]
    return theme.figure(
        [*cells(shown.reshape(13, 13), np.reshape(labels, (13, 13)), scale, unit), targets],
        caption,
        plot_height=416,
        poster_plot_height=700,
        margin=(2, 2, 38),
        beside=beside,
        xaxis={"visible": False, "range": [-0.55, 12.55]},
        yaxis={"visible": False, "range": [12.55, -0.55]},
        shapes=[_outline(cell) for cell in outlined],
        hoverdistance=40,
    )


def _outline(cell: int) -> dict[str, object]:
    row, column = divmod(cell, 13)
    box = {"x0": column - 0.5, "x1": column + 0.5, "y0": row - 0.5, "y1": row + 0.5}
    return {"type": "rect", "line": {"color": MARK, "width": 2.5}, **box}
