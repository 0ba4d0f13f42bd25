import json
from dataclasses import replace

import numpy as np
import pytest

from core import InputError, data, limits, postflop, preflop
from core.combos import CLASS_NAMES
from core.drills import PostflopQuestion, PreflopQuestion, PushFoldQuestion, SeededDrill
from core.drills.decisions import Outcome
from core.drills.records import from_records
from core.generators.close_decisions import preflop_rows, river_rows
from core.tournament import Blinds
from core.tournament.push_fold import Table

BOARD = "Ks9h4h2c7d"
POLAR = postflop.Spot(
    "AA,33", "QQ,KK:0.001", BOARD, pot=100, stack=100, betting=postflop.Betting(bets="allin")
)
HEADS_UP = preflop.Spot(Table([20, 20]))


def shipped(name):
    return [json.loads(row) for row in data.load(name)["decisions"]]


def test_nuts_or_air_costs_what_the_textbook_says():
    # A pot-sized bet is called half the time: aces take 150 by betting and 100 by checking.
    aces = PostflopQuestion(POLAR, "", "AsAh", big_blind=10, target=0.0001)
    assert aces.actions == ("check", "allin")
    assert aces.mark(0).lost_bb == pytest.approx(5, abs=0.1)
    assert [aces.mark(guess).right for guess in (0, 1)] == [False, True]
    # Queens are indifferent, so neither choice is wrong.
    queens = PostflopQuestion(POLAR, "allin", "QsQh", big_blind=10).answer()
    assert [option.right for option in queens] == [True, True]
    assert queens[0].frequency == pytest.approx(0.5, abs=0.02)


def test_without_a_big_blind_the_pot_counts_as_ten():
    assert PostflopQuestion(POLAR, "", "AsAh").worth == 10


@pytest.mark.parametrize("payouts", [(), (50, 30, 20)])
def test_an_all_in_costs_what_the_push_fold_solver_says(payouts):
    table = Table([1000, 800, 1200], Blinds(small=50, big=100), payouts=payouts)
    spot = preflop.Spot(table, betting=preflop.Betting(push_fold="all"))
    for hand in ("AA", "72o"):
        ours, theirs = (
            PreflopQuestion(spot, "allin,fold", hand),
            PushFoldQuestion(table, "BB:BTN", hand),
        )
        for guess in (0, 1):
            assert ours.mark(guess).lost_bb == pytest.approx(theirs.mark(guess).lost_bb, abs=0.05)
            assert ours.mark(guess).right == theirs.mark(guess).right


def test_an_answer_has_the_solvers_own_numbers():
    asked, cell = PreflopQuestion(HEADS_UP, "raise", "Kh9h"), CLASS_NAMES.index("K9s")
    actions = preflop.solve(HEADS_UP).node("raise").actions
    assert [(one.name, one.frequency, one.value) for one in asked.answer()] == [
        (one.name, one.frequencies[cell], one.values[cell]) for one in actions
    ]


def test_the_flop_models_error_excuses_only_what_rests_on_it():
    answers = [PreflopQuestion(HEADS_UP, "raise", hand).answer() for hand in CLASS_NAMES]
    calls = [call for _, call, *_ in answers]
    assert any(call.right and call.lost_bb > 0.1 for call in calls)
    assert any(not call.right for call in calls)
    # Facing an all-in, no flop is played.
    for hand in CLASS_NAMES:
        for option in PreflopQuestion(HEADS_UP, "allin", hand).answer():
            assert not option.right or option.lost_bb < 0.01 or option.frequency >= 0.1


def test_an_action_that_loses_less_than_one_of_the_solvers_own_mix_is_right():
    spot = replace(POLAR, betting=postflop.Betting(bets="10,25,allin"))
    rows = [(0.6, 50, 2), (0.35, 49, 2), (0.05, 49.5, 0.2), (0, 48.5, 0.2)]
    stored = tuple(Outcome(*row) for row in rows)
    options = PostflopQuestion(spot, "", "AhAd", big_blind=1, stored=stored).answer()
    assert [one.right for one in options] == [True, True, True, False]


