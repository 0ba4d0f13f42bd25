"""Sample all 169 hands at once against opponents who may fold.

Every opponent is dealt a random hand and then decides, so the cards of those who fold are out.
"""

import zlib
from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Ints
from ..cards import DECK_MASK
from ..combos import COMBO_CARDS, COMBO_CLASS
from ..equity.sampled.dealer import Dealer, make_dealer
from ..equity.sampled.dealing import LANES, Batch, deal, make_batch
from ..equity.sampled.hand_counts import (
    CLASS_COLUMNS,
    CLASS_FACTORS,
    COLUMNS,
    PairValues,
    count_hands,
    make_counts,
    move_counts,
    pair_values,
)
from ..equity.spot import Spot
from ..evaluator import hand_value
from ..runtime.kernels import kernel


def caller_tally(players: int, plays: Floats, seed: int) -> Callable[[int, int], Floats]:
    """Return a function from a chunk's number and size to combos by class, callers and winners."""
    dealer, tables = make_dealer(Spot(np.ones((players - 1, 1326)), (), ())), pair_values()
    by_cards = np.zeros((52, 52))
    by_cards[tuple(COMBO_CARDS.T)] = plays[COMBO_CLASS]
    by_cards = by_cards + by_cards.T
    # Different strategies draw different deals, so that their errors are independent.
    name = zlib.crc32(plays.astype("<f8").tobytes())

    def tally(chunk: int, deals: int) -> Floats:
        rng = np.random.default_rng([seed, players, name, chunk])
        state, coins = rng.bit_generator.random_raw(1), rng.random((deals, players - 1))
        counts = make_counts(players, players + 1)
        masses = _tally(dealer, state, make_batch(dealer), tables, counts, by_cards, coins)
        by_class: Floats = masses[:, :, CLASS_COLUMNS] * CLASS_FACTORS
        return by_class.transpose(2, 0, 1)

    return tally


@kernel
def _tally(
    dealer: Dealer,
    state: Ints,
    batch: Batch,
    tables: PairValues,
    counts: Ints,
    plays: Floats,
    coins: Floats,
) -> Floats:
    """An opponent plays when their coin is below `plays[card, card]`. No card may be known."""
    deals, seats = coins.shape
    masses = np.zeros((seats + 1, seats + 2, COLUMNS))
    for start in range(0, deals, LANES):
        deal(dealer, state, batch)
        for lane in range(min(LANES, deals - start)):
            key, board = batch.board_keys[lane], batch.board_masks[lane]
            free, callers, best, holders = DECK_MASK & ~board, 0, 0, 0
            for seat in range(seats):
                first, second = batch.cards[2 * seat, lane], batch.cards[2 * seat + 1, lane]
                hand = dealer.masks[first] | dealer.masks[second]
                free &= ~hand
                if coins[start + lane, seat] < plays[first, second]:
                    value = hand_value(key + dealer.keys[first] + dealer.keys[second], board | hand)
                    holders = holders * (value <= best) + (value >= best)
                    callers, best = callers + 1, max(best, value)
            count_hands(counts[callers, holders + 1], tables, free, key, board, best)
        for callers in range(seats + 1):
            for split in range(1, callers + 2):
                move_counts(counts[callers, split], masses[callers], split, 1.0)
    return masses
