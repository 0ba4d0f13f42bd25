import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.cards import parse_cards
from core.equity.exact import matchups
from core.equity.exact.pairwise import wins_and_ties
from core.equity.exact.planner import _by_sweeps
from core.equity.exact.runouts import all_boards
from core.equity.exact.sweep import sweep
from core.equity.spot import make_spot
from core.runtime.pool import Job


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["AA,KK:0.5", "AKs,QQ"], "", "2c"),
        (["AKs", "AQs,55"], "", "AsKd7h7c"),
        (["AA", "KQs", "JJ,T9s:0.3"], "Qh8h2h", ""),
        (["AKs", "QQ", "76s"], "", "2c2d"),
    ],
)
def test_sweeps_and_matchups_agree_where_suits_are_merged(players, board, dead):
    spot = make_spot(players, board, dead)
    by_sweeps, by_listing = _by_sweeps(spot, Job()), matchups.Matchups(spot).play(Job())
    assert by_sweeps[0] == pytest.approx(by_listing[0], rel=1e-9, abs=1e-6)


@settings(max_examples=25)
@given(st.integers(0, 10**9), st.sampled_from(["", "Ks9h4h", "AhKh7h", "8c8d8h8s", "5s6s7s9s"]))
def test_comparing_pairs_agrees_with_sweeping(seed, board):
    rng = np.random.default_rng(seed)
    boards = all_boards(parse_cards(board), () if board else tuple(rng.permutation(52)[:33]))[:2600]
    counts = rng.choice([1.0, 24.0], len(boards), p=[0.9, 0.1])
    hero = np.sort(rng.permutation(1326)[: rng.integers(1, 200)])
    rival = rng.random(1326) * (rng.random(1326) < 0.1)
    expected = sweep(hero, rival[None], boards, counts, Job())[:, 1:]
    assert wins_and_ties(hero, rival, boards, counts, Job()) == pytest.approx(expected, abs=1e-7)


def test_matchups_listed_in_many_blocks(monkeypatch):
    spot = make_spot(["TT+,AQs+"] * 4, "Ks9h4h", "")
    whole = matchups.Matchups(spot).play(Job())
    monkeypatch.setattr(matchups, "_BLOCK_HANDS", 20_000)
    in_blocks = matchups.Matchups(spot).play(Job())
    assert in_blocks[1] == whole[1] > 20_000
    assert in_blocks[0] == pytest.approx(whole[0], rel=1e-12)


@pytest.mark.parametrize("seats", [2, 3, 4, 6])
@pytest.mark.parametrize("hands", ["QQ+,AK", "Ax,Kx", "8%", "random"])
def test_the_floor_under_the_cost_of_listing_rules_out_no_quick_count(hands, seats):
    for board in ("", "Jh7h2c5d"):
        spot = make_spot(["JTs", *[hands] * (seats - 1)], board, "")
        assert 0 < matchups.least_seconds(spot) <= matchups.Matchups(spot).seconds()
