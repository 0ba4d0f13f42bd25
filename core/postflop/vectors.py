"""A vector of sixteen floats for kernels, and a way to store it in 16 bits each.

Numba vectorises plain loops only where it can prove that arrays do not overlap, and it cannot
transpose. These few operations are portable LLVM: one instruction each with AVX-512, two with AVX2
and four with NEON. Every array here is C-contiguous, with rows of sixteen. Nothing checks bounds.
"""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from ..runtime.kernels import inline
from .forests import LANES

Rows = NDArray[np.float32]
PackedRows = NDArray[np.int16]
Picks = NDArray[np.uint32]

# A packed number has a sign, 5 bits of exponent and 10 of fraction, like a half float. Integer
# instructions convert it, since not every processor has those for half floats. It has no zero: zero
# bits are SMALLEST.
DROPPED_BITS = 13
SMALLEST = 2.0**-31
_LARGEST = 2 - 2.0**-10
_BIAS = int(np.float32(SMALLEST).view(np.int32))
_SIGN, _PACKED_SIGN = -(1 << 31), 1 << 15
_KEPT_BITS = _SIGN | (_PACKED_SIGN - 1) << DROPPED_BITS

_ADDRESS, _INDEX = types.uintp, types.int64
_INT = ir.IntType(32)
_FLOATS, _INTS = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(_INT, LANES)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)

if TYPE_CHECKING:
    Vector = NDArray[np.float32]
else:

    class Vector(types.Type):
        """Numba's type for the vector, which has `+`, `-`, `*` and `/`."""


_VECTOR: Any = Vector("Vector")  # type: ignore[arg-type]


@register_model(Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Any) -> None:
        super().__init__(manager, vector, _FLOATS)


def _define_operator(function: Callable[[Any, Any], Any], instruction: str) -> None:
    type_callable(function)(lambda _: lambda a, b: _VECTOR if a == b == _VECTOR else None)
    lower_builtin(function, Vector, Vector)(
        lambda _context, builder, _signature, values: getattr(builder, instruction)(*values)
    )


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define_operator(getattr(operator, _name), _instruction)
    _define_operator(getattr(operator, f"i{_name}"), _instruction)


def _at(builder: Any, address: Any, kind: Any, index: Any) -> Any:
    """Return a pointer to an item of the array that starts at an address."""
    return builder.gep(builder.inttoptr(address, kind.as_pointer()), [index])


def _shuffle(builder: Any, first: Any, second: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(_INTS, picks))


def _broadcast(builder: Any, number: Any) -> Any:
    blank = ir.Constant(ir.VectorType(number.type, LANES), ir.Undefined)
    return _shuffle(builder, builder.insert_element(blank, number, _INT(0)), blank, [0] * LANES)


def _pick(builder: Any, comparison: str, first: Any, second: Any) -> Any:
    return builder.select(builder.fcmp_ordered(comparison, first, second), first, second)


def _ints(number: int) -> Any:
    return _INTS([number] * LANES)


def _instructions(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Vector]]:
    """Turn a function of an LLVM builder and values into one that kernels call with a tuple."""

    def define(emit: Callable[..., Any]) -> Callable[..., Vector]:
        def lower(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            given = (builder.extract_value(values[0], n) for n in range(len(signature.args)))
            return emit(builder, *given)

        def typed(_typing: Any, _arguments: Any) -> Any:
            return signature.return_type(types.Tuple(signature.args)), lower

        return cast(Callable[..., Vector], intrinsic(typed))

    return define


@_instructions(_VECTOR(types.float32))
def _splat(builder: Any, number: Any) -> Any:
    return _broadcast(builder, number)


@_instructions(_VECTOR(_VECTOR, _VECTOR))
def _maximum(builder: Any, first: Any, second: Any) -> Any:
    return _pick(builder, ">", first, second)


@_instructions(_VECTOR(_ADDRESS, _INDEX))
def _load(builder: Any, array: Any, row: Any) -> Any:
    return builder.load(_at(builder, array, _FLOATS, row), align=4)


@_instructions(types.void(_ADDRESS, _INDEX, _VECTOR))
def _store(builder: Any, array: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _at(builder, array, _FLOATS, row), align=4)


@_instructions(_VECTOR(_ADDRESS, _INDEX))
def _unpack(builder: Any, array: Any, row: Any) -> Any:
    packed = builder.load(_at(builder, array, _SHORTS, row), align=2)
    bits = builder.shl(builder.sext(packed, _INTS), _ints(DROPPED_BITS))
    return builder.bitcast(
        builder.or_(builder.and_(bits, _ints(_KEPT_BITS)), _ints(_BIAS)), _FLOATS
    )


@_instructions(types.void(_ADDRESS, _INDEX, _VECTOR, types.int32))
def _pack(builder: Any, array: Any, row: Any, vector: Any, dither: Any) -> None:
    signed = builder.bitcast(vector, _INTS)
    size = builder.bitcast(builder.and_(signed, _ints(~_SIGN)), _FLOATS)
    size = _pick(builder, ">", size, _FLOATS([SMALLEST] * LANES))
    size = _pick(builder, "<", size, _FLOATS([_LARGEST] * LANES))
    offset = _broadcast(builder, builder.sub(dither, _INT(_BIAS)))
    bits = builder.lshr(builder.add(builder.bitcast(size, _INTS), offset), _ints(DROPPED_BITS))
    bits = builder.or_(bits, builder.and_(builder.lshr(signed, _ints(16)), _ints(_PACKED_SIGN)))
    builder.store(builder.trunc(bits, _SHORTS), _at(builder, array, _SHORTS, row), align=2)


@_instructions(types.void(_ADDRESS, _INDEX))
def _prefetch(builder: Any, array: Any, row: Any) -> None:
    pointer = _at(builder, array, _SHORTS, row)
    shape = ir.FunctionType(ir.VoidType(), [pointer.type, _INT, _INT, _INT])
    reading, keep_close, is_data = _INT(0), _INT(3), _INT(1)
    function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape)
    builder.call(function, [pointer, reading, keep_close, is_data])


