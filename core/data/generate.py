"""Rebuild the shipped tables: `python -m core.data.generate [NAME…]`.

Each table needs the ones before it. All of them take about ten minutes on two cores.
"""

import sys
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from ..combos import COMBO_MASKS, class_totals
from ..drills import shoves
from ..equity import grids, preflop
from ..equity.matchups import merge_twins
from ..equity.outcomes import Outcomes
from ..equity.runouts import SuitSymmetry
from ..equity.sampling import DEFAULT_SEED, Effort
from ..equity.spot import Spot
from ..runtime.pool import Job
from . import FOLDER, hand_values, three_way

RANDOM_GRID_DEALS = 200_000_000

Table = Mapping[str, NDArray[Any]]


def heads_up_wins(heroes: Ints) -> Ints:
    """Return the number of boards on which each of some combos beats each of the 1,326."""
    from ..equity.known_hands import play_out

    rows, rivals = np.nonzero(COMBO_MASKS[heroes, None] & COMBO_MASKS == 0)
    matchups = np.column_stack([heroes[rows], rivals])
    distinct, twin, places = merge_twins(matchups, SuitSymmetry(((0, 1, 2, 3),)).renamings)
    blocks = np.array_split(distinct, 100)
    counts = np.concatenate(list(Job[None]().map(lambda block: play_out(block, 0, 0), blocks)))
    wins = np.zeros((len(heroes), 1326), np.int32)
    wins[rows, rivals] = counts[twin, places[:, 0], 1]
    return wins


def exact_random_grid(players: int) -> Floats:
    """Return the chances by class and outcome against one or two random hands."""
    from ..equity.three_handed import class_masses

    if players == 2:
        masses = class_totals(preflop.heads_up(np.arange(1326), np.ones(1326)))
    else:
        masses = class_masses(_random_table(3), Job())
    return Outcomes.counted(masses).chances


def _random_table(players: int) -> Spot:
    return Spot(np.ones((players, 1326)), (), ())


def _random_grids() -> Table:
    table = {f"chances_{players}": exact_random_grid(players) for players in (2, 3)}
    effort = Effort(DEFAULT_SEED, grids.DEFAULT_ERROR, RANDOM_GRID_DEALS)
    for players in range(4, 11):
        outcomes = grids.sample(_random_table(players), effort, Job())[0].outcomes
        table |= {f"{name}_{players}": array for name, array in vars(outcomes).items()}
    return table | {"deals": np.array(RANDOM_GRID_DEALS), "seed": np.array(DEFAULT_SEED)}


_BUILDERS: dict[str, Callable[[], Table]] = {
    "hand_values": hand_values.build,
    "heads_up": lambda: {"wins": heads_up_wins(preflop.MODEL_COMBOS)},
    "random_grids": _random_grids,
    "three_way": three_way.build,
    "close_shoves": shoves.build,
}


def main(names: list[str]) -> None:
    """Write the named tables, or all but the trainer's, on which shared links depend."""
    for name in names or [name for name in _BUILDERS if name != "close_shoves"]:
        np.savez_compressed(FOLDER / f"{name}.npz", allow_pickle=False, **_BUILDERS[name]())
        print(f"Wrote {name}.npz")


if __name__ == "__main__":
    main(sys.argv[1:])
