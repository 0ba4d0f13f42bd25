"""The shipped charts are solutions of today's game."""

import numpy as np
import pytest

from core import data
from core.generators import preflop_charts
from core.preflop import Betting, Solver, Spot, has_chart, nearest_chart, solve
from core.preflop.charts import CHARTS, NAME, VERSION
from core.tournament import Blinds
from core.tournament.push_fold import Table

CASH = Spot(Table([100] * 6), rake=0.05, rake_cap=3)
STALE = f"Build the charts again: python -m core.generators {NAME}"


def test_the_charts_are_for_todays_model_and_betting():
    version, model, betting = data.read(NAME, "version", "model", "betting")
    assert (version, betting) == (VERSION, preflop_charts.betting_digest()), STALE
    assert model == pytest.approx(preflop_charts.model_terms(), abs=1e-6), STALE


def test_all_shipped_tables_are_within_15_megabytes():
    assert sum(path.stat().st_size for path in data.FOLDER.glob("*.npz")) <= 15e6


@pytest.mark.parametrize("spot", [Spot(Table([20] * 3)), Spot(Table([25] * 2)), CASH])
def test_an_example_opens_from_its_chart(spot):
    solver = solve(spot, iterations=1)
    assert solver.is_chart
    assert solver.converged
    assert all(node.actions[0].share < 0.9 for node in solver.first_in())


@pytest.mark.slow
@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.key)
def test_every_chart_is_within_its_target(chart):
    for seats in range(chart.fewest, chart.seats + 1):
        assert Solver(chart.spot(seats)).converged


def test_a_chart_is_what_its_generator_makes():
    chart = next(chart for chart in CHARTS if (chart.seats, chart.stack) == (2, 15))
    rows, (stored,) = preflop_charts.build_chart(chart)[chart.key], data.read(NAME, chart.key)
    # Another processor rounds otherwise, which moves the hands that are indifferent.
    assert np.abs(rows / rows.max() - stored / stored.max()).mean() < 0.02


def test_a_smaller_tables_chart_has_its_own_solution_in_any_unit():
    spot = Spot(Table([2000] * 4, Blinds(small=100, big=200, bb_ante=200)))
    charted, fresh = solve(spot), solve(spot, use_chart=False)
    assert (charted.is_chart, fresh.is_chart) == (True, False)
    assert charted.values == pytest.approx(fresh.values, abs=200 * 0.004)


def test_a_finer_target_than_the_charts_solves_afresh():
    solver = solve(Spot(Table([100] * 2)), target=0.00001, iterations=3)
    assert (solver.is_chart, solver.iterations) == (False, 3)


@pytest.mark.parametrize(
    "spot",
    [
        Spot(Table([20, 20, 21])),
        Spot(Table([20] * 10)),
        Spot(Table([20] * 3, Blinds(small=0.4, big=1))),
        Spot(Table([20] * 3, Blinds(small=0.5, big=1, ante=0.1))),
        Spot(Table([20] * 3, payouts=[2, 1])),
        Spot(Table([20] * 3), betting=Betting(open="2")),
        Spot(Table([20] * 3), after_flop="showdown"),
        Spot(Table([20] * 3), locks="allin=AA"),
        Spot(Table([20] * 3), folds=1),
        Spot(Table([100] * 6), rake=0.05),
    ],
)
def test_any_other_game_has_no_chart(spot):
    assert not has_chart(spot)


def test_the_nearest_chart():
    assert nearest_chart(Table([88, 140, 95, 100, 210, 60]), raked=True) == CASH
    far = nearest_chart(Table([300] * 10, Blinds(small=1, big=2, ante=0.2)), stack=3)
    assert far.table == Table([10] * 9, Blinds(small=0.5, big=1, bb_ante=1))
    assert has_chart(far)
