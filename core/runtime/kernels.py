"""How numba compiles this package's loops.

Importing this module imports numba, which takes most of a second. Modules that a first
chart or a quick command needs import their kernels inside the function that runs them.
"""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding, ir
from numba.core import ccallback
from numba.extending import intrinsic

from .kernel_cache import cached

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _free_pass_managers() -> None:
    """Mend a leak in llvmlite 0.50, which costs 60 MB over all of this package's kernels.

    Its pass managers inherit an empty `_dispose` ahead of their own. A release without that fault
    is left alone.
    """
    managers = getattr(binding, "newpassmanagers", None)
    dispose = getattr(getattr(managers, "NewPassManager", None), "_dispose", None)
    for name in ("ModulePassManager", "FunctionPassManager"):
        manager: Any = getattr(managers, name, None)
        if dispose and getattr(manager, "_dispose", None) is binding.ffi.ObjectRef._dispose:
            manager._dispose = dispose


_free_pass_managers()


def _compile(function: _Function, **options: Any) -> _Function:
    options.update(nogil=True, error_model="numpy", no_cfunc_wrapper=True)
    return cast(_Function, cached(function, numba.njit(**options)))


def kernel(function: _Function) -> _Function:
    """Compile a function to run without the GIL. It checks no bounds: its wrapper must.

    Kernels never use `parallel=True`: without OpenMP or TBB, two visitors inside one
    would abort the server. `core.runtime.pool` spreads the work instead.
    """
    return _compile(function)


def inline(function: _Function) -> _Function:
    """Compile a small helper that is pasted into the kernels that call it.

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
                compiled = cached(
                    self._function, lambda code: ccallback.CFunc(code, signature, {}, options)
                )
                compiled.compile()
                self._compiled = compiled
        return int(self._compiled.address)


def _call_routine(_context: Any, address: Any, arguments: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> None:
        passed = numba.core.cgutils.unpack_tuple(builder, values[1])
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
lowest_bit = _bit_instruction(
    lambda builder, bits: builder.cttz(bits, numba.core.cgutils.false_bit)
)
