"""A spot laid out for the kernel: the order of its work, and where each strategy is stored."""

from collections.abc import Sequence
from itertools import count, product
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..combos import SUIT_ORDERS, renamed_combos
from .forests import LANES, Branch, Forest, groups_of, plant
from .payoffs import ending_payoffs
from .runouts import RENAMED_CARDS, Runouts
from .spot import Spot
from .tables import LockTables, Records, board_tables, forest_tables, hand_tables
from .tree import Stage, Step

# One forest on one board. `group` is the parent's group of lanes that holds its roots. In a
# thread's scratch, its own groups start at `lanes` and its parent's at `parent_lanes`.
VISIT = np.dtype(
    [
        ("rows", np.int64, (2,)),  # Where each player's regrets and average start.
        ("forest", np.uint32),
        ("board", np.uint32),
        ("parent_board", np.uint32),
        ("group", np.uint32),
        ("depth", np.uint32),
        ("lanes", np.uint32),
        ("parent_lanes", np.uint32),
        ("part", np.uint32),  # The partial sum that it adds to, if its parent is in another call.
        ("locks", np.uint32),
    ]
)
# Payoffs are scaled to this spread, so that regrets stay within the packed range.
_PAYOFF_SPREAD = 1 / 8


class Place(NamedTuple):
    """Where a node is stored: the visits down to it, and its branch of the last one's forest.

    `combos` has the combo that stands for each real one: a card may be stored in another suit.
    """

    visits: tuple[int, ...]
    branch: Branch
    combos: Ints


