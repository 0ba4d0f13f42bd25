"""Ways to divide the prizes that are left, in whole cents."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats, Ints
from ..errors import InputError
from .checks import as_amounts, as_payouts, as_stacks, place_prizes
from .values import Listener, icm


@dataclass(frozen=True, eq=False)
class Deals:
    """Each method's payments, which add up to `pool` to the cent.

    cents: by method, `icm`, `chips`, `lowest_first`, `even`, and `skill` and `offer` if asked for.
    pool: the money that is divided now.
    left: the money left to play for, and `win_chances` each player's chance of taking it.
    most, least: first prize, less `left`, and the prize that everybody is already sure of.
    """

    cents: Mapping[str, Ints]
    pool: float
    left: float
    win_chances: Floats
    most: float
    least: float

    @property
    def left_shares(self) -> Floats:
        """What each player takes, on average, of the money left to play for."""
        return self.left * self.win_chances

    def shares(self, method: str) -> Floats:
        """Return what each player is paid now."""
        return self.cents[method] / 100

    def gains(self, method: str) -> Floats:
        """Return what each player gets above their ICM share. The gains add up to zero."""
        return (self.cents[method] - self.cents["icm"]) / 100

    def above_first(self, method: str) -> list[int]:
        """Return the players who could end with more than first prize."""
        return [
            int(seat) for seat in np.flatnonzero(self.cents[method] > np.ceil(_cents(self.most)))
        ]

    def below_guaranteed(self, method: str) -> list[int]:
        """Return the players who get less than they would for going out next."""
        floor = np.floor(_cents(self.least))
        return [int(seat) for seat in np.flatnonzero(self.cents[method] < floor)]


def _cents(amount: float) -> float:
    return round(100 * float(amount), 4)


def to_cents(weights: Floats, total: int) -> Ints:
    """Divide `total` cents in proportion. Odd cents go by the largest remainder method.

    >>> to_cents(np.ones(3), 100).tolist()
    [34, 33, 33]
    """
    exact = weights * (total / weights.sum()) if total else 0 * weights
    cents = np.floor(exact).astype(np.int64)
    cents[np.argsort((cents - exact).round(6), kind="stable")[: total - cents.sum()]] += 1
    return cents


def dealing_stacks(stacks: ArrayLike) -> Floats:
    """Return the stacks of players who can make a deal."""
    chips = as_stacks(stacks)
    limits.DEALERS.check(len(chips))
    if not chips.all():
        raise InputError(f"Stack {int(chips.argmin()) + 1} is zero. List only players with chips.")
    return chips


def prizes_to_divide(payouts: ArrayLike, players: int, left: float = 0.0) -> Floats:
    """Return a prize for each player's place, with `left` taken out of first prize."""
    prizes = place_prizes(as_payouts(payouts), players)
    if not 0.01 <= prizes.sum() <= limits.LARGEST_DEAL:
        raise InputError(
            f"A deal's prizes must add up to between 0.01 and {limits.LARGEST_DEAL:,.0f}."
        )
    limits.LEFT_TO_PLAY.check(left)
    if _cents(left) % 1:
        raise InputError(f"The money left to play for must be in whole cents, not {left:.12g}.")
    if _cents(left) > _cents(prizes[0] - prizes[1]):
        raise InputError(
            "The money left to play for comes out of first prize, so it can be at most the "
            f"{prizes[0] - prizes[1]:,.2f} between first and second."
        )
    prizes[0] = max(prizes[0] - left, prizes[1])
    if not prizes.any():
        raise InputError("All the money is left to play for, so there is nothing to divide.")
    return prizes


def compare_deals(
    stacks: ArrayLike,
    payouts: ArrayLike,
    *,
    left: float = 0.0,
    edges: ArrayLike | None = None,
    offer: ArrayLike | None = None,
    progress: Listener | None = None,
) -> Deals:
    """Divide the prizes by each method.

    `left` is taken out of first prize and goes to whoever wins. `edges` is an assumption about
    skill: a player with 0.1 does as well as a stack 10% larger. `offer` has an amount for each.

    >>> deals = compare_deals([5000, 3000, 2000], [500, 300, 200])
    >>> deals.shares("icm").tolist(), deals.gains("chips").tolist()
    ([383.93, 327.5, 288.57], [116.07, -27.5, -88.57])
    """
    chips = dealing_stacks(stacks)
    prizes = prizes_to_divide(payouts, len(chips), left)
    total, shares = round(100 * prizes.sum()), chips / chips.sum()
    weights = {
        "icm": icm(chips, prizes, progress=progress),
        "chips": shares,
        "lowest_first": prizes[-1] + shares * (prizes - prizes[-1]).sum(),
        "even": np.ones(len(chips)),
    }
    if edges is not None:
        advantages = np.asarray(edges, dtype=np.float64)
        if advantages.shape != chips.shape:
            raise InputError(f"Give one skill edge for each of the {len(chips)} players.")
        for edge in advantages.tolist():
            limits.SKILL.check(100 * edge)
        weights["skill"] = icm(chips * (1 + advantages), prizes, progress=progress)
    cents = {method: to_cents(row, total) for method, row in weights.items()}
    if offer is not None:
        cents["offer"] = _offered(as_amounts(offer, "offer"), len(chips), total)
    return Deals(cents, total / 100, left, shares, float(prizes[0]), float(prizes[-1]))


def offer_from_percentages(percentages: ArrayLike, pool: float) -> Floats:
    """Return the amounts, in whole cents, of an offer that is given as shares of the pool."""
    shares = as_amounts(percentages, "offer")
    if abs(shares.sum() - 100) > 0.01 * len(shares):
        raise InputError(f"The offer adds up to {shares.sum():.10g}%, not 100%.")
    return to_cents(shares, round(100 * pool)) / 100


def _offered(offer: Floats, players: int, total: int) -> Ints:
    if len(offer) != players:
        raise InputError(f"The offer needs {players} amounts, one a player, not {len(offer):,}.")
    if odd := [amount for amount in offer if _cents(amount) % 1]:
        raise InputError(f"The offer must be in whole cents, not {odd[0]:.12g}.")
    if gap := round(100 * offer.sum()) - total:
        raise InputError(
            f"The offer adds up to {offer.sum():,.2f}, which is {abs(gap) / 100:,.2f} "
            f"{'more' if gap > 0 else 'less'} than the {total / 100:,.2f} to divide."
        )
    return np.rint(100 * offer).astype(np.int64)
