"""What showdowns' outcomes and made hands are called."""

from collections.abc import Mapping

from core.equity import Measure
from core.games.hand_weight import RankedHand

OUTCOMES: Mapping[Measure, str] = {
    "win": "Sole win",
    "partial": "Partial win",
    "draw": "Draw",
    "loss": "Loss",
}
RANK_WORDS = (
    *("deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
_DESCRIPTIONS = (
    "{top} high",
    "a pair of {tops}",
    "two pair, {tops} and {seconds}",
    "three {tops}",
    "a straight, {top} high",
    "a flush, {top} high",
    "a full house, {tops} over {seconds}",
    "four {tops}",
    "a straight flush, {top} high",
)


def _plural(rank: int) -> str:
    return f"{RANK_WORDS[rank - 1]}s".replace("xs", "xes")


def describe(hand: RankedHand) -> str:
    """Name a hand, without its kickers.

    >>> from core.games.hand_weight import best_five
    >>> describe(best_five("6c6d6hKsKd"))
    'a full house, sixes over kings'
    """
    top, second = hand.ranks[0], hand.ranks[3]
    if (hand.category, top) == (8, 13):
        return "a royal flush"
    names = {"top": RANK_WORDS[top - 1], "tops": _plural(top), "seconds": _plural(second)}
    return _DESCRIPTIONS[hand.category].format(**names)
