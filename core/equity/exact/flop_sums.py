"""Sums over every deal of two ranges, for each flop.

A river board is scored once and credited to the ten flops within it. Boards with the same five
ranks put the combos in the same order, flushes apart, and differ only in which ones they block. So
they are sorted once, and swept together as in `sweep`, with a board in each vector lane. The sweep
pauses below the full houses for each board's flushes, and ends with its straight flushes.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Ints, frozen
from ...combos import COMBO_CARDS, COMBO_MASKS
from ...evaluator import CATEGORIES, COMBO_KEYS, Category, flush_value, key_of, suit_ranks
from ...runtime.kernels import count_bits, inline, kernel, lowest_bit
from ...runtime.pool import Job, chunk_size
from ..spot import Spot
from .runouts import SuitSymmetry, board_blocks, by_suit, distinct_boards
from .sweep import PLACE, PLACE_BITS, level_end, sort_by_value

# Not a power of two, at which the rows of a lane would share a few of the cache's sets.
_LANES = 72
# The row of the rival's weights that adds up all of them, after one for each card.
_TOTAL = 52
# The low bits of a board's sort key are its flush cards: 13 for the ranks, then 2 for the suit.
_FLUSH_BITS = 15
_RANKS = (1 << 13) - 1
# A spare bit in each suit of a card mask, which a combo has if both its cards are of that suit.
_SUITED = 1 << 13
_FULL_HOUSE = int(np.argmax(CATEGORIES == Category.FULL_HOUSE)) << PLACE_BITS
_BOARD_SECONDS, _COMBO_SECONDS, _FLOP_SECONDS = 1e-7, 1.5e-9, 8e-6
# What is left of a range is a difference of sums. Below this share of it, it is rounding noise.
_NOISE = 1e-14


class _Combos(NamedTuple):
    """The combos that either seat holds, with a row of `weights` for each seat.

    `flushing[suit, n, :sizes[suit, n]]` lists those with at least n cards of a suit, in the order
    of those cards, which is nearly that of their flushes.
    """

    cards: Ints
    keys: Ints
    masks: Ints
    weights: Floats
    flushing: Ints
    sizes: Ints


def _combos_of(spot: Spot) -> _Combos:
    held = np.union1d(*spot.held)
    cards, masks = COMBO_CARDS[held], COMBO_MASKS[held]
    flushing, sizes = np.zeros((4, 3, len(held)), np.uint16), np.zeros((4, 3), np.int64)
    for suit, least in np.ndindex(4, 3):
        order = np.argsort(by_suit(masks)[:, suit], kind="stable")
        order = order[(cards[order] % 4 == suit).sum(axis=1) >= least]
        flushing[suit, least, : len(order)], sizes[suit, least] = order, len(order)
    first, second = cards.T % 4
    masks |= (first == second) * _SUITED << 16 * first
    weights = spot.weights.take(held, axis=1)
    return _Combos(cards.astype(np.uint8), COMBO_KEYS[held], masks, weights, flushing, sizes)


def pot_shares(spot: Spot, symmetry: SuitSymmetry, classes: Ints, job: Job[object]) -> Floats:
    """Return, for each class of flops, the first seat's share of the pot summed over its deals.

    `classes[a, b, c]` is the class of the flop of those three cards, in any order.
    """
    combos, size = _combos_of(spot), int(classes.max()) + 1

    def work(chunk: tuple[Ints, Ints, Floats]) -> tuple[Floats, float]:
        (boards, sort_keys, counts), sums = chunk, np.zeros(size)
        _credit_flops(boards, sort_keys, counts, *combos, classes, sums)
        return sums, float(counts.sum())

    chunks = _chunks(symmetry, chunk_size(_BOARD_SECONDS + _COMBO_SECONDS * len(combos.keys)))
    total, done = np.zeros(size), 0.0
    for sums, boards in job.map(work, chunks):
        total += sums
        done += boards
        job.report(done / comb(52, 5))
    return total


def kind_masses(spot: Spot, flops: Ints, kinds: Ints, job: Job[object]) -> Floats:
    """Return the weight of the deals by flop, seat and the kind of hand that the seat holds.

    `flops` has three cards in each row, highest first, and `kinds` is the table `flop_kinds`.
    """
    cards, size = COMBO_CARDS.astype(np.uint8), chunk_size(_FLOP_SECONDS)
    masses = np.zeros((len(flops), 2, int(kinds.max()) + 1))

    def work(start: int) -> None:
        part = slice(start, start + size)
        _sort_into_kinds(flops[part], cards, spot.weights, kinds, masses[part])

    for _ in job.map(work, range(0, len(flops), size)):
        job.report(0)
    return masses


@cache
def _sort_key_parts() -> Ints:
    """Return what the ranks held in each suit add to a board's sort key."""
    ranks = np.arange(1 << 13)
    held = ranks[:, None] >> np.arange(13) & 1
    flush_cards = (held.sum(axis=1) >= 3) * (np.arange(4)[:, None] << 13 | ranks)
    parts: Ints = held @ 5 ** np.arange(13) << _FLUSH_BITS | flush_cards
    return frozen(parts)


