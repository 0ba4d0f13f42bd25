"""Lines, points and bars in one style, for `theme.figure`."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import ArrayLike

from .colours import GOOD, MARK, NEUTRAL

Trace = dict[str, Any]

# Lines differ in more than colour.
DASHES = ("solid", "dash", "dot", "dashdot", "longdash")


def line(
    x: ArrayLike,
    y: ArrayLike,
    name: str = "",
    *,
    colour: str = GOOD,
    dash: str = "solid",
    **more: Any,
) -> Trace:
    """Return a curve. Only traces with a name go into the legend."""
    style = {"color": colour, "dash": dash, "width": 2.2}
    trace = {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": style}
    return trace | {"name": name, "showlegend": bool(name)} | more


def guide(x: ArrayLike, y: ArrayLike, name: str = "") -> Trace:
    """Return a faint line to read a curve against, such as break-even."""
    return line(x, y, name, line={"color": NEUTRAL, "dash": "dot", "width": 1.5}, hoverinfo="skip")


def point(
    x: float, y: float, label: str, *, side: str = "top center", colour: str = MARK, **more: Any
) -> Trace:
    """Return one labelled point. The default colour always means the user's own spot."""
    return {
        "type": "scatter",
        "mode": "markers+text",
        "x": [x],
        "y": [y],
        "text": [label],
        "textposition": side,
        "textfont": {"color": colour, "size": 13, "weight": 600},
        "marker": {"color": colour, "size": 10},
        "cliponaxis": False,
        "showlegend": False,
        "hoverinfo": "skip",
    } | more


def bars(
    labels: Sequence[str],
    lengths: ArrayLike,
    texts: Sequence[str],
    name: str = "",
    *,
    colour: str | Sequence[str] = GOOD,
    **more: Any,
) -> Trace:
    """Return bars that run sideways, so that their labels fit a phone, each with its text."""
    return {
        "type": "bar",
        "orientation": "h",
        "y": list(labels),
        "x": lengths,
        "text": list(texts),
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": colour},
        "name": name,
        "showlegend": bool(name),
        "hoverinfo": "skip",
    } | more


def bar_ends(labels: Sequence[str], ends: ArrayLike, texts: Sequence[str]) -> Trace:
    """Return texts to the right of sideways bars, for bars that go left or have error lines."""
    return {
        "type": "scatter",
        "mode": "text",
        "x": ends,
        "y": list(labels),
        "text": [f"\u00a0\u00a0{text}" for text in texts],
        "textposition": "middle right",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
    }


def targets(x: ArrayLike, y: ArrayLike, names: Sequence[str], hover: Sequence[str]) -> Trace:
    """Return invisible points to lay over a heatmap, to take its clicks."""
    return {
        "type": "scatter",
        "mode": "markers",
        "x": x,
        "y": y,
        "marker": {"color": "rgba(0,0,0,0)", "size": 24, "symbol": "square"},
        "customdata": list(names),
        "hovertext": list(hover),
        "hoverinfo": "text",
        "showlegend": False,
    }
