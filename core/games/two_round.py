"""The heads-up game in two rounds.

Of a stake of 1, a share is forced before the flop. After all five board cards both players, at
the same time, fold or add the rest. A lone folder loses the forced share; two folders get it back.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from .. import limits
from ..arrays import Floats, Ints, frozen
from ..cards import CARD_MASKS
from ..combos import CLASS_SIZES
from ..equity import Estimate
from ..equity.exact.runouts import SuitSymmetry, board_blocks, distinct_boards
from ..equity.sampling import DEFAULT_SEED
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress

DEFAULT_BOARDS = 10_000

# On a full board a hand has this many possible rivals.
_RIVALS = 990
_ALL_BOARDS_BYTES = 24_000_000  # The measured peak of memory.
_CHUNK_BOARDS = 50
_BOARD_SECONDS = 2e-5
_CHUNKS_BETWEEN_ESTIMATES = 20


@dataclass(frozen=True, eq=False)
class RiverStrengths:
    """How strong each class ends up: `chances[hand, k]` that its wins less losses are k - 990.

    That settles the best play against an opponent who never folds, for every forced share.
    """

    chances: Floats

    @staticmethod
    def _results() -> Floats:
        return np.arange(-_RIVALS, _RIVALS + 1) / _RIVALS

    def evs(self, forced: float) -> Floats:
        """Return each hand's exact EV, folding whenever a showdown would cost more."""
        limits.FORCED.check(forced)
        evs: Floats = np.einsum("hk,k->h", self.chances, np.maximum(self._results(), -forced))
        return evs

    def stays(self, forced: float) -> Floats:
        """Return the share of boards on which each hand adds the rest of the stake."""
        limits.FORCED.check(forced)
        stays: Floats = self.chances[:, self._results() >= -forced].sum(axis=1)
        return stays

    def value(self, forced: float) -> float:
        """Return the mean EV of all hands, which is also how far never folding can be exploited."""
        return float(np.average(self.evs(forced), weights=CLASS_SIZES))


@dataclass(frozen=True, eq=False)
class TwoRoundSolution:
    """An equilibrium on each of `boards` boards, which are all there are if `seed` is None.

    evs, stderrs: each class's mean result per unit of the whole stake.
    stays: the share of boards on which each class adds the rest.
    staying: the same for all hands together.
    exploitability: the sum of what each player could gain per deal by a best reply.
    """

    forced: float
    evs: Floats
    stderrs: Floats
    stays: Floats
    staying: Estimate
    exploitability: float
    boards: int
    seed: int | None


@cache
def _all_boards() -> tuple[Ints, Floats]:
    """Return the 134,459 boards up to suit isomorphism, and how many each stands for."""
    symmetry = SuitSymmetry(((0, 1, 2, 3),))
    masks, counts = zip(
        *(distinct_boards(block, symmetry) for block in board_blocks()), strict=True
    )
    return np.concatenate(masks), np.concatenate(counts)


def river_strengths(
    *,
    threads: int | None = None,
    progress: Callable[[Progress[RiverStrengths]], object] | None = None,
) -> RiverStrengths:
    """Play every hand against every other on every board."""
    job = Job(threads, progress)

    def compute() -> RiverStrengths:
        from .rivers import strength_counts

        boards, counts = _all_boards()
        totals = job.total(
            lambda part: strength_counts(boards[part], counts[part]),
            len(boards),
            seconds_each=_BOARD_SECONDS,
        )
        return RiverStrengths(frozen(totals / totals.sum(axis=1, keepdims=True)))

    return RESULTS.get(("river_strengths",), compute, job, memory=_ALL_BOARDS_BYTES)


def solve_two_rounds(
    forced: float,
    *,
    boards: int | None = DEFAULT_BOARDS,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[TwoRoundSolution]], object] | None = None,
) -> TwoRoundSolution:
    """Solve the second round on some random boards, or on every board if `boards` is None."""
    limits.FORCED.check(forced)
    limits.SEED.check(seed)
    if boards is not None:
        limits.BOARDS.check(boards)
    job = Job(threads, progress)
    key = ("two_rounds", float(forced), boards, boards and seed)
    return RESULTS.get(key, lambda: _solve(float(forced), boards, seed, job), job)


def _solve(
    forced: float, boards: int | None, seed: int, job: Job[TwoRoundSolution]
) -> TwoRoundSolution:
    from .rivers import equilibrium_sums

    total = boards or len(_all_boards()[0])
    starts = range(0, total, _CHUNK_BOARDS)

    def work(start: int) -> Floats:
        if boards is None:
            part = slice(start, start + _CHUNK_BOARDS)
            masks, counts = _all_boards()[0][part], _all_boards()[1][part]
        else:
            counts = np.ones(min(_CHUNK_BOARDS, total - start))
            order = np.random.default_rng([seed, start]).random((len(counts), 52)).argsort(axis=1)
            masks = CARD_MASKS[order[:, :5]].sum(axis=1)
        by_class = equilibrium_sums(masks, counts, forced)
        return np.column_stack([by_class, by_class.sum(axis=1)])

    # Rows: combos, EV, stays and regret. Columns: the classes, then all hands together.
    sums, squares, products = np.zeros((3, 4, 170))

    def solution(chunks: int) -> TwoRoundSolution:
        means = sums / sums[0]
        # Each mean is a ratio of sums over the chunks, so its error comes from the delta method.
        spread = np.maximum(squares - 2 * means * products + means**2 * squares[0], 0)
        errors = np.sqrt(spread * chunks / (chunks - 1)) / sums[0] * (boards is not None)
        return TwoRoundSolution(
            forced,
            evs=frozen(means[1, :169]),
            stderrs=frozen(errors[1, :169]),
            stays=frozen(means[2, :169]),
            staying=Estimate(float(means[2, 169]), float(errors[2, 169])),
            exploitability=2 * float(means[3, 169]),
            boards=min(chunks * _CHUNK_BOARDS, total),
            seed=None if boards is None else seed,
        )

    for done, chunk in enumerate(job.map(work, starts), 1):
        sums += chunk
        squares += chunk**2
        products += chunk * chunk[0]
        # The boards of an enumeration come in order, so a part of them estimates nothing.
        is_due = boards is not None and done % _CHUNKS_BETWEEN_ESTIMATES == 0
        job.report(done / len(starts), solution(done) if is_due else None)
    return solution(len(starts))
