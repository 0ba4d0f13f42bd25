"""Guess an equity."""

from dataclasses import dataclass
from functools import cached_property

import streamlit as st
from plotly.graph_objects import Figure

from core import format_cards, parse_range
from core.drills import EquityQuestion
from core.drills.equities import NEAR, POT_BB
from ui.app import sharing
from ui.plot import formats
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.topics.equity.charts import Table
from ui.topics.trainer import charts as trainer
from ui.widgets import markup, show
from ui.widgets.picker import known_cards
from ui.widgets.showdown import showdown_link


@dataclass(frozen=True)
class EquityDrill:
    """A showdown whose equity is to be guessed."""

    question: EquityQuestion
    kind = "Equity"
    action = ""
    accuracy = "Exact."

    @cached_property
    def _table(self) -> Table:
        ranges = [parse_range(format_cards(self.question.hand)), parse_range(self.question.rival)]
        return Table(ranges, self.question.board, ())

    def _rival(self) -> str:
        rival = self._table.ranges[1]
        if shown := known_cards(rival):
            return formats.cards(shown)
        return "a random hand" if rival.share == 1 else formats.hands(rival)

    def ask(self) -> str:
        """Return the question."""
        return (
            f"You are all-in with **{formats.cards(self.question.hand)}** against "
            f"**{markup.safe(self._rival())}**{self._table.street()}. **What is your equity?** "
            + markup.aside(f"Within {100 * NEAR:.0f} points is right.")
        )

    def scene(self) -> Figure:
        """Draw the question."""
        asked, rival = self.question, self._table.ranges[1]
        shown = known_cards(rival)
        lines = [] if shown else [f"{formats.percent(rival.share, 0)} of hands"]
        seats = [
            Seat("You", ["all-in"], cards=asked.hand),
            Seat("Rival", lines, all_in=True, cards=shown),
        ]
        caption = Caption(
            f"What is the equity of {formats.cards(asked.hand)}?",
            f"All-in against {self._rival()}{self._table.street()}.",
            "Equity counts a tie as half a win.",
            ranges={"The rival": rival},
        )
        return table(seats, 0, f"Pot: {POT_BB} bb", asked.board, caption)

    def answer(self, guess: float) -> str:
        """Return the answer."""
        hero = self.question.result.players[0]
        gap = 100 * (guess - hero.equity)
        return (
            f"The equity is **{formats.percent(hero.equity)}** (win {formats.percent(hero.win)}, "
            f"tie {formats.percent(hero.tie)}). Your {guess:.0%} is {abs(gap):.1f} points "
            f"{'high' if gap > 0 else 'low'}, which costs "
            f"**{trainer.lost(self.question.mark(guess).lost_bb)}**. {markup.aside(self.accuracy)}"
        )

    def chart(self, guess: float) -> Figure:
        """Draw the answer."""
        return trainer.guessed_equity(self._table, self.question.result.players[0], guess)

    def link(self) -> None:
        """Link to the full spot."""
        spot = showdown_link(self._table.ranges, self.question.board)
        sharing.carry("equity", "Open the full spot", spot)

    def explain(self, guess: float) -> None:
        """Work the answer out."""
        hero, cost = self.question.result.players[0], self.question.mark(guess).lost_bb
        st.markdown(
            f"To price a guess, imagine calls for a final pot of {POT_BB} bb that need any equity "
            "from 0 to 100%. Trusting the guess gets those wrong that lie between it and the "
            "truth, by half that gap on average."
        )
        show.formulas(
            [
                r"\text{equity}",
                r"\text{win} + \text{tie} / 2",
                f"{hero.win:.4f} + {hero.tie:.4f} / 2 = {hero.equity:.4f}",
            ],
            [
                r"\text{cost}",
                rf"{POT_BB} \times (\text{{guess}} - \text{{equity}})^2 / 2",
                rf"{POT_BB} \times ({guess:.2f} - {hero.equity:.4f})^2 / 2",
                rf"{cost:.2f} \text{{ bb}}",
            ],
        )
