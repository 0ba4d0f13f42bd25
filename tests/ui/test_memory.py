import time

import streamlit as st
from streamlit.testing.v1 import AppTest

from core import limits
from core.runtime.memory import Holding
from tests.support.app import errors, open_page
from ui.link import grammar


def keep_and_disconnect():
    import streamlit as st

    from ui.app import memory

    # All page tests share one session, and letting go of their results too can take a minute.
    memory._until_disconnected().clear()
    with memory.one_run():
        memory.keep(st.session_state["holding"], 1000, print, advice="")["hands"] = 1
    if st.session_state["disconnects"]:
        memory._until_disconnected.clear()  # As Streamlit does when the socket closes.


def test_results_are_let_go_once_the_tab_has_been_closed_for_long_enough(monkeypatch):
    monkeypatch.setattr(st, "get_option", {"server.disconnectedSessionTTL": 0.01}.get)
    app, holding = AppTest.from_function(keep_and_disconnect, default_timeout=60), Holding()
    app.session_state["holding"], app.session_state["disconnects"] = holding, False
    assert not app.run().exception
    time.sleep(0.05)
    assert holding.kept == {"hands": 1}
    app.session_state["disconnects"] = True
    assert not app.run().exception
    deadline = time.monotonic() + 30
    while holding.kept and time.monotonic() < deadline:
        time.sleep(0.01)
    assert (holding.kept, holding.size) == ({}, 0)


def uploader():
    import streamlit as st

    from ui.link import edits, state
    from ui.widgets import uploads

    edits.apply_all(st.session_state.setdefault("edits", edits.Edits()))
    state.CURRENT.set(state.Inputs("page", ()))
    uploads.one_file("file", "File", len, limit=10**7)


def test_a_tab_cannot_upload_without_end():
    app = AppTest.from_function(uploader, default_timeout=60).run()
    for _ in range(2):
        assert not app.file_uploader[0].disabled
        app.file_uploader[0].upload("list.txt", bytes(limits.TAB_UPLOAD_BYTES // 2)).run()
    assert app.file_uploader[0].disabled
    assert "Open a new tab" in app.caption[0].value


def test_too_many_stakes_are_refused_before_any_is_read():
    played = grammar.pack("1," * 499_999 + "x")
    (message,) = errors(open_page(f"notebook_game?view=play&played={played}"))
    assert "500,000 stakes" in message
