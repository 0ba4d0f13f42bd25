"""Choose the cheapest exact method for a spot, and run it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from math import comb

import numpy as np

from .. import limits
from ..arrays import Flags, Floats, Ints
from ..combos import COMBO_MASKS, unblocked
from ..errors import InputError
from ..pool import Job
from . import costs, preflop
from .matchups import Matchups
from .outcomes import Outcomes
from .results import EquityResult
from .runouts import SuitSymmetry, all_boards, board_blocks, count_boards, sum_over_boards
from .spot import Spot

# A sweep this short ends before the cost of listing matchups could be estimated.
_NOT_WORTH_COMPARING = 0.002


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


def plan(spot: Spot) -> Plan:
    """Return the cheapest way to get a spot's exact equities."""
    by_sweeps = np.inf
    if spot.seats <= 3:
        # Heads-up, one seat's results give the other's.
        by_sweeps = sum(combo_seconds(spot, seat) for seat in range(1 if spot.seats == 2 else 3))
    if by_sweeps > _NOT_WORTH_COMPARING:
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


def combo_seconds(spot: Spot, seat: int) -> float:
    """Return the estimated cost of `combo_masses`."""
    if _share_swept(spot) == 0:
        return 0.0
    in_play = np.count_nonzero(spot.weights.any(axis=0))
    each = costs.board_seconds(len(spot.held[seat]), int(in_play), spot.seats - 1)
    listing = 1e-8 * comb(52 - len(spot.board), spot.to_come)
    return count_boards(spot, SuitSymmetry.of(spot)) * _share_swept(spot) * each + listing


def combo_masses(spot: Spot, seat: int, job: Job[object]) -> Floats:
    """Return the other seats' weight by outcome, for each combo of one of two or three seats."""
    hero, rivals = spot.held[seat], np.delete(spot.weights, seat, axis=0)
    if _share_swept(spot) == 0:
        return preflop.heads_up(hero, rivals[0])

    from .sweep import sweep

    symmetry = SuitSymmetry.of(spot)

    def swept(blocks: Iterable[Ints]) -> Floats:
        expected, score = spot.boards * _share_swept(spot), partial(sweep, hero, rivals)
        return symmetry.spread(sum_over_boards(score, blocks, expected, symmetry, job))

    if _share_swept(spot) == 1:
        return swept(board_blocks(spot.board, spot.dead))
    barred = (all_boards((card,), spot.dead[:place]) for place, card in enumerate(spot.dead))
    return preflop.heads_up(hero, rivals[0]) - swept(barred)


def _by_sweeps(spot: Spot, job: Job[object]) -> tuple[Floats, int]:
    def masses(seat: int, part: Job[object]) -> Floats:
        total: Floats = np.einsum("c,ck->k", spot.weights[seat], combo_masses(spot, seat, part))
        return total

    if spot.seats == 2:
        lost, won, tied = masses(0, job)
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
    return int(unblocked(second.astype(np.float64))[first].sum())
