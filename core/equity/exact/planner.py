"""Choose the cheapest exact method for a spot, and run it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import comb

import numpy as np

from ... import limits
from ...arrays import Flags, Floats
from ...combos import COMBO_CARDS, COMBO_MASKS, unblocked
from ...errors import InputError
from ...runtime.pool import Job
from .. import preflop
from ..outcomes import Outcomes
from ..results import EquityResult
from ..spot import Spot
from . import costs
from .matchups import Matchups, least_seconds, play_known_hands
from .runouts import (
    NO_SYMMETRY,
    SuitSymmetry,
    all_boards,
    board_blocks,
    count_boards,
    sum_over_boards,
)

# A sweep this short ends before the cost of listing matchups could be estimated.
_NOT_WORTH_COMPARING = 0.002
# And one this short gains less from suit isomorphism than it costs to find it.
_NOT_WORTH_MERGING = 0.0003


@dataclass(frozen=True)
class Plan:
    """A way to count every deal of a spot, and its estimated cost on one core."""

    seconds: float
    masses: Callable[[Job[object]], tuple[Floats, int]]
    runouts: int

    def run(self, job: Job[object]) -> EquityResult:
        """Count every deal."""
        masses, matchups = self.masses(job)
        return EquityResult(Outcomes.counted(masses), matchups * self.runouts, seed=None)


def plan(spot: Spot, within: float = np.inf) -> Plan:
    """Return the cheapest way to get a spot's exact equities.

    If no way fits `within` so many seconds, the plan may be a slower one that does not either.
    """
    if all(len(held) == 1 for held in spot.held) and _share_swept(spot) > 0:
        seconds = costs.matchup_seconds(spot.seats, spot.to_come)
        return Plan(seconds, partial(play_known_hands, spot), spot.runouts)
    by_sweeps = np.inf
    if spot.seats <= 3:
        # Heads-up, one seat's results give the other's.
        by_sweeps = sum(combo_seconds(spot, seat) for seat in range(1 if spot.seats == 2 else 3))
    if by_sweeps > _NOT_WORTH_COMPARING and least_seconds(spot) <= min(by_sweeps, within):
        matchups = Matchups(spot)
        if (by_listing := matchups.seconds()) < by_sweeps:
            return Plan(by_listing, matchups.play, spot.runouts)
    return Plan(by_sweeps, partial(_by_sweeps, spot), spot.runouts)


def check_affordable(seconds: float) -> None:
    """Refuse exact work that is past the limit."""
    if seconds <= limits.EXACT_SECONDS:
        return
    units = {"minutes": 60, "hours": 3600, "days": 86_400, "years": 31_557_600}
    unit = max((name for name in units if seconds >= 2 * units[name]), key=units.__getitem__)
    length = (
        "centuries"
        if seconds > 200 * units["years"]
        else f"about {seconds / units[unit]:.0f} {unit}"
    )
    raise InputError(
        f"Counting every deal would take {length}, and the limit is "
        f"{limits.EXACT_SECONDS / 60:.0f} minutes. Sample the spot instead, or narrow the ranges."
    )


def _share_swept(spot: Spot) -> float:
    """Return the boards that need a sweep, as a share of the boards that the spot allows.

    Heads-up before the flop the shipped matrix has every board, so it may be less work to take
    out those that hold a dead card.
    """
    if spot.seats > 2 or spot.board:
        return 1.0
    return min(comb(52, 5) / comb(52 - len(spot.dead), 5) - 1, 1.0)


def _board_seconds(spot: Spot, seat: int) -> tuple[float, float]:
    """Return the estimated cost of one board by a sweep, and by comparing all pairs of combos."""
    heroes = len(spot.held[seat])
    return (
        costs.board_seconds(heroes, spot.in_play, spot.seats - 1),
        costs.pairwise_seconds(heroes, len(spot.held[1 - seat])) if spot.seats == 2 else np.inf,
    )


def _symmetry(spot: Spot, board_seconds: float) -> SuitSymmetry:
    is_short = spot.boards * board_seconds < _NOT_WORTH_MERGING
    return NO_SYMMETRY if is_short else SuitSymmetry.of(spot)


def combo_seconds(spot: Spot, seat: int) -> float:
    """Return the estimated cost of `combo_masses`."""
    if _share_swept(spot) == 0:
        return 0.0
    each = min(_board_seconds(spot, seat))
    listing = 1e-8 * comb(52 - len(spot.board), spot.to_come)
    return count_boards(spot, _symmetry(spot, each)) * _share_swept(spot) * each + listing


def combo_masses(spot: Spot, seat: int, job: Job[object]) -> Floats:
    """Return the other seats' weight by outcome, for each combo of one of two or three seats."""
    masses = np.zeros((1326, spot.seats + 1))
    masses[spot.held[seat]] = _held_masses(spot, seat, job)
    return masses


