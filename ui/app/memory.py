"""Large results that stay on the server while a browser tab shows them."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any
from weakref import WeakSet

import streamlit as st

from core.runtime.memory import BUDGET, Holding
from core.runtime.pool import Job

from .progress import Listener

_RUN = ContextVar[ExitStack]("run")


@contextmanager
def one_run() -> Iterator[None]:
    """Enclose a page's run. What it keeps is in use until the end."""
    with ExitStack() as stack:
        _RUN.set(stack)
        yield


def keep(holding: Holding, size: int, watch: Listener, *, advice: str) -> dict[str, Any]:
    """Wait for `size` bytes, and return the holding's results, which are safe during this run.

    By a later run they may have been let go for other visitors. They always are once the tab has
    been closed for `server.disconnectedSessionTTL` seconds.
    """
    _RUN.get().enter_context(BUDGET.use(holding, size, Job(None, watch), advice=advice))
    _until_disconnected().add(holding)
    return holding.kept


def _abandon(holdings: WeakSet[Holding]) -> None:
    # Streamlit itself drops an expired session only when another one disconnects.
    def expire() -> None:
        for holding in list(holdings):
            if holding.is_abandoned:
                BUDGET.let_go(holding)

    for holding in holdings:
        holding.is_abandoned = True
    timer = threading.Timer(st.get_option("server.disconnectedSessionTTL"), expire)
    timer.daemon = True
    timer.start()


@st.cache_resource(scope="session", on_release=_abandon, show_spinner=False)
def _until_disconnected() -> WeakSet[Holding]:
    return WeakSet()
