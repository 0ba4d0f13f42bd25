"""The inputs of a push/fold decision that was sent as a question."""

import streamlit as st

from core.drills import PushFoldQuestion
from ui.link import state
from ui.plot.tournament import ShownTournament
from ui.topics.push_fold import form as push_fold


def sent_question() -> tuple[PushFoldQuestion, ShownTournament]:
    """Read a decision from the inputs of `push_fold`, which stay folded unless one is bad."""
    inputs = state.current()
    with st.expander("Edit the spot", expanded="had fault" in inputs.private):
        left, right = st.columns([5, 2], wrap=False)
        painter = st.container()
        spot, table = push_fold.table()
        with left:
            node = push_fold.node(table)
        with right:
            hand = push_fold.hand()
        asked = push_fold.question(table, node, hand, painter)
    if inputs.faults and "had fault" not in inputs.private:
        inputs.private["had fault"] = True
        st.rerun()
    return asked, spot
