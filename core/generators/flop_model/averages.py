"""Estimate each class's value over all flops from a few solved ones, with control variates.

A hand's value on one flop is mostly a matter of what it hit. So the value is regressed on measures
of that, whose means over all 22,100 flops are exact, and the sample's luck is taken out.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints
from ...cards import CARD_MASKS
from ...combos import CLASS_SIZES, COMBO_CARDS, COMBO_CLASS, COMBO_MASKS
from ...evaluator import evaluate_many
from ...notation import as_range
from ...preflop.flop_model import class_equities
from ...tournament.push_fold.showdowns import rival_chances
from .matchups import MATCHUPS
from .solves import IN_CLASS, all_flops, class_means, played_weights, sampled_flops

_HAND_VALUES = 7463
_SQUARINGS = 7
# A control that hardly varies in the sample gets no slope.
_RIDGE = 0.02
_HAS_CARD = np.eye(52)[COMBO_CARDS].sum(axis=1)
# The ranks of each straight as 13 bits, from the wheel up.
STRAIGHTS = np.array([0b1_0000_0000_1111, *(0b11111 << low for low in range(9))])


class Averages(NamedTuple):
    """As `[player, class]`: the value less the equity, and the sampling variance of that."""

    gains: Floats
    variances: Floats


class _Hits(NamedTuple):
    """As `[flop, combo]`: whether it can be held, its hand value, and each measure of its draws."""

    live: Floats
    made: Ints
    draws: list[Floats]


def class_weights(matchup: int) -> Floats:
    """Return `[player, class]`: the weights of a matchup's ranges, out of position first."""
    chosen = MATCHUPS[matchup]
    return np.array([as_range(text).class_weights for text in (chosen.oop, chosen.ip)])


def facing(matchup: int) -> Floats:
    """Return `[player, class, rival]`: the chance of each class in the other player's range."""
    chances: Floats = rival_chances() * class_weights(matchup)[::-1, None]
    chances /= chances.sum(axis=-1, keepdims=True)
    return chances


def equities(matchup: int) -> Floats:
    """Return `[player, class]`: the exact equity against the other player's range."""
    found: Floats = (facing(matchup) * class_equities()).sum(axis=-1)
    return found


@cache
def _straight_outs() -> Ints:
    """Return, for each set of ranks, how many further ranks make it a straight."""
    held = np.arange(1 << 13)[:, None] | 1 << np.arange(13)
    outs: Ints = (held[..., None] & STRAIGHTS == STRAIGHTS).any(axis=-1).sum(axis=-1)
    return np.where(outs == 13, 0, outs)


