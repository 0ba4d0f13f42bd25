from math import comb, exp, inf, log, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.games.all_in import Game, Stakes, field
from core.games.bankroll import Winnings, simulate_bankroll
from core.games.rules_of_thumb import SumRule
from core.runtime.cache import RESULTS

COIN = Winnings(0.1, sqrt(0.99), np.array([-1.0, 1.0]), np.array([0.45, 0.55]))


def assert_near(estimate, expected):
    assert estimate.value == pytest.approx(expected, abs=4 * estimate.stderr)


def test_a_biased_coin_follows_the_gamblers_ruin_and_the_binomial():
    ruin = (0.45 / 0.55) ** 5
    assert COIN.ruin_ever(5)[1] == pytest.approx(ruin)
    assert COIN.bankroll_for(ruin) == pytest.approx(5)
    assert_near(simulate_bankroll(COIN, bankroll=5, deals=1500).ruined, ruin)
    short = simulate_bankroll(COIN, bankroll=5, deals=50, paths=20_000)
    assert_near(short.behind, sum(comb(50, k) * 0.55**k * 0.45 ** (50 - k) for k in range(25)))
    assert_near(short.gain, 5)


@pytest.mark.parametrize(("win_rate", "deals"), [(5, 100_000), (-2, 30_000), (0, 5_000), (40, 3)])
def test_a_typed_rate_is_simulated_as_the_closed_forms_say(win_rate, deals):
    winnings, bankroll = Winnings.of_rate(win_rate=win_rate, sd=90), 8 * sqrt(deals)
    fan = simulate_bankroll(winnings, bankroll=bankroll, deals=deals, paths=20_000)
    assert_near(fan.gain, win_rate * deals / 100)
    assert_near(fan.behind, winnings.behind(deals))
    assert_near(fan.ruined, winnings.ruin_within(bankroll, deals))
    assert np.ptp(fan.quantiles[:, -1]) == pytest.approx(2 * 1.96 * 9 * sqrt(deals), rel=0.04)


def test_a_strategy_is_simulated_as_the_closed_forms_say_on_any_number_of_threads():
    game = Game(field(5), Stakes(small_blind=0.05, big_blind=0.1, blinds="fee"))
    winnings = Winnings.of_strategy(game, SumRule().range)
    fan = simulate_bankroll(winnings, bankroll=20, deals=2000, threads=2)
    low, high = winnings.ruin_ever(20)
    assert low - 3 * fan.ruined.stderr < fan.ruined.value < high + 3 * fan.ruined.stderr
    assert_near(fan.gain, 2 * 90.68)
    RESULTS.clear()
    assert simulate_bankroll(winnings, bankroll=20, deals=2000, threads=1).gain == fan.gain


def test_the_textbook_bankroll():
    winnings = Winnings.of_rate(win_rate=5, sd=90)
    assert winnings.bankroll_for(0.05) == pytest.approx(90**2 * log(20) / (2 * 5))
    assert winnings.ruin_within(2000, 10**7) == pytest.approx(exp(-2 * 5 * 2000 / 90**2))
    loser = Winnings.of_rate(win_rate=0, sd=90)
    assert (loser.bankroll_for(0.05), loser.ruin_ever(1e9)) == (inf, (1, 1))


@given(st.floats(-1e9, 1e9), st.floats(0.001, 1e9), st.floats(0.01, 1e12), st.integers(1, 10**7))
def test_ruin_soon_is_no_likelier_than_ruin_ever(win_rate, sd, bankroll, deals):
    winnings = Winnings.of_rate(win_rate=win_rate, sd=sd)
    assert 0 <= winnings.ruin_within(bankroll, deals) <= winnings.ruin_ever(bankroll)[1] + 1e-9


def test_too_much_work_is_refused_with_a_way_out():
    with pytest.raises(InputError, match="Use 100 paths or fewer"):
        simulate_bankroll(COIN, bankroll=5, deals=10**7)


def test_a_draw_gives_the_result_whose_stretch_of_the_chances_it_falls_in():
    chances = np.array([0.25, 1e-6, 0.1 - 1e-6, 0.65])
    winnings = Winnings(0, 1, np.array([-1.0, 0.0, 2.0, 5.0]), chances)
    draws = np.array([0, 0.25, 0.2500005, 0.250002, 0.3, 0.349999, 0.350001, 1 - 2**-53])
    assert winnings.results_at(draws).tolist() == [-1, -1, 0, 2, 2, 2, 5, 5]


def test_another_bankroll_shifts_the_same_paths_without_playing_them_again():
    first, second = [], []
    small = simulate_bankroll(COIN, bankroll=2, deals=303, seed=41, progress=first.append)
    large = simulate_bankroll(COIN, bankroll=12, deals=303, seed=41, progress=second.append)
    assert not second
    assert np.array_equal(large.examples, small.examples + 10)
    assert_near(small.ruined, (0.45 / 0.55) ** 2)
    assert large.ruined.value < small.ruined.value / 4
    early = next(step.estimate for step in first if step.estimate)
    assert 1 < len(early.deals) < len(small.deals)
    assert np.array_equal(early.quantiles, small.quantiles[:, : len(early.deals)])
