"""Deals in which both players hold something worth playing."""

from ..cards import Cards
from .stream import Stream


def deal(stream: Stream, board_cards: int) -> tuple[Cards, Cards, Cards]:
    """Return two hands, each with its higher card first, and a board."""
    deck, hands = list(range(52)), list[Cards]()
    while len(hands) < 2:
        hand = tuple(sorted(stream.sample(deck, 2), reverse=True))
        if _is_playable(hand):
            hands.append(hand)
            deck = [card for card in deck if card not in hand]
    return hands[0], hands[1], tuple(stream.sample(deck, board_cards))


def _is_playable(hand: Cards) -> bool:
    """Tell a pair, two cards from nine up, or suited cards with an ace or at most two gaps."""
    (high, suit), (low, other_suit) = (divmod(card, 4) for card in hand)
    return high == low or low >= 7 or (suit == other_suit and (high == 12 or high - low <= 3))
