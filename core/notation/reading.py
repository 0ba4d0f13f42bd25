"""Read a range as poker programs write it and as people type it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .. import limits, spelling
from ..arrays import Floats
from ..combos import CLASS_NAMES, COMBO_CLASS
from ..errors import InputError, quote
from ..ranges import Range
from .tokens import Meaning, TokenError, meaning

# Solvers round each action's frequency, so their sum can pass 1 by a little.
_LARGEST_OVERSHOOT = Decimal("1.02")
_LONGEST_REMEMBERED = 2_000

_WEIGHT_END = r"""\s,;|&{}()"'“”‘’«»\[\]"""
_GAP = _WEIGHT_END + "/"
_SPACE = r"[^\S\r\n]*+"
_WORD = rf"[^{_GAP}:@+%\-]++"
_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_PIECE = re.compile(
    rf"""
    \[\s*+(?P<closing>/)\s*+(?P<closes>[\d.,]*+)\s*+%?\s*+\]
  | \[\s*+(?P<opens>\d++(?:[.,]\d++)?)\s*+%?\s*+\](?=\s*+[^\s,;])
  | (?P<joiner>and|и)(?=\s)
  | (?P<hands>
        (?: any{_SPACE}(?:two|2\b)(?:{_SPACE}cards)?
          | (?:top{_SPACE})?\d++,\d{{1,2}}(?={_SPACE}%)
          | top{_SPACE}{_WORD}
          | {_CARD}{_SPACE}{_CARD}\b
          | {_WORD}
        )
        (?:{_SPACE}(?:suited|off-?suit)\b)?
        (?:{_SPACE}[+%]|{_SPACE}-(?:{_SPACE}{_WORD})?)*+
        [^{_GAP}:@]*+
    )
    (?:{_SPACE}(?P<sign>[:@]){_SPACE}
        (?P<weight>\d++,\d{{1,2}}{_SPACE}%|0,\d++(?![^{_GAP}])|[^{_WEIGHT_END}]*+(?:{_SPACE}%)?))?
  | (?P<stray>[^{_GAP}]++)
    """,
    re.VERBOSE,
)
_WEIGHT = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?)(%?)", re.ASCII)
_SPELLED_OUT = {"suited": "s", "offsuit": "o", "off-suit": "o", "cards": ""}


@dataclass(frozen=True)
class Reading:
    """A range, and remarks on any part of its text that could be meant another way."""

    range: Range
    notes: tuple[str, ...]


class _Entry(NamedTuple):
    typed: str
    token: str
    meaning: Meaning
    weight: float
    is_apart: bool  # Whether a comma or the like stands before it, and not just a space.


def read_range(text: str) -> Reading:
    """Read a range. Every token counts, or raises an `InputError` that names it.

    Where tokens overlap, the later weight wins.
    """
    return _remembered(text) if len(text) <= _LONGEST_REMEMBERED else _read(text)


def _read(text: str) -> Reading:
    entries = list(_entries(spelling.visible(text)))
    if not entries:
        raise InputError("The range is empty. Write hands such as `QQ+, AK`, or `random`.")
    notes = []
    if _is_label(entries[0], entries[1:]):
        notes.append(f"{quote(entries.pop(0).typed)} was read as a label for the hands after it.")
    elif not entries[-1].is_apart and _is_label(entries[-1], entries[:-1]):
        notes.append(f"{quote(entries.pop().typed)} was read as a label for the hands before it.")
    for before, entry in pairwise(entries):
        if entry.token.endswith("%") and not entry.is_apart:
            hands, share = before.typed[:15], entry.typed[:15]
            raise InputError(
                f"{quote(entry.typed)} could be a weight or the top hands. "
                f"Write {quote(f'{hands}:{share}')} or {quote(f'{hands}, {share}')}."
            )
    notes += [f"{quote(e.typed)} {e.meaning.remark}" for e in entries if e.meaning.remark]
    weights = _weights(entries)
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


