"""The input `schedule`: typed or pasted text, and a table to edit, kept in step."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError
from core.variance import Schedule, ScheduleRow, format_schedule, parse_schedule
from ui.link import edits, grammar, state
from ui.link.state import Given
from ui.plot.formats import amount, count
from ui.widgets import fields, markup

from . import MIXED_SCHEDULE

_NAME, _LABEL, _TABLE = "schedule", "Schedule, a row to a line", "schedule-table"
_HELP = (
    "Each row has a buy-in and fee, a field, an ROI and a count, and may end in `pays` and its "
    "payouts. Rows from a spreadsheet can be pasted. Press Ctrl+Enter, or tap outside the field, "
    "to apply it."
)
# Each column's label in a schedule's text, and its cell in a new row.
_COLUMNS = {
    "Buy-in": ("buy-in", "10"),
    "Fee": ("fee", "1"),
    "Players": ("field", "1000"),
    "ROI, %": ("roi", "20"),
    "Count": ("count", "100"),
    "Payouts": ("pays", ""),
}
_OPTIONAL = ("Fee", "Payouts")
_UNCHANGED: dict[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}
_LISTED = 6


class _Editing(NamedTuple):
    """A table's first schedule, the user's changes, and the input or the fault that they made."""

    given: Given | None
    first: Schedule
    changes: Mapping[str, Any]
    fault: str = ""


def read(wide_place: DeltaGenerator) -> Schedule | None:
    """Read the schedule, and show how it was read. Returns None if it is bad."""
    inputs = state.current()
    given = inputs.read(_NAME, MIXED_SCHEDULE)
    text = given.text if given.typed else _worded(given.text)
    st.text_area(
        _LABEL,
        text,
        key=fields.text_key(_NAME, text, lambda typed: format_schedule(parse_schedule(typed))),
        height=130,
        placeholder="e.g. $10+$1, 1,000 players, 20% ROI, 500 tournaments",
        help=_HELP,
    )
    schedule = None
    with fields.checked(_NAME, _LABEL, given):
        if not given.fault:
            schedule = parse_schedule(given.text)
    if schedule:
        inputs.values[_NAME] = format_schedule(schedule)
        with inputs.slots[_NAME][1].container(gap="xsmall"):
            st.caption(_reading(schedule))
            if schedule.notes:
                st.info("  \n".join(map(markup.safe, schedule.notes)))
    with wide_place:
        editor = fields.fold("schedule-editor", "Edit the schedule in a table", type="compact")
    if editor.open:
        with editor:
            _table(schedule)
    return schedule


def append(row: ScheduleRow) -> None:
    """Add a row to the user's own schedule, or start one with it, and show that schedule."""
    inputs = state.current()
    own, added = inputs.given.get(_NAME, Given("")), format_schedule(Schedule([row]))
    before = own.text if own.typed else _worded(own.text)
    inputs.edit(_NAME, Given(f"{before}\n{_worded(added)}".strip(), typed=True))
    inputs.edit("rows", "many")


def price(row: ScheduleRow) -> str:
    """Return the buy-in and the fee, as a lobby writes them."""
    return f"{amount(row.buy_in, 6)}+{amount(row.fee, 6)}"


def paid(row: ScheduleRow) -> str:
    """Return the payouts in brief."""
    first, last = (f"{prize:,.2f}".removesuffix(".00") for prize in row.prizes[[0, -1]])
    if len(row.prizes) == 1:
        return f"the winner takes {first}"
    return f"{len(row.prizes):,} paid, from {first} to {last}"


def described(row: ScheduleRow) -> str:
    """Return a row in words."""
    field = count(row.entrants, "player")
    return f"{row.count:,} × {price(row)}, {field}, {amount(100 * row.roi, 4)}% ROI; {paid(row)}"


def _reading(schedule: Schedule) -> str:
    rows = [f"{number}. {described(row)}." for number, row in enumerate(schedule.rows, 1)]
    more = "\n\nThe others are under “Your schedule”." if len(rows) > _LISTED else ""
    total = f"{count(schedule.count, 'tournament')}, costing {amount(schedule.cost)}"
    return f"**Read as {total}:**\n" + "\n".join(rows[:_LISTED]) + more


def _worded(linked: str) -> str:
    """Return a link's compact rows a line each, with their numbers named."""
    rows = linked.split("; ")
    compact = re.compile(r"(\d+x [\d.]+)[+ ]([\d.]+) (\d+)p (-?[\d.]+%)(?= pays |$)")
    if not all(map(compact.match, rows)):
        return linked
    return "\n".join(compact.sub(r"\1+\2, \3 players, \4 ROI", row, count=1) for row in rows)


def _cells(row: ScheduleRow) -> dict[str, str]:
    numbers = (row.buy_in, row.fee, row.entrants, round(100 * row.roi, 8), row.count)
    texts = [grammar.number_text(grammar.write_number(number)) for number in numbers]
    payouts = format_schedule(Schedule([row])).partition(" pays ")[2]
    return dict(zip(_COLUMNS, [*texts, payouts], strict=True))


def _from_cells(rows: list[dict[str, str | None]]) -> Schedule:
    """Read a table through the parser of schedules, with a label before each cell."""
    lines = []
    for number, row in enumerate(rows, 1):
        cells = {title: " ".join((row.get(title) or "").split()) for title in _COLUMNS}
        if empty := [title for title, cell in cells.items() if not (cell or title in _OPTIONAL)]:
            raise InputError(f"Row {number} has nothing under “{empty[0]}”.")
        labelled = (f"{_COLUMNS[title][0]}: {cell}" for title, cell in cells.items() if cell)
        lines.append(" | ".join(labelled).replace(";", "/"))
    return parse_schedule("\n".join(lines))


def _table(schedule: Schedule | None) -> None:
    """Show the table. Cells that have a fault stay as typed, with the message under them."""
    inputs = state.current()
    if schedule is None:
        st.caption("The table comes back once the schedule's text can be read.")
        return
    # Streamlit keeps changes by row, against the schedule that the table began with.
    editing: _Editing | None = inputs.private.get(_TABLE)
    if not (editing and editing.given == inputs.given.get(_NAME) and edits.is_live(_TABLE)):
        editing = inputs.private[_TABLE] = _Editing(inputs.given.get(_NAME), schedule, _UNCHANGED)
    first = editing.first
    cells = [_cells(row) for row in first.rows]

    def apply(changes: Mapping[str, Any]) -> None:
        kept = (
            row | changes["edited_rows"].get(place, {})
            for place, row in enumerate(cells)
            if place not in changes["deleted_rows"]
        )
        fault = ""
        try:
            inputs.edit(_NAME, format_schedule(_from_cells([*kept, *changes["added_rows"]])))
        except InputError as error:
            fault = str(error)
        inputs.private[_TABLE] = _Editing(inputs.given.get(_NAME), first, changes, fault)

    st.data_editor(
        pd.DataFrame(cells),
        key=edits.key(_TABLE, editing.changes, apply, identity=first, read=dict),
        num_rows="dynamic",
        hide_index=True,
        column_config={
            title: st.column_config.TextColumn(default=new, alignment="right")
            for title, (_, new) in _COLUMNS.items()
        },
    )
    if editing.fault:
        st.error(markup.safe(editing.fault))
        inputs.faults.append("Edit the schedule in a table")
    st.caption("A row with no payouts gets typical ones for its field.")
