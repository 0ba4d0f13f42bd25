"""A decision before the flop, with raises."""

from functools import cached_property

from plotly.graph_objects import Figure

from core.drills import PreflopQuestion
from core.preflop import Solver, format_locks
from ui.app import sharing
from ui.app.frame import Frame
from ui.app.solving import Task
from ui.link.grammar import write_number
from ui.plot import formats, locks
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.topics.preflop import charts, views
from ui.topics.preflop.shown import Shown, label_after, story
from ui.topics.preflop.words import explain
from ui.widgets import show

from . import tables, words
from .decisions import DecisionDrill


class PreflopDrill(DecisionDrill[PreflopQuestion]):
    """A class of hands, first in or after some actions."""

    kind = "Preflop"
    error = "the error of the flop model and the solve"

    @property
    def labels(self) -> tuple[str, ...]:
        """The actions in words."""
        asked = self.question
        return tuple(label_after(asked.spot, asked.line, name) for name in asked.actions)

    @property
    def hand(self) -> str:
        """The hero's hand in words."""
        return self.question.hand

    @property
    def in_money(self) -> bool:
        """Whether the spot is played for prizes."""
        return bool(self.question.spot.table.payouts)

    @cached_property
    def task(self) -> Task[Solver]:
        """The solve, as the solver's own page does it."""
        return views.task(self.question.spot, self.question.target, "this spot")

    def _before(self) -> str:
        spot, line = self.question.spot, self.question.line
        if told := story(spot, line):
            return f"So far: {told}."
        return "It is folded to you." if line else "You are first to act."

    def _depth(self, seat: int) -> str:
        at = self.question.spot.table
        return words.big_blinds(at.stacks[seat] / at.blinds.big)

    def ask(self) -> str:
        """Return the question."""
        asked = self.question
        seat = asked.spot.tree.reached(asked.line).seat
        return (
            f"{tables.players(asked.spot.table)} {self._before()} You hold **{asked.hand}** as "
            f"{asked.position}, with {self._depth(seat)}. **What do you do?**"
        )

    def caption(self, title: str, accuracy: str) -> Caption:
        """Return a caption that states the spot, and nothing of its solution."""
        asked, at = self.question, self.question.spot.table
        locked, ranges = locks.described(asked.spot.locks)
        notes = [
            f"As {asked.position}. {self._before()}",
            f"{tables.shown(at).assumptions()} {words.forced_bets(at.blinds)}",
            self._rules(),
            locked,
        ]
        return Caption(title, " ".join(filter(None, notes)), accuracy, ranges=ranges)

    def _rules(self) -> str:
        spot = self.question.spot
        return Shown(tables.shown(spot.table), spot, 0.0, True).rule()

    def scene(self) -> Figure:
        """Draw the question."""
        asked, tree, at = self.question, self.question.spot.tree, self.question.spot.table
        here = tree.reached(asked.line)
        last = {
            step.before.seat: label_after(asked.spot, asked.line[:depth], step.name).lower()
            for depth, step in enumerate(tree.follow(asked.line))
        }
        seats = []
        for seat, name in enumerate(at.positions):
            folded, is_hero = not here.live >> seat & 1, seat == here.seat
            lines = [self._depth(seat)]
            lines += [last[seat]] if seat in last and not folded else []
            lines += [f"KO {formats.amount(at.bounties.amounts[seat])}"] if at.bounties else []
            role = ": you" if is_hero else " folds" if folded else ""
            cards = words.cards_of(asked.hand) if is_hero else ()
            is_all_in = not folded and not tree.behind(here, seat)
            seats.append(Seat(name + role, lines, folded, is_all_in, cards))
        pot = words.big_blinds(sum(here.put) + sum(tree.dead))
        middle = f"{words.played_for(list(map(formats.amount, at.payouts)))}<br>Pot: {pot}"
        locked, ranges = locks.described(asked.spot.locks)
        caption = Caption(
            f"What do you do with {asked.hand}?",
            " ".join([*tables.setting(at), self._rules()]).strip(),
            f"{locked} The rest adjust to that." if locked else "Everybody plays the equilibrium.",
            ranges=ranges,
        )
        return table(seats, here.seat, middle, (), caption)

    def strategy(self, page: Frame, solver: Solver, name: str) -> None:
        """Show the whole range's strategy, and explain it under the page's details."""
        asked = self.question
        with page.watch(label="Solving this line…") as watch:
            node = solver.node(asked.line, progress=watch)
        tournament = tables.shown(asked.spot.table)
        shown = Shown(tournament, asked.spot, solver.exploitability, solver.converged)
        figure = charts.strategy(shown, node, charts.strategy_caption(shown, node), asked.hand)
        show.chart(figure, name, in_row_of=2)
        with page.details:
            explain(shown, node, asked.hand)

    def link(self) -> None:
        """Link to the full spot."""
        asked, spot = self.question, self.question.spot
        betting = spot.betting
        numbers = {
            "rake": 100 * spot.rake or None,
            "rake-cap": spot.rake_cap,
            "folds": spot.folds or None,
            "target": asked.target,
        }
        inputs = {
            **tables.link(spot.table),
            **{name: getattr(betting, name) for name in ("open", "reraise", "limps", "calls")},
            "push-fold": "" if betting.push_fold == "none" else betting.push_fold,
            "after-flop": spot.after_flop,
            **{name: write_number(round(n, 10)) for name, n in numbers.items() if n is not None},
            "lock": format_locks(spot.locks),
            "line": ",".join(asked.line),
            "hand": asked.hand,
        }
        kept = {name: text for name, text in inputs.items() if text}
        sharing.carry("preflop", "Open the full spot", kept)
