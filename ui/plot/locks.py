"""Locks, as a caption gives them."""

from collections.abc import Sequence

from core import Range
from core.postflop import Lock
from core.ranges import RANDOM

from . import formats

_MOST = 3
# So much of a line fits above a small grid.
_LINE_COLUMNS = 21


def _who(lock: Lock) -> str:
    taking, bound = (formats.hands(one, formats.SHORT_RANGE) for one in (lock.range, lock.hands))
    if lock.hands == RANDOM:
        return f"with {taking}" if lock.range.combos else "never"
    if lock.range == lock.hands:
        return f"always with {bound}"
    return f"with {taking} out of {bound}" if lock.range.combos else f"never with {bound}"


def described(locks: Sequence[Lock], word: str = "Locked") -> tuple[str, dict[str, Range]]:
    """Return a sentence about some locks, and their ranges for the caption's small grids."""
    texts, ranges = [], {}
    for lock in locks[:_MOST]:
        texts.append(f"{lock.line} {_who(lock)}")
        line = lock.line if len(lock.line) <= _LINE_COLUMNS else f"…{lock.line[-_LINE_COLUMNS:]}"
        ranges[f"{word}: {line}"] = lock.range
        ranges[f"Bound: {line}"] = lock.hands
    if len(locks) > _MOST:
        texts.append(f"{len(locks) - _MOST} more")
    drawn = {owner: hands for owner, hands in ranges.items() if hands.combos and hands != RANDOM}
    return (f"{word}: {'; '.join(texts)}." if texts else ""), drawn
