"""Counterfactual regret minimisation on a `Game`, discounted and predictive as in push/fold.

An iteration is a pass for each slot in turn. A pass plays the trunk forward, then each part forward
and back on the pool, and then the trunk back. Parts are added in order, so that the result is the
same on any number of threads.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats
from ..runtime.blas import one_thread
from ..runtime.pool import Job
from ..tournament.push_fold.showdowns import CLASSES, PRIOR
from . import meetings, passes
from .game import DECISION, FOLD, SLOTS, Game, Group, Part, Singles
from .meetings import FULL_RANK
from .passes import LEARN, REPLY, VALUE
from .payoffs import CHANCE

# After iteration t, a positive regret keeps t^p / (t^p + 1) of itself, and the average weighs the
# iteration by about t to its own power.
_POSITIVE_POWER, _NEGATIVE_DISCOUNT, _AVERAGING_POWER = 1.2, 0.75, 5.0
# The next strategy is matched to the regrets plus this much of the latest, as a prediction.
_OPTIMISM = 0.25
_TERMS_AT_ONCE = 256


@dataclass(frozen=True, eq=False)
class Measure:
    """The average strategies, played out. All is in big blinds.

    totals: `[node, column]`, the payoffs' columns summed over what follows the node.
    losses: `[node]`, the sum over the decisions from there on of what each could gain alone.
    gains: by seat, what a best reply gains.

    A node's sums leave out the chance of the folds before its first entrant.
    """

    totals: Floats
    losses: Floats
    gains: Floats

    @property
    def exploitability(self) -> float:
        """The sum of the seats' gains."""
        return float(self.gains.sum())


class _Pass(NamedTuple):
    slot: int
    modes: tuple[int, ...]
    rank: int
    weights: Singles
    kept: Singles
    discounts: Singles
    is_adding: bool


