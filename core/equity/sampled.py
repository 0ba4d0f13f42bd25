"""Estimate each seat's results from random deals."""

import numpy as np

from ..arrays import Floats, Ints
from ..kernels import kernel
from ..pool import Job
from .dealer import Dealer, make_dealer, stream
from .dealing import LANES, Batch, deal, make_batch
from .outcomes import Outcomes
from .results import EquityResult
from .sampling import Effort, run_chunks
from .spot import Spot


def sample_equity(
    spot: Spot, effort: Effort, job: Job[EquityResult], *, watched: slice = slice(None)
) -> EquityResult:
    """Sample until the effort is spent. Only the `watched` seats' errors count towards it."""
    dealer = make_dealer(spot)
    seats = spot.seats
    winners = np.arange(1 << seats)
    # outcome[seat, winners] is the column of `Outcomes.chances` for that set of winners.
    outcome = (winners >> np.arange(seats)[:, None] & 1) * np.bitwise_count(winners)

    def work(chunk: int, deals: int) -> Floats:
        return _tally(dealer, stream(spot, effort.seed, chunk), make_batch(dealer), deals)

    def estimate(tally: Floats, deals: int) -> tuple[EquityResult, float]:
        sums, squares = (
            np.array([np.bincount(row, column, seats + 1) for row in outcome], np.float64)
            for column in tally.T
        )
        worth = sums[0].sum() ** 2 / (squares[0].sum() or 1)
        products = squares[:, :, None] * np.eye(seats + 1)
        outcomes = Outcomes.sampled(sums, products, draws=deals, samples=np.full(seats, worth))
        return EquityResult(outcomes, deals, effort.seed), outcomes.stderr("equity")[watched].max()

    chunk = LANES * (2048 // seats // (16 if dealer.weighted else 1))
    return run_chunks(work, estimate, chunk, effort, job)


@kernel
def _tally(dealer: Dealer, state: Ints, batch: Batch, deals: int) -> Floats:
    """Return the sum of the deals' weights, and of their squares, for each set of winners."""
    tally = np.zeros((1 << len(dealer.seat_rows), 2))
    counts = np.zeros(len(tally), np.int64)
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        if dealer.weighted:
            for lane in range(min(LANES, deals - start)):
                tally[batch.winners[lane], 0] += batch.weights[lane]
                tally[batch.winners[lane], 1] += batch.weights[lane] ** 2
        else:
            for lane in range(min(LANES, deals - start)):
                counts[batch.winners[lane]] += 1
    for winners in range(len(tally)):
        tally[winners, 0] += counts[winners]
        tally[winners, 1] += counts[winners]
    return tally
