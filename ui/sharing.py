"""Pass a spot on: as a link, as a file, or to another page."""

from collections.abc import Mapping

import streamlit as st

from core import InputError, limits
from core.errors import quote
from ui import assets, links, markup, state
from ui.catalog import PAGES


def buttons(inputs: state.Inputs) -> None:
    """Show "Copy link" and the spot file's menu."""
    values = dict(inputs.values)
    query = links.query_string(values)
    if fits := links.fits(query):
        assets.mount("copy_link", key="copy-link", data={"query": query}, width="content")
    label = "File" if fits else "Too long for a link: save a file"
    menu = st.popover(label, key="spot-file", on_change="rerun")
    if not menu.open:
        return
    with menu:
        st.caption(
            "A spot file holds the same inputs as a link. It is for spots that would "
            f"make a link of more than {limits.LINK_CHARACTERS:,} characters."
        )
        st.download_button(
            "Save this spot",
            lambda: links.write_file(inputs.route, values),
            file_name=f"{inputs.route}.holdem.json",
            mime="application/json",
            on_click="ignore",
            icon=":material/download:",
        )
        _open_file(inputs)


def _open_file(inputs: state.Inputs) -> None:
    # A new key after each file empties the widget, so the same file can be opened again.
    opened = st.session_state.get("files_opened", 0)
    upload = st.file_uploader(
        "Open a saved spot", key=f"upload-{opened}", max_upload_size=limits.SPOT_FILE_BYTES // 10**6
    )
    if upload is None:
        return
    try:
        route, values = links.read_file(upload.getvalue())
        if route not in PAGES:
            raise InputError(f"The file is for a page {quote(route)}, which is not here.")
    except InputError as error:
        st.error(markup.safe(str(error)))
        return
    st.session_state["files_opened"] = opened + 1
    state.of_page(route).load(values)
    if route != inputs.route:
        st.switch_page(PAGES[route].script)
    st.rerun()


def last_bet() -> dict[str, str]:
    """Return the pot and the bet that the reader last used on the pot-odds page."""
    answered = state.of_page("pot_odds").answered
    return {name: answered[name] for name in ("pot", "bet") if name in answered}


def price_a_call(equity: float, sizes: Mapping[str, str] = {}) -> None:
    """Offer to take an equity to the pot-odds page. From another page, give its `last_bet`."""
    label = "Price a call with this equity"
    share = links.write_number(round(100 * equity, 2))
    values = {"view": "call", "chance": "equity", "equity": share}
    if state.current().route != "pot_odds":
        carry("pot_odds", label, {**sizes, **values})
    elif st.button(label, icon=PAGES["pot_odds"].icon, type="tertiary"):
        for name, text in values.items():  # A link would reset the page's other views.
            state.current().edit(name, state.Given(text))
        st.rerun()


def carry(route: str, label: str, values: Mapping[str, str], *, icon: str = "") -> None:
    """Show a link that opens a page on the given inputs, which are in a link's grammar."""
    page = PAGES[route]
    icon = icon or page.icon
    if links.fits(links.query_string(values)) and values:
        packed = {name: links.pack(text) for name, text in values.items()}
        st.page_link(page.script, label=label, icon=icon, query_params=packed)
    elif st.button(label, icon=icon, type="tertiary"):
        state.of_page(route).load(values)
        st.switch_page(page.script)
