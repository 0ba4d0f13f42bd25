"""Whether a list of amounts can be a tournament's stacks, bounties or prizes."""

import math
from dataclasses import replace

from ..errors import InputError, quote
from .entries import check_count
from .reading import Amounts, UnclearError


def checked_stacks(stacks: Amounts) -> Amounts:
    """Return stacks that can be a tournament's, or say why they cannot."""
    check_count(len(stacks.amounts), "players")
    if not any(stacks.amounts):
        raise InputError("Every stack is zero. At least one player must have chips.")
    if stacks.unit == "%":
        _check_percentages(stacks.amounts)
    return stacks


def checked_bounties(bounties: Amounts) -> Amounts:
    """Return bounties that are amounts of money, or say that they are not."""
    if bounties.unit:
        raise InputError(f"Give the bounties in money, not in {quote(bounties.unit)}.")
    return bounties


def checked_payouts(payouts: Amounts) -> Amounts:
    """Return prizes that can be a tournament's, or say why they cannot."""
    prizes = payouts.amounts
    check_count(len(prizes), "paid places")
    if payouts.unit == "bb":
        raise InputError("The prizes are in big blinds. Give them in money or in percent.")
    if not any(prizes):
        raise InputError("Every prize is zero. At least one place must pay.")
    if payouts.unit == "%":
        _check_percentages(prizes)
    for place in range(1, len(prizes)):
        if prizes[place] > prizes[place - 1]:
            falling = tuple(sorted(prizes, reverse=True))
            fix = "Reverse" if falling == prizes[::-1] else "Sort"
            raise UnclearError(
                f"The prizes rise: place {place + 1:,} pays {prizes[place]:,.12g}, more than the "
                f"{prizes[place - 1]:,.12g} for place {place:,}. {fix} them, largest first.",
                {f"{fix} the prizes": replace(payouts, amounts=falling)},
            )
    return payouts


def _check_percentages(shares: tuple[float, ...]) -> None:
    # A lobby rounds each share, so that a full list may pass 100 by a little.
    decimals = max(len(f"{share:.6f}".rstrip("0").partition(".")[2]) for share in shares)
    slack = min(0.5 * 10.0**-decimals * len(shares), 0.5) if decimals else 0
    if (total := math.fsum(shares)) > 100 + slack + 1e-9:
        raise InputError(f"The percentages add up to {total:,.10g}, which is above 100.")
