"""The shipped tables and their loader. `core.generators` builds them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import frozen

FOLDER = Path(__file__).parent

Arrays = Mapping[str, NDArray[Any]]


@cache
def load(name: str) -> Arrays:
    """Return the read-only arrays of one table."""
    with np.load(FOLDER / f"{name}.npz") as table:
        return {key: frozen(table[key]) for key in table.files}


def read(name: str, *keys: str) -> list[NDArray[Any]]:
    """Return some arrays of a table that is too large to keep whole."""
    with np.load(FOLDER / f"{name}.npz") as table:
        return [table[key] for key in keys]
