"""The outline of a tree, and the memory and likely time of its solve. Nothing here needs numba."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from .. import limits
from ..errors import InputError
from ..postflop import Cost
from ..postflop.cost import MEGABYTE, format_bytes
from .spot import Spot
from .tree import OVER, State, Step, Tree

DEFAULT_MEGABYTES = 400
# The default target, in big blinds, grows with the tree between these two.
_FINEST_TARGET, _COARSEST_TARGET, _TARGET_PER_DECISION = 0.0001, 0.01, 1e-5
# With two actions everywhere the iterations are few, and values should match `push_fold`'s.
_PUSH_FOLD_TARGET = 0.00002
# The measured peak of memory: the shipped tables and the scratch, and each node of the tree.
_BASE_BYTES, _THREE_WAY_BYTES, _NODE_BYTES = 4 * MEGABYTE, 76 * MEGABYTE, 4_000
# One iteration on one ordinary core, and for each node.
_ITERATION_SECONDS, _NODE_SECONDS = 5e-4, 8e-6
# The iterations that reach the coarsest target. They grow as this power of the accuracy.
_ITERATIONS, _POWER = 100, 0.55


@dataclass(frozen=True, eq=False)
class Outline:
    """The decisions and endings from one state on, depth first, without the forced folds.

    A node has `counts` actions, none at an ending. Each action has a row of strategy, from the
    node's `starts` on, and `children` gives the node that a row leads to.
    """

    states: list[State]
    parents: list[int]
    counts: list[int]
    starts: list[int]
    children: list[int]

    @property
    def decisions(self) -> int:
        """The number of nodes with a choice."""
        return len(self.counts) - self.counts.count(0)

    @property
    def default_target(self) -> float:
        """The exploitability to aim at, in big blinds: a small tree is cheap to solve finely."""
        if max(self.counts) == 2:
            return _PUSH_FOLD_TARGET
        if len(self.states[0].put) == 2:
            return _FINEST_TARGET
        target = min(max(_TARGET_PER_DECISION * self.decisions, _FINEST_TARGET), _COARSEST_TARGET)
        return float(f"{target:.1g}")

    @property
    def own_bytes(self) -> int:
        """The memory of a solve, without the tables and the scratch."""
        return _NODE_BYTES * len(self.counts)

    def cost(self, target: float | None = None) -> Cost:
        """Return the cost of a solve."""
        iterations = _ITERATIONS * (_COARSEST_TARGET / (target or self.default_target)) ** _POWER
        size = _base_bytes(len(self.states[0].put)) + self.own_bytes
        return Cost(size, self.iteration_seconds * iterations, self.decisions)

    @property
    def iteration_seconds(self) -> float:
        """The rough time of one iteration."""
        return _ITERATION_SECONDS + _NODE_SECONDS * len(self.counts)

    def locate(self, steps: Iterable[Step]) -> int:
        """Return the node that some steps from the first one lead to."""
        node = 0
        for step in steps:
            if step.choices > 1:
                node = self.children[self.starts[node] + step.choice]
        return node


def _base_bytes(seats: int) -> int:
    return _BASE_BYTES + (_THREE_WAY_BYTES if seats > 2 else 0)


def outline(tree: Tree, root: State, megabytes: int | None = None) -> Outline:
    """Walk a tree from a state on. Refuse it as soon as it needs more than `megabytes`."""
    if megabytes is not None:
        limits.TREE_MB.check(megabytes)
    budget = MEGABYTE * min(megabytes or limits.PREFLOP_MB, limits.PREFLOP_MB)
    most = (budget - _base_bytes(tree.seats)) // _NODE_BYTES
    states, parents, counts = list[State](), list[int](), list[int]()
    stack = [(root, -1)]
    while stack:
        if len(states) >= most:
            raise InputError(
                f"This tree needs more than its budget of {format_bytes(budget)}. "
                "Use fewer sizes or rounds of re-raises, or let fewer seats limp or call."
            )
        state, parent = stack.pop()
        state = tree.skip_forced(state)
        moves = [] if state.seat == OVER else tree.moves(state)
        stack += [(move.state, len(states)) for move in reversed(moves)]
        states.append(state)
        parents.append(parent)
        counts.append(len(moves))
    # Depth first, a node's children come in the order of its actions.
    children = sorted(range(1, len(states)), key=parents.__getitem__)
    return Outline(states, parents, counts, [0, *accumulate(counts)], children)


def estimate_cost(spot: Spot, *, target: float | None = None, megabytes: int | None = None) -> Cost:
    """Return the cost of solving to a `target` in big blinds. The time is rough.

    If it needs more than `megabytes`, `InputError` says what to drop.
    """
    check_target(target)
    return outline(spot.tree, spot.tree.root, megabytes).cost(target)


def check_target(target: float | None) -> None:
    """Refuse a target that is out of bounds."""
    if target is not None:
        limits.TARGET_BB.check(target)
