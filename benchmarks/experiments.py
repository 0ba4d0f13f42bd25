"""The experiments, priced in the deals that eval7 samples in the same CPU time."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

from core.games.all_in import field
from core.games.experiment import run_experiment
from core.games.rules_of_thumb import SELECTIVE
from core.games.stopping import StoppingRule, simulate
from core.games.two_round import solve_two_rounds
from core.runtime.cache import RESULTS

from .engine import in_peer_deals
from .measure import Row, verdict


def _strict_run() -> None:
    if simulate(5, StoppingRule(confidence=0.99, margin=0.01)).capped.any():
        raise RuntimeError("The cap cut the run short, so it did less than the benchmark claims.")


def _peak_megabytes(cap: int) -> float:
    """Return the most memory that a run holds, with every hand dealt up to `cap`."""
    RESULTS.clear()
    tracemalloc.start()
    try:
        simulate(5, StoppingRule(margin=0.0001, cap=cap), threads=1)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def rows() -> Iterator[Row]:
    """Measure the experiments."""
    yield in_peer_deals("Adaptive run, five players, 99% and ±1%", _strict_run, 150)
    few, many = _peak_megabytes(150_000), _peak_megabytes(1_500_000)
    yield Row(
        "Its peak memory, ten times the deals",
        f"{many:.1f} MB",
        f"a tenth: {few:.1f} MB",
        f"{many / few:.2f}x",
        verdict("under 1.25x", many < 1.25 * few),
    )
    yield in_peer_deals("10,000 deals for each hand", run_experiment)
    yield in_peer_deals(
        "Five selective players, a million deals", partial(field, 5, SELECTIVE.range)
    )
    yield in_peer_deals("Two-round equilibrium, 10,000 boards", partial(solve_two_rounds, 0.5))
