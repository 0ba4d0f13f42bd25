"""What stands under a preflop decision: its ranges, its tables and its locks."""

import numpy as np
import streamlit as st

from core import Range, format_range
from core.combos import CLASS_NAMES
from core.preflop import Lock, Node
from ui.widgets import fields, show
from ui.widgets import line as line_input
from ui.widgets.show import Column

from . import charts, links
from .shown import label_after, label_at
from .views import Views


def below(views: Views) -> None:
    """Show the assumed ranges, the decision's ranges as text, and its tables."""
    node = views.node
    for lock in node.assumed:
        *before, name = lock.line.split(",")

        def edit(lock: Lock = lock) -> None:
            *before, name = lock.line.split(",")
            links.decision(views.asked.spot, tuple(before)).lock_and_paint(name, lock.range)
            line_input.go_to(before)

        with st.container(border=True):
            step = label_after(node.spot, before, name)
            st.markdown(
                f"In equilibrium no hand plays “{step}” there, so it is **assumed** to be "
                f"{lock.range.share:.1%} of hands, and the replies are solved against that:"
            )
            st.code(format_range(lock.range), language=None, wrap_lines=True)
            key = f"edit-{lock.line}"
            fields.button("Lock and edit this range", edit, icon=":material/lock:", key=key)
    if node.actions:
        _ranges(views)
        _hands(views)
    _seats(views)


def _ranges(views: Views) -> None:
    show.heading(f"{charts.situation(views.node)}, as text")
    for action in views.node.actions:
        if action.name != "fold" and action.range.combos:
            st.caption(label_at(views.node, action.name))
            st.code(format_range(action.range), language=None, wrap_lines=True)


def _hands(views: Views) -> None:
    table = fields.fold("hands", "Every hand's frequencies and EVs")
    if not table.open:
        return
    columns: dict[str, Column] = {"Hand": CLASS_NAMES, "Of range %": 100 * views.node.chances}
    formats = {"Of range %": "%.2f"}
    for action in views.node.actions:
        label = label_at(views.node, action.name)
        columns[f"{label}, %"] = 100 * action.frequencies
        columns[f"{label}, EV"] = views.shown.factor * action.values
        formats |= {f"{label}, %": "%.1f", f"{label}, EV": f"%+.{views.shown.digits}f"}
    with table:
        show.table(columns, "preflop-hands", formats)


def _seats(views: Views) -> None:
    shown, table = views.shown, views.shown.table
    columns: dict[str, Column] = {"Seat": table.positions}
    if shown.spot.listed.names:
        columns["Player"] = shown.spot.labels
    columns["Stack, bb"] = np.divide(table.stacks, table.blinds.big)
    values = {"Before the deal": views.solver.values, "Given the line": views.node.values}
    columns |= {title: shown.factor * np.array(column) for title, column in values.items()}
    show.heading("Every seat")
    st.caption(f"The expected change over this hand, in {shown.unit}.")
    formats = {"Stack, bb": "%.2f"} | dict.fromkeys(values, f"%+.{shown.digits}f")
    show.table(columns, "preflop-seats", formats)


def solved(node: Node) -> dict[str, Range]:
    """Return each action's frequencies, rounded for a lock."""
    return {one.name: Range.from_classes(one.frequencies.round(2)) for one in node.actions}
