"""A folder as one line of text, for a link. `docs/library.md` gives the form, which is promised."""

import re
from urllib.parse import unquote

from .. import limits
from ..errors import InputError, quote
from .items import Folder, NamedRange, check_count

VERSION = 1

_END = "end"


def _escaped(name: str) -> str:
    return re.sub("[%;=/]", lambda sign: f"%{ord(sign[0]):02X}", name)


def format_folder(folder: Folder) -> str:
    """Return the text that `parse_folder` reads as the same folder, in the same order.

    >>> ranges = [NamedRange.of("UTG", "TT+"), NamedRange.of("BB", "AK:50%", ["3/4-bets"])]
    >>> format_folder(Folder("Cash", ranges))
    'v1;Cash;UTG=TT+;3%2F4-bets/BB=AK:0.5;end'
    """
    ranges = (f"{'/'.join(map(_escaped, each.path))}={each.text}" for each in folder.ranges)
    return ";".join([f"v{VERSION}", _escaped(folder.name), *ranges, _END])


def parse_folder(text: str) -> Folder:
    """Undo `format_folder`, and refuse a text that is damaged or cut short."""
    if len(text) > limits.LIBRARY_FILE_BYTES:
        raise InputError(f"The folder has over {limits.LIBRARY_FILE_BYTES:,} characters.")
    version, *parts = text.strip().split(";")
    if not re.fullmatch("v[1-9][0-9]{0,8}", version):
        raise InputError(f"{quote(text)} is not a folder of ranges. Copy the link again.")
    if version != f"v{VERSION}":
        raise InputError(
            f"The folder has version {version[1:]}, and this Holdem Lab reads version {VERSION}. "
            "Update Holdem Lab to open it."
        )
    if len(parts) < 3 or parts[-1] != _END:
        raise InputError("The folder's link is cut short. Copy all of it again.")
    name, *entries, _ = parts
    check_count(len(entries))
    return Folder(unquote(name), [_range(entry) for entry in entries])


def _range(entry: str) -> NamedRange:
    path, _, hands = entry.partition("=")
    *folder, name = map(unquote, path.split("/"))
    try:
        # A range here has no spaces, but an address turns a bare plus sign into one.
        return NamedRange.of(name, hands.replace(" ", "+"), folder)
    except InputError as error:
        raise InputError(f"The folder's link is damaged at {quote(name)}. {error}") from None
