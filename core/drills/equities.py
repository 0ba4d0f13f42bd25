"""Guess an equity, against a hand or a range, before the flop or on it."""

from dataclasses import dataclass

from .. import limits
from ..cards import Cards, format_cards
from ..equity import EquityResult, equity
from .dealing import deal
from .marks import Mark
from .stream import Stream

POT_BB = 100
NEAR = 0.05

# Links depend on every entry below and on its place: see docs/methods/trainer.md.
_RANGES = (
    "JJ+,AK",
    "77+,ATs+,KJs+,QJs,AJo+,KQo",
    "22+,A2+,K9+,QT+,JT",
    "random",
)
_EQUITIES = (0.25, 0.75)


@dataclass(frozen=True)
class EquityQuestion:
    """The hero's cards go to a showdown with `rival`, which is a hand or a range."""

    hand: Cards
    rival: str
    board: Cards

    @property
    def result(self) -> EquityResult:
        """The exact result, with the hero first."""
        return equity([format_cards(self.hand), self.rival], board=self.board, exact=True)

    @property
    def equity(self) -> float:
        """The hero's exact equity."""
        return self.result.players[0].equity

    def mark(self, guess: float) -> Mark:
        """Mark a guess from 0 to 1 by what trusting it would lose.

        Offer a final pot of `POT_BB` at a price, as a share of it, that is anywhere from 0 to 1.
        The guess misjudges the prices between itself and the truth, by half that gap on average.
        """
        limits.CHANCE.check(guess)
        gap = abs(guess - self.equity)
        return Mark(POT_BB * gap**2 / 2, round(gap, 9) <= NEAR)


def draw_equity(stream: Stream) -> EquityQuestion:
    """Return a showdown that is far from decided."""
    board_cards, is_range = stream.pick((0, 3)), stream.below(2)
    while True:
        hand, rival, board = deal(stream, board_cards)
        question = EquityQuestion(
            hand, stream.pick(_RANGES) if is_range else format_cards(rival), board
        )
        if _EQUITIES[0] <= round(question.equity, 9) <= _EQUITIES[1]:
            return question
