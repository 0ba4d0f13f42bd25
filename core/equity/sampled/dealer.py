"""A spot laid out for sampling: the deck, the rows of a batch and how to draw from the ranges."""

from typing import NamedTuple

import numpy as np

from ...arrays import Ints
from ...cards import CARD_MASKS
from ...combos import COMBO_CARDS
from ...evaluator import CARD_KEYS
from ..spot import Spot, live_weights
from . import proposals

# Below this acceptance rate, importance sampling is faster than rejection sampling.
_LEAST_ACCEPTANCE = 0.06


class Dealer(NamedTuple):
    """A spot as kernels need it.

    Cards are positions in a deck that lists the unseen cards first. A batch's rows hold, in
    this order: the seats with a range, those with a random hand, the board, the known hands.
    """

    weighted: bool  # Whether the ranged seats are in `slots` or in `groups`; the other is empty.
    groups: proposals.Groups
    slots: proposals.Slots
    acceptance: float  # About how many independent draws of the groups share no card.
    unseen: int  # The number of cards that can be dealt.
    ranged_rows: int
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
    unseen = np.delete(np.arange(52), [*shown, *spot.dead])
    deck = np.concatenate([unseen, shown, spot.dead]).astype(np.int64)
    any_hand = live_weights(np.ones(1326), [*shown, *spot.dead])
    others = [seat for seat in range(spot.seats) if seat not in known]
    random = [seat for seat in others if np.array_equal(spot.weights[seat], any_hand)]
    ranged = sorted(
        set(others) - set(random), key=lambda seat: (len(spot.held[seat]), spot.alike[seat], seat)
    )
    positions = np.argsort(deck)[COMBO_CARDS]
    hands = [
        proposals.seat_hands(positions[spot.held[seat]], spot.weights[seat, spot.held[seat]])
        for seat in ranged
    ]
    groups = proposals.join(hands)
    acceptance = proposals.acceptance(groups)
    weighted = acceptance < _LEAST_ACCEPTANCE

    seat_rows = np.zeros(spot.seats, np.int64)
    seat_rows[ranged + random] = 2 * np.arange(len(others))
    seat_rows[known] = 2 * len(others) + 5 + 2 * np.arange(len(known))
    return Dealer(
        weighted=weighted,
        groups=proposals.make_groups([] if weighted else groups),
        slots=proposals.make_slots(hands if weighted else []),
        acceptance=acceptance,
        unseen=len(unseen),
        ranged_rows=2 * len(ranged),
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
