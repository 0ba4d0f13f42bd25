"""Turn a file's bytes into text."""

from .errors import InputError

# Each further code page costs accuracy on short files: with Windows-1251 allowed, the euro and
# pound signs of a short prize list are taken for Cyrillic letters.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252"


def decode(data: bytes) -> str:
    """Return the text of a file saved as UTF-8, UTF-16, UTF-32 or Windows-1252.

    >>> decode("70 €".encode("cp1252"))
    '70 €'
    """
    import chardet  # It is slow to import, and most commands read no file.

    found = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise InputError(
            "It is a binary file, not text. Unpack an archive, or save a document as plain text."
        )
    return data.decode(found["encoding"], errors="ignore")
