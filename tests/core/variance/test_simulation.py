import math
import random
from fractions import Fraction
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.games.bankroll import QUANTILES
from core.runtime.cache import RESULTS
from core.variance import CashGame, parse_schedule, simulate_variance, vary_edge
from core.variance.distribution import Histograms
from tests.naive import variance as naive


def simulate(text, bankroll=100, **options):
    return simulate_variance(parse_schedule(text), bankroll=bankroll, **options)


def assert_near(estimate, value, stderr=0.0):
    assert abs(estimate.value - value) <= 4 * math.hypot(estimate.stderr, stderr)


def measures(outlook):
    return outlook.profit, outlook.need, outlook.depth, outlook.length


def test_the_mean_and_the_variance_are_the_closed_forms():
    outlook = simulate("300x 10+1 180p 20%; 100x 50+5 9p -5% pays 50%/30%/20%", runs=40_000)
    play, profit = outlook.play, outlook.profit
    assert play.mean == pytest.approx(300 * 2.2 - 100 * 2.75) == outlook.expected[-1]
    assert_near(profit.mean, play.mean)
    # Four standard errors of a nearly normal sample's deviation.
    assert profit.mean.stderr * 200 == pytest.approx(play.sd, rel=4 / math.sqrt(2 * 40_000))


@pytest.mark.parametrize(("entries", "games"), [(1, 1), (3, 3), (5, 25), (8, 200)])
@pytest.mark.parametrize("buy_in", ["10", "0.1"])
def test_heads_up_is_gamblers_ruin(entries, games, buy_in):
    outlook = simulate(f"{games}x {buy_in}+0 2p 10%", float(entries * Fraction(buy_in)))
    assert_near(outlook.ruin, naive.ruin_within(0.55, entries, games))
    wins = range((games + 1) // 2)  # Breaking even is not being behind.
    behind = sum(math.comb(games, won) * 0.55**won * 0.45 ** (games - won) for won in wins)
    assert_near(outlook.behind, behind)


def test_long_heads_up_play_reaches_the_classic_formula():
    outlook = simulate("2000x 10+0 2p 10%", 80, runs=8_000)
    assert_near(outlook.ruin, (0.45 / 0.55) ** 8)
    # The formula gives 13.4% for ten entries, and 16.4% for nine.
    assert outlook.needed(0.15).value == 100


def test_a_short_schedule_agrees_with_every_career():
    outlook = simulate("4x 1+0.1 6p 15% pays 4/2; 2x 5+0.5 2p -10%", 6.6, runs=100_000)
    small, large = outlook.play.rows
    first, second = small.chances
    events = [("1.1", {4: first, 2: second, 0: 1 - first - second}), ("5.5", {10: 0.495, 0: 0.505})]
    assert large.chances == pytest.approx([0.495])
    careers = list(naive.every_career([events[row] for row in (0, 1, 0, 0, 1, 0)]))
    for index, sampled in enumerate(measures(outlook)):
        for value in {career[index] for career, _ in careers}:
            chance = sum(chance for career, chance in careers if career[index] >= value)
            assert_near(sampled.at_least(float(value)), chance)
    assert_near(outlook.ruin, sum(p for career, p in careers if career[1] > Fraction("6.6")))


def test_a_larger_field_agrees_with_a_race_of_all_its_players():
    outlook, rng = simulate("25x 10+1 45p 30%"), random.Random(1)
    (row,) = outlook.play.rows
    profits = [prize - 11 for prize in [*row.prizes.tolist(), *[0] * 38]]
    careers = [
        naive.career(
            [profits[naive.place_by_race(row.strength, 45, rng)] for _ in range(25)], [11] * 25
        )
        for _ in range(1_500)
    ]
    for sampled, values in zip(measures(outlook), np.transpose(careers), strict=True):
        assert_near(sampled.mean, values.mean(), values.std() / math.sqrt(1_500))


def test_the_normal_model_overstates_ruin_in_a_large_field():
    outlook = simulate("200x 10+1 1000p 20%", 1_100)
    play = outlook.play
    assert round(play.normal.ruin(1_100), 2) == 0.21
    assert 0.02 < outlook.ruin.value < 0.03
    assert outlook.behind.value > play.normal.behind + 0.05
    assert play.ruin_ever(1_100)[1] < 0.75 * play.normal.ruin_ever(1_100)


def test_the_bankroll_needed_has_the_risk_asked_for():
    text = "300x 10+1 180p 20%; 30x 50+5 1000p 10%"
    needed = simulate(text).needed(0.05).value
    assert simulate(text, needed).ruin.value == pytest.approx(0.05, abs=0.0005)
    assert simulate(text, runs=100).needed(0.001).stderr == math.inf


def test_a_bankroll_below_the_first_entry_is_ruin():
    assert simulate("5x 10+1 2p 80%", 10.99, runs=100).ruin.value == 1


@pytest.mark.parametrize(("roi", "profit", "ruin"), [(-100, -50, 1), (100, 50, 0)])
def test_the_ends_of_the_possible_rois(roi, profit, ruin):
    outlook = simulate(f"5x 10+0 2p {roi}%", 30, runs=200)
    assert outlook.quantiles[:, -1].tolist() == [profit] * 5
    assert outlook.ruin.value == ruin == pytest.approx(outlook.play.normal.ruin(30))
    assert outlook.play.ruin_ever(30) == pytest.approx((ruin, ruin))


@given(st.integers(2, 500), st.integers(-90, 60), st.integers(1, 300), st.integers(1, 2_000))
def test_what_holds_for_any_schedule(entrants, roi, count, bankroll):
    outlook = simulate(f"{count}x 10+1 {entrants}p {roi}%", bankroll, runs=200)
    assert (outlook.played[0], outlook.played[-1]) == (0, count)
    assert np.all(np.diff(outlook.quantiles, axis=0) >= 0)
    assert np.all(outlook.examples >= -11 * outlook.played)
    assert outlook.need.mean.value <= outlook.depth.mean.value + 11 + 1e-6
    assert outlook.depth.mean.value <= 11 * outlook.length.mean.value + 1e-6 <= 11 * count + 2e-6
    assert outlook.ruin.value <= outlook.play.ruin_ever(bankroll)[1] + 4 * outlook.ruin.stderr


@given(st.integers(0, 999), st.floats(0.01, 0.99), st.sampled_from([0, 6]))
def test_a_histogram_gives_the_samples_own_quantiles(seed, share, decimals):
    values = np.random.default_rng(seed).lognormal(2, 1, 2_000).round(decimals)
    histograms = Histograms([0], [1], span=(0, 20), bins=16_384)
    for part in np.split(values, 4):
        histograms.add(part[:, None])
    sampled, exact = histograms.column(0), np.quantile(values, share, method="inverted_cdf")
    assert sampled.quantile(share).value == pytest.approx(exact, rel=0.002 if decimals else 0)
    assert sampled.above(exact).value == pytest.approx(
        np.mean(values > exact), abs=decimals / 3_000
    )
    assert sampled.mean.stderr == pytest.approx(values.std(ddof=1) / math.sqrt(2_000))


def test_margins_match_the_spread_between_seeds():
    outlooks = [simulate("100x 10+1 180p 20%", 400, runs=1_000, seed=seed) for seed in range(60)]
    for read in lambda o: o.needed(0.1), lambda o: o.profit.quantile(0.5), lambda o: o.ruin:
        values, stderrs = np.transpose([(read(o).value, read(o).stderr) for o in outlooks])
        assert values.std(ddof=1) == pytest.approx(stderrs.mean(), rel=0.3)


def test_threads_and_listeners_change_nothing_and_the_result_is_cached():
    text, steps = "150x 10+1 180p 20%", []
    alone = simulate(text, runs=5_000, threads=1)
    RESULTS.clear()
    watched = simulate(text, runs=5_000, threads=2, progress=steps.append)
    assert np.array_equal(alone.quantiles, watched.quantiles)
    assert [each.mean for each in measures(alone)] == [each.mean for each in measures(watched)]
    early = list(dict.fromkeys(step.estimate for step in steps if step.estimate))
    assert len(early) > 3
    assert early[0].behind.stderr > 2 * early[-1].behind.stderr
    again = simulate("$10+$1 180 20% 150", runs=5_000)
    assert again.quantiles is watched.quantiles
    assert simulate(text, runs=5_000, seed=2).profit.mean != alone.profit.mean


def test_a_cached_result_has_its_callers_notes():
    assert simulate("3x 10+0 2p 0%", runs=100).play.notes == ()
    assert "No fee" in simulate("3x $10 2p 0%", runs=100).play.notes[0]


def test_a_higher_roi_does_better_in_every_run():
    schedule = parse_schedule("100x 10+1 1000p 20%")
    outlooks = vary_edge(schedule, bankroll=500, runs=500)
    assert [round(100 * each.play.edge) for each in outlooks] == list(range(-10, 51, 10))
    assert np.all(np.diff([each.examples for each in outlooks], axis=0) >= 0)
    assert np.all(np.diff([each.ruin.value for each in outlooks]) < 0)


def test_rois_that_cannot_be_are_left_out():
    schedule = parse_schedule("10x 10+0 2p 50%")
    assert [o.play.edge for o in vary_edge(schedule, [0.25, 0.6], bankroll=50, runs=100)] == [0.75]
    with pytest.raises(InputError, match="cannot give an ROI of 110%"):
        vary_edge(schedule, [0.6], bankroll=50)


def test_too_much_work_is_refused_at_once():
    with pytest.raises(InputError, match="Use 2,000 runs or fewer"):
        simulate("1000000x 10+1 9p 5%", runs=2_001)


def test_a_cash_games_runs_agree_with_its_closed_forms():
    game = CashGame(win_rate_bb100=5, sd_bb100=90, count=50_000)
    outlook = simulate_variance(game, bankroll=1_500, runs=5_000)
    law = NormalDist(2_500, 90 * math.sqrt(500))
    assert outlook.behind.value == pytest.approx(law.cdf(0))
    assert outlook.ruin.stderr == outlook.behind.stderr == outlook.needed(0.05).stderr == 0
    assert_near(outlook.need.above(1_500), outlook.ruin.value)
    assert_near(outlook.need.quantile(0.95), outlook.needed(0.05).value)
    for share, exact in zip(QUANTILES, outlook.quantiles[:, -1], strict=True):
        assert_near(outlook.profit.quantile(share), exact)
    assert game.ruin_ever(1_500)[0] == pytest.approx(math.exp(-2 * 5 * 1_500 / 90**2))


@pytest.mark.parametrize("hands", [100, 30_000])
def test_downswings_without_an_edge_are_those_of_brownian_motion(hands):
    game = CashGame(win_rate_bb100=0, sd_bb100=80, count=hands)
    outlook = simulate_variance(game, bankroll=100, runs=5_000)
    # The mean of the deepest is σ sqrt(πT / 2), and of the longest excursion 0.6265 T.
    assert_near(outlook.depth.mean, game.sd * math.sqrt(math.pi / 2))
    assert_near(outlook.length.mean, 0.6265 * hands)
