"""Keep compiled kernels on disk. A stale, damaged or unwritable cache only costs time."""

import hashlib
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching, serialize


@cache
def _fingerprint() -> str:
    """Return a digest of all that can end up inside a kernel."""
    root = Path(__file__).parent.parent
    digest = hashlib.sha256((root / "data" / "hand_values.npz").read_bytes())
    for path in sorted(root.rglob("*.py")):
        source = path.read_bytes()
        if b"kernels import" in source or path.stem in ("kernels", "cards", "combos"):
            digest.update(source)
    return digest.hexdigest()[:10]


class _Checksummed(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Compress machine code on disk, for zlib's checksum: a damaged kernel must never run."""

    def reduce(self, result: Any) -> bytes:
        return zlib.compress(serialize.dumps(super().reduce(result)), 1)

    def rebuild(self, context: Any, payload: bytes) -> Any:
        return super().rebuild(context, pickle.loads(zlib.decompress(payload)))


class _ForgivingCache(caching.FunctionCache):  # type: ignore[misc]
    """A disk cache that starts afresh when damaged, and is skipped when it cannot be written."""

    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling damaged data can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


def cached(function: Callable[..., Any], wrap: Callable[[Any], Any]) -> Any:
    """Return `wrap(function)`, which is numba's object for it, with a disk cache."""
    # Numba files its disk cache under the qualified name and only watches the kernel's
    # own file. The module keeps `core` and `holdem_lab.core` apart; the fingerprint
    # notices a change to a callee or a table in another file.
    function.__qualname__ = f"{function.__module__}.{function.__qualname__}.{_fingerprint()}"
    compiled = wrap(function)
    with suppress(RuntimeError):  # No folder can be written to, which only costs time.
        compiled._cache = _ForgivingCache(function)
    return compiled