@_instructions(types.void(_ADDRESS, _ADDRESS, _INDEX, _ADDRESS, _INDEX))
def _transpose(builder: Any, source: Any, picks: Any, start: Any, target: Any, first: Any) -> None:
    rows = []
    for n in range(LANES):
        pick = builder.load(_at(builder, picks, _INT, builder.add(start, start.type(n))))
        pointer = _at(builder, source, _FLOATS, builder.zext(pick, start.type))
        rows.append(builder.load(pointer, align=4))
    # Exchange the off-diagonal halves of every square of 2, then of 4, 8 and 16.
    for distance in (1, 2, 4, 8):
        low = [lane + LANES - distance if lane & distance else lane for lane in range(LANES)]
        for upper in (n for n in range(LANES) if not n & distance):
            pair = rows[upper], rows[upper + distance]
            rows[upper] = _shuffle(builder, *pair, low)
            rows[upper + distance] = _shuffle(builder, *pair, [lane + distance for lane in low])
    for n, row in enumerate(rows):
        builder.store(
            row, _at(builder, target, _FLOATS, builder.add(first, first.type(n))), align=4
        )


@inline
def splat(number: float) -> Vector:
    """Return a number in every lane."""
    return _splat((np.float32(number),))


@inline
def maximum(first: Vector, second: Vector) -> Vector:
    """Return the larger number in each lane."""
    return _maximum((first, second))


@inline
def load(array: Rows, row: int) -> Vector:
    """Return a row."""
    return _load((array.ctypes.data, np.int64(row)))


@inline
def store(array: Rows, row: int, vector: Vector) -> None:
    """Overwrite a row."""
    _store((array.ctypes.data, np.int64(row), vector))


@inline
def unpack(array: PackedRows, row: int) -> Vector:
    """Return a packed row."""
    return _unpack((array.ctypes.data, np.int64(row)))


@inline
def pack(array: PackedRows, row: int, vector: Vector, dither: int) -> None:
    """Overwrite a packed row. `dither` is added to the bits that will be dropped."""
    _pack((array.ctypes.data, np.int64(row), vector, np.int32(dither)))


@inline
def prefetch(array: PackedRows, row: int) -> None:
    """Start fetching a packed row from memory. The row need not exist."""
    _prefetch((array.ctypes.data, np.int64(row)))


@inline
def transpose(source: Rows, picks: Picks, start: int, target: Rows, first: int) -> None:
    """Set `target[first + i, j] = source[picks[start + j], i]`, for i and j below sixteen."""
    _transpose(
        (
            source.ctypes.data,
            picks.ctypes.data,
            np.int64(start),
            target.ctypes.data,
            np.int64(first),
        )
    )


@inline
def add_to(array: Rows, row: int, vector: Vector) -> None:
    """Add a vector to a row."""
    store(array, row, load(array, row) + vector)


def unpacked(packed: PackedRows) -> Rows:
    """Return what `unpack` would, outside a kernel."""
    return (packed.astype(np.int32) << DROPPED_BITS & _KEPT_BITS | _BIAS).view(np.float32)


def aligned_rows(*shape: int) -> Rows:
    """Return zeros of shape (*shape, 16), in which no row straddles two cache lines."""
    size = int(np.prod(shape)) * LANES
    spare = np.zeros(size + LANES, np.float32)
    skipped = -spare.ctypes.data % (4 * LANES) // 4
    return spare[skipped : skipped + size].reshape(*shape, LANES)
