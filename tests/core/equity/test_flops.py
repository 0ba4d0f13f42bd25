from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, Range, format_cards, parse_range
from core.equity import TEXTURES, by_flop, equity, range_equities
from core.odds import DRAWS, MADE_HANDS
from core.odds.hits import classify
from core.runtime.cache import RESULTS
from tests.naive import showdown
from tests.support.helpers import as_dict

WIDE = ["22+,A2s+,K9s+,QTs+,JTs-54s,A9o+:0.5,KQo", "99-22,AQs-A2s:0.25,J8s+,T7s+,86s,KTo+,98o"]
# By how many suits they tell apart: none, one, two and two, all.
SPOTS = [
    WIDE,
    ["AhKh,7h6h:0.5,QQ", "JJ+,AK,98s"],
    ["AhKh,AsKs,5c5d", "TT,65s"],
    ["AhKd,9c8c:0.3,2s2h", "AhQh,Tc7c,5d4d:0.7,2s2h"],
]
FLOPS = st.lists(st.integers(0, 51), min_size=3, max_size=3, unique=True)


def test_there_are_1755_flops_and_their_textures_have_the_known_counts():
    flops = by_flop(WIDE)
    assert (len(flops.boards), flops.weights.sum()) == (1755, 22_100)
    assert Counter(flops.weights.tolist()) == {4: 299, 12: 1170, 24: 286}

    def counts(feature):
        return [flops.weights[flops.where(**{feature: key})].sum() for key in TEXTURES[feature]]

    assert counts("suits") == [4 * 13**3, 12 * 78 * 13, 4 * 286]
    assert counts("pairing") == [286 * 64, 13 * 6 * 48, 52]
    assert counts("high")[0] == 22_100 - 48 * 47 * 46 // 6
    runs = ["A23456789TJQKA"[low : low + 5] for low in range(10)]
    connected = {frozenset(ranks) for run in runs for ranks in combinations(run, 3)}
    assert counts("connectedness")[2] == 64 * len(connected)


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("Ks7h2d", "K unpaired rainbow disconnected"),
        ("2h7hKh", "K unpaired monotone disconnected"),
        ("AsKs7d", "A unpaired two_tone disconnected"),
        ("KsTh2d", "K unpaired rainbow semi_connected"),
        ("9s9h8h", "9 paired two_tone semi_connected"),
        ("As5h2d", "A unpaired rainbow connected"),
        ("7s7h7d", "7 trips rainbow disconnected"),
    ],
)
def test_textures_are_named_as_players_name_them(board, expected):
    flops = by_flop(WIDE)
    assert flops.where(**dict(zip(TEXTURES, expected.split(), strict=True)))[flops.index(board)]


@pytest.mark.parametrize("players", [*SPOTS, ["random", "random:0.5,22+,A2+"], ["AA", "AK"]])
def test_the_weighted_mean_is_the_preflop_equity(players):
    flops = by_flop(players)
    assert flops.chances.sum() == pytest.approx(1)
    assert flops.mean(flops.equities) == pytest.approx(equity(players).values(), abs=1e-12)


def test_chances_allow_for_the_cards_in_both_hands():
    flops = by_flop(["AA", "AK"])
    # One ace is left among 48 cards.
    assert flops.chances[flops.where(high="A")].sum() == pytest.approx(3 / 48)
    assert flops.mean(flops.hits["quads"])[0] == 0
    assert not flops.where(high="A", pairing="trips").any()
    with pytest.raises(InputError, match="`AsAh2d` cannot come"):
        flops.index("AsAh2d")


@pytest.mark.parametrize("board", ["Jc9h6c", "6d3d2d", "KhJhTh", "8s8h2d", "QsQdQc", "Jc6c3c"])
def test_single_flops_agree_with_trying_every_deal(board):
    flops, seats = by_flop(SPOTS[3]), [as_dict(parse_range(text)) for text in SPOTS[3]]
    chances, _ = showdown.outcomes(seats, board)
    expected = [win + tie / 2 for _, win, tie in chances]
    assert flops.equities[:, flops.index(board)] == pytest.approx(expected, abs=1e-12)


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(SPOTS[:3]), FLOPS)
def test_any_flop_agrees_with_the_equity_calculator(players, board):
    flops = by_flop(players)
    try:
        seats = range_equities(players, board=board)
    except InputError:
        with pytest.raises(InputError, match="cannot come"):
            flops.index(board)
        return
    place = flops.index(board)
    assert flops.equities[:, place] == pytest.approx(equity(players, board=board).values())
    for name, flags in classify(board).items():
        assert flops.hits[name][:, place] == pytest.approx([one.chances @ flags for one in seats])


def test_the_hits_of_a_pair_have_their_textbook_chances():
    flops = by_flop(["77", "random"])
    assert flops.hits.keys() == {*MADE_HANDS, *DRAWS, "strong"}
    assert sum(flops.hits[name] for name in MADE_HANDS) == pytest.approx(1)
    # Of 19,600 flops, 2,112 give a set, 192 a full house and 48 quads.
    for name, count in {"set": 2112, "full_house": 192, "quads": 48, "strong": 2352}.items():
        assert flops.mean(flops.hits[name])[0] == pytest.approx(count / 19_600)


def test_suits_that_a_range_tells_apart_stay_apart():
    flops = by_flop(["AhKh", "QQ"])
    assert flops.weights.sum() == 19_600 - 4  # Three queens leave no pair of them.
    assert flops.index("7s5s2c") == flops.index("2s5d7d") != flops.index("7h5h2c")
    assert format_cards(flops.boards[flops.index("2c5d7d")]) == "7s5s2d"


def test_tiny_weights_count():
    weights = parse_range("AhKh").weights + 1e-9 * parse_range("7c2d").weights
    flops = by_flop([Range(weights), "QsQd"])
    expected = equity(["7c2d", "QsQd"], board="Ah7s3d").values()
    assert flops.equities[:, flops.index("Ah7s3d")] == pytest.approx(expected)


def test_threads_do_not_change_a_bit():
    results = []
    for threads in (1, 2):
        RESULTS.clear()
        flops = by_flop(WIDE, threads=threads)
        results.append(np.vstack([flops.equities, *flops.hits.values()]).tobytes())
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: by_flop(["AA"] * 3), "two ranges, not 3"),
        (lambda: by_flop(["AhAs", "AhKh"]), "`Ah` is used twice"),
        (lambda: by_flop(WIDE).index("AsKs"), "A flop has 3 cards"),
        (lambda: by_flop(WIDE).where(suits="wet"), "`wet` is not one of `rainbow`"),
        (lambda: by_flop(WIDE).where(colour="red"), "`colour` is not one of `high`"),
        (lambda: by_flop(WIDE).mean(1, np.zeros(1755, bool)), "No flop"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()
