"""What each size of a street's first bet is worth, when it is the only one allowed there."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from ..errors import InputError
from ..ranges import EMPTY
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .betting import IP, OOP, PLAYERS
from .cost import MEGABYTE, Cost, estimate_cost
from .locks import Lock
from .solver import solve
from .spot import Spot

EVERY_SIZE, NO_BET = "every", "check"
# Sizes differ little in value, so a small tree is solved to the first of these that is quick.
_FINE_TARGETS, _QUICK_SECONDS = (0.0001, 0.0003, 0.001), 2.0


class SizeValue(NamedTuple):
    """The bettor's value at the start of the street, its margin, and how often the bet is made.

    For chips without rake, the game's true value lies within the margin.
    """

    value: float
    margin: float
    frequency: float


@dataclass(frozen=True)
class SizeStudy:
    """The first bet of a spot: that of `player`, who if in position has been checked to."""

    spot: Spot
    player: int
    loosest_target: float

    @property
    def line(self) -> tuple[str, ...]:
        """The line to the decision."""
        return ("check",) if self.player == IP else ()

    @cached_property
    def locks(self) -> tuple[Lock, ...]:
        """The spot's locks that the games keep: those on other decisions."""
        spot = self.spot
        return tuple(lock for lock in spot.locks if spot.parse_line(lock.line)[:-1] != self.line)

    @cached_property
    def games(self) -> dict[str, Spot]:
        """The spot with no bet at that decision, with each size alone, and with every size."""
        tree = self.spot.tree
        state = tree.root if self.player == OOP else tree.moves(tree.root)[0].state
        if not (sizes := [move.name for move in tree.moves(state)[1:]]):
            raise InputError(f"{PLAYERS[self.player]} has no bet size on this street.")

        def without(dropped: list[str]) -> Spot:
            locks = (Lock(",".join((*self.line, name)), EMPTY) for name in dropped)
            return replace(self.spot, locks=(*self.locks, *locks))

        games = {kept: without([one for one in sizes if one != kept]) for kept in (NO_BET, *sizes)}
        return games | ({EVERY_SIZE: without([])} if len(sizes) > 1 else {})

    @cached_property
    def target(self) -> float:
        """The exploitability that each game is solved to."""
        quick = (one for one in _FINE_TARGETS if self._cost(one).seconds <= _QUICK_SECONDS)
        return min(next(quick, 1.0), self.loosest_target)

    @cached_property
    def cost(self) -> Cost:
        """The memory of one game, and the time of them all."""
        return self._cost(self.target)

    def _cost(self, target: float) -> Cost:
        each = estimate_cost(self.spot, target=target)
        return replace(each, seconds=len(self.games) * each.seconds)

    def values(
        self, progress: Callable[[Progress[Any]], object] | None = None
    ) -> dict[str, SizeValue]:
        """Solve each of `games`. The opponent knows which sizes are allowed, and adapts."""
        job, count, found = Job(None, progress), len(self.games), {}
        for place, (name, game) in enumerate(self.games.items()):
            part = job.part(place / count, (place + 1) / count)
            key = "size value", game.digest, self.player, self.target
            compute = partial(self._solve, game, part)
            found[name] = RESULTS.get(key, compute, part, memory=self.cost.bytes)
        return found

    def _solve(self, game: Spot, job: Job[Any]) -> SizeValue:
        solver = solve(
            game,
            target=self.target,
            megabytes=self.cost.bytes // MEGABYTE + 1,
            progress=lambda done: job.report(done.fraction),
        )
        value, margin = solver.values[self.player], solver.exploitability
        if game.is_constant_sum:
            # The true value lies between what the two best replies leave to this player.
            value = solver.best_replies[self.player] - margin
        return SizeValue(value, margin, 1 - solver.node(self.line).actions[0].share)
