"""A game of two seats, in which each seat's gains are linear in the other's range.

With `called[seat, a, b]` as in `HeadsUp`, for the shover's class a and the caller's class b:

    shove gain[a] = uncalled[a] + sum_b called[0, a, b] call[b]
    call gain[b]  = sum_a shove[a] called[1, a, b]
"""

import numpy as np

from ...arrays import Floats
from .games import Games
from .play import TREMBLE
from .showdowns import PRIOR, TINY, pair_chances

# The big blind has no choice at node 1, after a fold.
_SHOVE, _CALL = 0, 2
# How many of each seat's hands, those nearest to indifference, `finish` solves exactly.
_CLOSEST_HANDS = 20
_NEWTON_STEPS = 30
_SMALLEST_GAP = 1e-9
_START_LOSS = 0.3
_CENTRING = 0.05  # Each step aims at this share of the duality gap.
_TO_BOUNDARY = 0.99  # And goes at most this share of the way to where a variable is 0.


class HeadsUp:
    """One such game, with no offsets, as two matrices."""

    def __init__(self, games: Games) -> None:
        self._games = games
        steal, walk, *showdowns = games.payoffs[0]
        # By seat, shover's hand and caller's hand: what a call changes, times the hands' chance.
        self._called = np.tensordot((showdowns - steal).T, pair_chances(), 1) * PRIOR[:, None]
        self._uncalled = PRIOR * (steal[0] - walk[0])

    def gains(self, strategy: Floats) -> Floats:
        """Return the `gains` of `play`, by one product for each seat. Node 1's are left at 0."""
        shove, _, call = strategy[0].clip(TREMBLE, 1 - TREMBLE)
        found = np.zeros(strategy.shape)
        found[0, _SHOVE] = self._uncalled + self._called[0] @ call
        found[0, _CALL] = shove @ self._called[1]
        return found

    def finish(self, rough: Floats) -> Floats:
        """Return the equilibrium of the closest hands, when all others make their better move.

        From a rough equilibrium, that is nearly always the equilibrium of the whole game.
        """
        gains, is_free = self.gains(rough), self._games.is_free[0]
        strategy = self._games.allowed(np.heaviside(gains, 0))
        order = np.argsort(np.abs(gains[0]) / PRIOR, kind="stable")
        shoves, calls = (order[n][is_free[n, order[n]]][:_CLOSEST_HANDS] for n in (_SHOVE, _CALL))
        close = np.repeat([_SHOVE, _CALL], [len(shoves), len(calls)]), np.r_[shoves, calls]
        strategy[0][close] = 0
        slopes, split = np.zeros((len(close[0]),) * 2), len(shoves)
        slopes[:split, split:] = self._called[0][np.ix_(shoves, calls)]
        slopes[split:, :split] = self._called[1][np.ix_(shoves, calls)].T
        strategy[0][close] = _balance(self.gains(strategy)[0][close], slopes)
        return strategy


def _balance(base: Floats, slopes: Floats) -> Floats:
    """Return chances that are 1 where `base + slopes @ chances` is above 0, and 0 where below.

    `base` is `[hand]` and `slopes` `[hand, hand]`. This is a linear complementarity problem,
    solved by a primal-dual interior-point method: each move's chance times what it loses is held
    equal for all moves, and lowered towards 0 by Newton's steps.
    """
    scale = (np.abs(base) + np.abs(slopes).sum(axis=1)) + TINY
    base, slopes = base / scale, slopes / scale[:, None]
    # The first row is for going all-in, and the second for folding.
    chances, losses = np.full((2, len(base)), 0.5), np.full((2, len(base)), _START_LOSS)
    for _ in range(_NEWTON_STEPS):
        if (gap := np.vdot(chances, losses)) <= _SMALLEST_GAP:
            break
        aims, stiffness = _CENTRING * gap / chances.size / chances, losses / chances
        system = np.diag(stiffness[0] + stiffness[1]) - slopes
        move = np.linalg.solve(system, base + slopes @ chances[0] + aims[0] - aims[1])
        moves = np.array([move, -move])
        changes = aims - losses - stiffness * moves
        steepest = max(_TO_BOUNDARY, -(moves / chances).min(), -(changes / losses).min())
        length = _TO_BOUNDARY / steepest
        chances, losses = chances + length * moves, losses + length * changes
    all_in: Floats = chances[0]
    return all_in
