"""Deal one starting hand against random hands, and count the outcomes batch by batch."""

import numpy as np

from ..arrays import Floats, Ints
from ..equity.preflop import MODEL_COMBOS
from ..equity.sampled.dealer import Dealer, make_dealer, stream
from ..equity.sampled.dealing import LANES, Batch, deal, make_batch
from ..equity.spot import Spot
from ..runtime.kernels import count_bits, kernel


class HandDealer:
    """A stream of deals for one class. Suits play alike, so one combo stands for all of it."""

    def __init__(self, cell: int, players: int, seed: int) -> None:
        weights = np.ones((players, 1326))
        weights[0] = np.arange(1326) == MODEL_COMBOS[cell]
        spot = Spot(weights, (), ())
        self._dealer, self._state = make_dealer(spot), stream(spot, seed, 0)

    def deal(self, batches: int, size: int) -> Floats:
        """Return counts by batch and by the columns of `Outcomes.chances`."""
        return _count(self._dealer, self._state, make_batch(self._dealer), batches, size)


@kernel
def _count(dealer: Dealer, state: Ints, lanes: Batch, batches: int, size: int) -> Floats:
    counts = np.zeros((batches, len(dealer.seat_rows) + 1))
    batch, left = 0, size
    for start in range(0, batches * size, LANES):
        deal(dealer, state, lanes)
        for lane in range(min(LANES, batches * size - start)):
            winners = lanes.winners[lane]
            counts[batch, (winners & 1) * count_bits(winners)] += 1
            left -= 1
            if left == 0:
                batch, left = batch + 1, size
    return counts
