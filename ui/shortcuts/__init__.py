"""Spare Streamlit the work that would come out the same as before.

A page has some eighty elements, and Streamlit checks, builds, hashes and sends each one by itself
on every run. These modules make it send the same messages for a fraction of the work:

- `elements` plays a command back when it is called as it was before.
- `answers` plays back all that follows a page's inputs, for a link that was seen lately.
- `lookups` makes it cheaper for commands to read the session's state and to find a page.
- `delivery` hands messages to the browser in batches, and `sockets` writes each batch at once.
- `turns` has the runs of all visitors follow one another on one thread.

They reach into Streamlit, so they work only with the release that they were tested on. With any
other, or with `HOLDEM_LAB_SHORTCUTS=off`, pages are the same, and slower.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

import streamlit as st
from streamlit import config

from core import limits

TESTED_RELEASE = "1.69."

# The first visitors may come at the same moment.
_INSTALLING, _INSTALLED = threading.Lock(), threading.Event()


@contextmanager
def taken() -> Iterator[None]:
    """Enclose a run of a page."""
    if not _are_on():
        yield
        return
    from . import answers, tape

    with tape.recording() as run, answers.keeping(run):
        yield


def draw_as_before(draw: Callable[..., None], *arguments: str) -> None:
    """Start a page with what `draw` always makes of these arguments, such as a style sheet."""
    if _are_on():
        from . import elements

        elements.draw_as_before(draw, *arguments)
    else:
        draw(*arguments)


def reuse_answer(*key: object) -> None:
    """End the run with the answer kept under `key`, or else have the rest of this run kept."""
    if _are_on():
        from . import answers

        answers.reuse(key)


def keep_private() -> None:
    """Keep what the rest of this run draws in the visitor's session, not in shared memory."""
    if _are_on():
        from . import tape

        tape.use_own_shelf()


def keep_nothing() -> None:
    """Stop recording this run, which is about to draw estimates that will not be wanted again."""
    if _are_on():
        from . import tape

        tape.RUN.set(None)


def give_way() -> None:
    """Let the next visitor's run start. This one goes on beside it."""
    if _are_on():
        from . import turns

        turns.RUNS.give_way()


def catch_up() -> None:
    """Send what has been drawn so far, and stop if the reader has moved on."""
    if _are_on():
        from . import delivery

        delivery.catch_up()


def is_tested_release() -> bool:
    """Tell whether Streamlit's private parts are those that the tests have seen."""
    return st.__version__.startswith(TESTED_RELEASE)


@cache
def _are_on() -> bool:
    # `AppTest` has no server, and looks into each command as it runs.
    if not limits.SHORTCUTS or not is_tested_release() or config.get_option("global.appTest"):
        return False
    from . import answers, delivery, elements, lookups, sockets, tape, turns

    with _INSTALLING:
        if not _INSTALLED.is_set():
            for module in (tape, elements, answers, lookups, delivery, sockets, turns):
                module.install()
            _INSTALLED.set()
    return True
