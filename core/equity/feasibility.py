"""Whether ranges can be dealt together at all, decided in bounded time.

A search can take hours to learn that nine seats of `Ax,Kx` do not fit, so algebra
decides instead. Write a seat's range as a skew-symmetric matrix over the cards, with a
random number for each combo. As in Tutte's test for perfect matchings, the Pfaffian of a sum
of such matrices has one term for each set of disjoint combos. Inclusion-exclusion over the
seats keeps the terms that take one combo from every seat, so it is 0 just when no deal exists.
"""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from ..arrays import Ints
from ..combos import COMBO_CARDS, COMBO_MASKS

# Arithmetic is modulo this prime. An unlucky zero, which would refuse a possible
# spot, has a chance of about 1 in 10^8.
_PRIME = 2**31 - 1
# Each greedy try takes, for each seat, the free combo that is this far down the list.
_GREEDY_TRIES = np.random.default_rng(0).random((8, 10)).tolist()


def can_deal(held: Sequence[Ints]) -> bool:
    """Tell whether every seat can get one of its combos with no card used twice."""
    if any(len(combos) == 0 for combos in held):
        return False
    return _finds_deal(held) or _mixed_pfaffian(held, np.random.default_rng(0)) != 0


def clashing_seats(held: Sequence[Ints]) -> list[int]:
    """Return a minimal set of seats that cannot be dealt together, or [] if all can."""
    if can_deal(held):
        return []
    clash = list(range(len(held)))
    for seat in reversed(range(len(held))):
        others = [other for other in clash if other != seat]
        if not can_deal([held[other] for other in others]):
            clash = others
    return clash


def _finds_deal(held: Sequence[Ints]) -> bool:
    masks = sorted((COMBO_MASKS[combos] for combos in held), key=len)
    for fractions in _GREEDY_TRIES:
        used = 0
        for choices, fraction in zip(masks, cycle(fractions)):
            free = choices[choices & used == 0]
            if len(free) == 0:
                break
            used |= int(free[int(fraction * len(free))])
        else:
            return True
    return False


def _mixed_pfaffian(held: Sequence[Ints], rng: np.random.Generator) -> int:
    size = 2 * len(held)
    # A random projection from 52 cards to two per seat keeps every deal's term alive.
    projection = rng.integers(_PRIME, size=(52, size))
    sums, signs = np.zeros((1, size, size), np.int64), np.ones(1, np.int64)
    for combos in held:
        high, low = projection[COMBO_CARDS[combos].T]
        high = high * rng.integers(_PRIME, size=(len(combos), 1)) % _PRIME
        matrix = (high[:, :, None] * low[:, None, :] % _PRIME).sum(axis=0)
        sums = np.concatenate([sums, (sums + matrix - matrix.T) % _PRIME])
        signs = np.concatenate([signs, -signs])
    return int((signs * _pfaffians(sums)).sum() % _PRIME)


def _pfaffians(matrices: Ints) -> Ints:
    """Eliminate two rows at a time. The entries are random, so no pivoting is needed."""
    result: Ints = np.ones(len(matrices), np.int64)
    while matrices.shape[1]:
        pivots = matrices[:, 0, 1]
        result = result * pivots % _PRIME
        inverses = np.array([pow(pivot, -1, _PRIME) if pivot else 0 for pivot in pivots.tolist()])
        first, second = matrices[:, 0, 2:] * inverses[:, None] % _PRIME, matrices[:, 1, 2:]
        update = second[:, :, None] * first[:, None, :] % _PRIME
        matrices = (matrices[:, 2:, 2:] + update - update.transpose(0, 2, 1)) % _PRIME
    return result
