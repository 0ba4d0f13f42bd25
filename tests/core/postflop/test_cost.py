"""The estimate of memory is near the truth, and a tree over the budget comes with good advice."""

import re
import tracemalloc
from dataclasses import replace

import pytest

from core import InputError
from core.postflop import Betting, Solver, Spot, estimate_cost, solve
from tests.core.postflop.spots import case_spot, polar


@pytest.mark.parametrize(
    "name",
    [
        "turn, wide ranges",
        "flop, narrow ranges, three of a suit",
        pytest.param("flop, re-raised pot", marks=pytest.mark.slow),
    ],
)
def test_the_estimate_is_near_the_peak_of_memory(name):
    solve(polar()).node()  # The compiler's memory does not count.
    spot = case_spot(name)
    tracemalloc.start()
    try:
        solver = solve(spot, iterations=1, threads=2)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert solver.nbytes == estimate_cost(spot).bytes == pytest.approx(peak, rel=0.06)


def test_a_finer_target_takes_longer_and_no_more_memory():
    rough, fine = (estimate_cost(polar(), target=target) for target in (0.01, 0.001))
    assert fine.seconds > 2 * rough.seconds
    assert (fine.bytes, fine.decisions) == (rough.bytes, 3)


def advised(spot, megabytes):
    with pytest.raises(InputError) as refusal:
        Solver(spot, megabytes=megabytes)
    lists = re.findall(r"([\w-]+) `(.*?)`", str(refusal.value))
    sizes = {name.replace("-", "_"): text for name, text in lists}
    return str(refusal.value), replace(spot, betting=replace(spot.betting, **sizes))


def test_a_tree_over_the_budget_is_refused_with_the_sizes_to_drop():
    message, smaller = advised(case_spot("turn, wide ranges"), 30)
    assert "the budget is 30 MB. Drop bet 33 on the river: with bets `33,75/33,75/75`" in message
    assert estimate_cost(smaller).bytes <= 30e6


@pytest.mark.parametrize(
    ("betting", "cause"),
    [
        (Betting(bets="10,20,33,50,75,150", ip_bets="33,75", raises="2x,3x,4x"), "100,000 nodes"),
        (Betting(bets="5", raises="1.1x"), "50 raises"),
    ],
)
def test_a_tree_too_large_to_count_is_refused_too(betting, cause):
    message, smaller = advised(Spot("20%", "30%", "Ks9h4h", pot=5, stack=500, betting=betting), 900)
    assert cause in message
    assert estimate_cost(smaller).bytes <= 900e6


def test_where_no_tree_fits_the_advice_is_about_ranges():
    message, _ = advised(Spot("random", "random", "Ks9h4d", pot=5, stack=100), 50)
    assert "narrow the ranges" in message
