"""Solve a spot a little at a time, and read its strategy at any moment."""

import math
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .. import limits
from ..arrays import Floats
from ..errors import InputError
from ..postflop import Cost, Status
from ..runtime.memory import BUDGET
from ..runtime.pool import Job, Progress
from ..tournament.checks import check_player
from . import charts
from .cost import DEFAULT_MEGABYTES, check_target, outline
from .node import Node
from .payoffs import CHANCE, ERROR, FLOP
from .spot import Spot
from .tree import Step

if TYPE_CHECKING:
    from .search import Search

DEFAULT_ITERATIONS = 5_000
_REFINING_ITERATIONS = 1_000
_ADVICE = "Use fewer sizes, or let fewer seats limp or call."

Listener = Callable[[Progress[Status]], object]


class Solver:
    """A spot's strategies, which each `run` sharpens.

    A spot that has a shipped chart starts from it, unless `use_chart` is off. Making a solver
    raises `InputError` if it needs more than `megabytes`. Threads may share one: each call waits
    for the iteration in hand.

    >>> from ..tournament.push_fold import Table
    >>> from .betting import Betting
    >>> betting = Betting(open="2", reraise="none", limps="none", calls="none")
    >>> solver = solve(Spot(Table([20, 20]), betting=betting))
    >>> [round(value, 3) for value in solver.values]
    [0.117, -0.117]
    >>> [action.name for action in solver.node("raise2").actions]
    ['fold', 'allin']
    """

    spot: Spot
    # Whether the strategies are a shipped chart's. A `run` that asks for more starts afresh.
    is_chart: bool
    # The last run's, or else the default, in big blinds.
    target: float

    def __init__(
        self, spot: Spot, *, megabytes: int = DEFAULT_MEGABYTES, use_chart: bool = True
    ) -> None:
        self.spot, self._outline = spot, outline(spot.tree, spot.tree.root, megabytes)
        self.is_chart = use_chart and charts.has_chart(spot)
        self.target = self._outline.default_target
        self._lock, self._job = threading.RLock(), Job[Any]()
        self._made: Search | None = None
        # The games that were solved again for the last line read, by the steps to them.
        self._refined: dict[tuple[Step, ...], Search] = {}

    def _search(self, job: Job[Any] | None = None) -> "Search":
        from .search import Search

        with self._lock:
            if self._made is None:
                search = Search(self.spot, self._outline, job or self._job)
                if self.is_chart:
                    search.engine.iterations = charts.load(self.spot, search.engine.average)
                    search.accept(self._job)
                self._made = search
            return self._made

    @property
    def nbytes(self) -> int:
        """The memory that it needs, as estimated."""
        return self.cost().bytes

    def cost(self, target: float | None = None) -> Cost:
        """Return what `estimate_cost` would, without walking the tree again."""
        check_target(target)
        return self._outline.cost(target)

    @property
    def iterations(self) -> int:
        """The iterations behind the present strategies."""
        return self._search().engine.iterations

    def _mean(self) -> Floats:
        with self._lock:
            totals = self._search().measure(self._job).totals[0]
        means: Floats = totals / totals[CHANCE]
        return means

    @property
    def values(self) -> tuple[float, ...]:
        """Each seat's expected change from `spot.worth`, in chips or prize money."""
        return tuple((self._mean()[: self.spot.table.seats] * self.spot.big_blind_worth).tolist())

    @property
    def exploitability(self) -> float:
        """The sum of what the seats would gain by best replies, in the unit of `values`.

        It is measured for the present strategies. A best reply keeps to its own seat's locks.
        """
        with self._lock:
            gains = self._search().measure(self._job).exploitability
        return max(gains, 0.0) * self.spot.big_blind_worth

    @property
    def model_error(self) -> float:
        """The error of valuing flops so, in the unit of `values`, for an average hand dealt.

        It is the measured error of a class's value as a share of the pot, times the pot, times the
        chance of that flop. Errors of different classes partly cancel in `values` themselves.
        """
        return float(self._mean()[ERROR]) * self.spot.big_blind_worth

    @property
    def flop_chance(self) -> float:
        """How often a flop is seen with betting still to come."""
        return float(self._mean()[FLOP])

    @property
    def converged(self) -> bool:
        """Whether the exploitability is within `target`."""
        return self.exploitability <= self.target * self.spot.big_blind_worth

    def run(
        self,
        target: float | None = None,
        *,
        iterations: int = DEFAULT_ITERATIONS,
        threads: int | None = None,
        progress: Listener | None = None,
    ) -> None:
        """Go on until the exploitability is `target` big blinds, or for `iterations` in all.

        The default target is 0.01, and finer for a smaller tree. `progress` is called
        between iterations, with the last `Status`, and may read the solver. Raise from it to stop.
        A later `run` resumes, and ends just where an unbroken one would.
        """
        check_target(target)
        limits.ITERATIONS.check(iterations)
        job = Job(threads, progress)
        # Chunks are not reported, since a stop inside an iteration would leave it half done.
        self.target, self._job = target or self._outline.default_target, Job(threads)
        with self._lock:
            if not self._search(job).is_within(self.target) and self.is_chart:
                self.is_chart, self._made = False, None
            self._refined.clear()
        self._improve(self._search(job), self.target, iterations, job, self._refined.clear)
        job.report(1, Status(self.iterations, self.exploitability))

    def _improve(
        self,
        search: "Search",
        target: float,
        most: int,
        job: Job[Status],
        changed: Callable[[], None],
    ) -> None:
        while True:
            with self._lock:
                if search.is_within(target) or search.engine.iterations >= most:
                    return
                search.advance(target, most, self._job)
                changed()
                done, checked = search.engine.iterations, search.checked
                end = max(min(search.likely_end(target), most), done + 1)
            status = Status(checked.iterations, checked.exploitability * self.spot.big_blind_worth)
            job.report(max(done / end, job.latest.fraction), status if status.iterations else None)

    def node(
        self,
        line: str | Sequence[str] = "",
        *,
        refine: bool = True,
        progress: Listener | None = None,
    ) -> Node:
        """Return where a line such as `fold,raise2.5,call` leads.

        The play after an action that no hand takes, and rare play that is still rough, is solved
        again for the ranges that arrive, with `progress` as in `run`. While a run is at work, turn
        `refine` off: reading then costs a few iterations at most.
        """
        from .reading import Reader
        from .search import Search

        steps, job = tuple(self.spot.tree.follow(line)), Job(self._job.threads, progress)

        def solve_again(line: tuple[Step, ...], reach: list[Floats], target: float) -> Search:
            if line not in self._refined:
                shape = outline(self.spot.tree, line[-1].after)
                target = min(target, max(self.target, shape.default_target))
                with BUDGET.reserve(shape.own_bytes, job, advice=_ADVICE):
                    search = Search(self.spot, shape, job, line, reach)
                    self._improve(search, target, _REFINING_ITERATIONS, job, lambda: None)
                # Those on the way here are kept, for the steps back.
                for other in [key for key in self._refined if key != steps[: len(key)]]:
                    del self._refined[other]
                self._refined[line] = search
            return self._refined[line]

        with self._lock:
            refiner = solve_again if refine else None
            return Reader(self._search(job), self.target, refiner, self._job).read(steps)

    def action_errors(self, node: Node) -> tuple[float, ...]:
        """Return the flop model's error after each action. A fold or an all-in plays no flop."""
        errors = (
            0.0
            if name in ("fold", "allin")
            else self.node((*node.line, name), refine=False).model_error
            for name in (action.name for action in node.actions)
        )
        return tuple(0.0 if math.isnan(error) else error for error in errors)

    def first_in(self) -> tuple[Node, ...]:
        """Return each seat's decision when everybody before it has folded."""
        return tuple(self.node(line) for line in self.spot.first_in_lines)


