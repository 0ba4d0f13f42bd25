"""The preflop solver, priced in eval7's deals."""

from collections.abc import Iterator
from functools import partial

from core.preflop import Spot, nearest_chart, solve
from core.preflop.meetings import triple_table
from core.tournament import Blinds
from core.tournament.push_fold import Table

from .engine import in_peer_deals
from .measure import Row, duration, race, verdict
from .push_fold import added_megabytes

_ANTE = Blinds(small=0.5, big=1, bb_ante=1)
_FINAL = Spot(Table([25] * 9, _ANTE, payouts=(30, 20, 14, 10, 8, 6, 5, 4, 3)))
_DEEP = Spot(Table([100] * 9, _ANTE))
_REVIEWED = Spot(Table((41, 18, 66, 27, 35, 22, 54, 30, 47), _ANTE), folds=3)
# Each job's spot, its target in big blinds, and the most millions of deals that it may cost.
_JOBS = {
    "heads-up, 100 bb, to 0.01 bb": (Spot(Table([100] * 2)), 0.01, 10),
    "six seats, 25 bb, to 0.01 bb": (Spot(Table([25] * 6)), 0.01, 150),
    "nine seats, 25 bb, ICM, to 0.01%": (_FINAL, 1e-4 * 9 * 25, 500),
    "the last six of nine seats, to 0.1 bb": (_REVIEWED, 0.1, None),
}


def _solve(spot: Spot, target: float) -> None:
    if not solve(spot, target=target, use_chart=False, threads=1).converged:
        raise RuntimeError("The solve missed the target that the benchmark claims.")


def _open_chart(seats: int) -> None:
    solve(nearest_chart(Table([25] * seats)), threads=1).first_in()


def rows() -> Iterator[Row]:
    """Measure the solver."""
    for name, (spot, target, most) in _JOBS.items():
        yield in_peer_deals(f"Preflop, {name}", partial(_solve, spot, target), most)
    one, two = race(*(partial(solve, _FINAL, threads=count) for count in (1, 2)), rounds=3)
    yield Row(
        "Preflop, nine seats, ICM, two threads",
        duration(two.wall),
        f"one thread {duration(one.wall)}",
        f"{one.wall / two.wall:.2f}x",
    )
    for seats in (3, 9):
        yield in_peer_deals(f"Open a chart, {seats} seats, 25 bb", partial(_open_chart, seats))
    for name, spot in (("25 bb, ICM", _FINAL), ("100 bb", _DEEP)):
        triple_table.cache_clear()
        megabytes = added_megabytes(partial(solve, spot, use_chart=False))
        met = verdict("under 200 MB", megabytes < 200)
        yield Row(f"Preflop memory, nine seats, {name}", f"{megabytes:.0f} MB", "", "", met)
