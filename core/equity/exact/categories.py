"""Count one seat's final hands by category, board by board."""

import numpy as np

from ...arrays import Floats, Ints
from ...combos import COMBO_CARDS, COMBO_MASKS
from ...evaluator import CATEGORIES, COMBO_KEYS, hand_value, key_of
from ...runtime.kernels import kernel
from ...runtime.pool import Job
from ..spot import Spot


def count_categories(
    spot: Spot, seconds_each: float, boards: Ints, counts: Floats, job: Job[object]
) -> Floats:
    """Return the weight of the deals by seat 0's category. The spot has one seat or two."""
    rivals = spot.held[1] if spot.seats == 2 else spot.held[0][:0]
    rival = spot.weights[1] if spot.seats == 2 else 0 * spot.weights[0]

    def work(part: slice) -> Floats:
        return _count(boards[part], counts[part], spot.held[0], spot.weights[0], rivals, rival)

    return job.total(work, len(boards), seconds_each=seconds_each)


@kernel
def _count(
    boards: Ints, counts: Floats, heroes: Ints, hero: Floats, rivals: Ints, rival: Floats
) -> Floats:
    masses, by_card = np.zeros(9), np.zeros(52)
    for index, board in enumerate(boards):
        total = 0.0 if len(rivals) else 1.0
        by_card[:] = 0
        for combo in rivals:
            weight = rival[combo] * (COMBO_MASKS[combo] & board == 0)
            total += weight
            by_card[COMBO_CARDS[combo, 0]] += weight
            by_card[COMBO_CARDS[combo, 1]] += weight
        key = key_of(board)
        for combo in heroes:
            if COMBO_MASKS[combo] & board == 0:
                blocked = (
                    by_card[COMBO_CARDS[combo, 0]] + by_card[COMBO_CARDS[combo, 1]] - rival[combo]
                )
                value = hand_value(key + COMBO_KEYS[combo], board | COMBO_MASKS[combo])
                masses[CATEGORIES[value]] += counts[index] * hero[combo] * (total - blocked)
    return masses
