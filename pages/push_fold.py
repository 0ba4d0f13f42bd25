"""Equilibrium shoves and calls, from heads-up to a full table."""

import streamlit as st

from ui.app import frame, questions, sharing
from ui.link import state
from ui.plot.tournament import depth_warning
from ui.topics.push_fold import PAGE, depth_views, form, views, words
from ui.topics.push_fold.solved import Solved
from ui.widgets.tournament_words import model_limits


def show_one_table() -> None:
    """Solve the table that the inputs give."""
    with page.inputs:
        left, right = st.columns([5, 2], wrap=False)
        actions = st.container(horizontal=True, vertical_alignment="center")
        versus = st.container()
        spot, table = form.table()
        with left:
            chosen = form.node(table)
        with right:
            hand = form.hand()
        question = form.question(table, chosen, hand, painter=versus)
    others = views.alternatives(spot, question)
    with versus:
        against = views.against(others) if page.view == "compare" and table else ""
    page.inputs_done()
    with actions:
        questions.send(state.current().values)
    if depth_warning(question.table):
        with page.above:
            label = "**These stacks are too deep for push/fold.** Solve them with raises"
            sharing.carry_table("preflop", label)

    with page.watch(label="Solving…") as watch:
        solved = Solved.of(spot, question, watch)
        if against:
            other = Solved.of(*others[against], watch)
    node = solved.solution.node(chosen)
    with actions:
        form.lock_button(question, node.range)
        questions.collect(question)
    with page.details:
        words.warnings(solved, node)

    match page.view:
        case "ranges":
            views.ranges(page, solved, node, hand)
        case "hands":
            views.hands(page, solved, node, hand)
        case "table":
            views.seating(page, solved, node)
        case "compare" if against:
            views.compare(page, solved, node, other, against)
        case "compare":
            page.answer.info("There is nothing to compare yet. Add prizes, bounties or a lock.")

    with page.details:
        views.chosen_range(node)
        views.onward(solved, node, hand)
        if spot.bounties:
            words.bounty(solved, node)
        views.tables(solved, node)
    with page.explanation():
        words.explain(solved, node, hand)
        if question.table.payouts:
            model_limits()


page = frame.start(PAGE)
match page.view:
    case "chart" | "value":
        depth_views.run(page)
    case _:
        show_one_table()
