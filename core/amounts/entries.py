"""One entry of a list, before its amount is valued."""

from typing import Literal, NamedTuple

from ..errors import InputError
from ..limits import MOST_ENTRIES
from .figures import Figure

Kind = Literal["stacks", "bounties", "payouts"]
NOUNS: dict[Kind, str] = {"stacks": "stack", "bounties": "bounty", "payouts": "prize"}


class Entry(NamedTuple):
    """An amount, with the name or the band of places that it was written beside."""

    figure: Figure
    name: str = ""
    places: tuple[int, int] | None = None


def check_count(count: int, noun: str) -> None:
    """Refuse a list past the limit."""
    if count > MOST_ENTRIES:
        raise InputError(f"The list has {count:,} {noun}; the limit is {MOST_ENTRIES:,}.")