def _chunks(symmetry: SuitSymmetry, size: int) -> Iterator[tuple[Ints, Ints, Floats]]:
    """Yield distinct boards by ranks and then by flush cards, their sort keys, and their counts."""
    for block in board_blocks():
        boards, counts = distinct_boards(block, symmetry)
        sort_keys = np.zeros(len(boards), np.int64)
        for parts, ranks in zip(_sort_key_parts(), by_suit(boards).T, strict=True):
            sort_keys += parts[ranks]
        order = np.argsort(sort_keys, kind="stable")
        for start in range(0, len(order), size):
            chosen = order[start : start + size]
            yield boards[chosen], sort_keys[chosen], counts[chosen]


@kernel
def _credit_flops(
    boards: Ints,
    sort_keys: Ints,
    counts: Floats,
    cards: Ints,
    keys: Ints,
    masks: Ints,
    weights: Floats,
    flushing: Ints,
    sizes: Ints,
    classes: Ints,
    sums: Floats,
) -> None:
    """Add counts[b] * Σ weights[0, h] * weights[1, v] * (h's share of the pot) to b's ten flops.

    The sum is over the combos h and v that share no card with each other or with the board b.
    """
    entries, scratch = np.zeros(1326, np.uint32), np.zeros(1326 + 256, np.uint32)
    flushes, flush_counts = np.zeros((_LANES, 1326), np.uint32), np.zeros(_LANES, np.int64)
    barred, dealt = np.zeros(_LANES, np.int64), np.zeros(5, np.uint8)
    passed, halves = np.zeros((_TOTAL + 1, _LANES)), np.zeros(_LANES)
    first = 0
    while first < len(boards):
        lanes = _run(sort_keys[first : first + _LANES], _FLUSH_BITS)
        group, group_keys = boards[first : first + lanes], sort_keys[first : first + lanes]
        for lane in range(lanes):
            barred[lane] = group[lane] | _flush_makers(group_keys[lane])
        # With no cards and no suits, the key of a board sorts all combos by their ranks alone.
        count = sort_by_value(0, key_of(group[0]) >> 16 << 16, keys, masks, entries, scratch)
        for is_high in range(2):
            part = entries[_low_or_high(entries, count, is_high)]
            _sweep(part, cards, masks, weights, barred, 0, lanes, passed, halves)
            lane = 0
            while lane < lanes:
                end = lane + _run(group_keys[lane:], 0)
                if not is_high:
                    flush_counts[lane] = _sort_flushes(
                        group_keys[lane], masks, flushing, sizes, flushes[lane]
                    )
                part = flushes[lane][_low_or_high(flushes[lane], flush_counts[lane], is_high)]
                _sweep(part, cards, masks, weights, group, lane, end, passed, halves)
                lane = end
        for lane in range(lanes):
            _credit(group[lane], counts[first + lane] * halves[lane] / 2, dealt, classes, sums)
        passed[:] = 0
        halves[:] = 0
        first += lanes


@inline
def _run(sort_keys: Ints, ignored_bits: int) -> int:
    """Return how many keys in a row are like the first."""
    length = 1
    while length < len(sort_keys) and (sort_keys[length] ^ sort_keys[0]) >> ignored_bits == 0:
        length += 1
    return length


@inline
def _flush_makers(sort_key: int) -> int:
    """Return a mask that meets just those of the combos that have a flush on a board."""
    length, shift = count_bits(sort_key & _RANKS), 16 * (sort_key >> 13 & 3)
    if length < 3:
        return 0
    return _SUITED << shift if length == 3 else _RANKS << shift if length == 4 else -1


@inline
def _sort_flushes(sort_key: int, masks: Ints, flushing: Ints, sizes: Ints, entries: Ints) -> int:
    """Put the combos that have a flush on a board into `entries`, weakest first, and count them."""
    ranks, suit, count = sort_key & _RANKS, sort_key >> 13 & 3, 0
    if ranks == 0:
        return 0
    least = 5 - count_bits(ranks)
    for i in range(sizes[suit, least]):
        place = flushing[suit, least, i]
        own = suit_ranks(masks[place], suit)
        if own & ranks == 0:  # An insertion sort, in which only straight flushes are overtaken.
            entry, slot = flush_value(own | ranks) << PLACE_BITS | place, count
            while slot and entries[slot - 1] > entry | PLACE:
                entries[slot] = entries[slot - 1]
                slot -= 1
            entries[slot] = entry
            count += 1
    return count


