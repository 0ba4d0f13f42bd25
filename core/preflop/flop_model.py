"""What a pot that sees a flop is worth, for class i in position against class j:

    share(i, j) = equity(i, j) + k (equity(i, j) - 1/2) + a(i) - b(j)

A share is what i takes from the flop on, less what it still puts in, over the pot. j gets the rest.
The coefficients and errors are provisional: they are not fitted yet.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, frozen
from ..tournament.push_fold.showdowns import pair_chances, rival_chances

MAX_STACK_TO_POT = 250.0


class Terms(NamedTuple):
    """The slope `k`, and by class what a hand gains in position (`a`) and out of it (`b`)."""

    k: float
    a: Floats
    b: Floats


class Error(NamedTuple):
    """The RMS error of a class's value on held-out solves, as a share of the pot."""

    model: float
    checked_down: float


@cache
def _equities() -> Floats:
    wins, ties, _ = pair_chances()
    equities: Floats = (wins + ties / 2) / rival_chances()
    return frozen(equities)


def terms(stack_to_pot: float) -> Terms:
    """Return the model's terms, with `stack_to_pot` pots behind on the flop."""
    depth = stack_to_pot / (stack_to_pot + 3)
    rows, columns = np.divmod(np.arange(169), 13)
    playable = 0.08 * (rows <= columns) + 0.04 * (abs(rows - columns) <= 2) - 0.04
    return Terms(0.7 * depth, depth * (playable + 0.06), depth * playable)


def shares(stack_to_pot: float) -> Floats:
    """Return `[i, j]`: the share of the pot of class i in position against class j."""
    k, a, b = terms(stack_to_pot)
    matrix: Floats = _equities() + k * (_equities() - 0.5) + a[:, None] - b
    return matrix


def error(stack_to_pot: float) -> Error:
    """Return the error of the model, and that of checking down."""
    depth = stack_to_pot / (stack_to_pot + 3)
    return Error(0.1 * depth, 0.2 * depth)
