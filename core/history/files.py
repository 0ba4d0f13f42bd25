"""Turn a file or a paste into lines, whatever wrote it."""

import codecs
import re
from collections.abc import Iterator

from .. import limits
from ..errors import InputError

_BLOCK = 2**18
_SAMPLE = 4096
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!")
# Windows-1252, with the five bytes that it leaves out kept apart from each other.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_STAND_INS = {"\r\n": "\n", "\r": "\n", "\ufeff": "", "\0": ""} | dict.fromkeys(
    "\u00a0\u202f\u2009", " "
)
# What mail programs, forums and editors put around a line.
_MARGIN = " \t\x0c\x1a\u200b\u200e\u200f"


def check_size(size: int, what: str = "The file has") -> None:
    """Refuse more bytes than the limit, before they are read."""
    if size > limits.HISTORY_BYTES:
        raise InputError(
            f"{what} more than the limit of {limits.HISTORY_BYTES // 2**20} MB. "
            "Take fewer hands at a time."
        )


def lines_of(source: str | bytes) -> Iterator[str]:
    """Yield every line, stripped. Only a block of the text is in memory at a time."""
    check_size(len(source), "The text has" if isinstance(source, str) else "The file has")
    rest, is_first = "", True
    for block in _slices(source) if isinstance(source, str) else _decoded(source):
        sample = block[:_SAMPLE].rstrip("\0")
        if is_first and len(_CONTROLS.findall(sample)) > 2 + len(sample) / 50:
            raise InputError("It is a binary file, not text. Choose the site's .txt history.")
        text, is_first = rest + block, False
        held = "\r" * text.endswith("\r")  # Its line feed may be in the next block.
        text = text.removesuffix(held)
        for mark, plain in _STAND_INS.items():
            text = text.replace(mark, plain)
        *lines, rest = text.split("\n")
        rest = rest[: limits.HISTORY_LINE] + held
        for line in lines:
            yield line[: limits.HISTORY_LINE].strip(_MARGIN)
    yield rest.strip(_MARGIN + "\r")


def _slices(text: str) -> Iterator[str]:
    for start in range(0, len(text), _BLOCK):
        yield text[start : start + _BLOCK].encode(errors="replace").decode()


def _decoded(data: bytes) -> Iterator[str]:
    if data.startswith(_PACKED):
        raise InputError("It is a binary file: an archive or an office document. Unpack the .txt.")
    if data and not data[:_SAMPLE].strip(b"\0"):
        raise InputError("It is a binary file, not text. Choose the site's .txt history.")
    if encoding := _wide_encoding(data):
        decoder = codecs.getincrementaldecoder(encoding)("replace")
        for start in range(0, len(data), _BLOCK):
            yield decoder.decode(data[start : start + _BLOCK])  # A stray last byte is dropped.
        return
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + _BLOCK) + 1 or len(data)
        try:
            yield data[start:end].decode()
        except UnicodeDecodeError:  # Files that were joined may differ from line to line.
            yield "".join(map(_decoded_line, data[start:end].splitlines(keepends=True)))
        start = end


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return codecs.charmap_decode(line.removeprefix(codecs.BOM_UTF8), None, _WINDOWS)[0]


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else ""
