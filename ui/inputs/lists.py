"""A list of amounts: pasted text, a file or a table to edit, all in step."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from zlib import crc32

import streamlit as st

from core import InputError, limits, spelling
from core.amounts import Amounts, UnclearError, read_bounties, read_payouts, read_stacks
from core.amounts.lists import checked_bounties, checked_payouts, checked_stacks, read_seats
from core.amounts.reading import clean_name
from core.tournament.checks import as_amounts
from ui import list_links, markup, state, tables
from ui.charts import formats
from ui.state import Given

_LISTED = 6


@dataclass(frozen=True)
class Kind:
    """What a list holds: how it is read and checked, its word for one entry, and its column."""

    read: Callable[[str], Amounts]
    check: Callable[[Amounts], Amounts]
    noun: str
    column: str

    @property
    def by_place(self) -> bool:
        """Whether the entries belong to places, not to players."""
        return self.column == "payouts"


STACKS = Kind(read_stacks, checked_stacks, "stack", "stacks")
SEATS = replace(STACKS, read=read_seats)
BOUNTIES = Kind(read_bounties, checked_bounties, "bounty", "bounties")
SHARES = replace(STACKS, noun="amount")
PRIZES = Kind(read_payouts, checked_payouts, "prize", "payouts")


def amounts(
    name: str, label: str, default: str, kind: Kind, *, example: str, help: str
) -> Amounts | None:
    """Read a list, and show how it was read. With no `default` it may be left empty.

    Returns None if it is empty or bad. What was pasted stays in the field.
    """
    inputs = state.current()
    given = inputs.read(name, default)
    text, listed, fault = _reading(inputs, name, given, kind, optional=not default)
    key, is_drawn = inputs.key(name), inputs.folded is None
    if is_drawn:
        st.text_area(
            label,
            key=inputs.shown(name, text),
            on_change=lambda: inputs.edit(name, Given(st.session_state[key], typed=True)),
            height=68 if "\n" not in text and len(text) < 90 else 130,
            placeholder=f"e.g. {example}",
            help=f"{help} Press Ctrl+Enter, or tap outside the field, to apply it.",
        )
    slot = inputs.keep_slot(name, label)
    if fault:
        slot.error(markup.safe(str(fault)))
        inputs.faults.append(label)
        for choice, reading in (fault.choices if isinstance(fault, UnclearError) else {}).items():
            shown = f"{choice}: {_summary(reading, 3)}"
            st.button(shown, key=f"{key}-{choice}", on_click=put, args=(name, reading))
    elif listed:
        inputs.values[name] = list_links.write(listed)
        count = formats.count(len(listed.amounts), kind.noun)
        total = formats.amount(math.fsum(listed.amounts)) + listed.unit
        slot.caption(f"**{count}:** {_summary(listed, _LISTED)} ({total} in all).")
        if listed.notes:
            st.info("  \n".join(map(markup.safe, listed.notes)))
    elif not fault:
        inputs.values[name] = ""
    if is_drawn and (default or listed):
        _editor(inputs, name, kind, listed, is_new=given.typed and "\n" in text)
    return listed


def put(name: str, listed: Amounts) -> None:
    """Replace a list, from a callback."""
    state.current().edit(name, Given(list_links.write(listed)))


def _reading(
    inputs: state.Inputs, name: str, given: Given, kind: Kind, *, optional: bool
) -> tuple[str, Amounts | None, InputError | None]:
    """Return the field's text, and the list or its fault. A long paste is read only once."""
    key = inputs.key(f"{name}-reading")
    if st.session_state.get(key, [None])[0] != given:
        text, listed, fault = given.text, None, InputError(given.fault) if given.fault else None
        try:
            if fault is None and (text.strip() or not optional):
                if given.typed or not text.strip():
                    listed = kind.read(text)
                else:
                    linked = list_links.read(text)
                    text = list_links.field_text(linked, kind.read, kind.column)
                    listed = kind.check(linked)
                as_amounts(listed.amounts, kind.noun)
        except InputError as error:
            listed, fault = None, error.with_traceback(None)
        st.session_state[key] = (given, (text, listed, fault))
    reading: tuple[str, Amounts | None, InputError | None] = st.session_state[key][1]
    return reading


def _summary(listed: Amounts, most: int) -> str:
    texts = [formats.amount(amount, 3) + listed.unit for amount in listed.amounts[:most]]
    return " / ".join(texts + ["…"] * (len(listed.amounts) > most))


def _editor(
    inputs: state.Inputs, name: str, kind: Kind, listed: Amounts | None, *, is_new: bool
) -> None:
    """Offer the reading as a table, which unfolds for a new paste, and a file to read instead."""
    key = inputs.key(f"{name}-editor")
    paste = inputs.given[name] if is_new and listed else None
    if paste and st.session_state.get(f"{key}-paste") != paste:
        st.session_state.update({key: True, f"{key}-paste": paste})
    title = f"Edit the {formats.plural(kind.noun)} in a table, or open a file"
    editor = st.expander(title, key=key, on_change="rerun", type="compact")
    if editor.open:
        with editor:
            if listed:
                _table(inputs, name, kind, listed)
            _file(inputs, name)


def _table(inputs: state.Inputs, name: str, kind: Kind, listed: Amounts) -> None:
    size, column = len(listed.amounts), kind.noun.capitalize()
    first = "Place" if kind.by_place else "Player"
    labels = range(1, size + 1) if kind.by_place else listed.labels
    # Edits are kept by row, so each reading needs a table of its own.
    key = inputs.key(f"{name}-table-{crc32(inputs.values[name].encode(errors='replace'))}")

    def apply() -> None:
        edits = st.session_state[key]
        names = listed.names or [""] * size
        rows = [
            {"Player": player, column: amount} | edits["edited_rows"].get(row, {})
            for row, (player, amount) in enumerate(zip(names, listed.amounts, strict=True))
            if row not in edits["deleted_rows"]
        ]
        rows += edits["added_rows"]
        players = tuple(clean_name(row.get("Player") or "") for row in rows)
        values = tuple(float(row.get(column) or 0) for row in rows)
        put(name, Amounts(values, players * any(players), listed.unit))

    st.data_editor(
        # Its toolbar can save the table as CSV.
        tables.to_arrow({first: labels, column: listed.amounts}).to_pandas(),
        key=key,
        on_change=apply,
        num_rows="dynamic",
        hide_index=True,
        disabled=["Place"],
        height="content" if size < 8 else 300,
        column_config={column: st.column_config.NumberColumn(min_value=0, required=True)},
    )


def _file(inputs: state.Inputs, name: str) -> None:
    # A new key after each file empties the widget, so the same file can be opened again.
    counter = inputs.key(f"{name}-files")
    key = f"{counter}-{st.session_state.get(counter, 0)}"

    def load() -> None:
        if upload := st.session_state[key]:
            st.session_state[counter] = st.session_state.get(counter, 0) + 1
            try:
                inputs.edit(name, Given(spelling.decode(upload.getvalue()), typed=True))
            except InputError as error:
                fault = f"{error} Save a spreadsheet as CSV."
                inputs.edit(name, Given(st.session_state[inputs.key(name)], True, fault))

    st.file_uploader(
        "Text, CSV or HRC's JSON",
        key=key,
        on_change=load,
        max_upload_size=limits.LIST_FILE_BYTES // 10**6,
    )