def _held_masses(spot: Spot, seat: int, job: Job[object]) -> Floats:
    """Return the rows of `combo_masses` for the combos that the seat can hold."""
    hero, rivals = (
        spot.held[seat],
        spot.weights.take([other for other in range(spot.seats) if other != seat], axis=0),
    )
    share = _share_swept(spot)
    if share == 0:
        return preflop.heads_up(hero, rivals[0]).take(hero, axis=0)

    from .pairwise import wins_and_ties
    from .sweep import sweep

    by_sweep, by_pairs = _board_seconds(spot, seat)
    in_pairs, symmetry = by_pairs < by_sweep, _symmetry(spot, min(by_pairs, by_sweep))
    score = partial(wins_and_ties, hero, rivals[0]) if in_pairs else partial(sweep, hero, rivals)
    barred = (all_boards((card,), spot.dead[:place]) for place, card in enumerate(spot.dead))
    blocks = board_blocks(spot.board, spot.dead) if share == 1 else barred
    sums = symmetry.spread(hero, sum_over_boards(score, blocks, spot.boards * share, symmetry, job))
    if share < 1:
        sums = preflop.heads_up(hero, rivals[0])[hero, -sums.shape[1] :] - sums
    if not in_pairs:
        return sums
    # Any two combos that fit together see the same number of boards, and the rest are losses.
    lost = spot.runouts * unblocked(rivals[0], hero) - sums[:, 0] - sums[:, 1]
    return np.concatenate([lost[:, None], sums], axis=1)


def _by_sweeps(spot: Spot, job: Job[object]) -> tuple[Floats, int]:
    def masses(seat: int, part: Job[object]) -> Floats:
        weights = spot.weights[seat].take(spot.held[seat])
        total: Floats = np.einsum("c,ck->k", weights, _held_masses(spot, seat, part))
        return total

    if spot.seats == 2:
        lost, won, tied = masses(0, job).tolist()
        return np.array([[lost, won, tied], [won, lost, tied]]), _count_matchups(spot)
    rows = [masses(seat, job.part(seat / 3, (seat + 1) / 3)) for seat in range(3)]
    return np.array(rows), _count_matchups(spot)


def _count_matchups(spot: Spot) -> int:
    """Return the number of ways to give two or three seats disjoint combos."""
    held = spot.weights > 0
    if spot.seats == 2:
        return _count_pairs(held[0], held[1])
    return sum(
        _count_pairs(*(held[1:] & (COMBO_MASKS & mask == 0))) for mask in COMBO_MASKS[held[0]]
    )


def _count_pairs(first: Flags, second: Flags) -> int:
    """Take from all pairs those that share a card. Two copies of a combo share two."""
    by_card = [
        np.bincount(COMBO_CARDS.compress(held, axis=0).ravel(), None, 52)
        for held in (first, second)
    ]
    pairs = np.count_nonzero(first) * np.count_nonzero(second)
    return int(pairs - by_card[0].dot(by_card[1]) + np.count_nonzero(first & second))
