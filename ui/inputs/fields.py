"""The plain kinds of input: a choice, a text, some cards."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from core import InputError, format_cards
from core.cards import Cards
from core.combos import CLASS_NAMES
from core.errors import quote
from core.notation import parse_class
from ui import faces, layout, markup, state
from ui.state import Given

T = TypeVar("T")
_CLASSES = {name: name for name in CLASS_NAMES}


@contextmanager
def checked(name: str, label: str, given: Given) -> Iterator[None]:
    """Keep a place under the widget just drawn, and show there why its value is bad."""
    inputs = state.current()
    slot = inputs.keep_slot(name, label)
    fault = given.fault
    try:
        yield
    except InputError as error:
        fault = fault or str(error)
    if fault:
        slot.error(markup.safe(fault))
        inputs.faults.append(label)


@contextmanager
def blame(name: str) -> Iterator[None]:
    """Show an `InputError` from the enclosed work under the named input, and stop."""
    try:
        yield
    except InputError as error:
        label, slot = state.current().slots[name]
        slot.error(markup.safe(str(error)))
        layout.stop_at(label)


def notice(name: str, label: str) -> None:
    """Keep a place for `blame`, for errors that belong to several inputs together."""
    state.current().keep_slot(name, label)


@contextmanager
def section(label: str) -> Iterator[None]:
    """Fold some inputs away. The group opens if a link has moved one of them off its default.

    While it is closed, its texts, choices and lists are read and checked, but not drawn.
    """
    inputs = state.current()
    # Which inputs are inside, and their defaults, is only known once they have been read.
    inside = inputs.sections.setdefault(label, {})

    def is_moved() -> bool:
        defaults = {name: Given(text) for name, text in inside.items()}
        return any(
            inputs.loaded.get(name, default) != default for name, default in defaults.items()
        )

    before, was_open = set(inputs.defaults), is_moved()
    group = st.expander(label, expanded=was_open, key=inputs.key(label), on_change="rerun")
    inputs.folded = None if group.open else group
    try:
        with group:
            yield
    finally:
        inputs.folded = None
    inside.update({name: text for name, text in inputs.defaults.items() if name not in before})
    if is_moved() and not was_open:
        st.rerun()


def choice(
    name: str,
    label: str,
    options: Mapping[T, str],
    default: T,
    *,
    menu: bool = False,
    tabs: bool = False,
    read: Callable[[str], object] = str,
    help: str | None = None,
) -> T:
    """Choose one of `options`, by their labels, on buttons or in a menu.

    A link holds `str(option)`; `read` may turn other spellings into that.
    """
    inputs = state.current()
    given = inputs.read(name, str(default))
    by_text = {str(option): option for option in options}
    labels = dict(zip(by_text, options.values(), strict=True))
    try:
        text = "" if given.fault else str(read(given.text))
    except InputError:
        text = ""
    if inputs.folded is None:
        _draw_choice(name, label, labels, text, menu=menu, tabs=tabs, help=help)
    with checked(name, label, given):
        if text not in by_text:
            known = [f"`{text}`" for text in by_text]
            listed = ", ".join(known if len(known) < 10 else [*known[:3], "…"])
            raise InputError(
                f"The link has {quote(given.text)} for `{name}`. Choose from {listed}."
            )
        inputs.values[name] = text
    return by_text.get(text, default)


def _draw_choice(
    name: str,
    label: str,
    labels: dict[str, str],
    text: str,
    *,
    menu: bool,
    tabs: bool,
    help: str | None,
) -> None:
    inputs = state.current()
    key = inputs.shown(name, text if text in labels else None)
    # The browser knows a choice by its label. When that changes, as with a player's new name, it
    # must be told, or it would show the old one and send it back.
    if text in labels and inputs.labels.get(name) != labels[text]:
        st.session_state[key], inputs.labels[name] = text, labels[text]
    widget: Any = st.selectbox if menu else st.segmented_control
    if tabs:
        widget = partial(st.pills, label_visibility="collapsed", wrap=True, size="small")
    widget(
        label,
        list(labels),
        format_func=labels.__getitem__,
        key=key,
        on_change=lambda: set_choice(name, st.session_state[key]),
        required=not menu,  # A menu would say "required" in its label.
        width="content" if tabs else "stretch",
        help=help,
    )


def choices(
    name: str, label: str, options: Mapping[str, str], *, placeholder: str, help: str | None = None
) -> list[str]:
    """Choose any number of `options`; none at first. A link holds them with commas between."""
    inputs = state.current()
    given = inputs.read(name, "")
    named = given.text.split(",") if given.text else []
    chosen = [option for option in options if option in named]
    key = inputs.shown(name, chosen)
    st.multiselect(
        label,
        list(options),
        format_func=options.__getitem__,
        key=key,
        on_change=lambda: set_choice(name, ",".join(st.session_state[key])),
        placeholder=placeholder,
        help=help,
    )
    with checked(name, label, given):
        if unknown := [text for text in named if text not in options]:
            raise InputError(
                f"The link has {quote(unknown[0])} for `{name}`. Choose from the list."
            )
        inputs.values[name] = ",".join(chosen)
    return chosen


def view(options: Mapping[str, str]) -> str:
    """Choose which of a page's views to show, as the input `view`. The first is the default.

    Unlike Streamlit's tabs, this lets a page skip the work for the views that are hidden.
    """
    return choice("view", "View", options, next(iter(options)), tabs=True)


def set_choice(name: str, option: object) -> None:
    """Change a choice from a callback."""
    if option is not None:
        state.current().edit(name, Given(str(option)))


def hand(label: str = "Hand (or click a cell)", default: str = "AA") -> str:
    """Read the input `hand`: one of the 169 classes."""
    return choice("hand", label, _CLASSES, default, menu=True, read=parse_class)


def choose_hand(name: str) -> None:
    """Set the input `hand`, from a click on a grid."""
    set_choice("hand", name)


def text(
    name: str,
    label: str,
    default: str,
    *,
    parse: Callable[[str], T],
    write: Callable[[T], str],
    from_link: Callable[[str], str] = str,
    placeholder: str | None = None,
    help: str | None = None,
) -> T | None:
    """Read a typed value, or return None with a message. What was typed stays in the field.

    `write` gives a value's text for a link. `from_link` checks such a text against the links'
    strict grammar, and words it for the field.
    """
    inputs = state.current()
    given = inputs.read(name, default)
    if not given.typed and not given.fault:
        try:
            given = Given(from_link(given.text))
        except InputError as error:
            given = given._replace(fault=str(error))
    if inputs.folded is None:
        key = inputs.shown(name, given.text)
        st.text_input(
            label,
            key=key,
            on_change=lambda: inputs.edit(name, Given(st.session_state[key], typed=True)),
            placeholder=placeholder,
            autocomplete="off",
            help=help,
        )
    value = None
    with checked(name, label, given):
        if not given.fault:
            value = parse(given.text)
            inputs.values[name] = write(value)
    return value


def cards(
    name: str, label: str, parse: Callable[[str], Cards], *, default: str = "", example: str
) -> Cards:
    """Read some cards, and show how they were read."""
    value = text(
        name, label, default, parse=parse, write=format_cards, placeholder=f"e.g. {example}"
    )
    if value:
        state.current().slots[name][1].html(faces.row(value))
    return value or ()
