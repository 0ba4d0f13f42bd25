"""Normalise typed text: invisible characters, wide forms and lookalike letters."""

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
    """Return the text in NFKC form and without invisible characters."""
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
