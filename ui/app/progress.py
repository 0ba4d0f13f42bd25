"""Show long work as it goes."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError, Progress, settings
from ui.widgets import fields

T = TypeVar("T")
Listener = Callable[[Progress[Any]], None]

_QUIET_SECONDS = 0.3
_BAR_SECONDS = 0.15
_PREVIEW_SECONDS = 1.0


class TimeLimitError(InputError):
    """Work, or the wait for its turn, has lasted as long as the host allows."""


class _Overdue(Exception):
    """Carries a `TimeLimitError` out of work that would take it for a fault of its own input."""


@contextmanager
def watch(
    slot: DeltaGenerator,
    label: str,
    preview: Callable[[T], object] | None = None,
    on_stop: Callable[[], object] | None = None,
) -> Iterator[Callable[[Progress[T]], None]]:
    """Give a `progress` argument for `core`, which draws a bar in `slot` and previews estimates.

    Drawing is also what stops the work: when the inputs have changed or the user has left,
    Streamlit raises from the next call. With `on_stop`, the bar has a button that does that.
    """
    last = time.monotonic()
    next_bar = next_preview = last + _QUIET_SECONDS
    worked = queued = 0.0
    previewed, bar = None, None

    def listen(progress: Progress[T]) -> None:
        nonlocal last, worked, queued, next_bar, next_preview, previewed, bar
        now = time.monotonic()
        if progress.place:
            queued += now - last
        else:
            worked += now - last
        last = now
        if (queued if progress.place else worked) >= settings.PAGE_SECONDS:
            raise _Overdue(_overdue_words(progress))
        if now >= next_bar:
            next_bar, bar = now + _BAR_SECONDS, bar or _place_for_bar(slot, label, on_stop)
            bar.progress(progress.fraction, _bar_words(progress, label))
        if preview and now >= next_preview and progress.estimate is not previewed:
            next_preview, previewed = now + _PREVIEW_SECONDS, progress.estimate
            if previewed is not None:
                preview(previewed)

    try:
        yield listen
    except _Overdue as overdue:
        slot.empty()
        raise TimeLimitError(str(overdue)) from None
    except InputError:
        slot.empty()
        raise
    if bar:
        slot.empty()


def _place_for_bar(
    slot: DeltaGenerator, label: str, on_stop: Callable[[], object] | None
) -> DeltaGenerator:
    if on_stop is None:
        return slot
    with slot.container(horizontal=True, vertical_alignment="center"):
        bar = st.empty()
        fields.button("Stop", on_stop, icon=":material/pause:", key=f"stop {label}", type="primary")
    return bar


def _bar_words(progress: Progress[T], label: str) -> str:
    if progress.place:
        return f"The server is busy. You are number {progress.place} in the queue…"
    is_starting = progress.fraction == 0 and progress.estimate is None
    return "Starting the engine…" if is_starting else label


def _overdue_words(progress: Progress[T]) -> str:
    if progress.place:
        return (
            f"The server is too busy: after {settings.PAGE_SECONDS:,} s this was still number "
            f"{progress.place} in the queue. Try again later, or run Holdem Lab yourself."
        )
    return (
        f"This server stops any one piece of work after {settings.PAGE_SECONDS:,} s, and "
        f"this was {progress.fraction:.0%} done. Ask for less, or run Holdem Lab yourself."
    )
