"""What preflop and postflop questions share: any number of actions, each with a margin."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import streamlit as st
from plotly.graph_objects import Figure

from core import limits
from core.drills import Option, PostflopQuestion, PreflopQuestion
from core.drills.marks import TOSS_UP_BB
from ui.app import solving
from ui.app.frame import Frame
from ui.app.solving import Task
from ui.plot import formats
from ui.plot.theme import Caption
from ui.topics.trainer import charts
from ui.widgets import markup, show

Q = TypeVar("Q", PreflopQuestion, PostflopQuestion)


class DecisionDrill(ABC, Generic[Q]):
    """One hand at a solver's decision."""

    kind: str
    # What the margins allow for.
    error: str

    def __init__(self, question: Q) -> None:
        self.question: Q = question

    @property
    @abstractmethod
    def labels(self) -> tuple[str, ...]:
        """The actions in words."""

    @property
    @abstractmethod
    def hand(self) -> str:
        """The hero's hand in words."""

    @property
    @abstractmethod
    def in_money(self) -> bool:
        """Whether the spot is played for prizes."""

    @property
    @abstractmethod
    def task(self) -> Task[Any]:
        """The solve, as the solver's own page does it."""

    @abstractmethod
    def caption(self, title: str, accuracy: str) -> Caption:
        """Return a caption that states the spot, and nothing of its solution."""

    @abstractmethod
    def strategy(self, page: Frame, solver: Any, name: str) -> None:
        """Show the whole range's strategy, and explain it under the page's details."""

    @property
    def is_slow(self) -> bool:
        """Whether the spot's solve is one that a student should not wait for unasked."""
        return bool(self.question.stored) or self.question.seconds > limits.HOMEWORK_SECONDS

    @cached_property
    def _options(self) -> tuple[Option, ...]:
        return self.question.answer()

    @property
    def _unit(self) -> str:
        return " in prize money, not in chips" if self.in_money else ""

    def answer(self, guess: float) -> str:
        """Return the answer."""
        options, labels = self._options, self.labels
        own, label = options[int(guess)], labels[int(guess)]
        best = min(range(len(options)), key=lambda at: (options[at].lost_bb, at != guess))
        if best == guess:
            verdict = f"**{label}** is worth the most."
        elif own.lost_bb < TOSS_UP_BB:
            verdict = f"**{label}** is worth as much as {labels[best].lower()}."
        else:
            margin = f", which is within its margin of {charts.lost(own.margin_bb)}"
            verdict = (
                f"**{labels[best]}** is worth the most. {label} loses "
                f"**{charts.lost(own.lost_bb)}**{self._unit}{margin if own.right else ''}."
            )
        taken = sorted(zip(options, labels, strict=True), key=lambda pair: -pair[0].frequency)
        mixed = [(one.frequency, name.lower()) for one, name in taken if one.frequency >= 0.005]
        mix = formats.listed([f"{name} ({often:.0%})" for often, name in mixed])
        plays = f"mixes {mix}" if mixed[1:] else f"always chooses {taken[0][1].lower()}"
        aside = markup.aside(f"Margins allow for {self.error}.")
        return f"{verdict} With {self.hand} the solver {plays}. {aside}"

    def chart(self, guess: float) -> Figure:
        """Draw what each action loses."""
        accuracy = f"A loss within its margin, the grey mark, is right: it may be {self.error}."
        caption = self.caption(f"What each action loses with {self.hand}", accuracy)
        return charts.losses(self.labels, self._options, int(guess), caption)

    def show(self, page: Frame, guess: float, name: str) -> None:
        """Show the hand's losses beside the strategy, which waits for a click if it is slow."""
        left, right = st.columns(2)
        with left:
            show.chart(self.chart(guess), name, in_row_of=2)
        task = replace(self.task, need=replace(self.task.need, waits=self.is_slow))
        beside = replace(page, above=right.container(), answer=right.empty(), chart=right.empty())
        if solver := solving.solved(beside, task, lambda *_: None):
            with beside.chart.container():
                self.strategy(page, solver, f"{name}-strategy")
        else:
            beside.answer.markdown(f"The chart of the whole range takes **{task.need}** to solve.")

    def explain(self, guess: float) -> None:
        """List every action, and say how the guess is marked."""
        options, own = self._options, self._options[int(guess)]
        columns: dict[str, show.Column] = {
            "Action": self.labels,
            "Solver %": [100 * one.frequency for one in options],
            "Loses, bb": [one.lost_bb for one in options],
            "Margin, bb": [one.margin_bb for one in options],
            "Counts as": ["Right" if one.right else "Wrong" for one in options],
        }
        digits = {"Solver %": "%.1f", "Loses, bb": "%.3f", "Margin, bb": "%.3f"}
        show.table(columns, "trainer-actions", digits)
        st.markdown(
            "An action loses the best action's value less its own, over the worth of a big blind. "
            "It can lose value and still be right: inside its margin, the solver cannot tell it "
            f"from the best. The score adds the loss either way. {self._scale()}"
        )
        if worth := self.question.worth:
            best, chosen = formats.tex(max(o.value for o in options), 5), formats.tex(own.value, 5)
            chosen = f"({chosen})" if own.value < 0 else chosen
            steps = rf"\frac{{{best} - {chosen}}}{{{formats.tex(worth, 4)}}}"
            show.formulas([r"\text{loss}", steps, rf"{own.lost_bb:.3f} \text{{ bb}}"])

    def _scale(self) -> str:
        if self.in_money:
            return "A big blind is worth the money still played for, over the big blinds in play."
        return ""
