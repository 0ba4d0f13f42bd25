"""Rank poker hands by one decimal number that can be worked out by hand: the weight.

Ranks count from 1 (a deuce) to 13 (an ace). The five cards are sorted by how often their rank
occurs, then by rank, and written with two digits each; each step up in category adds two zeros.
A royal flush needs 84 bits, so weights are Python integers and never go into an array.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from ..cards import Cards, as_board, as_cards
from ..errors import InputError
from ..limits import PLAYERS

CATEGORY_NAMES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)
# How many of the five sorted cards make each category. The rest are kickers.
_MAKERS = (1, 2, 4, 3, 5, 5, 5, 4, 5)
_BY_COPIES = {(1, 1): 0, (2, 1): 1, (2, 2): 2, (3, 1): 3, (3, 2): 6, (4, 4): 7}
_WHEEL = [12, 3, 2, 1, 0]


@dataclass(frozen=True)
class RankedHand:
    """The best five cards in the weight's order, their category from 0 to 8, and the others."""

    five: Cards
    category: int
    unused: Cards = ()

    @property
    def ranks(self) -> tuple[int, ...]:
        """The five ranks, from 1 for a deuce to 13 for an ace."""
        return tuple(card // 4 + 1 for card in self.five)

    @property
    def terms(self) -> tuple[int, ...]:
        """What each card adds to the weight, before the category's zeros."""
        return tuple(rank * 100 ** (4 - place) for place, rank in enumerate(self.ranks))

    @property
    def weight(self) -> int:
        """The number that is higher for a better hand, and equal for a tie."""
        return int(sum(self.terms) * 100**self.category)

    @property
    def kickers(self) -> Cards:
        """The cards of the five that only break ties."""
        return self.five[_MAKERS[self.category] :]


@dataclass(frozen=True)
class Showdown:
    """Each seat's best hand. Seats count from 0."""

    hands: tuple[RankedHand, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share the pot."""
        best = max(hand.weight for hand in self.hands)
        return tuple(seat for seat, hand in enumerate(self.hands) if hand.weight == best)

    @property
    def runner_up(self) -> int | None:
        """The seat with the best losing hand, if anybody loses."""
        winners = self.winners
        losers = (seat for seat in range(len(self.hands)) if seat not in winners)
        return max(losers, key=lambda seat: self.hands[seat].weight, default=None)

    def deciding_card(self, seat: int) -> int | None:
        """Return the card that parts a loser from the winner, or a winner from the runner-up.

        There is none if their categories differ, or if nobody loses.
        """
        rival = self.runner_up if seat in self.winners else self.winners[0]
        if rival is None or self.hands[rival].category != self.hands[seat].category:
            return None
        place = deciding_place(self.hands[seat], self.hands[rival])
        return None if place is None else self.hands[seat].five[place]


def _rank_five(cards: Cards) -> RankedHand:
    ranks = [card // 4 for card in cards]
    five = sorted(cards, key=lambda card: (ranks.count(card // 4), card), reverse=True)
    ranks = [card // 4 for card in five]
    category = _BY_COPIES[ranks.count(ranks[0]), ranks.count(ranks[3])]
    if category == 0:
        is_straight = ranks[0] - ranks[4] == 4 or ranks == _WHEEL
        is_flush = len({card % 4 for card in five}) == 1
        category = 8 if is_straight and is_flush else 5 if is_flush else 4 if is_straight else 0
        if ranks == _WHEEL:
            five = [*five[1:], five[0]]
    return RankedHand(tuple(five), category)


def best_five(cards: str | Iterable[int]) -> RankedHand:
    """Return the heaviest five of 5, 6 or 7 cards.

    >>> best_five("4c Kd 2h 5s 6c").weight
    1205040301
    """
    held = as_cards(cards)
    if not 5 <= len(held) <= 7:
        raise InputError(f"A hand to rank has 5, 6 or 7 cards, not {len(held)}.")
    best = max(map(_rank_five, combinations(held, 5)), key=lambda hand: hand.weight)
    unused = sorted(set(held) - set(best.five), reverse=True)
    return RankedHand(best.five, best.category, tuple(unused))


def showdown(hands: Sequence[str | Iterable[int]], board: str | Iterable[int] = "") -> Showdown:
    """Rank 2 to 10 hands, each of which has 5 to 7 cards together with the board.

    >>> showdown(["AhKd", "AsQc"], "Ad 9c 7h 4s 2d").winners
    (0,)
    """
    PLAYERS.check(len(hands))
    shared, held = as_board(board), [as_cards(hand) for hand in hands]
    as_cards([*shared, *(card for hand in held for card in hand)])
    return Showdown(tuple(best_five(hand + shared) for hand in held))


def deciding_place(first: RankedHand, second: RankedHand) -> int | None:
    """Return the first place at which two hands of one category differ, from 0, if there is one."""
    pairs = enumerate(zip(first.ranks, second.ranks, strict=True))
    return next((place for place, (ours, theirs) in pairs if ours != theirs), None)
