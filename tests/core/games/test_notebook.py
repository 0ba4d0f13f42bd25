import csv
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, format_cards
from core.combos import CLASS_NAMES
from core.games import notebook
from core.games.experiment import expected_misplaced, run_experiment
from core.games.notebook import Rules
from core.games.notebook_play import play
from tests.naive.games import total_chances
from tests.naive.showdown import hand_class, split, winners
from tests.support.helpers import DATA

with (DATA / "preflop.csv").open() as file:
    RATES = {r["hand"]: (float(r["win_v1"]), float(r["tie_v1"])) for r in csv.DictReader(file)}
WINS = np.array([RATES[name][0] for name in CLASS_NAMES])
TIES = {"loss": -1, "nothing": 0, "win": 1}


@settings(max_examples=25)
@given(st.sampled_from(list(TIES)), st.integers(1, 6), st.integers(1, 3), st.integers(0, 999))
def test_totals_agree_with_adding_up_round_by_round(ties, rounds, step, seed):
    rules = Rules(ties=ties, max_stake=12, rounds=rounds)
    stakes, one_round = step * np.random.default_rng(seed).integers(5, size=169), Counter()
    for name, stake in zip(CLASS_NAMES, stakes.tolist(), strict=True):
        (win, tie), share = RATES[name], {"s": 4, "o": 12}.get(name[-1], 6) / 1326
        for sign, chance in ((1, win), (TIES[ties], tie), (-1, 1 - win - tie)):
            one_round[sign * stake] += share * chance
    expected, found = total_chances(one_round, rounds), notebook.totals(rules, stakes)
    assert found.chances == pytest.approx([expected.get(t, 0) for t in found.totals], abs=1e-10)
    assert found.mean == pytest.approx(rounds * notebook.value(rules, stakes))
    assert notebook.value(rules, stakes) < notebook.value(rules, notebook.optimal(rules))


def test_paths_end_as_the_exact_distribution_says():
    rules = Rules()
    ends = notebook.paths(rules, notebook.optimal(rules), count=1000)[:, -1]
    assert ends.mean() == pytest.approx(663.9, abs=4 * 628.3 / np.sqrt(1000))
    assert ends.std() == pytest.approx(628.3, rel=0.1)


def test_a_painted_weight_is_a_share_of_the_largest_stake():
    stakes = notebook.painted(Rules(max_stake=40), "AA,KK:0.25,AsKs")
    assert {CLASS_NAMES[c]: stakes[c] for c in stakes.nonzero()[0]} == {
        "AA": 40,
        "KK": 10,
        "AKs": 10,
    }


def test_the_experiment_is_seeded_and_as_noisy_as_it_says():
    runs = [run_experiment(seed=seed) for seed in range(12)]
    scores = np.array([(run.rates - WINS) / run.stderrs for run in runs])
    assert abs(scores.mean()) < 0.1
    assert scores.std() == pytest.approx(1, abs=0.07)
    assert np.mean([run.misplaced.sum() for run in runs]) == pytest.approx(2.4, abs=1.2)
    assert not np.array_equal(runs[0].rates, runs[1].rates)


@pytest.mark.parametrize("deals", [10, 101, 10_000])
def test_the_expected_number_of_misplaced_hands(deals):
    wins = np.random.default_rng(0).binomial(deals, WINS, (4000, 169))
    wrong = ((2 * wins > deals) != (WINS > 0.5)).sum(axis=1)
    assert expected_misplaced(deals) == pytest.approx(wrong.mean(), abs=4 * wrong.std() / 63)


@pytest.mark.parametrize("ties", TIES)
def test_played_rounds_are_scored_as_phevaluator_sees_them(ties):
    outcomes = Counter()
    for played in play(Rules(ties=ties), [7] * 100, seed=2):
        hand, rival, board = map(format_cards, vars(played.deal).values())
        best = tuple(winners([hand, rival], split(board)))
        outcomes[best] += 1
        assert played.score == 7 * {(0,): 1, (1,): -1, (0, 1): TIES[ties]}[best]
        win, tie = RATES[hand_class(hand)]
        assert played.best_stake == 99 * (win + TIES[ties] * tie > 1 - win - tie)
    assert len(outcomes) == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Rules(max_stake=0), "largest stake"),
        (lambda: Rules(ties="half"), "`half`"),
        (lambda: notebook.painted(Rules(), "AA:0.001"), "empty"),
        (lambda: notebook.value(Rules(), [-1] * 169), "from 0 to 99"),
        (lambda: play(Rules(), [100], seed=1), "`100`"),
        (lambda: play(Rules(rounds=1), [1, 1], seed=1), "2 stakes"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_the_chances_above_many_totals_are_those_above_each():
    rules, marks = Rules(max_stake=3, rounds=5), np.arange(-17.0, 18)
    total = notebook.totals(rules, notebook.optimal(rules))
    assert total.above_each(marks) == pytest.approx([total.above(mark) for mark in marks])
