"""Fit the flop model's terms by ridge regression, and measure it on matchups that are left out."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ... import data
from ...arrays import Floats, frozen
from ...data import Arrays
from ...preflop.flop_model import depth_curves
from ...tournament.push_fold.showdowns import PRIOR
from .averages import STRAIGHTS, averages, class_weights, equities, facing
from .matchups import MATCHUPS

RATIOS = frozen(np.array([matchup.stack_to_pot for matchup in MATCHUPS]))
# Errors are pooled over the matchups between these ratios, since one alone says little.
BANDS = frozen(np.digitize(RATIOS, [1.5, 4, 8, 16]))
# The penalties on what a feature is worth to both players, and on how position changes that.
_RIDGE, _POSITION_RIDGE = 0.003, 0.3
# The fit's weight on the hands in the ranges; the rest is on all hands. One outside a range gains
# from not being expected, which it would lose if the preflop solver put it there.
_IN_RANGE = 0.8


class Regression(NamedTuple):
    """The `design[matchup, player, class, coefficient]`, and the weight of each of its rows."""

    design: Floats
    weights: Floats


@cache
def features() -> Floats:
    """Return `[class, feature]`. The first is a constant, and the others have a mean of 0."""
    rows, columns = np.divmod(np.arange(169), 13)
    ranks = 12 - np.sort([rows, columns], axis=0)
    high, low = ranks / 12
    pair, both = rows == columns, 1 << ranks[0] | 1 << ranks[1]
    straights = (both[:, None] & STRAIGHTS == both[:, None]).sum(axis=1) / 4
    # Equity already rises with both ranks. Linear terms in them would trade off against `k`, and
    # overrate the lowest cards against wide ranges.
    unpaired = [rows < columns, low**5, straights, high == 1]
    paired = [np.ones(169), high, high**4, high**12]
    raw = np.vstack([np.array(unpaired) * ~pair, np.array(paired) * pair]).T
    return frozen(np.column_stack([np.ones(169), raw - PRIOR @ raw]))


def range_shares() -> Floats:
    """Return `[matchup, player, class]`: each class's share of the player's range."""
    held: Floats = np.array([class_weights(matchup) for matchup in range(len(MATCHUPS))]) * PRIOR
    held /= held.sum(axis=-1, keepdims=True)
    return held


@cache
def _regression() -> Regression:
    """Lay out a class's gain over its equity, with a = common + position, b = common - position."""
    designs = []
    for matchup, ratio in enumerate(RATIOS):
        rival, sign = facing(matchup) @ features(), np.array([-1, 1])[:, None, None]
        slope = equities(matchup)[..., None] - 0.5
        columns = np.dstack([slope, features() - rival, sign * (features() + rival)])
        designs.append(np.dstack([curve * columns for curve in depth_curves(ratio)]))
    return Regression(np.array(designs), _IN_RANGE * range_shares() + (1 - _IN_RANGE) * PRIOR)


def coefficients(gains: Floats, *, without: int | None = None) -> Floats:
    """Fit `gains[matchup, player, class]`. Return `[curve, k + common + position]`."""
    kept = np.arange(len(gains)) != without
    design, weights = (each[kept] for each in _regression())
    weighted, size = design * weights[..., None], features().shape[1]
    # The two constants come first: the common one cancels, and the other is position itself.
    penalties = [_RIDGE] * (size + 2) + [_POSITION_RIDGE] * (size - 1)
    gram = np.tensordot(weighted, design, ([0, 1, 2], [0, 1, 2]))
    gram += np.diag(np.resize(penalties, len(gram)))
    return np.linalg.solve(gram, np.tensordot(gains[kept], weighted, 3)).reshape(-1, len(penalties))


def held_out_misses(gains: Floats) -> Floats:
    """Return `[matchup, player, class]`: the error of a model fitted on the other matchups."""
    fits = [coefficients(gains, without=matchup).ravel() for matchup in range(len(gains))]
    misses: Floats = np.einsum("mpck,mk->mpc", _regression().design, fits) - gains
    return misses


def _errors(gains: Floats, weights: Floats) -> Floats:
    """Return rows of ratios, the model's error and that of checking down, by band."""
    squares = (np.array([held_out_misses(gains), gains]) ** 2 * weights).sum(axis=-1).mean(axis=-1)
    errors = [
        [np.exp(np.log(RATIOS[band]).mean()), *np.sqrt(squares[:, band].mean(axis=1))]
        for band in np.unique(BANDS)[:, None] == BANDS
    ]
    return np.transpose([[0, 0, 0], *errors])


def fitted(gains: Floats) -> Arrays:
    """Return the terms by depth curve, and their errors over all classes and over the ranges."""
    found = coefficients(gains)
    common, position = (part @ features().T for part in np.hsplit(found[:, 1:], 2))
    return {
        "k": found[:, 0],
        "a": common + position,
        "b": common - position,
        "errors": _errors(gains, PRIOR),
        "range_errors": _errors(gains, range_shares()),
    }


def build() -> Arrays:
    """Return `fitted`, with the `gains` that it fits and their sampling `variances`."""
    solves = data.load("flop_solves")
    values, flop_equities = solves["values"].astype(float), solves["equities"].astype(float)
    gains, variances = np.swapaxes(
        list(map(averages, range(len(MATCHUPS)), values, flop_equities)), 0, 1
    )
    return {**fitted(gains), "gains": gains, "variances": variances}
