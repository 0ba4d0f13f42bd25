"""Inputs for amounts, counts and shares."""

import re

import streamlit as st

from core import InputError, limits
from core.amounts import parse_amount
from core.amounts.single import readings
from ui import links, state
from ui.state import Given

from . import fields


def number(
    name: str, label: str, default: float, limit: limits.Limit, help: str | None = None
) -> float:
    """Read an amount or a count within a limit, written in any usual way."""
    value = _number(name, label, default, limit, help)
    return default if value is None else value


def percent(
    name: str, label: str, default: float, limit: limits.Limit, help: str | None = None
) -> float:
    """Read a share. The field, the link and `limit` are in percent; the rest is from 0 to 1."""
    value = _number(name, f"{label}, %", round(100 * default, 10), limit, help, suffix="%")
    return default if value is None else value / 100


def _number(
    name: str, label: str, default: float, limit: limits.Limit, help: str | None, suffix: str = ""
) -> float | None:
    is_plain = True

    def parse(typed: str) -> float:
        nonlocal is_plain
        typed = typed.strip().removesuffix(suffix).strip()
        is_plain = bool(re.fullmatch(r"-?[0-9]*\.?[0-9]*", typed))
        # Of the two meanings of 33.333 or 33,333, a limit often leaves only one.
        fitting = {value for value in readings(typed).values() if limit.low <= value <= limit.high}
        return _within(float(fitting.pop()) if len(fitting) == 1 else parse_amount(typed), limit)

    value = fields.text(
        name,
        label,
        links.write_number(default),
        parse=parse,
        write=links.write_number,
        from_link=links.number_text,
        help=help,
    )
    if value is not None and not is_plain:
        state.current().slots[name][1].caption(f"Read as {links.write_number(value)}{suffix}.")
    return value


def percents(name: str, label: str, default: str, limit: limits.Limit) -> list[float]:
    """Read one share for each curve of a chart, as `percent` reads one."""

    def parse(typed: str) -> list[float]:
        pieces = re.split(r"[\s,;/%]+", typed.strip(" ,;/%"), maxsplit=int(limits.CURVES.high) + 1)
        limits.CURVES.check(len(pieces))
        return list(dict.fromkeys(_within(parse_amount(piece), limit) for piece in pieces))

    values = fields.text(
        name,
        f"{label}, %",
        default,
        parse=parse,
        write=lambda numbers: ",".join(map(links.write_number, numbers)),
        from_link=lambda value: ", ".join(map(links.number_text, value.split(","))),
        help="A comma separates them, and a dot is the decimal point.",
    )
    if values:
        reading = ", ".join(f"{value:g}%" for value in values)
        state.current().slots[name][1].caption(f"Curves for {reading}.")
    return [value / 100 for value in values or ()]


def slider(
    name: str, label: str, default: float, limit: limits.Limit, step: float, help: str | None = None
) -> float:
    """Read a number by dragging. A link may hold any number within the limit."""
    inputs = state.current()
    given = inputs.read(name, links.write_number(default))
    kind = int if limit.whole else float
    try:
        value = _within(parse_amount(links.number_text(given.text)), limit)
        inputs.values[name] = links.write_number(value)
    except InputError as error:
        value, given = default, given._replace(fault=given.fault or str(error))
    key = inputs.shown(name, kind(value))

    def keep() -> None:
        inputs.edit(name, Given(links.write_number(st.session_state[key])))

    st.slider(
        label,
        kind(limit.low),
        kind(limit.high),
        step=kind(step),
        format="%g",
        key=key,
        on_change=keep,
        help=help,
    )
    with fields.checked(name, label, given):
        if given.fault:
            st.button(f"Use {default:g}", key=f"{key}-mend", on_click=keep)
    return value


def _within(value: float, limit: limits.Limit) -> float:
    value = int(value) if value.is_integer() else value
    limit.check(value)
    return value
