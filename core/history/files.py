"""Split a file or a paste into clean lines."""

from collections.abc import Iterator

from .. import limits
from ..errors import InputError
from ..text_files import decode

_BLOCK_CHARACTERS = 2**18
# Joined files have byte-order marks in the middle. "ï»¿" is UTF-8's, as Windows-1252 shows it.
_REPLACEMENTS = (
    {"\r\n": "\n", "\r": "\n"}
    | dict.fromkeys(["\ufeff", "ï»¿", "\0"], "")
    | dict.fromkeys("\u00a0\u202f\u2009", " ")
)
# What mail programs, forums and editors put around a line.
_MARGIN = " \t\x0c\x1a\u200b\u200e\u200f"


def check_size(size: int, what: str = "The file has") -> None:
    """Refuse more bytes than the limit, before they are read."""
    if size > limits.HISTORY_BYTES:
        raise InputError(
            f"{what} more than the limit of {limits.HISTORY_BYTES // 2**20} MB. "
            "Take less at a time."
        )


def text_of(source: str | bytes) -> str:
    """Return a paste or a file as text, if it is within the limit."""
    check_size(len(source), "The text has" if isinstance(source, str) else "The file has")
    return source if isinstance(source, str) else decode(source)


def lines_of(text: str) -> Iterator[str]:
    """Yield every line, stripped and cut to the limit."""
    start = 0
    # A block at a time, since a list of all the lines takes several times the text's memory.
    while start < len(text):
        end = text.find("\n", start + _BLOCK_CHARACTERS) + 1 or len(text)
        block = text[start:end].encode(errors="replace").decode()  # Drops lone surrogates.
        for old, new in _REPLACEMENTS.items():
            block = block.replace(old, new)
        for line in block.removesuffix("\n").split("\n"):
            yield line[: limits.HISTORY_LINE].strip(_MARGIN)
        start = end
