import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import format_range
from core.evaluator import Category, category, evaluate
from core.odds import DRAWS, MADE_HANDS, board_hits, keep_hits
from tests.naive import showdown
from tests.support.helpers import as_dict, ranges


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        ("AsAd", "Ks9h4c", "overpair"),
        ("KdQd", "Ks9h4c", "top_pair"),
        ("QsQd", "Ks9h4c", "pair_below_top"),
        ("9s2d", "Ks9h4c", "middle_pair"),
        ("8s8d", "Ks9h4c", "weak_pair"),
        ("Kd9d", "Ks9h4c", "two_pair"),
        ("4s4d", "Ks9h4c", "set"),
        ("Kd2c", "Ks7h7d", "top_pair"),
        ("7s2c", "Ks7h7d", "trips"),
        ("KdKc", "Ks7h7d", "full_house"),
        ("3s3d", "KsKh7d7c", "nothing"),
        ("9s4d", "9h4cKsKh", "middle_pair"),
        ("AsQd", "7s7h7d", "ace_high overcards"),
        ("AsQd", "7s7h7d7c2h", "ace_high"),
        ("2s2d", "5s6h7d8c9h", "board"),
        ("Ts2d", "5s6h7d8c9h", "straight"),
        ("2h3d", "5h6hJhQhKh", "board"),
        ("TsJc", "5d9hQd", "nothing open_ended"),
        ("9s7c", "5d8hJd", "nothing open_ended"),
        ("As2c", "3d4hKd", "ace_high gutshot"),
        ("AsKc", "QdJh2d", "ace_high gutshot overcards"),
        ("2s2c", "6d7h8d9c", "weak_pair"),
        ("Js2c", "6d7h8d9c", "nothing gutshot"),
        ("QhJh", "Ks9h4h", "nothing combo_draw flush_draw gutshot"),
        ("Ah2c", "Kh9h4h", "ace_high flush_draw"),
        ("As2c", "Kh9h4h8h", "ace_high"),
        ("7s2s", "Ks9h4h", "nothing backdoor_flush"),
        ("Ah2h", "3h4h5h", "straight_flush"),
    ],
)
def test_hands_are_named_as_players_name_them(hand, board, expected):
    assert {name for name, combos in board_hits(hand, board).items() if combos} == set(
        expected.split()
    )


@settings(max_examples=20)
@given(ranges(), st.lists(st.integers(0, 51), min_size=3, max_size=5, unique=True))
def test_every_live_combo_has_one_made_hand(hands, board):
    hits = board_hits(hands, board)
    assert sum(hits[name] for name in MADE_HANDS) == pytest.approx(hands.without(board).combos)
    assert keep_hits(hands, board, MADE_HANDS) == hands.without(board)
    assert len(board) < 5 or not any(hits[name] for name in DRAWS)


@pytest.mark.parametrize("board", ["Ks9h4h", "Td9h2c", "AsKd5c"])
def test_draws_agree_with_trying_every_turn(board):
    def has(name):
        return set(as_dict(keep_hits("random", board, [name])))

    flush_draws, open_ended, gutshots = has("flush_draw"), has("open_ended"), has("gutshot")
    for hand in showdown.any_hand(board):
        if category(evaluate(hand + board)) >= Category.STRAIGHT:
            continue
        turns = set(showdown.DECK) - set(showdown.split(hand + board))
        made = {card: category(evaluate(hand + board + card)) for card in turns}
        straights = {card[0] for card in turns if made[card] == Category.STRAIGHT}
        assert (hand in flush_draws) == (Category.FLUSH in made.values())
        assert (hand in open_ended, hand in gutshots) == (len(straights) > 1, len(straights) == 1)


def test_a_filter_keeps_weights():
    assert (
        format_range(keep_hits("AA:0.5,99,T8s,22", "Ks9h4h", ["overpair", "flush_draw"]))
        == "Th8h,AA:0.5"
    )
