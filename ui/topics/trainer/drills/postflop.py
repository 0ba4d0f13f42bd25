"""A decision on a flop, a turn or a river."""

from functools import cached_property

import streamlit as st
from plotly.graph_objects import Figure

from core import Range, parse_range
from core.combos import CLASS_NAMES, COMBO_CLASS, combo_index
from core.drills import PostflopQuestion
from core.drills.decisions import NOMINAL_POT_BB
from core.drills.records import range_text
from core.postflop import Solver, estimate_cost, reports
from core.postflop.betting import PLAYERS
from ui.app import sharing, solving
from ui.app.frame import Frame
from ui.app.solving import Task
from ui.link.grammar import write_number
from ui.plot import formats
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.topics.postflop import charts, running
from ui.topics.postflop.shown import Shown, action_label, step_labels, street
from ui.topics.postflop.words import explain
from ui.topics.trainer.charts import range_grid
from ui.widgets import fields, show
from ui.widgets.postflop_links import ranges_link, spot_link

from .decisions import DecisionDrill


class PostflopDrill(DecisionDrill[PostflopQuestion]):
    """Two cards of a known range, against another."""

    error = "the error of the solve"

    def __init__(self, question: PostflopQuestion) -> None:
        super().__init__(question)
        self.kind = street(question.board).capitalize()

    @property
    def labels(self) -> tuple[str, ...]:
        """The actions in words."""
        return tuple(map(action_label, self.question.actions))

    @property
    def hand(self) -> str:
        """The hero's hand in words."""
        return formats.cards(self.question.hand)

    @property
    def in_money(self) -> bool:
        """Whether the spot is played for prizes."""
        return bool(self.question.spot.payouts)

    @cached_property
    def task(self) -> Task[Solver]:
        """The solve, as the solver's own page does it."""
        spot, target = self.question.spot, self.question.target
        return running.task(spot, target, solving.cost(estimate_cost, spot, target))

    @cached_property
    def _ranges(self) -> tuple[Range, Range]:
        """The ranges as a player would write them, with the combos that the board blocks."""
        spot = self.question.spot
        oop, ip = (parse_range(range_text(hands, spot.board)) for hands in spot.ranges)
        return oop, ip

    @property
    def _chips(self) -> str:
        return "bb" if self.question.big_blind == 1 else "chips"

    @property
    def _class(self) -> str:
        return str(CLASS_NAMES[COMBO_CLASS[combo_index(*self.question.hand)]])

    def _shown(self, exploitability: float = 0.0) -> Shown:
        asked = self.question
        return Shown(asked.spot, self._ranges, self._chips, exploitability, asked.target)

    def _amount(self, chips: float) -> str:
        return f"{self._shown().chips(chips)}\u00a0{self._chips}"

    def _before(self) -> str:
        steps = step_labels(self.question.spot, self.question.line)
        return f"So far: {', '.join(steps)}." if steps else "You are first to act."

    def ask(self) -> str:
        """Return the question."""
        asked = self.question
        where = "in position (IP)" if asked.position == "IP" else "out of position (OOP)"
        return (
            f"On the {self.kind.lower()} you hold **{self.hand}**, {where}"
            f"{', for prize money' if self.in_money else ''}. {self._before()} **What do you do?**"
        )

    def caption(self, title: str, accuracy: str) -> Caption:
        """Return a caption that states the spot, and nothing of its solution."""
        note = f"As {self.question.position}. {self._before()} The spot starts on"
        return self._shown().root_caption(title, note, "", accuracy)

    def scene(self) -> Figure:
        """Draw the question."""
        asked, spot = self.question, self.question.spot
        here = spot.tree.reached(asked.line)
        seats = []
        for player, name in enumerate(PLAYERS):
            is_hero, left = player == here.player, spot.stacks[player] - here.put[player]
            lines = [self._amount(left)]
            if is_hero and (owed := max(here.put) - here.put[player]):
                lines.append(f"{self._shown().chips(owed)} to call")
            elif bet := here.put[player] - here.settled:
                lines.append(f"has bet {self._shown().chips(bet)}")
            cards = asked.hand if is_hero else ()
            seats.append(Seat(f"{name}: you" if is_hero else name, lines, False, left <= 0, cards))
        rivals = "Both play the equilibrium" + (", but for the locks." if spot.locks else ".")
        caption = self.caption(f"What do you do with {self.hand}?", rivals)
        middle = f"Pot, with bets: {self._amount(spot.pot + sum(here.put))}"
        return table(seats, here.player, middle, asked.board, caption)

    def ranges(self) -> None:
        """Offer the grids of the two ranges, which the question rests on."""
        start = street(self.question.spot.board)
        grids = fields.fold("start-ranges", f"The two ranges at the start of the {start}")
        if grids.open:
            figures = {
                f"range-{name.lower()}": range_grid(hands, f"{name} at the start of the {start}")
                for name, hands in zip(PLAYERS, self._ranges, strict=True)
            }
            with grids:
                show.row(figures)

    def strategy(self, page: Frame, solver: Solver, name: str) -> None:
        """Show the whole range's strategy, and explain it under the page's details."""
        node, shown = solver.node(self.question.line), self._shown(solver.exploitability)
        if not node.chances.any():
            st.info("No hands take this line, so it has no chart.")
            return
        classes = reports.by_class(node, node.player or 0)
        show.chart(charts.strategy(shown, node, classes, self._class), name, in_row_of=2)
        with page.details:
            explain(shown, node, classes, self._class)

    def link(self) -> None:
        """Link to the full spot."""
        asked, spot = self.question, self.question.spot
        own = {
            "unit": self._chips,
            "target": write_number(round(100 * asked.target, 10)),
            "line": ",".join(asked.line),
            "hand": self._class,
        }
        inputs = spot_link(spot) | ranges_link(self._ranges, spot.board) | own
        kept = {name: text for name, text in inputs.items() if text}
        sharing.carry("postflop", "Open the full spot", kept)

    def _scale(self) -> str:
        nominal = f" The spot is in chips, so its first pot counts as {NOMINAL_POT_BB} big blinds."
        return super()._scale() + (nominal if self.question.big_blind is None else "")
