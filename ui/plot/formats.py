"""How numbers, cards and ranges are worded, the same on every page and in every chart."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np

from core import Range, format_range, top_percent
from core.arrays import Floats
from core.cards import card_name
from core.equity import Z_95
from core.ranges import RANDOM

# A caption spells out a range up to this long. An exported image draws a longer one as a grid.
SHORT_RANGE = 40
_LONGEST_RANGE = 70
# The names of the running page's ranges. A range cannot hold its own: results are cached for all
# visitors, with the ranges in them.
RANGE_NAMES = ContextVar[dict[Range, str]]("range names")


class Method(Protocol):
    """Any result that says how it was reached."""

    @property
    def deals(self) -> int:
        """The size of the sample."""

    @property
    def seed(self) -> int | None:
        """The sample's seed, or None if every deal was counted."""


@dataclass(frozen=True)
class Unit:
    """How values are written: what they are multiplied by, and with what sign and suffix."""

    factor: float
    digits: int
    signed: bool = False
    suffix: str = ""

    def text(self, value: float) -> str:
        """Return a value without its suffix."""
        scaled = self.factor * float(value)
        return signed(scaled, self.digits) if self.signed else f"{scaled:z.{self.digits}f}"


PERCENT = Unit(100, 1, suffix="%")
POINTS = Unit(100, 1, signed=True)
GAIN = Unit(1, 2, signed=True)


