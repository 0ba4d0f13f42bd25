"""What a pot that sees a flop is worth, for class i in position against class j:

    share(i, j) = equity(i, j) + k (equity(i, j) - 1/2) + a(i) - b(j)

A share is what i takes from the flop on, less what it still puts in, over the pot. j gets the rest.
`core.generators.flop_model` fits the terms to the postflop solver: see docs/methods/flop-model.md.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from .. import data
from ..arrays import Floats, frozen
from ..tournament.push_fold.showdowns import pair_chances, rival_chances

# The deepest solves are at 50 pots, where the terms have all but stopped growing.
MAX_STACK_TO_POT = 250.0
# The ratios at which each of the `depth_curves` is half way up.
_HALF_DEPTHS = frozen(np.array([1.0, 8.0]))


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
def class_equities() -> Floats:
    """Return `[i, j]`: the exact equity of class i against class j."""
    wins, ties, _ = pair_chances()
    equities: Floats = (wins + ties / 2) / rival_chances()
    return frozen(equities)


def depth_curves(stack_to_pot: float) -> Floats:
    """Return the functions of depth that every term is a sum of. Each rises from 0 towards 1."""
    curves: Floats = stack_to_pot / (stack_to_pot + _HALF_DEPTHS)
    return curves


def terms(stack_to_pot: float) -> Terms:
    """Return the model's terms, with `stack_to_pot` pots behind on the flop."""
    table, curves = data.load("flop_model"), depth_curves(stack_to_pot)
    return Terms(float(curves @ table["k"]), curves @ table["a"], curves @ table["b"])


def shares(stack_to_pot: float) -> Floats:
    """Return `[i, j]`: the share of the pot of class i in position against class j."""
    k, a, b = terms(stack_to_pot)
    matrix: Floats = class_equities() + k * (class_equities() - 0.5) + a[:, None] - b
    return matrix


def error(stack_to_pot: float, *, in_range: bool = False) -> Error:
    """Return the error of the model and of checking down, between the depths that were measured.

    It is over all 169 classes, or with `in_range` over the hands that a player brings to the flop.
    """
    ratios, *errors = data.load("flop_model")["range_errors" if in_range else "errors"]
    return Error(*(float(np.interp(stack_to_pot, ratios, each)) for each in errors))
