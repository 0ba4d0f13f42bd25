"""The style sheets, scripts and pictures that the pages use."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

FOLDER = Path(__file__).parent


@cache
def read(name: str) -> str:
    """Return the text of one file in this folder."""
    return (FOLDER / name).read_text(encoding="utf-8")


def mount(name: str, **options: Any) -> None:
    """Show the browser component whose code is in `name.js`."""
    css = read("components.css")
    st.components.v2.component(name, css=css, js=read(f"{name}.js"))(**options)
