"""One question at a time, and the score.

Guesses stay in the browser and out of the link, so that a link copied at any time
gives nothing away. An answer is worked out for the page only once it has been guessed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pandas as pd
import streamlit as st

from core.drills import PushFoldQuestion, score
from ui.app.frame import Frame
from ui.link import edits
from ui.widgets import inputs, markup, show

from . import attempts, charts
from .attempts import FIRST_PERCENT, Attempt
from .drills import Drill

_SCORE = 0


@dataclass(frozen=True)
class Paper:
    """Some questions, counted from 1. `name` tells it from other papers; `title` words it."""

    name: str
    title: str
    length: int
    drill: Callable[[int], Drill]


def sit(page: Frame, paper: Paper) -> None:
    """Show the question that the user has reached, its answer once guessed, or the score."""
    attempt, numbers = attempts.attempt_at(paper.name), range(1, paper.length + 1)
    for number in attempt.guesses.keys() - attempt.marks.keys():
        question = paper.drill(number).question
        if isinstance(question, PushFoldQuestion):
            with page.watch(label="Solving the spot…") as watch:
                question.solve(progress=watch)
        attempt.marks[number] = question.mark(attempt.guesses[number])
    open_numbers = [number for number in numbers if number not in attempt.marks]
    if attempt.showing > paper.length or (attempt.showing == _SCORE and open_numbers):
        attempt.showing = next(iter(open_numbers), _SCORE)
    with page.above:
        _steps(paper, attempt, is_done=not open_numbers)
    with page.inputs:
        attempts.keep(paper.name)
        _standing(paper, attempt)
    if attempt.showing == _SCORE:
        _score(page, paper, attempt)
    else:
        later = [number for number in open_numbers if number > attempt.showing]
        _question(page, paper, attempt, next(iter(later + open_numbers), _SCORE))


def _steps(paper: Paper, attempt: Attempt, *, is_done: bool) -> None:
    labels = {number: str(number) for number in range(1, paper.length + 1)}
    for number in labels.keys() & attempt.marks.keys():
        labels[number] += " :blue[✓]" if attempt.marks[number].right else " :orange[✗]"
    if is_done:
        labels[_SCORE] = "Score"
    if len(labels) == 1:
        return
    turn_to = partial(setattr, attempt, "showing")
    key = edits.key("step", attempt.showing, turn_to, identity=tuple(labels.values()))
    st.pills(
        "Question",
        list(labels),
        format_func=labels.__getitem__,
        key=key,
        default=attempt.showing,
        required=True,
        label_visibility="collapsed",
        wrap=True,
    )


def _standing(paper: Paper, attempt: Attempt) -> None:
    total = score(mark for number, mark in attempt.marks.items() if number <= paper.length)
    if not total.questions:
        if attempt.cleared:
            label = "Undo: bring back your answers"
            inputs.button(label, attempt.undo, icon=":material/undo:", type="tertiary")
        return
    with st.container(horizontal=True, border=True):
        st.metric("Right", f"{total.right} of {total.questions}")
        st.metric("Value lost", charts.lost(total.lost_bb))
    inputs.button(
        "Start again", attempt.start_again, icon=":material/restart_alt:", type="tertiary"
    )


def _question(page: Frame, paper: Paper, attempt: Attempt, following: int) -> None:
    number = attempt.showing
    drill, guess = paper.drill(number), attempt.guesses.get(number)
    if guess is None:
        page.answer.markdown(drill.ask())
    else:
        verdict = ":blue[**✓ Right.**]" if attempt.marks[number].right else ":orange[**✗ Wrong.**]"
        page.answer.markdown(f"{verdict} {drill.answer(guess)}")
    with page.chart.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            _controls(drill, attempt, f"{hash(paper.name)}-{number}")
            if guess is not None:
                inputs.button(
                    "See your score" if following == _SCORE else "Next question",
                    partial(setattr, attempt, "showing", following),
                    key="next-question",
                    type="primary",
                )
        if guess is None:
            show.chart(drill.scene(), f"question-{number}")
            return
        show.chart(drill.chart(guess), f"answer-{number}")
        with st.container(horizontal=True):
            drill.link()
    with page.details:
        show.chart(drill.scene(), f"question-{number}")
    with page.explanation():
        drill.explain(guess)


def _controls(drill: Drill, attempt: Attempt, key: str) -> None:
    """Take the guess. The controls then stay, so that a double click cannot hit "Next"."""
    number = attempt.showing
    guess = attempt.guesses.get(number)

    def keep(value: float | None) -> None:
        chosen = attempt.slider / 100 if value is None else value
        attempt.guesses.setdefault(number, chosen)
        attempt.slider = FIRST_PERCENT

    if drill.action:
        choices = {"Fold": 0.0, drill.action.capitalize(): 1.0}
        for label, value in choices.items():
            inputs.button(
                label,
                partial(keep, value),
                key=f"{label.lower()}-{key}",
                icon=":material/arrow_right:" if guess == value else None,
                disabled=guess is not None,
                width=100,
            )
        return
    percent = attempt.slider if guess is None else round(100 * guess)
    st.slider(
        "Your equity",
        0,
        100,
        percent,
        format="%d%%",
        key=edits.key("guess", percent, partial(setattr, attempt, "slider")),
        disabled=guess is not None,
        label_visibility="collapsed",
        width=350,
    )
    inputs.button(
        "Guess",
        partial(keep, None),
        key=f"guess-{key}",
        disabled=guess is not None,
        width=100,
    )


def _score(page: Frame, paper: Paper, attempt: Attempt) -> None:
    numbers = range(1, paper.length + 1)
    drills = [paper.drill(number) for number in numbers]
    marks = [attempt.marks[number] for number in numbers]
    total, kinds = score(marks), [drill.kind for drill in drills]
    accuracy = "Exact."
    if any(isinstance(drill.question, PushFoldQuestion) for drill in drills):
        accuracy = "Push/fold values are against a solved equilibrium; any others are exact."
    sentence = (
        f"You got **{total.right} of {total.questions}** right and lost "
        f"**{charts.lost(total.lost_bb)}** of expected value. Post the card with the link: "
        f"neither gives an answer away. {markup.aside(accuracy)}"
    )
    page.present(sentence, {"score": charts.score_card(kinds, marks, paper.title, accuracy)})
    rows = pd.DataFrame(
        {
            "Question": number,
            "Kind": drill.kind,
            "Your guess": _guess_text(drill, attempt.guesses[number]),
            "Result": "Right" if mark.right else "Wrong",
            "Lost, bb": mark.lost_bb,
        }
        for number, drill, mark in zip(numbers, drills, marks, strict=True)
    )
    with page.details:
        st.subheader("Your answers", anchor=False)
        show.table(rows, "trainer-answers", {"Lost, bb": "%.2f"})
        st.caption("Choose a number above the card to see that question's answer again.")


def _guess_text(drill: Drill, guess: float) -> str:
    if not drill.action:
        return f"{guess:.0%}"
    return drill.action.capitalize() if guess else "Fold"
