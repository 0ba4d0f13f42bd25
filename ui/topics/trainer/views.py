"""One question at a time.

Guesses stay in the browser and out of the link, so that a link copied at any time
gives nothing away. An answer is worked out for the page only once it has been guessed.
"""

from functools import partial

import streamlit as st

from core import InputError
from core.drills import Homework, score, solve_question
from core.drills.records import SpotQuestion
from ui.app import questions
from ui.app.frame import Frame
from ui.app.progress import TimeLimitError
from ui.link import edits
from ui.widgets import inputs, markup, show

from . import attempts, card, charts
from .attempts import SCORE, Attempt
from .drills import Drill, choices, guess_text, is_guess
from .drills.decisions import DecisionDrill
from .drills.postflop import PostflopDrill
from .papers import ShownPaper, may_mark


def sit(page: Frame, paper: ShownPaper) -> None:
    """Show the question that the user has reached, its answer once guessed, or the score."""
    attempt = attempts.attempt_at(paper.name)
    attempt.history = [
        (number, guess)
        for number, guess in attempt.history
        if number > paper.length or is_guess(paper.drill(number), guess)
    ]
    with page.inputs:
        attempts.keep(paper.name)
        standing = st.container()
        _restart(attempt, has_begun=bool(attempt.counted(paper.length)))
    if not _mark(page, paper, attempt):
        return
    counted = attempt.counted(paper.length)
    open_numbers = [one for one in paper.numbers if one not in counted and one not in attempt.void]
    if attempt.showing > paper.length or (attempt.showing == SCORE and open_numbers):
        attempt.turn_to(next(iter(open_numbers), SCORE))
    with standing:
        _standing(paper, attempt)
    with page.above:
        _steps(paper, attempt, is_done=not open_numbers)
    if attempt.showing in attempt.void or (attempt.showing == SCORE and not counted):
        cause = attempt.void.get(attempt.showing) or next(iter(attempt.void.values()))
        page.answer.markdown(f"This question is left out of the score. {markup.safe(cause)}")
        if counted or open_numbers:
            with page.chart.container(horizontal=True):
                _onward(attempt, attempt.following(paper.length), is_done=not open_numbers)
    elif attempt.showing == SCORE:
        card.score_card(page, paper, attempt)
    else:
        _question(page, paper, attempt, is_done=not open_numbers)


def _mark(page: Frame, paper: ShownPaper, attempt: Attempt) -> bool:
    """Mark the new guesses, and tell whether that is done or waits for a click."""
    new = [one for one in attempt.history if one[0] <= paper.length and one not in attempt.marks]
    unsolved = sorted(dict(new).keys() - dict(list(attempt.marks)).keys())
    if not may_mark(page, map(paper.drill, unsolved), "Marking your answer"):
        return False
    for number, guess in new:
        question = paper.drill(number).question
        try:
            with page.watch(label="Solving the spot…") as watch:
                solve_question(question, watch)
            attempt.marks[number, guess] = question.mark(guess)
        except TimeLimitError:
            raise
        except InputError as error:
            attempt.void[number] = str(error)
            attempt.history = [one for one in attempt.history if one[0] != number]
    return True


def _steps(paper: ShownPaper, attempt: Attempt, *, is_done: bool) -> None:
    labels = {number: str(number) for number in paper.numbers}
    for number, mark in attempt.counted_marks(paper.length).items():
        labels[number] += " :blue[✓]" if mark.right else " :orange[✗]"
    if is_done:
        labels[SCORE] = "Score"
    if len(labels) == 1:
        return
    key = edits.key("step", attempt.showing, attempt.turn_to, identity=tuple(labels.values()))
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


def _standing(paper: ShownPaper, attempt: Attempt) -> None:
    total = score(attempt.counted_marks(paper.length).values())
    if total.questions:
        with st.container(horizontal=True, border=True):
            st.metric("Right at first", f"{total.right} of {total.questions}")
            if card.has_values(paper):
                st.metric("Value lost", charts.lost(total.lost_bb))


def _restart(attempt: Attempt, *, has_begun: bool) -> None:
    if has_begun:
        icon = ":material/restart_alt:"
        inputs.button("Start again", attempt.start_again, icon=icon, type="tertiary")
    elif attempt.cleared:
        label = "Undo: bring back your answers"
        inputs.button(label, attempt.undo, icon=":material/undo:", type="tertiary")


def _sentence(drill: Drill, attempt: Attempt) -> str:
    number, guess = attempt.showing, attempt.guess
    if guess is None:
        return f"{':orange[**Once more.**] ' if attempt.is_repeat else ''}{drill.ask()}"
    is_right = attempt.marks[number, guess].right
    verdict = ":blue[**✓ Right.**]" if is_right else ":orange[**✗ Wrong.**]"
    first, *later = (one for asked, one in attempt.history if asked == number)
    counts = markup.aside(f"Your first guess is the one scored: {guess_text(drill, first)}.")
    return f"{verdict} {drill.answer(guess)}{f' {counts}' if later else ''}"


def _question(page: Frame, paper: ShownPaper, attempt: Attempt, *, is_done: bool) -> None:
    number, guess = attempt.showing, attempt.guess
    drill = paper.drill(number)
    if guess is not None:
        with page.watch(label="Solving the spot…") as watch:
            solve_question(drill.question, watch)  # The cache may have let it go.
    page.answer.markdown(_sentence(drill, attempt))
    with page.chart.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            _controls(drill, attempt, f"{hash(paper.name)}-{number}")
            if guess is not None:
                _onward(attempt, attempt.following(paper.length), is_done=is_done)
        if guess is None:
            _scene(drill, number)
            return
        if note := paper.note(number):
            with st.container(border=True, key="coach-note", gap=None):
                st.caption("Note")
                st.text(note, width="stretch")
        figures = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            drill.link()
            if isinstance(drill.question, SpotQuestion) and not isinstance(paper.paper, Homework):
                questions.collect(drill.question)
    with page.details:
        _scene(drill, number)
    with page.explanation():
        drill.explain(guess)
    with figures:
        if isinstance(drill, DecisionDrill):
            drill.show(page, guess, f"answer-{number}")
        else:
            show.chart(drill.chart(guess), f"answer-{number}")


def _scene(drill: Drill, number: int) -> None:
    show.chart(drill.scene(), f"question-{number}")
    if isinstance(drill, PostflopDrill):
        drill.ranges()


def _onward(attempt: Attempt, following: int, *, is_done: bool) -> None:
    """Offer the next question. Once each has had a guess, the score need not wait for repeats."""
    label = "Retry a miss" if is_done else "Next question"
    inputs.button(
        "See your score" if following == SCORE else label,
        partial(attempt.turn_to, following, again=True),
        key="next-question",
        type="primary",
    )
    if is_done and following != SCORE:
        inputs.button("See your score", partial(attempt.turn_to, SCORE), type="tertiary")


def _controls(drill: Drill, attempt: Attempt, key: str) -> None:
    """Take the guess. The controls then stay, so that a double click cannot hit "Next"."""
    number, guess, labels = attempt.showing, attempt.guess, choices(drill)
    for index, label in enumerate(labels):
        inputs.button(
            label,
            partial(attempt.take, number, float(index)),
            key=f"choice-{index}-{key}",
            icon=":material/arrow_right:" if guess == index else None,
            disabled=guess is not None,
            width=max(84, 48 + 7 * len(label)) if len(labels) > 2 else 100,
        )
    if labels:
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
        lambda: attempt.take(number, attempt.slider / 100),
        key=f"guess-{key}",
        disabled=guess is not None,
        width=100,
    )
