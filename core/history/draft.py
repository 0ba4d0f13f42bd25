"""A hand as parsed, before `balance` has validated its chips."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import limits
from ..amounts.single import readings
from ..cards import Cards, card_name
from ..errors import InputError, quote
from .record import Knockout

_CARDS = {card_name(card).lower(): card for card in range(52)}
_CARDS |= {f"10{name[1]}": card for name, card in _CARDS.items() if name[0] == "t"}
_NOT_DIGITS = re.compile(r"^[^0-9]+|[^0-9]+$")
CURRENCY_CODES = "USD|EUR|GBP|CAD|AUD|CHF|INR|CNY|RUB|SEK|BRL"
_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "￥": "CNY"}


class Sitter(NamedTuple):
    """A player, as parsed from a seat's line."""

    number: int
    name: str
    stack: float
    bounty: float | None = None
    sitting_out: bool = False


# A street, a seat's number, a verb, an amount, and whether the site calls it all-in. The verbs:
#   ante, small, big   the forced bets
#   post               a big blind out of turn. Anything above it, or less than it, is dead
#   dead, live         any other blind, which counts towards no bet, or wholly
#   straddle, to       with the street's total
#   pay, call, cap     with the chips added. `cap` reaches the table's cap
#   fold, check, away  `away` sits out, which folds a hand that was dealt
Move = tuple[int, int, str, float, bool]
POSTS = ("ante", "small", "big", "post", "dead", "live", "straddle")


@dataclass(slots=True)
class Draft:
    """A hand's facts as written. Players go by their seats' numbers.

    rake: None where the text does not state it.
    jackpot: a drop that the site may take besides, without stating it.
    late_small: the verb of a small blind that is posted out of turn.
    wins_uncalled: whether the site's winnings include a bet that nobody called.
    forfeits: whether the site may keep winnings, because their owner cashed out.
    """

    site: str
    number: str = ""
    tournament: str = ""
    small_blind: float = 0.0
    big_blind: float = 0.0
    pays_bounties: bool = False
    knockout: Knockout = ""
    button: int | None = None
    hero: int | None = None
    board: Cards = ()
    sitters: list[Sitter] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    cards: dict[int, Cards] = field(default_factory=dict)
    half_dealt: dict[int, Cards] = field(default_factory=dict)
    collected: dict[int, float] = field(default_factory=dict)
    # The players who have a line of results, where the site gives everybody one.
    accounted: set[int] = field(default_factory=set)
    is_cash: bool = False
    currency: str = ""
    rake: float | None = None
    jackpot: float = 0.0
    late_small: str = "dead"
    added: float = 0.0
    cap: float = 0.0
    wins_uncalled: bool = False
    forfeits: bool = False
    cash_outs: dict[int, float] = field(default_factory=dict)
    reruns: list[Cards] = field(default_factory=list)

    def seats_by_name(self) -> dict[str, int]:
        """Return each player's seat, if there are not too many and their names differ."""
        if len(self.sitters) > limits.SEATS.high:
            raise limits.SEATS.refusal(len(self.sitters))
        seats = {sitter.name: sitter.number for sitter in self.sitters}
        if len(seats) < len(self.sitters):
            raise InputError("Two players have the same name.")
        return seats

    def cash_out(self, seat: int, chips: float) -> None:
        """Note what the site pays a player for an all-in hand, or below 0 what it takes."""
        self.cash_outs[seat] = self.cash_outs.get(seat, 0.0) + chips

    def collect(self, seat: int, chips: float) -> None:
        """Note a pot, or a share of one."""
        self.collected[seat] = self.collected.get(seat, 0.0) + chips

    def show(self, seat: int, cards: Cards) -> None:
        """Note a player's cards. One card alone is of no use."""
        if len(cards) > 2:
            raise InputError(f"It is not hold'em: a player holds {len(cards)} cards.")
        if len(cards) == 2 and set(self.cards.setdefault(seat, cards)) != set(cards):
            raise InputError(f"Seat {seat} is given two different hands.")


def read_chips(text: str) -> float:
    """Parse an amount in any client's style. Chips never have three decimals.

    >>> [read_chips(text) for text in ("298.064 $", "$1,379", "1 123 698", "7410.50", "17,43€")]
    [298064.0, 1379.0, 1123698.0, 7410.5, 17.43]
    """
    digits = text if text.isdecimal() else _NOT_DIGITS.sub("", text)
    if digits.isdecimal():
        chips = float(digits)
    elif found := readings(digits.replace("’", "'")):
        chips = float(max(found.values()))
    else:
        raise InputError(f"{quote(text)} is not an amount.")
    if chips > limits.LARGEST_STACK:
        raise InputError(f"{quote(text)} is above the limit of {limits.LARGEST_STACK:,.0f} chips.")
    return chips


def currency_of(text: str) -> str:
    """Return the code of the currency that a text names, or else of the first sign in it.

    >>> [currency_of(text) for text in ("($1/$2 CAD)", "0,35 €", "1,500")]
    ['CAD', 'EUR', '']
    """
    if code := re.search(rf"[0-9 -] ({CURRENCY_CODES})\b", text):
        return code[1]
    return next((_CURRENCIES[sign] for sign in text if sign in _CURRENCIES), "")


def read_cards(text: str) -> Cards:
    """Parse cards with spaces, commas or brackets between them. `XX` is one that is face down."""
    names = text.lower().replace(",", " ").replace("[", " ").replace("]", " ").split()
    try:
        return tuple([_CARDS[name] for name in names if name != "xx"])
    except KeyError as error:
        raise InputError(
            f"{quote(error.args[0])} is not a card. Have the site write its histories in English."
        ) from None
