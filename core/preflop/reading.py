"""Read a node off the stored strategies, solving again what a rare line needs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, frozen
from ..combos import COMBO_CLASS
from ..postflop import Lock
from ..postflop.node import rounded
from ..ranges import Range
from ..runtime.pool import Job
from ..tournament.push_fold.showdowns import CLASSES, PRIOR, TINY
from . import meetings
from .assumed import assumed_frequencies, is_never_taken
from .node import Action, Node
from .payoffs import CHANCE, ERROR, giving_up
from .search import Search
from .tree import OVER, State, Step

# Play that follows the first entry less often than this may be rough however low the exploitability
# is. It is solved again if its decisions, given the line, lose more than this share of the pot.
_RARE, _ROUGH = 0.02, 0.005
# A reach below this is too near the least that the passes allow.
_FAINT = 1e-5
# A frequency below this is a trace of early iterations, and is not shown.
_TRACE = 0.005
# A class with less than this of the likeliest one's weight does not arrive.
_ABSENT = 1e-4
# Where a class blocks all but this share of its rivals' ranges, the tables' error swamps its value.
_LEAST_UNBLOCKED = 5e-3

# Solves the game after some steps, for the entrants' reach, to a target in big blinds.
Refiner = Callable[[tuple[Step, ...], list[Floats], float], Search]


class _Decision(NamedTuple):
    """`chances` is by class, and the rest `[action, class]`, with values in big blinds."""

    chances: Floats
    strategy: Floats
    values: Floats


class Reader:
    """Walks down a line. `reach` is each entrant's, as the search in hand has it."""

    def __init__(
        self, search: Search, target: float, refine: Refiner | None, job: Job[Any]
    ) -> None:
        self._spot = search.engine.game.spot
        self._search, self._target, self._refine, self._job = search, target, refine, job
        self._steps: tuple[Step, ...] = ()
        self._state, self._start = self._spot.tree.root, 0
        self._reach = [PRIOR] * len(self._state.entrants)
        self._ranges = np.ones((self._spot.table.seats, CLASSES))
        self._chance, self._assumed = 1.0, list[Lock]()
        self._is_refined = self._is_rough = False

    def read(self, steps: Sequence[Step]) -> Node:
        """Return the node at the end of a line."""
        for step in steps:
            is_assumed = step.choices > 1 and self._take(step)
            self._steps, self._state = (*self._steps, step), step.after
            self._reach += [PRIOR] * (len(step.after.entrants) - len(self._reach))
            self._sharpen(is_assumed)
        return self._node()

    @property
    def _index(self) -> int:
        return self._search.outline.locate(self._steps[self._start :])

    @property
    def _pot(self) -> float:
        return round(sum([*self._state.put, *self._spot.tree.dead]), 9)

    def _take(self, step: Step) -> bool:
        """Narrow the ranges by an action, and return whether its range is assumed."""
        state, (chances, strategy, values) = step.before, self._decision()
        frequencies, lock = strategy[step.choice], self._spot.locked.get(self._steps)
        shown = self._shown(strategy)[step.choice]
        self._chance *= float(chances @ shown)
        is_given = lock is not None and chances @ lock.fixed[step.choice] > 0
        is_assumed = not is_given and is_never_taken(chances, frequencies)
        if is_assumed:
            names = [move.name for move in self._spot.tree.moves(state)]
            risked = (self._spot.tree.most(state) - state.put[state.seat]) / self._pot
            shown = frequencies = assumed_frequencies(
                names,
                step.choice,
                chances,
                strategy,
                values,
                is_limp=not state.raises,
                pots_risked=risked,
            )
            line = ",".join(each.name for each in (*self._steps, step))
            self._assumed.append(Lock(line, Range.from_classes(frequencies)))
        self._ranges[state.seat] *= shown
        if state.seat in state.entrants:
            slot = state.entrants.index(state.seat)
            self._reach[slot] = self._reach[slot] * frequencies
        elif step.name != "fold":
            self._reach.append(PRIOR * frequencies)
        elif self._reach:
            folds = (PRIOR * frequencies)[None].astype(np.float32)
            (factor,) = meetings.fold_factors(folds, np.array([len(self._reach)]))
            self._reach = [reach * factor for reach in self._reach]
        return is_assumed

    def _shown(self, strategy: Floats) -> Floats:
        """Return a strategy without its traces, unless a lock asks for them."""
        lock = self._spot.locked.get(self._steps)
        fixed, free = lock or (np.zeros_like(strategy), np.True_)
        kept = strategy * free * (strategy >= _TRACE * (strategy * free).sum(axis=0))
        left = 1 - np.minimum(fixed.sum(axis=0), 1)
        shown: Floats = (fixed + left * kept / (kept.sum(axis=0) + TINY)).round(6)
        return shown

    def _sharpen(self, is_assumed: bool) -> None:
        """Solve the game from here on again, if the search in hand says too little about it."""
        measure, index = self._search.measure(self._job), self._index
        chance, enough = measure.totals[index, CHANCE], max(_ROUGH * self._pot, 2 * self._target)
        is_rough = chance < _RARE and not measure.losses[index] < enough * chance
        if not (is_assumed or is_rough or any(reach.sum() < _FAINT for reach in self._reach)):
            return
        if self._refine is None:
            self._is_rough = True
            return
        self._reach = [reach / reach.sum() for reach in self._reach]
        self._search = self._refine(self._steps, self._reach, enough / 2)
        self._start, self._is_refined = len(self._steps), True

    def _decision(self) -> _Decision:
        state, search, index = self._state, self._search, self._index
        slots = dict(zip(state.entrants, self._reach, strict=True))
        own = slots.pop(state.seat, PRIOR)
        facing = meetings.facing(list(slots.values()))
        is_possible = facing > _LEAST_UNBLOCKED * facing.max()
        chances = own * (facing * is_possible if (own @ is_possible) > 0 else 1)

        search.measure(self._job)
        rows = slice(*search.outline.starts[index : index + 2])
        values = search.engine.values[rows] / np.where(is_possible, facing, np.nan)
        strategy, weights = search.engine.strategy(index), self._ranges[state.seat]
        if self._steps not in self._spot.locked:
            is_absent = is_possible & (weights < _ABSENT * weights.max())
            best = np.arange(len(values))[:, None] == values.argmax(axis=0)
            strategy = np.where(is_absent, best, strategy)
        return _Decision(chances / chances.sum(), strategy, values)

    def _actions(self) -> tuple[tuple[Action, ...], Floats]:
        state, tree = self._state, self._spot.tree
        if state.seat == OVER:
            return (), np.zeros(CLASSES)
        moves, lock = tree.moves(state), self._spot.locked.get(self._steps)
        chances, strategy, values = (
            self._decision()
            if len(moves) > 1
            else (PRIOR, np.ones((1, CLASSES)), np.zeros((1, CLASSES)))
        )
        fold = values[0] if moves[0].name == "fold" else giving_up(self._spot, state)
        gains, weights = (values - fold) * self._spot.big_blind_worth, self._ranges[state.seat]
        shown = frozen(self._shown(strategy))
        return tuple(
            Action(
                name=move.name,
                size=0.0 if move.name == "fold" else self._bets(move.state)[state.seat],
                share=min(round(float(chances @ shown[index]), 9), 1.0),
                range=rounded((weights * shown[index])[COMBO_CLASS], largest=weights.max()),
                frequencies=shown[index],
                values=frozen(gains[index]),
                locked=lock is not None and not lock.free[index].all(),
            )
            for index, move in enumerate(moves)
        ), chances

    def _bets(self, state: State) -> tuple[float, ...]:
        return tuple(round(max(put - self._spot.tree.ante, 0.0), 9) for put in state.put)

    def _node(self) -> Node:
        spot, state, seats = self._spot, self._state, range(self._spot.table.seats)
        actions, chances = self._actions()
        totals = self._search.measure(self._job).totals[self._index]
        means = totals * spot.big_blind_worth / (totals[CHANCE] if totals[CHANCE] > 0 else np.nan)
        return Node(
            spot=spot,
            line=tuple(step.name for step in self._steps),
            seat=None if state.seat == OVER else state.seat,
            pot=self._pot,
            bets=self._bets(state),
            stacks=tuple(round(spot.tree.behind(state, seat), 9) for seat in seats),
            folded=tuple(not state.live >> seat & 1 for seat in seats),
            actions=actions,
            ranges=tuple(rounded(each[COMBO_CLASS], largest=each.max()) for each in self._ranges),
            chance=self._chance,
            chances=frozen(chances),
            values=tuple(means[: len(seats)].tolist()),
            model_error=float(means[ERROR]),
            assumed=tuple(self._assumed),
            is_refined=self._is_refined,
            is_rough=self._is_rough,
        )
