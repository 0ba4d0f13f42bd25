"""Solve one flop of one matchup, with a few combos of every class standing in for the rest."""

from functools import cache

import numpy as np

from ...arrays import Floats, Ints, frozen
from ...cards import mask_of
from ...combos import (
    CLASS_COMBOS,
    COMBO_CLASS,
    COMBO_MASKS,
    SUIT_ORDERS,
    class_totals,
    renamed_combos,
)
from ...data import Arrays
from ...equity.exact.runouts import SuitSymmetry
from ...equity.textures import distinct_flops
from ...notation import as_range
from ...postflop import Betting, Spot, solve
from ...postflop.runouts import RENAMED_CARDS
from ...ranges import Range
from ...tournament.push_fold.showdowns import TINY
from .matchups import MATCHUPS, Matchup

FLOPS_EACH = 5
_STRATA = 10
TARGET = 0.015
_SEED = 18
# About so many combos stand in for a range, and every class has one at least.
_STAND_INS = 80
# The weight of a class outside the range: it gets a value, and hardly changes the play.
_PROBE = 1e-4
# `[combo, class]`: 1 where the combo is of the class.
IN_CLASS = frozen(np.eye(169)[COMBO_CLASS])


def all_flops() -> tuple[Ints, Ints]:
    """Return the 1,755 flops that differ by more than suits, and how many each stands for."""
    flops, counts, _ = distinct_flops(SuitSymmetry(((0, 1, 2, 3),)))
    return flops, counts


@cache
def sampled_flops() -> Ints:
    """Return `[matchup, number, card]`: a systematic sample over textures, with no flop twice.

    Each matchup gets one flop from each stratum, in a random order.
    """
    flops, counts = all_flops()
    # In their lowest suits, and numbered by their cards from the highest down.
    codes = (np.sort(np.array(RENAMED_CARDS)[:, flops]) @ [1, 52, 52**2]).min(axis=0)
    flops = codes[:, None] // [52**2, 52, 1] % 52
    suits, ranks = ([len(set(row)) for row in part] for part in (flops % 4, flops // 4))
    order = np.lexsort((codes, *(flops // 4).T[::-1], suits, ranks))
    rng, size = np.random.default_rng(_SEED), _STRATA * len(MATCHUPS)
    marks = (np.arange(size) + rng.random()) / size * counts.sum()
    strata = order[np.searchsorted(counts[order].cumsum(), marks)].reshape(_STRATA, -1)
    sample: Ints = flops[rng.permuted(rng.permuted(strata, axis=1).T, axis=1)]
    return frozen(sample)


def betting(matchup: Matchup) -> Betting:
    """Return one size a street. Where they can, the turn and the river get the stacks in."""
    growth = 1 + 2 * matchup.stack_to_pot
    flop = np.clip((growth ** (1 / 3) - 1) / 2, 0.33, 0.5)
    later = np.clip(((growth / (1 + 2 * flop)) ** (1 / 2) - 1) / 2, 0.5, 1.25)
    turn_and_river = f"{min(later, 1):.0%}/{later:.0%}"
    bets = f"{flop:.0%}/{turn_and_river}"
    return Betting(
        bets=bets if matchup.leads else f"none/{turn_and_river}",
        ip_bets=bets,
        raises="60%" if matchup.stack_to_pot < 8 else "100%",
        all_in_below=0.4,
    )


def thinned(hands: str, flop: Ints, rng: np.random.Generator) -> Floats:
    """Return weights on a random few combos of each class, which carry its whole weight."""
    live = COMBO_MASKS & mask_of(flop.tolist()) == 0
    masses = class_totals(np.maximum(as_range(hands).weights, _PROBE) * live)
    picked = np.zeros(1326)
    for combos, share in zip(CLASS_COMBOS, masses / masses.sum(), strict=True):
        picked[rng.permutation(combos[live[combos]])[: max(1, round(_STAND_INS * share))]] = 1
    # Suits that the flop does not tell apart stay alike, so that the solver can merge them.
    picked = np.sum(
        [
            picked[renamed_combos(order)]
            for order, cards in zip(SUIT_ORDERS, RENAMED_CARDS, strict=True)
            if {cards[card] for card in flop} == set(flop)
        ],
        axis=0,
    )
    weights: Floats = picked * (masses / np.maximum(class_totals(picked), 1))[COMBO_CLASS]
    weights /= weights.max()
    return weights


def played_weights(matchup: int, number: int) -> Floats:
    """Return `[player, combo]`: the ranges that are played on a matchup's flop of some number."""
    chosen, flop = MATCHUPS[matchup], sampled_flops()[matchup, number]
    rng = np.random.default_rng([_SEED, matchup, number])
    return np.array([thinned(hands, flop, rng) for hands in (chosen.oop, chosen.ip)])


def flop_spot(matchup: int, number: int) -> Spot:
    """Return a matchup's flop of some number, with a pot of 1."""
    chosen, flop = MATCHUPS[matchup], sampled_flops()[matchup, number]
    oop, ip = map(Range, played_weights(matchup, number))
    return Spot(oop, ip, flop.tolist(), pot=1, stack=chosen.stack_to_pot, betting=betting(chosen))


def class_means(by_combo: Floats, weights: Floats) -> Floats:
    """Turn a last axis of combos into one of classes. A class with no weight gets 0."""
    means: Floats = (np.nan_to_num(by_combo) * weights) @ IN_CLASS / (weights @ IN_CLASS + TINY)
    return means


def observe(spot: Spot) -> Floats:
    """Solve a spot. Return `[kind, player, class]`: the values, then the equities on its flop."""
    node = solve(spot, target=TARGET, threads=1).node()
    weights = np.array([hands.weights for hands in spot.ranges])
    return class_means(np.array([node.hand_values, node.equities]), weights)


def build() -> Arrays:
    """Return the `values` and `equities` of every solve, as `[matchup, player, flop, class]`."""
    solves = [
        [observe(flop_spot(matchup, number)) for number in range(FLOPS_EACH)]
        for matchup in range(len(MATCHUPS))
    ]
    values, equities = np.array(solves, np.float16).transpose(2, 0, 3, 1, 4)
    return {"values": values, "equities": equities}
