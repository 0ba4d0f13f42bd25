"""Run passes over a game on the pool. No sum depends on the number of threads."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from ..runtime.pool import Job
from .cost import FINE_ROWS
from .forests import LANES
from .game import Game, Place
from .passes import LEARN, LINED_UP, PASS, PLAY, REPLY, Scratch, Strategies, run_passes
from .showdowns import ENTRY, TIER
from .tables import Records
from .vectors import DROPPED_BITS, SMALLEST, Rows, aligned_rows, unpacked

# While learning, every hand reaches every decision at least this often. So a line that nobody
# takes still gets a sensible strategy, and no product is a slow denormal number.
_LEAST_LEARNING_REACH, _LEAST_REACH = 1e-6, 1e-14
# Discounted CFR (Brown and Sandholm, 2019): after iteration t, positive regrets keep a share of
# t^ALPHA / (t^ALPHA + DAMPING), and the average weighs it by about t^GAMMA. The paper has a damping
# of 1 and halves negative regrets. On large trees, ours need about a sixth fewer iterations.
_ALPHA, _DAMPING, _GAMMA = 1.5, 1.5, 3.0
_GOLDEN_RATIO = (5**0.5 - 1) / 2
# Handing shorter work to another thread costs more than it saves.
_PART_SECONDS = 0.0003
_CHUNK_SECONDS = 0.01


def learning_passes(first: int, count: int) -> Records:
    """Return the two passes of each of `count` iterations, numbered from `first`."""
    passes = np.zeros((count, 2), PASS)
    number = np.arange(first, first + count, dtype=float)[:, None]
    passes["hero"], passes["mode"], passes["least_reach"] = (0, 1), LEARN, _LEAST_LEARNING_REACH
    passes["discount"] = 1 - _DAMPING / ((number - 1) ** _ALPHA + _DAMPING)
    passes["weight"] = (_GAMMA + 1) / (number + _GAMMA)
    # Rounding up or down by an evenly spread dither keeps small updates from being lost.
    passes["dither"] = number * _GOLDEN_RATIO % 1 * 2**DROPPED_BITS
    return passes.ravel()


def _valuing_pass(hero: int, mode: int) -> Records:
    return np.array([(hero, mode, _LEAST_REACH, 1, 0, 0)], PASS)


class Engine:
    """The strategies of one game, and the passes over them. One caller at a time may use it."""

    def __init__(self, game: Game, pass_seconds: float) -> None:
        self.game, self._pass_seconds = game, pass_seconds
        rows = game.rows, game.rows, game.rows if game.rows <= FINE_ROWS else 0
        self.strategies = Strategies(*(np.zeros((count, LANES), np.int16) for count in rows))
        self._tables = [
            tuple(table)
            for table in (game.hands, game.boards, game.betting, game.locks, self.strategies)
        ]
        # Parts leave the first street's lanes alone, so one of them can borrow their scratch.
        self._own = self._scratch()
        self._spare = [self._own]
        self._start, self._result = aligned_rows(1, game.width), aligned_rows(1, game.width)
        self._start[0, :-1, 0] = 1
        self._split()

    def _scratch(self) -> Scratch:
        game, forests = self.game, self.game.betting.records
        return Scratch(
            reach=aligned_rows(game.groups, game.width),
            values=aligned_rows(game.groups, game.width),
            roots=aligned_rows(game.width),
            block=aligned_rows(LANES + int(forests["actions"].max())),
            by_card=aligned_rows(52),
            square=aligned_rows(LANES),
            picks=np.zeros(game.width, np.uint32),
            counting=np.arange(game.width, dtype=np.uint32),
            entries=np.zeros((2, 2, game.width), ENTRY),
            tiers=np.zeros((2, game.width), TIER),
            lined_up=np.full(2, -1, LINED_UP),
        )

    def _split(self) -> None:
        """Divide the next street's visits into parts that each have their own sum."""
        game = self.game

        def part_of(visit: int) -> tuple[int, int]:
            seconds = game.work_before[visit] * self._pass_seconds
            return game.visits["group"][visit], seconds // _PART_SECONDS

        is_long = self._pass_seconds > 4 * _PART_SECONDS
        parts = [list(visits) for _, visits in groupby(game.children(0), part_of) if is_long]
        for part, visits in enumerate(parts):
            game.visits["part"][visits] = part
        self._groups = [int(game.visits["group"][visits[0]]) for visits in parts]
        self._bounds = [*(game.spans[visits[0], 0] for visits in parts), len(game.tour) - 1]
        self._work_before = game.work_before[[visits[0] for visits in parts]]
        self._sums = aligned_rows(len(parts), game.width)

    def _call(
        self, passes: Records, steps: Ints, incoming: Rows, outgoing: Rows, scratch: Scratch
    ) -> None:
        tables: list[Any] = [*self._tables, tuple(scratch)]
        run_passes(passes, steps, incoming, outgoing, self.game.visits, *tables)

    def load_kernel(self) -> None:
        """Compile the kernel, or load it from disk, by making no pass."""
        self._call(np.zeros(0, PASS), self.game.tour, self._start, self._result, self._own)

    def _from_start(self, passes: Records, steps: Ints) -> None:
        self._result[:] = 0
        self._call(passes, steps, self._start, self._result, self._own)

    def _in_one_chunk(self, passes: Records, steps: Ints, job: Job[Any]) -> None:
        if len(passes) * self._pass_seconds * len(steps) / len(self.game.tour) < _PART_SECONDS:
            self._from_start(passes, steps)
        else:
            job.run(lambda: self._from_start(passes, steps))

    @contextmanager
    def _borrowed_scratch(self) -> Iterator[Scratch]:
        try:
            scratch = self._spare.pop()
        except IndexError:
            scratch = self._scratch()
        yield scratch
        self._spare.append(scratch)

    def run(self, passes: Records, job: Job[Any]) -> None:
        """Make whole passes over the game."""
        tour = self.game.tour
        if not self._groups:
            self._in_one_chunk(passes, tour, job)
            return
        for index in range(len(passes)):
            turn = passes[index : index + 1]
            self._from_start(turn, tour[:1])
            self._run_parts(turn, job)
            self._from_start(turn, tour[-1:])

    def _run_parts(self, turn: Records, job: Job[Any]) -> None:
        def work(parts: tuple[int, int]) -> None:
            first, end = parts
            self._sums[first:end] = 0
            steps = self.game.tour[self._bounds[first] : self._bounds[end]]
            with self._borrowed_scratch() as scratch:
                self._call(turn, steps, self._own.reach, self._sums, scratch)

        # As many chunks of equal work for each thread.
        chunks = job.threads * math.ceil(self._pass_seconds / job.threads / _CHUNK_SECONDS)
        cuts = np.searchsorted(self._work_before, np.arange(chunks) / chunks).tolist()
        for _ in job.map(work, pairwise(sorted({*cuts, len(self._groups)}))):
            pass
        for group, partial in zip(self._groups, self._sums, strict=True):
            self._own.values[group] += partial

    def values(self, replying: bool, job: Job[Any]) -> list[float]:
        """Return what each player gets by the average strategy, or by a best reply to the other's.

        Each is a sum over pairs of hands, not yet divided by the chance that one can be dealt.
        """
        values = []
        for hero, weights in enumerate(self.game.hands.weights.astype(float)):
            self.run(_valuing_pass(hero, REPLY if replying else PLAY), job)
            values.append(
                float((weights * self._result[0, : len(weights), 0]).sum()) * self.game.unit
            )
        return values

    def lane_values(self, visits: tuple[int, ...], hero: int, job: Job[Any]) -> Floats:
        """Return (lane, column): the hero's counterfactual values at the last visit's endings."""
        game, turn = self.game, _valuing_pass(hero, PLAY)
        if len(visits) == 1:
            self.run(turn, job)
        else:
            down, up = game.spans[visits[-1]]
            steps = np.append(2 * np.array(visits[:-1], np.uint32), game.tour[down:up])
            self._in_one_chunk(turn, steps, job)
        visit = game.visits[visits[-1]]
        groups = game.betting.records["groups"][visit["forest"]]
        values = self._own.values[visit["lanes"] :][:groups].transpose(0, 2, 1)
        return np.array(values.reshape(-1, game.width) * np.float64(game.unit))

    def strategy(self, place: Place) -> Floats:
        """Return (action, combo): the average strategy at a decision. Combos not held get 0."""
        game, branch = self.game, place.branch
        visit, player, count = (
            game.visits[place.visits[-1]],
            branch.state.player,
            len(branch.children),
        )
        blocks = np.arange(-(-game.boards.records["columns"][visit["board"], player] // LANES))
        actions = game.forests[visit["forest"]].actions[player]
        first = visit["rows"][player] + branch.children[0].sequences[player] - LANES
        offsets = np.arange(count)[:, None]
        stored = unpacked(self.strategies.average[first + actions * blocks + offsets])
        weights = np.maximum(stored, SMALLEST, dtype=float)
        fixed = np.zeros_like(weights)
        if (lock := game.locks.starts[visit["locks"], player, branch.index]) >= 0:
            weights *= game.locks.free[lock + count * blocks + offsets]
            fixed += game.locks.fixed[lock + count * blocks + offsets]
        left = np.maximum(1 - fixed.sum(axis=0), 0)
        shares = fixed + left * weights / np.maximum(weights.sum(axis=0), np.finfo(float).tiny)
        return game.by_combo(shares.reshape(count, -1), place, player)
