"""Estimate all 169 classes from one stream of deals.

Only the opponents and the board are dealt. Each combo that a deal leaves in the deck is then
a fair sample of that combo's showdown, and those of the same two ranks share one evaluation.
"""

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..cards import DECK_MASK, DEUCES_MASK, mask_of
from ..combos import CLASS_SIZES
from ..evaluator import RANK_KEYS, crowded_suit, flush_value, rank_value, suit_ranks
from ..kernels import count_bits, inline, kernel, lowest_bit
from ..pool import Job
from .dealer import Dealer, make_dealer, stream
from .dealing import LANES, Batch, deal, make_batch
from .outcomes import Outcomes
from .results import Grid
from .sampling import Effort, run_chunks
from .spot import Spot

# Classes that share a deal share its luck, so errors come from the spread between groups
# of this many deals.
_GROUP = 128
_CHUNK_DEALS = 32_768
# A class that is left in the deck less often than this has too few samples to judge by.
_LEAST_PRESENCE = 0.02
# Setting up a class's own sample costs about as much as this many shared deals.
_SET_UP_DEALS = 60_000


def sample_grid(opponents: Spot, effort: Effort, job: Job[Grid]) -> tuple[Grid, Flags]:
    """Return the grid, and the classes that were left for a sample of their own."""
    dealer = make_dealer(opponents)
    deck, columns = DECK_MASK & ~mask_of(opponents.dead), opponents.seats + 2
    seldom = np.zeros(0, bool)

    def work(chunk: int, deals: int) -> Floats:
        state = stream(opponents, effort.seed, chunk)
        groups, squares = _tally(dealer, state, make_batch(dealer), deck, deals)
        return _moments(groups, squares)

    def estimate(moments: Floats, deals: int) -> tuple[Grid, float]:
        nonlocal seldom
        sums, products = moments[:, 0, :columns], moments[:, 1:, :columns]
        weight, squares = moments[0, :2, columns]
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


@kernel
def _moments(groups: Floats, weights: Floats) -> Floats:
    """Pack, by class, the groups' sums and outer products; the last column has `weights`."""
    columns = groups.shape[1]
    moments = np.zeros((169, columns + 1, columns + 1))
    for cell in range(169):
        for group in range(len(groups)):
            for first in range(columns):
                mass = groups[group, first, cell]
                if mass:
                    moments[cell, 0, first] += mass
                    for second in range(columns):
                        moments[cell, 1 + first, second] += mass * groups[group, second, cell]
    moments[0, 0, columns], moments[0, 1, columns] = weights[0], weights[1]
    return moments


@inline
def _outcome(value: int, best: int, split: int) -> int:
    return (value > best) + (value == best) * split


@inline
def _score_by_rank(
    masses: Floats, free: int, key: int, best: int, split: int, weight: float
) -> None:
    for high in range(13):
        high_suits = free >> high & DEUCES_MASK
        copies = count_bits(high_suits)
        outcome = _outcome(rank_value(key + 2 * RANK_KEYS[high]), best, split)
        masses[outcome, 14 * (12 - high)] += weight * (copies * (copies - 1) >> 1)
        for low in range(high):
            low_suits = free >> low & DEUCES_MASK
            suited = count_bits(high_suits & low_suits)
            outcome = _outcome(rank_value(key + RANK_KEYS[high] + RANK_KEYS[low]), best, split)
            masses[outcome, 13 * (12 - high) + 12 - low] += weight * suited
            masses[outcome, 13 * (12 - low) + 12 - high] += weight * (
                copies * count_bits(low_suits) - suited
            )


@inline
def _move_flushes(
    masses: Floats, free: int, key: int, board: int, best: int, split: int, weight: float
) -> None:
    """Move the combos that make a flush from their outcome by rank to the true one."""
    suit = crowded_suit(key, 3)
    if suit < 0:
        return
    shown, trumps = suit_ranks(board, suit), 0x1FFF << 16 * suit
    # With three of the suit on the board both cards must be of it, and with four the first.
    firsts = free & trumps if count_bits(shown) < 5 else free
    seconds = free & trumps if count_bits(shown) < 4 else free
    while firsts:
        a = lowest_bit(firsts)
        firsts &= firsts - 1
        seconds &= ~(1 << a)
        left = seconds
        while left:
            b = lowest_bit(left)
            left &= left - 1
            high, low = 12 - max(a & 15, b & 15), 12 - min(a & 15, b & 15)
            cell = 13 * high + low if a >> 4 == b >> 4 else 13 * low + high
            by_rank = rank_value(key + RANK_KEYS[a & 15] + RANK_KEYS[b & 15])
            flush = flush_value(shown | suit_ranks(1 << a | 1 << b, suit))
            masses[_outcome(by_rank, best, split), cell] -= weight
            masses[_outcome(flush, best, split), cell] += weight


@kernel
def _tally(
    dealer: Dealer, state: Ints, batch: Batch, deck: int, deals: int
) -> tuple[Floats, Floats]:
    """Return weight by group, outcome and class; and the sums of the weights and their squares."""
    groups = np.zeros((-(-deals // _GROUP), len(dealer.seat_rows) + 2, 169))
    weights = np.zeros(2)
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        for lane in range(min(LANES, deals - start)):
            free, weight = deck, batch.weights[lane]
            for row in range(len(batch.cards)):
                free &= ~dealer.masks[batch.cards[row, lane]]
            masses = groups[(start + lane) // _GROUP]
            key, best = batch.board_keys[lane], batch.best[lane]
            split = count_bits(batch.winners[lane]) + 1
            _score_by_rank(masses, free, key, best, split, weight)
            _move_flushes(masses, free, key, batch.board_masks[lane], best, split, weight)
            weights[0] += weight
            weights[1] += weight**2
    return groups, weights
