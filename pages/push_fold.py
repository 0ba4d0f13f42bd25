"""Equilibrium shoves and calls, from heads-up to a full table."""

import streamlit as st

from core import InputError, format_range
from ui import inputs, layout, questions, shell, state
from ui.charts.solved import Solved
from ui.explanations import push_fold as words
from ui.explanations.tournament import model_limits
from ui.inputs import push_fold as fields
from ui.inputs.tournament import checking
from ui.views import depths, onward
from ui.views import push_fold as views

VIEWS = {
    "ranges": "Ranges",
    "hands": "Hands",
    "table": "Table",
    "compare": "Compare",
    "chart": "Heads-up chart",
    "value": "Heads-up value",
}
SHOW = {"ranges": views.ranges, "hands": views.hands, "table": views.seating}

shell.ensure()
page = layout.frame("push_fold", "Push/fold")

with page.views:
    view = inputs.view(VIEWS)
if view in ("chart", "value"):
    depths.run(page, view)
    st.stop()

with page.inputs:
    left, right = st.columns([5, 2], wrap=False)
    actions = st.container(horizontal=True, vertical_alignment="center")
    versus = st.container()
    spot, table = fields.table()
    with left:
        chosen = fields.node(table)
    with right:
        hand = fields.hand()
    question = fields.question(table, chosen, hand, painter=versus)
if view == "compare":
    with versus:
        others = views.alternatives(spot, question)
        against = views.against(others)
        with checking("against"):
            if not others:
                raise InputError(
                    "There is nothing to compare yet. Add prizes, bounties or a lock below."
                )
page.inputs_done()
page.reuse_answer()
with actions:
    questions.send(state.current().values)

with page.watch(label="Solving…") as watch:
    solved = Solved(spot, question.solve(watch))
    node = solved.solution.node(chosen)
    if view == "compare":
        other_spot, other_question = others[against]
        other = Solved(other_spot, other_question.solve(watch))
with actions:
    fields.lock_button(question, node.range)
with page.details:
    words.warnings(solved, node, best_reply=question.best_reply and bool(question.locks))
if view == "compare":
    views.compare(page, solved, node, other, against)
else:
    SHOW[view](page, solved, node, hand)
page.answer_done()

with page.details:
    views.chosen_range(node)
    # The chosen call, or else the last call of the chosen shove.
    calls = [one for one in solved.solution.nodes if one.after == (*node.after, node.seat)[:1]]
    call = node if node in calls else calls[-1] if calls else None
    shoves = {one.seat: one for one in solved.solution.nodes if not one.after}
    shove = shoves.get(call.after[0]) if call else None
    shoved = format_range(shove.range) if shove else ""
    onward.from_push_fold(
        spot, question.table.blinds, (call, shoved) if call and shoved else None, hand
    )
    if spot.bounties:
        words.bounty(solved, node)
    views.tables(solved, node)
with page.explanation():
    words.explain(solved, node, hand)
    if question.table.payouts:
        model_limits()
