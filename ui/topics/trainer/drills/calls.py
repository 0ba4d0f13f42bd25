"""Call or fold under ICM."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from plotly.graph_objects import Figure

from core import parse_range
from core.amounts import Amounts
from core.drills import CallQuestion
from core.tournament.push_fold import positions
from ui.app import sharing
from ui.link import grammar
from ui.link.lists import write_list
from ui.plot import formats
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament
from ui.topics.bubble import charts as bubble
from ui.topics.bubble.words import explain
from ui.widgets import markup

from . import words


@dataclass(frozen=True)
class CallDrill:
    """A shove of a stated range, which the big blind must answer."""

    question: CallQuestion
    kind = "Call under ICM"
    action = "call"
    accuracy = "Exact under ICM."

    @cached_property
    def _shove(self) -> bubble.Shove:
        asked, seats = self.question, len(self.question.stacks_bb)
        listed = Amounts(asked.stacks_bb, positions(seats), "bb")
        spot = ShownTournament(listed, Amounts(asked.prizes), np.zeros(0), None)
        shoved = parse_range(asked.shoved)
        return bubble.Shove(
            spot, asked.blinds, seats - 2, asked.call, shoved, asked.showdowns, asked.hand
        )

    def ask(self) -> str:
        """Return the question."""
        asked, shove = self.question, self._shove
        hands = "any two cards"
        if shove.hands.share < 1:
            hands = f"{formats.percent(shove.hands.share, 0)} of hands"
        return (
            f"{len(asked.stacks_bb)} players are left, and {len(asked.prizes)} are paid. "
            f"{shove.spot.labels[asked.shover]} shoves {hands}. You hold **{asked.hand}** in the "
            f"big blind, with {words.big_blinds(asked.stacks_bb[-1])}. **Call or fold?**"
        )

    def scene(self) -> Figure:
        """Draw the question."""
        asked, shove = self.question, self._shove
        caption = Caption(
            f"Call or fold with {asked.hand}?",
            f"{words.forced_bets(asked.blinds)} Stacks are before posting.",
            f"The shove: {formats.hands(shove.hands, 120)}.",
            ranges={"The shove": shove.hands},
        )
        return words.preflop_table(
            shove.spot.labels,
            asked.stacks_bb,
            asked.blinds,
            hero=len(asked.stacks_bb) - 1,
            all_in=[asked.shover],
            hand=asked.hand,
            caption=caption,
            prizes=list(map(str, asked.prizes)),
        )

    def answer(self, guess: float) -> str:
        """Return the answer."""
        asked, call = self.question, self.question.call
        held, money, chips = map(
            formats.percent,
            (
                asked.showdowns.estimate(asked.hand).value,
                call.money.required_equity,
                call.chips.required_equity,
            ),
        )
        return (
            f"{words.best_choice('call', asked.gain_bb, in_money=True)} {asked.hand} has {held} "
            f"equity and needs {money}, against {chips} for chips. {markup.aside(self.accuracy)}"
        )

    def chart(self, guess: float) -> Figure:
        """Draw the answer."""
        return bubble.equities(self._shove)

    def link(self) -> None:
        """Link to the full spot."""
        asked, shove = self.question, self._shove
        seats = len(asked.stacks_bb)
        numbers = {"sb-seat": seats - 1, "shover": asked.shover + 1, "caller": seats}
        spot = {name: str(number) for name, number in numbers.items()} | {
            "stacks": write_list(shove.spot.listed),
            "payouts": write_list(shove.spot.payouts),
            "bb-ante": grammar.write_number(asked.bb_ante),
            "range": asked.shoved,
            "hand": asked.hand,
        }
        sharing.carry("bubble", "Open the full spot", spot)

    def explain(self, guess: float) -> None:
        """Work the answer out."""
        explain(self._shove)
        words.explain_worth(self.question.gain_bb * self.question.worth, self.question.worth)
