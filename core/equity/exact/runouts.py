"""Every way to finish a board, up to suit isomorphism."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, pairwise
from math import comb, factorial, prod

import numpy as np

from ...arrays import Floats, Ints, frozen
from ...cards import CARD_MASKS, mask_of
from ...combos import COMBO_MASKS, SUIT_ORDERS, renamed_combos
from ...runtime.memory import BUDGET
from ...runtime.pool import Job
from ..spot import Spot

# The measured peak of memory for listing boards. Long lists come in blocks, which caps it.
_BYTES_PER_BOARD, _MOST_BYTES = 25, 15_000_000


@dataclass(frozen=True)
class SuitSymmetry:
    """Groups of suits that can be swapped without changing a spot."""

    groups: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, spot: Spot, *, ranges: bool = True) -> "SuitSymmetry":
        """Return the symmetry of the board, the dead cards and, if asked, the ranges."""
        return cls._find(spot, ranges)

    @classmethod
    @lru_cache(maxsize=8)  # Planning and running a spot ask several times.
    def _find(cls, spot: Spot, ranges: bool) -> "SuitSymmetry":
        board, dead = mask_of(spot.board), mask_of(spot.dead)
        cards = [(board >> 16 * suit & 0x1FFF, dead >> 16 * suit & 0x1FFF) for suit in range(4)]

        def alike(first: int, second: int) -> bool:
            if cards[first] != cards[second] or not ranges:
                return cards[first] == cards[second]
            swap = tuple({first: second, second: first}.get(suit, suit) for suit in range(4))
            return (
                spot.weights.take(renamed_combos(swap), axis=1).tobytes() == spot.weights.tobytes()
            )

        groups: list[list[int]] = []
        for suit in range(4):
            if home := next((group for group in groups if alike(group[0], suit)), None):
                home.append(suit)
            else:
                groups.append([suit])
        return cls(tuple(map(tuple, groups)))

    @property
    def size(self) -> int:
        """The number of suit permutations (renamings) that leave the spot unchanged."""
        return prod(factorial(len(group)) for group in self.groups)

    @property
    def renamings(self) -> Ints:
        """One row for each of those renamings, with what it makes of each combo."""
        return _renamings(self.groups)

    def spread(self, combos: Ints, sums: Floats) -> Floats:
        """Turn a range's sums by combo over `distinct_boards` into sums over all the boards."""
        if len(self.groups) == 4:
            return sums
        renamed = np.searchsorted(combos, self.renamings[:, combos])
        means: Floats = sums.take(renamed, axis=0).sum(axis=0) / self.size
        return means


NO_SYMMETRY = SuitSymmetry(((0,), (1,), (2,), (3,)))


@cache
def _renamings(groups: tuple[tuple[int, ...], ...]) -> Ints:
    return frozen(np.array([
        renamed_combos(order)
        for order in SUIT_ORDERS
        if all(order[suit] in group for group in groups for suit in group)
    ]))  # fmt: skip


def by_suit(masks: Ints) -> Ints:
    """Return card masks as rows of four rank masks."""
    return np.ascontiguousarray(masks, "<i8").view("<u2").reshape(-1, 4)


def count_boards(spot: Spot, symmetry: SuitSymmetry) -> float:
    """Return about how many boards `distinct_boards` leaves of all that the spot allows."""
    return float(spot.boards / symmetry.size**0.9)


def all_boards(board: tuple[int, ...], gone: tuple[int, ...]) -> Ints:
    """Return the mask of every five-card board that extends `board` and avoids `gone`."""
    out = mask_of({*board, *gone})
    if len(board) == 3:
        pairs: Ints = COMBO_MASKS.compress(COMBO_MASKS & out == 0)
        return pairs | mask_of(board)
    deck = CARD_MASKS[CARD_MASKS & out == 0]
    masks = np.array([mask_of(board)], np.int64)
    for size in range(5 - len(board)):
        # In this order, the sets drawn from the first n cards are the first C(n, size).
        longer = [masks[: comb(n, size)] | card for n, card in enumerate(deck)]
        masks = np.concatenate([masks[:0], *longer])
    return masks


def board_blocks(board: tuple[int, ...] = (), dead: tuple[int, ...] = ()) -> Iterator[Ints]:
    """Yield every way to finish `board`, in blocks of a few megabytes at most.

    Before the flop, the boards of a block have the same highest rank, and as many cards of it.
    """
    if board:
        yield all_boards(board, dead)
        return
    for rank in range(13):
        tops = [card for card in range(4 * rank, 4 * rank + 4) if card not in dead]
        for copies in range(1, len(tops) + 1):
            lower = all_boards(tuple(tops[:copies]), (*dead, *range(4 * rank, 52)))
            lower &= ~mask_of(tops)
            if len(lower):
                yield np.concatenate([lower | mask_of(top) for top in combinations(tops, copies)])


def distinct_boards(masks: Ints, symmetry: SuitSymmetry) -> tuple[Ints, Floats]:
    """Keep one board of each isomorphism class. Return them and the classes' sizes."""
    for group in symmetry.groups:
        for first, second in pairwise(group):
            suits = by_suit(masks)
            masks = masks.compress(suits[:, first] >= suits[:, second])
    suits, sizes = by_suit(masks), np.full(len(masks), float(symmetry.size))
    for group in symmetry.groups:
        for place, suit in enumerate(group[1:], 1):
            # Suits that hold the same ranks give the same board when swapped.
            sizes /= sum((suits[:, suit] == suits[:, other] for other in group[:place]), 1.0)
    return masks, sizes


def sum_over_boards(
    score: Callable[[Ints, Floats, Job[object]], Floats],
    blocks: Iterable[Ints],
    expected: float,
    symmetry: SuitSymmetry,
    job: Job[object],
) -> Floats:
    """Add up `score(*distinct_boards(block), job)` over blocks of `expected` boards in all."""
    total: Floats = np.zeros(1)
    done = 0
    with BUDGET.reserve(min(int(_BYTES_PER_BOARD * expected), _MOST_BYTES), job):
        for boards in blocks:
            part = job.part(done / expected, (done + len(boards)) / expected)
            total = total + score(*distinct_boards(boards, symmetry), part)
            done += len(boards)
    return total
