"""How classes of hands fare against each other all-in before the flop, from the shipped tables."""

from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from ... import data
from ...arrays import Floats, frozen
from ...combos import CLASS_SIZES, COMBO_MASKS, class_totals
from ...equity import preflop

CLASSES = len(CLASS_SIZES)
COMBOS = len(COMBO_MASKS)
_RIVAL_COMBOS = comb(50, 2)  # Those that one hand leaves in the deck.
# The chance of being dealt each class.
PRIOR = frozen(CLASS_SIZES / COMBOS)
# Added to a divisor that can be exactly 0.
TINY = 1e-300

# A result gives each all-in hand, in the order of acting, the number of hands that beat it.
PAIR_ORDERS = ((0, 1), (0, 0), (1, 0))
ORDERS: tuple[tuple[int, ...], ...] = tuple(
    order
    for order in product(range(3), repeat=3)
    if all(rank == sum(other < rank for other in order) for rank in order)
)
# Every order of three is one of these with the hands exchanged.
SHAPES = ((0, 1, 2), (0, 0, 2), (0, 1, 1), (0, 0, 0))
PAIR_RESULTS, THREE_WAY_RESULTS = len(PAIR_ORDERS), len(ORDERS)
_SLICES = THREE_WAY_RESULTS + PAIR_RESULTS


@cache
def pair_chances() -> Floats:
    """Return `[result, hand, rival]`: P(the rival's class and the result | the hand's class).

    It is exact, with card removal. The results are `PAIR_ORDERS`: a win, a tie and a loss.
    """
    boards_won = class_totals(data.load("heads_up")["wins"].T.astype(float)).T
    wins = boards_won / preflop.BOARDS / _RIVAL_COMBOS
    rivals = class_totals(1.0 * (COMBO_MASKS[:, None] & COMBO_MASKS[preflop.MODEL_COMBOS] == 0)).T
    losses = wins.T * PRIOR / PRIOR[:, None]
    return frozen(np.array([wins, rivals / _RIVAL_COMBOS - wins - losses, losses]))


@cache
def pair_chances_by_class() -> Floats:
    """Return `pair_chances` as `[hand, result × rival]`."""
    return frozen(pair_chances().transpose(1, 0, 2).reshape(CLASSES, -1))


@cache
def rival_chances() -> Floats:
    """Return `[hand, rival]`: P(the rival's class | the hand's class)."""
    chances: Floats = pair_chances().sum(axis=0)
    return frozen(chances)


@dataclass(frozen=True, eq=False)
class ThreeWay:
    """The three-way table as a Tucker decomposition, with B = `basis[hand, rank]` on each axis:

        table[slice, a, b, c] = sum over i, j, k of core[slice, i, j, k] B[a, i] B[b, j] B[c, k]

    An entry is P(classes a, b, c and the slice's result) / (PRIOR[a] PRIOR[b] PRIOR[c]).
    Its 16 slices are the 13 `ORDERS`, then the 3 `PAIR_ORDERS` that the first two hands would
    have had alone. `cores[hand]` is `[rank × rank, slice × rank]`, for a sum over the other two.
    """

    basis: Floats
    cores: tuple[NDArray[np.float32], ...]

    def against(self, hand: int, first: Floats, second: Floats) -> Floats:
        """Contract with the other two hands, each `[…, rank]`. Return `[…, slice, rank]`."""
        # Unlikely ranges would underflow in single precision, so they are normalised first.
        sizes = [np.abs(side).max(axis=-1, keepdims=True) + TINY for side in (first, second)]
        left, right = (first / sizes[0]).astype(np.float32), (second / sizes[1]).astype(np.float32)
        rank = self.basis.shape[1]
        both = (left[..., :, None] * right[..., None, :]).reshape(-1, rank * rank)
        sums = (both @ self.cores[hand]).reshape(*first.shape[:-1], _SLICES, rank)
        scaled: Floats = sums * (sizes[0] * sizes[1])[..., None]
        return scaled


@cache
def three_way(rank: int | None = None) -> ThreeWay:
    """Return the table on its first `rank` basis vectors, or on all of them."""
    table = data.load("three_way")
    basis = np.ascontiguousarray(table["basis"][:, :rank])
    slices = all_slices(table["core"][:, :rank, :rank, :rank])
    layouts = [(2, 3, 0, 1), (1, 3, 0, 2), (1, 2, 0, 3)]
    cores = (slices.transpose(axes).reshape(basis.shape[1] ** 2, -1) for axes in layouts)
    return ThreeWay(frozen(basis), tuple(frozen(np.ascontiguousarray(core)) for core in cores))


def all_slices(stored: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the 16 slices from the six that are stored: `SHAPES`, a two-way win and a tie."""
    by_order = {
        tuple(shape[axis] for axis in axes): part.transpose(axes)
        for shape, part in zip(SHAPES, stored, strict=False)
        for axes in permutations(range(3))
    }
    win, tie = stored[len(SHAPES) :]
    return np.array([*(by_order[order] for order in ORDERS), win, tie, win.transpose(1, 0, 2)])
