"""Estimate all 169 classes from one stream of deals.

Only the opponents and the board are dealt. Each combo that a deal leaves in the deck is then
a fair sample of that combo's showdown, and `hand_counts` scores them all at once.
"""

import numpy as np

from ...arrays import Flags, Floats, Ints
from ...cards import DECK_MASK, mask_of
from ...combos import CLASS_SIZES
from ...runtime.kernels import count_bits, inline, kernel
from ...runtime.pool import Job
from ..outcomes import Outcomes
from ..results import Grid
from ..sampling import Effort, run_chunks
from ..spot import Spot
from .dealer import Dealer, make_dealer, stream
from .dealing import LANES, Batch, deal, make_batch
from .hand_counts import (
    CLASS_COLUMNS,
    CLASS_FACTORS,
    COLUMNS,
    PairValues,
    count_hands,
    make_counts,
    move_counts,
    pair_values,
)

# Classes that share a deal are correlated, so standard errors are by batch means, over groups
# of this many deals.
_GROUP = 128
_CHUNK_DEALS = 65_536
# A class that is left in the deck less often than this has too few samples to judge by.
_LEAST_PRESENCE = 0.02
# Setting up a class's own sample costs about as much as this many shared deals.
_SET_UP_DEALS = 60_000


def sample_grid(opponents: Spot, effort: Effort, job: Job[Grid]) -> tuple[Grid, Flags]:
    """Return the grid, and the classes that were left for a sample of their own."""
    dealer, tables = make_dealer(opponents), pair_values()
    deck, columns = DECK_MASK & ~mask_of(opponents.dead), opponents.seats + 2
    seldom = np.zeros(0, bool)

    def work(chunk: int, deals: int) -> Floats:
        state = stream(opponents, effort.seed, chunk)
        return _tally(dealer, state, make_batch(dealer), tables, make_counts(columns), deck, deals)

    def estimate(moments: Floats, deals: int) -> tuple[Grid, float]:
        nonlocal seldom
        by_class = moments[:-1, :, CLASS_COLUMNS].transpose(2, 0, 1) * CLASS_FACTORS[:, None, None]
        sums, upper = by_class[:, 0], by_class[:, 1:] * CLASS_FACTORS[:, None, None]
        products = upper + np.triu(upper, 1).transpose(0, 2, 1)
        weight, squares = moments[-1, 0, :2]
        presence = sums.sum(axis=1) / CLASS_SIZES / (weight or 1)
        samples = presence * weight**2 / (squares or 1)
        outcomes = Outcomes.sampled(sums, products, draws=-(-deals // _GROUP), samples=samples)
        errors = outcomes.stderr("equity")
        if len(seldom) == 0:  # Settled on the first chunk, so that the target stays put.
            seldom = _better_alone(presence, deals * (errors / effort.error) ** 2)
        return Grid(outcomes, deals, effort.seed), errors[~seldom].max(initial=0)

    return run_chunks(work, estimate, _CHUNK_DEALS, effort, job), seldom


def _better_alone(presence: Floats, deals_needed: Floats) -> Flags:
    """Pick the classes that the opponents block so often that a sample of their own is cheaper."""
    alone = presence < _LEAST_PRESENCE
    needed = np.where(alone, 0, deals_needed)
    order = np.argsort(-needed, kind="stable")
    own_costs = np.append(0, np.cumsum((needed * presence + _SET_UP_DEALS)[order]))
    alone[order[: np.argmin(own_costs + np.append(needed[order], 0))]] = True
    return alone


@inline
def _add_moments(moments: Floats, masses: Floats) -> None:
    """Add a group's masses and their outer products to `moments`, and empty them."""
    for first in range(len(masses)):
        mass, sums = masses[first], moments[0, first]
        for column in range(COLUMNS):
            sums[column] += mass[column]
        for second in range(first, len(masses)):
            other, products = masses[second], moments[1 + first, second]
            for column in range(COLUMNS):
                products[column] += mass[column] * other[column]
        for column in range(COLUMNS):
            mass[column] = 0


@kernel
def _tally(
    dealer: Dealer,
    state: Ints,
    batch: Batch,
    tables: PairValues,
    counts: Ints,
    deck: int,
    deals: int,
) -> Floats:
    """Return the groups' moments as `[row, outcome, column]`.

    Row 0 has their sums, and the next rows the upper triangle of their outer products. The last
    row starts with the sums of the deals' weights and of their squares.
    """
    outcomes = len(counts)
    moments, masses = np.zeros((outcomes + 2, outcomes, COLUMNS)), np.zeros((outcomes, COLUMNS))
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        lanes = min(LANES, deals - start)
        for lane in range(lanes):
            free, weight = deck, batch.weights[lane]
            for row in range(len(batch.cards)):
                free &= ~dealer.masks[batch.cards[row, lane]]
            split = count_bits(batch.winners[lane]) + 1
            key, board = batch.board_keys[lane], batch.board_masks[lane]
            count_hands(counts[split], tables, free, key, board, int(batch.best[lane]))
            moments[-1, 0, 0] += weight
            moments[-1, 0, 1] += weight**2
            # Without weights, a whole group adds up in small integers first.
            if dealer.weighted:
                move_counts(counts[split], masses, split, weight)
            if (lane + 1) % _GROUP == 0 or lane + 1 == lanes:
                for split in range(2, outcomes):
                    move_counts(counts[split], masses, split, 1.0)
                _add_moments(moments, masses)
    return moments
