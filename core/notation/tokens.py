"""What one token of a range stands for: `AKs`, `77+`, `T9s-65s`, `Kx`, `AhKh`, `15%`."""

import re
from typing import NamedTuple

import numpy as np

from ..cards import RANKS, SUITS
from ..combos import combo_index
from ..ranking import RANKING_NAME, top_percent

_RANK = "10|[2-9tjqka]"
_HAND = re.compile(rf"({_RANK})(?:([cdhs])({_RANK})([cdhs])|({_RANK})([so]?))")
_KICKER = re.compile(rf"(?:{_RANK})[so]?")
_ANY_KICKER = re.compile(rf"({_RANK})x([so]?)(\+?)")
_NUMBER = r"\d+(?:\.\d*)?|\.\d+"
_PERCENT = re.compile(rf"(?:top)?(?:({_NUMBER})%?-)?({_NUMBER})%", re.ASCII)
_EVERYTHING = {"random", "any", "anytwo", "any2", "atc", "all", "xx", "*", "**"}

_SUIT_PAIRS = {
    "": [(a, b) for a in range(4) for b in range(4)],
    "s": [(a, a) for a in range(4)],
    "o": [(a, b) for a in range(4) for b in range(4) if a != b],
    **{SUITS[a] + SUITS[b]: [(a, b)] for a in range(4) for b in range(4)},
}


class TokenError(Exception):
    """Why a token cannot be read, worded to follow the token itself."""


class Meaning(NamedTuple):
    """A token's combos, and a remark to follow the token if it could be meant another way."""

    combos: list[int]
    remark: str = ""


class _Hand(NamedTuple):
    high: int
    low: int
    suits: str  # A key of `_SUIT_PAIRS`.

    def combos(self) -> list[int]:
        cards = ((4 * self.high + a, 4 * self.low + b) for a, b in _SUIT_PAIRS[self.suits])
        return [combo_index(first, second) for first, second in cards if first != second]


def meaning(token: str) -> Meaning:
    """Return what a lower-case token with no spaces and no weight stands for."""
    if token in _EVERYTHING:
        return Meaning(list(range(1326)))
    if match := _PERCENT.fullmatch(token):
        return _percent_band(float(match[1] or 0), float(match[2]))
    if match := _ANY_KICKER.fullmatch(token):
        first = _rank(match[1])
        highs = range(first, 13 if match[3] else first + 1)
        if first == 0 and not match[3]:
            raise TokenError("holds no hand: `x` stands for any lower card")
        return _joined([_Hand(high, low, match[2]) for high in highs for low in range(high)])
    if token.endswith("+"):
        return _and_better(_hand(token[:-1]))
    if token.endswith("-"):
        hand = _hand(token[:-1])
        bottom = hand._replace(high=0 if hand.high == hand.low else hand.high, low=0)
        return Meaning(_span(hand, bottom).combos, "was read as that hand and all lower ones.")
    if "-" in token:
        left, _, right = token.partition("-")
        start = _hand(left)
        return _span(
            start, _hand(RANKS[start.high].lower() + right if _KICKER.fullmatch(right) else right)
        )
    return Meaning(_hand(token).combos())


def _rank(text: str) -> int:
    return RANKS.index(text.replace("10", "t").upper())


def _hand(text: str) -> _Hand:
    match = _HAND.fullmatch(text)
    if match is None:
        raise TokenError(
            "is not a hand or a range. Write hands such as `AKs`, `77+`, `A5s-A2s`, `AhKh` or `15%`"
        )
    first, second = _rank(match[1]), _rank(match[3] or match[5])
    suits = match[2] + match[4] if match[2] else match[6]
    if first == second and suits == "s":
        raise TokenError("does not exist: a pair cannot be suited")
    if first == second and len(suits) == 2 and suits[0] == suits[1]:
        raise TokenError("holds the same card twice")
    return _Hand(first, second, suits) if first >= second else _Hand(second, first, suits[::-1])


def _joined(hands: list[_Hand], remark: str = "") -> Meaning:
    return Meaning([combo for hand in hands for combo in hand.combos()], remark)


def _and_better(hand: _Hand) -> Meaning:
    if hand.high == hand.low:
        return _span(hand, hand._replace(high=12, low=12))
    if hand.high - hand.low == 1 and hand.high < 12:
        name, suffix = RANKS[hand.high] + RANKS[hand.low], hand.suits[: len(hand.suits) % 2]
        return Meaning(
            hand.combos(),
            f"is only {name}{suffix}, because + raises the kicker. "
            f"For the connectors above it write `AK{suffix}-{name}{suffix}`.",
        )
    return _span(hand, hand._replace(low=hand.high - 1))


def _span(start: _Hand, end: _Hand) -> Meaning:
    # People often write the suffix once: A2-A5s.
    if start.suits != end.suits and {start.suits, end.suits} not in ({"", "s"}, {"", "o"}):
        raise TokenError("has different suits at its two ends")
    suits = start.suits or end.suits
    lows = range(min(start.low, end.low), max(start.low, end.low) + 1)
    gap = start.high - start.low
    if gap == end.high - end.low:
        return _joined([_Hand(low + gap, low, suits) for low in lows])
    if start.high == end.high and start.high not in lows:
        return _joined([_Hand(start.high, low, suits) for low in lows])
    raise TokenError(
        "has ends that share neither their top card (`A5s-A2s`) nor their gap (`T9s-65s`, `99-66`)"
    )


def _percent_band(first: float, second: float) -> Meaning:
    low, high = sorted((first, second))
    if high > 100:
        raise TokenError("is a percentage above 100")
    combos = np.flatnonzero(top_percent(high).weights - top_percent(low).weights)
    if len(combos) == 0:
        raise TokenError("holds no hand: percentages are rounded to whole hand classes")
    remark = "" if len(combos) == 1326 else f"ranks the hands by {RANKING_NAME}."
    return Meaning(combos.tolist(), remark)
