import numpy as np
import pandas as pd
import pytest

from core import InputError, parse_range
from core.combos import CLASS_NAMES, CLASS_SIZES, COMBO_CLASS, class_totals
from core.equity import Z_95, by_table_size, equity, grid, grids, preflop
from core.equity.exact.planner import combo_masses
from core.equity.outcomes import Outcomes
from core.equity.sampled import dealer
from core.equity.sampling import Effort
from core.equity.spot import make_spot
from core.runtime.cache import RESULTS
from core.runtime.pool import Job
from tests.naive import showdown
from tests.support.helpers import DATA, all_but, as_dict

PREFLOP = pd.read_csv(DATA / "preflop.csv", index_col="hand", dtype={"hand": str}).loc[
    list(CLASS_NAMES)
]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("measure", ["win", "tie", "equity"])
def test_grids_against_random_hands_are_exact(players, measure):
    result = grid(players)
    assert result.exact
    assert not result.stderrs(measure).any()
    assert result.values(measure) == pytest.approx(
        PREFLOP[f"{measure}_v{players - 1}"].to_numpy(), abs=1e-11
    )


@pytest.mark.parametrize(
    ("players", "aces", "worst"),
    [
        (2, 0.7041, -0.3539),
        (3, 1.2029, -0.4075),
        (4, 1.5535, -0.4418),
        (5, 1.7934, -0.459),
        (6, 1.9513, -0.4634),
    ],
)
def test_published_evs(players, aces, worst):
    hands = grid(players).hands
    assert (hands["AA"].ev, hands["32o"].ev) == pytest.approx((aces, worst), abs=0.002)


@pytest.mark.parametrize("players", range(2, 11))
def test_the_game_is_zero_sum_and_the_outcomes_add_up(players):
    result = grid(players)
    mean_ev = np.average(result.values("ev"), weights=CLASS_SIZES)
    assert abs(mean_ev) <= 4 * result.stderrs("ev").mean() + 1e-12
    assert sum(result.values(name) for name in ("win", "partial", "draw", "loss")) == pytest.approx(
        1
    )


def test_equities_against_a_shoving_range():
    result = grid(2, "22+,A2+,K9+,QT+,JT")
    assert result.exact
    found = [result.hands[hand].equity for hand in ("AA", "KK", "QQ", "JJ", "AKs", "TT", "AKo")]
    assert found == pytest.approx(
        [0.8595, 0.7529, 0.7113, 0.6749, 0.6540, 0.6388, 0.6374], abs=5e-5
    )


@pytest.mark.parametrize(
    ("players", "opponents", "board", "keep"),
    [
        (2, "AA,KhQh:0.4,76s", "", "AsAhAdKhQhJhTh7h6h7s6s2c"),
        (2, "random", "Jh7h2c", "AsAhKhQhTh9h7s2d"),
        (3, "random", "", "AsAhKh7h6h5h7s6s6d4c2h"),
        (3, "AA,KQ:0.4,76s", "Jh5h2h", "AsAhAdKhQhKsTh7h6h7s6s"),
        (4, "AA,KQ:0.4,76", "Jh5h2h9h", "AsAhAdKhQhKsTh7h6h7s6s3c"),
        (4, "AK,KQ:0.4,76", "Jh5h2h9h8h", "AsAhAdKhQhKsTh7h6h7s6s3c"),
    ],
)
def test_grids_agree_with_trying_every_deal(players, opponents, board, keep):
    dead = all_but(keep + board, 52)
    rival = as_dict(parse_range(opponents).without(board + dead))
    heroes = showdown.any_hand(board + dead)
    result = grid(players, opponents, board=board, dead=dead, error=0.002)
    assert result.exact == (players < 4)
    for cell, name in enumerate(CLASS_NAMES):
        hero = {hand: 1.0 for hand in heroes if showdown.hand_class(hand) == name}
        expected, _ = showdown.outcomes([hero] + [rival] * (players - 1), board, dead)
        assert (name in result.hands) == (expected is not None)
        if expected:
            tolerance = 1e-9 if result.exact else 0.012
            assert result.outcomes.chances[cell] == pytest.approx(expected[0], abs=tolerance)


@pytest.mark.parametrize("seed", range(3))
def test_a_range_of_whole_classes_gives_the_sum_of_its_parts(seed):
    """The parts tell suits apart, so they are counted combo by combo."""
    rng, everything = np.random.default_rng(seed), np.arange(1326)
    whole = (rng.random(169) * (rng.random(169) < 0.4))[COMBO_CLASS]
    part = whole * (rng.random(1326) < 0.5)
    for hero in (everything, everything[seed::7]):
        expected = preflop.heads_up(hero, part) + preflop.heads_up(hero, whole - part)
        assert preflop.heads_up(hero, whole) == pytest.approx(expected, abs=1e-5)


