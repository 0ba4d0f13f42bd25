"""Recall a chart: is a hand in a named range?"""

from dataclasses import dataclass

import streamlit as st
from plotly.graph_objects import Figure

from core import format_range
from core.drills import ChartQuestion
from ui.app import sharing
from ui.plot import formats
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.topics.trainer import charts
from ui.widgets import markup

from . import words


@dataclass(frozen=True)
class ChartDrill:
    """One class of a range that is to be learnt by heart."""

    question: ChartQuestion
    kind = "Chart"

    @property
    def labels(self) -> tuple[str, ...]:
        """The choices in words."""
        return tuple(name.capitalize() for name in self.question.actions)

    @property
    def _name(self) -> str:
        return markup.literal(self.question.name) if self.question.name else "the chart"

    def ask(self) -> str:
        """Return the question."""
        return f"How often is **{self.question.hand}** in {self._name}?"

    def scene(self) -> Figure:
        """Draw the question."""
        asked = self.question
        caption = Caption(
            f"Is {asked.hand} in the chart?", f"{asked.name or 'A range'}.", "From memory."
        )
        return table([Seat("You", cards=words.cards_of(asked.hand))], 0, "In or out?", (), caption)

    def answer(self, guess: float) -> str:
        """Return the answer."""
        asked, often = self.question, self.question.frequency
        how = {0.0: "never", 1.0: "always"}.get(often, f"{formats.percent(often, 0)} of the time")
        return (
            f"{asked.hand} is **{how}** in {self._name}, which holds "
            f"{formats.percent(asked.range.share)} of hands. {markup.aside('Exact.')}"
        )

    def chart(self, guess: float) -> Figure:
        """Draw the answer."""
        asked = self.question
        return charts.range_grid(asked.range, asked.name or "The chart", asked.hand)

    def link(self) -> None:
        """Link to the range."""
        inputs = {"hand": self.question.hand, "opponents": format_range(self.question.range)}
        if self.question.range.combos:
            sharing.carry("starting_hands", "Rank the hands against this range", inputs)

    def explain(self, guess: float) -> None:
        """Give the range, and the rule."""
        st.code(format_range(self.question.range) or "none", language=None, wrap_lines=True)
        st.markdown(
            "A hand is **never** in a chart up to a weight of 10%, **always** from 90%, and "
            "**sometimes** between them. Within 5 points of a boundary, both answers are right. "
            "A chart has no values, so a miss loses no big blinds."
        )
