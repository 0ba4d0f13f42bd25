"""From an expected prize to the chance of each finishing place.

The player is taken to start with `strength` times the stack of each of the others, and to finish by
Harville's model, as in ICM. Given that none of the first k − 1 places is theirs, they take place k
with chance strength / (strength + entrants − k). The expected prize rises with the strength, from
last prize to first, so exactly one strength gives each ROI that the payouts allow.
"""

from math import exp

import numpy as np

from ..arrays import Floats

# At e^±50, first or last place is certain to the precision of a float.
_LOG_STRENGTH = 50.0
_BISECTIONS = 60


def finish_chances(strength: float, entrants: int, places: int) -> Floats:
    """Return the chances of the first `places` places and, last, that of all the others.

    >>> finish_chances(2, entrants=3, places=2).round(3).tolist()
    [0.5, 0.333, 0.167]
    """
    rivals = entrants - np.arange(1.0, places + 1)
    chances: Floats = np.append(1.0, np.cumprod(rivals / (strength + rivals)))
    chances[:-1] *= strength / (strength + rivals)
    return chances


def strength_for(expected_prize: float, prizes: Floats, entrants: int) -> float:
    """Return the strength at which the mean prize is `expected_prize`, by bisection."""
    low, high = -_LOG_STRENGTH, _LOG_STRENGTH
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        mean = np.sum(finish_chances(exp(middle), entrants, len(prizes))[:-1] * prizes)
        low, high = (middle, high) if mean < expected_prize else (low, middle)
    return exp((low + high) / 2)
