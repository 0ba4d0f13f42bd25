"""The results of three-way all-ins before the flop, for every three classes of hands.

`sample` deals each triple of classes out. `build` keeps the result as a Tucker decomposition: all
three axes are projected on one basis, whose first vectors alone give a coarser table.
"""

from itertools import combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from ..cards import CARD_MASKS
from ..combos import CLASS_COMBOS, CLASS_SIZES, COMBO_CLASS, COMBO_MASKS
from ..data import Arrays
from ..equity import preflop
from ..equity.exact.runouts import all_boards
from ..evaluator import CARD_KEYS, COMBO_KEYS, hand_value
from ..ranking import hand_order
from ..runtime.kernels import kernel
from ..runtime.pool import Job
from ..tournament.push_fold.showdowns import ORDERS, PRIOR, SHAPES, pair_chances

RANK = 48
# Boards tried for each triple. A little over half of them miss the six cards held.
BOARDS = 8_000
SEED = 1

Singles = NDArray[np.float32]

_MEMBERS = np.array([np.resize(combos, 12) for combos in CLASS_COMBOS])


def _code(order: tuple[int, ...]) -> int:
    """Return the three comparisons in an order as one number, as `_deal` counts them."""
    first, second, third = order
    signs = np.sign([second - first, third - first, third - second]) + 1
    return int(signs @ [9, 3, 1])


def sample(triples: Ints, *, boards: int, seed: int) -> Floats:
    """Return the chance of each of `ORDERS` for rows of three classes; 0 if none can be dealt."""
    rng = np.random.default_rng(seed)
    masks = rng.permutation(all_boards((), ()))
    keys = np.zeros(len(masks), np.int64)
    for mask, key in zip(CARD_MASKS, CARD_KEYS, strict=True):
        keys += key * (masks & mask != 0)
    starts = rng.integers(len(masks) - boards, size=len(triples))
    blocks = [slice(start, start + 200) for start in range(0, len(triples), 200)]
    codes = [_code(order) for order in ORDERS]
    dealt = Job[None]().map(
        lambda rows: _deal(triples[rows], starts[rows], boards, masks, keys)[:, codes], blocks
    )
    counts = np.concatenate(list(dealt))
    chances: Floats = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return chances


@kernel
def _deal(triples: Ints, starts: Ints, boards: int, masks: Ints, keys: Ints) -> Ints:
    """Count orders over a stretch of the shuffled boards, taking the ways to hold suits in turn."""
    counts = np.zeros((len(triples), 27), np.int32)
    ways = np.empty((144, 3), np.int64)
    for row in range(len(triples)):
        first, found = _MEMBERS[triples[row, 0], 0], 0
        for second in _MEMBERS[triples[row, 1]]:
            for third in _MEMBERS[triples[row, 2]]:
                held = COMBO_MASKS[first] | COMBO_MASKS[second]
                if not (COMBO_MASKS[first] & COMBO_MASKS[second] or held & COMBO_MASKS[third]):
                    ways[found] = second, third, held | COMBO_MASKS[third]
                    found += 1
        way = starts[row] % max(found, 1)
        for board in range(starts[row], starts[row] + (boards if found else 0)):
            way = way + 1 if way + 1 < found else 0
            mask, key = masks[board], keys[board]
            if mask & ways[way, 2]:
                continue
            second, third = ways[way, 0], ways[way, 1]
            a = hand_value(key + COMBO_KEYS[first], mask | COMBO_MASKS[first])
            b = hand_value(key + COMBO_KEYS[second], mask | COMBO_MASKS[second])
            c = hand_value(key + COMBO_KEYS[third], mask | COMBO_MASKS[third])
            counts[row, 13 + 9 * np.sign(a - b) + 3 * np.sign(a - c) + np.sign(b - c)] += 1
    return counts


def together() -> Singles:
    """Return the chance that three classes are dealt together, over the product of their own."""
    apart = (COMBO_MASKS[:, None] & COMBO_MASKS == 0).astype(np.float32)
    members = (COMBO_CLASS[:, None] == np.arange(169)).astype(np.float32)
    counts = np.empty((169, 169, 169), np.float32)
    for cell, combo in enumerate(preflop.MODEL_COMBOS):
        left = members * apart[combo, :, None]
        counts[cell] = left.T @ apart @ left
    return (counts / (1225 * 1128) / np.outer(PRIOR, PRIOR)).astype(np.float32)


def whole_table(*, boards: int, seed: int) -> Singles:
    """Return `together` split by result: the four `SHAPES`, then the first two's win and tie."""
    triples = np.array(list(combinations_with_replacement(range(169), 3)))
    chances = sample(triples, boards=boards, seed=seed)
    table = np.zeros((len(SHAPES) + 2, 169, 169, 169), np.float32)
    copies = np.zeros((169, 169, 169), np.float32)
    for axes in permutations(range(3)):
        cells = tuple(triples[:, list(axes)].T)
        copies[cells] += 1
        for part, shape in zip(table, SHAPES, strict=False):
            part[cells] += chances[:, ORDERS.index(tuple(shape[axes.index(n)] for n in range(3)))]
    table[: len(SHAPES)] /= copies
    pairs = pair_chances()
    table[len(SHAPES) :] = (pairs[:2] / pairs.sum(axis=0))[..., None]
    table *= together()
    return table


def compress(table: Singles) -> Arrays:
    """Return the basis that fits the table best, and the table in it."""
    # Strong hands are all-in far more often than they are dealt, so their fit counts for more.
    top_share = np.empty(169)
    top_share[hand_order()] = np.cumsum(CLASS_SIZES[hand_order()]) / 1326
    root = np.sqrt(PRIOR / (top_share + 0.02)).astype(np.float32)
    weights = root[:, None, None] * root[:, None] * root
    gram = np.zeros((169, 169))
    for part in table:
        for axis in range(3):
            rows = np.moveaxis(part * weights, axis, 0).reshape(169, -1)
            gram += rows @ rows.T
    vectors = np.linalg.eigh(gram)[1][:, : -RANK - 1 : -1]
    onto = vectors * root[:, None]
    core = [np.einsum("abc,ai,bj,ck->ijk", part, onto, onto, onto, optimize=True) for part in table]
    return {"basis": vectors / root[:, None], "core": np.array(core, np.float32)}


def build() -> Arrays:
    """Return the shipped table."""
    return compress(whole_table(boards=BOARDS, seed=SEED))
