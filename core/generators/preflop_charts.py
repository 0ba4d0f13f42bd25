"""The preflop charts. Build them again whenever the flop model or the default betting changes.

Each chart is two arrays: its rows of strategy as whole weights, and a row of `about` for each
table that it serves, from the largest down. That gives the table's first row and its iterations.
"""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..data import Arrays
from ..preflop import flop_model
from ..preflop.charts import CHARTS, VERSION, Chart
from ..preflop.cost import outline
from ..preflop.search import Search
from ..preflop.spot import Spot
from ..runtime.pool import Job

# Frequencies are stored in steps of this many times the default target in big blinds.
_STEP = 0.5
# A solve aims at this share of the default target, and lower again if rounding spoils it.
_MARGIN = 0.6
_MOST_ITERATIONS = 5_000


def model_terms() -> Floats:
    """Return a sample of the flop model, by which a test notices that it has changed."""
    return np.array([np.hstack(flop_model.terms(ratio)) for ratio in (0.5, 2, 6, 18, 50)])


def betting_digest() -> int:
    """Return a checksum of the default betting at every chart's depth, with up to four seats."""
    trees = (chart.spot(min(chart.seats, 4)).tree for chart in CHARTS)
    bets = [[state.put for state in outline(tree, tree.root).states] for tree in trees]
    return zlib.crc32(repr(bets).encode())


def _is_within_target(search: Search, rows: NDArray[np.uint16], job: Job[Any]) -> bool:
    """Whether some rows are good enough. The search is left as it was."""
    average = search.engine.average.copy()
    search.engine.average[:] = rows
    distance = search.engine.measure(job).exploitability
    search.engine.average[:] = average
    return distance <= 0.95 * search.outline.default_target


def _solved(search: Search, job: Job[Any]) -> NDArray[np.uint16]:
    shape, target = search.outline, search.outline.default_target
    while search.engine.iterations < _MOST_ITERATIONS:
        target *= _MARGIN
        while not search.is_within(target) and search.engine.iterations < _MOST_ITERATIONS:
            search.advance(target, _MOST_ITERATIONS, job)
        decisions = (node for node, count in enumerate(shape.counts) if count)
        shares = np.concatenate([search.engine.strategy(node) for node in decisions])
        rows: NDArray[np.uint16] = (
            (shares / (_STEP * shape.default_target)).round().astype(np.uint16)
        )
        if _is_within_target(search, rows, job):
            return rows
    raise RuntimeError(f"No chart reaches its target for {search.engine.game.spot.table}.")


def _search(spot: Spot, job: Job[Any]) -> Search:
    return Search(spot, outline(spot.tree, spot.tree.root), job)


def build_chart(chart: Chart) -> Arrays:
    """Solve the largest table, and then each smaller one whose own target is finer than it got."""
    job = Job[Any]()
    search = _search(chart.spot(chart.seats), job)
    rows = _solved(search, job)
    about = [(0, search.engine.iterations)]
    for seats in range(chart.seats - 1, chart.fewest - 1, -1):
        # The first node's first child is the game after a fold.
        start, iterations = about[-1][0] + search.outline.starts[1], about[-1][1]
        search = _search(chart.spot(seats), job)
        own = rows[start : start + search.outline.starts[-1]]
        if not _is_within_target(search, own, job):
            own[:], iterations = _solved(search, job), search.engine.iterations
        about.append((start, iterations))
    return {chart.key: rows, f"{chart.key}_about": np.array(about)}


def build() -> Arrays:
    """Return the shipped table."""
    arrays = {key: array for chart in CHARTS for key, array in build_chart(chart).items()}
    stamps = {"version": VERSION, "model": model_terms(), "betting": betting_digest()}
    return arrays | {key: np.array(stamp) for key, stamp in stamps.items()}
