"""A list of amounts: pasted text, a file or a table to edit, all in step."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from core import InputError, limits
from core.amounts import Amounts, UnclearError, read_bounties, read_payouts, read_stacks
from core.amounts.lists import checked_bounties, checked_payouts, checked_stacks, read_seats
from core.amounts.reading import clean_name
from core.text_files import decode
from core.tournament.checks import as_amounts
from ui.link import edits, state
from ui.link.lists import field_text, read_list, write_list
from ui.link.state import Given
from ui.plot import formats

from . import fields, markup, uploads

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
    name: str,
    label: str,
    default: str,
    kind: Kind,
    *,
    example: str,
    help: str,
    optional: bool = False,
) -> Amounts | None:
    """Read a list, and show how it was read. An `optional` one may be left empty.

    Returns None if it is empty or bad. What was pasted stays in the field.
    """
    inputs = state.current()
    given = inputs.read(name, default)
    text, listed, fault = _reading(inputs, name, given, kind, optional=optional)
    is_drawn = inputs.folded is None
    if is_drawn:
        st.text_area(
            label,
            text,
            key=fields.text_key(name, text),
            height=68 if "\n" not in text and len(text) < 90 else 130,
            placeholder=f"e.g. {example}",
            help=f"{help} Press Ctrl+Enter, or tap outside the field, to apply it.",
        )
    slot = fields.keep_slot(name, label)
    if fault:
        slot.error(markup.safe(str(fault)))
        inputs.faults.append(label)
        for choice, reading in (fault.choices if isinstance(fault, UnclearError) else {}).items():
            shown = f"{choice}: {_summary(reading, 3)}"
            fields.button(shown, partial(put, name, reading), key=f"{name}-{choice}")
    elif listed:
        inputs.values[name] = write_list(listed)
        count = formats.count(len(listed.amounts), kind.noun)
        total = formats.amount(math.fsum(listed.amounts)) + listed.unit
        slot.caption(f"**{count}:** {_summary(listed, _LISTED)} ({total} in all).")
        if listed.notes:
            st.info("  \n".join(map(markup.safe, listed.notes)))
    elif not fault:
        inputs.values[name] = ""
    if is_drawn and (default or listed):
        _editor(name, kind, listed, text, is_pasted=given.typed and "\n" in text)
    return listed


def put(name: str, listed: Amounts) -> None:
    """Replace a list, in answer to a click."""
    state.current().edit(name, write_list(listed))


def _reading(
    inputs: state.Inputs, name: str, given: Given, kind: Kind, *, optional: bool
) -> tuple[str, Amounts | None, InputError | None]:
    """Return the field's text, and the list or its fault. A long paste is read only once."""
    key = f"parsed {name}"
    if inputs.private.get(key, [None])[0] != given:
        text, listed, fault = given.text, None, InputError(given.fault) if given.fault else None
        try:
            if fault is None and (text.strip() or not optional):
                if given.typed or not text.strip():
                    listed = kind.read(text)
                else:
                    linked = read_list(text)
                    text = field_text(linked, kind.read, kind.column)
                    listed = kind.check(linked)
                as_amounts(listed.amounts, kind.noun)
        except InputError as error:
            listed, fault = None, error.with_traceback(None)
        inputs.private[key] = (given, (text, listed, fault))
    reading: tuple[str, Amounts | None, InputError | None] = inputs.private[key][1]
    return reading


def _summary(listed: Amounts, most: int) -> str:
    texts = [formats.amount(amount, 3) + listed.unit for amount in listed.amounts[:most]]
    return " / ".join(texts + ["…"] * (len(listed.amounts) > most))


def _editor(name: str, kind: Kind, listed: Amounts | None, text: str, *, is_pasted: bool) -> None:
    """Offer the list as a table, which unfolds for a new paste, and a file to open instead."""
    private, fold = state.current().private, f"{name}-editor"
    if is_pasted and listed and private.get(f"pasted {name}") != text:
        private[f"pasted {name}"] = text
        fields.unfold(fold)
    title = f"Edit the {formats.plural(kind.noun)} in a table, or open a file"
    editor = fields.fold(fold, title, type="compact")
    if editor.open:
        with editor:
            if listed:
                _table(name, kind, listed)
            _file(name, text)


def _table(name: str, kind: Kind, listed: Amounts) -> None:
    size, column = len(listed.amounts), kind.noun.capitalize()
    first = "Place" if kind.by_place else "Player"
    labels = range(1, size + 1) if kind.by_place else listed.labels

    def apply(changes: Mapping[str, Any]) -> None:
        names = listed.names or [""] * size
        rows = [
            {"Player": player, column: amount} | changes["edited_rows"].get(row, {})
            for row, (player, amount) in enumerate(zip(names, listed.amounts, strict=True))
            if row not in changes["deleted_rows"]
        ]
        rows += changes["added_rows"]
        players = tuple(clean_name(row.get("Player") or "") for row in rows)
        values = tuple(float(row.get(column) or 0) for row in rows)
        put(name, Amounts(values, players if any(players) else (), listed.unit))

    # Streamlit keeps changes by row, so each list needs a table of its own.
    unchanged: dict[str, Any] = {"edited_rows": {}, "added_rows": [], "deleted_rows": []}
    key = edits.key(f"{name}-table", unchanged, apply, identity=listed, read=dict)
    st.data_editor(
        # Its toolbar can save the table as CSV.
        markup.disarmed(pd.DataFrame({first: labels, column: listed.amounts})),
        key=key,
        num_rows="dynamic",
        hide_index=True,
        disabled=["Place"],
        height="content" if size < 8 else 300,
        column_config={column: st.column_config.NumberColumn(min_value=0, required=True)},
    )


def _file(name: str, text: str) -> None:
    inputs = state.current()

    def load(data: bytes) -> None:
        try:
            inputs.edit(name, Given(decode(data), typed=True))
        except InputError as error:
            inputs.edit(name, Given(text, True, f"{error} Save a spreadsheet as CSV."))

    uploads.one_file(f"{name}-file", "Text, CSV or HRC's JSON", load, limit=limits.LIST_FILE_BYTES)
