"""Inputs for amounts, counts and shares."""

import re
from collections.abc import Callable

import streamlit as st

from core import InputError, limits
from core.amounts import parse_amount
from core.amounts.single import readings
from core.equity.sampling import DEFAULT_SEED
from ui.link import edits, grammar, state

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
        grammar.write_number(default),
        parse=parse,
        write=grammar.write_number,
        from_link=grammar.number_text,
        help=help,
    )
    if value is not None and not is_plain:
        state.current().slots[name][1].caption(f"Read as {grammar.write_number(value)}{suffix}.")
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
        write=lambda numbers: ",".join(map(grammar.write_number, numbers)),
        from_link=lambda value: ", ".join(map(grammar.number_text, value.split(","))),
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
    given = inputs.read(name, grammar.write_number(default))
    kind = int if limit.whole else float
    try:
        value = _within(parse_amount(grammar.number_text(given.text)), limit)
        inputs.values[name] = grammar.write_number(value)
    except InputError as error:
        value, given = default, given._replace(fault=given.fault or str(error))

    def keep(dropped: float) -> None:
        inputs.edit(name, grammar.write_number(dropped))

    st.slider(
        label,
        kind(limit.low),
        kind(limit.high),
        kind(value),
        kind(step),
        format="%g",
        key=slider_key(name, value, keep),
        help=help,
    )
    with fields.checked(name, label, given):
        if given.fault:
            fields.button(f"Use {default:g}", lambda: keep(default), key=f"mend-{name}")
    return value


def slider_key(name: str, value: float, apply: Callable[[float], object]) -> str:
    """Return the key for a slider, whose steps the browser adds up with rounding errors."""
    return edits.key(name, round(value, 9), apply, read=lambda dropped: round(dropped, 9))


def _within(value: float, limit: limits.Limit) -> float:
    value = int(value) if value.is_integer() else value
    limit.check(value)
    return value


def whole(name: str, label: str, default: int, limit: limits.Limit, help: str | None = None) -> int:
    """Read a whole number."""
    return int(number(name, label, default, limit, help))


def seed() -> int:
    """Read the input `seed`."""
    same = "The same seed gives the same sample."
    return whole("seed", "Seed", DEFAULT_SEED, limits.SEED, same)


def optional_number(
    name: str, label: str, limit: limits.Limit, *, help: str, default: float | None = None
) -> float | None:
    """Read a number that may be left out."""

    def parse(text: str) -> float | None:
        if not text.strip():
            return None
        return _within(parse_amount(text), limit)

    return fields.text(
        name,
        label,
        "" if default is None else grammar.write_number(default),
        parse=parse,
        write=lambda value: "" if value is None else grammar.write_number(value),
        from_link=lambda text: text and grammar.number_text(text),
        help=help,
    )
