"""The value of sixteen endings at once, for every hand, with exact card removal.

All endings on one board share one order of hands, so they can be the lanes of a vector. One sweep
up that order keeps the opponent's reach so far: in total, and for each card. The reach of the
hands that share no card with one's own is then the total, less the sums of its two cards.
"""

from typing import Any

import numpy as np

from ..runtime.kernels import inline
from .tables import BoardTables, HandTables, Records
from .vectors import Rows, Vector, add_to, load, splat, store

# A hand in a sweep. `column` and `weight` are an opponent's own, and for the hero its twin's: the
# opponent's hand with the same two cards.
ENTRY = np.dtype(
    [("weight", np.float32), ("column", np.uint16), ("high", np.uint8), ("low", np.uint8)]
)
# A strength that the hero can have: where its columns end, and how many of the opponent's hands
# are weaker and no stronger.
TIER = np.dtype([("end", np.uint32), ("weaker", np.uint32), ("no_stronger", np.uint32)])


@inline
def line_up(
    hands: HandTables, boards: BoardTables, board: int, hero: int, entries: Records, tiers: Records
) -> int:
    """Fill `entries` with the hero's columns and the opponent's hands. Return how many `tiers`."""
    rival, record = 1 - hero, boards.records[board]
    own, rivals = entries[0, : record.columns[hero]], entries[1, : record.live[rival]]
    holders, ranked = boards.holders[board, hero], boards.ranked[board, rival]
    for side, listed in enumerate((own, rivals)):
        player, order = (rival, ranked) if side else (hero, holders)
        for place in range(len(listed)):
            entry, hand = listed[place], order[place]
            entry.high, entry.low = hands.cards[player, hand, 0], hands.cards[player, hand, 1]
            counted = hand if side else hands.twins[hero, hand]
            entry.weight = hands.weights[rival, counted]
            entry.column = boards.columns[board, rival, counted]

    strengths, rival_strengths = boards.strengths[board, hero], boards.strengths[board, rival]
    count = passed = 0
    for column in range(len(own)):
        strength = strengths[holders[column]]
        if column + 1 == len(own) or strengths[holders[column + 1]] > strength:
            tier = tiers[count]
            while passed < len(rivals) and rival_strengths[ranked[passed]] < strength:
                passed += 1
            tier.end, tier.weaker = column + 1, passed
            while passed < len(rivals) and rival_strengths[ranked[passed]] == strength:
                passed += 1
            tier.no_stronger = passed
            count += 1
    return count


@inline
def _unblocked(total: Vector, by_card: Rows, hand: Any) -> Vector:
    return total - load(by_card, hand.high) - load(by_card, hand.low)


@inline
def _counted(total: Vector, by_card: Rows, reach: Rows, hand: Any) -> Vector:
    """Add an opponent's hand to the sums of its cards, and return the new total."""
    weighted, high, low = load(reach, hand.column) * splat(hand.weight), hand.high, hand.low
    add_to(by_card, high, weighted)
    add_to(by_card, low, weighted)
    return total + weighted


@inline
def value_endings(
    own: Records,
    rivals: Records,
    tiers: Records,
    payoffs: Rows,
    reach: Rows,
    values: Rows,
    by_card: Rows,
) -> None:
    """Fill `values` (hero's column, lane) from `reach` (opponent's column, lane).

        value = (win - tie) * weaker + (tie - lose) * no stronger + lose * all + tie * twin

    The four factors are the rows of `payoffs`. The twin holds both of the hero's cards, so the
    second and third sums have taken it out twice. Folds need no tiers: their first two are zero.
    """
    on_weaker, on_no_stronger = load(payoffs, 0), load(payoffs, 1)
    on_all, on_twin = load(payoffs, 2), load(payoffs, 3)
    total = splat(0)
    for card in range(52):
        store(by_card, card, total)
    first = passed = np.uint32(0)
    for index in range(len(tiers)):
        end, weaker, no_stronger = tiers[index].end, tiers[index].weaker, tiers[index].no_stronger
        for place in range(passed, weaker):
            total = _counted(total, by_card, reach, rivals[place])
        for column in range(first, end):
            store(values, column, on_weaker * _unblocked(total, by_card, own[column]))
        for place in range(weaker, no_stronger):
            total = _counted(total, by_card, reach, rivals[place])
        for column in range(first, end):
            add_to(values, column, on_no_stronger * _unblocked(total, by_card, own[column]))
        first, passed = end, no_stronger
    for place in range(passed, np.uint32(len(rivals))):
        total = _counted(total, by_card, reach, rivals[place])
    for column in range(len(own)):
        hand = own[column]
        twin = load(reach, hand.column) * splat(hand.weight)
        value = on_all * _unblocked(total, by_card, hand) + on_twin * twin
        store(values, column, value + load(values, column) if len(tiers) else value)
