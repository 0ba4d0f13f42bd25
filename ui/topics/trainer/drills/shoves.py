"""Shove, call or fold against the solver's equilibrium."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import streamlit as st
from plotly.graph_objects import Figure

from core import format_range
from core.combos import CLASS_NAMES
from core.drills import PushFoldQuestion
from core.tournament.push_fold import format_locks, parse_node
from ui.app import sharing
from ui.plot import formats
from ui.plot.theme import LAPTOP_HEIGHT, Caption, shorten
from ui.plot.tournament import ShownTournament, depth_warning
from ui.topics.push_fold.charts import gains
from ui.topics.push_fold.solved import Solved, node_label
from ui.topics.push_fold.words import explain, warnings
from ui.widgets import markup

from . import tables, words

_MOST_LOCKS = 4
# The grid gives up this much, to fit a laptop under the buttons.
_CONTROLS_HEIGHT = 48


@dataclass(frozen=True)
class PushFoldDrill:
    """One decision at a table where every seat goes all-in or folds.

    `inputs` open the same decision on `push_fold`.
    """

    question: PushFoldQuestion
    spot: ShownTournament
    inputs: Mapping[str, str]

    @classmethod
    def drawn(cls, question: PushFoldQuestion) -> "PushFoldDrill":
        """Return the drill for a question that came without its inputs."""
        inputs = tables.link(question.table) | {
            "node": question.node,
            "hand": question.hand,
            "lock": format_locks(question.locks),
            "reply": "best" if question.best_reply else "",
            "future-hands": str(question.future_hands or ""),
        }
        if question.one_deck:
            inputs |= {"cards": "one-deck", "seed": str(question.seed)}
        spot = tables.shown(question.table)
        return cls(question, spot, {name: text for name, text in inputs.items() if text})

    @property
    def _turn(self) -> tuple[int, tuple[int, ...]]:
        return parse_node(self.question.node, self.question.table.seats)

    @property
    def action(self) -> str:
        """The other choice than a fold."""
        return "call" if self._turn[1] else "shove"

    @property
    def kind(self) -> str:
        """The kind of question."""
        return f"{self.action.capitalize()} or fold"

    def ask(self) -> str:
        """Return the question."""
        table, (seat, after) = self.question.table, self._turn
        names = table.positions
        before = "It is folded to you." if seat else "You are first to act."
        if after:
            shovers = " and ".join(names[other] for other in after)
            before = f"{shovers} {'is' if len(after) == 1 else 'are'} all-in."
        return (
            f"{tables.players(table)} {before} You hold "
            f"**{self.question.hand}** as {names[seat]}, with "
            f"{words.big_blinds(table.stacks[seat] / table.blinds.big)}. **{self.kind}?**"
        )

    def _rivals(self) -> str:
        asked = self.question
        locks = [
            f"{node} plays {formats.hands(hands, 40) if hands.combos else 'nothing'}"
            for node, hands in list(asked.locks.items())[:_MOST_LOCKS]
        ]
        if more := len(asked.locks) - len(locks):
            locks.append(f"{more} more are locked")
        ahead = (
            f" Looks {formats.count(asked.future_hands, 'hand')} ahead."
            if asked.future_hands
            else ""
        )
        if not locks:
            return f"Everybody goes all-in or folds, at equilibrium.{ahead}"
        return f"{'; '.join(locks)}. The rest adjust to that.{ahead}"

    def scene(self) -> Figure:
        """Draw the question."""
        asked, table, (seat, after) = self.question, self.question.table, self._turn
        return words.preflop_table(
            table.positions,
            table.stacks,
            table.blinds,
            hero=seat,
            all_in=after,
            hand=asked.hand,
            caption=Caption(
                f"{self.kind} with {asked.hand}?",
                " ".join(tables.setting(table)),
                self._rivals(),
                depth_warning(table),
                {f"{node}, locked": hands for node, hands in asked.locks.items()},
            ),
            prizes=[formats.amount(prize) + self.spot.payouts.unit for prize in table.payouts],
            bounties=table.bounties.amounts if table.bounties else (),
        )

    @cached_property
    def _solved(self) -> Solved:
        return Solved.of(self.spot, self.question)

    def answer(self, guess: float) -> str:
        """Return the answer."""
        asked, node = self.question, self.question.decision
        cell, remarks = CLASS_NAMES.index(asked.hand), [self._solved.accuracy()]
        if stderr := node.stderrs[cell] / (asked.worth or 1):
            remarks.insert(0, f"95% margin {formats.margin(stderr, points=False)} bb.")
        if asked.table.payouts:
            change = self._solved.change(node.gains[cell])
            each = self.spot.money(asked.worth)
            remarks.insert(0, f"A {self.action} is worth {change}, and a big blind {each}.")
        best = words.best_choice(self.action, asked.gain_bb, in_money=bool(asked.table.payouts))
        how = "is locked to" if node.locked else f"{self.action}s"
        return (
            f"{best} Here "
            f"{asked.table.positions[node.seat]} {how} {formats.percent(node.share)} of hands. "
            + markup.aside(" ".join(remarks))
        )

    def chart(self, guess: float) -> Figure:
        """Draw the answer."""
        figure = gains(self._solved, self.question.decision, self.question.hand)
        return shorten(figure, LAPTOP_HEIGHT - _CONTROLS_HEIGHT)

    def link(self) -> None:
        """Link to the full spot."""
        sharing.carry("push_fold", "Open the full spot", {"view": "hands", **self.inputs})

    def explain(self, guess: float) -> None:
        """Work the answer out."""
        asked, node = self.question, self.question.decision
        warnings(self._solved, node)
        if node.share:
            st.caption(f"{node_label(node.name)} with:")
            st.code(format_range(node.range), language=None, wrap_lines=True)
        explain(self._solved, node, asked.hand)
        if asked.table.payouts and asked.worth:
            words.explain_worth(asked.gain_bb * asked.worth, asked.worth)
