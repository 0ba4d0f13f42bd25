"""The frame of every figure: its caption, margins and export size.

Text and background colours come from the page, so a figure suits both themes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import escape
from textwrap import wrap
from typing import Any

from .figures import Figure

# Plotly never wraps text, so captions are broken to fit a phone, and again for export.
_PHONE_COLUMNS = (44, 68)
_POSTER_COLUMNS = (66, 125)
_POSTER_WIDTH = 860


@dataclass(frozen=True)
class Caption:
    """What a reader needs to understand a figure by itself. All of it is plain text."""

    title: str
    assumptions: str
    accuracy: str

    def lines(self, columns: tuple[int, int]) -> tuple[list[str], list[str]]:
        """Return the title's lines and the lines below it."""
        notes = [self.assumptions, self.accuracy]
        if self.accuracy.startswith("Exact."):  # Too short for a line of its own.
            notes = [" ".join(notes)]
        below = [line for note in notes for line in wrap(note, columns[1], break_on_hyphens=False)]
        return wrap(self.title, columns[0], break_on_hyphens=False), below


def _markup(lines: list[str]) -> str:
    # Two dollar signs would start a formula.
    return "<br>".join(escape(line, quote=False).replace("$", "&#36;") for line in lines)


def _subtitle(lines: list[str]) -> str:
    # Plotly sets a subtitle of one line lower than a longer one.
    return _markup(lines if len(lines) > 1 else [*lines, "\u00a0"])


def figure(
    traces: list[dict[str, Any]],
    caption: Caption,
    *,
    plot_height: int = 270,
    poster_plot_height: int = 400,
    poster_changes: Mapping[str, Any] = {},
    margin: tuple[int, int, int] = (52, 12, 48),
    beside: Caption | None = None,
    **layout: Any,
) -> Figure:
    """Return a figure with its caption inside it.

    `margin` is the room to the left, to the right and below the plot. A figure that stands
    `beside` another leaves room for the longer caption, so that their plots line up.
    `poster_changes` may give the exported image another `width`, and changes to its `traces`.
    """
    left, right, below = margin
    has_legend = sum(bool(trace.get("name")) for trace in traces) > 1
    has_legend = layout.get("showlegend", has_legend)
    legend_rows = _legend_rows(traces) if has_legend else 0

    is_bare = not layout.get("yaxis", {}).get("visible", True)  # No top tick needs room.

    def caption_height(of: Caption) -> int:
        title, notes = of.lines(_PHONE_COLUMNS)
        return (16 if is_bare else 24) + 21 * len(title) + 16 * len(notes)

    top = max(caption_height(caption), caption_height(beside or caption))
    title, notes = caption.lines(_PHONE_COLUMNS)
    credited = replace(caption, accuracy=f"{caption.accuracy} Made with Holdem\u00a0Lab.".lstrip())
    wide_title, wide_notes = credited.lines(_POSTER_COLUMNS)
    wide_top = 44 + 29 * len(wide_title) + 17 * len(wide_notes)
    below += 20 * legend_rows
    poster = {
        "width": _POSTER_WIDTH,
        "height": wide_top + poster_plot_height + below + 20,
        "margin": {"t": wide_top, "l": left + 24, "r": right + 24, "b": below + 20},
        "title": _markup(wide_title),
        "subtitle": _subtitle(wide_notes),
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
                "text": _markup(title),
                "font": {"size": 16},
                "subtitle": {"text": _subtitle(notes), "font": {"size": 12}},
                "xref": "container",
                "yref": "container",
                "x": 0,
                "y": 1,
                "xanchor": "left",
                "yanchor": "top",
                "pad": {"t": 6 if len(title) == 1 else 18, "l": 1},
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
            "dragmode": False,
            "hoverlabel": {"align": "left"},
            "meta": {"poster": poster, "alt": f"{caption.title}. {caption.assumptions}"},
            **layout,
        },
    )


def _legend_rows(traces: list[dict[str, Any]]) -> int:
    """Return how many rows the legend takes on a phone."""
    names = [trace["name"] for trace in traces if trace.get("name")]
    per_row = max(1, 340 // (50 + 6 * max(map(len, names), default=0)))
    return -(-len(names) // per_row)
