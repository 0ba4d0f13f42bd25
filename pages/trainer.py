"""Drills from a seed, and single spots sent as questions."""

import secrets

import streamlit as st

from core import limits
from core.drills import question
from core.equity.sampling import DEFAULT_SEED
from ui import inputs, layout, shell, state
from ui.charts import formats
from ui.inputs.games import whole
from ui.inputs.question import sent_question
from ui.views.trainer import Paper, sit

DRILLS = {
    "mixed": "All four kinds",
    "shove": "Shove or fold",
    "call": "Call or fold under ICM",
    "outs": "Pot odds and outs",
    "equity": "Guess the equity",
    "spot": "One push/fold spot",
}


def read_drill(drill: str) -> Paper:
    """Read a drill's length and seed."""
    left, right = st.columns(2, wrap=False)
    with left:
        length = whole("questions", "Questions", 10, limits.QUESTIONS)
    with right:
        same = "The same drill and seed give everybody the same questions."
        seed = whole("seed", "Seed", DEFAULT_SEED, limits.SEED, same)
    st.button(
        "New questions",
        icon=":material/refresh:",
        on_click=lambda: inputs.set_choice("seed", secrets.randbelow(1_000_000)),
    )
    title = f"{DRILLS[drill]}; {formats.count(length, 'question')}, seed {seed}."
    return Paper(f"{drill}/{seed}", title, length, lambda at: question(drill, seed=seed, number=at))


shell.ensure()
page = layout.frame("trainer", "Trainer")

with page.inputs:
    drill = inputs.choice("drill", "Drill", DRILLS, "mixed", menu=True)
    paper = None if drill == "spot" else read_drill(drill)
    st.caption(
        "**Copy link** sets your group the same questions. It holds no guess and no answer, so "
        "you can send it at any time."
    )
    standing = st.container()
    if not paper:
        with inputs.section("The spot"):
            sent = sent_question()
page.inputs_done()

if paper:
    sit(page, paper, standing)
elif sent:
    # Solving first refuses a decision that does not exist, before anybody has guessed.
    with inputs.blame("stacks"), page.watch(label="Setting the question…") as watch:
        solution = sent.solve(progress=watch)
    with inputs.blame("node"):
        solution.node(sent.node)
    title = f"One push/fold spot: {sent.node.replace(':', ' against ')}, with {sent.hand}."
    sit(page, Paper(repr(state.current().values), title, 1, {1: sent}.__getitem__), standing)