@inline
def _low_or_high(entries: Ints, count: int, is_high: int) -> slice:
    """Return where the sorted entries below the full houses are, or the others."""
    split = count
    while split and entries[split - 1] >= _FULL_HOUSE:
        split -= 1
    return slice(split, count) if is_high else slice(0, split)


@inline
def _sweep(
    entries: Ints,
    cards: Ints,
    masks: Ints,
    weights: Floats,
    barred: Ints,
    first_lane: int,
    end_lane: int,
    passed: Floats,
    halves: Floats,
) -> None:
    """Give the first seat half a pot for each weaker rival, and half for each that is no stronger.

    A lane skips the combos whose masks meet `barred[lane]`. `passed[card, lane]` is the weight of
    the rival's combos so far that hold the card.
    """
    # Unsigned, an index needs no check for a negative value, which would stop vectorisation.
    lanes, start = range(np.uint64(first_lane), np.uint64(end_lane)), 0
    while start < len(entries):
        end = level_end(entries, start, len(entries))
        for has_ties in range(2):
            for i in range(start, end if has_ties else start):
                place = entries[i] & PLACE
                a, b, mask = cards[place, 0], cards[place, 1], masks[place]
                rival = weights[1, place]
                if rival:
                    for lane in lanes:
                        weight = rival * (barred[lane] & mask == 0)
                        passed[_TOTAL, lane] += weight
                        passed[a, lane] += weight
                        passed[b, lane] += weight
            for i in range(start, end):
                place = entries[i] & PLACE
                a, b, mask = cards[place, 0], cards[place, 1], masks[place]
                # Once it is passed, the same combo is taken out with each of its cards.
                same = has_ties * weights[1, place]
                own = weights[0, place]
                if own:
                    for lane in lanes:
                        rivals = passed[_TOTAL, lane] - passed[a, lane] - passed[b, lane] + same
                        halves[lane] += own * (barred[lane] & mask == 0) * rivals
        start = end


@inline
def _credit(board: int, amount: float, dealt: Ints, classes: Ints, sums: Floats) -> None:
    for i in range(5):
        bit = lowest_bit(board)
        dealt[i] = 4 * (bit & 15) + (bit >> 4)
        board &= board - 1
        for j in range(i):
            for k in range(j):
                sums[classes[dealt[i], dealt[j], dealt[k]]] += amount


@kernel
def _sort_into_kinds(
    flops: Ints, cards: Ints, weights: Floats, kinds: Ints, masses: Floats
) -> None:
    """Add weights[seat, h] * (the other's weight beside h) to masses[flop, seat, h's kind]."""
    live, by_card, suited = np.ones(52), np.zeros(52), np.zeros(4, np.int64)
    for index in range(len(flops)):
        high, middle, low = flops[index, 0] >> 2, flops[index, 1] >> 2, flops[index, 2] >> 2
        for place in range(3):
            live[flops[index, place]] = 0
            suited[flops[index, place] & 3] += 1
        for seat in range(2):
            total = _weigh_cards(weights, 1 - seat, cards, live, by_card)
            for combo in range(1326):
                a, b = cards[combo, 0], cards[combo, 1]
                weight = weights[seat, combo] * live[a] * live[b]
                rivals = total - by_card[a] - by_card[b] + weights[1 - seat, combo]
                if weight > 0 and rivals > _NOISE * total:
                    longest = max(suited[a & 3], suited[b & 3]) + (2 if a & 3 == b & 3 else 1)
                    kind = kinds[high, middle, low, a >> 2, b >> 2, longest - 1]
                    masses[index, seat, kind] += weight * rivals
        for place in range(3):
            live[flops[index, place]] = 1
            suited[flops[index, place] & 3] = 0


@inline
def _weigh_cards(weights: Floats, seat: int, cards: Ints, live: Floats, by_card: Floats) -> float:
    """Return the weight of a seat's live combos, and fill `by_card` with that of each card's."""
    total = 0.0
    for card in range(52):
        by_card[card] = 0
    for combo in range(1326):
        a, b = cards[combo, 0], cards[combo, 1]
        weight = weights[seat, combo] * live[a] * live[b]
        if weight > 0:
            total += weight
            by_card[a] += weight
            by_card[b] += weight
    return total
