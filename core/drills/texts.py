"""Names and notes, which stay plain text."""

import unicodedata

from ..errors import InputError, quote


def checked_text(text: str, what: str, most: int, *, lines: bool = False) -> str:
    """Return text without control characters, and on one line unless it may have `lines`."""
    if not isinstance(text, str):
        raise InputError(f"{what} must be text, not {quote(text)}.")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").strip()
    if len(text) > most:
        raise InputError(f"{what} has {len(text):,} characters; the limit is {most:,}.")
    kept = (char for char in text if char.isspace() or unicodedata.category(char) not in "Cc Cs")
    parts = "".join(kept).splitlines()
    return ("\n".join(parts) if lines else " ".join(" ".join(parts).split())).strip()