class Game:
    """All that does not change while a spot is solved.

    `tour` lists the steps of a depth-first walk: `2 * visit` on the way down, and one more on the
    way up. A visit's `spans` are where its two steps stand in it.
    """

    def __init__(self, spot: Spot, runouts: Runouts) -> None:
        self.spot, self.runouts, self.forests = spot, runouts, plant(spot.tree)
        self.hands, self.boards = hand_tables(spot, runouts), board_tables(runouts)
        self.width = self.boards.holders.shape[-1] + 1  # With the blank column.
        payoffs = self._payoffs()
        self.unit = float(np.ptp(payoffs)) / _PAYOFF_SPREAD
        self.betting = forest_tables(self.forests, payoffs / self.unit)
        self._lay_out()
        self.locks = self._lock_tables()

    def _payoffs(self) -> Floats:
        lanes = [lane for forest in self.forests for lane in forest.lanes]
        endings = {
            index: lane.state
            for index, lane in enumerate(lanes)
            if lane and lane.state.stage is not Stage.DEAL
        }
        payoffs = np.zeros((len(lanes), 2, 3))
        payoffs[list(endings)] = ending_payoffs(self.spot, list(endings.values()))
        return payoffs

    def _lay_out(self) -> None:
        boards, numbers = self.runouts.boards, count()
        found: list[tuple[int, ...]] = []
        tour: list[int] = []

        def walk(forest: Forest, board: int, parent: int, group: int, depth: int) -> None:
            visit = next(numbers)
            found.append((forest.number, board, parent, group, depth))
            tour.append(2 * visit)
            following = list(product(boards[board].children, enumerate(forest.children)))
            # The first street's children are shared out by forest. Elsewhere, a board's forests
            # follow one another, so that its hands are lined up only once.
            for dealt, (index, child) in sorted(
                following, key=lambda pair: 0 if depth else pair[1][0]
            ):
                walk(child, dealt, board, forest.first_exit + index, depth + 1)
            tour.append(2 * visit + 1)

        walk(self.forests[0], 0, len(boards), 0, 0)
        self.tour = np.array(tour, np.uint32)
        self.spans = np.argsort(self.tour).reshape(-1, 2)
        self.visits: Records = np.zeros(len(found), VISIT)
        names = "forest", "board", "parent_board", "group", "depth"
        for name, values in zip(names, np.transpose(found), strict=True):
            self.visits[name] = values
        depths, groups = self.visits["depth"], self.betting.records["groups"][self.visits["forest"]]
        starts = np.cumsum([0, *(groups[depths == depth].max() for depth in np.unique(depths))])
        self.visits["lanes"], self.visits["parent_lanes"] = (
            starts[depths],
            np.roll(starts, 1)[depths],
        )
        self.groups = int(starts[-1])
        blocks = groups_of(self.boards.records["columns"][self.visits["board"]])
        sizes = blocks * self.betting.records["actions"][self.visits["forest"]].astype(np.int64)
        self.visits["rows"] = sizes.cumsum().reshape(-1, 2) - sizes
        self.rows = int(sizes.sum())
        work = np.cumsum([0, *(sizes + LANES * groups[:, None] * blocks).sum(axis=1)])
        # The share of a pass that comes before each visit. An ending costs about as much as a row.
        self.work_before = work / work[-1]

    def _lock_tables(self) -> LockTables:
        locked = self.spot.locked
        most = int(self.betting.records["decisions"].max())
        starts = np.full((len(locked) + 1, 2, most), -1, np.int32)
        fixed, free = [np.zeros((0, LANES))], [np.zeros((0, LANES))]
        for number, decision in enumerate(locked, 1):
            (*_, visit), branch, _ = self.locate(decision.steps)
            row = self.visits["locks"][visit] = self.visits["locks"][visit] or number
            starts[row, decision.player, branch.index] = sum(map(len, fixed))
            for rows, by_combo in ((fixed, decision.fixed), (free, decision.free)):
                blocks = self._by_block(by_combo, visit, decision.player)
                rows.append(blocks.transpose(1, 0, 2).reshape(-1, LANES))
        return LockTables(
            starts, *(np.concatenate(rows, dtype=np.float32) for rows in (fixed, free))
        )

    def _by_block(self, by_combo: Records, visit: int, player: int) -> Records:
        """Turn (action, combo) into (action, block, 16). The padding repeats a real hand."""
        board, combos = self.visits["board"][visit], self.runouts.combos[player]
        blocks = groups_of(self.boards.records["columns"][board, player])
        holders = self.boards.holders[board, player, : LANES * blocks]
        return by_combo[:, combos.take(holders, mode="clip")].reshape(-1, blocks, LANES)

    def locate(self, steps: Sequence[Step]) -> Place:
        """Return where the node at the end of a line is."""
        visits, forest, board = [0], self.forests[0], self.runouts.boards[0]
        branch, cards = forest.roots[0], np.arange(52)
        combos: Ints = np.arange(1326)
        for step in steps:
            if step.before.stage is Stage.DECISION:
                branch = branch.children[step.choice]
                continue
            child, symmetry = board.deals[cards[step.choice]]
            cards = np.take(RENAMED_CARDS[symmetry], cards)
            combos = renamed_combos(SUIT_ORDERS[symmetry])[combos]
            group, lane = divmod(branch.index, LANES)
            children = self.children(visits[-1])
            found = self.visits[children]
            visits.append(
                children[np.argmax((found["group"] == group) & (found["board"] == child))]
            )
            forest, board = forest.children[group - forest.first_exit], self.runouts.boards[child]
            branch = forest.roots[lane]
        return Place(tuple(visits), branch, combos)

    def children(self, visit: int) -> list[int]:
        """Return the visits of the next street."""
        down, up = self.spans[visit]
        below = self.visits["depth"][visit : visit + (up - down + 1) // 2]
        return list((visit + np.flatnonzero(below == below[0] + 1)).tolist())

    def by_combo(self, by_column: Records, place: Place, player: int) -> Floats:
        """Turn a last axis of columns into one of real combos. Those that are not held get 0."""
        held = self.runouts.combos[player]
        columns = self.boards.columns[self.visits["board"][place.visits[-1]], player, : len(held)]
        live = columns < self.width - 1
        stored = np.zeros((*by_column.shape[:-1], 1326))
        stored[..., held[live]] = by_column[..., columns[live]]
        return stored[..., place.combos]
