"""How inputs are written in a link. `docs/links.md` gives the grammar, which is promised."""

import base64
import re
import zlib
from collections.abc import Mapping
from decimal import Decimal
from urllib.parse import quote as percent_encode

from core import InputError, limits
from core.errors import quote

_PACKED = "~"
_LONGEST_PLAIN = 300
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,20})?")
# Room for a host's address and the route.
_ADDRESS_CHARACTERS = 200


def pack(text: str) -> str:
    """Return the text as it stands in a link: as it is, or compressed if it is long."""
    if len(text) <= _LONGEST_PLAIN and not text.startswith(_PACKED):
        return text
    data = zlib.compress(text.encode(errors="replace"), 9)
    return _PACKED + base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpack(value: str) -> str:
    """Undo `pack`."""
    if not value.startswith(_PACKED):
        return value
    inflater = zlib.decompressobj()
    try:
        data = base64.urlsafe_b64decode(value[1:] + "==")
        data = inflater.decompress(data, limits.LIST_CHARACTERS)
        text = data.decode() if inflater.eof else None
    except (ValueError, zlib.error):
        data, text = b"", None
    if text is None and len(data) == limits.LIST_CHARACTERS:
        raise InputError(f"The link's value unpacks to over {limits.LIST_CHARACTERS:,} bytes.")
    if text is None:
        raise InputError("The link's compressed value is damaged or cut short. Copy it again.")
    return text


def query_string(values: Mapping[str, str]) -> str:
    """Return what follows the question mark.

    >>> query_string({"players": "5", "opponents": "QQ+,AKs:0.5"})
    'players=5&opponents=QQ%2B,AKs:0.5'
    """
    return "&".join(f"{name}={percent_encode(pack(text), ',:')}" for name, text in values.items())


def fits(query: str) -> bool:
    """Tell whether a link with this query string is short enough to share."""
    return len(query) + _ADDRESS_CHARACTERS <= limits.LINK_CHARACTERS


def write_number(number: float) -> str:
    """Write a number for a link: digits, with a dot for the decimal point and nothing else.

    >>> write_number(0.00005), write_number(400.0)
    ('0.00005', '400')
    """
    return format(Decimal(repr(round(float(number), 15) + 0.0)).normalize(), "f")


def number_text(value: str) -> str:
    """Return a link's number as text for a field, where `7.125` could be taken for 7125.

    >>> number_text("7.125"), number_text("3.5")
    ('7.1250', '3.5')
    """
    if not _NUMBER.fullmatch(value):
        raise InputError(
            f"The link has {quote(value)} for a number. It may hold only digits and a decimal dot."
        )
    return value + "0" if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", value) else value


def range_text(value: str) -> str:
    """Return a link's range as text for the range field, where a comma can only separate.

    A `+` that was typed into an address arrives as a space, and is put back.

    >>> range_text("QQ ,AJs ")
    'QQ+, AJs+'
    """
    value = re.sub(r"(?<=[^\s,+]) (?=[ ,:]|$)", "+", value)
    if gap := re.search(r"[^\s,+:]{1,20} [^\s,]{1,20}", value):
        raise InputError(
            f"The link has {quote(gap[0])}, where the space may have been a plus sign. "
            "Put a comma between the hands."
        )
    return re.sub(r", ?", ", ", value)
