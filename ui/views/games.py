"""Arrangements that the game pages share."""

from collections.abc import Mapping

import pandas as pd
import streamlit as st

from core.combos import CLASS_NAMES, CLASS_SIZES

from .. import show
from ..charts.figures import Figure
from ..inputs.games import choose_hand
from ..layout import Frame


def row(figures: Mapping[str, Figure], *, preview: bool = False, picks: bool = False) -> None:
    """Show some figures side by side, by their names. With `picks`, a click chooses a hand."""
    for column, (name, figure) in zip(st.columns(len(figures)), figures.items(), strict=True):
        with column:
            is_grid = picks and figure.data[0]["type"] == "heatmap"
            show.chart(figure, name, preview=preview, on_click=choose_hand if is_grid else None)


def top(
    page: Frame,
    answer: str,
    figures: Mapping[str, Figure],
    *,
    preview: bool = False,
    picks: bool = False,
) -> None:
    """Show the answer and its figures, over any earlier estimate."""
    page.answer.markdown(answer)
    with page.chart.container():
        row(figures, preview=preview, picks=picks)


def heading(text: str = "How it is worked out") -> None:
    """Start a part of the details."""
    st.subheader(text, anchor=False)


def hand_table(columns: Mapping[str, tuple[object, str]], name: str) -> None:
    """Show a row for each of the 169 hands. Each column has its values and a printf format."""
    heading("Every hand")
    values = {title: column for title, (column, _) in columns.items()}
    rows = pd.DataFrame({"Hand": CLASS_NAMES, "Combos": CLASS_SIZES, **values})
    show.table(
        rows, name, {title: form for title, (_, form) in columns.items() if form}, height=390
    )
