"""The inputs that choose a paper: a seed's drill, a chart, homework, or one push/fold spot."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError, limits, parse_range
from core.drills import (
    Homework,
    PushFoldQuestion,
    SeededDrill,
    drill_chart,
    homework_file,
    read_homework,
)
from core.drills.texts import checked_text
from core.equity.sampling import DEFAULT_SEED
from ui.app import questions
from ui.link import grammar, state
from ui.plot import formats
from ui.plot.tournament import ShownTournament
from ui.topics.push_fold import form as push_fold
from ui.widgets import fields, inputs, markup, ranges, storage, uploads

from .drills.shoves import PushFoldDrill
from .papers import ShownPaper
from .setting import save_button

DRILLS = {
    "mixed": "All four kinds",
    "shove": "Shove or fold",
    "call": "Call or fold under ICM",
    "outs": "Pot odds and outs",
    "equity": "Guess the equity",
    "preflop": "Preflop, with raises",
    "river": "River decisions",
    "chart": "Recall a chart",
    "homework": "Homework",
    "spot": "One push/fold spot",
}
_CHART, _RANGE = "A tight early open", "66+,A9s+,A5s-A4s,KTs+,QTs+,JTs,AJo+,KQo"

# Makes the paper, once every input is known to be good. There is none until homework is opened.
Maker = Callable[[], ShownPaper | None]


def read() -> Maker:
    """Read the drill, and its own inputs."""
    drill = inputs.choice("drill", "Drill", DRILLS, "mixed", menu=True)
    if drill == "spot":
        asked, spot = _sent_question()
        return lambda: _one_spot(asked, spot)
    if drill == "homework":
        homework = _homework()
        return lambda: ShownPaper.of_homework(homework) if homework else None
    if drill == "chart":
        return _chart()
    length, seed = _length_and_seed()
    title = f"{DRILLS[drill]}; {formats.count(length, 'question')}, seed {seed}."
    return lambda: ShownPaper.of(
        SeededDrill(drill, seed=seed, length=length), f"{drill}/{seed}", title
    )


def _length_and_seed() -> tuple[int, int]:
    left, right = st.columns(2, wrap=False)
    with left:
        length = inputs.whole("questions", "Questions", 10, limits.QUESTIONS)
    with right:
        same = "The same drill and seed give everybody the same questions."
        seed = inputs.whole("seed", "Seed", DEFAULT_SEED, limits.SEED, same)
    inputs.button(
        "New questions",
        lambda: inputs.set_choice("seed", secrets.randbelow(1_000_000)),
        icon=":material/refresh:",
    )
    return length, seed


def _folded(label: str) -> DeltaGenerator:
    """Return a place for inputs that would spoil the answer. It opens once one of them is bad."""
    return st.expander(label, expanded=f"fault in {label}" in state.current().private)


def _open_on_fault(label: str) -> None:
    page = state.current()
    if page.faults and f"fault in {label}" not in page.private:
        page.private[f"fault in {label}"] = True
        st.rerun()


def _chart() -> Maker:
    def parse(text: str) -> str:
        return checked_text(text, "The name", limits.NAME_CHARACTERS)

    length, seed = _length_and_seed()
    homework, label = None, "Study or change the chart"
    with _folded(label):
        naming = st.container()
        hands, name = ranges.range_field("range", "Its range", _RANGE)
        put = partial(ranges.put, "range")
        ranges.range_editor("range", hands, put, unfolded=True, has_library=False)
        if not name:  # A range from the library has its own.
            default = _CHART if hands == parse_range(_RANGE) else ""
            with naming:
                name = inputs.text("chart", "Its name", default, parse=parse, write=str) or ""
        with inputs.checking("range"):
            homework = drill_chart({name: hands}, seed=seed, length=length, title=name)
    _open_on_fault(label)
    return lambda: ShownPaper.of_homework(homework) if homework else None


def _homework() -> Homework | None:
    """Read `homework` from the link, or else take the file that this browser opened last."""
    page, about = state.current(), st.container()
    private = page.private

    def take(data: bytes) -> None:
        private["homework upload"] = data

    label = "Open a homework file"
    uploads.one_file("homework-upload", label, take, limit=limits.HOMEWORK_BYTES)
    message = st.empty()
    if (data := private.pop("homework upload", None)) is not None:
        try:
            page.edit("homework", questions.opening(read_homework(data)).get("homework"))
        except InputError as error:
            message.error(markup.safe(str(error)))
    given, homework = page.read("homework", ""), None
    with about:
        with fields.checked("homework", "Drill", given):
            if given.text and not given.fault:
                if private.get("linked homework", ("",))[0] != given.text:
                    private["linked homework"] = given.text, read_homework(given.text)
                homework = private["linked homework"][1]
        if not given.text:
            homework = _from_file()
        if homework:
            st.text(ShownPaper.of_homework(homework).title.removesuffix("."))
        if homework and not given.text:
            st.caption("It is too long for a link. To pass it on, send its file.")
            save_button(lambda: homework)
    return homework


def _from_file() -> Homework | None:
    private = state.current().private

    def restore(_: str, text: str) -> None:
        with suppress(InputError):
            private.setdefault(questions.OPENED, read_homework(text))

    homework: Homework | None = private.get(questions.OPENED)
    if private.get("stored homework", (None,))[0] is not homework:
        private["stored homework"] = homework, homework and homework_file(homework)
    text = private["stored homework"][1] if homework else ""
    storage.keep_in_browser("file", text, restore, key="store-file")
    return homework


def _sent_question() -> tuple[PushFoldQuestion, ShownTournament]:
    """Read a decision from the inputs of `push_fold`."""
    label = "Edit the spot"
    with _folded(label):
        left, right = st.columns([5, 2], wrap=False)
        painter = st.container()
        spot, table = push_fold.table()
        with left:
            node = push_fold.node(table)
        with right:
            hand = push_fold.hand()
        asked = push_fold.question(table, node, hand, painter)
    _open_on_fault(label)
    return asked, spot


def _one_spot(asked: PushFoldQuestion, spot: ShownTournament) -> ShownPaper:
    values = questions.decision(state.current().values)
    title = f"{DRILLS['spot']}: {asked.hand} as {asked.node.replace(':', ' against ')}."
    drill = PushFoldDrill(asked, spot, values)
    return ShownPaper(
        Homework([asked]), f"spot/{grammar.query_string(values)}", title, lambda _: drill
    )
