"""Load from the library and save to it: the menus, the form, and the button on a field."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError, Range, format_range, parse_range
from core.amounts import Amounts
from core.errors import quote
from core.library import Library, NamedPayouts, NamedRange, starter_library
from core.library.items import Item, Path, checked_folder, label_of
from core.library.model import numbered
from ui.link import edits, state
from ui.link.lists import read_list

from . import fields, library, markup

T = TypeVar("T")

MINE, STARTER, SENT = "My library", "Starter set", "From the link"
FIRST_FOLDER = ("Cash, 6 players", "100 bb", "Opens")


class Shown(NamedTuple):
    """Where the menus stand: a set of ranges, a folder of it, and the range that is in use."""

    source: str
    library: Library
    folder: Path
    chosen: NamedRange | None


def menu(
    name: str,
    label: str,
    options: Iterable[tuple[str, T]],
    shown: T | None,
    work: Callable[[T], object],
    **more: Any,
) -> None:
    """Show a menu of labelled things. The browser knows each by its label, so twins get numbers."""
    things: dict[str, T] = {}
    for text, thing in options:
        if text in things:
            text = next(other for other in numbered(text) if other not in things)
        things[text] = thing
    selected = next((text for text, thing in things.items() if thing == shown), None)
    fields.action_menu(name, label, list(things), selected, lambda new: work(things[new]), **more)


def _folders(held: Library, top: str) -> list[tuple[str, Path]]:
    return [(top, ()), *((label_of(path), path) for path in held.folders)]


def pick_range(
    name: str,
    is_in_use: Callable[[NamedRange], bool],
    take: Callable[[NamedRange], object],
    more: Mapping[str, Library] = {},
) -> Shown:
    """Show menus of a set, its folders and their ranges. `take` gets the range that is chosen."""
    tab = library.current()
    sources = {MINE: tab.mine, STARTER: starter_library(), **more}
    source = tab.source if tab.source in sources else MINE if tab.mine.ranges else STARTER
    held = sources[source]
    folder = tab.folders.get(source, FIRST_FOLDER)
    folder = folder if folder in held.folders else ()

    def look(source: str | None, folder: Path | None = None) -> None:
        tab.source = source or tab.source
        if folder is not None:
            tab.folders[tab.source] = folder

    def choose(named: NamedRange) -> None:
        look(source)
        take(named)

    key = edits.key(f"{name}-source", source, look, identity=tuple(sources))
    hidden: dict[str, Any] = {"label_visibility": "collapsed", "width": "stretch"}
    st.segmented_control("Set", list(sources), default=source, required=True, key=key, **hidden)
    folders = _folders(held, "All folders")
    menu(f"{name}-folder", "Folder", folders, folder, partial(look, source))
    ranges = held.within(folder)
    chosen = next(filter(is_in_use, ranges), None)
    menu(
        f"{name}-load",
        "Range",
        ((" · ".join((one.name, *one.folder[len(folder) :])), one) for one in ranges),
        chosen,
        choose,
        placeholder=f"Choose or search among {len(ranges):,}…" if ranges else "None saved yet",
        disabled=not ranges,
    )
    return Shown(source, held, folder, chosen)


@dataclass
class Draft:
    """What a form holds. It starts again when the thing that it is about changes."""

    start: tuple[str, Path | None]
    name: str
    folder: Path
    subfolder: str = ""
    fault: str = ""
    # The item that could not be saved, because another has its name.
    clash: Item | None = None


def name_form(
    name: str,
    action: str,
    title: str,
    folder: Path | None,
    work: Callable[[str, Path], object],
    *,
    folder_label: str = "In folder",
    disabled: bool = False,
) -> Draft:
    """Ask for a name and, unless `folder` is None, a folder. `work` may raise `InputError`."""
    private, mine = state.current().private, library.current().mine
    draft: Draft | None = private.get(f"draft {name}")
    if draft is None or draft.start != (title, folder):
        draft = private[f"draft {name}"] = Draft((title, folder), title, folder or ())

    def submit() -> None:
        draft.fault, draft.clash = "", None
        try:
            path = (*draft.folder, *checked_folder(draft.subfolder))
            work(draft.name, path)
            draft.folder, draft.subfolder = path, ""
        except InputError as error:
            draft.fault = str(error)

    def text(part: str, label: str, **options: Any) -> None:
        value = getattr(draft, part)
        key = edits.key(f"{name}-{part}", value, partial(setattr, draft, part))
        st.text_input(label, value, key=key, autocomplete="off", **options)

    with st.form(f"{state.current().route}-{name}", border=False), st.container(gap="xsmall"):
        text("name", "Name")
        if folder is not None:
            draft.folder = draft.folder if draft.folder in mine.folders else ()
            with st.container(horizontal=True, gap="xsmall"):
                place = partial(setattr, draft, "folder")
                menu(f"{name}-in", folder_label, _folders(mine, "(None)"), draft.folder, place)
                text("subfolder", "New folder there", placeholder="Optional")
        st.form_submit_button(action, on_click=edits.on_press(submit), disabled=disabled)
    if draft.fault:
        st.error(markup.safe(draft.fault))
    return draft


def save_form(
    name: str,
    title: str,
    folder: Path | None,
    make: Callable[[str, Path], Item],
    saved: Callable[[Any], object] = lambda _: None,
) -> None:
    """Offer to save what `make` builds from a name and a folder. It asks before it replaces."""
    tab = library.current()

    def store(item: Item) -> None:
        tab.change(tab.mine.save(item, overwrite=True), f"Saved {quote(item.name)}.")
        draft.fault, draft.clash = "", None
        if isinstance(item, NamedRange):
            tab.source, tab.folders[MINE] = MINE, item.folder
        saved(item)

    def save(new: str, place: Path) -> None:
        item = make(new, place)
        if any(
            type(one) is type(item) and one.path == item.path and one != item for one in tab.mine
        ):
            draft.clash = item
            raise InputError(
                f"You have another {quote(item.name)}. Change the name, or replace it."
            )
        store(item)

    def overwrite(taken: Item) -> None:
        try:
            # The field may have changed since the refusal.
            store(make(taken.name, taken.path[:-1]))
        except InputError as error:
            draft.fault, draft.clash = str(error), None

    draft = name_form(f"{name}-save", "Save to my library", title, folder, save)
    if draft.clash:
        fields.button("Replace it", partial(overwrite, draft.clash), key=f"{name}-replace")


def live(name: str, shown: T, parse: Callable[[str], T]) -> Callable[[], T]:
    """Return a reader of an input for a press, which may come together with an edit of it."""
    inputs = state.current()
    given = inputs.given.get(name)
    return lambda: shown if inputs.given.get(name) == given else parse(inputs.link().get(name, ""))


def save_range(
    name: str,
    now: Callable[[], Range],
    title: str,
    saved: Callable[[NamedRange], object] = lambda _: None,
) -> None:
    """Offer to save a range, at first under `title` in the folder that was last looked at."""
    folder = library.current().folders.get(MINE, ())
    save_form(name, title, folder, lambda new, place: NamedRange.of(new, now(), place), saved)


def corner(name: str) -> DeltaGenerator | None:
    """Return the place for a field and for its `Library` button, or None in a closed group."""
    if state.current().folded is not None:
        return None
    return st.container(key=f"with-library-{name}", gap=None)


def _popover(
    name: str, fill: Callable[[DeltaGenerator, DeltaGenerator], object], label: str = "Library"
) -> None:
    """Show a button whose panel floats, so that nothing moves, and is only filled while open.

    `fill` gets the panel's tabs, for loading and for saving.
    """
    popover = st.popover(
        label,
        type="tertiary",
        key=f"{state.current().route}-{name}-library",
        on_change=edits.on_press(),
    )
    if popover.open:
        with popover, st.container(key=f"library-panel-{name}", gap="xsmall"):
            library.current().connect()
            fill(*(tab.container(gap="xsmall") for tab in st.tabs(["Load", "Save"])))
            library.current().warn(name)


def for_range(
    name: str,
    hands: Range,
    title: str,
    take: Callable[[NamedRange], object],
    label: str = "Library",
) -> None:
    """Show the button that loads and saves a range. `take` gets one that is chosen or saved."""

    def fill(load: DeltaGenerator, save: DeltaGenerator) -> None:
        text = format_range(hands)
        with load:
            pick_range(name, lambda one: one.text == text and title in ("", one.name), take)
        with save:
            save_range(name, live(name, hands, parse_range), title, take)

    _popover(name, fill, label)


def pick_payouts(
    name: str, listed: Amounts | None, take: Callable[[Amounts], object]
) -> NamedPayouts | None:
    """Show the menu of the user's payouts, and return the one that the field holds."""
    private = state.current().private
    saved: Sequence[NamedPayouts] = library.current().mine.payouts
    same = [one for one in saved if listed and one.payouts == replace(listed, names=(), notes=())]
    last = private.get(f"chosen {name}")
    chosen = last if last in same else next(iter(same), None)

    def choose(one: NamedPayouts) -> None:
        private[f"chosen {name}"] = one
        take(one.payouts)

    menu(
        f"{name}-load",
        "My payout structures",
        ((one.name, one) for one in saved),
        chosen,
        choose,
        placeholder="Choose…" if saved else "None saved yet",
        disabled=not saved,
    )
    return chosen


def save_payouts(name: str, listed: Amounts | None, title: str) -> None:
    """Offer to save the prizes of a field."""
    now, private = live(name, listed, read_list), state.current().private

    def make(new: str, _: Path) -> NamedPayouts:
        if (prizes := now()) is None:
            raise InputError("The field has no prizes to save.")
        return NamedPayouts(new, prizes)

    save_form(name, title, None, make, lambda saved: private.update({f"chosen {name}": saved}))


def for_payouts(name: str, listed: Amounts | None, take: Callable[[Amounts], object]) -> None:
    """Show the button that loads and saves prizes."""

    def fill(load: DeltaGenerator, save: DeltaGenerator) -> None:
        with load:
            chosen = pick_payouts(name, listed, take)
        with save:
            save_payouts(name, listed, chosen.name if chosen else "")

    _popover(name, fill)
