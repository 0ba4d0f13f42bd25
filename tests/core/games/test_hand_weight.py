from itertools import combinations, combinations_with_replacement
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, format_cards
from core.evaluator import category, evaluate, evaluate_many
from core.games.frequencies import category_counts
from core.games.hand_weight import best_five, showdown
from tests.naive import showdown as naive


def one_of_each_value():
    plain = [
        [4 * rank + place % 4 for place, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), 5)
        if ranks[0] != ranks[4]
    ]
    return plain + [[4 * rank for rank in ranks] for ranks in combinations(range(13), 5)]


def test_the_weight_and_the_evaluator_order_all_7462_values_alike():
    hands = sorted(one_of_each_value(), key=lambda hand: best_five(hand).weight)
    assert evaluate_many(hands).tolist() == list(range(1, 7463))


@given(st.permutations(range(52)), st.integers(5, 7))
def test_the_best_five_are_worth_as_much_as_all_the_cards(deck, size):
    hand = best_five(deck[:size])
    assert evaluate(hand.five) == evaluate(deck[:size])
    assert hand.category == category(evaluate(deck[:size]))
    assert sorted(hand.five + hand.unused) == sorted(deck[:size])


@given(st.permutations(naive.DECK), st.integers(2, 10), st.integers(3, 5))
def test_showdowns_agree_with_phevaluator(deck, players, shown):
    hands, board = [deck[2 * seat] + deck[2 * seat + 1] for seat in range(players)], deck[-shown:]
    assert list(showdown(hands, "".join(board)).winners) == naive.winners(hands, board)


@pytest.mark.parametrize(
    ("cards", "ranks", "kickers"),
    [
        ("Ah2d3c4s5hKd", (4, 3, 2, 1, 13), ""),
        ("AhJdJc8s8h4d4c", (10, 10, 7, 7, 13), "Ah"),
        ("2c2d2h2sAcAdKh", (1, 1, 1, 1, 13), "Ac"),
        ("9h8h7h6c5h2hTd", (8, 7, 6, 4, 1), ""),
        ("4cKd2h5s6c", (12, 5, 4, 3, 1), "6c5s4c2h"),
    ],
)
def test_order_and_kickers(cards, ranks, kickers):
    hand = best_five(cards)
    assert (hand.ranks, format_cards(hand.kickers)) == (ranks, kickers)


def test_category_counts_are_the_textbook_ones():
    five = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
    seven = (23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184)
    assert category_counts(5) == five
    assert category_counts(7) == (*seven, 224_848, 41_584)
    assert sum(category_counts(6)) == comb(52, 6)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: best_five("AhKh"), "not 2"),
        (lambda: showdown(["AhKh", "AhQd"], "2c3c4c"), "`Ah` is used twice"),
        (lambda: showdown(["AhKh"], "2c3c4c"), "players"),
        (lambda: category_counts(8), "`8`"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_the_deciding_card_is_the_first_that_differs_within_a_category():
    result = showdown(["AhKd", "AsQc", "9h9d"], "Ad8c7h4s2d")
    assert format_cards(map(result.deciding_card, (0, 1))) == "KdQc"
    assert result.deciding_card(2) // 4 == 7  # A nine, against an ace.
    assert showdown(["AhKd", "8s8h"], "Ad8c7h4s2d").deciding_card(0) is None
    assert showdown(["AhKd", "AsKc"], "Ad8c7h4s2d").deciding_card(0) is None