def test_three_handed_families_agree_with_sweeping_every_board():
    dead = "".join(rank + suit for rank in "2345678" for suit in "cdhs") + "AcAd"
    swept = class_totals(combo_masses(make_spot(["random"] * 3, "", dead), 0, Job()))
    expected = Outcomes.counted(swept).chances
    assert grid(3, dead=dead).outcomes.chances == pytest.approx(expected, abs=1e-10, nan_ok=True)


@pytest.mark.parametrize(("players", "opponents"), [(5, "20%"), (6, "JJ+,AK"), (10, "10%")])
def test_sampled_grids_agree_with_the_calculator(players, opponents):
    result = grid(players, opponents, error=0.003)
    assert np.nanmax(result.stderrs()) <= 0.003
    for hand in ("AA", "AJs", "76s", "T2o"):
        alone = equity([hand] + [opponents] * (players - 1), deals=100_000).players[0]
        cell = result.hands[hand]
        assert abs(cell.equity - alone.equity) <= 4 * np.hypot(cell.stderr, alone.stderr)


@pytest.mark.parametrize("measure", ["equity", "tie"])
def test_the_grids_intervals_cover_the_truth_about_95_percent_of_the_time(measure):
    spot, truth = make_spot(["random"] * 3, "", ""), PREFLOP[f"{measure}_v2"].to_numpy()
    runs = [grids.sample(spot, Effort(seed, 0.1, 16_384), Job())[0] for seed in range(120)]
    scores = np.array([(run.values(measure) - truth) / run.stderrs(measure) for run in runs])
    assert 0.925 <= np.mean(np.abs(scores) <= Z_95) <= 0.97


@pytest.mark.parametrize("weighted", [False, True])
def test_the_intervals_of_a_grid_against_ranges_cover_the_truth(weighted, monkeypatch):
    monkeypatch.setattr(dealer, "_LEAST_ACCEPTANCE", 2 * weighted)
    hands, board = "TT+,AQ:0.4,KQs,87s", "Jh7h2c"
    truth, spot = grid(3, hands, board=board), make_spot(["random", hands, hands], board, "")
    runs = [grids.sample(spot, Effort(seed, 0.1, 5000), Job())[0] for seed in range(150)]
    scores = np.array([(run.values() - truth.values()) / run.stderrs() for run in runs])
    assert truth.exact
    assert 0.925 <= np.mean(np.abs(scores) <= Z_95) <= 0.975


def test_a_seed_gives_the_same_grid_on_any_number_of_threads():
    def run(seed, threads):
        RESULTS.clear()
        return grid(5, "30%:0.7,AA", error=0.0015, seed=seed, threads=threads).hands

    assert run(3, 1) == run(3, 2) != run(4, 2)


def test_hands_whose_cards_the_opponents_need_are_left_out():
    result = grid(3, "AA", error=0.01)
    assert set(result.hands) == {name for name in CLASS_NAMES if "A" not in name}
    assert np.isnan(result.estimate("AKs").value)


def test_a_hand_that_only_a_faint_weight_allows_is_still_exact():
    opponents = "AsAh,7c2d:0.000001"
    found = grid(2, opponents, board="AdKc9h").hands["AA"].equity
    assert found == pytest.approx(
        equity(["AA", "7c2d"], board="AdKc9h").players[0].equity, abs=1e-9
    )


def test_the_curve_stops_at_the_last_table_that_can_be_dealt():
    curve = by_table_size("AA", "QQ+,AK", error=0.004)
    assert list(curve) == [2, 3, 4, 5, 6]
    assert curve[2].players[0].equity == pytest.approx(grid(2, "QQ+,AK").hands["AA"].equity)
    assert list(by_table_size("72o")) == list(range(2, 11))


def test_the_curve_is_reported_a_table_at_a_time():
    reports = []
    curve = by_table_size("JJ", "QQ+,AK", error=0.02, progress=reports.append)
    sizes = sorted({tuple(report.estimate) for report in reports if report.estimate})
    assert sizes == [tuple(range(2, last + 1)) for last in curve]


def test_differences_add_independent_errors():
    six, five = grid(6), grid(5)
    gaps, errors = six.minus(five)
    assert gaps[0] == six.hands["AA"].equity - five.hands["AA"].equity
    assert errors[0] == pytest.approx(np.hypot(six.hands["AA"].stderr, five.hands["AA"].stderr))
    assert not six.minus(six)[1].any()


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((11,), {}, "from 2 to 10"),
        ((2.5,), {}, "whole number"),
        ((4, "AA"), {}, "cards for 2 at most"),
        ((2, "AA"), {"dead": "AsAhAd"}, "needs a board card or a dead card"),
        ((6,), {"error": 1e-9}, "standard error"),
    ],
)
def test_bad_tables_name_their_cause(arguments, options, cause):
    with pytest.raises(InputError, match=cause):
        grid(*arguments, **options)
