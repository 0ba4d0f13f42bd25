from itertools import chain, combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from core import InputError
from core.evaluator import CATEGORIES, Category, category, evaluate, evaluate_many

# The published frequencies, from high card up to straight flush.
FIVE = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
SIX = [6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1844]
SEVEN = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]


@pytest.fixture(scope="module")
def five_card_hands():
    """Every five-card hand, in ascending order within and between rows."""
    return np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)


@pytest.mark.parametrize(
    ("size", "frequencies", "distinct"), [(5, FIVE, 7462), (6, SIX, 6075), (7, SEVEN, 4824)]
)
def test_every_hand(five_card_hands, size, frequencies, distinct):
    counts = np.zeros(7463, np.int64)
    starts = np.searchsorted(five_card_hands[:, 0], np.arange(53))
    for lowest in combinations(range(47), size - 5):
        rest = five_card_hands[starts[max(lowest, default=-1) + 1] :]
        hands = np.empty((len(rest), size), np.uint8)
        hands[:, :5], hands[:, 5:] = rest, lowest
        counts += np.bincount(evaluate_many(hands), minlength=7463)
    assert np.bincount(CATEGORIES, counts).tolist() == frequencies
    assert np.count_nonzero(counts) == distinct
    assert counts[0] == 0


def test_all_7462_values_are_ordered_as_by_phevaluator(five_card_hands):
    values, examples = np.unique(evaluate_many(five_card_hands), return_index=True)
    theirs = [evaluate_cards(*hand) for hand in five_card_hands[examples].tolist()]
    assert values.tolist() == list(range(1, 7463))
    assert theirs == list(range(7462, 0, -1))


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(
    "deck", [range(52), range(0, 52, 2), range(36, 52)], ids=["full", "two suits", "four ranks"]
)
def test_random_hands_agree_with_phevaluator(size, deck):
    hands = np.random.default_rng(size).permuted(np.tile(deck, (30_000, 1)), axis=1)[:, :size]
    assert (7463 - evaluate_many(hands)).tolist() == [
        evaluate_cards(*hand) for hand in hands.tolist()
    ]


def test_the_wheel_is_the_lowest_straight():
    assert category(evaluate("Ah2d3c4s5h")) is Category.STRAIGHT
    assert evaluate("Ah2d3c4s5h") + 1 == evaluate("6h2d3c4s5h")


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([[0, 1, 2, 3]], "5, 6 or 7"),
        ([[0, 1, 2, 3, 52]], "0 to 51"),
        ([[0, 1, 2, 3, 3]], "`2s` is used twice"),
    ],
)
def test_bad_hands(hands, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_many(hands)


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("rows", [0, 1, 2, 2048, 2049, 4100])
def test_a_rows_value_does_not_depend_on_its_place_in_the_table(size, rows):
    deck = np.tile(np.arange(52, dtype=np.uint8), (rows, 1))
    hands = np.random.default_rng(rows).permuted(deck, axis=1)[:, :size]
    assert evaluate_many(hands).tolist() == [evaluate(hand) for hand in hands.tolist()]


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("row", [0, 2047, 2999])
@pytest.mark.parametrize(
    ("card", "cause"), [(0, "`2c` is used twice"), *((n, "0 to 51") for n in (52, 64, 200, 255))]
)
def test_a_bad_byte_is_found_anywhere_in_a_table(size, row, card, cause):
    hands = np.tile(np.arange(size, dtype=np.uint8), (3000, 1))
    hands[row, -1] = card
    with pytest.raises(InputError, match=cause):
        evaluate_many(hands)
