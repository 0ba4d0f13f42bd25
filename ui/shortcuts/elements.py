"""Play a Streamlit command back when it is called as before, at the same place on the same page."""

import marshal
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any

import streamlit as st
from streamlit.cursor import RunningCursor, get_container_cursor
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements.lib.form_utils import is_in_form
from streamlit.navigation import page
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState, in_cached_function
from streamlit.runtime.uploaded_file_manager import UploadedFile
from streamlit.util import calc_hash

from .tape import RUN, Offered, Registered, Run, Sent, Step, play

# Each of these draws from its arguments and its widget's value alone.
_COMMANDS = (
    *("container", "columns", "expander", "popover", "empty"),
    *("title", "subheader", "markdown", "caption", "latex", "code", "metric", "html", "page_link"),
    *("text_input", "text_area", "selectbox", "multiselect", "pills", "segmented_control"),
    *("slider", "button", "download_button", "file_uploader", "_bidi_component"),
)
_LONGEST_KEY = 20_000


def install() -> None:
    """Replace the commands, both on `st` and on its containers."""
    for name in _COMMANDS:
        setattr(DeltaGenerator, name, _remembering(name, getattr(DeltaGenerator, name)))
        setattr(st, name, getattr(st._main, name))
    # Each run copies every page of the menu, and hashes its route three times.
    for owner, name, hook in ((st.Page, "__copy__", _clone), (page, "calc_hash", cache(calc_hash))):
        setattr(owner, name, hook)


def draw_as_before(draw: Callable[..., None], *arguments: str) -> None:
    """Play back a function that draws from its arguments alone, outside the page's containers."""
    if (run := RUN.get()) is None:
        draw(*arguments)
        return
    key = marshal.dumps((draw.__qualname__, arguments, ThreadState.get().active_script_hash), 2)
    steps, _ = run.shelf.get(key)
    if steps and play(run, steps):
        for path in (step.path for step in steps if isinstance(step, Sent) and step.path):
            if root := get_container_cursor(path[0]):
                root.lock_element()
    else:
        start = len(run.steps)
        draw(*arguments)
        run.shelf.put(key, run.steps[start:])


def _remembering(name: str, command: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(command)
    def draw(self: DeltaGenerator, *arguments: Any, **options: Any) -> Any:
        run, place = RUN.get(), self._active_dg
        if run is None or (cursor := place._cursor) is None:
            return command(self, *arguments, **options)
        thread = ThreadState.get()
        # Forms, fragments and caches all alter messages.
        if thread.fragment_id or in_cached_function.get() or is_in_form(place):
            return command(self, *arguments, **options)
        path = (cursor.root_container, *cursor.parent_path, cursor.index)
        key, callbacks = _identify(run, (thread.active_script_hash, name, path), arguments, options)
        if not key:
            return command(self, *arguments, **options)
        steps, result = run.shelf.get(key)
        if steps and play(run, _swapped(steps, callbacks.__getitem__) if callbacks else steps):
            if isinstance(cursor, RunningCursor):
                cursor._advance()
            return _fresh(result)
        start = len(run.steps)
        result = command(self, *arguments, **options)
        steps = run.steps[start:]
        if _stays_at(path, steps) and not _holds_files(result):
            # A callback belongs to its session, so the tape has only its number.
            run.shelf.put(key, _swapped(steps, callbacks.index), _fresh(result))
        return result

    return draw


def _identify(
    run: Run, call: Any, arguments: Sequence[Any], options: dict[str, Any]
) -> tuple[bytes, list[Any]]:
    """Return a call's key and its callbacks. The key is empty unless all the rest is plain data."""
    plain, callbacks = dict(enumerate(arguments)) | options, []
    for name, value in plain.items():
        if not callable(value):
            continue
        if name != "format_func":
            callbacks.append(value)
            plain[name] = ...
        # Only a dictionary's look-up can be told from another function.
        elif getattr(value, "__name__", "") == "__getitem__":
            plain[name] = value.__self__
    widget = _widget_state(run, options["key"]) if options.get("key") else None
    try:
        # Later versions of the format would tell equal strings apart by their history.
        key = marshal.dumps((call, plain, widget), 2)
    except ValueError:
        key = b""
    return key if len(key) <= _LONGEST_KEY else b"", callbacks


def _widget_state(run: Run, key: str) -> tuple[bool, str] | None:
    with run.context.session_state._lock:
        session = run.context.session_state._state
        try:
            return session.is_new_state_value(key), repr(session[key])
        except KeyError:
            return None


def _stays_at(path: tuple[int, ...], steps: Sequence[Step]) -> bool:
    """Tell whether a command drew at its own place only. A style sheet, for one, does not."""
    return all(step.path[: len(path)] == path for step in steps if isinstance(step, Sent))


def _holds_files(result: object) -> bool:
    items = result if isinstance(result, list) else [result]
    return any(isinstance(item, UploadedFile) for item in items)


def _swapped(steps: Sequence[Step], swap: Callable[[Any], Any]) -> list[Step]:
    """Return the steps with `swap(callback)` for each callback."""
    swapped = list(steps)
    for place, step in enumerate(steps):
        if isinstance(step, Offered):
            swapped[place] = step._replace(make=swap(step.make))
        elif isinstance(step, Registered):
            metadata = _clone(step.metadata)
            if metadata.callback is not None:
                vars(metadata)["callback"] = swap(metadata.callback)
            if events := metadata.callbacks:
                vars(metadata)["callbacks"] = {name: swap(one) for name, one in events.items()}
            swapped[place] = Registered(metadata, step.key, step.state)
    return swapped


def _fresh(result: Any) -> Any:
    """Return a command's result for another run, in which its containers are still empty."""
    if isinstance(result, list):
        return [_fresh(item) for item in result]
    if not isinstance(result, DeltaGenerator):
        return copy(result)
    cursor = result._provided_cursor
    if cursor is None or cursor.is_locked:
        return result
    container = _clone(result)
    container._provided_cursor = RunningCursor(cursor.root_container, cursor.parent_path)
    return container


def _clone(original: Any) -> Any:
    """Do what `copy` does, in a tenth of the time."""
    clone = object.__new__(type(original))
    vars(clone).update(vars(original))
    return clone
