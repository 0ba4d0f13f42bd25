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
