"""Tell what the reader did, when they act again before the last answer has reached them.

A browser sends the value of every widget, and Streamlit calls back each one that differs from the
server's. A browser that is behind would so undo the last edit: it still has the example chosen, or
the text that a slider has since rewritten. Its address is just as old.

Like the shortcuts, this reaches into Streamlit, and only on the release that it was tested on.
"""

import threading
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

from streamlit.runtime.state import SafeSessionState, SessionState

from ui import shortcuts
from ui.state import EDITED, IN_BROWSER

# For each widget, the values that the browser may send without the reader having touched it.
_UNTOUCHED = "untouched"
_PRESSES = ("trigger_value", "json_trigger_value")

_LOCKS = WeakValueDictionary[int, threading.Lock]()
_LOCKS_LOCK = threading.Lock()

_take_request = SafeSessionState.on_script_will_rerun
_call_back = SessionState._call_callbacks


@cache
def install() -> None:
    """Have callbacks run for the reader's own actions only, and to their end."""
    if shortcuts.is_tested_release():
        for owner, name, hook in (
            (SafeSessionState, "on_script_will_rerun", _take_whole_request),
            (SessionState, "_call_callbacks", _call_back_actions),
        ):
            setattr(owner, name, hook)


def _take_whole_request(session: SafeSessionState, *arguments: Any, **options: Any) -> None:
    """Let no newer request stop the callbacks. It would find the new values, and no change."""
    with _LOCKS_LOCK:
        lock = _LOCKS.setdefault(id(session._state), threading.Lock())
    stop_if_outdated = session._yield_callback
    with lock:
        stop_if_outdated()
        vars(session)["_yield_callback"] = lambda: None
        try:
            _take_request(session, *arguments, **options)
            if options.get("is_history_navigation"):
                session[EDITED] = False
        finally:
            vars(session)["_yield_callback"] = stop_if_outdated


def _call_back_actions(session: SessionState, **options: Any) -> None:
    request = session._current_interaction_widget_states
    assert request is not None
    sent, kept = session._new_widget_state, session._old_state
    widgets = [one for one in request.widgets if one.id in sent.widget_metadata]
    before: dict[str, set[int]] = kept.get(_UNTOUCHED, {})
    marks = {one.id: _mark(sent[one.id]) for one in widgets if _holds_value(one)}
    changed = [one.id for one in widgets if session._widget_changed(one.id)]
    outdated = [one for one in changed if marks.get(one) in before.get(one, ())]
    # A request comes of one action. If nothing else has changed, the reader chose the old value.
    if len(changed) == 1:
        outdated = []
    untouched = kept[_UNTOUCHED] = {one: {mark} for one, mark in marks.items()}
    for one in outdated:
        # The server's value may be on its way. If it was dropped, the page sets it again.
        untouched[one] = before[one] | {_mark(kept.get(one))}
        kept[one] = sent[one]
    keys = session._key_id_mapper.id_key_mapping
    kept[IN_BROWSER] = {keys[one.id] for one in widgets if one.id in keys}
    if len(changed) > len(outdated):
        kept[EDITED] = True
    _call_back(session, **options)


def _holds_value(widget: Any) -> bool:
    return widget.WhichOneof("value") not in (None, *_PRESSES)


def _mark(value: object) -> int:
    """Stand for a value, without holding on to a file or a long text."""
    return hash(repr(value))
