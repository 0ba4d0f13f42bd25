"""A spot's equity taken apart: by the hands within each range, and by the next card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from .. import limits
from ..arrays import Floats, frozen
from ..combos import class_totals
from ..errors import InputError
from ..ranges import Range
from ..runtime.cache import RESULTS
from ..runtime.pool import Job, Progress
from .calculator import solve
from .exact import planner
from .feasibility import can_deal
from .outcomes import payoffs, sampled_shares
from .results import EquityResult
from .sampling import DEFAULT_SEED, Effort, run_chunks
from .spot import Spot, make_spot

COMBO_ERROR = 0.005
CARD_ERROR = 0.001

# These answers need a sweep for each seat or card, so they get a larger budget for exact work.
_QUICK_SECONDS = 3 * limits.QUICK_SECONDS


@dataclass(frozen=True, eq=False)
class RangeEquity:
    """The equity of each hand in one seat's range, against all the other seats.

    `chances` says how often the seat holds each of the 1,326 combos, given the cards that are out
    and the other ranges; it adds up to 1. Equities are NaN for hands that are never held.
    """

    chances: Floats
    equities: Floats
    stderrs: Floats
    class_equities: Floats
    class_stderrs: Floats
    deals: int
    seed: int | None

    def __post_init__(self) -> None:
        for field in vars(self).values():
            if isinstance(field, np.ndarray):
                frozen(field)

    @property
    def exact(self) -> bool:
        """Whether every deal was counted. If not, `deals` deals were sampled with `seed`."""
        return self.seed is None

    @property
    def equity(self) -> float:
        """The equity of the whole range."""
        return float(np.nansum(self.chances * self.equities))

    @property
    def typical_stderr(self) -> float:
        """The root mean square of the combos' standard errors, weighted by their chances."""
        return float(np.sqrt(np.nansum(self.chances * self.stderrs**2)))

    def distribution(self) -> tuple[Floats, Floats]:
        """Return the combos' equities from the best down, and the share of the range up to each."""
        order = np.argsort(-self.equities, kind="stable")[: np.count_nonzero(self.chances)]
        return self.equities[order], np.cumsum(self.chances[order])


def range_equities(
    players: Sequence[Range | str],
    *,
    board: str | Iterable[int] = "",
    dead: str | Iterable[int] = "",
    error: float = COMBO_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[tuple[RangeEquity, ...]]], object] | None = None,
) -> tuple[RangeEquity, ...]:
    """Return, for each seat, the equity of every combo and class in its range.

    It is exact when that is quick, which needs two or three seats, or known hands. Otherwise
    `error` bounds the standard error of a seat's combos, as a root mean square by chance held.
    The other arguments are as for `equity`.

    >>> hero, _ = range_equities(["AA,72o", "KK"], board="Kc7d2h")
    >>> round(float(hero.class_equities[0]), 3)
    0.086
    """
    effort, job = Effort(seed, error), Job(threads, progress)
    spot = make_spot(players, board, dead)
    return RESULTS.get(
        ("range_equities", spot.digest, effort), lambda: _by_combo(spot, effort, job), job
    )


def _by_combo(
    spot: Spot, effort: Effort, job: Job[tuple[RangeEquity, ...]]
) -> tuple[RangeEquity, ...]:
    seats = range(spot.seats)
    if all(len(held) == 1 for held in spot.held):
        chances = planner.plan(spot).run(job.part()).outcomes.chances
        return tuple(_counted(spot.weights[seat, :, None] * chances[seat]) for seat in seats)
    if (
        spot.seats <= 3
        and sum(planner.combo_seconds(spot, seat) for seat in seats) <= _QUICK_SECONDS
    ):
        parts = [job.part(seat / spot.seats, (seat + 1) / spot.seats) for seat in seats]
        masses = [planner.combo_masses(spot, seat, parts[seat]) for seat in seats]
        return tuple(_counted(spot.weights[seat, :, None] * masses[seat]) for seat in seats)

    from .sampled.details import COMBOS, DetailSampler

    def estimate(tally: Floats, deals: int) -> tuple[tuple[RangeEquity, ...], float]:
        results = tuple(_sampled(moments[COMBOS], deals, effort.seed) for moments in tally)
        return results, max(np.sqrt(np.nansum(seat.chances * seat.stderrs**2)) for seat in results)

    sampler = DetailSampler(spot, effort.seed)
    return run_chunks(sampler, estimate, sampler.chunk_deals, effort, job)


def _counted(masses: Floats) -> RangeEquity:
    totals = masses.sum(axis=1)
    totals[totals < 1e-14 * totals.max()] = 0  # Rounding noise on blocked combos.
    shares = masses @ payoffs("equity", masses.shape[1] - 1)
    by_combo, by_class = (
        np.divide(won, total, out=np.full(len(total), np.nan), where=total > 0).clip(0, 1)
        for won, total in ((shares, totals), (class_totals(shares), class_totals(totals)))
    )
    return RangeEquity(
        totals / totals.sum(), by_combo, 0 * by_combo, by_class, 0 * by_class, 0, None
    )


def _sampled(moments: Floats, deals: int, seed: int) -> RangeEquity:
    chances = moments[:, 0] / (moments[:, 0].sum() or 1)
    by_combo, by_class = sampled_shares(moments), sampled_shares(class_totals(moments))
    return RangeEquity(chances, *by_combo, *by_class, deals, seed)


def by_next_card(
    players: Sequence[Range | str],
    *,
    board: str | Iterable[int],
    dead: str | Iterable[int] = "",
    error: float = CARD_ERROR,
    seed: int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Callable[[Progress[dict[int, EquityResult]]], object] | None = None,
) -> dict[int, EquityResult]:
    """Return the result after each card that can come next on a flop or a turn.

    The arguments are as for `equity`.

    >>> after = by_next_card(["AhKh", "QsQd"], board="Jh7h2c3d")
    >>> len(after), sum(result.players[0].win for result in after.values())
    (44, 15.0)
    """
    effort, job = Effort(seed, error), Job(threads, progress)
    spot = make_spot(players, board, dead)
    if spot.to_come not in (1, 2):
        raise InputError("A next card needs a board of 3 or 4 cards.")

    def compute() -> dict[int, EquityResult]:
        results = {}
        for card in sorted(set(range(52)) - {*spot.board, *spot.dead}):
            after = spot.with_card(card)
            if can_deal(after.held):
                part = job.part(card / 52, (card + 1) / 52)
                results[card] = solve(after, effort, part, quick_seconds=_QUICK_SECONDS / 49)
        return results

    return dict(RESULTS.get(("by_next_card", spot.digest, effort), compute, job))
