"""Sample a spot, keeping apart each seat's combos and final hands."""

import numpy as np

from ...arrays import Floats, Ints
from ...evaluator import CATEGORIES, hand_value
from ...runtime.kernels import count_bits, inline, kernel
from ..spot import Spot
from .dealer import Dealer, make_dealer, stream
from .dealing import LANES, Batch, deal, make_batch

# A seat's tally has a row for each combo, then one for each category of final hand.
COMBOS, FINAL_HANDS = slice(1326), slice(1326, None)


class DetailSampler:
    """Tallies of the moments that `outcomes.sampled_shares` needs, by seat and row."""

    def __init__(self, spot: Spot, seed: int) -> None:
        self._spot, self._seed, self._dealer = spot, seed, make_dealer(spot)
        self.chunk_deals = LANES * (1024 // spot.seats // (8 if self._dealer.weighted else 1))

    def __call__(self, chunk: int, deals: int) -> Floats:
        """Return one chunk's tally."""
        state = stream(self._spot, self._seed, chunk)
        return _tally(self._dealer, state, make_batch(self._dealer), deals)


@inline
def _add(moments: Floats, weight: float, share: float) -> None:
    moments[0] += weight
    moments[1] += weight * share
    moments[2] += weight * weight
    moments[3] += weight * weight * share
    moments[4] += weight * weight * share * share


@kernel
def _tally(dealer: Dealer, state: Ints, batch: Batch, deals: int) -> Floats:
    tally = np.zeros((len(dealer.seat_rows), 1326 + 9, 5))
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        for seat, row in enumerate(dealer.seat_rows):
            for lane in range(min(LANES, deals - start)):
                a, b, winners = (
                    batch.cards[row, lane],
                    batch.cards[row + 1, lane],
                    batch.winners[lane],
                )
                share = (winners >> seat & 1) / count_bits(winners)
                high, low = max(dealer.deck[a], dealer.deck[b]), min(dealer.deck[a], dealer.deck[b])
                _add(tally[seat, high * (high - 1) // 2 + low], batch.weights[lane], share)
                key = batch.board_keys[lane] + dealer.keys[a] + dealer.keys[b]
                value = hand_value(key, batch.board_masks[lane] + dealer.masks[a] + dealer.masks[b])
                _add(tally[seat, 1326 + CATEGORIES[value]], batch.weights[lane], 1.0)
    return tally
