"""Drills from a seed, and single spots sent as questions."""

import secrets

import streamlit as st

from core import limits
from core.drills import PushFoldQuestion, question
from core.equity.sampling import DEFAULT_SEED
from ui.app import frame, questions
from ui.link import grammar, state
from ui.plot import formats
from ui.plot.tournament import ShownTournament
from ui.topics.trainer import PAGE
from ui.topics.trainer.drills import Drill, drill_for
from ui.topics.trainer.drills.shoves import PushFoldDrill
from ui.topics.trainer.form import sent_question
from ui.topics.trainer.views import Paper, sit
from ui.widgets import inputs
from ui.widgets.numbers import whole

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
    inputs.button(
        "New questions",
        lambda: inputs.set_choice("seed", secrets.randbelow(1_000_000)),
        icon=":material/refresh:",
    )
    title = f"{DRILLS[drill]}; {formats.count(length, 'question')}, seed {seed}."

    def draw(number: int) -> Drill:
        return drill_for(question(drill, seed=seed, number=number))

    return Paper(f"{drill}/{seed}", title, length, draw)


def one_spot(asked: PushFoldQuestion, spot: ShownTournament) -> Paper:
    """Return a paper with one question."""
    values = questions.decision(state.current().values)
    title = f"{DRILLS['spot']}: {asked.hand} as {asked.node.replace(':', ' against ')}."
    return Paper(
        f"spot/{grammar.query_string(values)}",
        title,
        1,
        lambda _: PushFoldDrill(asked, spot, values),
    )


page = frame.start(PAGE)

with page.inputs:
    drill = inputs.choice("drill", "Drill", DRILLS, "mixed", menu=True)
    if drill == "spot":
        sent = sent_question()
    else:
        paper = read_drill(drill)
    st.caption(
        "**Copy link** sets your group the same questions. It holds no guess and no answer, so "
        "you can send it at any time."
    )
page.inputs_done()

sit(page, one_spot(*sent) if drill == "spot" else paper)
