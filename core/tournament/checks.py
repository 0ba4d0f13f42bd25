"""Validate stacks and payouts, and convert them to arrays."""

import numpy as np
from numpy.typing import ArrayLike

from .. import limits
from ..arrays import Floats
from ..errors import InputError, quote


def as_amounts(amounts: ArrayLike, noun: str, *, dimensions: int = 1) -> Floats:
    """Return finite amounts that are not negative. `noun` names one of them in a message."""
    try:
        array = np.array(amounts, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"Every {noun} must be a number.") from None
    if array.ndim != dimensions:
        shape = "a list" if dimensions == 1 else "a list of lists"
        raise InputError(f"Give each {noun} as one number in {shape}.")
    usable = (array == 0) | ((array >= limits.SMALLEST_AMOUNT) & (array <= limits.LARGEST_AMOUNT))
    if usable.all():
        return array
    where = tuple(np.argwhere(~usable)[0])
    value = array[where]
    if not np.isfinite(value):
        cause = "is not a finite number"
    elif value < 0:
        cause = "is negative"
    else:
        cause = f"is outside the limits of {limits.SMALLEST_AMOUNT:g} to {limits.LARGEST_AMOUNT:g}"
    raise InputError(f"{noun.capitalize()} {where[-1] + 1} {cause}: {quote(f'{value:.12g}')}.")


def as_stacks(stacks: ArrayLike) -> Floats:
    """Return a field's stacks. Zero is a busted player, but somebody must have chips."""
    array = as_amounts(stacks, "stack")
    limits.FIELD.check(len(array))
    if not array.any():
        raise InputError("Every stack is zero. At least one player must have chips.")
    return array


def as_payouts(payouts: ArrayLike) -> Floats:
    """Return the prizes from first place down, without the unpaid places at the end."""
    array = as_amounts(payouts, "prize")
    limits.PAID_PLACES.check(len(array))
    if (rising := array[1:] > array[:-1]).any():
        place = int(rising.argmax()) + 1
        raise InputError(
            f"The prizes rise: place {place + 1} pays {array[place]:,.12g}, more than the "
            f"{array[place - 1]:,.12g} for place {place}. List first place first."
        )
    if array[0] == 0:
        raise InputError("Every prize is zero. At least one place must pay.")
    return array[: np.count_nonzero(array)]


def check_player(player: int, players: int) -> None:
    """Refuse an index that is not one of the players', counted from 0."""
    if not isinstance(player, int | np.integer) or not 0 <= player < players:
        raise InputError(f"There is no player {quote(player)}: they run from 0 to {players - 1}.")


def place_prizes(prizes: Floats, players: int) -> Floats:
    """Return one prize for each open place. Those beyond the players are already paid."""
    padded = np.zeros(players)
    padded[: len(prizes)] = prizes[:players]
    return padded
