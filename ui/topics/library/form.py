"""The inputs of the library page, and the forms that change the library."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from core import InputError, Range, format_range, parse_range
from core.amounts import Amounts
from core.errors import quote
from core.library import Folder, Library, NamedPayouts, NamedRange, parse_folder, starter_library
from core.library.items import Item, Path
from ui.link import state
from ui.plot import formats
from ui.widgets import fields, library, library_menus, lists, markup, ranges
from ui.widgets.library_menus import MINE, SENT, STARTER, Shown

from . import FIRST, SECOND, history


@dataclass(frozen=True)
class Opened:
    """The page's range with its name, and where the library's menus stand."""

    hands: Range
    title: str
    shown: Shown


def sent_folder() -> Folder | None:
    """Read the folder that a link has brought, and offer to add it to the library."""
    inputs, tab = state.current(), library.current()
    given, folder = inputs.read("folder", ""), None
    if not given.text:
        del inputs.values["folder"], inputs.defaults["folder"]
        return None
    with st.container(border=True, gap="xsmall"):
        with fields.checked("folder", "the link's folder", given):
            if inputs.private.get("sent", [None])[0] != given and not given.fault:
                inputs.private["sent"] = (given, parse_folder(given.text))
                tab.source, tab.folders[SENT] = SENT, (inputs.private["sent"][1].name,)
            folder = None if given.fault else inputs.private["sent"][1]
        if folder:
            count = formats.count(len(folder.ranges), "range")
            st.markdown(
                markup.safe(f"This link has the folder {quote(folder.name)}, with {count}.")
            )
        with st.container(horizontal=True, gap="xsmall"):
            if folder:
                add = partial(add_folder, folder)
                fields.button("Add to my library", add, type="primary", key="add-sent")
            fields.button("Close it", partial(inputs.edit, "folder", None), type="tertiary")
    return folder


def add_folder(folder: Folder) -> None:
    """Merge a folder into the user's library."""
    tab = library.current()
    try:
        merge = tab.mine.merge(folder)
    except InputError as error:
        tab.news.append(str(error))
    else:
        tab.change(merge.library, merge.summary)
        tab.folders[MINE] = (folder.name,)


def one_range(sent: Folder | None, *, is_editing: bool = False) -> Opened:
    """Read the input `range`, with the library's menus above it and the forms below."""
    menus, tab, past = st.container(gap="xsmall"), library.current(), history.current()
    first = sent.ranges[0] if sent else FIRST
    hands, title = ranges.range_field(
        "range", "Hands", first.text, default_title=first.name, optional=True, has_library=False
    )
    text, more = format_range(hands), {SENT: Library(sent.placed())} if sent else {}

    def is_in_use(one: NamedRange) -> bool:
        return (one.name, one.text) == (title, text)

    if title and "range" in state.current().given:
        _turn_to(title, text, {MINE: tab.mine, **more, STARTER: starter_library()})
    with menus:
        shown = library_menus.pick_range("open", is_in_use, _open, more)
    saved = shown.chosen if shown.source == MINE else None
    if not state.current().faults:
        past.note(hands, title, saved)
    if is_editing:
        ranges.shortcuts("range", hands, past.replace)
    now = library_menus.live("range", hands, parse_range)
    origin = past.origin if past.origin and tab.mine.find(past.origin.path) else None
    if origin and not title:
        label = markup.safe(f"Save the changes to {quote(origin.name)}")
        fields.button(label, lambda: _save_over(origin, now), type="primary", key="save-over")
    group = fields.fold("save", "Save as…", icon=":material/bookmark_add:")
    if group.open:
        with group:
            library_menus.save_range("range", now, title or (origin.name if origin else ""), _open)
    if saved:
        _manage(saved)
    return Opened(hands, title, shown)


def _open(named: NamedRange) -> None:
    ranges.put_named("range", named)


def _turn_to(title: str, text: str, sources: dict[str, Library]) -> None:
    """Have the menus show a range that has come by a link, an example or Back, if they lack it."""
    private, tab = state.current().private, library.current()
    if private.get("turned to") == (title, text):
        return
    found = [
        (source, one.folder)
        for source, held in sources.items()
        for one in held.ranges
        if (one.name, one.text) == (title, text)
    ]
    if found:
        private["turned to"] = (title, text)
        top = tab.folders.get(tab.source, ())
        if not any(source == tab.source and folder[: len(top)] == top for source, folder in found):
            tab.source = found[0][0]
            tab.folders[tab.source] = found[0][1]


def _save_over(origin: NamedRange, now: Callable[[], Range]) -> None:
    tab = library.current()
    try:
        named = NamedRange.of(origin.name, now(), origin.folder)
        if tab.mine.find(origin.path) not in (origin, named):
            raise InputError(
                f"{quote(origin.name)} has changed since you opened it. Use “Save as…”."
            )
        tab.change(tab.mine.save(named, overwrite=True), f"Saved {quote(named.name)}.")
        _open(named)
    except InputError as error:
        tab.news.append(str(error))


def two_ranges(sent: Folder | None) -> list[tuple[Range, str]]:
    """Read the inputs `range` and `other`, with their names."""
    first = sent.ranges[0] if sent else FIRST
    given = []
    for name, label, default in (
        ("range", "First range", first),
        ("other", "Second range", SECOND),
    ):
        hands, title = ranges.range_field(
            name, label, default.text, default_title=default.name, optional=True
        )
        ranges.range_editor(name, hands, partial(ranges.put, name), has_library=False)
        given.append((hands, title))
    return given


def payouts() -> tuple[Amounts | None, str]:
    """Read the input `payouts`, and return it with its name in the library, if it has one."""
    menu = st.container()
    listed = lists.amounts(
        "payouts",
        "Prizes",
        "50%,30%,20%",
        lists.PRIZES,
        example="50%, 30%, 20%",
        help="From first place down, in money or in percent, or a lobby's table of payouts.",
        has_library=False,
    )
    with menu:
        chosen = library_menus.pick_payouts("payouts", listed, partial(lists.put, "payouts"))
    with st.container(border=True):
        library_menus.save_payouts("payouts", listed, chosen.name if chosen else "")
    if chosen:
        _manage(chosen)
    return listed, chosen.name if chosen else ""


def _manage(item: Item) -> None:
    """Offer to rename, move or delete one of the user's items."""
    tab, is_range = library.current(), not isinstance(item, NamedPayouts)

    def move(name: str, folder: Path) -> None:
        edited = tab.mine.move(item, name, folder)
        for moved in set(edited) - set(tab.mine):
            tab.change(edited, f"{quote(item.name)} is now {quote(moved.label)}.")
            if isinstance(moved, NamedRange):
                tab.folders[MINE] = moved.folder
                _open(moved)

    def delete() -> None:
        tab.change(tab.mine.remove(item), f"Deleted {quote(item.name)}.")

    label = "Rename, move or delete" if is_range else "Rename or delete"
    group = fields.fold("manage", label, icon=":material/edit:")
    if group.open:
        with group:
            folder = item.path[:-1] if is_range else None
            action = "Rename or move" if is_range else "Rename"
            library_menus.name_form("move", action, item.name, folder, move)
            fields.button("Delete", delete, icon=":material/delete:", key="delete")


def undo_button() -> None:
    """Offer to take back the library's last change."""
    tab = library.current()
    if tab.changes:
        with st.container(key="single-clicks"):
            label = markup.safe(f"Undo: {tab.changes[-1].words}")
            fields.button(label, tab.undo, icon=":material/undo:", type="tertiary", key="undo")
