"""Cards. A card is the number `4 * rank + suit`, from 0 (2c) to 51 (As)."""

import re
from collections.abc import Iterable
from numbers import Integral

import numpy as np

from . import spelling
from .arrays import frozen
from .errors import InputError, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"

Cards = tuple[int, ...]

# A set of cards is a bit mask that gives each suit 16 bits, the deuce lowest.
CARD_MASKS = frozen(np.array([1 << 16 * (card % 4) + card // 4 for card in range(52)], np.int64))
DECK_MASK = 0x1FFF_1FFF_1FFF_1FFF
# The four deuces. Shifted left by a rank, the four cards of that rank.
DEUCES_MASK = 0x0001_0001_0001_0001

_GAP = r"""\s,;|/\-\[\](){}"'"""
_PIECE = re.compile(rf"(10|[2-9tjqka])([cdhs])|[^{_GAP}]+")


def card_name(card: int) -> str:
    """Return a card's two-letter name.

    >>> card_name(51)
    'As'
    """
    return RANKS[card // 4] + SUITS[card % 4]


def format_cards(cards: Iterable[int]) -> str:
    """Return cards as text that `parse_cards` reads back."""
    return "".join(map(card_name, cards))


def parse_cards(text: str) -> Cards:
    """Parse distinct cards, in any case, with or without separators.

    >>> format_cards(parse_cards("[10♠ jd, 2C]"))
    'TsJd2c'
    """
    typed = spelling.visible(text)
    cards = []
    for piece in _PIECE.finditer(spelling.plain(typed)):
        if piece[1] is None:
            raise InputError(
                f"{quote(typed[piece.start() : piece.end()])} is not a card. "
                "Write a rank and a suit (c, d, h or s), as in `Ah` or `Tc`."
            )
        rank = RANKS.index(piece[1].replace("10", "t").upper())
        cards.append(4 * rank + SUITS.index(piece[2]))
    return as_cards(cards)


def as_cards(cards: str | Iterable[int]) -> Cards:
    """Return checked cards from text or from card numbers."""
    if isinstance(cards, str):
        return parse_cards(cards)
    checked: list[int] = []
    for card in cards:
        if not isinstance(card, Integral) or not 0 <= card < 52:
            raise InputError(f"{quote(card)} is not a card number from 0 to 51.")
        if card in checked:
            raise InputError(f"{quote(card_name(card))} is used twice.")
        checked.append(int(card))
    return tuple(checked)


def as_board(cards: str | Iterable[int]) -> Cards:
    """Return a checked board: no cards, a flop, a turn or a river."""
    board = as_cards(cards)
    if len(board) not in (0, 3, 4, 5):
        raise InputError(
            f"A board has 3, 4 or 5 cards, or none, but {quote(format_cards(board))} "
            f"has {len(board)}."
        )
    return board


def mask_of(cards: Iterable[int]) -> int:
    """Return the bit mask of distinct cards."""
    return sum(map(CARD_MASKS.item, cards))
