"""The range that is assumed for an action that no hand takes."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats

# An action counts as never taken below this share, unless some hand mostly takes it.
_NEVER, _MOSTLY = 0.005, 0.5
# A class that is less than this share of the range does not count as such a hand.
_TRACE = 1e-4
# As shares of the arriving range: the narrowest range to assume, and the hands that fold.
_NARROWEST, _FOLDS = 0.03, 0.1
_LIMP_WIDENING = 1.5
# The best of a calling range would usually raise: this share of it calls only so often.
_STRONG, _SLOW_PLAYED = 0.2, 0.25


def is_never_taken(chances: Floats, frequencies: Floats) -> bool:
    """Whether an action has no range to speak of, among classes that arrive by `chances`."""
    return bool(
        chances @ frequencies < _NEVER and not (frequencies[chances > _TRACE] > _MOSTLY).any()
    )


def assumed_frequencies(
    names: Sequence[str],
    choice: int,
    chances: Floats,
    strategy: Floats,
    values: Floats,
    *,
    is_limp: bool,
    pots_risked: float,
) -> Floats:
    """Return how often each class is assumed to take an action. Arrays are `[action, class]`.

    Classes are ranked by what going on is worth to them. A raise is made by as many of the best as
    raise at all, and an all-in by fewer, by the root of the pots that it risks. A call is made by
    as many as go on, and a limp by half as many again, but by the strongest only now and then. The
    worst tenth fold.
    """
    name, shares = names[choice], strategy @ chances
    goes_on = np.array([each != "fold" for each in names])
    raises = np.array([each not in ("fold", "check", "call") for each in names])
    order = np.argsort(-np.nan_to_num(values[goes_on], nan=-np.inf).max(axis=0), kind="stable")
    above = np.empty(len(order))
    above[order] = np.cumsum(chances[order]) - chances[order]
    if name == "fold":
        return np.where(above + chances > 1 - _FOLDS, 1.0, 0.0)
    if raises[choice]:
        narrowing = max(pots_risked, 1) ** 0.5 if name == "allin" else 1
        width = max(shares[raises].sum() / narrowing, _NARROWEST)
        return np.where(above < width, 1.0, 0.0)
    width = max(shares[goes_on].sum() * (_LIMP_WIDENING if is_limp else 1), _NARROWEST)
    strong = _STRONG * min(width, 1) if raises.any() else 0
    return np.where(above < strong, _SLOW_PLAYED, 1.0) * (above < width)
