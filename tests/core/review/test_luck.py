from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from core.cards import card_name
from core.history import parse_hand
from core.review.luck import all_in
from ui.topics.hand_review.samples import THREE_WAY


def test_all_in_expectation_with_a_side_pot_agrees_with_dealing_every_board():
    line = THREE_WAY.replace(
        "1t1175,2t3075,3f,4t1775", "1t200,2t200,3f,4x_flop:4t1575,1t975,2t1575"
    )
    hand = parse_hand(line)
    cards = [[*map(card_name, hand.seats[player].cards)] for player in (0, 1, 3)]
    flop, totals = [*map(card_name, hand.board[:3])], np.zeros(3)
    deck = {*map(card_name, range(52))} - {*flop, *(card for held in cards for card in held)}
    runouts = list(combinations(deck, 2))
    for runout in runouts:
        ranks = np.array([evaluate_cards(*held, *flop, *runout) for held in cards])
        for pot, first in ((3725, 0), (1200, 1)):
            winners = ranks[first:] == ranks[first:].min()
            totals[first:] += pot * winners / winners.sum()
    shown = all_in(hand)
    assert shown.street == 1
    assert shown.expected[[0, 1, 3]] == pytest.approx(totals / len(runouts) - [1200, 1800, 1800])
    assert shown.equities[3].tolist() == [0, 1, 0]
