"""Random choices that are the same on every machine and in every release.

Python and NumPy both reserve the right to change what a seed gives, and a shared link must not.
"""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Draw number k is the SHA-256 of the names and k, joined by slashes, as a big-endian integer.

    >>> Stream("outs", 1).sample(range(52), 3)
    [28, 17, 36]
    """

    def __init__(self, *names: str | int) -> None:
        self._prefix = "/".join(map(str, names))
        self._drawn = 0

    def below(self, bound: int) -> int:
        """Return a whole number from 0 to `bound - 1`."""
        digest = hashlib.sha256(f"{self._prefix}/{self._drawn}".encode()).digest()
        self._drawn += 1
        return int.from_bytes(digest, "big") % bound

    def pick(self, options: Sequence[T]) -> T:
        """Return one of the options."""
        return options[self.below(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Return different options. A larger `count` only adds to the end."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(count)]
