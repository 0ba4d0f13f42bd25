"""Solve a spot a little at a time, and read its strategy at any moment."""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .. import limits
from ..arrays import Floats
from ..combos import unblocked
from ..runtime.pool import Job, Progress, chunk_size
from .cost import DEFAULT_MEGABYTES, DEFAULT_TARGET, check_target, iteration_cost
from .node import Node
from .runouts import Runouts
from .spot import Spot

DEFAULT_ITERATIONS = 10_000
_FIRST_CHECK, _LEAST_GAP = 10, 5
# Exploitability falls about as fast as this power of the iterations, or slower.
_FASTEST_FALL = 1.6


@dataclass(frozen=True)
class Status:
    """The exploitability that was measured after some iterations."""

    iterations: int
    exploitability: float


class Solver:
    """A spot's strategies, which each `run` sharpens.

    Making one allocates the memory that `estimate_cost` gives, or raises `InputError` if that is
    over `megabytes`. Threads may share one: each call waits for the iteration in hand.

    >>> from .betting import Betting
    >>> polar = Spot("AA,33", "QQ", "Ks9h4h2c7d", pot=100, stack=100, betting=Betting(bets="allin"))
    >>> solver = solve(polar, target=0.0005)
    >>> [round(value) for value in solver.values]
    [75, 25]
    >>> [(action.name, round(action.share, 2)) for action in solver.node("allin").actions]
    [('fold', 0.5), ('call', 0.5)]
    """

    spot: Spot
    iterations: int

    def __init__(self, spot: Spot, *, megabytes: int = DEFAULT_MEGABYTES) -> None:
        runouts = Runouts(spot)
        self._cost = iteration_cost(spot, runouts, megabytes)

        from .engine import Engine
        from .game import Game

        self.spot, self.iterations = spot, 0
        self._engine = Engine(Game(spot, runouts), self._cost.seconds / 2)
        self._lock, self._job = threading.RLock(), Job[Any]()
        self._target = DEFAULT_TARGET
        self._checked = self._lowest = Status(0, math.inf)
        # The kernel's values are sums over pairs of hands, of which this share can be dealt.
        oop, ip = (hands.weights / hands.weights.sum() for hands in spot.ranges)
        self._dealt = float((oop * unblocked(ip)).sum())
        # What is known about the present strategies.
        self._totals: dict[bool, tuple[float, float]] = {}
        self._lanes: dict[tuple[int, int], Floats] = {}

    @property
    def nbytes(self) -> int:
        """The memory that it holds, as estimated."""
        return self._cost.bytes

    @property
    def values(self) -> tuple[float, float]:
        """What each player takes from the start on, out of position first."""
        return self._total(replying=False)

    @property
    def best_replies(self) -> tuple[float, float]:
        """What each player would take by a best reply to the other's present strategy."""
        return self._total(replying=True)

    @property
    def exploitability(self) -> float:
        """The mean of what the two players would gain by a best reply, in the unit of `values`.

        It is exact for the present strategies. A best reply keeps to its own player's locks.
        """
        with self._lock:
            played = self.spot.pot if self.spot.is_constant_sum else sum(self.values)
            return max(0.0, (sum(self.best_replies) - played) / 2)

    @property
    def converged(self) -> bool:
        """Whether the exploitability is within the last run's target."""
        return self.exploitability <= self._target * self.spot.pot_worth

    def run(
        self,
        target: float = DEFAULT_TARGET,
        *,
        iterations: int = DEFAULT_ITERATIONS,
        threads: int | None = None,
        progress: Callable[[Progress[Status]], object] | None = None,
    ) -> None:
        """Go on until the exploitability is `target` of the pot, or for `iterations` in all.

        `progress` is called between iterations, with the last `Status`, and may read the solver.
        Raise from it to stop. A later `run` resumes, and ends just where an unbroken one would.
        """
        check_target(target)
        limits.ITERATIONS.check(iterations)
        job, enough = Job(threads, progress), target * self.spot.pot_worth
        if job.may_stall:
            job.run(self._engine.load_kernel)
        # Chunks are not reported, since a stop inside an iteration would leave it half done.
        self._target, self._job = target, Job(threads)
        while True:
            with self._lock:
                is_current = self._checked.iterations == self.iterations
                is_done = is_current and self._checked.exploitability <= enough
                if is_done or self.iterations >= iterations:
                    break
                self._advance(self._next_check(enough), iterations)
                checked = self._checked if self._checked.iterations else None
                end = max(min(self._likely_end(enough), iterations), self.iterations + 1)
            job.report(max(self.iterations / end, job.latest.fraction), checked)
        job.report(1, Status(self.iterations, self.exploitability))

    def _likely_end(self, enough: float) -> float:
        """Extrapolate from the lowest measure, since a rise is usually brief."""
        if not self._lowest.iterations:
            return math.inf
        excess = self._lowest.exploitability / enough
        return float(self._lowest.iterations * excess ** (1 / _FASTEST_FALL))

    def _next_check(self, enough: float) -> int:
        """Return when to measure next. It costs most of an iteration, so it is rare at first."""
        last = self._checked.iterations
        latest = last + max(last // 2, _FIRST_CHECK)
        earliest = last + max(last // 32, _LEAST_GAP)
        return max(math.ceil(min(self._likely_end(enough), latest)), earliest, self.iterations + 1)

    def _advance(self, check: int, most: int) -> None:
        """Do a chunk of iterations, and measure if that brings them to `check`."""
        from .engine import learning_passes

        count = min(chunk_size(self._cost.seconds), min(check, most) - self.iterations)
        self._totals.clear()
        self._lanes.clear()
        self._engine.run(learning_passes(self.iterations + 1, count), self._job)
        self.iterations += count
        if self.iterations == check:
            self._checked = Status(check, self.exploitability)
            self._lowest = min(self._lowest, self._checked, key=lambda each: each.exploitability)

    def _total(self, *, replying: bool) -> tuple[float, float]:
        with self._lock:
            if replying not in self._totals:
                oop, ip = self._engine.values(replying, self._job)
                self._totals[replying] = oop / self._dealt, ip / self._dealt
            return self._totals[replying]

    def node(self, line: str | Sequence[str] = "") -> Node:
        """Return where a line such as `check,bet75,call,7d` leads. It does not solve again."""
        from .reading import read_node

        steps = self.spot.tree.follow(line)
        with self._lock:
            return read_node(self._engine, steps, self._lane_values)

    def _lane_values(self, visits: tuple[int, ...], player: int) -> Floats:
        if (visits[-1], player) not in self._lanes:
            # Those on the way here are kept, for the steps back.
            self._lanes = {key: kept for key, kept in self._lanes.items() if key[0] in visits}
            self._lanes[visits[-1], player] = self._engine.lane_values(visits, player, self._job)
        return self._lanes[visits[-1], player]


def solve(
    spot: Spot,
    *,
    target: float = DEFAULT_TARGET,
    iterations: int = DEFAULT_ITERATIONS,
    megabytes: int = DEFAULT_MEGABYTES,
    threads: int | None = None,
    progress: Callable[[Progress[Status]], object] | None = None,
) -> Solver:
    """Make a `Solver`, and run it to an exploitability of `target`, as a share of the pot."""
    check_target(target)
    solver = Solver(spot, megabytes=megabytes)
    solver.run(target, iterations=iterations, threads=threads, progress=progress)
    return solver
