"""How numba compiles this package's loops. No other module uses numba's internals.

Importing this module imports numba, which takes most of a second. Modules that a first
chart or a quick command needs import their kernels inside the function that runs them.

`requirements.txt` holds numba to one minor release, because these parts of it are not public:

- The disk cache (`numba.core.caching` and a dispatcher's `_cache`). With `cache=True`, a damaged
  file or a full disk raises on every start, and a flipped bit would be run as machine code.
- The options `_nrt=False`, which turns reference counting off, and `no_cfunc_wrapper` and
  `no_cpython_wrapper`, which skip compiling entry points that nothing calls.
- `CFunc`, since `numba.cfunc` compiles before the cache above can be attached.

`tests/core/runtime/test_kernels.py` checks each of them.
"""

import hashlib
import pickle
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import caching, ccallback, cgutils, serialize
from numba.extending import intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])


@cache
def _fingerprint() -> str:
    """Return a digest of every source file and table that can end up inside a kernel."""
    root = Path(__file__).parent.parent
    digest = hashlib.sha256((root / "data" / "hand_values.npz").read_bytes())
    for path in sorted(root.rglob("*.py")):
        source = path.read_bytes()
        if b"kernels import" in source or path.stem in ("kernels", "cards", "combos", "tables"):
            digest.update(source)
    return digest.hexdigest()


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


def _cached(function: Callable[..., Any], wrap: Callable[[Any], Any]) -> Any:
    """Return `wrap(function)`, which is numba's object for it, with a disk cache."""
    # Numba names a cache file after `__qualname__`, and only watches the kernel's own source file.
    # The module keeps `core` and `holdem_lab.core` apart, and the fingerprint notices a change in
    # another file. Both are hashed, since Windows limits a path to 260 characters.
    tag = hashlib.sha256(f"{function.__module__} {_fingerprint()}".encode()).hexdigest()[:10]
    function.__qualname__ = f"{function.__qualname__}.{tag}"
    compiled = wrap(function)
    with suppress(RuntimeError):  # No folder can be written to, which only costs time.
        compiled._cache = _ForgivingCache(function)
    return compiled


def _compile(function: _Function, **options: Any) -> _Function:
    options.update(nogil=True, error_model="numpy", no_cfunc_wrapper=True)
    return cast(_Function, _cached(function, numba.njit(**options)))


def kernel(function: _Function) -> _Function:
    """Compile a function to run without the GIL. It checks no bounds: its wrapper must.

    Kernels never use `parallel=True`: without OpenMP or TBB, two threads inside one
    would abort the server. `core.runtime.pool` spreads the work instead.
    """
    return _compile(function)


def inline(function: _Function) -> _Function:
    """Compile a small helper that is inlined into the kernels that call it.

    Its sums may be reordered, which lets them use vector instructions. It cannot make arrays:
    reference counting is off, since it costs two atomic operations for each array passed.
    """
    return _compile(
        function, forceinline=True, fastmath={"reassoc"}, _nrt=False, no_cpython_wrapper=True
    )


class Routine:
    """A large function that several kernels share, and that returns nothing and makes no arrays.

    Numba compiles a copy of a callee into each caller, which costs seconds and megabytes. A routine
    is compiled once, and kernels reach it by `call_routine(address, arguments)`. Nothing checks
    that call: the arguments must always have the types of those first given to `address`.
    """

    def __init__(self, function: Callable[..., None]) -> None:
        self._function, self._lock = function, threading.Lock()
        self._compiled: Any = None

    def address(self, *arguments: object) -> int:
        """Return where the compiled function is, for arguments like these."""
        with self._lock:
            if self._compiled is None:
                signature = tuple(map(numba.typeof, arguments)), numba.void
                options = {"error_model": "numpy", "_nrt": False}
                compiled = _cached(
                    self._function, lambda code: ccallback.CFunc(code, signature, {}, options)
                )
                compiled.compile()
                self._compiled = compiled
        return int(self._compiled.address)


def _call_routine(_context: Any, address: Any, arguments: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> None:
        passed = cgutils.unpack_tuple(builder, values[1])
        shape = ir.FunctionType(ir.VoidType(), [value.type for value in passed])
        builder.call(builder.inttoptr(values[0], shape.as_pointer()), passed)

    return numba.void(address, arguments), emit


call_routine = cast(Callable[[int, tuple[object, ...]], None], intrinsic(_call_routine))


def _bit_instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


# Single instructions, for use inside kernels only.
count_bits = _bit_instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _bit_instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
