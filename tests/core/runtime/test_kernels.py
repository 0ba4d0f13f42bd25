"""What `core.runtime.kernels` takes from numba's internals. Run these before raising its bound."""

import re

import numba
import numpy as np
import pytest

from core.runtime import kernels
from core.runtime.kernels import Routine, call_routine, count_bits, inline, kernel, lowest_bit
from tests.support.helpers import ROOT


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def is_loaded_from_disk(module=__name__):
    """Run a new copy of one kernel, as a new process would."""

    def double(number):
        return 2 * number

    double.__module__ = module
    compiled = kernel(double)
    assert compiled(21) == 42
    return bool(compiled.stats.cache_hits)


def flip_a_bit(data):
    return data[: len(data) // 2] + bytes([data[len(data) // 2] ^ 1]) + data[len(data) // 2 + 1 :]


@pytest.mark.parametrize(
    ("pattern", "damage"), [("*.nbc", flip_a_bit), ("*.nbi", lambda data: data[:40])]
)
def test_a_damaged_cache_is_compiled_again_and_repaired(folder, pattern, damage):
    assert [is_loaded_from_disk(), is_loaded_from_disk()] == [False, True]
    (path,) = folder.rglob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    assert [is_loaded_from_disk(), is_loaded_from_disk()] == [False, True]


def test_an_unwritable_cache_only_costs_time(folder):
    is_loaded_from_disk()
    for path in list(folder.rglob("*.nb?")):  # Not even root can write a file over a folder.
        path.unlink()
        path.mkdir()
    assert not is_loaded_from_disk()


def test_another_import_name_or_an_edit_elsewhere_gets_its_own_cache(monkeypatch):
    is_loaded_from_disk()
    assert not is_loaded_from_disk("holdem_lab." + __name__)
    monkeypatch.setattr(kernels, "_fingerprint", lambda: "edited")
    assert not is_loaded_from_disk()


def test_a_cache_files_name_does_not_grow_with_its_package(folder):
    is_loaded_from_disk("deep." * 50 + __name__)
    assert max(len(path.name) for path in folder.rglob("*.nb?")) < 90


def test_kernels_release_the_gil_and_start_no_threads():
    options = kernel(lambda: 0).targetoptions
    assert options["nogil"]
    assert not options.get("parallel")


def test_an_inline_helper_has_no_reference_counting_and_so_cannot_allocate():
    allocate = inline(lambda size: np.zeros(size)[0])
    with pytest.raises(Exception, match="NRT required"):
        kernel(lambda: allocate(3))()


def test_a_kernel_calls_a_routine_by_its_address():
    @Routine
    def describe(found, bits):
        found[0], found[1] = count_bits(bits), lowest_bit(bits)

    @kernel
    def call(address, found, bits):
        call_routine(address, (found, bits))

    found = np.zeros(2, np.int64)
    call(describe.address(found, 0), found, 0b1011 << 40)
    assert found.tolist() == [3, 40]


def test_no_other_module_reaches_into_numba():
    internals = re.compile(r"numba\.core|llvmlite(?! import ir\n)|_nrt\b")
    paths = (ROOT / "core").rglob("*.py")
    users = [path.name for path in paths if internals.search(path.read_text(encoding="utf-8"))]
    assert users == ["kernels.py"]
