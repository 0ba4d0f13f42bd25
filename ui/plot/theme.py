"""The frame of every figure: its caption, margins and export size.

Text and background colours come from the page, so a figure suits both themes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from textwrap import wrap
from typing import Any

from plotly.graph_objects import Figure

from core import Range
from core.combos import CLASS_NAMES

from . import formats

# Plotly never wraps text. So a caption is broken for each of these widths in pixels, among which
# the browser chooses, and again for export. A pair is the columns of the title and of the notes.
_COLUMNS = {0: (44, 68), 420: (50, 82), 660: (70, 130), 830: (85, 165)}
POSTER, NARROW_POSTER = 860, 520
_POSTER_COLUMNS = {POSTER: (66, 125), NARROW_POSTER: (38, 72)}
# What a laptop has left for a figure, under a row of views and an answer of two lines.
LAPTOP_HEIGHT = 480
_LEAST_GRID = 312
# An accuracy with fewer characters than this follows the assumptions on their line.
_OWN_LINE = 25
# Bold letters are wider, so a line holds fewer.
_BOLD_SHARE = 0.9
_CREDIT = "Made with Holdem\u00a0Lab."


@dataclass(frozen=True)
class Caption:
    """What anybody needs to understand a figure by itself. All of it is plain text.

    `warning` says why the figure should not be taken at its word, and comes first. `ranges` are
    those that it rests on, by their owners: an exported image draws the long ones as small grids.
    """

    title: str
    assumptions: str
    accuracy: str
    warning: str = ""
    ranges: Mapping[str, Range] = field(default_factory=dict)

    def lines(self, columns: tuple[int, int], credit: str = "") -> tuple[list[str], list[str]]:
        """Return the title's lines and the lines below it, as Plotly's markup."""
        assumed = f"{self.assumptions} {formats.range_names(self.ranges)}".strip()
        notes = [assumed, f"{self.accuracy} {credit}".strip()]
        if len(self.accuracy) < _OWN_LINE:
            notes = [" ".join(notes)]
        warning = _wrap(self.warning, int(_BOLD_SHARE * columns[1]))
        below = [f"<b>{line}</b>" for line in warning]
        below += [line for note in notes for line in _wrap(note, columns[1])]
        return _wrap(self.title, columns[0]), below


def _wrap(text: str, columns: int) -> list[str]:
    # Two dollar signs would start a formula, and `%{` a template.
    lines = wrap(text, columns, break_on_hyphens=False)
    escaped = (escape(line, quote=False) for line in lines)
    return [line.replace("$", "&#36;").replace("%{", "%&#123;") for line in escaped]


def _subtitle(lines: list[str]) -> str:
    # Plotly sets a subtitle of one line lower than a longer one.
    return "<br>".join(lines if len(lines) > 1 else [*lines, "\u00a0"])


def _small_grids(ranges: Mapping[str, Range]) -> list[dict[str, str]]:
    """Return the ranges that are too long for a caption, for the browser to draw in an image."""
    grids = []
    for owner, hands in ranges.items():
        if formats.is_short(hands):
            continue
        weights = hands.class_weights
        note = "Part of a cell: that share of its combos" if (weights % 1).any() else ""
        grids.append(
            {
                "title": f"{owner}: {formats.percent(hands.share)}",
                "note": note,
                # One string, since Plotly copies a list item by item.
                "cells": " ".join(map("{}:{:.2g}".format, CLASS_NAMES, weights.tolist())),
            }
        )
    return grids


def _fit(caption: Caption, beside: Caption | None, width: int, gap: int) -> dict[str, Any]:
    """Return a caption broken for figures from `width` up, and the margin that it needs."""
    broken = [each.lines(_COLUMNS[width]) for each in (caption, beside) if each]
    title, notes = broken[0]
    return {
        "width": width,
        "columns": _COLUMNS[width][0],
        "title": "<br>".join(title),
        "subtitle": _subtitle(notes),
        "pad": 6 if len(title) == 1 else 18,
        "top": gap + max(21 * len(above) + 16 * len(below) for above, below in broken),
    }


def fit_caption(drawn: Figure, width: int) -> None:
    """Break a figure's caption for a width in pixels."""
    layout = drawn.layout
    fit = [one for one in layout.meta["captions"] if one["width"] <= width][-1]
    layout.title.text, layout.title.subtitle.text = fit["title"], fit["subtitle"]
    layout.title.pad.t, layout.margin.t = fit["pad"], fit["top"]


