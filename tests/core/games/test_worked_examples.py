"""The worked examples of the notebook game and the simulation, each computed by `core`."""

import json
import re
from functools import cache
from math import erf, sqrt

import numpy as np
import pytest

from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import Estimate, grid
from core.games import notebook
from core.games.all_in import Game, Stakes, field, share_kept
from core.games.ante import solve_ante
from core.games.bankroll import Winnings
from core.games.checks import cases_by_symmetry, mean_hand, toy_game
from core.games.hand_weight import best_five
from core.games.notebook import Rules
from core.games.rules_of_thumb import SELECTIVE, SumRule, score_rule, shortcut_ev
from core.games.stopping import StoppingRule
from core.games.two_round import river_strengths, solve_two_rounds
from core.ranges import RANDOM
from tests.core.games.test_hand_weight import one_of_each_value
from tests.support.helpers import DATA

CASES = json.loads((DATA / "games.json").read_text())
STRATEGIES = {"naive": RANDOM, "selective": SELECTIVE.range}

cell = CLASS_NAMES.index


@cache
def game(players, opponents):
    return Game(field(players, STRATEGIES[opponents], samples=2_000_000))


def rules(tie_counts_as, **more):
    return Rules(ties=tie_counts_as, **more)


def size(flags):
    return [flags.sum(), CLASS_SIZES[flags].sum()]


def value_of(strategy):
    return lambda **given: notebook.value(rules(**given), strategy(rules(**given)))


def best_total(**given):
    return notebook.totals(rules(**given), notebook.optimal(rules(**given)))


def weight(ranks, flush=False):
    suits = [0, 0, 0, 0, 0 if flush else 1]
    return best_five(
        [4 * (rank - 1) + suit for rank, suit in zip(ranks, suits, strict=True)]
    ).weight


def all_in_ev(hand, players, opponents, stake):
    played = game(players, opponents)
    return Estimate(stake * played.evs[cell(hand)], played.stderrs[cell(hand)])


def sum_rule(lowest_pair):
    return SumRule(lowest_pair=int(lowest_pair[0]))


def bankroll_gain(players, deals, strategy, opponents, **amounts):
    played = Game(field(players, STRATEGIES[opponents]), Stakes(**amounts, blinds="fee"))
    return Winnings.of_strategy(played, sum_rule(strategy[-2:]).range).gain(deals).value


def heads_up(hand):
    return [grid(2).estimate(hand, measure).value for measure in ("win", "tie", "equity")]


