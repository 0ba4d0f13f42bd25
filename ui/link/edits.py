"""Turn what the user did to widgets into edits, even when the browser is behind the server.

A browser sends the value of every widget with each action. If it has not yet had the last answer,
some of those values are old, and Streamlit would take them for edits. Three rules prevent that:

- Nothing assigns to a widget's key. A widget gets its value as an argument, and a new key when the
  server changes that value. So a key's value changes only when the user changes it.
- Edits are found by comparing each key with its last value, at the start of a run. Replaced keys
  are still compared, since a browser that is behind still shows their widgets.
- A callback only notes that it was called. A newer request can interrupt any use of `st`, so the
  work is done by `apply_all`, and must itself use plain objects only.

Every widget that reruns the page must go through this module, so that its run counts as an action
and the address that comes with it is not taken for a new one.
"""

import secrets
from collections.abc import Callable, Collection, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import streamlit as st
from cachetools import LRUCache

from . import state

# Several times the widgets of the largest page, which leaves room for their replaced keys.
_REMEMBERED_KEYS = 300


def _as_sent(value: object) -> object:
    return value


@dataclass
class _Widget:
    """A widget in the browser: the value that it shows, and what a new one does."""

    inputs: state.Inputs
    apply: Callable[[Any], object]
    value: Any
    identity: Hashable = None
    read: Callable[[Any], object] = _as_sent
    goes_first: bool = False
    is_single_use: bool = False

    def take(self, sent: Any) -> bool:
        """Apply what the browser sent if it is new, and tell whether it was."""
        if (value := self.read(sent)) == self.value:
            return False
        self.value = value
        self.apply(value)
        return True


class _Component(_Widget):
    """A component, whose value is the number of the last event applied."""

    def take(self, sent: Any) -> bool:
        events = [event for event in sent.get("events") or [] if event["id"] > self.value]
        for event in events:
            self.value = event["id"]
            self.apply(event)
        return bool(events)


@dataclass
class Edits:
    """The widgets that one browser tab may be showing, and its presses that wait for a run."""

    # Whether the user has acted since the address was last read.
    has_acted: bool = False
    widgets: LRUCache[str, _Widget] = field(default_factory=lambda: LRUCache(_REMEMBERED_KEYS))
    # The keys that Streamlit had a value for when this run began.
    live: Collection[str] = ()
    keys: dict[tuple[str, str], str] = field(default_factory=dict)
    presses: list[tuple[state.Inputs, Callable[[], object]]] = field(default_factory=list)
    # A browser keeps its widgets' values over a restart of the server, so no key may come twice.
    serials: "count[int]" = field(default_factory=lambda: count(secrets.randbelow(10**9)))


_EDITS = ContextVar[Edits]("edits")


def apply_all(edits: Edits) -> None:
    """Start a run: apply what the user has done since the last one."""
    _EDITS.set(edits)
    sent = st.session_state.to_dict()
    edits.live = set(sent)
    # Streamlit may merge two requests, whose order is then lost. This order loses no typed value.
    known = [(key, edits.widgets[key]) for key in list(edits.widgets) if key in sent]
    for key, widget in sorted(known, key=lambda pair: not pair[1].goes_first):
        state.CURRENT.set(widget.inputs)
        if widget.take(sent[key]):
            edits.has_acted = True
            if widget.is_single_use:
                del edits.widgets[key]
    while edits.presses:
        inputs, work = edits.presses.pop(0)
        edits.has_acted = True
        state.CURRENT.set(inputs)
        work()


def key(
    name: str,
    value: object,
    apply: Callable[[Any], object],
    *,
    identity: Hashable = None,
    read: Callable[[Any], object] = _as_sent,
    goes_first: bool = False,
    is_single_use: bool = False,
) -> str:
    """Return the key for a widget that is to show `value`. `apply` gets the user's new value.

    The key stays, and with it the focus, while the browser has that value and that `identity`,
    such as a menu's labels. `read` takes the value out of Streamlit's state for the widget.
    A widget that `goes_first` replaces many inputs, and must not undo an edit that arrives with
    its own. One that `is_single_use` takes one value, such as a file, which is then let go.
    """
    widget = _Widget(state.current(), apply, value, identity, read, goes_first, is_single_use)
    return _register(name, widget)


def component(name: str, apply: Callable[[Any], object]) -> tuple[str, int]:
    """Return the key for a component that sends numbered events, and the last number applied.

    The component keeps an event in its state until it is told that number, so none is lost when
    requests are merged. `apply` gets each event once, in order.
    """
    applied = last_value(name, 0)
    return _register(name, _Component(state.current(), apply, applied)), applied


def _register(name: str, widget: _Widget) -> str:
    edits, route = _EDITS.get(), widget.inputs.route
    found = edits.keys.get((route, name), "")
    shown = edits.widgets.get(found)
    if shown is None or (shown.value, shown.identity) != (widget.value, widget.identity):
        found = edits.keys[route, name] = f"{route}-{name}-{next(edits.serials)}"
    edits.widgets[found] = widget
    return found


def last_value(name: str, default: Any = None) -> Any:
    """Return what the browser has in a widget, or `default` if it has not been drawn."""
    edits = _EDITS.get()
    shown = edits.widgets.get(edits.keys.get((state.current().route, name), ""))
    return default if shown is None else shown.value


def is_live(name: str) -> bool:
    """Tell whether a widget has kept its state, which Streamlit drops when it is not drawn."""
    edits = _EDITS.get()
    return edits.keys.get((state.current().route, name)) in edits.live


def on_press(work: Callable[[], object] = lambda: None) -> Callable[[], None]:
    """Return the callback for a button, or without `work` for a widget that holds no input."""
    presses, inputs = _EDITS.get().presses, state.current()
    return lambda: presses.append((inputs, work))
