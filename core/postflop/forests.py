"""The betting in sequence form, cut into pieces that suit vectors of sixteen.

A forest is one street's betting for up to sixteen of the lines that reach it: its roots. Each
player's sequences are numbered: first the roots, then each of that player's actions. Each ending
has a lane, and lanes come in groups of sixteen. A group of lanes that go on to the next street is
the roots of another forest.
"""

from dataclasses import dataclass, field
from typing import Any

from .tree import Stage, State, Tree

LANES = 16


@dataclass(slots=True)
class Branch:
    """A node of a forest, with the last sequence of each player on the way to it.

    `index` is the place of a decision among its player's, or the lane of an ending.
    """

    state: State
    sequences: tuple[int, int]
    index: int = 0
    children: list["Branch"] = field(default_factory=list)


class Forest:
    """One street's betting after some lines. Parents come before their children.

    `lanes` has the showdowns and the folds first, and from the group `first_exit` on the deals,
    whose groups lead to `children`. None is an unused lane.
    """

    def __init__(self, tree: Tree, roots: list[State], forests: list["Forest"]) -> None:
        self.number, self._tree = len(forests), tree
        forests.append(self)
        self.decisions: tuple[list[Branch], list[Branch]] = [], []
        self.actions = [0, 0]
        self._endings: dict[Stage, list[Branch]] = {stage: [] for stage in Stage}
        self.roots = [self._grow(state, (lane, lane)) for lane, state in enumerate(roots)]

        showdowns, deals = self._endings[Stage.SHOWDOWN], self._endings[Stage.DEAL]
        finished = _padded([*showdowns, *self._endings[Stage.FOLD]])
        self.lanes = finished + _padded(deals)
        self.showdown_groups, self.first_exit = groups_of(len(showdowns)), len(finished) // LANES
        for lane, ending in enumerate(self.lanes):
            if ending is not None:
                ending.index = lane
        starts = [deal.state.after_card(tree.stack) for deal in deals]
        self.children = [
            Forest(tree, starts[first : first + LANES], forests)
            for first in range(0, len(starts), LANES)
        ]

    def _grow(self, state: State, sequences: tuple[int, int]) -> Branch:
        branch = Branch(state, sequences)
        if state.stage is not Stage.DECISION:
            self._endings[state.stage].append(branch)
            return branch
        player, moves = state.player, self._tree.moves(state)
        branch.index, first = len(self.decisions[player]), LANES + self.actions[player]
        self.decisions[player].append(branch)
        self.actions[player] += len(moves)
        for sequence, move in enumerate(moves, first):
            after = (sequences[0], sequence) if player else (sequence, sequences[1])
            branch.children.append(self._grow(move.state, after))
        return branch


def plant(tree: Tree) -> list[Forest]:
    """Return every forest of a tree, the first street's first."""
    forests: list[Forest] = []
    Forest(tree, [tree.root], forests)
    return forests


def groups_of(count: Any) -> Any:
    """Return how many vectors hold `count` numbers, for one count or an array."""
    return -(-count // LANES)


def _padded(endings: list[Branch]) -> list[Branch | None]:
    return [*endings, *[None] * (-len(endings) % LANES)]
