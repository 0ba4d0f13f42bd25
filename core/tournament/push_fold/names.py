"""What seats and nodes are called, and the text of locked ranges.

A node is named by its seat, then a colon and the seats already all-in: `CO`, `BB:CO`, `BB:CO,BTN`.
"""

import re
from collections.abc import Mapping, Sequence

from ... import limits, spelling
from ...errors import InputError, quote
from ...notation import format_range, parse_range
from ...ranges import EMPTY, Range
from ..checks import check_player
from .tree import MOST_ALL_IN

_LATE = ("LJ", "HJ", "CO", "BTN", "SB", "BB")
_SPELLINGS = {"BU": "BTN", "BUTTON": "BTN", "CUTOFF": "CO", "HIJACK": "HJ", "LOJACK": "LJ"}
_BETWEEN_SEATS = re.compile(r"[\s:,/+&-]+(?:(?:VS?\.?|AFTER|AND)\s+)?")
_BETWEEN_LOCKS = re.compile(r"[;\r\n](?=[^;\r\n=]*=)")


def positions(seats: int) -> tuple[str, ...]:
    """Return the seats' names, from the first to act to the big blind.

    >>> positions(6)
    ('UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB')
    """
    limits.SEATS.check(seats)
    if seats < 6:
        return _LATE[-seats:]
    return ("UTG", *(f"UTG{n}" for n in range(1, seats - 6)), *_LATE[-min(seats - 1, 6) :])


def node_name(seat: int, after: Sequence[int], seats: int) -> str:
    """Return the name of a seat's turn after some seats went all-in."""
    names = positions(seats)
    return ":".join(filter(None, [names[seat], ",".join(names[other] for other in after)]))


def node_positions(name: str) -> tuple[str, list[str]]:
    """Return the position to act and those already all-in, at a node that `node_name` named.

    >>> node_positions("BB:CO,BTN"), node_positions("CO")
    (('BB', ['CO', 'BTN']), ('CO', []))
    """
    seat, *after = _BETWEEN_SEATS.split(name)
    return seat, after


def parse_node(text: str, seats: int) -> tuple[int, tuple[int, ...]]:
    """Return a node's seat and the seats already all-in. Seats are names, or numbers from 0.

    >>> parse_node("bb vs btn", 6), parse_node("5:3", 6)
    ((5, (3,)), (5, (3,)))
    """
    names = positions(seats)
    known = {"UTG": 0} | {name: seats - 6 + n for n, name in enumerate(_LATE) if n >= 6 - seats}
    known |= {key: seat for seat, name in enumerate(names) for key in (name, str(seat))}
    plain = re.sub(r"UTG\+(?=\d)", "UTG", spelling.plain(spelling.visible(text[:200])).upper())
    found = []
    for word in _BETWEEN_SEATS.split(plain.strip().removesuffix(":")):
        if _SPELLINGS.get(word, word) not in known:
            raise InputError(
                f"{quote(word)} is not a seat at this table, which has {', '.join(names)}. "
                f"Name a node as in `{names[0]}` or `BB:{names[0]}`."
            )
        found.append(known[_SPELLINGS.get(word, word)])
    return checked_node(found[0], found[1:], seats, typed=text)


def checked_node(
    seat: int, after: Sequence[int], seats: int, *, typed: str = ""
) -> tuple[int, tuple[int, ...]]:
    """Return a node with its all-in seats in order, or raise. A message quotes what was `typed`."""
    for number in (seat, *after):
        check_player(number, seats)
    shown, earlier = quote(typed or node_name(seat, after, seats)), tuple(sorted(set(after)))
    if len(earlier) < len(after) or any(other >= seat for other in earlier):
        raise InputError(
            f"{shown} is not a node. Name the seat to act, then each earlier seat that is "
            f"all-in, as in `BB:{positions(seats)[0]}`."
        )
    if len(earlier) >= MOST_ALL_IN:
        raise InputError(f"{shown} is not a node: at most {MOST_ALL_IN} seats go all-in.")
    return seat, earlier


def parse_locks(text: str, seats: int) -> dict[str, Range]:
    """Parse `NODE=RANGE` entries, with semicolons or line breaks between. An empty range folds.

    >>> {node: hands.combos for node, hands in parse_locks("sb=random; bb v sb=QQ+", 2).items()}
    {'SB': 1326.0, 'BB:SB': 18.0}
    """
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError(f"The locks have more than {limits.TEXT_CHARACTERS:,} characters.")
    locks: dict[str, Range] = {}
    for entry in _BETWEEN_LOCKS.split(text):
        node, equals, hands = entry.strip().strip(';"').partition("=")
        if not node and not equals:
            continue
        if not equals:
            raise InputError(
                f"Write a lock as NODE=RANGE, as in `BB:SB=22+,A2+`, not {quote(entry)}."
            )
        name = node_name(*parse_node(node, seats), seats)
        if name in locks:
            raise InputError(f"{quote(name)} is locked twice.")
        locks[name] = parse_range(hands) if hands.strip() else EMPTY
    return locks


def format_locks(locks: Mapping[str, Range]) -> str:
    """Return text that `parse_locks` reads back."""
    return ";".join(f"{node}={format_range(hands)}" for node, hands in locks.items())
