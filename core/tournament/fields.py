"""A large field from what a lobby shows, and payouts to start from."""

from functools import cache
from math import log1p, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..amounts import Amounts
from ..arrays import Floats
from ..errors import InputError
from .checks import as_stacks

DEFAULT_SPREAD = 0.7

_BUY_IN = 100
_LOWEST_PRIZE = 150
_PAID_SHARE = 0.15
# The preset for a small field, by the most entrants that it serves.
_SMALL_FIELDS = {
    4: "Winner takes all",
    7: "6 players: 65 / 35",
    13: "9 players: 50 / 30 / 20",
    22: "18 players: 40 / 30 / 20 / 10",
    35: "27 players, 5 paid",
    52: "45 players, 7 paid",
    79: "Final table, 9 paid",
}


def other_stacks(
    table: ArrayLike, *, players_left: int, average: float, spread: float = DEFAULT_SPREAD
) -> Floats:
    """Return assumed stacks for the players at the other tables, the largest first.

    `players_left` and `average` count `table` too. The others hold the rest of the chips, at evenly
    spaced quantiles of a log-normal distribution whose standard deviation is `spread` times its
    mean. Nothing is sampled.

    >>> other_stacks([500, 100], players_left=4, average=250, spread=0).tolist()
    [200.0, 200.0]
    """
    stacks = as_stacks(table)
    limits.PLAYERS_LEFT.check(players_left)
    limits.AVERAGE_STACK.check(average)
    limits.SPREAD.check(100 * spread)
    seated = np.count_nonzero(stacks)
    if players_left <= seated:
        raise InputError(
            f"The players left must be more than the {seated:,} who are listed, "
            f"not {players_left:,}."
        )
    chips = players_left * average - stacks.sum()
    if chips <= 0:
        raise InputError(
            f"{players_left:,} players with an average of {average:,.12g} have "
            f"{players_left * average:,.12g} chips, but the listed stacks alone have "
            f"{stacks.sum():,.12g}. Raise the average."
        )
    shape = np.exp(sqrt(log1p(spread**2)) * _normal_quantiles(players_left - int(seated)))
    others: Floats = shape * (chips / shape.sum())
    return others


def _normal_quantiles(count: int) -> Floats:
    normal = NormalDist()
    return np.array([-normal.inv_cdf((rank + 0.5) / count) for rank in range(count)])


def _large_event(entrants: int) -> Amounts:
    """Pay 15% of a field a buy-in and a half each, and the rest in proportion to 1 / place."""
    paid = round(_PAID_SHARE * entrants)
    ladder = 1 / np.arange(1, paid + 1) - 1 / paid
    pool = _BUY_IN * entrants
    prizes = np.floor(_LOWEST_PRIZE + (pool - _LOWEST_PRIZE * paid) * ladder / ladder.sum())
    prizes[0] += pool - prizes.sum()
    return Amounts(tuple(prizes.tolist()))


@cache
def payout_presets() -> dict[str, Amounts]:
    """Return common payouts by name. They are typical, and no one site's."""
    shares: dict[str, list[float]] = {
        "Winner takes all": [100],
        "6 players: 65 / 35": [65, 35],
        "9 players: 50 / 30 / 20": [50, 30, 20],
        "18 players: 40 / 30 / 20 / 10": [40, 30, 20, 10],
        "27 players, 5 paid": [37, 26, 17, 12, 8],
        "45 players, 7 paid": [31, 21.5, 16.5, 12.5, 9, 6, 3.5],
        "Final table, 9 paid": [30, 20, 14, 10.5, 8, 6, 4.75, 3.75, 3],
        "Double or nothing, 5 paid": [20] * 5,
    }
    presets = {name: Amounts(tuple(map(float, row)), unit="%") for name, row in shares.items()}
    presets |= {f"Satellite, {seats} seats": Amounts((1.0,) * seats) for seats in (3, 10)}
    return presets | {
        f"{entrants:,} entries at {_BUY_IN}, {_PAID_SHARE:.0%} paid": _large_event(entrants)
        for entrants in (100, 1_000, 10_000)
    }


def typical_payouts(entrants: int) -> Amounts:
    """Return payouts for a field of any size, in percent of the pool, after the presets.

    >>> typical_payouts(9).amounts, len(typical_payouts(1_000).amounts)
    ((50.0, 30.0, 20.0), 150)
    """
    limits.ENTRANTS.check(entrants)
    for most, name in _SMALL_FIELDS.items():
        if entrants <= most:
            return payout_presets()[name]
    shares = np.array(_large_event(entrants).amounts) * (100 / (_BUY_IN * entrants))
    return Amounts(tuple(shares.tolist()), unit="%")
