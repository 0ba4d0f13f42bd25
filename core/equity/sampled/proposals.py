"""The proposal distributions of rejection and importance sampling, as tables for `dealing`.

Cards here are positions in the dealer's deck, and a set of them has one bit for each position.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Flags, Floats, Ints

# A group's cards must fit the eight bytes of an integer, and its table the processor's cache.
_GROUP_SEATS = 4
_GROUP_SIZE = 50_000
_PROBES = 1000
_PROBE_DRAWS = np.random.PCG64(0).random_raw((10, _PROBES)) / 2.0**64
# A range gets more slots until its effective sample size is this share of its draws.
_SLOT_EFFICIENCY = 0.95
_MOST_SLOTS = 4096


class Hands(NamedTuple):
    """The ways to give one or more seats their cards."""

    cards: Ints  # A byte for each card, the first seat's lowest.
    sets: Ints
    weights: Floats
    seats: int = 1


class Groups(NamedTuple):
    """Seats joined into groups, each with a list of the ways to deal it that have no clash.

    A draw then fails only by a clash between groups. The lists are concatenated.
    """

    starts: Ints  # Where each group's list starts, and where the last one ends.
    rows: Ints  # The same for the groups' rows in a batch.
    even: Flags  # Whether a group's ways are all equally likely.
    cards: Ints
    sets: Ints
    thresholds: Ints  # Walker's alias table: a draw stands if 32 more bits are below this,
    aliases: Ints  # and otherwise becomes this one.


class Slots(NamedTuple):
    """Each seat's range as a row of equally likely slots; a heavier combo fills more of them.

    Sets of slots are bits in words of 64. The seats' words are concatenated.
    """

    starts: Ints  # Where each seat's words start, and where the last one's end.
    repeats: Flags  # Whether a seat has the range of the one before it.
    filled: Ints  # [word]: the slots in use.
    holding: Ints  # [word, card]: the slots whose combo holds that card.
    cards: Ints  # [64 * word + bit]: as in `Hands`.
    shares: Floats  # [64 * word + bit]: the slot's share of its range's weight.


def seat_hands(cards: Ints, weights: Floats) -> Hands:
    """Return one seat's hands, from rows of two cards."""
    first, second = cards.T
    return Hands(first | second << 8, 1 << first | 1 << second, weights)


def join(seats: Sequence[Hands]) -> list[Hands]:
    """Join neighbouring seats while their lists stay short."""
    groups = list(seats[:1])
    for seat in seats[1:]:
        group = groups[-1]
        if group.seats == _GROUP_SEATS or len(group.sets) * len(seat.sets) > _GROUP_SIZE:
            groups.append(seat)
            continue
        fits = group.sets[:, None] & seat.sets == 0
        groups[-1] = Hands(
            (group.cards[:, None] | seat.cards << 16 * group.seats)[fits],
            (group.sets[:, None] | seat.sets)[fits],
            np.outer(group.weights, seat.weights)[fits],
            group.seats + 1,
        )
    return groups


def acceptance(groups: Sequence[Hands]) -> float:
    """Estimate the chance that independent draws from the groups share no card."""
    if not all(group.weights.any() for group in groups):  # Products too small for a float.
        return 0.0
    if len(groups) < 2:
        return 1.0
    used = np.zeros(_PROBES, np.int64)
    for group, draws in zip(groups, _PROBE_DRAWS, strict=False):
        totals = np.cumsum(group.weights)
        used |= group.sets[np.searchsorted(totals, draws * totals[-1])]
    return float(np.mean(np.bitwise_count(used) == 2 * sum(group.seats for group in groups)))


def _end_to_end(arrays: Sequence[Ints | Floats], dtype: type) -> Ints:
    return np.concatenate([np.zeros(0, dtype), *arrays], dtype=dtype, casting="unsafe")


