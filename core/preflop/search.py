"""Iterate on one game until it is measured to be within a target."""

import math
from collections.abc import Sequence
from typing import Any

from ..arrays import Floats
from ..postflop import Status
from ..runtime.pool import Job, chunk_size
from .cost import Outline
from .engine import Engine, Measure
from .game import Game
from .meetings import FULL_RANK
from .spot import Spot
from .tree import Step

# The ranks of the three-way table that iterations use, each with about the finest exploitability
# that it allows, in big blinds. A search also moves on when it finds that the rank holds it back.
_RANKS = {12: 0.04, 16: 0.015, 24: 0.004, 32: 0.002, FULL_RANK: 0.0}
# Between two checks the exploitability falls by about this factor at most.
_STRIDE = 4
_FIRST_CHECK, _LEAST_GAP = 12, 4
# Exploitability falls about as fast as this power of the iterations, or slower.
_FASTEST_FALL = 2.5


class Search:
    """The engine of the game after a `line`, and when to measure it. All is in big blinds."""

    def __init__(
        self,
        spot: Spot,
        shape: Outline,
        job: Job[Any],
        line: Sequence[Step] = (),
        reach: Sequence[Floats] = (),
    ) -> None:
        self.outline, self.engine = shape, Engine(Game(spot, shape, line, reach, job))
        self.checked = Status(0, math.inf)
        self._measure: Measure | None = None
        self._rank = min(_RANKS) if self.engine.game.parts else FULL_RANK
        # How much more exploitable the whole table last found the strategies than the rank in use.
        self._hidden = 0.0
        self._is_exact = False

    def measure(self, job: Job[Any]) -> Measure:
        """Return the present strategies' measure on the whole table."""
        if self._measure is None:
            self._measure = self.engine.measure(job)
        return self._measure

    def is_within(self, target: float) -> bool:
        """Whether the last check was of the present strategies, and met a target."""
        is_current = self._is_exact and self.checked.iterations == self.engine.iterations
        return is_current and self.checked.exploitability <= target

    def accept(self, job: Job[Any]) -> None:
        """Take the measure of strategies that were loaded as a check."""
        self.checked = Status(self.engine.iterations, self.measure(job).exploitability)
        self._is_exact = True

    def likely_end(self, target: float) -> float:
        """Return the iteration at which the target may be met."""
        if not self.checked.iterations:
            return math.inf
        excess = self.checked.exploitability / target
        return float(self.checked.iterations * excess ** (1 / _FASTEST_FALL))

    def advance(self, target: float, most: int, job: Job[Any]) -> None:
        """Do a chunk of iterations, up to `most` in all, and check them if that is due."""
        done, last = self.engine.iterations, self.checked.iterations
        soonest, latest = last + max(last // 10, _LEAST_GAP), max(2 * last, _FIRST_CHECK)
        due = max(math.ceil(min(self.likely_end(target), latest)), soonest, done + 1)
        aim = max(target, self.checked.exploitability / _STRIDE)
        self._rank = max(self._rank, next(rank for rank, finest in _RANKS.items() if aim >= finest))
        count = min(chunk_size(self.outline.iteration_seconds), min(due, most) - done)
        self._measure = None
        self.engine.learn(count, self._rank, job)
        if self.engine.iterations == due:
            self._check(target, job)

    def _check(self, target: float, job: Job[Any]) -> None:
        if self._rank == FULL_RANK:
            self.accept(job)
            return
        rough = self.engine.measure(job, self._rank).exploitability
        self.checked, self._is_exact = Status(self.engine.iterations, rough + self._hidden), False
        if self.checked.exploitability <= target:
            self.accept(job)
            self._hidden = max(self.checked.exploitability - rough, 0)
            if self._hidden > target / 2:
                self._rank, self._hidden = min(rank for rank in _RANKS if rank > self._rank), 0.0
