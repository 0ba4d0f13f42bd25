"""The memory and the likely time of a solve, from the spot alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from .. import limits
from ..arrays import Ints
from ..errors import InputError
from .betting import ALL_IN, IP, OOP, STREETS, Betting, Size, format_sizes
from .forests import LANES, groups_of
from .runouts import Runouts
from .spot import Spot
from .tree import Stage, State, TooLargeError, Tree

DEFAULT_TARGET = 0.003
DEFAULT_MEGABYTES = 4_000
MEGABYTE = 10**6
# A game with no more rows of strategy than this stores its average more finely.
FINE_ROWS = 200_000

_PACKED_ROW_BYTES, _ROW_BYTES = 2 * LANES, 4 * LANES
_NODE_BYTES, _VISIT_BYTES, _BOARD_BYTES, _HAND_BYTES = 450, 70, 500, 18
# Scratch is counted for this many threads, so that every machine gives the same estimate.
_SCRATCHES = 2
# One iteration, on one ordinary core: for a row of strategy, and for a block of hands at an ending.
_ROW_SECONDS, _ENDING_SECONDS, _VISIT_SECONDS = 20e-9, 12e-9, 3e-6
# The iterations that reach the default target. They grow as this power of the accuracy.
_ITERATIONS, _POWER = 120, 0.65
# What `_count` gives for each street, after the actions of the two players.
_ENDINGS, _ROOTS, _NODES = 2, 3, 4


@dataclass(frozen=True)
class Cost:
    """What a solve needs: `bytes` of memory, and about `seconds` on one ordinary core.

    `decisions` counts the decisions of the betting on all streets, without their cards.
    """

    bytes: int
    seconds: float
    decisions: int


class OverBudgetError(InputError):
    """A tree that is too large. `smaller` is the most of its betting that would fit, if any."""

    def __init__(self, message: str, smaller: Betting | None = None) -> None:
        super().__init__(message)
        self.smaller = smaller


def estimate_cost(
    spot: Spot, *, target: float = DEFAULT_TARGET, megabytes: int | None = None
) -> Cost:
    """Return the cost of solving to a `target`, without allocating it. The time is rough.

    If it needs more than `megabytes`, or is too large to count, `InputError` names sizes to drop.
    """
    check_target(target)
    each = iteration_cost(spot, Runouts(spot), megabytes)
    return replace(each, seconds=each.seconds * _ITERATIONS * (DEFAULT_TARGET / target) ** _POWER)


def check_target(target: float) -> None:
    """Refuse a target, as a share of the pot, that is out of bounds."""
    limits.TARGET_PERCENT.check(
        round(100 * target, 9) if isinstance(target, int | float) else target
    )


def iteration_cost(spot: Spot, runouts: Runouts, megabytes: int | None) -> Cost:
    """Do `estimate_cost` for one iteration."""
    if megabytes is not None:
        limits.TREE_MB.check(megabytes)
    budget = MEGABYTE * (megabytes or limits.TREE_MB.high)
    try:
        cost = _measure(spot.tree, runouts)
        if cost.bytes <= budget:
            return cost
        cause = (
            f"This tree needs {format_bytes(cost.bytes)}, and the budget is {format_bytes(budget)}."
        )
    except TooLargeError as error:
        cause = str(error)
    advice, smaller = _advice(spot, runouts, budget)
    raise OverBudgetError(f"{cause} {advice}", smaller)


def format_bytes(size: float) -> str:
    """Return a size in MB or GB.

    >>> format_bytes(39_810_560), format_bytes(1.53e9)
    ('40 MB', '1.5 GB')
    """
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{max(size / MEGABYTE, 1):.0f} MB"


def _count(tree: Tree) -> tuple[Ints, int]:
    """Return (street, kind): each player's actions, endings, roots and nodes; and the decisions."""

    @cache
    def below(state: State) -> tuple[Ints, int]:
        counts, decisions = np.zeros((len(STREETS), _NODES + 1), np.int64), 0
        counts[state.street, _NODES] = 1
        if state.stage is Stage.DECISION:
            following = [move.state for move in tree.moves(state)]
            counts[state.street, state.player], decisions = len(following), 1
        else:
            following = [state.after_card(tree.stack)] if state.stage is Stage.DEAL else []
            counts[state.street, _ENDINGS] = 1
            counts[state.street + len(following), _ROOTS] += len(following)
        for more, more_decisions in map(below, following):
            counts, decisions = counts + more, decisions + more_decisions
            if counts[:, _NODES].sum() > limits.TREE_NODES:
                raise TooLargeError(f"This tree's betting has over {limits.TREE_NODES:,} nodes.")
        return counts, decisions

    return below(tree.root)


