"""A spot as the flat arrays that the kernel reads."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from ..combos import COMBO_CARDS, SUIT_ORDERS, renamed_combos
from ..evaluator import evaluate_many
from .forests import LANES, Forest, groups_of
from .runouts import Runouts
from .spot import Spot
from .vectors import Picks, Rows

Records = NDArray[Any]

_BLOCKED = np.iinfo(np.uint16).max
_PAIR = (2,)
BOARD = np.dtype(
    [
        ("live", np.int32, _PAIR),  # How many hands each player can hold.
        ("columns", np.int32, _PAIR),
        ("aliases", np.uint8, (4,)),
        ("alias_count", np.int32),
        ("chance", np.float32),  # Of its last card, given both players' hands.
    ]
)
FOREST = np.dtype(
    [
        ("first_decision", np.uint32, _PAIR),
        ("decisions", np.uint32, _PAIR),
        ("actions", np.uint32, _PAIR),
        ("first_group", np.uint32),
        ("showdown_groups", np.uint32),
        ("first_exit", np.uint32),
        ("groups", np.uint32),
    ]
)
DECISION = np.dtype([("parent", np.uint32), ("first", np.uint32), ("count", np.uint32)])


class HandTables(NamedTuple):
    """By player and hand. The last hand is a blank with no weight, to pad with.

    `twins` is the same combo among the opponent's hands, and `renamed[player, symmetry]` what each
    hand becomes. A range's `weights` add up to 1.
    """

    cards: Ints
    weights: NDArray[np.float32]
    twins: Ints
    renamed: Ints


class BoardTables(NamedTuple):
    """By board and player. The last board has no cards and a column for each hand.

    `ranked` lists the live hands, weakest first, and `holders` one hand for each column, in the
    same order. `columns` and `strengths` are by hand; a blocked hand has the blank last column.
    """

    records: Records
    ranked: Ints
    holders: Ints
    columns: Ints
    strengths: Ints


class ForestTables(NamedTuple):
    """All forests end to end. `sequences[player]` has each lane's.

    `payoffs[player]` has four rows for each group of lanes: what to multiply the opponent's weaker
    hands by, those that are no stronger, all of them, and the twin.
    """

    records: Records
    decisions: Records
    sequences: Picks
    payoffs: Rows


class LockTables(NamedTuple):
    """`starts[visit.locks, player, decision]` is a lock's first row, or -1.

    It has a row for each block of hands and action: the `fixed` frequency, and 1 where `free`.
    """

    starts: Ints
    fixed: Rows
    free: Rows


def hand_tables(spot: Spot, runouts: Runouts) -> HandTables:
    """Return the tables of both ranges."""
    blank = max(map(len, runouts.combos))
    cards, weights = np.zeros((2, blank + 1, 2), np.uint8), np.zeros((2, blank + 1), np.float32)
    twins = np.full((2, blank + 1), blank, np.uint16)
    renamed = np.full((2, len(SUIT_ORDERS), blank + 1), blank, np.uint16)
    for player, combos in enumerate(runouts.combos):
        held, hand_of = slice(len(combos)), np.full(1326, blank)
        hand_of[combos] = np.arange(len(combos))
        cards[player, held] = COMBO_CARDS[combos]
        given = spot.ranges[player].weights[combos]
        weights[player, held] = given / given.sum()
        twins[1 - player, : len(runouts.combos[1 - player])] = hand_of[runouts.combos[1 - player]]
        for symmetry in runouts.boards[0].symmetries:
            renamed[player, symmetry, held] = hand_of[renamed_combos(SUIT_ORDERS[symmetry])[combos]]
    return HandTables(cards, weights, twins, renamed)


def board_tables(runouts: Runouts) -> BoardTables:
    """Return the tables of every board."""
    blank, count = max(map(len, runouts.combos)), len(runouts.boards)
    width = LANES * groups_of(blank)
    records = np.zeros(count + 1, BOARD)
    records["aliases"][:-1] = [(*board.aliases, 0, 0, 0)[:4] for board in runouts.boards]
    records["alias_count"][:-1] = [len(board.aliases) for board in runouts.boards]
    records["chance"][:-1] = 1 / (52 - 4 - (2 + runouts.streets))
    records["chance"][0] = 1
    ranked, holders = np.full((2, count + 1, 2, width), blank, np.uint16)
    columns = np.full((count + 1, 2, blank + 1), width, np.uint16)
    strengths = np.zeros((count + 1, 2, blank + 1), np.uint16)
    for player, combos in enumerate(runouts.combos):
        live, stored, held = runouts.live[player], runouts.stored[player], slice(len(combos))
        strengths[:-1, player, held] = values = _strengths(runouts, player)
        ranked[:-1, player, held] = np.argsort(values, axis=1, kind="stable")
        order = np.argsort(np.where(stored, values, _BLOCKED), axis=1, kind="stable")
        holders[:-1, player, held] = np.where(np.take_along_axis(stored, order, 1), order, blank)
        places = np.empty_like(values)
        np.put_along_axis(places, order, np.arange(len(combos), dtype=np.uint16), axis=1)
        shared = np.take_along_axis(places, runouts.stand_ins(player), axis=1)
        columns[:-1, player, held] = np.where(live, shared, width)
        holders[-1, player, held] = columns[-1, player, held] = np.arange(len(combos))
        records["live"][:-1, player] = live.sum(axis=1)
        records["columns"][:, player] = [*stored.sum(axis=1), len(combos)]
    return BoardTables(records, ranked, holders, columns, strengths)


def _strengths(runouts: Runouts, player: int) -> NDArray[np.uint16]:
    """Return (board, hand): a hand's value on a river, and 0 before. Blocked ones sort last."""
    live = runouts.live[player]
    values = np.where(live, np.uint16(0), np.uint16(_BLOCKED))
    first = int(np.argmax(runouts.streets))  # Rivers come last.
    hands = np.empty((*live[first:].shape, 7), np.uint8)
    hands[..., :5] = np.array([board.cards for board in runouts.boards[first:]])[:, None]
    hands[..., 5:] = COMBO_CARDS[runouts.combos[player]]
    values[first:][live[first:]] = evaluate_many(hands[live[first:]])
    return values


def forest_tables(forests: list[Forest], payoffs: NDArray[np.float64]) -> ForestTables:
    """Return the tables of every forest, given `ending_payoffs` for all their lanes."""
    records = np.zeros(len(forests), FOREST)
    decisions: list[tuple[int, int, int]] = []
    sequences: list[tuple[int, int]] = []
    for forest in forests:
        counts = [len(own) for own in forest.decisions]
        records[forest.number] = (
            (len(decisions), len(decisions) + counts[0]),
            counts,
            forest.actions,
            len(sequences) // LANES,
            forest.showdown_groups,
            forest.first_exit,
            len(forest.lanes) // LANES,
        )
        decisions += [
            (branch.sequences[player], branch.children[0].sequences[player], len(branch.children))
            for player, own in enumerate(forest.decisions)
            for branch in own
        ]
        sequences += [lane.sequences if lane else (0, 0) for lane in forest.lanes]
    win, tie, lose = payoffs.transpose(2, 1, 0).reshape(3, 2, -1, LANES)
    factors = np.stack([win - tie, tie - lose, lose, tie], axis=2).reshape(2, -1, LANES)
    return ForestTables(
        records,
        np.array(decisions, DECISION),
        np.ascontiguousarray(np.transpose(sequences), np.uint32),
        np.ascontiguousarray(factors, np.float32),
    )
