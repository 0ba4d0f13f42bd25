"""A tree in sequence form, as the flat arrays that the passes read.

Entrants have a *slot*: 0 for the first in, 1 and 2 for the next. A *row* holds one slot's reach for
the 169 classes. It is a root, an action of a decision, or another row times a factor: the chance
that an outsider folds given this hand, or a term of the flop model. A *term* is a sum over one row
of each entrant, weighted by the chances of a showdown's results and by their payoffs.

The *trunk* has all play between one or two entrants, which meet by exact counts. Play among three
is cut into *parts*, which take their root rows from the trunk and need nothing from each other.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from ..runtime.pool import Job
from ..tournament.push_fold.showdowns import CLASSES, PRIOR
from . import flop_model
from .cost import Outline
from .payoffs import Payoffs
from .spot import Spot
from .tree import MOST_ENTRANTS, State, Step

Singles = NDArray[np.float32]

SLOTS = MOST_ENTRANTS
# An operation is a kind, a parent row, its first row, a count of actions, a source, a row of locks
# (or -1) and a node. The source is a row of the inputs, of the factors or of the strategies.
ROOT, FACTOR, DECISION = range(3)
_PARENT, _FIRST = 1, 2
# A term's kind is the number of players at its showdown. An outsider's fold is valued like a pot
# that one player wins, but for that outsider alone.
FOLD = 0
# Small enough that six seats keep several threads busy. Smaller parts cost more CPU in all.
_PART_NODES = 400


class Group(NamedTuple):
    """Terms of one kind, seen from the entrant on one axis of their table.

    `terms` has the columns that `passes.collect` names, and `rivals` the rows on the other axes.
    """

    kind: int
    axis: int
    terms: Ints
    rivals: Ints


class Part(NamedTuple):
    """Operations and groups by slot. A slot's rows run from its `offsets` to the next slot's.

    `sources` are the rows of the trunk, or of the game's `roots`, that are the part's inputs.
    """

    operations: tuple[Ints, ...]
    groups: tuple[tuple[Group, ...], ...]
    offsets: Ints
    sources: Ints


class Outsider(NamedTuple):
    """A seat's first decision, with so many `entrants` before it and `turn` folds before those."""

    node: int
    seat: int
    entrants: int
    turn: int
    payoff_row: int
    root: int


@dataclass(eq=False)
class _Draft:
    """A part while it is built. A row's name is its number within its slot × SLOTS + the slot."""

    operations: list[list[tuple[int, ...]]] = field(default_factory=lambda: [[], [], []])
    sizes: list[int] = field(default_factory=lambda: [0] * SLOTS)
    # By kind: a node, a row of payoffs, each axis's row, and each axis's seat.
    terms: list[list[tuple[int, ...]]] = field(default_factory=lambda: [[], [], [], []])
    inputs: dict[int, int] = field(default_factory=dict)
    nodes: int = 0

    def add(
        self, kind: int, parent: int, source: int, count: int = 1, lock: int = -1, node: int = 0
    ) -> int:
        """Add an operation in its parent's slot, and return its first row."""
        slot = parent % SLOTS
        first = self.sizes[slot] * SLOTS + slot
        self.operations[slot].append((kind, parent, first, count, source, lock, node))
        self.sizes[slot] += count
        return first

    def root(self, slot: int, source: int) -> int:
        return self.add(ROOT, slot, self.inputs.setdefault(source, len(self.inputs)))

    def rows(self, names: Ints) -> Ints:
        rows: Ints = np.cumsum([0, *self.sizes])[names % SLOTS] + names // SLOTS
        return rows

    def finish(self, axes: int, sources: Ints, payoffs: Floats) -> Part:
        operations = tuple(np.array(each, np.int32).reshape(-1, 7) for each in self.operations)
        for each in operations:
            each[:, _PARENT : _FIRST + 1] = self.rows(each[:, _PARENT : _FIRST + 1])
        groups: list[list[Group]] = [[], [], []]
        # Folds come last, since what they pay depends on the rest.
        for kind in (1, 2, 3, FOLD):
            terms = np.array(self.terms[kind], np.int32).reshape(-1, 2 + 2 * axes)
            names, rows = terms[:, 2 : 2 + axes], self.rows(terms[:, 2 : 2 + axes]).astype(np.int32)
            for axis in range(1 if kind == FOLD else axes):
                seats = terms[:, 2 + axes + axis]
                seen = np.column_stack([terms[:, :2], rows[:, axis], seats])
                for slot in range(SLOTS):
                    chosen = (names[:, axis] % SLOTS == slot) & (seats >= 0)
                    if kind == 1 and slot:  # The first slot also adds up everybody's payoffs.
                        chosen &= payoffs[terms[:, 1], seats] != 0
                    if chosen.any():
                        rivals = np.ascontiguousarray(np.delete(rows[chosen], axis, axis=1))
                        groups[slot].append(Group(kind, axis, seen[chosen], rivals))
        offsets = np.cumsum([0, *self.sizes])
        return Part(operations, tuple(map(tuple, groups)), offsets, sources)


