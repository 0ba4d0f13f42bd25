"""How values move when chips do."""

from itertools import permutations

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..errors import InputError
from ..runtime.pool import Job
from .bounties import Bounties
from .checks import as_amounts, as_stacks, check_player
from .values import Listener, icm, table_values
from .worth import Worth

_MIDDLE = (limits.SMALLEST_AMOUNT * limits.LARGEST_AMOUNT) ** 0.5


def value_curve(
    stacks: ArrayLike,
    payouts: ArrayLike,
    player: int,
    chips: ArrayLike,
    *,
    progress: Listener | None = None,
) -> Floats:
    """Return a player's value with each number of `chips`, from none to all that are in play.

    The others share the rest of the chips in the same proportions as now.

    >>> value_curve([50, 30, 20], [70, 30], 0, [0, 50, 100]).round(2).tolist()
    [0.0, 45.18, 70.0]
    """
    field, held = as_stacks(stacks), as_amounts(chips, "stack")
    check_player(player, len(field))
    others, total = np.delete(field, player), field.sum()
    if (held > total).any():
        raise InputError(f"A stack cannot be above the {total:,.12g} chips in play.")
    values = np.full(len(held), icm([1], payouts)[0])
    if others.any():
        # Only ratios matter, so the others can stay as they are while one stack moves.
        shared = held < total
        scaled = held[shared] / (total - held[shared]) * others.sum()
        sizes = np.append(scaled, others)
        # Centre the sizes between the limits on a stack.
        unit = np.sqrt(sizes.max() * sizes[sizes > 0].min()) / _MIDDLE
        found = table_values(
            scaled[:, None] / unit, payouts, others=others / unit, progress=progress
        )
        values[shared] = found[:, 0]
    return values


def transfer(stacks: ArrayLike, chips: float, *, winner: int, loser: int) -> Floats:
    """Return the stacks after one player wins some chips from another.

    >>> transfer([50, 30, 20], 10, winner=0, loser=2).tolist()
    [60.0, 30.0, 10.0]
    """
    after = as_stacks(stacks)
    limits.CHIPS.check(chips)
    for player in (winner, loser):
        check_player(player, len(after))
    if winner == loser:
        raise InputError("Choose two different players.")
    if chips > (most := min(after[winner], after[loser])):
        raise InputError(
            f"At most {most:,.12g} chips can change hands, which is the shorter of the two stacks."
        )
    after[[winner, loser]] += chips, -chips
    return after


def bubble_factors(
    stacks: ArrayLike,
    payouts: ArrayLike,
    *,
    others: ArrayLike = (),
    bounties: Bounties | None = None,
    progress: Listener | None = None,
) -> Floats:
    """Return what the row's seat risks for each unit that it can gain, all-in against the column's.

    That is (now - lose) / (win - now) in prize money, with no blinds; the equity needed is
    factor / (1 + factor). It is NaN on the diagonal, and where no money is at stake.

    >>> bubble_factors([50, 30, 20], [100]).round(6)[0].tolist()
    [nan, 1.0, 1.0]
    """
    table = seated_stacks(stacks)
    pairs = list(permutations(range(len(table)), 2))
    tables = [
        transfer(table, min(table[winner], table[loser]), winner=winner, loser=loser)
        for winner, loser in pairs
    ]
    shares = np.zeros((1 + len(pairs), len(table), len(table)))
    for pot, (winner, loser) in zip(shares[1:], pairs, strict=True):
        pot[loser, winner] = 1
    worth = Worth.checked(len(table), payouts, others, bounties)
    now, *after = worth.after(np.array([table, *tables]), shares, table, Job(None, progress))
    factors = np.full((len(table), len(table)), np.nan)
    won = dict(zip(pairs, after, strict=True))
    for (seat, rival), values in won.items():
        factors[seat, rival] = risk_to_gain(won[rival, seat][seat], now[seat], values[seat])
    return factors


def risk_to_gain(lose: float, now: float, win: float) -> float:
    """Return (now - lose) / (win - now), with a difference that is only rounding taken as 0."""
    risk, gain = (gap if gap > 1e-12 * win else 0.0 for gap in (now - lose, win - now))
    return float(risk / gain) if gain else np.inf if risk else np.nan


def seated_stacks(stacks: ArrayLike) -> Floats:
    """Return the stacks of one table, at which everybody has chips."""
    table = as_stacks(stacks)
    limits.SEATS.check(len(table))
    if not table.all():
        raise InputError(f"Stack {int(table.argmin()) + 1} is zero. List only players with chips.")
    return table
