"""The shipped charts: solved tables with equal stacks and the default betting, for chips.

Without an ante from each seat, the game after a first fold is that of a table with one seat fewer,
down to three seats. So the chart of a large table serves the smaller ones too: depth first, their
rows of strategy lie together in it.
"""

import math
from typing import NamedTuple

import numpy as np

from .. import data
from ..tournament import Blinds
from ..tournament.push_fold import Table
from .game import Singles
from .spot import DEFAULT_BETTING, Spot

NAME, VERSION = "preflop_charts", 1
DEPTHS = (10, 15, 20, 25, 30, 40, 50, 75, 100)
_MOST_SEATS = 9
_CASH_RAKE, _CASH_CAP = 0.05, 3.0


class Chart(NamedTuple):
    """A stored table, in big blinds, which serves from `fewest` seats up to its own."""

    seats: int
    fewest: int
    stack: int
    bb_ante: int
    rake: float

    @property
    def key(self) -> str:
        """Its name in the file."""
        return f"{self.seats}_{self.stack}_{self.bb_ante}_{self.rake:g}"

    def spot(self, seats: int) -> Spot:
        """Return the game that it solves for a number of seats."""
        table = Table([self.stack] * seats, Blinds(small=0.5, big=1, bb_ante=self.bb_ante))
        return Spot(table, rake=self.rake, rake_cap=_CASH_CAP)


CHARTS = (
    *(
        Chart(seats, fewest, stack, ante, 0.0)
        for seats, fewest in ((2, 2), (_MOST_SEATS, 3))
        for stack in DEPTHS
        for ante in (0, 1)
    ),
    *(Chart(*seats, 100, 0, _CASH_RAKE) for seats in ((2, 2), (_MOST_SEATS, 3))),
)


def _chart(spot: Spot) -> Chart | None:
    table, big = spot.table, spot.table.blinds.big
    is_plain = not (table.payouts or table.bounties or spot.locks or spot.folds)
    if not is_plain or spot.after_flop != "model":
        return None
    if spot.betting.options(table.seats) != DEFAULT_BETTING.options(table.seats):
        return None
    blinds, cap = table.blinds, math.inf if spot.rake_cap is None else spot.rake_cap / big
    amounts = np.divide([blinds.small, blinds.ante, blinds.bb_ante, *table.stacks], big)
    for chart in CHARTS:
        if (
            chart.fewest <= table.seats <= chart.seats
            and spot.rake == chart.rake
            and (not spot.rake or math.isclose(cap, _CASH_CAP))
            and np.allclose(
                amounts, [0.5, 0, chart.bb_ante, *[chart.stack] * table.seats], 0, 1e-12
            )
        ):
            return chart
    return None


def has_chart(spot: Spot) -> bool:
    """Whether a shipped chart solves just this spot, in any unit of chips."""
    return _chart(spot) is not None


def nearest_chart(table: Table, *, raked: bool = False, stack: float | None = None) -> Spot:
    """Return the spot of the shipped chart that is most like a table.

    It has as many seats, or nine for ten, and an ante if the table's come to half a big blind. Its
    depth is nearest by ratio to `stack`, in big blinds: by default, the median stack. A `raked`
    table gets the cash chart where that fits as well as any.

    >>> spot = nearest_chart(Table([31, 24, 60, 18, 26], Blinds(small=0.5, big=1, ante=0.125)))
    >>> spot.table.stacks, spot.table.blinds.bb_ante
    ((25.0, 25.0, 25.0, 25.0, 25.0), 1)
    """
    blinds, seats = table.blinds.in_big_blinds(), min(table.seats, _MOST_SEATS)
    if stack is None:
        stack = sorted(table.stacks)[(table.seats - 1) // 2] / table.blinds.big
    depth = min(DEPTHS, key=lambda depth: max(depth / max(stack, 1), stack / depth))
    ante = int(blinds.ante * table.seats + blinds.bb_ante >= 0.5)
    fitting = [
        chart
        for chart in CHARTS
        if chart.fewest <= seats <= chart.seats and (chart.stack, chart.bb_ante) == (depth, ante)
    ]
    return fitting[-1 if raked else 0].spot(seats)


def load(spot: Spot, average: Singles) -> int:
    """Fill the rows of a spot's average strategies from its chart, and return their iterations."""
    chart = _chart(spot)
    assert chart is not None
    version, rows, about = data.read(NAME, "version", chart.key, f"{chart.key}_about")
    start, iterations = about[chart.seats - spot.table.seats]
    if version != VERSION:
        raise RuntimeError(f"{NAME}.npz has version {version}, not {VERSION}. Build it again.")
    average[:] = rows[start : start + len(average)]
    return int(iterations)