ANSWERS = {
    "nb-classes": lambda: [cases_by_symmetry()[step] for step in ("classes", "combos")],
    "nb-headsup-.*": heads_up,
    "nb-staked-.*": lambda **given: size(notebook.optimal(rules(**given)) > 0),
    "nb-optimal-.*": value_of(notebook.optimal),
    "nb-proportional-.*": value_of(notebook.proportional),
    "nb-always-max": value_of(notebook.maximum),
    "nb-total": lambda **given: [best_total(**given).mean, best_total(**given).sd],
    "nb-total-positive": lambda **given: best_total(**given).above(0),
    "nb-win-vs-equity": notebook.flattered_by_equity,
    "nb-weight-(1|2|royal)": weight,
    "nb-weight-order": lambda: len({best_five(hand).weight for hand in one_of_each_value()}),
    "sim-ev-.*": all_in_ev,
    "sim-kept-.*": lambda hand: share_kept(game(2, "naive"), game(2, "selective"))[0][cell(hand)],
    "sim-sole-.*": lambda hand, players: grid(players).hands[hand].win,
    "sim-shortcut-.*": lambda hand, players, stake: (
        stake * shortcut_ev(players=players, sole_win=grid(players).hands[hand].win)
    ),
    "sim-toy-win": lambda deck: toy_game(len(deck)).win_rates,
    "sim-toy-ev": lambda deck, stake: stake * toy_game(len(deck)).evs,
    "sim-deals-.*": lambda p, z, relative_margin: StoppingRule(
        confidence=erf(z / sqrt(2)), margin=relative_margin
    ).deals_needed(p),
    "sim-two-suits": lambda: cases_by_symmetry()["two_suits"],
    "sim-zero-sum": lambda players: mean_hand(grid(players).values("ev"), np.zeros(169)),
    "sim-(rule|selective)-size": lambda lowest_pair: size(sum_rule(lowest_pair).plays),
    "sim-rule-accuracy-.*": lambda players, lowest_pair: (
        score_rule(sum_rule(lowest_pair), grid(players)).accuracy
    ),
    "sim-bankroll": bankroll_gain,
    "sim-naive-vs-selective-.*": lambda players: game(players, "selective").value(RANDOM),
    "sim-selective-vs-selective": lambda players: game(players, "selective").value(SELECTIVE.range),
    "sim-best-reply": lambda players: (met := game(players, "selective")).value(met.best_reply),
    "sim-ante-.*-combos": lambda a: solve_ante(a).range.combos,
    "sim-ante-.*-ev": lambda a: solve_ante(a).evs[[cell("AA"), cell("32o")]],
    "sim-two-round-stay": lambda a: solve_two_rounds(a, boards=None).staying,
    "sim-two-round-eq-.*": lambda a, hand: solve_two_rounds(a, boards=None).evs[cell(hand)],
    "sim-two-round-nofold-(AA|32o)": lambda a, hand: [
        river_strengths().evs(forced)[cell(hand)] for forced in a
    ],
    "sim-two-round-nofold-mean": lambda a: [river_strengths().value(forced) for forced in a],
}


def needs_every_board(case):
    return case["id"].startswith(("sim-two-round-stay", "sim-two-round-eq-"))


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case["id"], marks=pytest.mark.slow if needs_every_board(case) else ())
        for case in CASES
    ],
)
def test_worked_example(case):
    (work,) = (work for pattern, work in ANSWERS.items() if re.fullmatch(pattern, case["id"]))
    answer, correct, tolerance = work(**case["inputs"]), case["correct"], case["tolerance"]
    if isinstance(answer, Estimate):
        assert answer.stderr < 0.0015
        answer, tolerance = answer.value, tolerance + 3 * answer.stderr
    if case["id"] == "nb-win-vs-equity":
        assert sorted(answer) == sorted(correct)
    elif tolerance == 0:
        assert answer == correct
    else:
        assert answer == pytest.approx(correct, abs=tolerance)


def test_the_best_reply_to_a_selective_player_has_270_combos():
    assert game(2, "selective").best_reply.combos == 270


def test_sampled_boards_agree_with_the_worked_examples():
    sampled = solve_two_rounds(0.5, boards=8_000, seed=2)
    assert sampled.exploitability < 2e-7
    staying, *hands = filter(needs_every_board, CASES)
    tolerance = staying["tolerance"] + 4 * sampled.staying.stderr
    assert sampled.staying.value == pytest.approx(staying["correct"], abs=tolerance)
    for case in hands:
        hand = cell(case["inputs"]["hand"])
        assert sampled.stderrs[hand] < 0.01
        tolerance = case["tolerance"] + 4 * sampled.stderrs[hand]
        assert sampled.evs[hand] == pytest.approx(case["correct"], abs=tolerance)


@pytest.mark.slow
def test_sampled_boards_agree_with_all_boards_within_their_shrinking_margins():
    exact, seen = solve_two_rounds(0.5, boards=None), []
    sampled = solve_two_rounds(
        0.5, boards=4_000, seed=3, progress=lambda p: seen.append(p.estimate)
    )
    assert exact.exploitability < 2e-7
    assert np.average(exact.evs, weights=CLASS_SIZES) == pytest.approx(0, abs=1e-9)
    assert 0.6 < np.sqrt(np.mean(((sampled.evs - exact.evs) / sampled.stderrs) ** 2)) < 1.5
    first = next(filter(None, seen))
    assert sampled.stderrs.mean() == pytest.approx(first.stderrs.mean() / 2, rel=0.2)
