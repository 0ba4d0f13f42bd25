"""The frame of a page: title and sharing, the answer, then chart, inputs and details."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import Progress
from core.errors import quote
from ui import markup, progress, sharing, shortcuts, show, state
from ui.catalog import PAGES
from ui.charts.figures import Figure


@dataclass(frozen=True)
class Frame:
    """The places on a page. `answer` and `chart` hold one thing, which an estimate may replace.

    `views` is above the answer, for `inputs.view`.
    """

    views: DeltaGenerator
    answer: DeltaGenerator
    chart: DeltaGenerator
    inputs: DeltaGenerator
    details: DeltaGenerator
    _bar: DeltaGenerator
    _sharing: DeltaGenerator
    _examples: DeltaGenerator

    def watch(
        self, preview: Callable[[Any], object] | None = None, label: str = "Refining the estimate…"
    ) -> AbstractContextManager[Callable[[Progress[Any]], None]]:
        """Give a `progress` argument for `core`, which shows a bar and previews estimates."""
        return progress.watch(self._bar, label, preview)

    def present(
        self,
        sentence: str,
        figures: Mapping[str, Figure],
        *,
        preview: bool = False,
        on_click: Callable[[str], object] | None = None,
    ) -> None:
        """Show the answer, as Markdown, and its charts by their names, over any estimate."""
        self.answer.markdown(sentence)
        with self.chart.container():
            show.row(figures, preview=preview, on_click=on_click)

    def answer_done(self) -> None:
        """Call this before slow details. The answer is sent ahead of them.

        While a slider is being dragged, a newer run ends this one here.
        """
        shortcuts.catch_up()

    def explanation(self) -> DeltaGenerator:
        """Return the place for the page's formulas, under their heading."""
        place = self.details.container()
        place.subheader("How it is worked out", anchor=False)
        return place

    def inputs_done(self) -> None:
        """Call this after the last input. It updates the link, and stops if an input is bad."""
        inputs = state.current()
        inputs.drawn = inputs.drawing
        state.write_address()
        with self._examples:
            _examples(inputs)
            if inputs.unread:
                names = ", ".join(map(quote, sorted(inputs.unread)[:5]))
                st.warning(markup.safe(f"This view has no input named {names}, so it is ignored."))
        with self._sharing:
            sharing.buttons(inputs)
        if inputs.faults:
            stop_at(inputs.faults[0])
        inputs.answered |= inputs.values

    def reuse_answer(self, *also: object) -> None:
        """Say that the rest of the page depends only on its link, and on the plain data `also`.

        If anybody has been shown that answer lately, it is shown again and the script ends here.
        """
        inputs = state.current()
        shortcuts.reuse_answer(inputs.route, inputs.values, also)


def stop_at(label: str) -> None:
    """End the run, pointing the reader to the field that has a message beside it."""
    slot = st.session_state["answer_slot"]
    slot.info(f"No answer yet: see the message under **{label}**.", icon=":material/edit:")
    st.stop()


def frame(route: str, title: str, *, private: bool = False) -> Frame:
    """Start a page. A `private` one may show a visitor's own files, which no cache may outlast."""
    if private:
        shortcuts.keep_private()
    state.begin(route)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(title, anchor=False, width="stretch")
        share = st.container(horizontal=True, width="content", gap="xsmall")
    with st.container(key="body"):
        top, inputs = st.container(gap="xsmall"), st.container(gap="xsmall")
        details = st.container()
    views = top.container(key="views")
    answer = st.session_state["answer_slot"] = top.container(key="answer").empty()
    bar = st.container(key="progress").empty()
    return Frame(views, answer, top.empty(), inputs, details, bar, share, inputs.container())


def _examples(inputs: state.Inputs) -> None:
    examples = PAGES[inputs.route].examples
    matches = (
        name for name, values in examples.items() if inputs.values == inputs.defaults | dict(values)
    )
    key = inputs.shown("example", next(matches, None))

    def load() -> None:
        if chosen := st.session_state[key]:
            inputs.load(examples[chosen])

    st.pills("Examples", list(examples), key=key, on_change=load, size="small", wrap=True)
