"""A list of amounts as a table to edit, whose cells are parsed as the list's text field is."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd
import streamlit as st

from core import InputError
from core.amounts import Amounts, read_cells
from core.amounts.entries import Kind
from core.amounts.reading import clean_name
from ui.link import edits, grammar, state
from ui.link.lists import write_list
from ui.link.state import Given

from . import markup

_UNCHANGED: dict[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}
_LONGEST_WHOLE, _SCROLLING_HEIGHT = 7, 300


class _Editing(NamedTuple):
    """A table's first list, the user's changes to it, and the input or the fault that they made."""

    given: Given | None
    first: Amounts
    changes: Mapping[str, Any]
    fault: InputError | None = None


def edit(name: str, listed: Amounts, kind: Kind, column: str) -> InputError | None:
    """Show the table for an input. Returns the fault in its cells, which then stay as typed."""
    inputs, widget = state.current(), f"{name}-table"
    # Streamlit keeps changes by row, against the list that the table began with. That table stays,
    # with its selected cell, until the input is changed in some other way.
    editing: _Editing | None = inputs.private.get(widget)
    if not (editing and editing.given == inputs.given.get(name) and edits.is_live(widget)):
        editing = inputs.private[widget] = _Editing(inputs.given.get(name), listed, _UNCHANGED)
    listed, size = editing.first, len(editing.first.amounts)
    cells = [grammar.number_text(grammar.write_number(amount)) for amount in listed.amounts]

    def apply(changes: Mapping[str, Any]) -> None:
        rows = [
            {"Player": player, column: cell} | changes["edited_rows"].get(row, {})
            for row, (player, cell) in enumerate(
                zip(listed.names or [""] * size, cells, strict=True)
            )
            if row not in changes["deleted_rows"]
        ]
        rows += changes["added_rows"]
        names = [clean_name(row.get("Player") or "") for row in rows]
        fault, typed = None, [row.get(column) or "" for row in rows]
        try:
            inputs.edit(name, write_list(read_cells(typed, kind, names=names, unit=listed.unit)))
        except InputError as error:
            fault = error.with_traceback(None)
        inputs.private[widget] = _Editing(inputs.given.get(name), listed, changes, fault)

    first = {"Place": range(1, size + 1)} if kind == "payouts" else {"Player": listed.labels}
    st.data_editor(
        # Its toolbar can save the table as CSV.
        markup.disarmed(pd.DataFrame({**first, column: cells})),
        key=edits.key(widget, editing.changes, apply, identity=listed, read=dict),
        num_rows="dynamic",
        hide_index=True,
        disabled=["Place"],
        height="content" if size <= _LONGEST_WHOLE else _SCROLLING_HEIGHT,
        column_config={column: st.column_config.TextColumn(alignment="right")},
    )
    return editing.fault
