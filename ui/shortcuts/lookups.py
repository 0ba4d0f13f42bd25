"""Spare Streamlit's commands some costly look-ups."""

import os
from functools import cache
from types import SimpleNamespace
from typing import Any

from streamlit.components.v2.bidi_component import main as components
from streamlit.components.v2.presentation import make_bidi_component_presenter
from streamlit.elements.widgets import button, selectbox, slider, text_widgets
from streamlit.runtime.state import get_session_state


def _uncopied_state() -> SimpleNamespace:
    """Give the state itself to widgets that would copy all of it to look up their own key."""
    return SimpleNamespace(filtered_state=get_session_state())


def _presenter(triggers: str, component: str, events: set[str] | None) -> Any:
    """Leave out the presenter of a component that reports nothing.

    A presenter defines a class each time that it is read, which only the garbage collector frees.
    """
    return make_bidi_component_presenter(triggers, component, events) if events else None


def install() -> None:
    """Replace the look-ups."""
    for widgets in (selectbox, slider, text_widgets):
        vars(widgets)["get_session_state"] = _uncopied_state
    vars(components)["make_bidi_component_presenter"] = _presenter
    # Each link to a page would ask the disk about every folder on the way to its script.
    paths = SimpleNamespace(**vars(os.path) | {"realpath": cache(os.path.realpath)})
    vars(button)["os"] = SimpleNamespace(**vars(os) | {"path": paths})
