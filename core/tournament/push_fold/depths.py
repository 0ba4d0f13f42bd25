"""Heads-up push/fold for chips at every depth: the classic chart."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from ... import limits
from ...arrays import Floats
from ...runtime.blas import one_thread
from ...runtime.cache import RESULTS
from ...runtime.pool import Job
from ..pots import Blinds
from ..values import Listener
from .games import Games, endings
from .play import play
from .regrets import solve_all
from .showdowns import PRIOR
from .solver import HEADS_UP_PROMISE_BB, MOST_ITERATIONS
from .table import Table, worth_at

GAP_BB = 0.02
_CHUNK_DEPTHS = 16


@dataclass(frozen=True, eq=False)
class Depths:
    """Equilibria by effective stack and class, in big blinds. `values` are the small blind's."""

    stacks: Floats
    shoves: Floats
    calls: Floats
    shove_gains: Floats
    call_gains: Floats
    values: Floats
    exploitability: Floats

    def shares(self, move: Literal["shove", "call"]) -> Floats:
        """Return the share of all starting hands that make a move, at each stack."""
        return (self.shoves if move == "shove" else self.calls) @ PRIOR

    def stretches(self, move: Literal["shove", "call"]) -> list[list[tuple[float, float]]]:
        """Return, for each class, the runs of stacks at which it mostly makes a move.

        A hand on the edge of a range can drop in and out of it. Such a gap only counts if making
        the move somewhere in it would lose more than `GAP_BB`.
        """
        moves, gains = (
            (self.shoves, self.shove_gains) if move == "shove" else (self.calls, self.call_gains)
        )
        stretches = []
        for made, gain in zip(moves.T >= 0.5, gains.T, strict=True):
            runs: list[tuple[int, int]] = []
            for start, end in np.flatnonzero(np.diff(made, prepend=False, append=False)).reshape(
                -1, 2
            ):
                if runs and gain[runs[-1][1] : start].min() >= -GAP_BB:
                    start = runs.pop()[0]
                runs.append((start, end))
            stretches.append([(float(self.stacks[a]), float(self.stacks[b - 1])) for a, b in runs])
        return stretches


def by_depth(
    blinds: Blinds | None = None, *, threads: int | None = None, progress: Listener | None = None
) -> Depths:
    """Solve heads-up for chips at each tenth of a big blind from 1 to 20."""
    scaled = Table([blinds.big if blinds else 1] * 2, blinds).blinds.in_big_blinds()
    depths = np.arange(10, 10 * limits.PUSH_FOLD_BB + 1) / 10
    job = Job[Any](threads, progress)

    def solve(part: Floats) -> tuple[Floats, ...]:
        stacks = np.column_stack([part, part])
        ends = endings(stacks, 0 * stacks, scaled, worth_at(Table([1, 1])).bounties)
        games = Games.of(ends.stacks - stacks[:, None], ends.forced)
        found = solve_all(
            games, np.full(len(part), HEADS_UP_PROMISE_BB / 2), iterations=MOST_ITERATIONS
        )
        values = (found.leaves * games.payoffs[..., 0]).sum(axis=1)
        moves, gains = found.strategy, play(games, found.strategy).hand_gains
        return moves[:, 0], moves[:, 2], gains[:, 0], gains[:, 2], values, found.exploitability

    def compute() -> Depths:
        chunks, solved = np.split(depths, range(_CHUNK_DEPTHS, len(depths), _CHUNK_DEPTHS)), []
        with one_thread():
            for result in job.map(solve, chunks):
                solved.append(result)
                job.report(len(solved) / len(chunks))
        return Depths(depths, *map(np.concatenate, zip(*solved, strict=True)))

    result: Depths = RESULTS.get(("by_depth", scaled), compute, job)
    return result