def _hits(flops: Ints) -> _Hits:
    live = CARD_MASKS[flops].sum(axis=1)[:, None] & COMBO_MASKS == 0
    rows, combos = np.nonzero(live)
    made = np.zeros(live.shape, np.int64)
    made[live] = evaluate_many(np.hstack([flops[rows], COMBO_CARDS[combos]]).astype(np.uint8))
    ranks, suits = np.divmod(COMBO_CARDS.T, 4)
    by_suit = np.eye(4)[flops % 4].sum(axis=1)
    # For the higher and the lower card, how many of the five cards have its suit.
    flush = np.array([by_suit[:, suit] + 1 + (suits[0] == suits[1]) for suit in suits])
    held = np.bitwise_or.reduce(1 << flops // 4, axis=1)[:, None] | 1 << ranks[0] | 1 << ranks[1]
    outs = _straight_outs()[held]
    draws = [
        (flush == 4).any(axis=0),
        ((flush == 4) * (ranks[:, None] / 12) ** 4).max(axis=0),
        (flush == 3).any(axis=0),
        outs == 1,
        outs > 1,
        (ranks[:, None] > flops.max(axis=1)[:, None] // 4).sum(axis=0),
    ]
    return _Hits(live.astype(float), made, [draw.astype(float) for draw in draws])


@cache
def _all_hits() -> _Hits:
    return _hits(all_flops()[0])


def _chances(hits: _Hits, ranges: Floats) -> Floats:
    """Return `[player, flop, combo]`: the weight of the other range that can be dealt with both."""
    held = hits.live * ranges[::-1, None]
    chances: Floats = held.sum(axis=-1, keepdims=True) - held @ _HAS_CARD @ _HAS_CARD.T + held
    chances *= hits.live
    return chances


def _measures(hits: _Hits, rival: Floats) -> Iterator[Floats]:
    """Yield `[flop, combo]`: powers of the share of `rival` that it beats, and its draws."""
    by_flop = zip(hits.made, hits.live * rival, strict=True)
    counts = np.array([np.bincount(made, held, _HAND_VALUES) for made, held in by_flop])
    beaten = (counts.cumsum(axis=1) - counts / 2) / counts.sum(axis=1, keepdims=True)
    power = strength = np.take_along_axis(beaten, hits.made, axis=1)
    for _ in range(_SQUARINGS):
        yield power
        power = power * power
    for draw in hits.draws:
        yield draw
        yield draw * strength


def _controls(hits: _Hits, ranges: Floats) -> Iterator[Floats]:
    """Yield `[player, flop, combo]`: each measure, less its mean over the other player's range."""
    held = hits.live * ranges[:, None]
    held /= held.sum(axis=-1, keepdims=True)
    for pair in zip(_measures(hits, ranges[1]), _measures(hits, ranges[0]), strict=True):
        measures = np.array(pair)
        measures -= np.einsum("pfc,pfc->pf", held, measures)[::-1, :, None]
        yield measures


def _mean_controls(ranges: Floats) -> Floats:
    """Return `[player, class, control]`: the means over all flops."""
    hits = _all_hits()
    chances = _chances(hits, ranges) * all_flops()[1][:, None]
    totals = [np.einsum("pfc,pfc->pc", chances, each) for each in _controls(hits, ranges)]
    means: Floats = np.array(totals) @ IN_CLASS / (chances.sum(axis=1) @ IN_CLASS)
    return np.moveaxis(means, 0, -1)


def average(gains: Floats, luck: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """Return the regression estimate of each class's mean, and its variance.

    `gains` and `chances` are `[flop, class]`. `luck[flop, class, control]` has a true mean of 0.
    """
    weights = chances / chances.sum(axis=0)
    spread = luck - np.einsum("fc,fck->ck", weights, luck)
    weighted = spread * (weights * CLASS_SIZES)[..., None]
    gram = np.tensordot(weighted, spread, ([0, 1], [0, 1]))
    slopes = np.linalg.solve(gram + _RIDGE * np.eye(len(gram)), np.tensordot(gains, weighted))
    adjusted = gains - luck @ slopes
    means, squares = (weights * adjusted).sum(axis=0), (weights**2).sum(axis=0)
    return means, (weights**2 * (adjusted - means) ** 2).sum(axis=0) / (1 - squares)


def averages(matchup: int, values: Floats, flop_equities: Floats) -> Averages:
    """Return a matchup's averages from its solves, each `[player, flop, class]`."""
    flops = values.shape[1]
    hits, ranges = _hits(sampled_flops()[matchup, :flops]), class_weights(matchup)[:, COMBO_CLASS]
    played = np.stack([played_weights(matchup, number) for number in range(flops)], axis=1)
    sampled = np.stack([class_means(each, played) for each in _controls(hits, ranges)], axis=-1)
    luck = np.concatenate(
        [
            sampled - _mean_controls(ranges)[:, None],
            (flop_equities - equities(matchup)[:, None])[..., None],
        ],
        axis=-1,
    )
    chances = _chances(hits, ranges) @ IN_CLASS
    return Averages(*np.swapaxes(list(map(average, values - flop_equities, luck, chances)), 0, 1))
