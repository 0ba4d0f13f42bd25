"""The vector operations, against numpy."""

import numpy as np
import pytest

from core.postflop.vectors import (
    DROPPED_BITS,
    SMALLEST,
    aligned_rows,
    load,
    pack,
    store,
    transpose,
    unpack,
    unpacked,
)
from core.runtime.kernels import kernel


@kernel
def _exercise(numbers, picks, turned, packed, read, dither):
    transpose(numbers, picks, 2, turned, 1)
    for row in range(len(numbers)):
        pack(packed, row, load(numbers, row), dither)
        store(read, row, unpack(packed, row))


def exercise(numbers, dither=0):
    picks = np.random.default_rng(1).integers(len(numbers), size=18, dtype=np.uint32)
    turned, read = aligned_rows(17), aligned_rows(len(numbers))
    packed = np.zeros(numbers.shape, np.int16)
    _exercise(numbers, picks, turned, packed, read, dither)
    assert (turned[1:] == numbers[picks[2:]].T).all()
    assert (read == unpacked(packed)).all()
    return read


def test_packing_keeps_eleven_bits_and_the_dither_removes_the_bias():
    rng = np.random.default_rng(0)
    numbers = (rng.choice([-1, 1], (40, 16)) * 2 ** rng.uniform(-30, 0, (40, 16))).astype(
        np.float32
    )
    reads = [exercise(numbers, dither) for dither in range(64, 2**DROPPED_BITS, 128)]
    assert reads[0] == pytest.approx(numbers, rel=2**-10, abs=0)
    assert np.mean(reads, axis=0, dtype=float) == pytest.approx(numbers, rel=2**-16, abs=0)


@pytest.mark.parametrize("dither", [0, 2**DROPPED_BITS - 1])
def test_packing_clips_to_its_range(dither):
    numbers = np.array([[0, 1e-20, -1e-20, 1, 1.9999, 2, 1e9, -1e9] * 2], np.float32)
    top = 2 - 2**-10
    expected = [SMALLEST, SMALLEST, -SMALLEST, 1, top, top, top, -top]
    assert exercise(numbers, dither)[0, :8].tolist() == expected
