"""The coach's homework: its order, its notes, and the link or file that sends it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from core import InputError, limits
from core.drills import Exercise, Homework, homework_file, read_homework
from ui.app import draft, questions, sharing
from ui.app.draft import Draft, key_of
from ui.app.frame import Frame
from ui.link import edits, grammar
from ui.plot import formats
from ui.widgets import inputs, markup, scripts, uploads

from .drills import drill_for, summary
from .papers import may_mark

_SOURCES = {
    "push_fold": "Push/fold",
    "preflop": "Preflop",
    "postflop": "Postflop",
    "hand_review": "Hand review",
}


def _safely(held: Draft, work: Callable[..., object]) -> Callable[..., None]:
    """Return an edit whose refusal becomes the draft's message."""

    def edit(*values: object) -> None:
        try:
            work(*values)
        except InputError as error:
            held.fault = str(error)

    return edit


def save_button(homework: Callable[[], Homework], *, is_main: bool = False) -> None:
    """Show the button that saves homework as a file."""
    st.download_button(
        "Save its file",
        lambda: homework_file(homework()),
        file_name="homework.holdem.json",
        mime="application/json",
        on_click="ignore",
        icon=":material/download:",
        type="primary" if is_main else "secondary",
    )


def read() -> None:
    """Show the draft's own fields, none of which is in the page's link."""
    held = draft.current()
    if held.exercises:
        retitle = _safely(held, lambda title: held.change(held.exercises, title))
        key = edits.key("title", held.title, retitle)
        st.text_input("Title", held.title, max_chars=limits.NAME_CHARACTERS, key=key)
    st.caption("To collect a spot, press **Add to homework** on any of these pages.")
    with st.container(horizontal=True, gap="xsmall"):
        for route, label in _SOURCES.items():
            sharing.menu_link(route, label)

    def add(data: bytes) -> None:
        opened = read_homework(data)
        held.add(opened.exercises)
        held.change(held.exercises, held.title or opened.title)

    label = "Add the questions of a homework file"
    uploads.one_file("draft-upload", label, _safely(held, add), limit=limits.HOMEWORK_BYTES)
    if held.fault:
        st.error(markup.safe(held.fault))


def arrange(page: Frame) -> None:
    """Show the draft's questions, and the ways to send them."""
    held = draft.current()
    with page.inputs:
        draft.keep()
    with page.workspace():
        sending = st.container()
        with st.container(key="single-clicks", gap="xsmall"):
            for index, one in enumerate(held.exercises):
                _row(held, index, one)
            _removal(held)
    if not held.exercises:
        page.answer.markdown(
            "Your homework has **no questions** yet. Open a spot in a solver or a review, and "
            "press **Add to homework**. Here you put them in order, add notes, and get one link."
        )
        return
    drills = [drill_for(one.question) for one in held.exercises]
    if not may_mark(replace(page, chart=sending), drills, "Solving the answers to send"):
        return
    with page.watch(label="Solving the answers…") as watch:
        homework = Homework(held.exercises, held.title).prepared(watch)
    if _answers(homework.exercises) != _answers(held.exercises):
        held.change(homework.exercises)
        st.rerun()
    with sending.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        _send(page, held, homework)


def _answers(exercises: tuple[Exercise, ...]) -> list[object]:
    return [getattr(one.question, "stored", ()) for one in exercises]


def _send(page: Frame, held: Draft, homework: Homework) -> None:
    values, count = questions.link(homework), formats.count(homework.length, "question")
    how = "Send its link, and each student gets them in this order."
    if values:
        data = {"label": "Copy the homework's link", "query": grammar.query_string(values)}
        scripts.mount("copy_link", "copy-homework", data, lambda _: None, width="content")
    else:
        how = "It is too long for a link, so send its file. Students open it under **Homework**."
    page.answer.markdown(f"Your homework has **{count}**. {how}")
    save_button(lambda: Homework(held.exercises, held.title), is_main=not values)
    questions.drill("Try it", homework)
    questions.drill("Mark the results", homework, view="results")


def _row(held: Draft, index: int, one: Exercise) -> None:
    name = key_of(one)

    def at_its_place(work: Callable[..., object]) -> Callable[..., None]:
        """A browser that is behind may send an edit after the exercise has moved or gone."""

        def edit(*values: object) -> None:
            if name in (keys := list(map(key_of, held.exercises))):
                work(keys.index(name), *values)

        return _safely(held, edit)

    last = len(held.exercises) - 1
    buttons = {
        "Up": ("arrow_upward", lambda at: held.move(at, max(at - 1, 0)), index == 0),
        "Down": ("arrow_downward", lambda at: held.move(at, at + 1), index == last),
        "Remove": ("close", lambda at: held.remove([at]), False),
    }
    with st.container(border=True, gap="xxsmall", key=f"exercise-{name}"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.text(f"{index + 1}. {summary(drill_for(one.question))}", width="stretch")
            with st.container(horizontal=True, gap="xsmall", width="content"):
                for label, (icon, work, is_off) in buttons.items():
                    options = {"icon": f":material/{icon}:", "disabled": is_off, "type": "tertiary"}
                    inputs.button(label, at_its_place(work), key=f"{label}-{name}", **options)
        st.text_area(
            f"Note on question {index + 1}",
            one.note,
            height="content",
            max_chars=limits.NOTE_CHARACTERS,
            key=edits.key(f"note-{name}", one.note, at_its_place(held.annotate)),
            placeholder="A note, which a student sees after their guess",
            label_visibility="collapsed",
        )


def _removal(held: Draft) -> None:
    with st.container(horizontal=True):
        if held.removed:
            label = f"Undo: bring back {formats.count(len(held.removed[-1]), 'question')}"
            undo = _safely(held, held.undo)
            inputs.button(label, undo, icon=":material/undo:", key="undo-removal")
        if len(held.exercises) > 1:
            clear = partial(held.remove, range(int(limits.QUESTIONS.high)))
            inputs.button("Remove all", clear, icon=":material/delete:", type="tertiary")
