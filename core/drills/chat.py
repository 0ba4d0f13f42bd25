"""Find the result codes in a group chat, pasted as it is.

Nothing here knows a messenger's layout. A code is found by its prefix and ended by its checksum,
so timestamps, senders and talk around it do not matter.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from . import codes

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_LOOKALIKES = str.maketrans("OIL", "011")
_QUOTE_MARKS = re.compile(r"^[ \t]*[>│┃][ \t>│┃]*", re.MULTILINE)
_START = re.compile(r"H\n?L\n?([0-9IL])(\s{0,3}-[\s-]{0,6})?", re.IGNORECASE | re.ASCII)
# Between a code's characters there may be a hyphen, or a line wrap.
_CHARACTER = re.compile(r"[\s\\-]{0,8}([0-9A-Za-z])")
_AS_TYPED = re.compile(r"(?:[0-9A-Za-z]|-\s{0,3}){0,80}")
# Bold, code and spoiler marks may close before the name.
_NAME = re.compile(r"[\s*_~`|\\:,\"'”’-]{0,12}\(([^()]{1,200})\)")


class Found(NamedTuple):
    """A code on a line of the chat. `code` is in its standard form, and `name` may be empty."""

    line: int
    version: int
    code: str
    is_whole: bool
    name: str
    text: str


def _cleaned(chat: str) -> str:
    """Undo what messengers do to text, and keep the lines where they are."""
    text = unicodedata.normalize("NFKC", chat).replace("\r\n", "\n").replace("\r", "\n")
    hidden = {ord(char): "" for char in set(text) if unicodedata.category(char) in ("Cf", "Cs")}
    return _QUOTE_MARKS.sub("", text.translate(_DASHES | hidden))


def _standard(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper().translate(_LOOKALIKES)


def _whole_code(text: str, end: int) -> tuple[str, int] | None:
    """Return the code that starts at a place, and its end, if a checksum closes it."""
    code = ""
    while len(code) < codes.LONGEST and (found := _CHARACTER.match(text, end)):
        code, end = code + _standard(found[1]), found.end()
        if len(code) >= codes.SHORTEST and codes.is_whole(code):
            return (code, end) if set(code) <= set(codes.ALPHABET) else None
    return None


def find_codes(chat: str) -> Iterator[Found]:
    """Yield everything that starts as a code does, in order."""
    if len(chat) > limits.CHAT_CHARACTERS:
        raise InputError(
            f"The chat has {len(chat):,} characters; the limit is {limits.CHAT_CHARACTERS:,}. "
            "Paste only the part since you set the drill."
        )
    text = _cleaned(chat)
    starts = [start for start in _START.finditer(text) if start[2] or start[1] == "1"]
    if len(starts) > limits.CHAT_CODES:
        raise InputError(f"The chat has {len(starts):,} codes; the limit is {limits.CHAT_CODES:,}.")
    line, counted, end = 1, 0, 0
    for start in starts:
        if start.start() < end:  # A name may look like a code.
            continue
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        version, typed = int(_standard(start[1])), _AS_TYPED.match(text, start.end())
        assert typed
        whole = _whole_code(text, start.end()) if version == codes.VERSION else None
        if not whole and not start[2]:  # Without its hyphen, it may be any word.
            continue
        code, after = whole or (_standard(typed[0]), typed.end())
        named = _NAME.match(text, after)
        name = " ".join(named[1].replace("\\", "").split()) if named else ""
        shown, end = (
            " ".join(text[start.start() : after].split()),
            named.end() if named else start.end(),
        )
        yield Found(line, version, code, bool(whole), name, shown)
