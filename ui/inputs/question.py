"""The inputs of a push/fold decision that was sent as a question."""

import streamlit as st

from core.drills import PushFoldQuestion

from .. import state
from ..charts.tournament import Tournament
from . import push_fold


def sent_question() -> tuple[PushFoldQuestion, Tournament]:
    """Read a decision from the inputs of `push_fold`, which stay folded unless one is bad."""
    inputs = state.current()
    had_fault = inputs.key("spot-had-fault")
    with st.expander("Edit the spot", expanded=had_fault in st.session_state):
        left, right = st.columns([5, 2], wrap=False)
        spot, table = push_fold.table()
        with left:
            node = push_fold.node(table)
        with right:
            hand = push_fold.hand()
        options = vars(push_fold.options(spot, table, node))
    if inputs.faults and had_fault not in st.session_state:
        st.session_state[had_fault] = True
        st.rerun()
    solving = {name: value for name, value in options.items() if name != "spot"}
    return PushFoldQuestion(node=node or "SB", hand=hand, **solving), spot
