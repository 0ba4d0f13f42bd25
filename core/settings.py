"""What the host may set in the environment. `docs/hosting.md` describes each variable.

Importing this module raises `InputError` for a bad value.
"""

import os

from .limits import Limit


def _whole_number(name: str, *, default: int, most: int) -> int:
    if not (text := os.environ.get(name, "").strip()):
        return default
    value = int(text) if text.isdecimal() and len(text) < 10 else text
    Limit(f"The variable {name}", 1, most).check(value)
    return int(value)


CACHE_BYTES = 2**20 * _whole_number("HOLDEM_LAB_CACHE_MB", default=64, most=65_536)
# Without it, 0: the container's limit or the machine's memory applies.
MEMORY_BYTES = 10**6 * _whole_number("HOLDEM_LAB_MEMORY_MB", default=0, most=10_000_000)
POOL_THREADS = _whole_number("HOLDEM_LAB_THREADS", default=1024, most=1024)
PAGE_SECONDS = _whole_number("HOLDEM_LAB_PAGE_SECONDS", default=300, most=86_400)
