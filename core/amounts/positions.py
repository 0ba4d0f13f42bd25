"""The positions in players' names, such as `SB` or `Hero (BTN)`, and the order that they give."""

import re
from collections.abc import Sequence

from ..errors import InputError
from .ledger import listing

# In the order of acting.
_POSITIONS = {
    "UTG": r"utg|under the gun",
    "EP": r"ep",
    "MP": r"mp",
    "LJ": r"lj|lo-?jack",
    "HJ": r"hj|hi-?jack",
    "CO": r"co|cut[- ]?off",
    "BTN": r"btn|bu|button|dealer",
    "SB": r"sb|small blind",
    "BB": r"bb|big blind",
}
_ORDER = list(_POSITIONS)
_POSITION = re.compile(
    rf"\b(?:{'|'.join(f'({words})' for words in _POSITIONS.values())})(?: ?\+? ?(\d))?\b", re.I
)
# These name one seat, counted back from the big blind. The earlier ones only give an order.
_FROM_THE_END = ("BB", "SB", "BTN", "CO", "HJ")
_ALSO_WORDS = {"ep", "mp", "co", "bu", "button", "dealer"}


def acting_order(names: Sequence[str]) -> list[int]:
    """Return the players from the first to act to the big blind."""
    size = len(names)
    known = {player: found for player, name in enumerate(names) if (found := position_of(name))}
    if size == 2:  # Heads-up, the button posts the small blind.
        is_button = {player for player, (position, _) in known.items() if position == "BTN"}
        known |= dict.fromkeys(is_button, ("SB", 0))
    fixed = {
        player: size - 1 - _FROM_THE_END.index(position)
        for player, (position, number) in known.items()
        if position in _FROM_THE_END and not number
    }
    if len(set(fixed.values())) < len(fixed):
        raise InputError(f"Two players have the same position: {listing(names[p] for p in fixed)}.")
    free = [player for player in range(size) if player not in fixed]
    if len(known) == size:
        free.sort(key=lambda player: (_ORDER.index(known[player][0]), known[player][1]))
    elif known:
        # The others keep their places around the table.
        anchor = next(iter(fixed), None)
        first = anchor - fixed[anchor] if anchor is not None else _under_the_gun(known)
        free.sort(key=lambda player: (player - first) % size)
    _check_gaps(known, fixed, size)
    by_seat = {seat: player for player, seat in fixed.items()}
    waiting = iter(free)
    return [by_seat[seat] if seat in by_seat else next(waiting) for seat in range(size)]


def _under_the_gun(known: dict[int, tuple[str, int]]) -> int:
    return next((player for player, found in known.items() if found == ("UTG", 0)), 0)


def _check_gaps(known: dict[int, tuple[str, int]], fixed: dict[int, int], size: int) -> None:
    """Refuse positions with a gap, which would put a player in another's seat."""
    taken = {known[player][0] for player in fixed}
    lacks_blind = len(known) == size > 1 and not taken >= {"SB", "BB"}
    if lacks_blind or min(fixed.values(), default=0) < 0:
        missing = next(position for position in _FROM_THE_END if position not in taken)
        raise InputError(f"The positions have no {missing}. Give a stack for every seat.")


def position_of(name: str) -> tuple[str, int] | None:
    """Return the position in a name, with its number as in `UTG+1`. `BTN/SB` is the small blind."""
    for match in reversed(list(_POSITION.finditer(name))):
        is_set_off = match[0] == name or match[0].isupper() or f"({match[0]})" in name
        if is_set_off or match[0].lower() not in _ALSO_WORDS:
            return _parts(match)
    return None


def _parts(match: re.Match[str]) -> tuple[str, int]:
    *spellings, number = match.groups()
    return next(name for name, word in zip(_ORDER, spellings, strict=True) if word), int(
        number or 0
    )


def respelled(name: str) -> str:
    """Return a name with each position in one spelling, so that `Button` matches `BTN`."""
    return _POSITION.sub(lambda match: "{}_{}".format(*_parts(match)), name)
