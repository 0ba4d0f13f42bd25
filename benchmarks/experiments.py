"""The experiments, priced in the deals that eval7 samples in the same CPU time."""

from collections.abc import Iterator
from functools import partial

from core.games.all_in import field
from core.games.experiment import run_experiment
from core.games.rules_of_thumb import SELECTIVE
from core.games.stopping import StoppingRule, simulate
from core.games.two_round import solve_two_rounds

from .engine import in_peer_deals
from .measure import Row, steady_memory


def _strict_run() -> None:
    if simulate(5, StoppingRule(confidence=0.99, margin=0.01)).capped.any():
        raise RuntimeError("The cap cut the run short, so it did less than the benchmark claims.")


def _capped_run(times: int) -> None:
    """Deal every hand up to a cap."""
    simulate(5, StoppingRule(margin=0.0001, cap=150_000 * times), threads=1)


def rows() -> Iterator[Row]:
    """Measure the experiments."""
    yield in_peer_deals("Adaptive run, five players, 99% and ±1%", _strict_run, 150)
    yield steady_memory("deals", _capped_run)
    yield in_peer_deals("10,000 deals for each hand", run_experiment)
    yield in_peer_deals(
        "Five selective players, a million deals", partial(field, 5, SELECTIVE.range)
    )
    yield in_peer_deals("Two-round equilibrium, 10,000 boards", partial(solve_two_rounds, 0.5))
