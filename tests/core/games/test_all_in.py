from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, Range, parse_cards, parse_range
from core.cards import mask_of
from core.combos import CLASS_NAMES, CLASS_SIZES, COMBO_CLASS, unblocked
from core.equity import grid
from core.games import all_in
from core.games.all_in import Game, Stakes, field
from core.games.ante import solve_ante
from core.games.rivers import equilibrium_sums, strength_counts
from core.games.rules_of_thumb import SELECTIVE, SumRule, best_rule, score_rule
from core.ranges import EMPTY
from core.runtime.pool import Job
from tests.naive import games as naive
from tests.support.helpers import ranges

MIXED = parse_range("22+,A2+,K9+:0.5,QT+:0.25,76s")
BLINDS = {"small_blind": 0.2, "big_blind": 0.5}


def by_name(hands):
    return dict(zip(CLASS_NAMES, hands.class_weights, strict=True))


@pytest.mark.parametrize(("players", "blinds"), [(2, "pot"), (4, "pot"), (3, "fee")])
def test_results_agree_with_playing_the_game_out(players, blinds):
    game = Game(field(players, MIXED, samples=200_000), Stakes(**BLINDS, blinds=blinds))
    seats = by_name(SELECTIVE.range), by_name(MIXED)
    played = naive.all_in_results(
        players, *seats, blinds=(0.2, 0.5), in_pot=blinds == "pot", deals=24_000
    )
    amounts, chances = game.results(SELECTIVE.range)
    assert amounts @ chances == pytest.approx(game.value(SELECTIVE.range).value)
    assert amounts @ chances == pytest.approx(played.mean(), abs=4 * played.std() / 155)
    shares = [np.isclose(played, amount).mean() for amount in amounts]
    assert sum(shares) == pytest.approx(1)
    assert shares == pytest.approx(chances, abs=0.012)


def test_the_sampler_agrees_with_the_exact_tables_within_its_errors():
    for players, plays in ((2, MIXED.class_weights), (3, np.ones(169))):
        exact = Game(field(players, Range.from_classes(plays)))
        sampled = Game(all_in._sample(players, plays, 300_000, 1, Job()))
        scores = (sampled.evs - exact.evs) / sampled.stderrs
        assert 0.5 < np.sqrt(np.mean(scores**2)) < 1.6


def test_errors_of_the_shipped_grids_carry_over():
    assert Game(field(7)).stderrs == pytest.approx(grid(7).stderrs("ev"), rel=1e-3)


@settings(max_examples=15)
@given(ranges(), ranges())
def test_heads_up_is_zero_sum_and_nothing_beats_the_best_reply(first, second):
    against_first, against_second = (Game(field(2, r), Stakes(**BLINDS)) for r in (first, second))
    value = against_second.value(first).value
    assert value == pytest.approx(-against_first.value(second).value, abs=1e-12)
    best = against_second.value(against_second.best_reply).value
    assert best - value == pytest.approx(against_second.reply_gain(first).value)
    assert best >= value


def test_ten_players_alike_break_even():
    value = Game(field(10, MIXED, samples=100_000), Stakes(**BLINDS)).value(MIXED)
    assert abs(value.value) < 3 * value.stderr < 0.02


@pytest.mark.parametrize("players", [2, 9])
def test_no_thresholds_beat_the_best_rule(players):
    table = grid(players)
    gains, most = table.values("ev") > 0, 0
    for suited, offsuit, pair in product(range(9, 19), range(13, 24), range(2, 8)):
        plays = SumRule(suited=suited, offsuit=offsuit, lowest_pair=pair).plays
        most = max(most, CLASS_SIZES[plays == gains].sum())
    assert score_rule(best_rule(table), table).accuracy == most / 1326


@settings(max_examples=20)
@given(st.floats(0, 0.4))
def test_no_hand_regrets_the_ante_equilibrium_by_the_equity_engine(ante):
    solution = solve_ante(ante)
    met = (unblocked(solution.range.weights) / 1225)[np.unique(COMBO_CLASS, return_index=True)[1]]
    gains = ante + met * grid(2, solution.range).values("ev")
    assert np.max(np.maximum(gains, 0) - solution.plays * gains) < 1e-6
    assert solution.exploitability < 1e-7
    assert np.average(solution.evs, weights=CLASS_SIZES) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize(("board", "forced"), [("Ks9h4h2h7c", 0.5), ("8c8dJhTs3d", 0.3)])
def test_one_river_agrees_with_its_whole_matrix(board, forced):
    names, meets, results = naive.river(board)
    cells = [CLASS_NAMES.index(name) for name in names]
    boards = np.array([mask_of(parse_cards(board))])
    counts = np.zeros((169, 1981))
    np.add.at(counts, (cells, results.sum(axis=1) + 990), 1)
    assert np.array_equal(strength_counts(boards, np.ones(1)), counts)

    stays = naive.river_equilibrium(results, forced)
    evs = stays * (forced + results @ stays / 990) - forced * (meets @ stays) / 990
    combos, found, staying, regret = equilibrium_sums(boards, np.ones(1), forced)
    assert found / combos == pytest.approx(np.bincount(cells, evs) / combos, abs=0.005)
    assert staying.sum() == pytest.approx(stays.sum(), abs=4)
    assert regret.sum() / 1081 < 1e-6


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: field(3, EMPTY), "empty"),
        (lambda: field(11), "players"),
        (lambda: Stakes(stake=0), "stake"),
        (lambda: Stakes(big_blind=2), "above the stake"),
        (lambda: Stakes(small_blind=0.5, big_blind=0.1), "above the big blind"),
        (lambda: solve_ante(1.5), "forced share"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_change_is_positive_where_a_hand_does_better_whatever_its_sign():
    before, after = Game(field(2)), Game(field(2, SELECTIVE.range))
    change = all_in.relative_change(before, after)
    assert change == pytest.approx((after.evs - before.evs) / np.abs(before.evs))
    assert change[0] < 0 < change[CLASS_NAMES.index("32o")]


def test_the_ev_if_called_is_that_of_a_showdown_and_a_fee_costs_its_share():
    game = Game(field(2, "TT+,AK"), Stakes(**BLINDS, blinds="fee"))
    assert game.called_evs == pytest.approx(grid(2, "TT+,AK").values("ev"))
    assert game.blinds_cost(MIXED) == pytest.approx((0.2 + 0.5) / 2)
