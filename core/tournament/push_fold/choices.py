"""What each choice at one node is worth, in money and in chips, against the same ranges."""

import hashlib
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, frozen
from ...runtime.blas import one_thread
from ...runtime.cache import RESULTS
from ...runtime.pool import Job
from ..values import Listener
from .games import Games, endings
from .play import play
from .showdowns import CLASSES
from .solution import Node, Solution
from .table import worth_at


class Choices(NamedTuple):
    """A seat's mean worth after a fold, and after going all-in with each of the 169 classes."""

    fold: float
    all_in: Floats


def choices(
    solution: Solution, node: Node, *, progress: Listener | None = None
) -> tuple[Choices, Choices]:
    """Return a node's choices in the table's worth, and then in chips, under the base model."""
    job = Job[tuple[Choices, Choices]](None, progress)
    ranges = hashlib.sha256(b"".join(other.weights.tobytes() for other in solution.nodes)).digest()
    key = ("push_fold choices", solution.table, ranges, node.name)
    return RESULTS.get(key, lambda: _choices(solution, node, job.part()), job)


def _choices(solution: Solution, node: Node, job: Job[object]) -> tuple[Choices, Choices]:
    table, worth = solution.table, worth_at(solution.table)
    stacks = np.array([table.stacks])
    ends = endings(stacks, np.array([worth.bounties.amounts]), table.blinds, worth.bounties)
    money = ends.cash + worth.of(ends.stacks, ends.heads, stacks, job)
    games = Games.of(money, ends.forced)
    turns = games.tree.nodes
    weights = {(*other.after, other.seat): other.weights for other in solution.nodes}
    strategy = games.allowed(np.array([[weights.get(turn, np.zeros(CLASSES)) for turn in turns]]))
    # After a fold come the endings in which, up to this seat, just those before it are all-in.
    is_in = np.isfinite(games.tree.ranks[:, : node.seat + 1])
    after_fold = (is_in == np.isin(np.arange(node.seat + 1), node.after)).all(axis=1)

    def value(payoffs: Floats) -> Choices:
        played = play(Games.of(payoffs, ends.forced), strategy)
        chances = played.leaves[0, after_fold]
        fold = float(chances @ payoffs[0, after_fold, node.seat] / chances.sum())
        return Choices(fold, fold + played.hand_gains[0, turns.index((*node.after, node.seat))])

    # Gains are differences of sums, so the payoffs are taken from the worth before the hand.
    with one_thread():
        found = [value(money - solution.worth), value(ends.stacks - stacks)]
    in_money, in_chips = (
        Choices(fold + start, frozen(all_in + start))
        for (fold, all_in), start in zip(
            found, (float(solution.worth[node.seat]), table.stacks[node.seat]), strict=True
        )
    )
    return in_money, in_chips
