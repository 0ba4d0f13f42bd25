"""The chance that each seat ends with a pair, a flush and so on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from .. import limits
from ..arrays import Floats, frozen
from ..combos import COMBO_CARDS
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .exact import costs
from .exact.runouts import SuitSymmetry, board_blocks, count_boards, sum_over_boards
from .outcomes import sampled_shares
from .sampling import DEFAULT_SEED, Effort, run_chunks
from .spot import Spot, live_weights, make_spot

DEFAULT_ERROR = 0.0003


@dataclass(frozen=True, eq=False)
class FinalHands:
    """`chances[seat, category]` at the river, in the order of `evaluator.Category`."""

    chances: Floats
    stderrs: Floats
    deals: int
    seed: int | None

    @property
    def exact(self) -> bool:
        """Whether every deal was counted. If not, `deals` deals were sampled with `seed`."""
        return self.seed is None


def final_hands(
    players: Sequence[Range | str],
    *,
    board: str | Iterable[int] = "",
    dead: str | Iterable[int] = "",
    error: float = DEFAULT_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[FinalHands]], object] | None = None,
) -> FinalHands:
    """Return each seat's chance of each category of hand, allowing for the others' cards.

    It is exact when that is quick, which needs each seat to face one range at most, beside
    known and random hands.
    The arguments are as for `equity`.

    >>> flush = final_hands(["KhTh", "AsQd"], board="Ah4c2h").chances[0, 5]
    >>> round(float(flush) * 990)
    359
    """
    effort, job = Effort(seed, error), Job(threads, progress)
    spot = make_spot(players, board, dead)
    return RESULTS.get(("final_hands", spot.digest, effort), lambda: _solve(spot, effort, job), job)


def _solve(spot: Spot, effort: Effort, job: Job[FinalHands]) -> FinalHands:
    views = [_as_seen_by(spot, seat) for seat in range(spot.seats)]
    if (
        all(view.seats <= 2 for view in views)
        and sum(map(_seconds, views)) <= 3 * limits.QUICK_SECONDS
    ):
        parts = [job.part(seat / spot.seats, (seat + 1) / spot.seats) for seat in range(spot.seats)]
        chances = np.array([_count(view, part) for view, part in zip(views, parts, strict=True)])
        return FinalHands(frozen(chances), frozen(0 * chances), deals=0, seed=None)

    from .sampled.details import FINAL_HANDS, DetailSampler

    def estimate(tally: Floats, deals: int) -> tuple[FinalHands, float]:
        moments = tally[:, FINAL_HANDS].copy()
        # Every deal counts towards each category, with a share of 0 where it ended otherwise.
        moments[:, :, [0, 2]] = moments[:, :, [0, 2]].sum(axis=1, keepdims=True)
        chances, errors = sampled_shares(moments)
        return FinalHands(frozen(chances), frozen(errors), deals, effort.seed), errors.max()

    sampler = DetailSampler(spot, effort.seed)
    return run_chunks(sampler, estimate, sampler.chunk_deals, effort, job)


def _as_seen_by(spot: Spot, seat: int) -> Spot:
    """Return the seat first, with only those others that change which boards it sees.

    Known hands become dead cards, and a random hand makes no card likelier than another.
    """
    others = [other for other in range(spot.seats) if other != seat]
    known = [other for other in others if len(spot.held[other]) == 1]
    dead = (
        *spot.dead,
        *(card for other in known for card in COMBO_CARDS[spot.held[other][0]].tolist()),
    )
    own = COMBO_CARDS[spot.held[seat][0]].tolist() if len(spot.held[seat]) == 1 else []
    any_hand = live_weights(np.ones(1326), (*spot.board, *dead, *own))
    rows = [
        live_weights(spot.weights[other], (*dead, *own)) for other in others if other not in known
    ]
    ranged = [row for row in rows if not np.array_equal(row, any_hand)]
    return Spot(np.array([live_weights(spot.weights[seat], dead), *ranged]), spot.board, dead)


def _board_seconds(view: Spot) -> float:
    return costs.category_seconds(sum(map(len, view.held)))


def _seconds(view: Spot) -> float:
    return count_boards(view, SuitSymmetry.of(view)) * _board_seconds(view)


def _count(view: Spot, job: Job[object]) -> Floats:
    from .exact.categories import count_categories

    score = partial(count_categories, view, _board_seconds(view))
    masses = sum_over_boards(
        score, board_blocks(view.board, view.dead), view.boards, SuitSymmetry.of(view), job
    )
    masses[masses < 1e-14 * masses.sum()] = 0
    return masses / float(masses.sum())
