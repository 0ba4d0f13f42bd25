"""Pot odds and outs."""

from dataclasses import dataclass
from functools import cached_property

from plotly.graph_objects import Figure

from core import Range, format_cards, parse_range
from core.drills import OutsQuestion
from core.odds import RealOuts, real_outs
from ui.app import sharing
from ui.link import grammar
from ui.plot import formats
from ui.plot.seating import Seat, table
from ui.plot.theme import Caption
from ui.topics.pot_odds.charts import outs_map
from ui.topics.pot_odds.words import explain_call, explain_real
from ui.widgets import markup

from . import words


@dataclass(frozen=True)
class OutsDrill:
    """An all-in from a hand that lies face up."""

    question: OutsQuestion
    kind = "Pot odds and outs"
    action = "call"
    accuracy = "Exact."

    @cached_property
    def _found(self) -> RealOuts:
        return real_outs(self.question.hand, self.question.board, self._rival)

    @cached_property
    def _rival(self) -> Range:
        return parse_range(format_cards(self.question.rival))

    def ask(self) -> str:
        """Return the question."""
        asked = self.question
        return (
            f"On the {'flop' if len(asked.board) == 3 else 'turn'}, your rival shows their cards "
            f"and bets **{words.big_blinds(asked.bet_bb)}** all-in, into a pot of "
            f"**{words.big_blinds(asked.pot_bb)}**. Count your outs. **Call or fold?**"
        )

    def scene(self) -> Figure:
        """Draw the question."""
        asked = self.question
        pot, bet = words.big_blinds(asked.pot_bb), words.big_blinds(asked.bet_bb)
        seats = [
            Seat("You", [f"{bet} to call"], cards=asked.hand),
            Seat("Rival all-in", [bet], all_in=True, cards=asked.rival),
        ]
        caption = Caption(
            f"Call or fold with {formats.cards(asked.hand)}?",
            f"Against {formats.cards(asked.rival)} on {formats.cards(asked.board)}, for chips.",
            "A call sees every card to come.",
        )
        return table(seats, 0, f"Pot before the bet: {pot}", asked.board, caption)

    def answer(self, guess: float) -> str:
        """Return the answer."""
        asked = self.question
        outs = formats.count(len(self._found.outs()), "clean out")
        return (
            f"{words.best_choice('call', asked.gain_bb)} You have {outs} and "
            f"{formats.percent(asked.equity)} equity; {asked.bet_bb} to win "
            f"{asked.pot_bb + asked.bet_bb} needs {formats.percent(asked.price.equity_needed)}. "
            + markup.aside(self.accuracy)
        )

    def chart(self, guess: float) -> Figure:
        """Draw the answer."""
        return outs_map(self.question.hand, self.question.board, self._rival, self._found)

    def link(self) -> None:
        """Link to the full spot."""
        asked = self.question
        cards = {"hand": asked.hand, "board": asked.board, "opponent": asked.rival}
        spot = {name: format_cards(held) for name, held in cards.items()}
        sharing.carry("pot_odds", "Open the full spot", {"view": "real"} | spot)
        sizes = {"pot": asked.pot_bb, "bet": asked.bet_bb, "equity": round(100 * asked.equity, 4)}
        price = {name: grammar.write_number(size) for name, size in sizes.items()}
        sharing.carry("pot_odds", "Try other prices", {"chance": "equity"} | price)

    def explain(self, guess: float) -> None:
        """Work the answer out."""
        explain_real(self.question.board, self._rival, self._found)
        explain_call(self.question.price, self.question.equity)
