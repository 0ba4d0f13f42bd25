"""Exact results of each combo against one or two ranges, board by board.

On each board the combos are valued once and sorted. A sweep from the weakest up then knows
the weight of all weaker hands, overall and for each card, and so can take out the ones that
the hero's two cards block.
"""

import numpy as np

from ...arrays import Flags, Floats, Ints
from ...combos import COMBO_CARDS, COMBO_MASKS
from ...evaluator import COMBO_KEYS, hand_value, key_of
from ...runtime.kernels import inline, kernel
from ...runtime.pool import Job
from .costs import board_seconds

# An entry is `value << 11 | place in the list of combos`.
PLACE_BITS = 11
PLACE = (1 << PLACE_BITS) - 1


def sweep(hero: Ints, rivals: Floats, boards: Ints, counts: Floats, job: Job[object]) -> Floats:
    """Return, for each combo in `hero`, the rivals' weight by outcome, summed over `boards`.

    `rivals` has one or two rows of weights, and board i counts `counts[i]` times. The result
    has the columns of `Outcomes.chances`.
    """
    combos = np.union1d(hero, np.flatnonzero(rivals.any(axis=0)))
    cards, keys, masks = (
        COMBO_CARDS[combos].astype(np.uint8),
        COMBO_KEYS[combos],
        COMBO_MASKS[combos],
    )
    weights, wanted = np.ascontiguousarray(rivals[:, combos]), np.isin(combos, hero)

    def work(part: slice) -> Floats:
        if len(rivals) == 1:
            return _against_one(boards[part], counts[part], cards, keys, masks, weights[0])
        return _against_two(boards[part], counts[part], cards, keys, masks, weights, wanted)

    cost = board_seconds(len(hero), len(combos), len(rivals))
    masses: Floats = job.total(work, len(boards), seconds_each=cost)[wanted]
    return masses


@kernel
def sort_by_value(
    board: int, board_key: int, keys: Ints, masks: Ints, entries: Ints, scratch: Ints
) -> int:
    """Put the combos that the board leaves into `entries`, weakest first. Return how many."""
    count = 0
    low_ends, high_ends = scratch[-256:-128], scratch[-128:]
    scratch[-256:] = 0
    for place in range(len(keys)):
        if masks[place] & board == 0:
            value = hand_value(board_key + keys[place], board | masks[place])
            entries[count] = value << PLACE_BITS | place
            low_ends[value & 63] += 1
            high_ends[value >> 6] += 1
            count += 1
    # A radix sort: by the value's low 6 bits, then by its high 7.
    low_total = high_total = 0
    for digit in range(128):
        low_ends[digit], low_total = low_total, low_total + low_ends[digit]
        high_ends[digit], high_total = high_total, high_total + high_ends[digit]
    for i in range(count):
        digit = (entries[i] >> PLACE_BITS) & 63
        scratch[low_ends[digit]] = entries[i]
        low_ends[digit] += 1
    for i in range(count):
        digit = scratch[i] >> (PLACE_BITS + 6)
        entries[high_ends[digit]] = scratch[i]
        high_ends[digit] += 1
    return count


@inline
def level_end(entries: Ints, start: int, count: int) -> int:
    """Return where the combos that tie with the one at `start` end."""
    end = start + 1
    while end < count and entries[end] <= entries[start] | PLACE:
        end += 1
    return end


@kernel
def _against_one(
    boards: Ints, counts: Floats, cards: Ints, keys: Ints, masks: Ints, weights: Floats
) -> Floats:
    masses = np.zeros((len(keys), 3))  # Until the end: all, weaker, no stronger.
    entries, scratch = np.zeros(1326, np.uint32), np.zeros(1326 + 256, np.uint32)
    by_card = np.zeros(52)
    for index in range(len(boards)):
        count = sort_by_value(boards[index], key_of(boards[index]), keys, masks, entries, scratch)
        times, total, start = counts[index], 0.0, 0
        by_card[:] = 0
        while start < count:
            end = level_end(entries, start, count)
            for i in range(start, end):
                place = entries[i] & PLACE
                masses[place, 1] += total - by_card[cards[place, 0]] - by_card[cards[place, 1]]
            for i in range(start, end):
                place = entries[i] & PLACE
                total += times * weights[place]
                by_card[cards[place, 0]] += times * weights[place]
                by_card[cards[place, 1]] += times * weights[place]
            # From here on the hero's own combo is taken out twice, so it is put back once.
            for i in range(start, end):
                place = entries[i] & PLACE
                blocked = by_card[cards[place, 0]] + by_card[cards[place, 1]]
                masses[place, 2] += total - blocked + times * weights[place]
            start = end
        for i in range(count):
            place = entries[i] & PLACE
            blocked = by_card[cards[place, 0]] + by_card[cards[place, 1]]
            masses[place, 0] += total - blocked + times * weights[place]
    for place in range(len(keys)):
        masses[place, 0] -= masses[place, 2]
        masses[place, 2] -= masses[place, 1]
    return masses


