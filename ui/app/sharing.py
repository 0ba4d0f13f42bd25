"""Pass a spot on: as a link, as a file, or to another page."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from core import InputError, limits
from core.errors import quote
from ui.link import edits, grammar, spot_files, state
from ui.widgets import fields, markup, scripts, uploads

from . import menu, session, shared_table


def buttons(inputs: state.Inputs) -> None:
    """Show "Copy link" and the spot file's menu."""
    values = inputs.full_link()
    query = grammar.query_string(values)
    if fits := grammar.fits(query):
        scripts.mount("copy_link", "copy-link", {"query": query}, lambda _: None, width="content")
    label = "File" if fits else "Too long for a link: save a file"
    popover = st.popover(label, key="spot-file", on_change=edits.on_press())
    if popover.open:
        with popover:
            _save_file(inputs.route, values)
            _open_file(inputs)


def _save_file(route: str, values: Mapping[str, str]) -> None:
    st.caption(
        "A spot file holds the same inputs as a link. It is for spots that would "
        f"make a link of more than {limits.LINK_CHARACTERS:,} characters."
    )
    st.download_button(
        "Save this spot",
        partial(spot_files.write_file, route, values),
        file_name=f"{route}.holdem.json",
        mime="application/json",
        on_click="ignore",
        icon=":material/download:",
    )


def _open_file(inputs: state.Inputs) -> None:
    def keep(data: bytes) -> None:
        inputs.private["spot file"] = data

    uploads.one_file("spot-upload", "Open a saved spot", keep, limit=limits.SPOT_FILE_BYTES)
    if (data := inputs.private.pop("spot file", None)) is None:
        return
    try:
        route, values = spot_files.read_file(data)
        if route not in menu.pages():
            raise InputError(f"The file is for a page {quote(route)}, which is not here.")
    except InputError as error:
        st.error(markup.safe(str(error)))
        return
    _go_to(route, values)


def _go_to(route: str, values: Mapping[str, str]) -> None:
    """Open a page on some inputs, however long they are."""
    tab, page = session.current(), menu.pages()[route]
    tab.inputs[route].load(values, can_undo=bool(tab.inputs[route].given))
    if route == state.current().route:
        st.rerun()
    if page.table:  # A bare address would have the shared table put over these inputs.
        tab.table.source = None
    # `st.switch_page` would first clear this page's address, and Back would then stop there.
    with st.container(key="followed-link"):
        st.page_link(page.script, label=f"Go on to {page.title}", icon=page.icon)


def carry(route: str, label: str, values: Mapping[str, str], *, icon: str = "") -> None:
    """Show a link that opens another page on the given inputs, which are in a link's grammar."""
    page = menu.pages()[route]
    icon, values = icon or page.icon, state.current().with_names(values)
    if values and grammar.fits(grammar.query_string(values)):
        packed = {name: grammar.pack(text) for name, text in values.items()}
        st.page_link(page.script, label=label, icon=icon, query_params=packed)
    elif fields.button(label, icon=icon, type="tertiary"):
        _go_to(route, values)


def menu_link(route: str, label: str) -> None:
    """Show a link that opens a page as the menu does, with its inputs as the user left them."""
    page = menu.pages()[route]
    st.page_link(page.script, label=label, icon=page.icon)


def follow(route: str, values: Mapping[str, str]) -> None:
    """Open another page on the given inputs at once, as if the user had clicked on `carry`."""
    if not grammar.fits(grammar.query_string(values)):
        _go_to(route, values)
        return
    with st.container(key="followed-link"):
        carry(route, f"Go on to {menu.pages()[route].title}", values)


def carry_table(route: str, label: str, changes: Mapping[str, str | None] = {}) -> None:
    """Show a link that takes this page's tournament table to another, with some `changes`.

    A change to None leaves that input out.
    """
    changed = {**shared_table.table_of(state.current()), **changes}
    table = {name: text for name, text in changed.items() if text is not None}
    values, assumed = shared_table.fitted(table, menu.pages()[route])
    own = shared_table.own_inputs(session.current().inputs[route], values)
    carry(route, f"{label}, {assumed}" if assumed else label, own | values)


def way_back() -> None:
    """Show a link to the page whose link led here, with its inputs as the user left them."""
    page = menu.pages().get(session.current().came_from)
    if page and page.group:
        label = f"Back to your spot in {page.title}"
        values = session.current().inputs[page.route].full_link()
        carry(page.route, label, values, icon=":material/arrow_back:")


def last_link(route: str) -> dict[str, str]:
    """Return the inputs that the user has set on a page."""
    return session.current().inputs[route].link()
