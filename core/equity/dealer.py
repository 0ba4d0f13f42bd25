"""A spot laid out for sampling: the deck, the rows of a batch and each range's alias table."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..cards import CARD_MASKS
from ..combos import COMBO_CARDS, COMBO_MASKS
from ..evaluator import CARD_KEYS
from .spot import Spot, live_weights

# Below this share of accepted deals, weighting is faster than rejecting.
_LEAST_ACCEPTANCE = 0.06
# This share of the weighted method's draws ignores the weights in the range. It keeps rare
# combos in the sample, since card removal can make them the only way to deal.
_EVEN_SHARE = 0.1
_PROBES = 1000
SUMS = 52


class Dealer(NamedTuple):
    """A spot as kernels need it. The first four fields have one entry for each ranged seat.

    Cards are positions in a deck that lists the unseen cards first. A batch's rows hold, in
    this order: the seats with a range, those with a random hand, the board, the known hands.
    """

    sizes: Ints  # The number of combos in the range.
    aliases: Ints  # [seat, column]: threshold << 32 | alias's cards << 16 | own cards.
    chances: Floats  # [seat, card, card]: chances of being drawn, with sums in row SUMS.
    ratios: Floats  # [seat, card, card]: weight in the range over chance of being drawn.
    acceptance: float  # About how many independent draws of those seats share no card.
    weighted: bool
    unseen: int  # The number of cards that can be dealt.
    drawn_rows: int  # The rows that are dealt at random; `known` fills the rest.
    known: Ints
    deck: Ints  # The card at each position, and below its key and its mask.
    keys: Ints
    masks: Ints
    seat_rows: Ints  # The first of each seat's two rows.
    board_row: int  # The first of the board's five rows.


def make_dealer(spot: Spot) -> Dealer:
    """Prepare a spot for sampling. Its seats must be able to be dealt together."""
    spot = _settled(spot)
    known = [seat for seat, held in enumerate(spot.held) if len(held) == 1]
    shown = [*spot.board, *(card for seat in known for card in COMBO_CARDS[spot.held[seat][0]])]
    unseen = np.setdiff1d(np.arange(52), [*shown, *spot.dead])
    deck = np.concatenate([unseen, shown, spot.dead]).astype(np.int64)
    any_hand = live_weights(np.ones(1326), [*shown, *spot.dead])
    others = [seat for seat in range(spot.seats) if seat not in known]
    random = [seat for seat in others if np.array_equal(spot.weights[seat], any_hand)]
    ranged = sorted(set(others) - set(random), key=lambda seat: (len(spot.held[seat]), seat))
    acceptance = _acceptance(spot.weights[ranged])
    weighted = acceptance < _LEAST_ACCEPTANCE

    aliases = np.zeros((len(ranged), 1326), np.int64)
    chances, ratios = np.zeros((2, len(ranged), 53, 53))
    for row, seat in enumerate(ranged):
        weights = spot.weights[seat, spot.held[seat]]
        chance = weights / weights.sum()
        if weighted:
            # Multiples of 2^-40 add up exactly, so a range that has run out is left at just 0.
            chance = np.ldexp(
                np.rint(np.ldexp((1 - _EVEN_SHARE) * chance + _EVEN_SHARE / len(chance), 40)), -40
            )
        first, second = np.argsort(deck)[COMBO_CARDS[spot.held[seat]].T]
        aliases[row, : len(chance)] = _alias_table(chance, first << 8 | second)
        chances[row, first, second] = chances[row, second, first] = chance
        chances[row, SUMS] = chances[row].sum(axis=0)
        chances[row, SUMS, SUMS] = chance.sum()
        ratios[row, first, second] = weights / weights.sum() / chance

    seat_rows = np.zeros(spot.seats, np.int64)
    seat_rows[ranged + random] = 2 * np.arange(len(others))
    seat_rows[known] = 2 * len(others) + 5 + 2 * np.arange(len(known))
    return Dealer(
        sizes=np.array([len(spot.held[seat]) for seat in ranged], np.int64),
        aliases=aliases,
        chances=chances,
        ratios=ratios,
        acceptance=acceptance,
        weighted=weighted,
        unseen=len(unseen),
        drawn_rows=2 * len(others) + spot.to_come,
        known=len(unseen) + np.arange(len(shown)),
        deck=deck,
        keys=CARD_KEYS[deck],
        masks=CARD_MASKS[deck],
        seat_rows=seat_rows,
        board_row=2 * len(others),
    )


def _settled(spot: Spot) -> Spot:
    """Take each known hand's cards out of the other ranges, which may make more hands known."""
    weights, done = spot.weights.copy(), set[int]()
    while known := set(np.flatnonzero(np.count_nonzero(weights, axis=1) == 1).tolist()) - done:
        seat = min(known)
        cards = COMBO_CARDS[weights[seat].argmax()]
        for other in set(range(spot.seats)) - {seat}:
            weights[other] = live_weights(weights[other], cards)
        done.add(seat)
    return Spot(weights, spot.board, spot.dead)


def stream(spot: Spot, seed: int, chunk: int) -> Ints:
    """Return the generator's state for one chunk. Different spots never share a stream."""
    return np.random.SeedSequence([seed, int(spot.digest, 16), chunk]).generate_state(1, np.uint64)


def _acceptance(weights: Floats) -> float:
    """Estimate the chance that independent draws from some ranges share no card."""
    if len(weights) < 2:
        return 1.0
    uniform = np.random.PCG64(0).random_raw((len(weights), _PROBES)) / 2.0**64
    used = np.zeros(_PROBES, np.int64)
    for row, draws in zip(weights, uniform, strict=True):
        totals = np.cumsum(row)
        used |= COMBO_MASKS[np.searchsorted(totals, draws * totals[-1])]
    return float(np.mean(np.bitwise_count(used) == 2 * len(weights)))


def _alias_table(chances: Floats, items: Ints) -> Ints:
    """Return Walker's alias table: each column holds one item, topped up by another."""
    heights = (chances * len(chances) / chances.sum()).tolist()
    aliases = list(range(len(heights)))
    short = [column for column, height in enumerate(heights) if height < 1]
    tall = [column for column, height in enumerate(heights) if height > 1]
    while short and tall:
        column, donor = short.pop(), tall[-1]
        aliases[column] = donor
        heights[donor] -= 1 - heights[column]
        if heights[donor] < 1:
            short.append(tall.pop())
    thresholds = np.minimum(np.array(heights) * 2**31, 2**31 - 1).astype(np.int64)
    table: Ints = thresholds << 32 | items[aliases] << 16 | items
    return table
