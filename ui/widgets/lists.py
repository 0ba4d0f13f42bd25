"""A list of amounts: pasted text, a file or a table to edit, all in step."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from core import InputError, limits
from core.amounts import (
    Amounts,
    UnclearError,
    entries,
    match_names,
    read_bounties,
    read_payouts,
    read_stacks,
)
from core.amounts.lists import checked_bounties, checked_payouts, checked_stacks, read_seats
from core.text_files import decode
from core.tournament.checks import as_amounts
from ui.link import state
from ui.link.lists import field_text, read_list, write_list
from ui.link.state import Given
from ui.plot import formats

from . import fields, library_menus, list_table, markup, uploads

_LISTED = 6


@dataclass(frozen=True)
class Kind:
    """What a list holds: how it is read and checked, its word for one entry, and its column."""

    read: Callable[[str], Amounts]
    check: Callable[[Amounts], Amounts]
    noun: str
    column: entries.Kind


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
    has_library: bool = True,
) -> Amounts | None:
    """Read a list, and show how it was read. An `optional` one may be left empty.

    Returns None if it is empty or bad. What was pasted stays in the field. Prizes load from
    the library, and save to it.
    """
    inputs = state.current()
    given = inputs.read(name, default)
    text, listed, fault = _reading(inputs, name, given, kind, optional=optional)
    is_drawn = inputs.folded is None

    def to_link(typed: str) -> str:
        parsed = _reading(inputs, name, Given(typed, typed=True), kind, optional=optional)[1]
        return write_list(parsed) if parsed else typed

    corner = library_menus.corner(name) if has_library and kind.column == "payouts" else None
    if is_drawn:
        (corner or st).text_area(
            label,
            text,
            key=fields.text_key(name, text, to_link),
            height=68 if "\n" not in text and len(text) < 90 else 130,
            placeholder=f"e.g. {example}",
            help=f"{help} Press Ctrl+Enter, or tap outside the field, to apply it.",
        )
    if corner:
        with corner:
            library_menus.for_payouts(name, listed, partial(put, name))
    slot = fields.keep_slot(name, label)
    if fault:
        _refuse(name, fault)
    elif listed:
        inputs.values[name] = write_list(listed)
        count = formats.count(len(listed.amounts), kind.noun)
        total = formats.amount(math.fsum(listed.amounts)) + listed.unit
        slot.caption(f"**{count}:** {_summary(listed, _LISTED)} ({total} in all).")
        if listed.notes:
            st.info("  \n".join(map(markup.safe, listed.notes)))
    else:
        inputs.values[name] = ""
    if is_drawn and (default or listed):
        _editor(name, kind, listed, text, is_pasted=given.typed and "\n" in text)
    return listed


def _refuse(name: str, fault: InputError) -> None:
    """Show why a list is bad, and a button for each thing that an ambiguous one could mean."""
    inputs = state.current()
    label, slot = inputs.slots[name]
    slot.error(markup.safe(str(fault)))
    inputs.faults.append(label)
    for choice, meant in (fault.choices if isinstance(fault, UnclearError) else {}).items():
        shown = f"{choice}: {_summary(meant, 3)}"
        fields.button(shown, partial(put, name, meant), key=f"{name}-{choice}")


def for_players(name: str, listed: Amounts, stacks: Amounts, noun: str) -> Amounts:
    """Return the list of an input in the order of the stacks, and show what that assumed."""
    matched = match_names(listed, stacks, noun=noun)
    if notes := [note for note in matched.notes if note not in listed.notes]:
        state.current().slots[name][1].info(markup.safe(" ".join(notes)))
    return matched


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
                fault = list_table.edit(name, listed, kind.column, kind.noun.capitalize())
                if fault:
                    _refuse(name, fault)
            _file(name, text)


def _file(name: str, text: str) -> None:
    inputs = state.current()

    def load(data: bytes) -> None:
        try:
            inputs.edit(name, Given(decode(data), typed=True))
        except InputError as error:
            inputs.edit(name, Given(text, True, f"{error} Save a spreadsheet as CSV."))

    uploads.one_file(f"{name}-file", "Text, CSV or HRC's JSON", load, limit=limits.LIST_FILE_BYTES)
