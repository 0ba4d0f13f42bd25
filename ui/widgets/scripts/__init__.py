"""The browser components: one script each, with a common style sheet."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from ui.link import edits

# The scripts that a component's own one builds on.
_NEEDS = {"chart_tools": ("chart_image.js",)}


def mount(
    script: str, name: str, data: dict[str, Any], apply: Callable[[Any], object], **options: Any
) -> None:
    """Show the component in `<script>.js`, and `apply` each event that it sends by `common.js`."""
    key, applied = edits.component(name, apply)
    # Streamlit only accepts a part of a component's state that has a callback.
    _component(script)(
        key=key, data=data | {"applied": applied}, on_events_change=lambda: None, **options
    )


@cache
def _component(script: str) -> Callable[..., object]:
    css, *parts = (
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("components.css", "common.js", *_NEEDS.get(script, ()), f"{script}.js")
    )
    return st.components.v2.component(script, css=css, js="\n".join(parts))
