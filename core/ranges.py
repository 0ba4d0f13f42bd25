"""Weighted ranges of starting hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Ints, frozen
from .cards import as_cards, mask_of
from .combos import CLASS_SIZES, COMBO_CLASS, COMBO_MASKS, class_totals
from .errors import InputError


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Range:
    """A weight from 0 to 1 for each of the 1,326 combos, in the order of `core.combos`.

    A weight is how often the player holds that combo this way. Ranges never change,
    and two with the same weights are equal.
    """

    weights: Floats

    def __init__(self, weights: ArrayLike) -> None:
        array = np.array(weights, dtype=np.float64) + 0.0  # Adding 0 turns -0.0 into 0.0.
        if array.shape != (1326,):
            raise InputError(f"A range has 1,326 weights, not {array.size:,}.")
        if not 0 <= array.min() <= array.max() <= 1:
            raise InputError("A range's weights must be numbers from 0 to 1.")
        object.__setattr__(self, "weights", frozen(array))

    @classmethod
    def from_classes(cls, weights: ArrayLike) -> "Range":
        """Return the range with one weight for each of the 169 classes, in grid order."""
        array = np.asarray(weights, dtype=np.float64).ravel()
        if array.size != 169:
            raise InputError(f"A grid has 169 weights, not {array.size:,}.")
        return cls(array[COMBO_CLASS])

    @cached_property
    def combos(self) -> float:
        """The number of combos, each counted by its weight."""
        return round(float(self.weights.sum()), 10)

    @property
    def share(self) -> float:
        """The share of all starting hands, from 0 to 1."""
        return self.combos / 1326

    @cached_property
    def held(self) -> Ints:
        """The combos with a weight above 0."""
        return frozen((self.weights > 0).nonzero()[0])

    @property
    def class_weights(self) -> Floats:
        """The mean weight of each of the 169 classes, in grid order."""
        return class_totals(self.weights) / CLASS_SIZES

    def without(self, cards: str | Iterable[int]) -> "Range":
        """Return the range less every combo that holds one of `cards`."""
        return Range(self.weights * (COMBO_MASKS & mask_of(as_cards(cards)) == 0))

    def with_classes(self, classes: Iterable[int], weight: float) -> "Range":
        """Return the range with every combo of some classes set to `weight`."""
        return Range(np.where(np.isin(COMBO_CLASS, list(classes)), weight, self.weights))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and self.weights.tobytes() == other.weights.tobytes()

    def __hash__(self) -> int:
        return hash(self.weights.tobytes())

    def __repr__(self) -> str:
        return f"<Range of {self.combos:g} combos>"


RANDOM = Range(np.ones(1326))
EMPTY = Range(np.zeros(1326))
