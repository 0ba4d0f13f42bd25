"""What showdowns' outcomes and made hands are called."""

from collections.abc import Mapping

from core.equity import Measure
from core.games.hand_weight import RankedHand, deciding_place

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
ORDINALS = ("first", "second", "third", "fourth", "fifth")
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
    word = RANK_WORDS[rank - 1]
    return "sixes" if word == "six" else f"{word}s"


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


def contrast(first: RankedHand, second: RankedHand) -> tuple[str, str]:
    """Name two hands, each with the card that decides if their names alone are the same.

    >>> from core.games.hand_weight import best_five
    >>> contrast(best_five("TcTd9s4h2c"), best_five("ThTsAd4c2d"))
    ('a pair of tens (nine kicker)', 'a pair of tens (ace kicker)')
    """
    name, place = describe(first), deciding_place(first, second)
    if name != describe(second) or place is None:
        return name, describe(second)
    role = "kicker" if first.five[place] in first.kickers else f"as the {ORDINALS[place]} card"
    ours, theirs = (RANK_WORDS[hand.ranks[place] - 1] for hand in (first, second))
    return f"{name} ({ours} {role})", f"{name} ({theirs} {role})"
