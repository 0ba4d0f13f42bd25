"""Rebuild the shipped tables: `python -m core.generators [NAME…]`.

Each table needs the ones before it. All of them take about half an hour on two cores.
"""

import sys
from collections.abc import Callable

import numpy as np

from ..data import FOLDER, Arrays
from . import (
    close_decisions,
    close_shoves,
    flop_kinds,
    hand_values,
    preflop_charts,
    showdowns,
    starter_ranges,
    three_way,
)
from .flop_model import fit, solves

_BUILDERS: dict[str, Callable[[], Arrays]] = {
    "hand_values": hand_values.build,
    "flop_kinds": flop_kinds.build,
    "heads_up": showdowns.build_heads_up,
    "random_grids": showdowns.build_random_grids,
    "three_way": three_way.build,
    "flop_solves": solves.build,
    "flop_model": fit.build,
    "preflop_charts": preflop_charts.build,
    "starter_ranges": starter_ranges.build,
    "close_shoves": close_shoves.build,
    "close_preflop": close_decisions.build_preflop,
    "close_rivers": close_decisions.build_rivers,
}


def main(names: list[str]) -> None:
    """Write the named tables, or all but the trainer's, on which shared links depend."""
    for name in names or [name for name in _BUILDERS if not name.startswith("close_")]:
        np.savez_compressed(FOLDER / f"{name}.npz", allow_pickle=False, **_BUILDERS[name]())
        print(f"Wrote {name}.npz")


if __name__ == "__main__":
    main(sys.argv[1:])
