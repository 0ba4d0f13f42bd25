from collections import Counter
from itertools import product
from math import prod

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.combos import COMBO_CARDS
from core.equity.sampled import dealer, proposals
from core.equity.sampled.dealing import LANES, deal, make_batch
from core.equity.spot import make_spot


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
