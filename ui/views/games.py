"""Arrangements that the game pages share."""

from collections.abc import Mapping

import streamlit as st

from core.combos import CLASS_NAMES, CLASS_SIZES
from ui import show
from ui.tables import Column, Columns


def heading(text: str = "How it is worked out") -> None:
    """Start a part of the details."""
    st.subheader(text, anchor=False)


def hand_table(columns: Mapping[str, tuple[Column, str]], name: str) -> None:
    """Show a row for each of the 169 hands. Each column has its values and a printf format."""
    heading("Every hand")
    values = {title: column for title, (column, _) in columns.items()}
    rows: Columns = {"Hand": CLASS_NAMES, "Combos": CLASS_SIZES, **values}
    show.table(
        rows, name, {title: form for title, (_, form) in columns.items() if form}, height=390
    )