def shorten(drawn: Figure, height: int) -> Figure:
    """Take room from a grid until its figure is `height` tall, or its cells are at their least."""
    least = drawn.layout.margin.t + _LEAST_GRID + drawn.layout.margin.b
    drawn.layout.height = min(drawn.layout.height, max(height, least))
    return drawn


def figure(
    traces: list[dict[str, Any]],
    caption: Caption,
    *,
    plot_height: int = 270,
    poster_plot_height: int = 400,
    poster_width: int = POSTER,
    poster_changes: Mapping[str, Any] = {},
    margin: tuple[int, int, int] = (52, 12, 48),
    beside: Caption | None = None,
    **layout: Any,
) -> Figure:
    """Return a figure with its caption inside it.

    `margin` is the room to the left, to the right and below the plot. A figure that stands
    `beside` another leaves room for the longer caption, so that their plots line up.
    `poster_changes` may change the exported image's `traces` and `axes`. In an image wider than
    `POSTER`, the caption grows with it.
    """
    left, right, below = margin
    has_legend = sum(bool(trace.get("name")) for trace in traces) > 1
    has_legend = layout.get("showlegend", has_legend)
    legend_rows = _legend_rows(traces) if has_legend else 0

    is_bare = not layout.get("yaxis", {}).get("visible", True)  # No top tick needs room.

    fits = [_fit(caption, beside, width, 16 if is_bare else 24) for width in _COLUMNS]
    top = fits[0]["top"]
    zoom = max(poster_width / POSTER, 1)
    columns = _POSTER_COLUMNS[min(poster_width, POSTER)]
    wide_title, wide_notes = caption.lines(columns, _CREDIT)
    wide_top = round(zoom * (44 + 29 * len(wide_title) + 17 * len(wide_notes)))
    below += 20 * legend_rows
    poster = {
        "width": poster_width,
        "zoom": zoom,
        "columns": columns[0],
        "height": wide_top + poster_plot_height + below + 20,
        "margin": {"t": wide_top, "l": left + 24, "r": right + 24, "b": below + 20},
        "title": "<br>".join(wide_title),
        "subtitle": _subtitle(wide_notes),
        "ranges": _small_grids(caption.ranges),
        **poster_changes,
    }
    fixed = {"fixedrange": True, "automargin": False, "ticklabelstandoff": 4}
    for axis in ("xaxis", "yaxis"):
        given = layout.get(axis, {})
        layout[axis] = fixed | given | {"title": {"text": given.get("title"), "standoff": 6}}
    return Figure(
        traces,
        {
            "title": {
                "text": fits[0]["title"],
                "font": {"size": 16, "weight": 700},
                "subtitle": {"text": fits[0]["subtitle"], "font": {"size": 12}},
                "xref": "container",
                "yref": "container",
                "x": 0,
                "y": 1,
                "xanchor": "left",
                "yanchor": "top",
                "pad": {"t": fits[0]["pad"], "l": 1},
            },
            "height": top + plot_height + below,
            "margin": {"t": top, "l": left, "r": right, "b": below, "pad": 0, "autoexpand": False},
            "showlegend": has_legend,
            "legend": {
                "orientation": "h",
                "x": 0,
                "xref": "container",
                "y": 0,
                "yref": "container",
                "yanchor": "bottom",
            },
            # Streamlit writes the page's colours and fonts into the template's layout.
            "template": {"layout": {"hovermode": "closest"}},
            "dragmode": False,
            "hoverlabel": {"align": "left"},
            "meta": {
                "poster": poster,
                "captions": fits,
                "title": caption.title,
                "notes": " ".join(
                    filter(None, [caption.warning, caption.assumptions, caption.accuracy])
                ),
            },
            **layout,
        },
    )


def _legend_rows(traces: list[dict[str, Any]]) -> int:
    """Return how many rows the legend takes on a phone."""
    names = [trace["name"] for trace in traces if trace.get("name")]
    per_row = max(1, 340 // (50 + 6 * max(map(len, names), default=0)))
    return -(-len(names) // per_row)
