"""Estimate each seat's results from random deals."""

import numpy as np

from ...arrays import Floats, Ints
from ...runtime.kernels import kernel
from ...runtime.pool import Job
from ..outcomes import Outcomes
from ..results import EquityResult
from ..sampling import Effort, run_chunks
from ..spot import Spot
from .dealer import Dealer, make_dealer, stream
from .dealing import LANES, Batch, deal, make_batch


def sample_equity(
    spot: Spot, effort: Effort, job: Job[EquityResult], *, watched: slice = slice(None)
) -> EquityResult:
    """Sample until the effort is spent. Only the `watched` seats' errors count towards it."""
    dealer = make_dealer(spot)
    # Seats with one range have the same true results, so each takes their mean in every deal.
    firsts, pools, sizes = np.unique(spot.alike, return_inverse=True, return_counts=True)
    pooling, is_pooled = np.equal.outer(firsts, spot.alike) / sizes[:, None], sizes[pools] > 1
    all_scores = np.einsum("pt,twk->pwk", pooling, _scores(np.arange(1 << spot.seats), spot.seats))

    def work(chunk: int, deals: int) -> Floats:
        return _tally(dealer, stream(spot, effort.seed, chunk), make_batch(dealer), deals)

    def estimate(tally: Floats, deals: int) -> tuple[EquityResult, float]:
        winners = np.flatnonzero(tally[:, 0])
        weights, squares, fourths = tally[winners].T
        scores = all_scores.take(winners, axis=1)
        products = np.einsum("pwk,pwl->pkl", squares[:, None] * scores, scores)[pools]
        # With uneven weights, a small sample may have missed the heavy deals of some outcome. So
        # the errors allow for two more heavy losses, wins and ties. Even weights add nothing.
        heavy = fourths.sum() / (squares.sum() or 1) - squares.sum() / deals
        products[:, range(3), range(3)] += 2 * max(heavy, 0)
        outcomes = Outcomes.sampled(
            np.einsum("w,pwk->pk", weights, scores)[pools],
            products,
            draws=deals,
            samples=np.full(spot.seats, weights.sum() ** 2 / (squares.sum() or 1)),
        )
        # Pooling can settle an equity long before it settles how much of that is from ties.
        errors = np.maximum(outcomes.stderr("equity"), is_pooled * outcomes.stderr("win"))
        return EquityResult(outcomes, deals, effort.seed), errors[watched].max()

    chunk = LANES * (2048 // spot.seats // (4 if dealer.weighted else 1))
    return run_chunks(work, estimate, chunk, effort, job)


def _scores(winners: Ints, seats: int) -> Floats:
    """Return, by seat and set of winners, a 1 in the column of `Outcomes.chances` that applies."""
    columns = (winners >> np.arange(seats)[:, None] & 1) * np.bitwise_count(winners)
    scores: Floats = np.eye(seats + 1)[columns]
    return scores


@kernel
def _tally(dealer: Dealer, state: Ints, batch: Batch, deals: int) -> Floats:
    """Return sums of the deals' weights, their squares and fourth powers, by set of winners."""
    tally = np.zeros((1 << len(dealer.seat_rows), 3))
    # Neighbouring lanes have counters of their own, so that one need not wait for the last.
    counts = np.zeros(4 * len(tally), np.int64)
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        if dealer.weighted:
            for lane in range(min(LANES, deals - start)):
                winners, weight = batch.winners[lane], batch.weights[lane]
                tally[winners, 0] += weight
                tally[winners, 1] += weight**2
                tally[winners, 2] += weight**4
        else:
            for lane in range(min(LANES, deals - start)):
                counts[4 * batch.winners[lane] + (lane & 3)] += 1
    for counter in range(len(counts)):
        for power in range(3):
            tally[counter >> 2, power] += counts[counter]
    return tally
