"""Show long work as it goes."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from streamlit.delta_generator import DeltaGenerator

from core import InputError, Progress, settings

T = TypeVar("T")

_QUIET_SECONDS = 0.3
_BAR_SECONDS = 0.15
_PREVIEW_SECONDS = 1.0


@contextmanager
def watch(
    slot: DeltaGenerator, label: str, preview: Callable[[T], object] | None = None
) -> Iterator[Callable[[Progress[T]], None]]:
    """Give a `progress` argument for `core`, which draws a bar in `slot` and previews estimates.

    Drawing is also what stops the work: when the inputs have changed or the user has left,
    Streamlit raises from the next call.
    """
    next_bar = next_preview = time.monotonic() + _QUIET_SECONDS
    deadline, previewed = time.monotonic() + settings.PAGE_SECONDS, None
    has_bar = False

    def listen(progress: Progress[T]) -> None:
        nonlocal next_bar, next_preview, previewed, has_bar
        now = time.monotonic()
        if now >= deadline:
            slot.empty()
            raise InputError(
                f"This server stops any one piece of work after {settings.PAGE_SECONDS:,} s, and "
                f"this was {progress.fraction:.0%} done. Ask for less, or run Holdem Lab yourself."
            )
        if now >= next_bar:
            next_bar, has_bar = now + _BAR_SECONDS, True
            starting = progress.fraction == 0 and progress.estimate is None
            slot.progress(progress.fraction, "Starting the engine…" if starting else label)
        if preview and now >= next_preview and progress.estimate is not previewed:
            next_preview, previewed = now + _PREVIEW_SECONDS, progress.estimate
            if previewed is not None:
                preview(previewed)

    yield listen
    if has_bar:
        slot.empty()
