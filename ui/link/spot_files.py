"""A page's inputs as a file, for when they are too long for a link."""

import json
import re
from collections.abc import Mapping

from core import InputError, limits
from core.drills.files import FORMAT as HOMEWORK_FORMAT
from core.errors import quote
from core.library.files import FORMAT as LIBRARY_FORMAT
from core.text_files import decode

FILE_FORMAT = "holdem-lab-spot"
FILE_VERSION = 1

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold one, but no page can show it.


def write_file(route: str, values: Mapping[str, str]) -> str:
    """Return the text of a spot file."""
    spot = {"format": FILE_FORMAT, "version": FILE_VERSION, "page": route, "inputs": dict(values)}
    return json.dumps(spot, indent=2) + "\n"


def read_file(data: bytes) -> tuple[str, dict[str, str]]:
    """Return the route and the inputs that a spot file holds."""
    if len(data) > limits.SPOT_FILE_BYTES:
        raise InputError(f"A spot file has at most {limits.SPOT_FILE_BYTES:,} bytes.")
    try:
        spot = json.loads(decode(data), parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is not a saved spot: line {error.lineno} is not JSON, or the file is cut short."
        ) from None
    except RecursionError:
        spot = None
    if isinstance(spot, dict) and spot.get("format") == HOMEWORK_FORMAT:
        raise InputError("This is homework. In the trainer, choose the drill Homework to open it.")
    if isinstance(spot, dict) and spot.get("format") == LIBRARY_FORMAT:
        raise InputError("This is a library. On the library's page, Import and export opens it.")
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
