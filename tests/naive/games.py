"""The games played out in the plainest way, with phevaluator judging the hands."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
from phevaluator import evaluate_cards

from tests.naive.showdown import DECK, hand_class, split, winners


def total_chances(one_round, rounds):
    """Return {total: chance} after some rounds of {score: chance}."""
    totals = {0: 1.0}
    for _ in range(rounds):
        longer = Counter()
        for total, chance in totals.items():
            for score, its_chance in one_round.items():
                longer[total + score] += chance * its_chance
        totals = longer
    return totals


def all_in_results(players, hero, opponents, *, blinds, in_pot, deals):
    """Return the hero's result in each deal, for a stake of 1. A strategy is {class: chance}."""
    rng, results = random.Random(0), []
    for deal in range(deals):
        cards = rng.sample(DECK, 2 * players + 5)
        hands = [cards[2 * seat] + cards[2 * seat + 1] for seat in range(players)]
        playing = [
            seat
            for seat, hand in enumerate(hands)
            if rng.random() < (opponents if seat else hero).get(hand_class(hand), 0)
        ]
        posted = [0.0] * players
        posted[deal % players], posted[(deal + 1) % players] = blinds
        paid = [1 if seat in playing else posted[seat] * in_pot for seat in range(players)]
        result = 0.0
        if playing:
            best = [playing[i] for i in winners([hands[seat] for seat in playing], cards[-5:])]
            result = sum(paid) / len(best) * (0 in best) - paid[0]
        results.append(result if in_pot else result - posted[0])
    return np.array(results)


def river(board):
    """Return each hand's class, which hands can meet, and the result of their showdown."""
    hands = list(combinations([card for card in DECK if card not in split(board)], 2))
    values = np.array([-evaluate_cards(*hand, *split(board)) for hand in hands])
    holds = np.array([[card in hand for card in DECK] for hand in hands], float)
    meets = holds @ holds.T == 0
    return [hand_class(a + b) for a, b in hands], meets, np.sign(values[:, None] - values) * meets


def river_equilibrium(results, forced, steps=600):
    """Return each hand's chance of staying, by extragradient steps on the whole matrix."""
    results, stays = results.astype(np.float32), np.full(len(results), 0.5, np.float32)
    for step in range(steps):
        rate = 1 / 700 if step < steps / 4 else 1 / 120
        ahead = np.clip(stays + rate * (990 * forced + results @ stays), 0, 1)
        stays = np.clip(stays + rate * (990 * forced + results @ ahead), 0, 1)
    return stays
