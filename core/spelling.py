"""Undo what keyboards, messengers and word processors do to card text."""

import unicodedata

from . import limits
from .errors import InputError

_LOOKALIKES = str.maketrans(
    "♣♧♦♢♥♡♠♤" "АаКкТтОоХхСс" "ΑΚΤΟοΧ" "×" "‐‑‒–—―−" "、",
    "ccddhhss" "aakkttooxxcc" "aktoox" "x" "-------" ",",
)  # fmt: skip


def check_length(text: str) -> None:
    """Refuse a text past the limit before any work is spent on it."""
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters; the limit is {limits.TEXT_CHARACTERS:,}."
        )


def visible(text: str) -> str:
    """Return the text without invisible marks, and with wide forms made ordinary."""
    check_length(text)
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text)
    for char in set(text):
        if unicodedata.category(char) == "Cf" or char in "\ufe0e\ufe0f":
            text = text.replace(char, "")
    return text


def plain(text: str) -> str:
    """Return visible text in lower-case Latin letters, character for character.

    Positions stay the same, so that a message can quote what the user wrote.

    >>> plain("A♠K♠, ТТ–99")
    'asks, tt-99'
    """
    return "".join(char.lower() if char.isascii() else char for char in text.translate(_LOOKALIKES))


def decode(data: bytes) -> str:
    """Return the text of a file saved as UTF-8, UTF-16 or in a Windows code page."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    if encodings[0].startswith("utf-16") and len(data) % 2 and data[-1] in b"\0\n":
        data = data[:-1]  # A line ending that some tool added as a single byte.
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError("The file is not text.")
