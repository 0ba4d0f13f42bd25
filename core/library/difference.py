"""How two ranges differ."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..notation import as_range
from ..ranges import Range

# So that 0.7 − 0.4 is written 0.3.
_DECIMALS = 12


@dataclass(frozen=True)
class Difference:
    """Each combo's weight in two ranges, split into the `shared` part and the rest of each."""

    shared: Range
    only_first: Range
    only_second: Range

    @property
    def by_class(self) -> Floats:
        """The first's mean weight less the second's, for the 169 classes. Suits can cancel."""
        return self.only_first.class_weights - self.only_second.class_weights

    @property
    def overlap(self) -> float:
        """The shared combos over those in either: 1 for equal ranges, and 0 for none in common."""
        either = self.shared.combos + self.only_first.combos + self.only_second.combos
        return self.shared.combos / either if either else 1.0


def compare_ranges(first: Range | str, second: Range | str) -> Difference:
    """Return what two ranges share, and what each has beyond that.

    >>> difference = compare_ranges("QQ+", "KK+,QQ:0.5,AKs")
    >>> difference.shared.combos, difference.only_first.combos, difference.only_second.combos
    (15.0, 3.0, 4.0)
    """
    ours, theirs = as_range(first).weights, as_range(second).weights
    shared = np.minimum(ours, theirs)
    rests = (Range(np.round(weights - shared, _DECIMALS)) for weights in (ours, theirs))
    return Difference(Range(shared), *rests)