class Engine:
    """A game's regrets and average strategies.

    After a `measure`, `values` has each action's counterfactual values with best play after it.
    """

    def __init__(self, game: Game) -> None:
        shape, table = game.outline, game.spot.table
        self.game, self.iterations = game, 0
        rows = (np.zeros((shape.starts[-1], CLASSES), np.float32) for _ in range(4))
        self._regrets, self._current, self.average, self.values = rows
        self._parents = np.array(shape.parents)
        self._totals = np.zeros((len(shape.parents), game.payoffs.shape[1]))
        self._losses, self._scales = np.zeros((len(shape.parents), 1)), np.ones(len(shape.parents))
        # For chips, what a fold is worth does not depend on the play after it.
        self._folds_vary = bool(table.payouts or table.bounties)

        self._outsiders = np.array(game.outsiders, int).reshape(-1, 6)
        self._folders = np.flatnonzero(self._outsiders[:, 4] >= 0)
        nodes, self._seats, self._entrants, _, self._fold_rows, _ = self._outsiders[self._folders].T
        self._after_fold = nodes + 1
        self._fold_plan, self._fold_plan_rows = self._plan(nodes.tolist())
        self._bounds = game.payoffs.min(axis=0)[self._seats], game.payoffs.max(axis=0)[self._seats]
        posted = np.add(game.spot.tree.root.put, game.spot.tree.dead)
        game.payoffs[self._fold_rows, self._seats] = -posted[self._seats]

    def _plan(self, nodes: list[int]) -> tuple[Any, Any]:
        """Return operations that play some decisions from one root, and each one's first row."""
        shape, locks = self.game.outline, self.game.lock_rows
        firsts = np.cumsum([1, *(shape.counts[node] for node in nodes)])
        plan = [
            (DECISION, 0, first, shape.counts[node], shape.starts[node], locks.get(node, -1), node)
            for node, first in zip(nodes, firsts, strict=False)
        ]
        return np.array([(0,) * 7, *plan], np.int32), firsts

    def _play(self, plan: Any, rows: int, weights: Singles, root: Floats) -> Singles:
        reach, game = np.empty((rows, CLASSES), np.float32), self.game
        passes.forward(
            plan, root[None].astype(np.float32), game.factors, weights, game.locks, reach
        )
        return reach

    def strategy(self, node: int) -> Floats:
        """Return a decision's average strategy as `[action, hand]`."""
        plan, firsts = self._plan([node])
        shares = self._play(plan, firsts[-1], self.average, np.ones(CLASSES))[1:].astype(float)
        strategy: Floats = shares / shares.sum(axis=0)
        return strategy

    def learn(self, count: int, rank: int, job: Job[Any]) -> None:
        """Do some iterations, with the three-way table on its first `rank` basis vectors."""
        with one_thread():
            for _ in range(count):
                self.iterations += 1
                grown, past = self.iterations**_POSITIVE_POWER, 1 - 1 / self.iterations
                rates = [grown / (grown + 1), _NEGATIVE_DISCOUNT, past**_AVERAGING_POWER, _OPTIMISM]
                discounts = np.array(rates, np.float32)
                for slot in range(SLOTS if self.game.parts else 2):
                    is_adding = not slot and self._folds_vary
                    step = _Pass(
                        slot, (LEARN,), rank, self._current, self.average, discounts, is_adding
                    )
                    self._pass(step, job)

    def measure(self, job: Job[Any], rank: int = FULL_RANK) -> Measure:
        """Value the average strategies, and the best replies to them."""
        gained, unused = np.zeros(self.game.trunk.offsets[-1]), np.zeros(4, np.float32)
        self._losses[:] = 0
        with one_thread():
            for slot in range(SLOTS if self.game.parts else 2):
                step = _Pass(
                    slot, (VALUE, REPLY), rank, self.average, self.values, unused, not slot
                )
                reach, (played, best) = self._pass(step, job)
                gained += (reach * (best - played)).sum(axis=1, dtype=float)
        passes.accumulate(self._losses, self._parents, self._scales)
        turns = np.cumprod([1, *self._scales[self._after_fold[self._entrants == 0]]])
        gains, (_, seats, _, turn, _, roots) = (
            np.zeros(self.game.spot.table.seats),
            self._outsiders.T,
        )
        np.add.at(gains, seats, turns[turn] * gained[roots])
        for seat, root in zip(
            self.game.outline.states[0].entrants, self.game.entrant_roots, strict=False
        ):
            gains[seat] += gained[root]
        return Measure(
            self._totals.copy(), self._losses[:, 0].copy(), gains / self._totals[0, CHANCE]
        )

    def _pass(self, step: _Pass, job: Job[Any]) -> tuple[Singles, Singles]:
        """Return the trunk's reach, and its values by mode."""
        game, trunk = self.game, self.game.trunk
        self._set_folds(step.weights)
        if step.is_adding:
            self._totals[:] = 0
        inputs = game.roots[trunk.sources]
        reach = self._forward(trunk, inputs, step)
        values = np.zeros((len(step.modes), *reach.shape), np.float32)

        def solve(part: Part) -> Singles:
            return self._part(part, reach[part.sources], step)

        results = job.map(solve, game.parts) if len(game.parts) > 1 else map(solve, game.parts)
        ends = np.zeros_like(reach)
        groups = trunk.groups[step.slot]
        for group in groups:
            if group.kind != FOLD:
                self._collect(group, reach, ends, step, in_trunk=True)
        for part, outputs in zip(game.parts, results, strict=True):
            values[:, part.sources] += outputs
        if step.is_adding:
            self._value_folds()
        for group in groups:
            if group.kind == FOLD:
                self._collect(group, reach, ends, step, in_trunk=True)
        values += ends
        self._backward(trunk, reach, values, step)
        return reach, values

    def _set_folds(self, weights: Singles) -> None:
        """Write what each outsider's fold does to the chances of the play after it."""
        plan, firsts = self._fold_plan, self._fold_plan_rows
        folds = self._play(plan, firsts[-1], weights, PRIOR)[firsts[:-1]]
        is_first = self._entrants == 0
        self._scales[self._after_fold[is_first]] = folds[is_first].sum(axis=1)
        if not is_first.all():
            self.game.factors[self._folders] = meetings.fold_factors(folds, self._entrants)

    def _value_folds(self) -> None:
        """Make an outsider's fold worth its mean payoff after it, whatever the cards folded."""
        passes.accumulate(self._totals, self._parents, self._scales)
        if not self._folds_vary:
            return
        sums, chances = (self._totals[self._after_fold, n] for n in (self._seats, CHANCE))
        means = np.divide(sums, chances, out=np.zeros(len(sums)), where=chances != 0)
        self.game.payoffs[self._fold_rows, self._seats] = means.clip(*self._bounds)

    def _forward(self, part: Part, inputs: Singles, step: _Pass) -> Singles:
        reach, game = np.empty((part.offsets[-1], CLASSES), np.float32), self.game
        for operations in part.operations:
            passes.forward(operations, inputs, game.factors, step.weights, game.locks, reach)
        return reach

    def _backward(self, part: Part, reach: Singles, values: Singles, step: _Pass) -> Singles:
        outputs, game = np.zeros((len(values), len(part.sources), CLASSES), np.float32), self.game
        for mode, rows, out in zip(step.modes, values, outputs, strict=True):
            passes.backward(
                part.operations[step.slot], mode, game.factors, step.weights, game.locks,
                reach, rows, out, step.kept, self._losses, self._regrets, step.discounts,
            )  # fmt: skip
        return outputs

    def _part(self, part: Part, inputs: Singles, step: _Pass) -> Singles:
        """Play a part forward and back, and return the values of its inputs by mode."""
        reach, basis = self._forward(part, inputs, step), meetings.basis(step.rank)
        vectors = reach @ basis
        ends = np.zeros_like(vectors)
        for group in part.groups[step.slot]:
            self._collect(group, vectors, ends, step, in_trunk=False)
        own = slice(*part.offsets[step.slot : step.slot + 2])
        values = np.empty((len(step.modes), *reach.shape), np.float32)
        values[:, own] = ends[own] @ basis.T
        return self._backward(part, reach, values, step)

    def _collect(
        self, group: Group, vectors: Singles, ends: Singles, step: _Pass, *, in_trunk: bool
    ) -> None:
        """Add a group's terms to `ends`, the values of the rows before those of later play."""
        players, width = max(group.kind, 1), vectors.shape[1]
        is_adding = step.is_adding and group.kind != FOLD
        for start in range(0, len(group.terms), _TERMS_AT_ONCE):
            terms, rivals = (each[start : start + _TERMS_AT_ONCE] for each in group[2:])
            if in_trunk:
                sums = vectors[rivals[:, 0]] @ meetings.pair_table(players, group.axis)
            else:
                both = np.empty((len(terms), width, width), np.float32)
                passes.outer(vectors, rivals, both)
                table = meetings.triple_table(players, group.axis if players > 1 else 0, width)
                sums = both.reshape(len(terms), -1) @ table
            sums = sums.reshape(len(terms), -1, width)
            passes.collect(terms, sums, self.game.payoffs, vectors, ends, self._totals, is_adding)
