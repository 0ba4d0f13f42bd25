"""Small facts that a simulation can be checked against or sped up with."""

from dataclasses import dataclass

import numpy as np

from .. import limits
from ..arrays import Floats
from ..combos import CLASS_SIZES, COMBO_CARDS
from ..equity import Estimate


@dataclass(frozen=True, eq=False)
class ToyGame:
    """Each card's win rate and EV per unit staked, from the highest card down."""

    win_rates: Floats
    evs: Floats


def toy_game(deck: int = 4) -> ToyGame:
    """Solve the game in which two players get one of `deck` ranked cards, and the higher wins.

    >>> toy_game(3).evs.tolist()
    [1.0, 0.0, -1.0]
    """
    limits.TOY_DECK.check(deck)
    win_rates = np.arange(deck)[::-1] / (deck - 1)
    return ToyGame(win_rates, 2 * win_rates - 1)


def cases_by_symmetry() -> dict[str, int]:
    """Count the starting hands that are left to simulate as each symmetry is used.

    >>> cases_by_symmetry()
    {'ordered': 2652, 'combos': 1326, 'two_suits': 325, 'classes': 169}
    """
    return {
        "ordered": COMBO_CARDS.size,
        "combos": len(COMBO_CARDS),
        "two_suits": int(np.all(COMBO_CARDS % 4 < 2, axis=1).sum()),
        "classes": len(CLASS_SIZES),
    }


def mean_hand(values: Floats, stderrs: Floats, *, by_combos: bool = True) -> Estimate:
    """Average a value of the 169 classes, by their combos or with each class counted once.

    Classes that were sampled together are correlated, so the standard error is an upper bound.
    """
    weights = CLASS_SIZES if by_combos else None
    return Estimate(*(float(np.average(array, weights=weights)) for array in (values, stderrs)))


def mean_parts(values: Floats, *, by_combos: bool = True) -> Floats:
    """Return what each of the 169 classes adds to `mean_hand`."""
    return values * CLASS_SIZES / 1326 if by_combos else values / 169


def rate_stderr(rate: float, *, deals: int) -> float:
    """Return the standard error of a rate that is sampled from independent deals.

    >>> rate_stderr(0.5, deals=40_000)
    0.0025
    """
    return float(np.sqrt(rate * (1 - rate) / deals))
