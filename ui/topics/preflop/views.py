"""The views of a solved preflop game."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from core import format_range
from core.amounts import Amounts
from core.preflop import Node, Solver, Spot, Status, estimate_cost, has_chart
from ui.app import solving
from ui.app.frame import Frame
from ui.app.solving import Need, Task
from ui.widgets import inputs, show
from ui.widgets import line as line_input
from ui.widgets.show import Column

from . import charts, sheet, words
from .form import Question
from .shown import Shown, label_at


def task(spot: Spot, target: float | None, name: str = "this table") -> Task[Solver]:
    """Return the work of solving a game. A shipped chart takes no time."""
    cost = solving.cost(estimate_cost, spot, target)
    need = Need(cost.bytes, 0 if has_chart(spot) and target is None else cost.seconds)
    return Task(spot, partial(Solver, spot), target, lambda one: one.converged, need, name)


@dataclass(frozen=True)
class Views:
    """One line of a game. With a `status` its solver is at work, and only previews are drawn."""

    page: Frame
    asked: Question
    solver: Solver
    hand: str
    status: Status | None = None

    @cached_property
    def shown(self) -> Shown:
        """The game and its accuracy."""
        solver, tournament = self.solver, self.asked.tournament
        if self.status:
            return Shown(tournament, solver.spot, self.status.exploitability, False)
        return Shown(tournament, solver.spot, solver.exploitability, solver.converged)

    def at(self, line: tuple[str, ...]) -> Node:
        """Return where a line leads. A rare one is first solved again by itself."""
        if self.status:
            return self.solver.node(line, refine=False)
        with self.page.watch(label="Solving this line…") as watch:
            return self.solver.node(line, progress=watch)

    @cached_property
    def node(self) -> Node:
        """Where the page's line leads."""
        return self.at(self.asked.line)

    def _present(self, sentence: str, figures: show.Figures) -> None:
        self.page.present(sentence, figures, preview=bool(self.status), on_click=inputs.choose_hand)

    def show(self) -> None:
        """Show the chosen view, or the nearest one that the line has."""
        match self.page.view:
            case "sheet":
                self._sheet()
            case "gain":
                self._gain()
            case _ if self.node.seat is None:
                self._ending()
            case "values":
                figure = charts.values(self.shown, self.node, self.hand)
                errors = self.solver.action_errors(self.node)
                sentence = words.hand(self.shown, self.node, self.hand, errors)
                self._present(sentence, {"preflop-ev": figure})
            case "icm":
                self._icm()
            case _:
                self._strategy()

    def _strategy(self, note: str = "") -> None:
        shown, node = self.shown, self.node
        caption = charts.strategy_caption(shown, node)
        figures = {
            "preflop-strategy": partial(charts.strategy, shown, node, caption, self.hand),
            "preflop-hand": partial(charts.hand_values, shown, node, self.hand),
        }
        self._present(note + words.strategy(shown, node), figures)

    def _ending(self) -> None:
        node = self.node
        left = [seat for seat, has_folded in enumerate(node.folded) if not has_folded]
        figures = {
            f"preflop-{self.shown.table.positions[seat]}": partial(
                charts.held, self.shown, node, seat
            )
            for seat in left
        }
        self._present(words.ending(self.shown, node), figures)

    def _sheet(self) -> None:
        lines = self.solver.spot.first_in_lines
        nodes = [node for line in lines if (node := self.at(line)).actions[0].name == "fold"]
        if not nodes:
            self._strategy()
            return

        def open_seat(place: str) -> None:
            line_input.go_to(nodes[int(place)].line)
            inputs.set_choice("view", "strategy")

        figures = {"preflop-first-in": sheet.sheet(self.shown, nodes, show.likely_width())}
        sentence = words.sheet(self.shown, nodes)
        self.page.present(sentence, figures, preview=bool(self.status), on_click=open_seat)
        if self.status:
            return
        rows = [(node, one) for node in nodes for one in node.actions[1:] if one.range.combos]
        columns: dict[str, Column] = {
            "Seat": [node.position for node, _ in rows],
            "Action": [label_at(node, action.name) for node, action in rows],
            "Hands %": [100 * action.share for _, action in rows],
            "Range": [format_range(action.range) for _, action in rows],
        }
        with self.page.details:
            show.table(columns, "preflop-first-in", {"Hands %": "%.1f"})

    def _pair(self, sentence: str, sides: dict[str, tuple[Shown, Node]]) -> None:
        captions = [charts.strategy_caption(*side, setting) for setting, side in sides.items()]
        figures = {
            f"preflop-{setting.replace(' ', '-')}": charts.strategy(*side, own, self.hand, other)
            for (setting, side), own, other in zip(
                sides.items(), captions, captions[::-1], strict=True
            )
        }
        below = max(figure.layout.margin.b for figure in figures.values())
        for figure in figures.values():
            figure.layout.margin.b = below  # The grids line up, though one legend is longer.
        self._present(sentence, figures)

    def _icm(self) -> None:
        spot = self.solver.spot
        if not spot.table.payouts and not spot.table.bounties:
            self._strategy(":gray[Add prizes to compare. For chips:] ")
            return
        plain = replace(
            self.asked.tournament,
            payouts=Amounts(()),
            others=np.zeros(0),
            spread=None,
            bounties=None,
        )
        chips = replace(self, asked=replace(self.asked, tournament=plain))
        if other := self._second(spot.for_chips(), "it for chips"):
            chips = replace(chips, solver=other)
            setting = "by ICM" if spot.table.payouts else "with bounties"
            sides = {setting: (self.shown, self.node), "for chips": (chips.shown, chips.node)}
            self._pair(words.icm(self.shown, self.node, chips.node), sides)

    def _gain(self) -> None:
        spot, line = self.solver.spot, self.asked.line
        lines = spot.first_in_lines
        first_in = max((one for one in lines if line[: len(one)] == one), key=len, default=lines[0])
        node = self.at(first_in)
        seat = node.seat or 0
        folds = min(seat, spot.table.seats - 2) if set(first_in) <= {"fold"} else 0
        if other := self._second(replace(spot.as_push_fold(seat), folds=folds), "it as push/fold"):
            held = replace(self, solver=other)
            rival = held.at(first_in)
            margin = self.shown.exploitability + held.shown.exploitability
            sides = {"every action": (self.shown, node), "all-in or fold": (held.shown, rival)}
            self._pair(words.gain(self.shown, node, rival, margin), sides)
            self.page.details.caption(
                f"Only {node.position} is held to all-in or fold, and the others know it. The gain "
                "is for a hand that is folded to this seat. Locks are left out of both games."
            )

    def _second(self, spot: Spot, name: str) -> Solver | None:
        """Solve a game to compare with, once the page's own is solved."""
        if self.shown.is_solved:
            return solving.solved(self.page, task(spot, self.asked.target, name), lambda *_: None)
        (self._strategy if self.node.actions else self._ending)()
        return None
