"""Charts and tables, each with its export, and formulas."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import count
from typing import Any

import pandas as pd
import streamlit as st
from numpy.typing import NDArray
from plotly.graph_objects import Figure

from core.combos import CLASS_NAMES, CLASS_SIZES
from ui.link import edits
from ui.plot import theme

from . import markup, scripts

# All numbers or all text. A missing number is NaN or None, and a missing text is None.
Column = Sequence[Any] | NDArray[Any]
Columns = Mapping[str, Column]
# Figures by their names. One that is given as a function is made once those before it are sent.
Figures = Mapping[str, Figure | Callable[[], Figure]]

_CONFIG = {"displayModeBar": False}
# A longer table scrolls, at this height.
_LONGEST_WHOLE, _SCROLLING_HEIGHT = 22, 390
# The room for a row of charts, in pixels.
_PHONE_WIDTH, _LAPTOP_WIDTH = 360, 860
_PREVIEWS = count()


def heading(text: str = "How it is worked out") -> None:
    """Start a part of the details."""
    st.subheader(text, anchor=False)


def likely_width(in_row_of: int = 1) -> int:
    """Guess a chart's width in pixels, from the kind of browser."""
    is_phone = "Mobi" in st.context.headers.get("User-Agent", "")
    return _PHONE_WIDTH if is_phone else _LAPTOP_WIDTH // in_row_of


def chart(
    figure: Figure,
    name: str,
    *,
    preview: bool = False,
    on_click: Callable[[str], object] | None = None,
    in_row_of: int = 1,
) -> None:
    """Show a figure with its buttons for posting. `name` is unique, and names the files.

    A preview has no buttons, and may be drawn again in the same run. `on_click` gets the
    `customdata` of the point that the user clicks.
    """
    # The browser knows the real width, and draws the chart again if this guess is wrong.
    theme.fit_caption(figure, likely_width(in_row_of))
    words = {part: figure.layout.meta[part] for part in ("title", "notes")}
    alt = ". ".join(words.values())
    if preview:
        st.plotly_chart(figure, key=f"preview-{next(_PREVIEWS)}", config=_CONFIG, alt=alt)
        return
    container = f"chart-{name}"
    with st.container(key=container, gap="xxsmall"):
        st.plotly_chart(figure, key=f"plot-{name}", config=_CONFIG, alt=alt)
        data = {"container": container, "name": name, "takesClicks": on_click is not None}
        scripts.mount(
            "chart_tools",
            f"tools-{name}",
            data | words,
            lambda event: on_click and "point" in event and on_click(event["point"]),
        )


def row(
    figures: Figures,
    *,
    preview: bool = False,
    on_click: Callable[[str], object] | None = None,
) -> None:
    """Show some figures side by side, by their names. `on_click` is for those that take clicks."""
    places: Sequence[Any] = st.columns(len(figures)) if len(figures) > 1 else [nullcontext()]
    for place, (name, given) in zip(places, figures.items(), strict=True):
        figure = given() if callable(given) else given
        takes_clicks = any(
            trace.customdata is not None and not trace.hovertemplate for trace in figure.data
        )
        with place:
            clicked = on_click if takes_clicks else None
            chart(figure, name, preview=preview, on_click=clicked, in_row_of=len(figures))


def table(
    columns: pd.DataFrame | Columns,
    name: str,
    formats: Mapping[str, str],
    *,
    on_pick: Callable[[int], object] | None = None,
    widths: Mapping[str, int] = {},
) -> None:
    """Show a sortable table with a CSV button. `formats` has a printf format for some columns.

    `on_pick` gets the place of the row that the user ticks. `widths` are in pixels, for columns
    of text whose few long entries Streamlit would cut.
    """
    rows, picking = markup.disarmed(pd.DataFrame(columns).reset_index(drop=True)), {}
    if on_pick:
        key = edits.key(
            f"rows-{name}",
            [],
            lambda ticked: ticked and on_pick(ticked[0]),
            read=lambda sent: list(sent["selection"]["rows"]),
        )
        picking = {"key": key, "on_select": "rerun", "selection_mode": "single-row"}
    st.dataframe(  # type: ignore[call-overload]
        rows,
        hide_index=True,
        column_config={
            title: st.column_config.NumberColumn(format=form) for title, form in formats.items()
        }
        | {title: st.column_config.Column(width=width) for title, width in widths.items()},
        height="content" if len(rows) <= _LONGEST_WHOLE else _SCROLLING_HEIGHT,
        placeholder="–",
        **picking,
    )
    st.download_button(
        "Download CSV",
        partial(to_csv, rows),
        file_name=f"{name}.csv",
        mime="text/csv",
        key=f"csv-{name}",
        on_click="ignore",
        icon=":material/download:",
    )


def best_first(columns: Columns, scores: NDArray[Any]) -> pd.DataFrame:
    """Return a table with the highest score first. Ties keep their order, and NaN comes last."""
    return pd.DataFrame(columns, index=scores).sort_index(ascending=False, kind="stable")


def to_csv(rows: pd.DataFrame) -> bytes:
    """Return a table's CSV file, whose byte-order mark tells Excel that it is UTF-8."""
    return rows.to_csv(index=False, float_format="%.10g").encode("utf-8-sig")


def hand_table(columns: Mapping[str, tuple[Column, str]], name: str) -> None:
    """Show a row for each of the 169 hands. Each column has its values and a printf format."""
    heading("Every hand")
    values = {title: column for title, (column, _) in columns.items()}
    formats = {title: form for title, (_, form) in columns.items() if form}
    table({"Hand": CLASS_NAMES, "Combos": CLASS_SIZES, **values}, name, formats)


def formulas(*chains: Sequence[str]) -> None:
    """Show chains of equal things in LaTeX, one step to a line so that a phone fits them."""
    lines = (rf"{left} &= " + r" \\[2pt] &= ".join(steps) for left, *steps in chains)
    st.latex(r"\begin{aligned}" + r" \\[6pt] ".join(lines) + r"\end{aligned}")
