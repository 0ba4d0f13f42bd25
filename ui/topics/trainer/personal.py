"""Texts that stay in the browser and out of the link: a student's name, and a pasted chat."""

from functools import partial
from typing import Any

import streamlit as st

from ui.link import edits, state
from ui.widgets import storage


def text(name: str, label: str, *, most: int, height: int = 0, **options: Any) -> str:
    """Read a text, in a box if it has a `height`. The browser keeps up to `most` characters."""
    private = state.current().private
    typed: str = private.get(name, "")
    key = edits.key(name, typed, partial(private.__setitem__, name))
    if height:
        st.text_area(label, typed, key=key, height=height, **options)
    else:
        st.text_input(label, typed, key=key, **options)
    kept = typed if len(typed) <= most else ""
    storage.keep_in_browser(name, kept, private.setdefault, key=f"store-{name}")
    return typed