def make_groups(groups: Sequence[Hands]) -> Groups:
    """Lay out the groups for dealing by rejection."""
    tables = [alias_table(group.weights) for group in groups]
    return Groups(
        starts=np.cumsum([0, *(len(group.sets) for group in groups)]),
        rows=np.cumsum([0, *(2 * group.seats for group in groups)]),
        even=np.array([np.ptp(group.weights) == 0 for group in groups], bool),
        cards=_end_to_end([group.cards for group in groups], np.int64),
        sets=_end_to_end([group.sets for group in groups], np.int64),
        thresholds=_end_to_end(
            [np.minimum(own * 2**32, 2**32 - 1) for own, _ in tables], np.uint32
        ),
        aliases=_end_to_end([aliases for _, aliases in tables], np.uint16),
    )


def alias_table(weights: Floats) -> tuple[Floats, Ints]:
    """Return Walker's alias table: each column's share for its own item, and its alias.

    Lay the short columns' gaps end to end, and beside them the tall columns' excesses. Each gap
    is filled by the column whose excess lies at its start. A column that so gives too much is
    topped up by the next tall one.
    """
    heights, aliases = weights / weights.mean(), np.arange(len(weights))
    short, tall = np.flatnonzero(heights < 1), np.flatnonzero(heights > 1)
    if len(short) == 0 or len(tall) == 0:
        return np.ones(len(weights)), aliases
    gaps, excesses = np.append(0, np.cumsum(1 - heights[short])), np.cumsum(heights[tall] - 1)[:-1]
    aliases[short] = tall[np.searchsorted(excesses, gaps[:-1], side="right")]
    aliases[tall[:-1]] = tall[1:]
    given = gaps[np.searchsorted(gaps[:-1], excesses)]
    heights[tall] = np.append(1 - (given - excesses), 1)
    return heights.clip(0, 1), aliases


def _slot_counts(weights: Floats) -> Ints:
    """Return how many slots each combo fills.

    Even the rarest has one, since card removal can make it the only way to deal.
    """
    heaviest = 1
    while True:
        counts: Ints = np.maximum(np.rint(heaviest * weights), 1).astype(np.int64)
        efficiency = weights.sum() ** 2 / (counts.sum() * (weights**2 / counts).sum())
        if efficiency >= _SLOT_EFFICIENCY or 2 * counts.sum() > _MOST_SLOTS:
            return counts
        heaviest *= 2


def _transposed(squares: Ints) -> Ints:
    """Transpose 64 × 64 bit matrices: bit i of word j becomes bit j of word i."""
    bits = np.unpackbits(squares.astype("<i8").view(np.uint8), bitorder="little")
    turned = np.packbits(bits.reshape(-1, 64, 64).transpose(0, 2, 1), bitorder="little")
    return turned.view("<i8").reshape(-1, 64)


def make_slots(seats: Sequence[Hands]) -> Slots:
    """Lay out the seats for dealing with weights. Each one's largest weight must be 1."""
    cards, sets, shares = [], [], []
    for seat in seats:
        counts = _slot_counts(seat.weights)
        combos = np.repeat(np.arange(len(counts)), counts)
        padding = np.zeros(-len(combos) % 64, np.int64)
        cards.append(np.append(seat.cards[combos], padding))
        sets.append(np.append(seat.sets[combos], padding))
        shares.append(np.append((seat.weights / counts)[combos] / seat.weights.sum(), padding))
    holding = _transposed(_end_to_end(sets, np.int64).reshape(-1, 64))[:, :52].copy()
    return Slots(
        starts=np.cumsum([0, *(len(row) // 64 for row in cards)]),
        repeats=np.array(
            [seat > 0 and np.array_equal(sets[seat - 1], sets[seat]) for seat in range(len(sets))],
            bool,
        ),
        filled=np.bitwise_or.reduce(holding, axis=1),
        holding=holding,
        cards=_end_to_end(cards, np.uint16),
        shares=np.concatenate([np.zeros(0), *shares]),
    )
