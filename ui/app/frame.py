"""The frame of a page: title and sharing, the answer, then chart, inputs and details."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import Progress
from core.errors import quote
from ui.link import address, edits, state
from ui.plot import formats
from ui.widgets import fields, markup, scripts, show, tournament

from . import progress, session, sharing, shell
from .menu import Page

_MOST_UNKNOWN = 5


@dataclass(frozen=True)
class Frame:
    """A page's chosen view, and the places to draw in.

    `answer` and `chart` hold one thing each, which a better estimate may replace.
    """

    view: str
    above: DeltaGenerator
    answer: DeltaGenerator
    chart: DeltaGenerator
    inputs: DeltaGenerator
    details: DeltaGenerator
    _page: Page
    _bar: DeltaGenerator
    _sharing: DeltaGenerator
    _examples: DeltaGenerator
    _top: DeltaGenerator

    def inputs_done(self) -> None:
        """Call this after the last input. It updates the link, and stops if an input is bad."""
        inputs, tab = state.current(), session.current()
        inputs.end_reading()
        if self._page.table and not inputs.faults:
            tab.table.take_from(self._page, inputs)
        with self._sharing:
            write_address()
            sharing.buttons(inputs)
        with self._examples:
            _examples(self._page, inputs)
            _notices(self._page, inputs)
        if tab.notice:
            st.toast(tab.notice, icon=":material/table_restaurant:", duration="long")
            tab.notice = ""
        if inputs.faults:
            raise fields.NoAnswerError(inputs.faults[0])

    def watch(
        self,
        preview: Callable[[Any], object] | None = None,
        label: str = "Refining the estimate…",
        on_stop: Callable[[], object] | None = None,
    ) -> AbstractContextManager[Callable[[Progress[Any]], None]]:
        """Give a `progress` argument for `core`, which shows a bar and previews estimates."""
        return progress.watch(self._bar, label, preview, on_stop)

    def present(
        self,
        sentence: str,
        figures: show.Figures,
        *,
        preview: bool = False,
        on_click: Callable[[str], object] | None = None,
    ) -> None:
        """Show the answer, as Markdown, and its charts by their names, over any estimate."""
        self.answer.markdown(sentence)
        with self.chart.container():
            show.row(figures, preview=preview, on_click=on_click)

    def workspace(self) -> DeltaGenerator:
        """Return a place under the answer for a component, which `chart` would reset each run."""
        return self._top.container(gap="xsmall")

    def explanation(self) -> DeltaGenerator:
        """Return the place for the page's formulas, under their heading."""
        place = self.details.container()
        with place:
            show.heading()
        return place


def enter(page: Page) -> state.Inputs:
    """Start a page's run, and return its inputs as the address or the shared table gives them."""
    shell.ensure()
    tab, parameters = session.current(), address.read()
    inputs = tab.inputs[page.route]
    if tab.address.route != page.route:
        tab.came_from = tab.address.route if parameters else ""
        tab.notice = tab.table.hand_to(page, inputs) if page.table and not parameters else ""
    tab.address.take_in(inputs, parameters, has_acted=tab.edits.has_acted)
    tab.edits.has_acted = False
    inputs.begin_run()
    formats.RANGE_NAMES.set({})
    state.CURRENT.set(inputs)
    return inputs


def write_address() -> None:
    """Put the inputs into the address bar, and mount the script that every page has."""
    inputs, known = state.current(), session.current().address
    known.write(inputs)

    def note(event: Mapping[str, object]) -> None:
        known.has_navigated |= bool(event.get("navigated"))

    data = {"route": inputs.route, "query": known.correction(inputs), "jumps": inputs.jumps}
    scripts.mount("page_tools", "page-tools", data, note)
    session.current().library.finish_writing()


def start(page: Page) -> Frame:
    """Begin a page's script: lay the page out, and read which view is chosen."""
    enter(page)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(page.heading or page.title, anchor=False, width="stretch")
        share = st.container(horizontal=True, width="content", gap="xsmall")
    with st.container(key="body"):
        top = st.container(key="top", gap="xsmall")
        inputs = st.container(key="inputs", gap="xsmall")
        details = st.container()
    above = top.container(key="views")
    answer = session.current().answer = top.container(key="answer").empty()
    bar = st.container(key="progress").empty()
    with above:
        view = fields.view(page.views, page.subviews, page.default_view) if page.views else ""
    examples = inputs.container(key="examples", gap="xsmall")
    return Frame(view, above, answer, top.empty(), inputs, details, page, bar, share, examples, top)


def _examples(page: Page, inputs: state.Inputs) -> None:
    matches = (
        name
        for name, values in page.examples.items()
        if inputs.values == inputs.defaults | dict(values)
    )
    shown = next(matches, None)

    def load(chosen: str | None) -> None:
        if chosen:
            # A change of view alone is not worth an undo, and nor is another example.
            view = {"view": ""}
            is_users_own = all(
                inputs.link() | view != {**one, **view} for one in page.examples.values()
            )
            inputs.load(page.examples[chosen], can_undo=is_users_own)

    key = edits.key("example", shown, load, goes_first=True)
    st.pills("Examples", list(page.examples), default=shown, key=key, wrap=True)


def _notices(page: Page, inputs: state.Inputs) -> None:
    # One place holds them all, so that the widgets below keep their own.
    with st.container(key="notices", gap="xsmall"):
        if inputs.unknown:
            names = ", ".join(map(quote, inputs.unknown[:_MOST_UNKNOWN]))
            st.warning(markup.safe(f"This page has no input named {names}, so it is ignored."))
        if inputs.replaced:
            fields.button(
                "Undo: bring back your inputs", inputs.undo, icon=":material/undo:", type="tertiary"
            )
        sharing.way_back()
        if page.table and (parts := tournament.left_out(inputs)):
            st.warning(f"This view leaves out the table's {' and '.join(parts)}.")
