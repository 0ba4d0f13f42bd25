"""The heads-up matrix, and the grids against random hands."""

import numpy as np

from ..arrays import Floats, Ints
from ..combos import COMBO_MASKS, class_totals
from ..data import Arrays
from ..equity import grids, preflop
from ..equity.exact.known_hands import play_out
from ..equity.exact.matchups import merge_twins
from ..equity.exact.runouts import SuitSymmetry
from ..equity.exact.three_handed import class_masses
from ..equity.outcomes import Outcomes
from ..equity.sampling import DEFAULT_SEED, Effort
from ..equity.spot import Spot
from ..runtime.pool import Job

RANDOM_GRID_DEALS = 200_000_000


def heads_up_wins(heroes: Ints) -> Ints:
    """Return the number of boards on which each of some combos beats each of the 1,326."""
    rows, rivals = np.nonzero(COMBO_MASKS[heroes, None] & COMBO_MASKS == 0)
    matchups = np.column_stack([heroes[rows], rivals])
    distinct, twin, places = merge_twins(matchups, SuitSymmetry(((0, 1, 2, 3),)).renamings)
    blocks = np.array_split(distinct, 100)
    counts = np.concatenate(list(Job[None]().map(lambda block: play_out(block, 0, 0), blocks)))
    wins = np.zeros((len(heroes), 1326), np.int32)
    wins[rows, rivals] = counts[twin, places[:, 0], 1]
    return wins


def build_heads_up() -> Arrays:
    """Return `heads_up_wins` for one combo of each class."""
    return {"wins": heads_up_wins(preflop.MODEL_COMBOS)}


def exact_random_grid(players: int) -> Floats:
    """Return the chances by class and outcome against one or two random hands."""
    if players == 2:
        masses = class_totals(preflop.heads_up(np.arange(1326), np.ones(1326)))
    else:
        masses = class_masses(_random_table(3), Job())
    return Outcomes.counted(masses).chances


def _random_table(players: int) -> Spot:
    return Spot(np.ones((players, 1326)), (), ())


def build_random_grids() -> Arrays:
    """Return the grids for 2 to 10 players: exact up to 3, and sampled beyond."""
    table = {f"chances_{players}": exact_random_grid(players) for players in (2, 3)}
    effort = Effort(DEFAULT_SEED, grids.DEFAULT_ERROR, RANDOM_GRID_DEALS)
    for players in range(4, 11):
        outcomes = grids.sample(_random_table(players), effort, Job())[0].outcomes
        table |= {f"{name}_{players}": array for name, array in vars(outcomes).items()}
    return table | {"deals": np.array(RANDOM_GRID_DEALS), "seed": np.array(DEFAULT_SEED)}