# A set of combos, for two rivals, is an array [layer, card, card]. Layers 0 and 1 hold the
# rivals' weights and layer 2 their product. Row `_SUMS` has the sum for each card, and the
# corner the sum of the whole layer.
_SUMS = 52


@inline
def _include(chosen: Floats, a: int, b: int, first: float, second: float) -> None:
    for layer, weight in enumerate((first, second, first * second)):
        chosen[layer, a, b] += weight
        chosen[layer, b, a] += weight
        chosen[layer, _SUMS, a] += weight
        chosen[layer, _SUMS, b] += weight
        chosen[layer, _SUMS, _SUMS] += weight


@inline
def _avoiding(chosen: Floats, layer: int, a: int, b: int) -> float:
    blocked = chosen[layer, _SUMS, a] + chosen[layer, _SUMS, b] - chosen[layer, a, b]
    return float(chosen[layer, _SUMS, _SUMS] - blocked)


@inline
def _sharing(chosen: Floats, card: int, a: int, b: int) -> float:
    first = chosen[0, _SUMS, card] - chosen[0, a, card] - chosen[0, b, card]
    return float(first * (chosen[1, _SUMS, card] - chosen[1, a, card] - chosen[1, b, card]))


@inline
def _both_inside(chosen: Floats, a: int, b: int) -> float:
    """Return the weight of the deals that give both rivals a chosen combo without cards a, b."""
    clashes = -_sharing(chosen, a, a, b) - _sharing(chosen, b, a, b)
    for card in range(52):
        clashes += _sharing(chosen, card, a, b)
    # Two copies of one combo clash in both cards, and were taken out twice.
    pairs = _avoiding(chosen, 0, a, b) * _avoiding(chosen, 1, a, b)
    return pairs - clashes + _avoiding(chosen, 2, a, b)


@kernel
def _against_two(
    boards: Ints,
    counts: Floats,
    cards: Ints,
    keys: Ints,
    masks: Ints,
    weights: Floats,
    wanted: Flags,
) -> Floats:
    masses = np.zeros((len(keys), 4))  # Until the end: all, both weaker, none stronger, both tie.
    entries, scratch = np.zeros(1326, np.uint32), np.zeros(1326 + 256, np.uint32)
    passed, level = np.zeros((3, 53, 56)), np.zeros((3, 53, 56))
    for index in range(len(boards)):
        count = sort_by_value(boards[index], key_of(boards[index]), keys, masks, entries, scratch)
        times, start = counts[index], 0
        while start < count:
            end = level_end(entries, start, count)
            _score(masses, 1, times, passed, entries, start, end, cards, wanted)
            for i in range(start, end):
                place = entries[i] & PLACE
                a, b, first, second = (
                    cards[place, 0],
                    cards[place, 1],
                    weights[0, place],
                    weights[1, place],
                )
                _include(passed, a, b, first, second)
                _include(level, a, b, first, second)
            _score(masses, 2, times, passed, entries, start, end, cards, wanted)
            if end - start >= 3:
                _score(masses, 3, times, level, entries, start, end, cards, wanted)
            _clear(level, entries, start, end, cards)
            start = end
        _score(masses, 0, times, passed, entries, 0, count, cards, wanted)
        _clear(passed, entries, 0, count, cards)
    for place in range(len(keys)):
        masses[place, 0] -= masses[place, 2]
        masses[place, 2] -= masses[place, 1] + masses[place, 3]
    return masses


@inline
def _score(
    masses: Floats,
    column: int,
    times: float,
    chosen: Floats,
    entries: Ints,
    start: int,
    end: int,
    cards: Ints,
    wanted: Flags,
) -> None:
    for i in range(start, end):
        place = entries[i] & PLACE
        if wanted[place]:
            masses[place, column] += times * _both_inside(chosen, cards[place, 0], cards[place, 1])


@inline
def _clear(chosen: Floats, entries: Ints, start: int, end: int, cards: Ints) -> None:
    for layer in range(3):
        chosen[layer, _SUMS, _SUMS] = 0
        for i in range(start, end):
            a, b = cards[entries[i] & PLACE, 0], cards[entries[i] & PLACE, 1]
            chosen[layer, a, b] = chosen[layer, b, a] = 0
            chosen[layer, _SUMS, a] = chosen[layer, _SUMS, b] = 0
