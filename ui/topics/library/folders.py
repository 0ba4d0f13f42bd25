"""The folder that the menus show: its ranges, and what can be done with all of them."""

import math
import secrets
from collections.abc import Sequence
from functools import partial

import streamlit as st

from core import InputError, limits
from core.drills import Homework, drill_chart
from core.errors import quote
from core.library import Folder, NamedRange, format_folder
from core.library.items import Path, checked_name, label_of
from ui.app import questions
from ui.link import grammar, state
from ui.plot import formats
from ui.widgets import fields, library, library_menus, ranges, scripts, show
from ui.widgets.library_menus import MINE, STARTER, Shown

from . import form

_QUESTIONS = 20


def panel(shown: Shown) -> None:
    """Show a folder's buttons and its table."""
    held = shown.library.within(shown.folder)
    if not held:
        st.caption(
            "Your library has no ranges yet. Save one here or from the Library button of any "
            "range field, copy a folder of the starter set, or import your files."
        )
        return
    folder = shown.library.folder(shown.folder)
    show.heading("This folder" if shown.folder else "All folders")
    st.text(f"{label_of((shown.source, *shown.folder))}: {formats.count(len(held), 'range')}")
    with st.container(horizontal=True, vertical_alignment="center"):
        _send(folder, held)
        questions.drill("Drill this chart", partial(_homework, folder))
        if shown.source == STARTER and shown.folder:
            # The last name alone, such as "Opens", would not tell its copies apart.
            copy = partial(form.add_folder, Folder(", ".join(shown.folder), folder.ranges))
            fields.button("Copy to my library", copy, icon=":material/add:", type="tertiary")
    if shown.source == MINE and shown.folder:
        _manage(shown.folder)
    _table(held, len(shown.folder))


def _homework(folder: Folder) -> Homework:
    charts = {one.label: one.text for one in folder.ranges}
    return drill_chart(charts, seed=secrets.randbelow(10**6), length=_QUESTIONS, title=folder.name)


def _send(folder: Folder, held: Sequence[NamedRange]) -> None:
    """Offer a folder as a link, if one can hold it, and as a file."""
    private = state.current().private
    if private.get("folder link", [None])[0] != folder:  # A large one is slow to compress.
        private["folder link"] = (folder, grammar.query_string({"folder": format_folder(folder)}))
    query = private["folder link"][1]
    if fits := grammar.fits(query):
        data = {"query": query, "label": "Copy folder's link"}
        scripts.mount("copy_link", "folder-link", data, lambda _: None, width="content")
    label = "Save as a file" if fits else "Too long for a link: save a file"
    tip = f"A link has room for {limits.LINK_CHARACTERS:,} characters."
    library.save_file("folder", label, held, help=None if fits else tip)


def _manage(path: Path) -> None:
    tab = library.current()

    def move(name: str, parent: Path) -> None:
        new = (*parent, checked_name(name))
        if new != path:
            words = f"The folder {quote(path[-1])} is now {quote(label_of(new))}."
            tab.change(tab.mine.move_folder(path, new), words)
            tab.folders[MINE] = new

    def delete() -> None:
        held = tab.mine.within(path)
        words = f"Deleted the folder {quote(path[-1])}, with {formats.count(len(held), 'range')}."
        tab.change(tab.mine.remove(*held), words)

    group = fields.fold(
        "manage-folder", "Rename, move or delete this folder", icon=":material/edit:"
    )
    if group.open:
        with group:
            library_menus.name_form("move-folder", "Rename or move", path[-1], path[:-1], move)
            fields.button("Delete the folder", delete, icon=":material/delete:")


def _combos(named: NamedRange) -> float:
    try:
        return named.range.combos
    except InputError:  # Its entry was edited in the storage. Opening it shows the cause.
        return math.nan


def _table(held: Sequence[NamedRange], depth: int) -> None:
    private = state.current().private
    known = private.get("combos", {})
    sizes = {one.text: known[one.text] if one.text in known else _combos(one) for one in held}
    private["combos"] = sizes
    combos = [sizes[one.text] for one in held]
    columns: dict[str, show.Column] = {
        "Name": [one.name for one in held],
        "Folder": [label_of(one.folder[depth:]) for one in held],
        "Combos": combos,
        "Share of hands, %": [100 * size / 1326 for size in combos],
        "Range": [one.text for one in held],
    }
    if not any(columns["Folder"]):
        del columns["Folder"]
    show.table(
        columns,
        "folder",
        {"Combos": "%.1f", "Share of hands, %": "%.1f"},
        on_pick=lambda row: ranges.put_named("range", held[min(row, len(held) - 1)]),
    )
