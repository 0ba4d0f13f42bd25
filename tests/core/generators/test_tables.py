"""Each shipped table is what its generator makes."""

import numpy as np
import pytest

from core import data
from core.combos import CLASS_NAMES
from core.equity import grid, preflop
from core.generators import flop_kinds, hand_values, showdowns


def test_hand_values():
    built, shipped = hand_values.build(), data.load("hand_values")
    assert built.keys() == shipped.keys()
    for name, array in built.items():
        assert np.array_equal(array, shipped[name]), name


def test_rows_of_the_heads_up_matrix():
    rows = [CLASS_NAMES.index(name) for name in ("AA", "T9s", "72o")]
    wins = showdowns.heads_up_wins(preflop.MODEL_COMBOS[rows])
    assert np.array_equal(wins, data.load("heads_up")["wins"][rows])


@pytest.mark.parametrize("players", [2, 3])
def test_exact_random_grids(players):
    shipped = data.load("random_grids")[f"chances_{players}"]
    assert showdowns.exact_random_grid(players) == pytest.approx(shipped, abs=1e-12)


@pytest.mark.parametrize("players", range(4, 11))
def test_sampled_random_grids(players):
    shipped, fresh = grid(players), grid(players, seed=7, error=0.002)
    assert shipped.deals == showdowns.RANDOM_GRID_DEALS > fresh.deals
    assert np.all(np.abs(shipped.values() - fresh.values()) <= 4.5 * fresh.stderrs())
    # Standard errors fall with the square root of the deals.
    scaled = fresh.stderrs() * np.sqrt(fresh.deals / shipped.deals)
    assert shipped.stderrs() == pytest.approx(scaled, rel=0.15)


def test_the_tables_stay_small():
    assert sum(path.stat().st_size for path in data.FOLDER.glob("*.npz")) < 15_000_000


@pytest.mark.slow
def test_flop_kinds():
    built, shipped = flop_kinds.build(), data.load("flop_kinds")
    assert built.keys() == shipped.keys()
    for name, array in built.items():
        assert np.array_equal(array, shipped[name]), name
