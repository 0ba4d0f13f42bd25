"""The inputs of a push/fold decision that was sent as a question."""

import streamlit as st

from core.drills import PushFoldQuestion
from ui import state
from ui.charts.tournament import Tournament

from . import push_fold


def sent_question() -> tuple[PushFoldQuestion, Tournament]:
    """Read a decision from the inputs of `push_fold`, which stay folded unless one is bad."""
    inputs = state.current()
    had_fault = inputs.key("spot-had-fault")
    with st.expander("Edit the spot", expanded=had_fault in st.session_state):
        left, right = st.columns([5, 2], wrap=False)
        painter = st.container()
        spot, table = push_fold.table()
        with left:
            node = push_fold.node(table)
        with right:
            hand = push_fold.hand()
        asked = push_fold.question(table, node, hand, painter)
    if inputs.faults and had_fault not in st.session_state:
        st.session_state[had_fault] = True
        st.rerun()
    return asked, spot
