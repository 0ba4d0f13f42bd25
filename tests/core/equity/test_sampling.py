"""Each way of dealing draws what the ranges say, and the stated errors are honest."""

from collections import Counter
from itertools import product
from math import prod

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import parse_range
from core.combos import COMBO_CARDS
from core.equity import Z_95, equity
from core.equity.sampled import dealer, proposals
from core.equity.sampled.dealing import LANES, deal, make_batch
from core.equity.sampled.seats import sample_equity
from core.equity.sampling import Effort
from core.equity.spot import make_spot
from core.runtime.pool import Job

CROWDED = ["QQ+,AK", "QQ+,AK", "KK+,AK:0.3", "QQ+,AKs", "QQ,AK,JJ:0.01"]


@numba.njit
def deal_once(table, state, batch):
    deal(table, state, batch)


def dealt(spot, batches):
    """Return the dealer, the cards of many deals as [row, deal], and the deals' weights."""
    table = dealer.make_dealer(spot)
    state, batch, cards, weights = dealer.stream(spot, 1, 0), make_batch(table), [], []
    for _ in range(batches):
        deal_once(table, state, batch)
        cards.append(table.deck[batch.cards])
        weights.append(batch.weights.copy())
    return table, np.hstack(cards), np.concatenate(weights)


@pytest.fixture(params=["joined", "rejected", "weighted"])
def method(request, monkeypatch):
    monkeypatch.setattr(dealer, "_LEAST_ACCEPTANCE", 2 if request.param == "weighted" else 0)
    if request.param == "rejected":
        monkeypatch.setattr(proposals, "_GROUP_SIZE", 1)
    return request.param


def test_hands_come_up_as_often_as_their_weights_say(method):
    spot = make_spot(["AA:0.3,AKs", "AsAh,AsKs:0.5,KdKc", "AKs,AdAc:0.2"], "", "")
    table, cards, weights = dealt(spot, 200)
    assert len(table.groups.even) == {"joined": 1, "rejected": 3, "weighted": 0}[method]
    found, squares = Counter(), Counter()
    for hands, weight in zip(
        cards[table.seat_rows[:, None] + [0, 1]].reshape(6, -1).T.tolist(), weights, strict=True
    ):
        found[tuple(hands)] += weight
        squares[tuple(hands)] += weight**2
    expected = {}
    for combos in product(*spot.held):
        hands = tuple(COMBO_CARDS[list(combos)].ravel().tolist())
        if len(set(hands)) == 6:
            expected[hands] = prod(spot.weights[range(3), combos])
    assert set(+found) == set(expected)
    scale = weights.sum() / sum(expected.values())
    for hands, weight in expected.items():
        assert abs(found[hands] - scale * weight) <= 4.5 * np.sqrt(squares[hands])


@pytest.mark.parametrize(
    "players", [["QQ+,AK"] * 6, ["30%"] * 10, ["22+,A2+"] * 4 + ["random"] * 3]
)
def test_no_seat_is_favoured_and_no_card_is_dealt_twice(players):
    table, cards, weights = dealt(make_spot(players, "", "2c"), 100)
    assert np.all(np.diff(np.sort(cards, axis=0), axis=0) > 0)
    assert cards.min() > 0
    alike = [
        row for row, hands in zip(table.seat_rows, players, strict=True) if hands == players[0]
    ]
    ranks = np.array([cards[row] // 4 + cards[row + 1] // 4 for row in alike])
    gaps = (ranks - ranks.mean(axis=0)) * weights
    assert np.all(np.abs(gaps.sum(axis=1)) <= 4.5 * np.sqrt((gaps**2).sum(axis=1)))


def test_any_two_random_cards_are_evenly_spread():
    cards = dealt(make_spot(["random"] * 2, "", ""), 400)[1]
    expected, cells = 400 * LANES / (52 * 51), 52 * 51
    for first, second in [(0, 1), (1, 2), (2, 3), (6, 7), (0, 8)]:
        counts = np.bincount(52 * cards[first] + cards[second], minlength=52**2)
        chi_square = ((np.delete(counts, range(0, 52**2, 53)) - expected) ** 2).sum() / expected
        assert abs(chi_square - cells) <= 4.5 * np.sqrt(2 * cells)


@given(
    st.lists(st.sampled_from([1.0, 2.0, 3.0, 0.5]) | st.floats(1e-9, 1), min_size=1, max_size=40)
)
def test_an_alias_table_gives_each_item_its_weight(weights):
    own, aliases = proposals.alias_table(np.array(weights))
    shares = own + np.bincount(aliases, 1 - own, len(weights))
    assert shares == pytest.approx(weights / np.mean(weights), abs=1e-12)


def scores(players, board, deals, runs):
    """Return how many standard errors seat 1's equity, wins and ties are off, run by run."""
    ranges = list(map(parse_range, players))
    truth = equity(ranges, board=board, exact=True)
    results = [equity(ranges, board=board, deals=deals, seed=seed) for seed in range(runs)]
    assert all(result.deals == deals for result in results)
    by_measure = [
        [(run.values(name) - truth.values(name))[0] / run.stderrs(name)[0] for run in results]
        for name in ("equity", "win", "tie")
    ]
    return np.transpose(by_measure)


SPOTS = {
    "plain": (["AKs", "random"], "", 1),
    "joined": (["TT+,AQ:0.5", "99+,AJs+", "AhKd"], "Kc7h2h", 1),
    "rejected": (["22+,A2+:0.5,K2+", "22+,A2+,Q2+"], "Kc7h2h", 2),
    "pooled": (["TT+,AQ", "TT+,AQ", "99+,AJs+"], "Kc7h2h", 2),
    "weighted and pooled": (CROWDED, "Jh7h2c", 0),
    "weighted": (CROWDED[::-1], "Jh7h2c", 0),
}


@pytest.mark.parametrize("name", SPOTS)
def test_95_percent_intervals_cover_the_truth_about_95_percent_of_the_time(name):
    players, board, groups = SPOTS[name]
    assert len(dealer.make_dealer(make_spot(players, board, "")).groups.even) == groups
    found = scores(players, board, 4000, 800)
    # 800 runs pin a share to 0.8 point, and the mean score to 0.035.
    covered = np.mean(np.abs(found) <= Z_95, axis=0)
    assert np.all(covered >= 0.92)
    assert covered[0] <= 0.985  # Ties can be so rare that the least margin covers them always.
    assert abs(found[:, 0].mean()) < 0.14


@pytest.mark.parametrize("deals", [5, 60])
@pytest.mark.parametrize("name", SPOTS)
def test_a_handful_of_deals_claims_no_more_than_it_knows(name, deals):
    found = scores(*SPOTS[name][:2], deals, 150)
    assert np.all(np.mean(np.abs(found) <= Z_95, axis=0) >= 0.87)


def test_a_sample_that_stops_at_an_error_covers_the_truth_too():
    players = list(map(parse_range, ["AKs", "QQ+,AK", "JJ,TT"]))
    truth, spot = equity(players, exact=True).values(), make_spot(players, "", "")
    runs = [sample_equity(spot, Effort(seed, 0.0007), Job()) for seed in range(80)]
    assert all(0.00067 < run.stderrs().max() <= 0.0007 for run in runs)
    assert np.mean([np.abs(run.values() - truth) <= Z_95 * run.stderrs() for run in runs]) >= 0.88