def cell_unit(gains: Floats, name: str, factor: float = 1.0) -> tuple[Unit, str]:
    """Return a unit in which every gain times `factor` fits a cell, and the unit's name."""
    largest = max(factor * np.nanmax(np.abs(gains)), 1e-3)
    if (thousands := int(np.log10(largest) // 3)) > 0:
        factor, largest = factor / 1000**thousands, largest / 1000**thousands
        name += f", in units of {1000**thousands:,}"
    return Unit(factor, int(np.clip(2 - np.floor(np.log10(largest)), 0, 3)), signed=True), name


def percent(chance: float, digits: int = 1) -> str:
    """Return a chance in percent. Only a certainty shows as 100, and only no chance as 0.

    >>> percent(0.85204), percent(0.9999), percent(1)
    ('85.2%', '>99.9%', '100.0%')
    """
    step = 10.0**-digits
    if 1e-12 < chance < step / 200:
        return f"<{step:.{digits}f}%"
    if 1e-12 < 1 - chance < step / 200:
        return f">{100 - step:.{digits}f}%"
    return f"{abs(chance):.{digits}%}"


def signed(number: float, digits: int = 2) -> str:
    """Return a gain or a loss with its sign.

    >>> signed(0.704), signed(-1234.5, 1), signed(-0.001)
    ('+0.70', '−1,234.5', '0.00')
    """
    text = f"{abs(number):,.{digits}f}"
    return ("+" if number > 0 else "−") + text if text.strip("0.") else text


def amount(number: float, digits: int = 2) -> str:
    """Return a number with no needless decimals.

    >>> amount(1326.0), amount(7.19)
    ('1,326', '7.19')
    """
    if 0 < abs(number) < 1:
        digits += -math.floor(math.log10(abs(number))) - 1
    text = f"{number:,.{digits}f}"
    return (text.rstrip("0").rstrip(".") if digits else text).replace("-", "−")


def tex(number: float, significant: int = 9, *, decimals: int | None = None) -> str:
    """Return an amount for a formula: never with an exponent, and with all its whole digits.

    >>> tex(1.7e6), tex(-0.0046809, 4), tex(400.0), tex(400.0, decimals=2)
    ('1{,}700{,}000', '-0.004681', '400', '400.00')
    """
    number = round(number, 12) + 0.0
    if decimals is not None:
        return f"{number:,.{decimals}f}".replace(",", "{,}")
    digits = max(significant - 1 - math.floor(math.log10(abs(number) or 1)), 0)
    text = f"{number:,.{digits}f}"
    return (text.rstrip("0").rstrip(".") if digits else text).replace(",", "{,}")


def odds(against: float) -> str:
    """Return odds against an event, or for it if it is more likely than not.

    >>> odds(136.8), odds(11 / 3), odds(0.25)
    ('136.8 to 1', '3.67 to 1', '1 to 4')
    """
    if against in (0, math.inf):
        return "1 to 0" if against else "0 to 1"
    ratio = max(against, 1 / against)
    size = amount(ratio, 1 if ratio >= 100 else 2) if ratio < 1e15 else f"{ratio:.3g}"
    return f"{size} to 1" if against >= 1 else f"1 to {size}"


def small_percent(chance: float) -> str:
    """Return a chance in percent with at least three significant digits.

    >>> small_percent(1 / 221), small_percent(1 / 17)
    ('0.452%', '5.88%')
    """
    if chance < 1e-9:
        return f"{100 * chance:.3g}%"
    return percent(chance, max(2, 2 - math.floor(math.log10(100 * chance))))


def gain(number: float) -> str:
    """Return a signed amount of any size with enough digits.

    >>> gain(169.2877), gain(-0.48387)
    ('+169.3', '−0.484')
    """
    return signed(number, 1 if abs(number) >= 100 else 2 if abs(number) >= 1 else 3)


def margin(stderr: float, *, points: bool = True) -> str:
    """Return the 95% margin, rounded up to two digits; in percentage points unless told not to.

    >>> margin(0.0005), margin(0.0003, points=False)
    ('±0.098', '±0.00059')
    """
    size = Z_95 * float(stderr) * (100 if points else 1)
    if size == 0:
        return "±0"
    digits = max(1 - math.floor(math.log10(size)), 0)
    return f"±{math.ceil(size * 10**digits) / 10**digits:.{digits}f}"


def count(number: int, noun: str) -> str:
    """Return a count with its noun.

    >>> count(1, "deal"), count(1_310_720, "deal"), count(200_000_000, "deal")
    ('1 deal', '1,310,720 deals', '200 million deals')
    """
    size = f"{number // 10**6:,} million" if number and number % 10**6 == 0 else f"{number:,}"
    return f"{size} {noun if number == 1 else plural(noun)}"


def listed(parts: Sequence[str]) -> str:
    """Return words as a list in a sentence.

    >>> listed(["SB"]), listed(["BTN", "SB", "BB"])
    ('SB', 'BTN, SB and BB')
    """
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def plural(noun: str) -> str:
    """Return the plural of a regular noun."""
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


def accuracy(
    results: Sequence[Method], stderr: float, *, points: bool = True, qualifier: str = "up to "
) -> str:
    """Say that some results are exact, or give their margin, sample size and seed."""
    deals = Counter[int]()
    for result in {id(result): result for result in results}.values():
        if result.seed is not None:
            deals[result.seed] += result.deals
    if not deals:
        return "Exact."
    widest = margin(stderr, points=points) + (" pt" if points else "")
    samples = (f"{count(size, 'deal')}, seed {seed}" for seed, size in deals.items())
    return f"95% margin {qualifier}{widest}; {'; '.join(samples)}."


def cards(numbers: Iterable[int]) -> str:
    """Return cards with spaces that no line breaks at. Small suit signs are too much alike."""
    return "\u00a0".join(map(card_name, numbers))


def table_cards(board: Sequence[int], dead: Sequence[int]) -> str:
    """Return words for the board and the dead cards, to follow a hand; or nothing."""
    return (f" on {cards(board)}" if board else "") + (f" (dead: {cards(dead)})" if dead else "")


def combos(hands: Range) -> str:
    """Return a range's size."""
    noun = "combo" if hands.combos == 1 else "combos"
    return f"{amount(hands.combos)} {noun}, {percent(hands.share)} of all hands"


@lru_cache(maxsize=64)  # A page names its ranges in every caption.
def _range_text(held: Range) -> str:
    return format_range(held).replace(",", ", ")


def is_short(held: Range, longest: int = SHORT_RANGE) -> bool:
    """Tell whether a range's text has `longest` characters at most."""
    return len(_range_text(held)) <= longest


def range_names(ranges: Mapping[str, Range]) -> str:
    """Return a sentence for each owner whose range has a name. It is users' text, unescaped."""
    names = RANGE_NAMES.get({})
    return " ".join(f"{owner}: “{names[held]}”." for owner, held in ranges.items() if held in names)


def hands(held: Range, longest: int = _LONGEST_RANGE) -> str:
    """Name a range: by its text if that has `longest` characters at most, else by its size."""
    if held == RANDOM:
        return "random hands"
    if is_short(held, min(longest, SHORT_RANGE)):
        return _range_text(held)
    if held == top_percent(100 * held.share):
        return f"the top {percent(held.share)} of hands"
    return _range_text(held) if is_short(held, longest) else f"{percent(held.share)} of hands"
