"""Pot odds and outs: call an all-in with a draw, against a hand that lies face up."""

from dataclasses import dataclass

from ..cards import Cards, format_cards
from ..equity import equity
from ..odds import Call
from .dealing import deal
from .marks import Mark, mark_choice
from .stream import Stream

# Links depend on every figure below: see docs/methods/trainer.md.
_POTS_BB = (10, 12, 15, 16, 20, 24, 30, 40)
_EQUITIES = (0.15, 0.38)
# How far the price is from the equity. Counting outs well must be enough to decide.
_GAPS = (0.02, 0.06)


@dataclass(frozen=True)
class OutsQuestion:
    """The rival, who is ahead, bets all-in into `pot_bb` on the flop or the turn."""

    hand: Cards
    rival: Cards
    board: Cards
    pot_bb: int
    bet_bb: int

    @property
    def price(self) -> Call:
        """The call's odds."""
        return Call(pot=self.pot_bb, bet=self.bet_bb)

    @property
    def equity(self) -> float:
        """The hero's exact equity."""
        return _equity(self.hand, self.rival, self.board)

    @property
    def gain_bb(self) -> float:
        """What a call gains."""
        return self.price.ev(self.equity)

    def mark(self, guess: float) -> Mark:
        """Mark a call (`True`) or a fold (`False`)."""
        return mark_choice(self.gain_bb, plays=bool(guess))


def _equity(hand: Cards, rival: Cards, board: Cards) -> float:
    hands = [format_cards(hand), format_cards(rival)]
    return equity(hands, board=board, exact=True).players[0].equity


def draw_outs(stream: Stream) -> OutsQuestion:
    """Return a draw at nearly the right price, which is as likely to be too high as too low."""
    from ..evaluator import category, evaluate

    side, board_cards = stream.pick((-1, 1)), stream.pick((3, 4))
    while True:
        hand, rival, board = deal(stream, board_cards)
        # On an unpaired board, a higher category means that the rival has made something.
        is_paired = len({card // 4 for card in board}) < len(board)
        if is_paired or category(evaluate(rival + board)) <= category(evaluate(hand + board)):
            continue
        held, pot = round(_equity(hand, rival, board), 9), stream.pick(_POTS_BB)
        bets = [
            bet
            for bet in range(2, 3 * pot)
            if _GAPS[0] <= round(side * (held - bet / (pot + 2 * bet)), 6) <= _GAPS[1]
        ]
        if bets and _EQUITIES[0] <= held <= _EQUITIES[1]:
            return OutsQuestion(hand, rival, board, pot, stream.pick(bets))
