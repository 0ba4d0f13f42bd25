"""The heads-up game with an ante, solved.

Of a stake of 1, each player antes a share, sees two cards, and at the same time as the other
folds or adds the rest. A lone folder loses the ante; two folders get it back. If the opponent
plays hand j with chance x(j), playing gains `ante + mean(x(j) s(i, j))` over folding, where
s is the showdown's mean result from -1 to 1.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .. import limits
from ..arrays import Floats, frozen
from ..combos import CLASS_SIZES
from ..ranges import Range
from ..runtime.blas import one_thread
from ..runtime.cache import RESULTS
from ..runtime.pool import Job
from .all_in import heads_up_chances

# Of several equilibria, this much extra ante picks the one that plays.
_NUDGE = 1e-8
_GAP = 1e-17
_MOST_STEPS = 100


@dataclass(frozen=True, eq=False)
class AnteSolution:
    """An equilibrium, the same for both players.

    plays: the chance of playing each class.
    evs: each class's mean result, per unit of the whole stake.
    gains: what playing each class gains over folding it.
    exploitability: the sum of what each player could gain per deal by a best reply.
    """

    ante: float
    plays: Floats
    evs: Floats
    gains: Floats
    exploitability: float

    @property
    def range(self) -> Range:
        """The hands that play."""
        return Range.from_classes(self.plays)


@cache
def _meetings() -> tuple[Floats, Floats]:
    """Return the chance that class i meets class j, and that times the showdown's mean result."""
    chances = np.stack([heads_up_chances(rival) for rival in np.eye(169)], axis=1)
    return chances.sum(axis=2), chances[:, :, 1] - chances[:, :, 0]


def solve_ante(ante: float) -> AnteSolution:
    """Return the equilibrium for an ante from 0 to 1.

    >>> solve_ante(0.1).range.combos
    606.0
    """
    limits.FORCED.check(ante)

    def compute() -> AnteSolution:
        meets, results = _meetings()
        with one_thread():
            plays = _balance(ante + _NUDGE, results).round(6)
        gains = ante + np.einsum("ij,j->i", results, plays)
        evs = plays * gains - ante * np.einsum("ij,j->i", meets, plays)
        regret = np.average(np.maximum(gains, 0) - plays * gains, weights=CLASS_SIZES)
        return AnteSolution(ante, frozen(plays), frozen(evs), frozen(gains), 2 * float(regret))

    return RESULTS.get(("ante", float(ante)), compute, Job())


def _balance(ante: float, results: Floats) -> Floats:
    """Find chances that are 1 where playing gains, and 0 where it loses.

    These are the optimality conditions of the game's linear program, and a primal-dual
    interior-point method meets them. The gain is split as `above - below`, both positive, and
    Newton steps drive `above * folds` and `below * plays` to 0 together.
    """
    plays, folds = np.full((2, 169), 0.5)
    gains = ante + results @ plays
    above, below = np.maximum(gains, 0) + 1, np.maximum(-gains, 0) + 1
    for _ in range(_MOST_STEPS):
        gap = np.mean(above * folds + below * plays) / 2
        if gap < _GAP:
            break
        aim = gap / 10
        slopes = np.diag(above / folds + below / plays) - results
        step = np.linalg.solve(slopes, ante + results @ plays - aim / folds + aim / plays)
        point = np.array([plays, folds, above, below])
        moves = np.array(
            [
                step,
                -step,
                (aim + above * step) / folds - above,
                (aim - below * step) / plays - below,
            ]
        )
        length = 0.95 / max(np.max(-moves / point), 0.95)
        plays, folds, above, below = point + length * moves
    chances: Floats = np.clip(plays, 0, 1)
    return chances
