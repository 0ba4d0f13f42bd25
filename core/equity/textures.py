"""The distinct flops, and the textures that players sort them by."""

from collections.abc import Mapping
from functools import cache
from itertools import permutations
from types import MappingProxyType

import numpy as np

from .. import data
from ..arrays import Flags, Ints, frozen
from ..cards import CARD_MASKS, RANKS
from .exact.runouts import SuitSymmetry, by_suit

# For each feature of a flop, the keys of its values and their names.
TEXTURES: Mapping[str, Mapping[str, str]] = MappingProxyType(
    {
        "high": {rank: f"{rank}-high" for rank in RANKS[::-1]},
        "pairing": {"unpaired": "Unpaired", "paired": "Paired", "trips": "Trips"},
        "suits": {"rainbow": "Rainbow", "two_tone": "Two-tone", "monotone": "Monotone"},
        "connectedness": {
            "disconnected": "Disconnected",
            "semi_connected": "Semi-connected",
            "connected": "Connected",
        },
    }
)


@cache  # Four suits can be grouped in 15 ways.
def distinct_flops(symmetry: SuitSymmetry) -> tuple[Ints, Ints, Ints]:
    """Return a flop of each class, the classes' sizes, and the class of any three cards.

    The highest flop stands for its class. Flops are in order of their ranks, from A-A-A down.
    """
    high, middle, low = np.ogrid[:52, :52, :52]
    flops = np.argwhere((high > middle) & (middle > low))[::-1]
    flops = flops[np.argsort(-(flops // 4 @ [169, 13, 1]), kind="stable")]
    suits = by_suit(CARD_MASKS[flops].sum(axis=1)).copy()
    for group in map(list, symmetry.groups):
        suits[:, group] = np.sort(suits[:, group], axis=1)
    _, firsts, found = np.unique(suits.view(np.int64)[:, 0], return_index=True, return_inverse=True)
    firsts, numbers, sizes = np.unique(firsts[found], return_inverse=True, return_counts=True)
    classes = np.zeros((52, 52, 52), np.uint16)
    for order in permutations(flops.T):
        classes[order] = numbers
    return frozen(np.ascontiguousarray(flops[firsts])), frozen(sizes), frozen(classes)


def textures_of(flops: Ints) -> dict[str, Ints]:
    """Return each flop's place among the values of each feature. A flop's cards are high to low."""
    ranks, suits = flops // 4, np.sort(flops % 4, axis=1)
    table = data.load("flop_kinds")

    def allows(name: str) -> Flags:
        has_it = table["members"][:, table["names"].tolist().index(name)]
        by_ranks = np.asarray(has_it[table["kinds"]].any(axis=(3, 4, 5)))
        found: Flags = by_ranks[tuple(ranks.T)]
        return found

    return {
        "high": 12 - ranks[:, 0],
        "pairing": (np.diff(ranks) == 0).sum(axis=1),
        "suits": (np.diff(suits) == 0).sum(axis=1),
        "connectedness": np.where(allows("straight"), 2, allows("open_ended")),
    }
