"""The solver's values, against a separate solver's, push/fold's and what must be conserved."""

import numpy as np
import pytest

from core.preflop import Betting, Spot, solve
from core.tournament import Blinds, Bounties, push_fold
from core.tournament.push_fold import Table

PUSH_FOLD = Betting(open="none", limps="none", calls="none")


def blinds(**antes):
    return Blinds(small=0.5, big=1, **antes)


# The small blind's value heads-up, within 2e-6 bb, from a separate implementation of CFR.
@pytest.mark.parametrize(
    ("stack", "ante", "size", "limps", "calls", "value"),
    [
        (10, 0, "2", "none", "none", 0.006124),
        (20, 0, "2", "none", "none", 0.116914),
        (25, 0.125, "2", "none", "none", 0.197984),
        (20, 0, "2", "none", "all", -0.12461),
        (15, 0, "2", "sb", "all", -0.056612),
        (30, 0.125, "2.5", "sb", "all", -0.083058),
    ],
)
def test_heads_up_values_are_those_of_a_separate_solver(stack, ante, size, limps, calls, value):
    betting = Betting(open=size, reraise="none", limps=limps, calls=calls)
    table = Table([stack] * 2, blinds(ante=ante))
    solver = solve(Spot(table, betting=betting, after_flop="showdown"))
    assert solver.converged
    assert solver.values == pytest.approx([value, -value], abs=1e-4)


@pytest.mark.parametrize(
    "table",
    [
        Table([10, 7]),
        Table([10, 4, 15], blinds(ante=0.125)),
        Table([9, 0.7, 12, 6], blinds(bb_ante=1)),
        Table([6, 9, 0.4, 0.8], blinds(ante=0.1)),
        Table([4500, 2500, 2000, 1000], Blinds(small=100, big=200), payouts=[500, 300, 200]),
        Table([8, 12, 5], payouts=[5, 3, 2], others=[9, 20], bounties=Bounties([2, 1, 3])),
    ],
)
def test_without_raises_it_is_push_fold(table):
    spot = Spot(table, betting=PUSH_FOLD)
    ours, theirs = solve(spot), push_fold.solve(table, tolerance=1e-8)
    assert ours.values == pytest.approx(theirs.values, abs=6e-4 * spot.big_blind_worth)
    assert ours.model_error == 0
    first = theirs.nodes[0]
    gains = ours.node().actions[-1].values
    assert np.abs(gains - first.gains).max() < 0.03 * spot.big_blind_worth