def solve(
    spot: Spot,
    *,
    target: float | None = None,
    iterations: int = DEFAULT_ITERATIONS,
    megabytes: int = DEFAULT_MEGABYTES,
    use_chart: bool = True,
    threads: int | None = None,
    progress: Listener | None = None,
) -> Solver:
    """Make a `Solver`, and run it to an exploitability of `target` big blinds."""
    check_target(target)
    solver = Solver(spot, megabytes=megabytes, use_chart=use_chart)
    with BUDGET.reserve(solver.nbytes, Job(threads, progress), advice=_ADVICE):
        solver.run(target, iterations=iterations, threads=threads, progress=progress)
    return solver


def raising_gain(
    solver: Solver, seat: int, *, threads: int | None = None, progress: Listener | None = None
) -> float:
    """Return what a seat would lose if it alone were held to all-in or fold, and all knew it.

    It solves that game to the same target, and gives the difference in the unit of `values`, for
    an average hand. The other seats keep every option. A spot with locks is refused.
    """
    if solver.spot.locks:
        raise InputError("What raising gains compares two equilibria. Remove the locks first.")
    check_player(seat, solver.spot.table.seats)
    held = solver.spot.as_push_fold(seat)
    rival = solve(held, target=solver.target, threads=threads, progress=progress)
    return solver.values[seat] - rival.values[seat]
