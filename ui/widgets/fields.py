"""The plain kinds of input: a choice, a text, some cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError, format_cards
from core.cards import Cards
from core.combos import CLASS_NAMES
from core.errors import quote
from core.notation import parse_class
from ui.link import edits, state
from ui.link.state import Given

from . import faces, markup

T = TypeVar("T")
_CLASSES = {name: name for name in CLASS_NAMES}


class NoAnswerError(Exception):
    """Ends a run because the field with this label has a message beside it."""

    def __init__(self, label: str) -> None:
        self.label = label


def keep_slot(name: str, label: str) -> DeltaGenerator:
    """Return a place under the widget just drawn, for messages about its input."""
    inputs = state.current()
    slot = st.empty() if inputs.folded is None else inputs.folded
    inputs.slots[name] = (label, slot)
    return slot


@contextmanager
def checked(name: str, label: str, given: Given) -> Iterator[None]:
    """Keep a place under the widget just drawn, and show there why its value is bad."""
    inputs = state.current()
    slot = keep_slot(name, label)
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
        raise NoAnswerError(label) from None


@contextmanager
def checking(name: str) -> Iterator[None]:
    """Show an `InputError` from the enclosed check under an input, and go on to the next ones."""
    inputs = state.current()
    try:
        yield
    except InputError as error:
        if not inputs.faults:  # After a fault, the check has only stand-ins to go by.
            label, slot = inputs.slots[name]
            slot.error(markup.safe(str(error)))
            inputs.faults.append(label)


def button(label: str, work: Callable[[], object] = lambda: None, **options: Any) -> bool:
    """Show a button whose press does `work` at the start of the next run."""
    return st.button(label, on_click=edits.on_press(work), **options)


def fold(name: str, label: str, *, expanded: bool = False, **options: Any) -> Any:
    """Return an expander that reruns the page when it opens, and need only be filled then."""
    inputs = state.current()
    # Its state is the browser's. The server can only open it by making a new one.
    times_opened = inputs.private.get(f"opened {name}", 0)
    return st.expander(
        label,
        expanded=expanded or times_opened > 0,
        key=f"{inputs.route}-{name}-{times_opened}",
        on_change=edits.on_press(),
        **options,
    )


def unfold(name: str) -> None:
    """Have a `fold` open when it is next drawn."""
    private = state.current().private
    private[f"opened {name}"] = private.get(f"opened {name}", 0) + 1


@contextmanager
def section(label: str) -> Iterator[None]:
    """Fold some inputs away. The group opens if a link has moved one of them off its default.

    While it is closed, its texts, choices and lists are read and checked, but not drawn.
    """
    inputs, group = state.current(), fold(label, label)
    before = set(inputs.defaults)
    inputs.folded = None if group.open else group
    try:
        with group:
            yield
    finally:
        inputs.folded = None
    # Which inputs are inside, and their defaults, is only known once they have been read.
    moved = {
        name: inputs.loaded[name]
        for name in (inputs.defaults.keys() - before) & inputs.loaded.keys()
        if inputs.loaded[name] != Given(inputs.defaults[name])
    }
    last_moved, inputs.private[f"moved {label}"] = inputs.private.get(f"moved {label}"), moved
    if moved and moved != last_moved and not group.open:
        unfold(label)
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
    widget: str = "",
) -> None:
    texts, shown = list(labels), text if text in labels else None
    # The browser knows an option by its label, so new labels need a new widget.
    identity = (menu, *labels.items())
    key = edits.key(widget or name, shown, partial(set_choice, name), identity=identity)
    common: dict[str, Any] = {"format_func": labels.__getitem__, "key": key, "help": help}
    if menu:
        st.selectbox(label, texts, texts.index(shown) if shown else None, **common)
    elif tabs:
        common |= {"label_visibility": "collapsed", "wrap": True}
        st.pills(label, texts, default=shown, required=True, **common)
    else:
        st.segmented_control(label, texts, default=shown, required=True, width="stretch", **common)


def choices(
    name: str, label: str, options: Mapping[str, str], *, placeholder: str, help: str | None = None
) -> list[str]:
    """Choose any number of `options`; none at first. A link holds them with commas between."""
    inputs = state.current()
    given = inputs.read(name, "")
    named = given.text.split(",") if given.text else []
    chosen = [option for option in options if option in named]
    key = edits.key(name, set(chosen), lambda new: set_choice(name, ",".join(new)), read=set)
    st.multiselect(
        label,
        list(options),
        chosen,
        format_func=options.__getitem__,
        key=key,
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


def view(options: Mapping[str, str], second_row: Mapping[str, str] = {}, default: str = "") -> str:
    """Choose which of a page's views to show, as the input `view`. The first is the default.

    Unlike Streamlit's tabs, this lets a page skip the work for the views that are hidden. Those of
    the `second_row` show only while one of them is chosen, and its first stands for them above.
    """
    inputs, default = state.current(), default or next(iter(options))
    if not second_row:
        return choice("view", "View", options, default, tabs=True)
    chosen, head = inputs.read("view", default).text, next(iter(second_row))
    main = {name: text for name, text in options.items() if name == head or name not in second_row}
    draw = partial(_draw_choice, "view", "View", menu=False, tabs=True, help=None)
    with st.container(gap="xsmall"):
        draw(main, head if chosen in second_row else chosen)
        if chosen in second_row:
            draw(dict(second_row), chosen, widget="subview")
        else:
            st.empty()  # Or the last run's row stays for as long as this one works.
    inputs.folded = st.empty()  # The rows are drawn, so this only checks the input.
    try:
        return choice("view", "View", options, default)
    finally:
        inputs.folded = None


def set_choice(name: str, option: object) -> None:
    """Set an input to `str(option)`, in answer to a click."""
    if option is not None:
        state.current().edit(name, str(option))


def hand(label: str = "Hand (or click a cell)", default: str = "AA") -> str:
    """Read the input `hand`: one of the 169 classes."""
    return choice("hand", label, _CLASSES, default, menu=True, read=parse_class)


def choose_hand(name: str) -> None:
    """Set the input `hand`, from a click on a grid."""
    set_choice("hand", name)


def text_key(name: str, shown: str, to_link: Callable[[str], str]) -> str:
    """Return the key for a field that shows an input's text, and takes what is typed into it.

    The text is parsed at once by `to_link`, since the same click may leave the field's view.
    """
    inputs = state.current()

    def apply(typed: str) -> None:
        inputs.edit(name, Given(typed, typed=True))
        with suppress(InputError):
            inputs.note_parsed(name, to_link(typed))

    return edits.key(name, shown, apply)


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
    place: DeltaGenerator | None = None,
) -> T | None:
    """Read a typed value, or return None with a message. What was typed stays in the field.

    `write` gives a value's text for a link. `from_link` checks such a text against the links'
    strict grammar, and words it for the field. `place` takes the field, but not its message.
    """
    inputs = state.current()
    given = inputs.read(name, default)
    if not given.typed and not given.fault:
        try:
            given = Given(from_link(given.text))
        except InputError as error:
            given = given._replace(fault=str(error))
    if inputs.folded is None:
        (place or st).text_input(
            label,
            given.text,
            key=text_key(name, given.text, lambda typed: write(parse(typed))),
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


def action_menu(
    name: str,
    label: str,
    options: Sequence[str],
    shown: str | None,
    work: Callable[[str], object],
    **more: Any,
) -> None:
    """Show a menu that is no input itself, such as presets. `work` gets the chosen option."""
    key = edits.key(name, shown, lambda new: new and work(new), identity=tuple(options))
    st.selectbox(label, options, options.index(shown) if shown else None, key=key, **more)
