"""Exact equity for any number of seats, by listing who can hold what."""

from collections.abc import Iterator
from math import factorial, prod

import numpy as np

from ...arrays import Floats, Ints
from ...cards import mask_of
from ...combos import COMBO_CARDS, COMBO_MASKS
from ...runtime.pool import Job
from ..spot import Spot
from . import costs
from .runouts import SuitSymmetry

# Matchups are listed in blocks of about this many hands, which bounds the memory. Isomorphic
# matchups ("twins") are only merged within a block.
_BLOCK_HANDS = 1_500_000
_PROBES = 256
_TRY_SECONDS = 5e-9
_TAGS = np.random.PCG64(0).random_raw(1326)


class Matchups:
    """The ways to give each seat a combo, and what it costs to play them all out."""

    def __init__(self, spot: Spot) -> None:
        self._spot = spot
        self._order = sorted(range(spot.seats), key=lambda seat: len(spot.held[seat]))
        self._block = _BLOCK_HANDS // spot.seats
        self._play_seconds = costs.matchup_seconds(spot.seats, spot.to_come)
        self._renamings = SuitSymmetry.of(spot, ranges=False).renamings
        self._counts = self._estimate_counts()

    def seconds(self) -> float:
        """Return the estimated cost of `play`."""
        spot, count = self._spot, self._counts[-1]
        twins = 1.0
        if count <= self._block:
            alike = map(spot.alike.count, set(spot.alike))
            twins = prod(map(factorial, alike)) * SuitSymmetry.of(spot).size ** 0.8
        listing = costs.listing_seconds(spot.seats, len(self._renamings))
        trying = sum(
            n * len(spot.held[seat]) for n, seat in zip(self._counts, self._order, strict=False)
        )
        return count * listing + trying * _TRY_SECONDS + max(count / twins, 1) * self._play_seconds

    def play(self, job: Job[object]) -> tuple[Floats, int]:
        """Return the weight of the deals by seat and outcome, and the number of matchups."""
        seats = self._spot.seats
        masses, listed = np.zeros((seats, seats + 1)), 0
        for block in self._blocks():
            expected = max(self._counts[-1], listed + len(block))
            part = job.part(listed / expected, (listed + len(block)) / expected)
            masses += self._play_block(block, part)
            listed += len(block)
        return masses, listed

    def _estimate_counts(self) -> list[float]:
        """Estimate how many ways there are to deal the first 0, 1, 2… seats (Knuth, 1975)."""
        rng = np.random.default_rng(0)
        used, ways, counts = np.zeros(_PROBES, np.int64), np.ones(_PROBES), [1.0]
        for seat in self._order:
            masks = COMBO_MASKS[self._spot.held[seat]]
            free = used[:, None] & masks == 0
            ways *= free.sum(axis=1)
            used |= masks[(free * rng.random(free.shape, np.float32)).argmax(axis=1)]
            counts.append(max(float(ways.mean()), 1.0))
        return counts

    def _blocks(self) -> Iterator[Ints]:
        waiting: list[Ints] = []
        rows = 0
        for piece in self._extend(np.zeros((1, 0), np.uint16), np.zeros(1, np.int64)):
            waiting.append(piece[:, np.argsort(self._order)])
            rows += len(piece)
            if rows > 1.2 * self._block:  # The margin allows for a count that was too low.
                yield np.concatenate(waiting)
                waiting, rows = [], 0
        if rows:
            yield np.concatenate(waiting)

    def _extend(self, rows: Ints, used: Ints) -> Iterator[Ints]:
        if rows.shape[1] == self._spot.seats:
            yield rows
            return
        combos = self._spot.held[self._order[rows.shape[1]]].astype(np.uint16)
        step = max(1, self._block // len(combos) // 4)
        for start in range(0, len(rows), step):
            old, new = np.nonzero(used[start : start + step, None] & COMBO_MASKS[combos] == 0)
            longer = np.column_stack([rows[start + old], combos[new]])
            yield from self._extend(longer, used[start + old] | COMBO_MASKS[combos[new]])

    def _play_block(self, block: Ints, job: Job[object]) -> Floats:
        from .known_hands import play_out

        spot = self._spot
        seats, board, dead = spot.seats, mask_of(spot.board), mask_of(spot.dead)
        distinct, twin, places = merge_twins(block, self._renamings)
        order = np.argsort(twin, kind="stable")
        starts = np.append(0, np.cumsum(np.bincount(twin)))

        def work(part: slice) -> Floats:
            counts = play_out(distinct[part], board, dead).reshape(-1, seats + 1)
            rows = order[starts[part.start] : starts[min(part.stop, len(distinct))]]
            weights = prod(spot.weights[seat, block[rows, seat]] for seat in range(seats))
            first_hands = (twin[rows] - part.start) * seats
            # The weight with which each hand of each distinct matchup sits in each seat.
            seated = [
                np.bincount(first_hands + place, weights, len(counts)) for place in places[rows].T
            ]
            masses: Floats = np.einsum("sh,hk->sk", seated, counts)
            return masses

        return job.total(work, len(distinct), seconds_each=self._play_seconds)


def least_seconds(spot: Spot) -> float:
    """Return a lower bound on `Matchups(spot).seconds()`, which is itself slow for wide ranges."""
    ways, tries = 1, 0
    for earlier, held in enumerate(sorted(spot.held, key=len)):
        tries += ways * len(held)
        # At worst, the earlier seats hold the cards that this range needs most.
        by_card = sorted(np.bincount(COMBO_CARDS[held].ravel()).tolist(), reverse=True)
        ways *= max(len(held) - sum(by_card[: 2 * earlier]), 0)
    return ways * costs.listing_seconds(spot.seats, 1) + tries * _TRY_SECONDS


def play_known_hands(spot: Spot, job: Job[object]) -> tuple[Floats, int]:
    """Return what `Matchups.play` would, for a spot in which every seat has one combo."""

    def work(_part: slice) -> Floats:
        from .known_hands import play_out

        hands = np.array(spot.held, np.uint16).reshape(1, -1)
        counts: Floats = play_out(hands, mask_of(spot.board), mask_of(spot.dead))[0]
        return counts

    return job.total(work, 1, seconds_each=costs.matchup_seconds(spot.seats, spot.to_come)), 1


def merge_twins(matchups: Ints, renamings: Ints) -> tuple[Ints, Ints, Ints]:
    """Merge the matchups that differ only by a renaming of suits or by the order of seats.

    Return the distinct ones, which of them each matchup is, and where in it each hand stands.
    """
    # Twins agree on the renaming that has the lowest sum of random tags, and then become equal.
    lowest = np.full(len(matchups), np.iinfo(np.uint64).max, np.uint64)
    choice = np.zeros(len(matchups), np.intp)
    if len(matchups) > 1 and len(renamings) > 1:
        for index, tags in enumerate(_TAGS[renamings]):
            total = sum(tags[hands] for hands in matchups.T)
            choice[total < lowest] = index
            lowest = np.minimum(lowest, total)
    renamed = renamings.astype(np.uint16)[choice[:, None], matchups]
    places = sum((hands[:, None] < renamed).view(np.uint8) for hands in renamed.T)
    ordered = np.sort(renamed, axis=1)
    by_row = np.lexsort(ordered.T)
    is_new = np.append(True, np.diff(ordered[by_row], axis=0).any(axis=1))
    twin = np.empty(len(matchups), np.intp)
    twin[by_row] = np.cumsum(is_new) - 1
    return ordered[by_row[is_new]], twin, np.asarray(places)