class Game:
    """The game that follows a `line`, which its entrants reach with the ranges `reach`.

    `factors` has a row for each of the `outsiders`, then the flop model's terms. `locks` has
    rows of frequencies, which are -1 where an action is free.
    """

    def __init__(
        self,
        spot: Spot,
        shape: Outline,
        line: Sequence[Step],
        reach: Sequence[Floats],
        job: Job[Any],
    ) -> None:
        self.spot, self.outline = spot, shape
        self.outsiders: list[Outsider] = []
        self._payoffs, self._trunk, self._drafts = Payoffs(spot), _Draft(), list[_Draft]()
        self._ratios: dict[float, int] = {}
        self._first_ratio = sum(map(_is_outsiders, shape.states))
        self._set_locks(tuple(line))
        self.roots = np.array([PRIOR, *reach], np.float32)
        # Any two cards, for the missing rival of a lone entrant.
        self._anybody = self._trunk.root(2, 0)
        self._walk(tuple(self._trunk.root(slot, 1 + slot) for slot in range(len(reach))), job)

        self.payoffs = self._payoffs.table(job)
        self.trunk = self._trunk.finish(2, np.array(list(self._trunk.inputs)), self.payoffs)
        self.parts = [
            draft.finish(3, self._trunk.rows(np.array(list(draft.inputs))), self.payoffs)
            for draft in self._drafts
        ]
        roots = self._trunk.rows(np.array([each.root for each in self.outsiders], int)).tolist()
        self.outsiders = [
            each._replace(root=n) for each, n in zip(self.outsiders, roots, strict=True)
        ]
        self.entrant_roots = self._trunk.rows(np.array(self._given, int))
        terms = [flop_model.terms(ratio) for ratio in self._ratios]
        constants = [row for each in terms for row in (each.a, -each.b)]
        self.factors = np.array([*np.ones((self._first_ratio, CLASSES)), *constants], np.float32)
        self.factors = self.factors.reshape(-1, CLASSES)
        del self._payoffs, self._trunk, self._drafts

    def _set_locks(self, line: tuple[Step, ...]) -> None:
        rows: list[Floats] = []
        self.lock_rows: dict[int, int] = {}
        for steps, (fixed, free) in self.spot.locked.items():
            if steps[: len(line)] == line:
                self.lock_rows[self.outline.locate(steps[len(line) :])] = len(rows)
                rows += list(np.where(free, -1, fixed))
        self.locks = np.array(rows, np.float32).reshape(-1, CLASSES)

    def _walk(self, given: tuple[int, ...], job: Job[Any]) -> None:
        shape, trunk, self._given = self.outline, self._trunk, given
        # What each node inherits: its part, each entrant's row there, and the folds before them.
        places = {0: (trunk, given, 0)}
        for node, state in enumerate(shape.states):
            if not node % 4_096:
                job.report(job.latest.fraction)
            draft, rows, turn = places.pop(node)
            for slot in range(len(rows), len(state.entrants)):  # These entered unasked.
                rows = (*rows, self._prior(draft, slot))
            count, start = shape.counts[node], shape.starts[node]
            children, outside = shape.children[start : start + count], rows
            if is_new := _is_outsiders(state):
                root = trunk.root(len(rows), 0)
                rows = (*rows, root)
            if draft is trunk and len(rows) == SLOTS:
                draft = self._open_draft()
                rows = tuple(draft.root(slot, row) for slot, row in enumerate(rows))
            draft.nodes += 1
            if not count:
                self._add_ending(draft, node, state, rows)
                continue
            slot = len(rows) - 1 if is_new else state.entrants.index(state.seat)
            first = draft.add(
                DECISION, rows[slot], start, count, self.lock_rows.get(node, -1), node
            )
            for action, child in enumerate(children):
                places[child] = (
                    draft,
                    (*rows[:slot], first + SLOTS * action, *rows[slot + 1 :]),
                    turn,
                )
            if is_new:
                index, payoff_row = len(self.outsiders), -1
                if not shape.states[children[0]].live >> state.seat & 1:
                    payoff_row, rivals = self._payoffs.reserve(), rows[:-1] or (self._anybody,)
                    term = node, payoff_row, first, *rivals, state.seat, *[-1] * len(rivals)
                    draft.terms[FOLD].append(term)
                    passed = tuple(trunk.add(FACTOR, row, index) for row in outside)
                    places[children[0]] = trunk, passed, turn + (not outside)
                self.outsiders.append(Outsider(node, state.seat, slot, turn, payoff_row, root))

    def _prior(self, draft: _Draft, slot: int) -> int:
        root = self._trunk.root(slot, 0)
        return root if draft is self._trunk else draft.root(slot, root)

    def _open_draft(self) -> _Draft:
        if not self._drafts or self._drafts[-1].nodes >= _PART_NODES:
            self._drafts.append(_Draft())
        return self._drafts[-1]

    def _add_ending(self, draft: _Draft, node: int, state: State, rows: tuple[int, ...]) -> None:
        seats, players = state.entrants, state.players
        row, contests = self._payoffs.ending(state.put, players)
        if len(seats) == 1:
            rows, seats = (*rows, self._anybody), (*seats, -1)
        shown = rows
        if len(players) == 2 < len(seats):  # The table has the two live hands first.
            axes = sorted(range(SLOTS), key=lambda slot: seats[slot] not in players)
            shown = tuple([rows[slot] for slot in axes])
            draft.terms[2].append((node, row, *shown, *[seats[slot] for slot in axes]))
        else:
            draft.terms[len(players)].append((node, row, *rows, *seats))
        if self.spot.after_flop == "model":
            for last, first, ratio, transfer_row in contests:
                factor = self._first_ratio + 2 * self._ratios.setdefault(ratio, len(self._ratios))
                for place, source in ((last, factor), (first, factor + 1)):
                    weighted = list(rows)
                    weighted[shown[place] % SLOTS] = draft.add(FACTOR, shown[place], source)
                    draft.terms[1].append((node, transfer_row, *weighted, *seats))


def _is_outsiders(state: State) -> bool:
    """Whether a seat that has no place in the pot yet is to act."""
    return state.seat >= 0 and state.seat not in state.entrants
