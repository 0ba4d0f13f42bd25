"""The boards that can come, and the hands that need a strategy on each.

Suits are alike when exchanging them changes neither the board, nor a range, nor a lock. Cards that
differ only in such suits share one board, and on each board such hands share one column.
"""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..cards import Cards, mask_of
from ..combos import COMBO_MASKS, SUIT_ORDERS, renamed_combos
from .spot import Spot

# A symmetry is an index into SUIT_ORDERS. The first changes nothing.
Symmetries = tuple[int, ...]
IDENTITY = 0
RENAMED_CARDS = [[card - card % 4 + order[card % 4] for card in range(52)] for order in SUIT_ORDERS]


@dataclass
class Board:
    """A board that is stored.

    `aliases` has a symmetry for each last card that it stands for, which turns that card into its
    own. `deals` gives the board and that symmetry for each next card.
    """

    cards: Cards
    symmetries: Symmetries
    aliases: list[int] = field(default_factory=list)
    deals: dict[int, tuple[int, int]] = field(default_factory=dict)
    children: list[int] = field(default_factory=list)


class Runouts:
    """Every stored board of a spot. The first is the spot's own."""

    def __init__(self, spot: Spot) -> None:
        self.combos = [hands.held for hands in spot.ranges]
        self.boards = [Board(spot.board, _symmetries(spot), [IDENTITY])]
        for board in self.boards:  # The list grows as it is walked.
            if len(board.cards) < 5:
                self._deal(board)
        self.streets = np.array([len(board.cards) - 3 for board in self.boards])
        masks = np.array([mask_of(board.cards) for board in self.boards])[:, None]
        # For each player, (board, hand): whether it can be held, and whether it has its own column.
        self.live: list[Flags] = [masks & COMBO_MASKS[combos] == 0 for combos in self.combos]
        self.stored = [
            live & (self.stand_ins(player) == np.arange(live.shape[1]))
            for player, live in enumerate(self.live)
        ]

    def _deal(self, board: Board) -> None:
        for card in sorted(set(range(52)) - set(board.cards)):
            lowest, symmetry = min((RENAMED_CARDS[each][card], each) for each in board.symmetries)
            if lowest == card:
                kept = tuple(each for each in board.symmetries if RENAMED_CARDS[each][card] == card)
                child = len(self.boards)
                board.children.append(child)
                self.boards.append(Board((*board.cards, card), kept))
            else:
                child = board.deals[lowest][0]
            board.deals[card] = child, symmetry
            self.boards[child].aliases.append(symmetry)

    def stand_ins(self, player: int) -> Ints:
        """Return (board, hand): the hand whose column it shares. Hands index `combos[player]`."""
        combos = self.combos[player]

        @cache
        def row(symmetries: Symmetries) -> Ints:
            renamed = [renamed_combos(SUIT_ORDERS[each])[combos] for each in symmetries]
            return np.array(np.searchsorted(combos, np.min(renamed, axis=0)), np.uint16)

        return np.array([row(board.symmetries) for board in self.boards])


def _symmetries(spot: Spot) -> Symmetries:
    # A lock on a later street holds for its own cards alone, so those may not move.
    dealt = [card for decision in spot.locked for card in decision.cards]
    by_combo: list[Floats | Flags] = [hands.weights for hands in spot.ranges]
    by_combo += [rows for decision in spot.locked for rows in (decision.fixed, decision.free)]
    return tuple(
        symmetry
        for symmetry, renamed in enumerate(RENAMED_CARDS)
        if {renamed[card] for card in spot.board} == set(spot.board)
        and all(renamed[card] == card for card in dealt)
        and all(
            (rows[..., renamed_combos(SUIT_ORDERS[symmetry])] == rows).all() for rows in by_combo
        )
    )
