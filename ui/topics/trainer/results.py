"""A group's results, from a chat that the coach pastes."""

import streamlit as st

from core import InputError, limits
from core.drills import Homework, Tally, tally
from core.drills.chat import find_codes
from ui.app import draft, questions
from ui.app.frame import Frame
from ui.link import state
from ui.plot import formats
from ui.widgets import fields, inputs, markup, show

from . import card, charts, personal
from .drills import guess_text, summary
from .papers import ShownPaper, may_mark

_LABEL = "The group's chat"
_NAMED_PROBLEMS = 5


def read_chat() -> str:
    """Read the chat, which stays out of the link."""
    chat = personal.text(
        "chat",
        _LABEL,
        most=limits.CHAT_CHARACTERS,
        height=150,
        placeholder="Paste it as it is. Everything but the result codes is passed over.",
    )
    slot = fields.keep_slot("chat", _LABEL)
    try:
        next(find_codes(chat), None)
    except InputError as error:
        slot.error(markup.safe(str(error)))
        state.current().faults.append(_LABEL)
    inputs.button("Mark the codes", type="primary")  # Leaving the field is what sends the chat.
    return chat


def offer_own(page: Frame, paper: ShownPaper | None) -> None:
    """Offer to mark the homework that this browser has set, unless it is the one being marked."""
    with page.inputs:
        draft.keep()
    held = draft.current()
    if held.exercises:
        homework = Homework(held.exercises, held.title)
        if paper is None or paper.name != homework.key:
            label = f"Mark your own homework instead: {formats.count(homework.length, 'question')}"
            with page.above:
                questions.drill(label, homework, view="results")


def mark(page: Frame, paper: ShownPaper, chat: str) -> None:
    """Show the table of students by questions, the hardest questions, and the codes left out."""
    if not chat.strip():
        page.answer.markdown(
            f"Paste your group's chat to mark {markup.literal(paper.title.removesuffix('.'))}. "
            "If you set something else, choose that drill or open its link. Each student posts "
            "the result code from their score card, a line that starts with `HL1`."
        )
        return
    drills = [paper.drill(number) for number in paper.numbers]
    if not may_mark(page, drills, "Marking this homework"):
        return
    with page.watch(label="Marking…") as watch:
        found = tally(paper.paper, chat, watch)
    basis = card.accuracy(drills)
    page.answer.markdown(_sentence(found, basis))
    with page.chart.container():
        _problems(found)
        if not found.students:
            return
        show.table(found.columns, "trainer-results", {"Lost, bb": "%.2f"})
        st.caption("Under a question, 1 is right at the first guess and 0 is wrong.")
        show.chart(charts.misses(found, paper.title, basis), "hardest")
    hardest = found.hardest
    columns: dict[str, show.Column] = {
        "Question": [one.number for one in hardest],
        "What": [summary(drills[one.number - 1]) for one in hardest],
        "Missed": [one.score.questions - one.score.right for one in hardest],
        "Answered": [one.score.questions for one in hardest],
        "Mean loss, bb": [one.score.lost_bb / one.score.questions for one in hardest],
        "Usual miss": [
            None if one.common_miss is None else guess_text(drills[one.number - 1], one.common_miss)
            for one in hardest
        ],
    }
    with page.details:
        show.heading("The hardest questions")
        show.table(columns, "trainer-hardest", {"Mean loss, bb": "%.2f"})


def _sentence(found: Tally, basis: str) -> str:
    if not found.hardest:
        return "The chat has **no result code** that counts for this drill."
    count, worst = len(found.students), found.hardest[0]
    mean = formats.amount(sum(one.score.right for one in found.students) / count, 1)
    hardest = "Nobody missed a question."
    if missed := worst.score.questions - worst.score.right:
        hardest = (
            f"The hardest was **question {worst.number}**, which {missed} of "
            f"{worst.score.questions} missed."
        )
    return (
        f"{formats.count(count, 'student')} got **{mean} of {found.length}** right"
        f"{' on average' if count > 1 else ''}. {hardest} {markup.aside(basis)}"
    )


def _problems(found: Tally) -> None:
    if not found.problems:
        return
    messages = [f"- {markup.safe(one.message)}" for one in found.problems]
    count = formats.count(len(messages), "code")
    st.warning("\n".join([f"**{count} left out.**", *messages[:_NAMED_PROBLEMS]]))
    if rest := messages[_NAMED_PROBLEMS:]:
        st.expander(f"The other {len(rest):,}").markdown("\n".join(rest))