def _entries(typed: str) -> Iterator[_Entry]:
    meanings: dict[str, Meaning] = {}
    tag: tuple[str, float] | None = None
    hands_end: int | None = None
    for piece in _PIECE.finditer(spelling.plain(typed)):
        written = typed[piece.start() : piece.end()]
        is_apart = hands_end is None or bool(typed[hands_end : piece.start()].strip(" \t([{"))
        hands_end = piece.end() if piece["hands"] else None
        try:
            if piece["hands"]:
                token = _token(piece["hands"])
                if token not in meanings:
                    meanings[token] = meaning(token)
                weight = _weight(piece["weight"], piece["sign"]) if piece["sign"] else None
                if weight is not None and tag is not None:
                    raise TokenError(f"has its own weight inside the weight tag {quote(tag[0])}")
                weight = weight if weight is not None else tag[1] if tag else 1.0
                yield _Entry(written, token, meanings[token], weight, is_apart)
            elif piece["opens"]:
                if tag is not None:
                    raise TokenError(f"opens before the weight tag {quote(tag[0])} is closed")
                tag = written, _tag_weight(piece["opens"])
            elif piece["closing"]:
                if tag is None or (piece["closes"] and _tag_weight(piece["closes"]) != tag[1]):
                    raise TokenError("closes a weight tag that is not open")
                tag = None
            elif not piece["joiner"]:
                raise TokenError("does not follow a hand")
        except TokenError as cause:
            raise InputError(f"{quote(written)} {cause}.") from None
    if tag is not None:
        closing = tag[0].replace("[", "[/")
        raise InputError(f"The weight tag {quote(tag[0])} is never closed: add {quote(closing)}.")


def _token(hands: str) -> str:
    token = "".join(hands.split())
    for word, letter in _SPELLED_OUT.items():
        token = token.replace(word, letter)
    if re.match(r"([2-9]{2}),", token):
        hand, _, rest = token.partition(",")
        raise TokenError(
            f"could be `{hand}.{rest[:4]}` or `{hand}, {rest[:4]}`: write one of these"
        )
    # A full stop may end a sentence.
    return token.replace(",", ".").removesuffix(".")


def _tag_weight(percent: str) -> float:
    return _weight(percent.replace(",", ".") + "%", ":")


def _weight(text: str, sign: str) -> float:
    text = "".join(text.split())
    if "," in text and not text.endswith("%"):
        raise TokenError(
            f"has a decimal comma in its weight. Write {quote(text.replace(',', '.'))}, "
            "or put a space after the comma if a hand follows"
        )
    match = _WEIGHT.fullmatch(text.replace(",", "."))
    if match is None:
        raise TokenError("has no number for its weight. Write it as in `AA:0.5` or `AA:50%`")
    in_percent = bool(match[2]) or sign == "@"
    weight = Decimal(match[1]) / (100 if in_percent else 1)
    if weight < 0:
        raise TokenError("has a negative weight")
    if sign == "@" and not match[2] and 0 < weight <= Decimal("0.01"):
        raise TokenError(f"could mean `:{text[:9]}` or `:{text[:9]}%`: write one of these")
    if weight > _LARGEST_OVERSHOOT:
        if in_percent or weight > 100:
            raise TokenError("has a weight above 100%")
        raise TokenError(
            f"has a weight above 1. For a percentage write `{weight / 100:.6g}` or `{weight:.6g}%`"
        )
    return min(float(weight), 1.0)


def _weights(entries: list[_Entry]) -> Floats:
    weights = np.zeros(1326)
    # Only a token's last mention counts, so repeating a wide one costs nothing.
    last = {entry.token: place for place, entry in enumerate(entries)}
    for place in sorted(last.values()):
        weights[entries[place].meaning.combos] = entries[place].weight
    return weights


def _is_label(label: _Entry, rest: list[_Entry]) -> bool:
    """Tell whether a percentage at one end only gives the size of the other hands."""
    match = re.fullmatch(r"(\d+\.?(\d*))%", label.token)
    if match is None or not rest or label.weight != 1:
        return False
    last_digit = 10.0 ** -min(len(match[2]), 9)
    size = _weights(rest).sum() / 13.26
    # Programs round or cut the label.
    return bool(-last_digit / 2 - 1e-9 <= size - float(match[1]) < last_digit)