def test_an_action_is_not_right_just_because_it_is_locked():
    asked = PostflopQuestion(replace(POLAR, locks="allin,fold=KK for KK"), "allin", "KhKd")
    fold, call = asked.answer()
    assert (fold.frequency, fold.right, call.right) == (1, False, True)
    assert PostflopQuestion(POLAR, "allin", "KhKd").answer()[0].frequency < 0.5


def test_a_slow_spot_is_sent_with_its_answer_and_never_solved_again(monkeypatch):
    asked = PostflopQuestion(POLAR, "", "AsAh")
    solver, expected = asked.solve(), asked.answer()
    assert asked.prepared(solver).stored == ()
    monkeypatch.setattr(limits, "HOMEWORK_SECONDS", 0)
    monkeypatch.setattr(PostflopQuestion, "_cached", None)
    sent = asked.prepared(solver)
    assert sent == asked
    assert sent.prepared() is sent
    assert [one.value for one in sent.answer()] == pytest.approx([one.value for one in expected])
    with pytest.raises(InputError, match="another spot"):
        PostflopQuestion(replace(POLAR, pot=50), "", "AsAh").prepared(solver)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: PreflopQuestion(HEADS_UP, "fold", "AA"), "Nobody has a choice"),
        (lambda: PreflopQuestion(HEADS_UP, "", "AK+"), "not one starting hand"),
        (lambda: PostflopQuestion(POLAR, "allin,call", "AsAh"), "Nobody has a choice"),
        (lambda: PostflopQuestion(POLAR, "", "QsQh"), "not in the range of OOP"),
        (lambda: PostflopQuestion(POLAR, "allin", "KsKh"), "shares a card with the board"),
        (lambda: PostflopQuestion(POLAR, "", "As"), "two cards"),
        (lambda: PostflopQuestion(POLAR, "", "AsAh").mark(2), "from 0 to 1"),
        (lambda: PostflopQuestion(POLAR, "", "AsAh").mark(0.5), "whole number"),
        (lambda: SeededDrill("turn", seed=1, length=5), "no drill named"),
        (lambda: SeededDrill("river", seed=1, length=5).question(6), "from 1 to 5"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(InputError, match=message):
        make()


@pytest.mark.parametrize("drill", ["preflop", "river"])
def test_a_seed_needs_no_solver_and_repeats_no_decision(drill, monkeypatch):
    monkeypatch.setattr(preflop.Solver, "__init__", None)
    monkeypatch.setattr(postflop.Solver, "__init__", None)
    paper = SeededDrill(drill, seed=7, length=30)
    asked = [paper.question(number) for number in range(1, 31)]
    assert len({(one.spot, one.line) for one in asked}) == 30
    assert SeededDrill(drill, seed=7, length=3).question(3) == asked[2]


@pytest.mark.parametrize("name", ["close_preflop", "close_rivers"])
def test_every_shipped_decision_still_has_its_actions(name):
    # Result codes count on them. If this fails, a solver's usual sizes have changed.
    for row in shipped(name):
        hand = next(iter(row["hands"].values()))[0]
        asked = from_records(row["spot"], {"line": row["line"], "hand": hand})
        assert list(asked.actions) == row["actions"]


@pytest.mark.parametrize(
    ("name", "build"),
    [("close_preflop", lambda: preflop_rows(2, 20, 0)), ("close_rivers", lambda: river_rows(1))],
)
def test_the_solvers_still_agree_with_the_shipped_hands(name, build):
    # They may be tuned, so the table is not asked to come out the same.
    fresh = list(build())
    rows = [row for row in shipped(name) if row["spot"] == fresh[0]["spot"]]
    assert len({row["line"] for row in rows} & {row["line"] for row in fresh}) >= 2
    agrees = []
    for row in rows:
        for move, hands in row["hands"].items():
            for hand in hands:
                answer = from_records(row["spot"], {"line": row["line"], "hand": hand}).answer()
                is_right = any(one.right for one in answer if one.name.startswith(move))
                agrees.append(is_right and not all(one.right for one in answer))
    assert np.mean(agrees) > 0.9
