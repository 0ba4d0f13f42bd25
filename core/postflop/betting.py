"""The sizes that each player may bet and raise, and their text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from .. import limits, spelling
from ..errors import InputError, quote

FLOP, TURN, RIVER = range(3)
STREETS = ("flop", "turn", "river")
OOP, IP = range(2)
PLAYERS = ("OOP", "IP")

# A raise of `3` could be three times the bet, so a bare number is a percentage only from here up.
_PLAIN_RAISE_PERCENT = 20
_SIZE = re.compile(r"(?P<amount>-?(?:\d+\.?\d*|\.\d+))(?P<unit>[%x]?)", re.ASCII)


class Size(NamedTuple):
    """A percentage of the pot, or a multiple of the bet faced. All-in is an infinite percentage."""

    amount: float
    is_multiple: bool = False

    def __str__(self) -> str:
        return (
            "allin" if self.amount == inf else f"{self.amount:g}{'x' if self.is_multiple else ''}"
        )


ALL_IN = Size(inf)
# The sizes on the flop, the turn and the river.
Sizes = tuple[tuple[Size, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Betting:
    """The bets and raises on offer, as text, which is checked and rewritten in a standard form.

    Commas separate sizes, and slashes the flop, the turn and the river. `75` is a percentage of
    the pot, `3x` raises to three times the bet faced, and `allin` and `none` are sizes too. The
    player in position has the same sizes, unless `ip_bets` or `ip_raises` is given. A bet is
    all-in when a call would leave a stack of `all_in_below` pots or less.

    >>> Betting(bets="75%, 33%, all-in", raises="2.5X / 3x / none").bets
    '33,75,allin'
    """

    bets: str = "33/75/75"
    raises: str = "3x"
    ip_bets: str | None = None
    ip_raises: str | None = None
    all_in_below: float = 0.25

    def __post_init__(self) -> None:
        limits.ALL_IN_BELOW.check(self.all_in_below)
        for name in ("bets", "raises", "ip_bets", "ip_raises"):
            if (text := getattr(self, name)) is not None:
                raising = name.endswith("raises")
                object.__setattr__(self, name, format_sizes(parse_sizes(text, raising), raising))

    def sizes(self, player: int, *, raising: bool) -> Sizes:
        """Return a player's bets or raises on each street."""
        shared, own = (self.raises, self.ip_raises) if raising else (self.bets, self.ip_bets)
        return parse_sizes(own if player == IP and own is not None else shared, raising)


def plain_words(text: str) -> str:
    """Return text in lower case, with one spelling of all-in and no space before a unit."""
    plain = re.sub(r"all[-_ ]?in|shove|jam", "allin", spelling.plain(spelling.visible(text)))
    return re.sub(r"(?<=\d) (?=[%x](?!\w))", "", plain)


@lru_cache(maxsize=64)
def parse_sizes(text: str, raising: bool) -> Sizes:
    """Read the bets or the raises of the three streets."""
    noun, example = ("raises", "3x") if raising else ("bets", "33,75")
    streets = [re.findall(r"[^\s,;]+", street) for street in plain_words(text).split("/")]
    if len(streets) not in (1, 3) or not all(streets):
        raise InputError(
            f"{quote(text)} is not a list of {noun}. Give one list, as in `{example}` or `none`, "
            "or one each for the flop, the turn and the river, with slashes between."
        )
    found = []
    for words in streets:
        sizes = {_parse_size(word, raising) for word in words if word != "none"}
        if sizes and "none" in words:
            raise InputError(
                f"{quote(text)} has `none` beside other {noun}. Keep one or the other."
            )
        if len(sizes) > limits.STREET_SIZES:
            raise InputError(
                f"{quote(text)} has {len(sizes)} {noun} on a street; "
                f"the limit is {limits.STREET_SIZES}."
            )
        found.append(tuple(sorted(sizes)))
    return tuple(found * (3 // len(found)))


def _parse_size(word: str, raising: bool) -> Size:
    if word in ("allin", "pot"):
        return ALL_IN if word == "allin" else Size(100.0)
    match = _SIZE.fullmatch(word)
    if match is None or (match["unit"] == "x" and not raising):
        forms = "`3x`, `60%`" if raising else "`75` (percent of the pot)"
        raise InputError(
            f"{quote(word)} is not a {'raise' if raising else 'bet'} size. "
            f"Write it as in {forms}, `allin` or `none`."
        )
    amount = float(f"{float(match['amount']):g}")
    if amount == 0:
        raise InputError(f"{quote(word)} is a size of zero. For no such action, write `none`.")
    if raising and not match["unit"] and 1 < amount < _PLAIN_RAISE_PERCENT:
        raise InputError(
            f"A raise of {quote(word)} needs its unit: `{amount:g}x` is that many times the bet, "
            f"and `{amount:g}%` a share of the pot."
        )
    is_multiple = match["unit"] == "x"
    (limits.RAISE_MULTIPLE if is_multiple else limits.SIZE_PERCENT).check(amount)
    return Size(amount, is_multiple)


def format_sizes(sizes: Sizes, raising: bool) -> str:
    """Return text that `parse_sizes` reads back."""

    def written(size: Size) -> str:
        return f"{size}%" if raising and size != ALL_IN and not size.is_multiple else str(size)

    streets = [",".join(map(written, street)) or "none" for street in sizes]
    return streets[0] if len(set(streets)) == 1 else "/".join(streets)
