"""What surrounds every page: the menu, the error boundary and the engine's warm-up."""

import gc
import logging
import threading
import time
from copy import copy
from functools import cache

import streamlit as st

from core import InputError
from core.runtime import pool
from core.runtime.warmup import warm_up
from ui import actions, assets, interpreter, markup, shortcuts
from ui.catalog import GROUPS
from ui.charts.figures import Figure

_ROOT = assets.FOLDER.parent.parent
# Compiling holds the GIL, so it waits until the browser has fetched the first page's scripts.
_WARM_UP_DELAY_SECONDS = 5.0
_HEAD_START_SECONDS = 0.25
# A run makes thousands of objects that its end frees anyway.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    """Show the menu and run the chosen page."""
    actions.install()
    _put_pages_first()
    is_first_run = "has_shell" not in st.session_state
    st.session_state["has_shell"] = True
    # A run marks its page, so each needs its own copies.
    menu = {group: [copy(page) for page in pages] for group, pages in _menu().items()}
    page = st.navigation(menu, position="top")
    st.session_state.pop("answer_slot", None)
    try:
        with shortcuts.taken():
            shortcuts.draw_as_before(_dress, page.title)
            if is_first_run and page.title != "Home":
                _load_plotly_first()
            page.run()
    except InputError as error:
        _report(markup.safe(str(error)))
    except Exception:
        logging.getLogger(__name__).exception("The page %r failed", page.title)
        _report(
            "Something went wrong on our side. Your inputs are kept; the server's log has more."
        )
    finally:
        _start_warm_up()


def ensure() -> None:
    """Start every page with this.

    On a server that nobody has visited yet, Streamlit runs a linked page's script directly,
    without `dashboard.py`.
    """
    if not st.session_state.get("has_shell"):
        main()
        st.stop()


@cache
def _menu() -> dict[str, list[st.Page]]:
    # No icons here: the browser would fetch each one from Google for its tab.
    home = _ROOT / "pages" / "home.py"
    menu = {
        "": [
            st.Page(home, title="Home", url_path="start", default=True),
            # The default page has no route of its own.
            st.Page(home, title="Home", url_path="home", visibility="hidden"),
        ]
    }
    for group, pages in GROUPS.items():
        menu[group] = [st.Page(_ROOT / page.script, title=page.title) for page in pages]
    return menu


def _dress(title: str) -> None:
    logo = assets.read("logo.svg")
    title = "Holdem Lab" if title == "Home" else f"{title} · Holdem Lab"
    st.set_page_config(page_title=title, page_icon=logo, layout="wide")
    st.logo(logo)
    st.html(f"<style>{assets.read('page.css')}</style>")


def _load_plotly_first() -> None:
    """Have a browser start on plotly.js, its largest script, before it sees the page.

    Otherwise the first chart waits behind the scripts for the tables and formulas below it.
    """
    if st.context.locale is None:  # It is not a browser.
        return
    hidden = {"visible": False}
    blank = Figure([{"type": "scatter"}], {"xaxis": hidden, "yaxis": hidden})
    st.plotly_chart(blank.unchecked(), height=10, config={"staticPlot": True}, alt="Loading")
    shortcuts.catch_up()
    shortcuts.give_way()
    time.sleep(_HEAD_START_SECONDS)
    st.rerun()


def _report(message: str) -> None:
    st.session_state.get("answer_slot", st).error(message)


@cache
def _put_pages_first() -> None:
    pool.IN_BACKGROUND.set()
    interpreter.begin_long_work(_warm_up)


@cache
def _start_warm_up() -> None:
    timer = threading.Timer(_WARM_UP_DELAY_SECONDS, _warm_up)
    timer.daemon = True
    timer.start()


def _warm_up() -> None:
    try:
        warm_up()
        # What the compiler leaves behind stays for good, and need not be searched for garbage.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    except RuntimeError:
        # Otherwise the server is stopping, and its pool too.
        if threading.main_thread().is_alive():
            raise
    finally:
        interpreter.end_long_work(_warm_up)
