"""A page that counts how often its parts really run, for tests on a real server."""

import json
import time
from collections import Counter
from unittest.mock import patch

import streamlit as st
from streamlit.elements.widgets import text_widgets

from core import Progress
from ui import actions, progress, shortcuts


@st.cache_resource(show_spinner=False)
def counter():
    runs, build = Counter(), text_widgets.TextInputProto

    def counted():
        runs["text_input"] += 1
        return build()

    patch.object(text_widgets, "TextInputProto", counted).start()
    return runs


def answer(kind):
    typed = st.session_state.setdefault("typed", [])
    st.text_input("Name", key="name", on_change=lambda: typed.append(st.session_state["name"]))
    st.markdown(f"Typed: {typed}")
    if kind == "private":
        shortcuts.keep_private()
    shortcuts.reuse_answer(kind)
    RUNS[kind] += 1
    st.markdown(f"The {kind} answer")
    if kind == "session":
        st.session_state.get("typed")
    elif kind == "closure":
        st.button("Forget", on_click=lambda: typed.clear())
    elif kind == "estimate":
        shortcuts.keep_nothing()
    elif kind == "stopped":
        st.stop()


def work():
    """Report progress without end and without a bar, which would also stop the run."""
    slot = st.empty()
    st.markdown("Working")
    try:
        with patch.object(progress, "_QUIET_SECONDS", 1e9), progress.watch(slot, "") as watch:
            while True:
                time.sleep(0.01)
                watch(Progress(0.5))
    finally:
        RUNS["ended"] += 1


def slow_callback():
    typed = st.session_state.setdefault("typed", [])

    def keep():
        RUNS["called"] += 1
        time.sleep(0.5)
        typed.append(st.session_state["name"])

    st.text_input("Name", key="name", on_change=keep)
    st.markdown(f"Typed: {typed}")


RUNS = counter()
actions.install()
with shortcuts.taken():
    if "report" in st.query_params:
        st.markdown(json.dumps(RUNS))
    elif "answer" in st.query_params:
        answer(st.query_params["answer"])
    elif "work" in st.query_params:
        work()
    elif "slow" in st.query_params:
        slow_callback()
    for line in range(int(st.query_params.get("lines", 0))):
        st.markdown(str(line))
