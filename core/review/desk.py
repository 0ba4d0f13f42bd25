"""The one solver that a review has in hand, within the memory budget."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from .. import postflop, preflop
from ..postflop.cost import MEGABYTE
from ..runtime.memory import BUDGET, Holding
from ..runtime.pool import Job, Progress

S = TypeVar("S", preflop.Solver, postflop.Solver)

# The exploitability to reach before the flop, in big blinds, by the most seats left. It is a sum
# over those seats, and stays far below the flop model's error.
_TARGETS = {2: 0.002, 5: 0.02, 10: 0.05}
# A few tables with three players in a pot converge slowly. Their error says so.
PREFLOP_ITERATIONS = 500
_ADVICE = "Leave it unsolved, or set the spot up on the solver's own page with fewer sizes."


def target_of(spot: preflop.Spot) -> float | None:
    """Return the target for a table, or None for that of its shipped chart."""
    if preflop.has_chart(spot):
        return None
    return next(aim for seats, aim in _TARGETS.items() if spot.table.seats - spot.folds <= seats)


class Desk:
    """Keeps the last solver in a holding, so that a solve that was stopped goes on from there."""

    def __init__(self, holding: Holding, job: Job[Any]) -> None:
        self.holding, self.job = holding, job

    def listen(self, step: Progress[Any]) -> None:
        """Pass a solver's progress on."""
        self.job.report(step.fraction, place=step.place)

    @contextmanager
    def before_flop(self, spot: preflop.Spot) -> Iterator[preflop.Solver]:
        """Lend the solved table. Its `target` is the one that was used."""
        made = self._kept(spot) or preflop.Solver(spot)
        with self._held(spot, made.nbytes, lambda: made) as solver:
            solver.run(
                target_of(spot),
                iterations=PREFLOP_ITERATIONS,
                threads=self.job.threads,
                progress=self.listen,
            )
            yield solver

    @contextmanager
    def after_flop(self, spot: postflop.Spot) -> Iterator[postflop.Solver]:
        """Lend the solved street."""
        size = postflop.estimate_cost(spot).bytes

        def make() -> postflop.Solver:
            return postflop.Solver(spot, megabytes=size // MEGABYTE + 1)

        with self._held(spot, size, make) as solver:
            solver.run(threads=self.job.threads, progress=self.listen)
            yield solver

    def _kept(self, spot: object) -> Any:
        solver = self.holding.kept.get("solver")
        return solver if solver and solver.spot == spot else None

    @contextmanager
    def _held(self, spot: object, size: int, make: Callable[[], S]) -> Iterator[S]:
        kept = self.holding.kept
        if not self._kept(spot):
            kept.pop("solver", None)
        with BUDGET.use(self.holding, size, self.job, advice=_ADVICE):
            solver: S = self._kept(spot) or make()
            kept["solver"] = solver
            yield solver
