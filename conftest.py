"""Settings for every test, doctests included."""

import os
import sys
import tempfile
from pathlib import Path
from types import ModuleType

import pytest
from hypothesis import settings

# Tests compile the kernels themselves, so that nothing passes on an old build.
_KERNELS = tempfile.TemporaryDirectory(prefix="holdem-lab-kernels-", ignore_cleanup_errors=True)
os.environ.setdefault("NUMBA_CACHE_DIR", _KERNELS.name)

# The docs' examples use the installed name.
sys.modules["holdem_lab"] = ModuleType("holdem_lab")
sys.modules["holdem_lab"].__path__ = [str(Path(__file__).parent)]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_itemcollected(item: pytest.Item) -> None:
    """Mark the end-to-end tests as slow, and the examples that compile a large kernel again."""
    if item.path.parent.name == "e2e" or item.path.name == "postflop.md":
        item.add_marker(pytest.mark.slow)


def pytest_unconfigure() -> None:
    """Remove the compiled kernels."""
    _KERNELS.cleanup()
