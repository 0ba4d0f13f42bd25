"""What `core.odds.hits` calls each hand on each flop, as a table for kernels.

A kind is one made hand with its draws. It depends only on the five ranks, and on the length of the
longest suit that has a hole card. `kinds` has those six axes: the flop's ranks and the hand's, each
from high to low, and that length less one. `members[kind]` says which of `names` the kind has.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cards import mask_of
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..equity.exact.runouts import SuitSymmetry
from ..equity.textures import distinct_flops
from ..odds.hits import DRAWS, MADE_HANDS, classify


def build() -> dict[str, NDArray[Any]]:
    """Classify every combo on each of the 1,755 flops."""
    names = [*MADE_HANDS, *DRAWS]
    bits = 1 << np.arange(len(names))
    codes = np.zeros((13, 13, 13, 13, 13, 5), np.int64)
    for flop in distinct_flops(SuitSymmetry(((0, 1, 2, 3),)))[0]:
        flags, live = classify(flop), COMBO_MASKS & mask_of(flop) == 0
        ranks, suits = np.divmod(COMBO_CARDS[live].T, 4)
        longest = np.bincount(flop % 4, minlength=4)[suits].max(axis=0) + 1 + (suits[0] == suits[1])
        codes[(*flop // 4, *ranks, longest - 1)] = bits @ [flags[name][live] for name in names]
    found, kinds = np.unique(codes, return_inverse=True)
    return {
        "names": np.array(names),
        "members": found[:, None] & bits != 0,
        "kinds": kinds.reshape(codes.shape).astype(np.uint8),
    }
