"""The end of a paper: the score card, and the code that a student sends their coach."""

from functools import partial

import streamlit as st

from core import InputError, limits
from core.drills import ChartQuestion, Homework, result_code, score
from ui.app.frame import Frame
from ui.widgets import inputs, markup, scripts, show

from . import charts, personal
from .attempts import SCORE, Attempt
from .drills import Drill, guess_text
from .drills.decisions import DecisionDrill
from .drills.shoves import PushFoldDrill
from .papers import ShownPaper


def has_values(paper: ShownPaper) -> bool:
    """Tell whether any question can lose value. One on a chart cannot."""
    return not isinstance(paper.paper, Homework) or not all(
        isinstance(one.question, ChartQuestion) for one in paper.paper.exercises
    )


def accuracy(drills: list[Drill]) -> str:
    """Say what the marks of some questions rest on."""
    if any(isinstance(drill, DecisionDrill) for drill in drills):
        return "Against a solver. A loss within its margin counts as right."
    if any(isinstance(drill, PushFoldDrill) for drill in drills):
        return "Push/fold values are against a solved equilibrium; any others are exact."
    return "Exact."


def score_card(page: Frame, paper: ShownPaper, attempt: Attempt) -> None:
    """Show the score of the first guesses, with the student's name and result code."""
    guesses, marks = attempt.counted(paper.length), attempt.counted_marks(paper.length)
    drills = [paper.drill(number) for number in guesses]
    total, basis, is_valued = score(marks.values()), accuracy(drills), has_values(paper)
    lost = f" and lost **{charts.lost(total.lost_bb)}** of expected value" if is_valued else ""
    page.answer.markdown(
        f"You got **{total.right} of {total.questions}** right{lost}. Post the card or the code: "
        f"neither gives an answer away. {markup.aside(basis)}"
    )
    with page.workspace():
        line = _code(paper, guesses)
        kinds = [drill.kind for drill in drills]
        figure = charts.score_card(kinds, marks, paper.title, basis, line, has_values=is_valued)
        show.chart(figure, "score")
        if (missed := attempt.following(paper.length)) != SCORE:
            inputs.button("Retry a miss", partial(attempt.turn_to, missed, again=True))
    columns: dict[str, show.Column] = {
        "Question": list(guesses),
        "Kind": kinds,
        "First guess": [guess_text(*pair) for pair in zip(drills, guesses.values(), strict=True)],
        "Result": ["Right" if mark.right else "Wrong" for mark in marks.values()],
        "Lost, bb": [mark.lost_bb for mark in marks.values()],
    }
    with page.details:
        show.heading("Your answers")
        show.table(columns, "trainer-answers", {"Lost, bb": "%.2f"})
        st.caption("Choose a number above the card to see that question's answer again.")


def _code(paper: ShownPaper, guesses: dict[int, float]) -> str:
    """Read the student's name, and show the line for them to post. Without a name it is empty."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width=250, gap=None):
            name = personal.text(
                "name",
                "Your name",
                most=limits.NAME_CHARACTERS,
                placeholder="Your name, for a result code",
                label_visibility="collapsed",
                autocomplete="name",
            )
        if not name.strip():
            inputs.button("Get your code")  # Leaving the field is what sends the name.
            return ""
        try:
            line = result_code(paper.paper, name, guesses)
        except InputError as error:
            st.error(markup.safe(str(error)))
            return ""
        data = {"label": "Copy your code", "text": line}
        scripts.mount("copy_link", "copy-code", data, lambda _: None, width="content")
        st.code(line, language=None, wrap_lines=True, width="content")
    return line
