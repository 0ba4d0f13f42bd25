"""The normal model: results as Brownian motion with a given mean and standard deviation."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from .. import limits
from ..games.bankroll import Winnings

_BISECTIONS = 60
# No path falls this many standard deviations below its trend, at any risk allowed.
_FAR = 10


@dataclass(frozen=True)
class NormalModel:
    """Closed forms for `count` steps whose total has this `mean` and `sd`. Ruin is reaching 0.

    >>> round(NormalModel(mean=0, sd=100, count=50).needed(0.05))
    196
    """

    mean: float
    sd: float
    count: int

    @property
    def _step(self) -> Winnings:
        unlisted = np.zeros(0)
        return Winnings(self.mean / self.count, self.sd / sqrt(self.count), unlisted, unlisted)

    @property
    def behind(self) -> float:
        """The chance of a loss at the end."""
        return self._step.behind(self.count)

    def ruin(self, bankroll: float) -> float:
        """Return the risk of ruin within the steps."""
        return self._step.ruin_within(bankroll, self.count)

    def needed(self, risk: float) -> float:
        """Return the bankroll at which that risk is `risk`."""
        limits.RISK.check(round(risk, 12))
        low, high = limits.BANKROLL.low, max(-self.mean, 0) + _FAR * self.sd
        high = min(max(high, low), limits.BANKROLL.high)
        for _ in range(_BISECTIONS):
            middle = (low + high) / 2
            low, high = (middle, high) if self.ruin(middle) > risk else (low, middle)
        return high

    def ruin_ever(self, bankroll: float) -> float:
        """Return the risk of ruin in endless play."""
        return self._step.ruin_ever(bankroll)[1]

    def needed_ever(self, risk: float) -> float:
        """Return the bankroll at which that risk is `risk`. It is infinite without an edge."""
        return self._step.bankroll_for(risk)
