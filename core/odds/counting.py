"""Chances that come from counting hands, and bets on them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb

from .. import limits
from ..cards import as_cards
from ..errors import InputError
from ..notation import as_range
from ..ranges import Range


@dataclass(frozen=True, kw_only=True)
class Deal:
    """Whether a hand of `cards` from a deck of `deck` has `wanted` given cards.

    >>> round(1 / Deal(deck=53, cards=5, wanted=2).chance, 1)
    137.8
    """

    deck: int
    cards: int
    wanted: int

    def __post_init__(self) -> None:
        limits.DECK.check(self.deck)
        for count, role in ((self.cards, "deal"), (self.wanted, "hold")):
            limits.CARD_COUNT.check(count)
            if count > self.deck:
                raise InputError(f"A deck of {self.deck} cards cannot {role} {count}.")

    @property
    def hands(self) -> int:
        """The number of different hands."""
        return comb(self.deck, self.cards)

    def hands_with(self, count: int) -> int:
        """Return the number of hands that have exactly `count` of the given cards."""
        if not 0 <= count <= self.cards:
            return 0
        return comb(self.wanted, count) * comb(self.deck - self.wanted, self.cards - count)

    @property
    def chance(self) -> float:
        """The chance that the hand has all the given cards."""
        return self.chance_of(self.wanted)

    def chance_of(self, count: int) -> float:
        """Return the chance that the hand has exactly `count` of the given cards."""
        return self.hands_with(count) / self.hands

    @property
    def plain_chance(self) -> float:
        """The chance by the wrong count, `plain_hands`; 0 if there is none."""
        return (self.plain_hands or 0) / self.hands

    @property
    def plain_hands(self) -> int | None:
        """The tempting wrong count, for given cards of one rank: only hands with no other match.

        For both red jacks these are the hands of exactly one pair. Ranks have four cards, and any
        left over, such as a joker, count as aces. None if no rank could hold the given cards.
        """
        ranks, jokers = divmod(self.deck, 4)
        others = self.cards - self.wanted
        if ranks < 2 or self.wanted > 4 or others < 0:
            return None
        without_ace: int = comb(ranks - 2, others) * 4**others
        with_ace: int = (
            comb(ranks - 2, others - 1) * 4 ** (others - 1) * (4 + jokers) if others else 0
        )
        return without_ace + with_ace


@dataclass(frozen=True, kw_only=True)
class Wager:
    """Laying `lay` to `win` against an event: lose `lay` if it happens, else gain `win`.

    The other side's EV is the opposite.

    >>> round(Wager(lay=300, win=2).ev(1 / 137.8), 3)
    -0.192
    """

    lay: float
    win: float

    def __post_init__(self) -> None:
        limits.STAKE.check(self.lay)
        limits.STAKE.check(self.win)

    @property
    def odds(self) -> float:
        """The odds offered, as x to 1."""
        return self.lay / self.win

    def ev(self, chance: float) -> float:
        """Return the layer's mean gain if the event has this chance."""
        limits.CHANCE.check(chance)
        return (1 - chance) * self.win - chance * self.lay


def dealt_chance(hands: Range | str, *, dead: str | Iterable[int] = "") -> float:
    """Return the chance of being dealt a hand in a range, from a deck less the dead cards.

    >>> 1 / dealt_chance("22+")
    17.0
    """
    gone = as_cards(dead)
    if len(gone) > 50:
        raise InputError(f"With {len(gone)} dead cards the deck has no hand left.")
    return min(as_range(hands).without(gone).combos / comb(52 - len(gone), 2), 1.0)


def chance_within(chance: float, *, hands: int) -> float:
    """Return the chance that an event happens at least once in so many independent hands."""
    limits.CHANCE.check(chance)
    limits.HANDS_DEALT.check(hands)
    return 1 - (1 - chance) ** hands
