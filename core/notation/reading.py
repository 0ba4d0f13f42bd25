"""Read a range as poker programs write it and as people type it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from .. import limits, spelling
from ..arrays import Floats
from ..combos import CLASS_NAMES, COMBO_CLASS
from ..errors import InputError, quote
from ..ranges import Range
from .entries import Entry, entries_of

_LONGEST_REMEMBERED = 2_000
# A label may be this many times the size of its hands or as much smaller, if they hold this
# share of the top hands that it would otherwise stand for.
_LABEL_RATIO = 2.0
_LABEL_OVERLAP = 2 / 3


@dataclass(frozen=True)
class Reading:
    """A range, and remarks on any part of its text that could be meant another way."""

    range: Range
    notes: tuple[str, ...]


def read_range(text: str) -> Reading:
    """Read a range. Every token counts, or raises an `InputError` that names it.

    Where tokens overlap, the later weight wins, or the larger if weights are written with `@`.
    """
    return _remembered(text) if len(text) <= _LONGEST_REMEMBERED else _read(text)


def _read(text: str) -> Reading:
    entries = list(entries_of(spelling.visible(text)))
    if not entries:
        raise InputError("The range is empty. Write hands such as `QQ+, AK`, or `random`.")
    label = None
    if _is_label(entries[0], entries[1:]):
        label = entries.pop(0)
    elif not entries[-1].is_apart and _is_label(entries[-1], entries[:-1]):
        label = entries.pop()
    for before, entry in pairwise(entries):
        if entry.token.endswith("%") and not entry.is_apart:
            hands, share = before.typed[:15], entry.typed[:15]
            raise InputError(
                f"{quote(entry.typed)} could be a weight or the top hands. "
                f"Write {quote(f'{hands}:{share}')} or {quote(f'{hands}, {share}')}."
            )
    notes = [f"{quote(e.typed)} {e.meaning.remark}" for e in entries if e.meaning.remark]
    weights, overlap = _weights(entries)
    if overlap:
        notes.append(overlap)
    if label:
        size = f"{weights.sum() / 1326:.1%}"
        notes.insert(0, f"{quote(label.typed)} was read as a label. The hands make {size}.")
    if (noise := (weights > 0) & (weights < limits.SMALLEST_WEIGHT)).any():
        notes.append(f"Weights below {limits.SMALLEST_WEIGHT:f} were read as 0.")
        weights[noise] = 0
    if not weights.any():
        raise InputError("The range is empty: no hand in it has a weight above 0.")
    return Reading(Range(weights), tuple(dict.fromkeys(notes)))


# A page reads all its fields again on every run.
_remembered = lru_cache(maxsize=256)(_read)


def parse_range(text: str) -> Range:
    """Return the range that a text stands for.

    >>> parse_range("QQ+, AKs:50%").combos
    20.0
    """
    return read_range(text).range


def as_range(hands: Range | str) -> Range:
    """Return a range from a range or its text."""
    return hands if isinstance(hands, Range) else parse_range(hands)


def parse_class(text: str) -> str:
    """Return the name of the one class that a text stands for.

    >>> parse_class("10js")
    'JTs'
    """
    if text in CLASS_NAMES:
        return text
    classes = np.unique(COMBO_CLASS[parse_range(text).held])
    if len(classes) != 1:
        raise InputError(f"{quote(text)} is not one starting hand, such as `AA`, `AKs` or `T9o`.")
    return CLASS_NAMES[int(classes[0])]


def _weights(entries: list[Entry]) -> tuple[Floats, str]:
    """Return each combo's weight, and a note if some combo was given two."""
    # `@` is ProPokerTools' sign, and that program takes the larger weight.
    takes_larger = {entry.sign for entry in entries} - {""} == {"@"}
    weights, note = np.zeros(1326), ""
    # Only the last of equal entries counts, so repeating a wide one costs nothing.
    last = {(entry.token, entry.weight): place for place, entry in enumerate(entries)}
    for entry in (entries[place] for place in sorted(last.values())):
        before = weights[entry.meaning.combos]
        if entry.weight and not note and np.any((before > 0) & (before != entry.weight)):
            rule = "larger" if takes_larger else "later"
            note = f"{quote(entry.typed)} gives some hands a second weight. The {rule} one counts."
        is_kept = takes_larger and entry.weight > 0
        weights[entry.meaning.combos] = (
            np.maximum(before, entry.weight) if is_kept else entry.weight
        )
    return weights, note


def _is_label(label: Entry, rest: list[Entry]) -> bool:
    """Tell whether a percentage at one end only gives the size of the other hands."""
    match = re.fullmatch(r"(\d+\.?(\d*))%", label.token)
    if match is None or not rest or label.weight != 1:
        return False
    weights, _ = _weights(rest)
    stated, size = float(match[1]), weights.sum() / 13.26
    last_digit = 10.0 ** -min(len(match[2]), 9)
    if -last_digit / 2 - 1e-9 <= size - stated < last_digit:
        return True  # Programs round or cut the label.
    # A chart's label may count mixed hands, or card removal, that its text does not show.
    is_near = stated / _LABEL_RATIO <= size <= stated * _LABEL_RATIO
    return bool(is_near and np.mean(weights[label.meaning.combos] > 0) >= _LABEL_OVERLAP)
