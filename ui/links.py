"""A page's inputs as a link, or as a file when they are too long for one.

Both hold the same texts by name. `docs/links.md` gives the grammar, which later releases
must keep reading.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from urllib.parse import quote as percent_encode

from core import InputError, limits, spelling
from core.errors import quote

FILE_FORMAT = "holdem-lab-spot"
FILE_VERSION = 1

_PACKED = "~"
_LONGEST_PLAIN = 300
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold one, but no page can show it.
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


@lru_cache(maxsize=1024)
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


def write_file(route: str, values: Mapping[str, str]) -> str:
    """Return the text of a spot file."""
    spot = {"format": FILE_FORMAT, "version": FILE_VERSION, "page": route, "inputs": dict(values)}
    return json.dumps(spot, indent=2) + "\n"


def read_file(data: bytes) -> tuple[str, dict[str, str]]:
    """Return the route and the inputs that a spot file holds."""
    if len(data) > limits.SPOT_FILE_BYTES:
        raise InputError(f"A spot file has at most {limits.SPOT_FILE_BYTES:,} bytes.")
    try:
        spot = json.loads(spelling.decode(data), parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is not a saved spot: line {error.lineno} is not JSON, or the file is cut short."
        ) from None
    except RecursionError:
        spot = None
    if not isinstance(spot, dict) or spot.get("format") != FILE_FORMAT:
        raise InputError("This is not a spot that Holdem Lab saved.")
    if spot.get("version") not in (f"{FILE_VERSION}", f"{FILE_VERSION}.0"):
        raise InputError(
            f"The file has version {quote(spot.get('version'))}, and this Holdem Lab reads "
            f"version {FILE_VERSION}. Update Holdem Lab to open it."
        )
    route, values = spot.get("page"), spot.get("inputs")
    if not isinstance(route, str) or not isinstance(values, dict):
        raise InputError("The file is damaged: it lacks its page or its inputs.")
    for name, text in values.items():
        if not isinstance(text, str) or _HALF_CHARACTER.search(text):
            raise InputError(f"The file is damaged: its input {quote(name)} is not text.")
    return route, values
