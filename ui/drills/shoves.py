"""Shove, call or fold against the solver's equilibrium."""

from dataclasses import dataclass

import plotly.graph_objects as go
import streamlit as st

from core import format_range
from core.combos import CLASS_NAMES
from core.drills import PushFoldQuestion
from core.tournament.push_fold import parse_node

from .. import markup, questions, sharing, show
from ..catalog import PAGES
from ..charts import formats
from ..charts.colours import Scale
from ..charts.equilibria import exploitability
from ..charts.formats import GAIN
from ..charts.games import class_grid
from ..charts.theme import Caption
from . import words

_MOST_LOCKS = 4


@dataclass(frozen=True)
class PushFoldDrill:
    """One decision at a table where every seat goes all-in or folds."""

    question: PushFoldQuestion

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
            f"{table.seats + len(table.others):,} players, for "
            f"{'prize money' if table.payouts else 'chips'}. {before} You hold "
            f"**{self.question.hand}** as {names[seat]}, with "
            f"{words.big_blinds(table.stacks[seat] / table.blinds.big)}. **{self.kind}?**"
        )

    def _setting(self) -> str:
        table = self.question.table
        parts = [words.forced_bets(table.blinds), "Stacks are before posting."]
        if table.others:
            average = words.big_blinds(sum(table.others) / len(table.others) / table.blinds.big)
            parts.append(f"At other tables: {len(table.others):,}, averaging {average}.")
        if table.bounties:
            parts.append(f"KO is a {table.bounties.knockout} bounty.")
        return " ".join(parts)

    def _rivals(self) -> str:
        asked = self.question
        locks = [
            f"{node} plays {formats.hands(hands, 40) if hands.combos else 'nothing'}"
            for node, hands in list(asked.locks.items())[:_MOST_LOCKS]
        ]
        locks += [f"{len(asked.locks) - len(locks)} more are locked"] * (
            len(asked.locks) > len(locks)
        )
        ahead = f" Looks {formats.count(asked.future_hands, 'hand')} ahead." * bool(
            asked.future_hands
        )
        if not locks:
            return f"Everybody goes all-in or folds, at equilibrium.{ahead}"
        return f"{'; '.join(locks)}. The rest adjust to that.{ahead}"

    def scene(self) -> go.Figure:
        """Draw the question."""
        asked, table, (seat, after) = self.question, self.question.table, self._turn
        return words.preflop_table(
            table.positions,
            table.stacks,
            table.blinds,
            hero=seat,
            all_in=after,
            hand=asked.hand,
            caption=Caption(f"{self.kind} with {asked.hand}?", self._setting(), self._rivals()),
            prizes=table.payouts,
            bounties=table.bounties.amounts if table.bounties else (),
        )

    def _accuracy(self) -> str:
        asked, solution = self.question, self.question.solve()
        distance = solution.exploitability / asked.worth if asked.worth else 0
        text = f"{solution.model}; exploitability {exploitability(distance)} bb."
        if dealt := solution.dealt:
            stderr = asked.decision.stderrs[CLASS_NAMES.index(asked.hand)] / (asked.worth or 1)
            margin = formats.margin(stderr, points=False)
            text += f" 95% margin {margin} bb; {dealt.deals:,} deals, seed {dealt.seed}."
        return text

    def answer(self, guess: float) -> str:
        """Return the answer."""
        asked, node = self.question, self.question.decision
        how = "is locked to" if node.locked else f"{self.action}s"
        return (
            f"{words.best_choice(self.action, asked.gain_bb)} Here the "
            f"{asked.table.positions[node.seat]} {how} {formats.percent(node.share)} of hands. "
            + markup.aside(self._accuracy())
        )

    def chart(self, guess: float) -> go.Figure:
        """Draw the answer."""
        asked = self.question
        gains, table = asked.gains_bb, asked.table
        stacks = "\u00a0/ ".join(
            formats.amount(stack / table.blinds.big, 1) for stack in table.stacks
        )
        caption = Caption(
            f"{asked.node.replace(':', ' against ')}: what a {self.action} gains, in bb",
            f"Stacks {stacks}. {words.forced_bets(table.blinds)}",
            self._accuracy(),
        )
        hover = [
            f"Gains {formats.signed(gain)} bb<br>Played {weight:.0%} of the time"
            for gain, weight in zip(gains, asked.decision.weights, strict=True)
        ]
        scale = Scale(-1, 1, middle=0)
        return class_grid(gains, caption, scale=scale, unit=GAIN, hover=hover, marked=asked.hand)

    def link(self) -> None:
        """Link to the full spot."""
        if "push_fold" in PAGES:
            sharing.carry("push_fold", "Open the full spot", questions.link_values(self.question))

    def explain(self, guess: float) -> None:
        """Work the answer out."""
        asked, node = self.question, self.question.decision
        st.markdown(
            "The solver finds a range for every decision at the table, such that nobody gains by "
            f"changing theirs. A hand's gain is its mean result after a {self.action}, against "
            "those ranges, less its mean result after a fold. The worse choice loses that gap."
        )
        if not node.is_reached:
            st.markdown("The ranges before this decision never lead to it, so treat it as a guide.")
        chosen = asked.gain_bb if guess else 0
        show.formulas([
            r"\text{lost}",
            r"\text{best choice} - \text{your choice}",
            f"{max(asked.gain_bb, 0):.2f} - ({chosen:.2f})",
            rf"{asked.mark(guess).lost_bb:.2f} \text{{ bb}}",
        ])  # fmt: skip
        if asked.table.payouts and asked.worth:
            words.explain_worth(asked.gain_bb * asked.worth, asked.worth)
        if node.share:
            st.caption("The range that goes all-in here, to paste elsewhere:")
            st.code(format_range(node.range), language=None, wrap_lines=True)
