"""How hands hit a board: what they have made, and what they draw to.

A made hand is named for what the two hole cards add, as players do: a king on K-7-7 is top pair,
not two pair. Every combo has one made hand, and any number of draws.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType

import numpy as np

from ..arrays import Flags, frozen
from ..cards import Cards, as_board, mask_of
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..errors import InputError, quote
from ..notation import as_range
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job

# Strongest first.
MADE_HANDS = MappingProxyType(
    {
        "straight_flush": "Straight flush",
        "quads": "Quads",
        "full_house": "Full house",
        "flush": "Flush",
        "straight": "Straight",
        "set": "Set",
        "trips": "Trips",
        "two_pair": "Two pair",
        "overpair": "Overpair",
        "top_pair": "Top pair",
        "pair_below_top": "Pair below top card",
        "middle_pair": "Middle pair",
        "weak_pair": "Weak pair",
        "board": "Plays the board",
        "ace_high": "Ace high",
        "nothing": "No made hand",
    }
)
DRAWS = MappingProxyType(
    {
        "combo_draw": "Flush + straight draw",
        "flush_draw": "Flush draw",
        "open_ended": "Open-ended",
        "gutshot": "Gutshot",
        "overcards": "Two overcards",
        "backdoor_flush": "Backdoor flush",
    }
)

_BY_CATEGORY = {4: "straight", 5: "flush", 6: "full_house", 7: "quads", 8: "straight_flush"}


def board_hits(hands: Range | str, board: str | Iterable[int]) -> dict[str, float]:
    """Return a range's weighted combos for each key of `MADE_HANDS` and `DRAWS`.

    >>> hits = board_hits("AA,KK,AKs,QJs", "Ks9h4h")
    >>> hits["set"], hits["overpair"], hits["top_pair"], hits["flush_draw"]
    (3.0, 6.0, 3.0, 2.0)
    """
    weights = as_range(hands).weights
    return {name: round(float(weights @ flags), 10) for name, flags in classify(board).items()}


def keep_hits(hands: Range | str, board: str | Iterable[int], kept: Iterable[str]) -> Range:
    """Return the part of a range that has any of the named made hands or draws."""
    flags, chosen = classify(board), np.zeros(1326, bool)
    for name in kept:
        if name not in flags:
            raise InputError(f"{quote(name)} is not a made hand or a draw, such as `top_pair`.")
        chosen |= flags[name]
    return Range(as_range(hands).weights * chosen)


def classify(board: str | Iterable[int]) -> Mapping[str, Flags]:
    """Return which of the 1,326 combos have each made hand and each draw."""
    cards = as_board(board)
    if not cards:
        raise InputError("Made hands and draws need a board of 3, 4 or 5 cards.")

    def compute() -> dict[str, Flags]:
        live = np.flatnonzero(COMBO_MASKS & mask_of(cards) == 0)
        holes = COMBO_CARDS[live].tolist()
        flags = {name: np.zeros(1326, bool) for name in (*MADE_HANDS, *DRAWS)}
        for combo, hole, made in zip(live.tolist(), holes, made_hands(holes, cards), strict=True):
            for name in (made, *_draws(hole, cards, made)):
                flags[name][combo] = True
        return {name: frozen(array) for name, array in flags.items()}

    return MappingProxyType(RESULTS.get(("hits", sorted(cards)), compute, Job()))


def made_hands(holes: list[list[int]], board: Cards) -> list[str]:
    """Return the key in `MADE_HANDS` for each pair of hole cards."""
    from ..evaluator import CATEGORIES, evaluate, evaluate_many

    values = evaluate_many([[*hole, *board] for hole in holes])
    ranks = tuple(sorted(card // 4 for card in board))
    shared = evaluate(board) if len(board) == 5 else 0
    has_quads = ranks.count(ranks[1]) == 4
    names = []
    for hole, value, kind in zip(holes, values.tolist(), CATEGORIES[values].tolist(), strict=True):
        high, low = max(hole) // 4, min(hole) // 4
        if has_quads:
            names.append("ace_high" if high == 12 else "nothing")
        elif kind in _BY_CATEGORY:
            names.append("board" if value == shared else _BY_CATEGORY[kind])
        else:
            names.append(_by_ranks(high, low, ranks))
    return names


@lru_cache(maxsize=128)
def _by_ranks(high: int, low: int, board: tuple[int, ...]) -> str:
    """Name a hand below a straight."""
    ranks = (high, low, *board)
    if any(ranks.count(rank) == 3 for rank in (high, low)):
        return "set" if high == low else "trips"
    # Only the two highest pairs play.
    pairs = sorted({rank for rank in ranks if ranks.count(rank) == 2})[-2:]
    own = [rank for rank in pairs if rank in (high, low)]
    if len(own) == 2:
        return "two_pair"
    if not own:
        return "ace_high" if high == 12 else "nothing"
    above = len({rank for rank in board if rank > own[0]})
    if above >= 2:
        return "weak_pair"
    return (
        ("overpair", "pair_below_top")[above] if high == low else ("top_pair", "middle_pair")[above]
    )


@lru_cache(maxsize=1 << 13)
def _straight_top(ranks: int) -> int:
    """Return how high the best straight among some ranks goes, or 0."""
    run = ranks << 1 | ranks >> 12  # The ace is also the lowest card.
    return (run & run >> 1 & run >> 2 & run >> 3 & run >> 4).bit_length()


@lru_cache(maxsize=128)
def _straight_outs(own: int, shared: int) -> int:
    """Count the ranks that give a better straight than they give to the board alone."""
    cards = (1 << rank for rank in range(13))
    return sum(_straight_top(own | shared | card) > _straight_top(shared | card) for card in cards)


def _draws(hole: list[int], board: Cards, made: str) -> list[str]:
    if len(board) == 5 or made in ("straight_flush", "quads", "full_house", "flush"):
        return []
    suits = [card % 4 for card in (*hole, *board)]
    longest = max(suits.count(suits[0]), suits.count(suits[1]))
    own, shared = (sum({1 << card // 4 for card in cards}) for cards in (hole, board))
    outs = 0 if made == "straight" else _straight_outs(own, shared)
    found = {
        "combo_draw": longest == 4 and outs > 0,
        "flush_draw": longest == 4,
        "open_ended": outs >= 2,  # A double gutshot has as many outs.
        "gutshot": outs == 1,
        "overcards": made in ("ace_high", "nothing") and min(hole) // 4 > max(board) // 4,
        "backdoor_flush": longest == 3 and len(board) == 3,
    }
    return [name for name, is_there in found.items() if is_there]
