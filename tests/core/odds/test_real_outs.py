from itertools import combinations

import numpy as np
import pytest

from core import InputError, format_cards, parse_cards, parse_range
from core.odds import real_outs
from tests.naive import showdown
from tests.support.helpers import as_dict


def cards(text):
    return set(parse_cards(text))


def test_an_open_ended_draw_has_eight_clean_outs_and_six_that_only_pair():
    found = real_outs("TsJc", "5s9hQd")
    straights = {
        out.card for out in found.cards if out.makes == "straight" and out.verdict == "clean"
    }
    assert straights == cards("KsKhKdKc 8s8h8d8c") == set(found.outs())
    assert set(found.outs("tainted")) == cards("TcTdTh JdJhJs")


def test_an_out_that_fills_the_opponent_up_is_tainted():
    found = real_outs("Ah5h", "Kh9h4c", "KsKd")
    assert set(found.outs("tainted")) >= cards("4h")
    assert set(found.outs()) == cards("QhJhTh8h7h6h3h2h")


def test_the_nut_flush_is_clean_even_where_a_straight_flush_is_possible():
    assert set(real_outs("AhKh", "9h8h2c").outs()) >= cards("QhJhTh7h6h5h4h3h2h")


def test_cards_that_only_draw_level_are_splits():
    found = real_outs("As2d", "AhKcKd7s", "AdQs")
    assert set(found.outs("split")) == cards("AcKsKh QcQdQh")
    assert found.equity == pytest.approx(6 / 44 / 2)


def test_runner_runners_are_listed():
    found = real_outs("9h9s", "Ts2d6h", "TcTd")
    assert [(group.name, len(group.cards)) for group in found.runner_runners] == [
        ("8 and 7", 16),
        ("9 and 9", 1),
    ]
    backdoor = real_outs("AhQh", "7h7c2d").runner_runners
    assert ("two hearts", 45) in [(group.name, len(group.cards)) for group in backdoor]


@pytest.mark.parametrize(
    ("hand", "board", "opponent"),
    [("KhTh", "Ah4c2s", "AsQd"), ("8s7s", "Ks6d2s", "AK,66:0.5,9s5s")],
)
def test_outs_and_runner_runners_agree_with_trying_every_card(hand, board, opponent):
    found, rivals = (
        real_outs(hand, board, opponent),
        as_dict(parse_range(opponent).without(hand + board)),
    )

    def score(rival, *more):
        best = showdown.winners([hand, rival], [*showdown.split(board), *more])
        return (0 in best) / len(best)

    for out in found.cards:
        card = format_cards([out.card])
        live = {
            rival: weight for rival, weight in rivals.items() if card not in showdown.split(rival)
        }
        ahead = np.average([score(rival, card) for rival in live], weights=list(live.values()))
        assert out.ahead == pytest.approx(ahead)
        assert out.verdict != "clean" or ahead > 0.5
    runners = 0
    for rival, weight in rivals.items():
        for a, b in combinations(set(showdown.DECK) - set(showdown.split(hand + board + rival)), 2):
            runners += weight * (
                max(score(rival), score(rival, a), score(rival, b)) < score(rival, a, b) == 1
            )
    assert found.runner_runner_chance == pytest.approx(runners / sum(rivals.values()) / 990)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("As", "2c3c4c"), "2 cards"),
        (("AsKs", "2c3c4c5c6c"), "3 or 4 cards"),
        (("AsKs", "As3c4c"), "`As` is used twice"),
        (("AsKs", "2c3c4c", "AsAd"), "`As` is used twice"),
    ],
)
def test_bad_spots(arguments, cause):
    with pytest.raises(InputError, match=cause):
        real_outs(*arguments)


@pytest.mark.parametrize("board", ["Ah4c2h", "Ah4c2h9s"])
@pytest.mark.parametrize("opponent", ["AsQd", "AsQh", "AsQd,AcQh:0.5,QhJh,3h3c:0.25"])
def test_outs_come_from_the_cards_that_nobody_holds(board, opponent):
    found, chances, weights = real_outs("KhTh", board, opponent), [], []
    outs = set(showdown.split(format_cards(found.outs())))
    for rival, weight in as_dict(parse_range(opponent)).items():
        deck = set(showdown.DECK) - set(showdown.split(f"KhTh{board}{rival}"))
        runouts = combinations(deck, 5 - len(board) // 2)
        chances.append(np.mean([bool(outs & set(runout)) for runout in runouts]))
        weights.append(weight)
    assert outs
    assert found.hit_chance == pytest.approx(np.average(chances, weights=weights))


def test_with_no_opponent_47_cards_are_unseen():
    assert real_outs("TsJc", "5s9hQd").hit_chance == pytest.approx(1 - 39 / 47 * 38 / 46)
