"""A checked showdown: who holds what, and which cards are out."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np

from .. import limits
from ..arrays import Floats, Ints
from ..cards import Cards, as_board, as_cards, card_name, mask_of
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..errors import InputError, quote
from ..notation import as_range
from ..ranges import Range
from .feasibility import clashing_seats


@dataclass(frozen=True, eq=False)
class Spot:
    """The seats' ranges, the board and the dead cards.

    `weights` has a row of 1,326 for each seat. Combos that hold a board card or a dead card are
    at 0, and each row's largest weight is 1. A deal's chance is in proportion to the product of
    its seats' weights.
    """

    weights: Floats
    board: Cards
    dead: Cards

    @property
    def seats(self) -> int:
        """The number of seats."""
        return len(self.weights)

    @property
    def to_come(self) -> int:
        """The number of board cards still to be dealt."""
        return 5 - len(self.board)

    @property
    def boards(self) -> int:
        """The number of ways to finish the board, before any seat has its cards."""
        return comb(52 - len(self.board) - len(self.dead), self.to_come)

    @property
    def runouts(self) -> int:
        """The number of ways to finish the board once every seat has its cards."""
        return comb(52 - len(self.board) - len(self.dead) - 2 * self.seats, self.to_come)

    @cached_property
    def held(self) -> list[Ints]:
        """The combos that each seat can hold."""
        return [row.nonzero()[0] for row in self.weights > 0]

    @cached_property
    def in_play(self) -> int:
        """The number of combos that some seat can hold."""
        return int(np.count_nonzero(np.bincount(np.concatenate(self.held))))

    @cached_property
    def alike(self) -> list[int]:
        """For each seat, the first seat that has the same range."""
        ranges = [row.tobytes() for row in self.weights]
        return [ranges.index(hands) for hands in ranges]

    def with_card(self, card: int) -> "Spot":
        """Return the spot after one more board card. A seat may have no combo left."""
        weights = np.array([live_weights(row, [card]) for row in self.weights])
        return Spot(weights, (*self.board, card), self.dead)

    @cached_property
    def digest(self) -> str:
        """A hash of this spot, the same on every machine."""
        cards = repr((sorted(self.board), sorted(self.dead))).encode()
        held = self.weights > 0
        ranges = np.packbits(held).tobytes() + self.weights[held].astype("<f8").tobytes()
        return hashlib.sha256(cards + ranges + bytes([self.seats])).hexdigest()


def table_cards(board: str | Iterable[int], dead: str | Iterable[int]) -> tuple[Cards, Cards]:
    """Return a checked board and dead cards that share no card."""
    board, dead = as_board(board), as_cards(dead)
    if both := set(board) & set(dead):
        raise InputError(f"{quote(card_name(min(both)))} is both on the board and dead.")
    return board, dead


def check_deck(seats: int, dead: Cards) -> None:
    """Refuse a table for which the deck is too small."""
    limits.PLAYERS.check(seats)
    if 2 * seats + 5 + len(dead) > 52:
        raise InputError(
            f"The deck runs out: {seats} players and the board need {2 * seats + 5} cards, "
            f"and {len(dead)} dead cards leave {52 - len(dead)}."
        )


def live_weights(weights: Floats, gone: Iterable[int]) -> Floats:
    """Return weights less the combos that hold a card in `gone`, scaled so the largest is 1."""
    live: Floats = weights.copy()
    live[COMBO_MASKS & mask_of(gone) != 0] = 0
    heaviest = live[live.argmax()]
    return live if heaviest in (0, 1) else live / heaviest


def make_spot(
    players: Sequence[Range | str], board: str | Iterable[int], dead: str | Iterable[int]
) -> Spot:
    """Return the spot, or raise an `InputError` that says why it cannot be dealt."""
    if isinstance(players, str):
        raise InputError("Give one hand or range for each player, as a list.")
    board, dead = table_cards(board, dead)
    check_deck(len(players), dead)
    ranges = [_seat_range(seat, hands) for seat, hands in enumerate(players, 1)]

    places = dict.fromkeys(board, "on the board") | dict.fromkeys(dead, "dead")
    known = {seat: held[0] for seat, (_, held) in enumerate(ranges, 1) if len(held) == 1}
    for seat, combo in known.items():
        for card in COMBO_CARDS[combo].tolist():
            if card in places:
                raise InputError(
                    f"{quote(card_name(card))} is used twice: it is {places[card]} "
                    f"and in player {seat}'s hand."
                )
            places[card] = f"in player {seat}'s hand"

    weights = np.array([
        live_weights(whole, () if seat in known else places)
        for seat, (whole, _) in enumerate(ranges, 1)
    ])  # fmt: skip
    spot = Spot(weights, board, dead)
    if not all(map(len, spot.held)):
        raise InputError(
            f"Player {weights.any(axis=1).argmin() + 1} has no hand left: each one in the range "
            "needs a card that is on the board, dead or in another player's hand."
        )
    if clash := [str(seat + 1) for seat in clashing_seats(spot.held)]:
        raise InputError(
            f"Players {', '.join(clash[:-1])} and {clash[-1]} cannot be dealt together: "
            "the deck has too few of the cards that their ranges need."
        )
    return spot


def _seat_range(seat: int, hands: Range | str) -> tuple[Floats, Ints]:
    """Return a seat's weights, and the combos that have any."""
    try:
        checked = as_range(hands)
    except InputError as error:
        raise InputError(f"Player {seat}: {error}") from None
    held = checked.held
    if len(held) == 0:
        raise InputError(f"Player {seat}: The range is empty.")
    return checked.weights, held
