"""What surrounds every page: navigation, the style sheet and the one error boundary."""

import logging
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import streamlit as st

from core import InputError
from ui.link import edits
from ui.widgets import markup
from ui.widgets.fields import NoAnswerError

from . import engine, memory, menu, session

_NAME = "Holdem Lab"
_IS_RUNNING = ContextVar("shell", default=False)


def main() -> None:
    """Show the menu and run the chosen page."""
    engine.hide_tracebacks()
    engine.serve_pages_first()
    page = st.navigation(_navigation(), position="top")
    tab = session.current()
    tab.answer = None
    tab.library.begin_run()
    running = _IS_RUNNING.set(True)
    try:
        edits.apply_all(tab.edits)
        _dress(page.title)
        with memory.one_run():
            page.run()
    except NoAnswerError as missing:
        hint = f"No answer yet: see the message under **{missing.label}**."
        (tab.answer or st).info(hint, icon=":material/edit:")
    except InputError as error:
        (tab.answer or st).error(markup.safe(str(error)))
    except Exception:
        logging.getLogger(__name__).exception("The page %r failed", page.title)
        (tab.answer or st).error(
            "Something went wrong on our side. Your inputs are kept; the server's log has more."
        )
    finally:
        _IS_RUNNING.reset(running)
        engine.warm_up_soon()


def ensure() -> None:
    """Run the shell if Streamlit has skipped it.

    On a server that nobody has visited yet, it runs a linked page's script without `dashboard.py`.
    """
    if not _IS_RUNNING.get():
        main()
        st.stop()


def _navigation() -> dict[str, list[st.Page]]:
    # No icons here: the browser would fetch each one from Google for its tab.
    home = menu.ROOT / menu.pages()["home"].script
    start = st.Page(home, title="Home", url_path="start", default=True)
    # The default page has no route of its own.
    alias = st.Page(home, title="Home", url_path="home", visibility="hidden")
    return {"": [start, alias]} | {
        group.value: [st.Page(menu.ROOT / page.script, title=page.title) for page in pages]
        for group, pages in menu.groups().items()
    }


def _dress(title: str) -> None:
    logo = _read("logo.svg")
    title = _NAME if title == "Home" else f"{title} · {_NAME}"
    st.set_page_config(page_title=title, page_icon=logo, layout="wide")
    st.logo(logo)
    st.html(f"<style>{_read('page.css')}</style>")


@cache
def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