def _measure(tree: Tree, runouts: Runouts) -> Cost:
    counts, decisions = _count(tree)
    boards = np.bincount(runouts.streets, minlength=len(STREETS))
    blocks = np.transpose(
        [
            np.bincount(runouts.streets, groups_of(stored.sum(axis=1)), len(STREETS))
            for stored in runouts.stored
        ]
    )
    rows = (counts[:, :_ENDINGS] * blocks).sum()
    forests = np.maximum(groups_of(counts[:, _ROOTS]), boards > 0)
    visits = forests @ boards
    # Showdowns, folds and deals each leave about half a group of lanes unused.
    lanes = counts[:, _ENDINGS] + LANES * forests
    hands = LANES * groups_of(max(map(len, runouts.combos)))
    groups = (lanes / np.maximum(forests, 1) * np.minimum(forests, 2)).sum() / LANES
    parts = (forests * boards)[tree.root.street + 1 :][:1].sum() / 2
    size = (
        rows * _PACKED_ROW_BYTES * (3 if rows <= FINE_ROWS else 2)
        + boards.sum() * (_BOARD_BYTES + hands * _HAND_BYTES)
        + visits * _VISIT_BYTES
        + counts[:, _NODES].sum() * _NODE_BYTES
        + (_SCRATCHES * 2 * groups + parts) * hands * _ROW_BYTES
    )
    endings = lanes @ blocks.sum(axis=1)
    seconds = rows * _ROW_SECONDS + endings * _ENDING_SECONDS + visits * _VISIT_SECONDS
    return Cost(int(size), float(seconds), decisions)


def _advice(spot: Spot, runouts: Runouts, budget: float) -> tuple[str, Betting | None]:
    """Name the sizes to drop for the tree to fit, and return the betting that is left."""
    fitting = None
    advice = "Even the smallest tree would not fit: narrow the ranges, or start on a later street."
    # Smallest first, since it is the large trees that are slow to count.
    for betting, dropped in reversed(list(_thinned(spot.betting, spot.tree.root.street))):
        try:
            cost = _measure(Tree(betting, spot.board, pot=spot.pot, stack=spot.tree.stack), runouts)
        except TooLargeError:
            break
        if cost.bytes > budget:
            break
        names = "bets", "raises", "ip_bets", "ip_raises"
        lists = [(name.replace("_", "-"), getattr(betting, name)) for name in names]
        kept = " and ".join(f"{name} `{text}`" for name, text in lists if text is not None)
        advice = f"Drop {dropped}: with {kept} it needs {format_bytes(cost.bytes)}."
        fitting = betting
    return advice, fitting


def _thinned(betting: Betting, first_street: int) -> Iterator[tuple[Betting, str]]:
    """Yield ever smaller trees, each with the sizes that it has lost.

    Small sizes go first, since they leave the most room for raises; and later streets before
    earlier ones, since they are stored once for each card. Last, raises become all-in, then go.
    """
    lists = {
        (raising, player): list(betting.sizes(player, raising=raising))
        for raising in (True, False)
        for player in (OOP, IP)
    }
    dropped: dict[int, dict[str, None]] = {
        street: {} for street in range(first_street, len(STREETS))
    }

    def cut(raising: bool, street: int, most: int, instead: tuple[Size, ...] = ()) -> bool:
        changed = False
        for sizes in (lists[raising, OOP], lists[raising, IP]):
            if len(sizes[street]) > most and sizes[street] != instead:
                dropped[street][f"{'raise' if raising else 'bet'} {sizes[street][0]}"] = None
                sizes[street], changed = sizes[street][1:] or instead, True
        return changed

    def written(raising: bool) -> tuple[str, str | None]:
        oop, ip = (format_sizes(tuple(lists[raising, player]), raising) for player in (OOP, IP))
        return oop, None if ip == oop else ip

    streets = sorted(dropped, reverse=True)
    cuts: list[tuple[bool, int, int, tuple[Size, ...]]] = [
        (raising, street, most, ())
        for most in range(limits.STREET_SIZES - 1, 0, -1)
        for raising in (True, False)
        for street in streets
    ]
    cuts += [(True, street, 0, instead) for instead in ((ALL_IN,), ()) for street in streets]
    for arguments in cuts:
        if cut(*arguments):
            (bets, ip_bets), (raises, ip_raises) = written(False), written(True)
            lost = [
                f"{', '.join(names)} on the {STREETS[street]}"
                for street, names in dropped.items()
                if names
            ]
            smaller = replace(
                betting, bets=bets, raises=raises, ip_bets=ip_bets, ip_raises=ip_raises
            )
            yield smaller, "; ".join(lost)
