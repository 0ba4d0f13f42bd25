from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from phevaluator import evaluate_cards

from core import InputError, parse_range
from core.cards import card_name
from core.combos import CLASS_NAMES
from core.equity import Z_95, by_next_card, equity, final_hands, grid, range_equities
from tests.naive import showdown
from tests.support.helpers import as_text, small_spots

# The worst rank that phevaluator gives each category, from straight flush down to high card.
WORST_RANKS = [10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]


def naive_details(seats, board, dead):
    shares, weights, categories = defaultdict(float), defaultdict(float), np.zeros((len(seats), 9))
    for hands, cards, weight in showdown.deals(seats, board, dead):
        best = showdown.winners(hands, cards)
        for seat, hand in enumerate(hands):
            weights[seat, hand] += weight
            shares[seat, hand] += weight * (seat in best) / len(best)
            rank = evaluate_cards(*showdown.split(hand), *cards)
            categories[seat, 8 - np.searchsorted(WORST_RANKS, rank)] += weight
    return shares, weights, categories


@settings(max_examples=80)
@given(small_spots())
def test_combos_and_final_hands_agree_with_trying_every_deal(case):
    seats, board, dead = case
    shares, weights, categories = naive_details(seats, board, dead)
    if not weights:
        return
    texts, total = list(map(as_text, seats)), categories[0].sum()
    results = range_equities(texts, board=board, dead=dead)
    for (seat, hand), weight in weights.items():
        result, combo = results[seat], parse_range(hand).held[0]
        assert result.chances[combo] == pytest.approx(
            weight / total, abs=1e-9 if result.exact else 0.03
        )
        if result.exact or result.chances[combo]:
            gap = abs(result.equities[combo] - shares[seat, hand] / weight)
            assert gap <= 1e-9 + 5 * result.stderrs[combo]
    final = final_hands(texts, board=board, dead=dead, error=0.003)
    assert np.all(np.abs(final.chances - categories / total) <= 1e-9 + 5 * final.stderrs)


@settings(max_examples=25)
@given(small_spots().filter(lambda case: len(case[1]) in (6, 8)))
def test_each_next_card_agrees_with_trying_every_deal(case):
    seats, board, dead = case
    if showdown.outcomes(seats, board, dead)[0] is None:
        return
    after = by_next_card(list(map(as_text, seats)), board=board, dead=dead)
    found = {card_name(card): result for card, result in after.items()}
    for card in set(showdown.DECK) - set(showdown.split(board + dead)):
        expected, _ = showdown.outcomes(seats, board + card, dead)
        assert (card in found) == (expected is not None)
        if expected:
            assert found[card].outcomes.chances == pytest.approx(np.array(expected), abs=1e-9)


def test_a_ranges_hands_add_up_to_its_equity():
    players, board = ["22+,A2s+,KTs+,ATo+", "random"], "Ks9h4h"
    hero, rival = range_equities(players, board=board)
    assert np.nansum(hero.chances * hero.equities) == pytest.approx(0.640832694261, abs=1e-11)
    assert rival.class_equities == pytest.approx(grid(2, players[0], board=board).values())
    equities, reach = hero.distribution()
    assert np.all(np.diff(equities) <= 0)
    assert np.diff(reach, prepend=0) @ equities == pytest.approx(0.640832694261)


def test_random_hands_end_as_the_published_frequencies_say():
    counts = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
    result = final_hands(["random", "random"])
    assert result.exact
    assert result.chances[0] * 133_784_560 == pytest.approx(counts, abs=1e-3)


def test_sampled_classes_cover_the_truth_about_95_percent_of_the_time():
    truth = grid(4).values()
    runs = [range_equities(["random"] * 4, error=0.1, seed=seed)[0] for seed in range(8)]
    scores = np.array([(run.class_equities - truth) / run.class_stderrs for run in runs])
    assert 0.92 <= np.mean(np.abs(scores) <= Z_95) <= 0.975


def test_known_hands_are_exact_at_any_table():
    players = ["AhKh", "QsQd", "JcTc", "5s5d"]
    results = range_equities(players)
    assert results[0].exact
    assert results[0].class_equities[CLASS_NAMES.index("AKs")] == pytest.approx(
        equity(players).values()[0]
    )
    assert final_hands(players).exact


@pytest.mark.parametrize("board", ["", "2c3c4c5c6c"])
def test_a_next_card_needs_a_flop_or_a_turn(board):
    with pytest.raises(InputError, match="3 or 4 cards"):
        by_next_card(["AA", "KK"], board=board)


def test_a_range_has_the_equity_of_its_combos_together():
    ranges = ["QQ+,AKs", "99-77,AQs"]
    whole = equity(ranges, board="Ah7c2d").players[0]
    hero = range_equities(ranges, board="Ah7c2d")[0]
    assert (hero.equity, hero.typical_stderr) == (pytest.approx(whole.equity), 0)
    assert whole.from_ties == pytest.approx(whole.tie / 2)
