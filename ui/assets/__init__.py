"""The style sheets, scripts and pictures that the pages use."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

FOLDER = Path(__file__).parent


@cache
def read(name: str) -> str:
    """Return the text of one file in this folder."""
    return (FOLDER / name).read_text(encoding="utf-8")


def mount(name: str, data: dict[str, Any], **options: Any) -> None:
    """Show the browser component whose code is in `name.js`. It gets `[data]`."""
    # To search a bare dictionary for tables, Streamlit would load pandas before the first chart.
    _component(name)(data=[data], **options)


@cache
def _component(name: str) -> Callable[..., object]:
    return st.components.v2.component(name, css=read("components.css"), js=read(f"{name}.js"))


def mount_editor(name: str, key: str, data: dict[str, Any], apply: Callable[[Any], None]) -> None:
    """Show a component that sends numbered changes, and `apply` each of them once, in order.

    Streamlit may merge quick reruns, so the component sends every change until `applied` in its
    data has reached that number.
    """
    counter = f"{key}-applied"

    def receive() -> None:
        for change in (st.session_state[key].get("changes") or {}).get("changes", []):
            if change["id"] > st.session_state[counter]:
                st.session_state[counter] = change["id"]
                apply(change)

    applied = st.session_state.setdefault(counter, 0)
    mount(name, key=key, data=data | {"applied": applied}, on_changes_change=receive)
