"""Preflop answers from the shipped tables. Nothing here needs numba."""

from functools import cache
from math import comb

import numpy as np

from .. import data
from ..arrays import Floats, Ints, frozen
from ..combos import (
    CLASS_COMBOS,
    CLASS_SIZES,
    COMBO_CLASS,
    SUIT_ORDERS,
    class_totals,
    renamed_combos,
    unblocked,
)
from .outcomes import Outcomes
from .results import Grid

BOARDS = comb(48, 5)
# The shipped matrix has a row for this combo of each class.
MODEL_COMBOS = frozen(np.array([combos[0] for combos in CLASS_COMBOS]))


@cache
def _wins() -> Ints:
    """Return the number of boards on which each combo beats each other one."""
    rows = data.load("heads_up")["wins"]
    wins = np.zeros((1326, 1326), np.int32)
    for order in SUIT_ORDERS:
        renaming = renamed_combos(order)
        wins[renaming[MODEL_COMBOS]] = rows[:, np.argsort(renaming)]
    return frozen(wins)


@cache
def _wins_and_losses_by_class() -> Floats:
    """Return the boards on which one combo of each class beats, and loses to, each whole class."""
    wins = class_totals(data.load("heads_up")["wins"].T.astype(np.float64)).T
    # Counted over both classes' combos, one side's losses are the other's wins.
    losses = wins.T * CLASS_SIZES / CLASS_SIZES[:, None]
    return frozen(np.array([wins, losses]))


def heads_up(hero: Ints, rival: Floats) -> Floats:
    """Return what `sweep` gives over all boards with no card out. `hero` is in order."""
    by_class, held = rival[MODEL_COMBOS], np.flatnonzero(rival)
    # Not BLAS products, whose rounding can depend on their number of threads.
    if np.array_equal(by_class[COMBO_CLASS], rival):  # The range does not tell suits apart.
        totals = np.einsum("khr,r->kh", _wins_and_losses_by_class(), by_class)
        won, lost = totals[:, COMBO_CLASS[hero]]
    else:
        won = np.einsum("hr,r->h", _wins() if len(hero) == 1326 else _wins()[hero], rival)
        lost = np.einsum("r,rh->h", rival[held], _wins()[held])[hero]
    masses = np.zeros((1326, 3))
    masses[hero] = np.column_stack([lost, won, BOARDS * unblocked(rival, hero) - won - lost])
    return masses


@cache
def random_grid(players: int) -> Grid:
    """Return the grid against random hands: exact for 2 and 3 players, else finely sampled."""
    table = data.load("random_grids")
    chances = table[f"chances_{players}"]
    if players <= 3:
        return Grid(Outcomes.counted(chances), deals=0, seed=None)
    outcomes = Outcomes(chances, table[f"covariance_{players}"], table[f"samples_{players}"])
    return Grid(outcomes, int(table["deals"]), int(table["seed"]))
