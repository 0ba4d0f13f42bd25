"""Split a range's text into entries: a token of hands, with its weight in any program's syntax."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from .. import spelling
from ..errors import InputError, quote
from .tokens import Meaning, TokenError, meaning

# Solvers round each action's frequency, so their sum can pass 1 by a little.
_LARGEST_OVERSHOOT = Decimal("1.02")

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
# Power-Equilab puts a percentage before the hands that it holds for: `{100:QQ+,AK,50:JJ}`.
_RUNNING = r"(?<![\w.])\d{1,3}(?:\.\d+)?%?"
_RUNNING_PIECE = re.compile(rf"(?P<running>{_RUNNING}):|{_PIECE.pattern}", re.VERBOSE)
# `99:75` alone is a pair with a mistyped weight, so one of the two sides must leave no doubt.
_HAS_RUNNING = re.compile(
    rf"{_RUNNING}: ?(?:[tjqka][2-9tjqkax]|[2-9]{{2}}[-+so]|{_CARD})"
    rf"|(?<![\w.])(?![2-9]{{2}}:|10[2-9]:|1010:){_RUNNING}: ?[2-9]{{2}}\b"
)
_WEIGHT = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?)(%?)", re.ASCII)
_SPELLED_OUT = {"suited": "s", "offsuit": "o", "off-suit": "o", "cards": ""}


class Entry(NamedTuple):
    """A token as typed and as read. `sign` is the `:` or `@` before a weight of its own."""

    typed: str
    token: str
    meaning: Meaning
    weight: float
    sign: str
    is_apart: bool  # Whether a comma or the like stands before it, and not just a space.


def entries_of(typed: str) -> Iterator[Entry]:
    """Yield a text's entries, or raise an `InputError` that names what cannot be read."""
    text = spelling.plain(typed)
    has_running = _HAS_RUNNING.search(text) is not None
    running = 1.0
    meanings: dict[str, Meaning] = {}
    tag: tuple[str, float] | None = None
    hands_end: int | None = None
    for piece in (_RUNNING_PIECE if has_running else _PIECE).finditer(text):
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
                weight = weight if weight is not None else tag[1] if tag else running
                yield Entry(written, token, meanings[token], weight, piece["sign"] or "", is_apart)
            elif has_running and piece["running"]:
                if re.match(r"\s*(?:[,;}]|$)", text[piece.end() : piece.end() + 20]):
                    raise TokenError("is a weight with no hand after it")
                running = _tag_weight(piece["running"].removesuffix("%"))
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
