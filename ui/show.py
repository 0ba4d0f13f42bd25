"""Charts and tables, each with its export, and formulas."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import count
from typing import Any

import streamlit as st

from ui import assets, tables
from ui.charts.figures import Figure

_CONFIG = {"displayModeBar": False}
# A longer table scrolls.
_LONGEST_WHOLE = 22
_PREVIEWS = count()


def chart(
    figure: Figure,
    name: str,
    *,
    preview: bool = False,
    on_click: Callable[[str], object] | None = None,
) -> None:
    """Show a figure with its PNG, SVG and copy buttons. `name` is unique, and names the files.

    A preview has no buttons, and may be drawn again in the same run. `on_click` gets the
    `customdata` of the point that the reader clicks.
    """
    alt = figure.layout["meta"]["alt"]
    drawn = figure.unchecked()
    if preview:
        st.plotly_chart(drawn, key=f"preview-{next(_PREVIEWS)}", config=_CONFIG, alt=alt)
        return
    key, container = f"plot-{name}", f"chart-{name}"

    with st.container(key=container, gap="xxsmall"):
        clicked = partial(_clicked, key, on_click)
        selecting: dict[str, Any] = {"on_select": clicked, "selection_mode": "points"}
        st.plotly_chart(drawn, key=key, config=_CONFIG, alt=alt, **(selecting if on_click else {}))
        assets.mount(
            "export_chart", key=f"export-{name}", data={"container": container, "name": name}
        )


def _clicked(key: str, on_click: Callable[[str], object] | None) -> None:
    for point in st.session_state[key]["selection"]["points"][:1]:
        if on_click and "customdata" in point:
            on_click(point["customdata"])


def row(
    figures: Mapping[str, Figure],
    *,
    preview: bool = False,
    on_click: Callable[[str], object] | None = None,
) -> None:
    """Show some figures side by side, by their names. `on_click` is for those that take clicks."""
    places: Sequence[Any] = st.columns(len(figures)) if len(figures) > 1 else [nullcontext()]
    for place, (name, figure) in zip(places, figures.items(), strict=True):
        takes_clicks = any(
            "customdata" in one and "hovertemplate" not in one for one in figure.data
        )
        with place:
            chart(figure, name, preview=preview, on_click=on_click if takes_clicks else None)


def table(
    columns: tables.Columns,
    name: str,
    formats: Mapping[str, str],
    *,
    height: int | None = None,
    on_pick: Callable[[int], object] | None = None,
) -> None:
    """Show a sortable table with a CSV button. `formats` has a printf format for some columns.

    `on_pick` gets the place in `columns` of the row that the reader ticks.
    """

    def picked() -> None:
        for row in st.session_state[f"rows-{name}"]["selection"]["rows"]:
            if on_pick:
                on_pick(row)

    picking: dict[str, Any] = {"on_select": picked, "selection_mode": "single-row"}
    picking["key"] = f"rows-{name}"
    rows = tables.to_arrow(columns)
    # What `NumberColumn` returns, less a dozen unset options that Streamlit would copy and drop.
    styles: dict[str, Any] = {
        title: {"type_config": {"type": "number", "format": form}}
        for title, form in formats.items()
    }
    st.dataframe(
        rows,
        hide_index=True,
        column_config=styles,
        height=height or ("content" if len(rows) <= _LONGEST_WHOLE else 390),
        placeholder="–",
        **(picking if on_pick else {}),
    )
    st.download_button(
        "Download CSV",
        partial(tables.to_csv, rows),
        file_name=f"{name}.csv",
        mime="text/csv",
        key=f"csv-{name}",
        on_click="ignore",
        icon=":material/download:",
        size="small",
    )


def formulas(*chains: Sequence[str]) -> None:
    """Show chains of equal things in LaTeX, one step to a line so that a phone fits them."""
    lines = (rf"{left} &= " + r" \\[2pt] &= ".join(steps) for left, *steps in chains)
    st.latex(r"\begin{aligned}" + r" \\[6pt] ".join(lines) + r"\end{aligned}")
