"""The equilibrium before the flop, with raises, limps and calls."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core import InputError
from core.drills import PreflopQuestion
from core.preflop import Solver, Status
from ui.app import frame, questions, solving
from ui.topics.preflop import PAGE, details, form, links, words
from ui.topics.preflop.views import Views, task
from ui.widgets import inputs


def show_rough(solver: Solver, status: Status) -> None:
    """Show the strategy while it sharpens."""
    assert asked
    Views(page, asked, solver, hand, status).show()


def question(solver: Solver) -> PreflopQuestion:
    """Return the chosen hand's decision, for homework."""
    assert asked
    if not solver.converged:
        raise InputError("Let the solve finish first, so that the answer is sharp.")
    with page.watch(label="Solving this line…") as watch:
        made = PreflopQuestion(asked.spot, asked.line, hand, target=asked.target)
        return made.prepared(solver, watch)


page = frame.start(PAGE)

with page.inputs:
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with right:
        hand = inputs.hand("Hand (or click a cell)", "A5s")
    asked = form.read()
page.inputs_done()
assert asked

with left:
    links.first_in_menu(asked)
decision, shows_line = links.decision(asked.spot, asked.line), page.view not in ("sheet", "gain")
if shows_line:
    with page.above:
        links.steps(asked)
with page.details:
    collecting = st.container()
    menus = decision.place() if shows_line else None

spot = replace(asked.spot, locks=()) if page.view == "gain" else asked.spot
if solver := solving.solved(page, task(spot, asked.target), show_rough):
    views = Views(page, asked, solver, hand)
    views.show()
    if menus and views.node.actions:
        with collecting:
            questions.collect(partial(question, solver), label=f"Add {hand} to homework")
        with menus:
            decision.menus(details.solved(views.node), hand)
    with page.details:
        if shows_line and (flop := views.node.flop):
            links.to_flop(flop, has_bounties=bool(spot.table.bounties))
        if shows_line:
            details.below(views)
        links.to_tables(asked)
    with page.explanation():
        words.explain(views.shown, views.node, hand)
