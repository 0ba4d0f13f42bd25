"""Running, stopping and reading a solver."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from core import InputError, parse_range
from core.combos import CLASS_NAMES
from core.preflop import Betting, Solver, Spot, flop_model, game, solve
from core.tournament import Blinds
from core.tournament.push_fold import Table
from core.tournament.push_fold.showdowns import pair_chances

ACES, TRASH = CLASS_NAMES.index("AA"), CLASS_NAMES.index("72o")
FOUR = Spot(Table([14, 9, 20, 12], payouts=[5, 3, 2]))


@cache
def deep():
    return solve(Spot(Table([60, 60, 60]), betting=Betting(limps="all")), target=0.005)


class StopError(Exception):
    pass


def test_threads_and_a_stop_do_not_change_a_result(monkeypatch):
    monkeypatch.setattr(game, "_PART_NODES", 30)
    whole, broken, seen = solve(FOUR, target=0.02, threads=1), Solver(FOUR), []

    def stop(progress):
        seen.append(progress.fraction)
        if progress.estimate:
            assert broken.node("raise", refine=False).position == "BTN"
            raise StopError

    with pytest.raises(StopError):
        broken.run(0.02, threads=2, progress=stop)
    assert 0 < broken.iterations < whole.iterations
    assert not broken.converged
    broken.run(0.02, threads=2)
    assert (broken.values, broken.exploitability) == (whole.values, whole.exploitability)
    assert broken.converged
    assert seen == sorted(seen)


def test_the_unit_of_chips_only_scales_the_values():
    chips = Spot(Table([2800, 1800], Blinds(small=100, big=200, ante=20)))
    blinds = Spot(Table([14, 9], Blinds(small=0.5, big=1, ante=0.1)))
    large, small = (solve(spot, iterations=5) for spot in (chips, blinds))
    for name in ("values", "exploitability", "model_error"):
        assert getattr(large, name) == pytest.approx(
            np.multiply(getattr(small, name), 200), rel=1e-3
        )
    node = large.node("raise")
    assert (node.pot, node.bets, node.stacks) == (3.2, (2, 1), (11.9, 7.9))
    assert [action.size for action in node.actions] == [0, 2, 8.9]


def test_a_call_is_worth_its_equity_against_a_locked_range():
    solver = solve(Spot(Table([10, 10]), locks="allin=KK+,AKs"), target=0.01)
    shove = solver.node().actions[-1]
    assert shove.locked
    assert shove.range == parse_range("KK+,AKs")
    wins, ties, losses = pair_chances() @ shove.frequencies
    gains = 20 * (wins + ties / 2) / (wins + ties + losses) - 9
    node = solver.node("allin")
    assert node.actions[1].values == pytest.approx(gains, abs=1e-3)
    assert node.actions[1].range == parse_range("AA")
    assert node.chance == pytest.approx(16 / 1326)
    assert not node.assumed


def test_a_lock_for_some_hands_leaves_the_others_free():
    node = solve(Spot(Table([12, 12]), locks="fold=AA:0.25 for AA"), target=0.01).node()
    assert node.actions[0].frequencies[[ACES, CLASS_NAMES.index("KK")]].tolist() == [0.25, 0]
    assert sum(action.frequencies for action in node.actions) == pytest.approx(1, abs=1e-5)


def test_a_check_is_valued_over_giving_up_the_pot():
    solver = solve(Spot(Table([30, 30]), locks="call=random"), iterations=2)
    meets = pair_chances().sum(axis=0)
    shares = (meets * (1 - flop_model.shares(14.5).T)).sum(axis=1)
    assert solver.node("call").actions[0].values == pytest.approx(2 * shares, abs=1e-4)


def test_the_error_is_the_pots_times_the_measured_share():
    spot = Spot(Table([30, 30]), locks="call=random:0.5;fold=random:0.5;call,check=random")
    for after_flop, share in zip(("model", "showdown"), flop_model.error(14.5), strict=False):
        solver = solve(replace(spot, after_flop=after_flop), iterations=1)
        assert solver.flop_chance == pytest.approx(0.5, abs=1e-5)
        assert solver.model_error == pytest.approx(0.5 * 2 * share, rel=1e-4)
        assert solver.node("call").model_error == pytest.approx(2 * share, rel=1e-4)


def _loss(node):
    """Return what the seat to act gives up, on average, against its best actions."""
    values = np.array([action.values for action in node.actions])
    mean = (values * [action.frequencies for action in node.actions]).sum(axis=0)
    return np.nansum(node.chances * (values.max(axis=0) - mean))


def test_an_action_that_no_hand_takes_gets_a_range_and_sound_replies():
    solver = deep()
    assert solver.node().actions[-1].share == 0
    node = solver.node("allin")
    (lock,) = node.assumed
    assert (lock.line, node.chance, node.is_refined) == ("allin", 0, True)
    assert node.ranges[0] == lock.range
    assert 0.03 <= lock.range.share < 0.1
    assert lock.range.class_weights[[ACES, TRASH]].tolist() == [1, 0]
    assert _loss(node) < 0.01
    # Locking the assumed range asks the same question.
    locked = solve(replace(solver.spot, locks=[lock]), target=0.005).node("allin")
    assert not locked.assumed
    assert locked.actions[1].values == pytest.approx(node.actions[1].values, abs=0.1)
    assert solver.node("allin", refine=False).is_rough


def test_an_assumed_limp_is_wide_and_seldom_strong():
    spot = replace(deep().spot, locks="call=none")
    solver = solve(spot, target=0.05)
    weights = solver.node("call").assumed[0].range.class_weights
    assert weights[[ACES, CLASS_NAMES.index("98s"), TRASH]].tolist() == [0.25, 1, 0]
    assert solver.node("call").ranges[0].share > solver.node().actions[2].share


def test_a_rare_decision_is_sound_even_when_the_whole_is_rough():
    solver = solve(Spot(Table([60, 60, 60])), target=0.01, iterations=15, use_chart=False)
    lines, rough, refined = [("raise2.2", "raise7.7", "call")], [], []
    for line in lines:
        if (node := solver.node(line)).actions:
            refined.append(_loss(node) / node.pot)
            rough.append(_loss(solver.node(line, refine=False)) / node.pot)
            lines += [(*line, action.name) for action in node.actions]
    assert max(refined) < 0.005 < max(rough)


def test_a_flop_opens_in_the_postflop_solver():
    table = Table(
        [3000, 400, 5000, 2000],
        Blinds(small=50, big=100, bb_ante=100),
        payouts=[3, 2],
        others=[700],
    )
    solver = solve(Spot(table), iterations=3)
    flop = solver.node("raise2,fold,fold,call").flop
    assert (flop.seats, flop.pot, flop.stacks) == ((3, 0), 5.5, (17, 28))
    spot = flop.as_spot("Ks9h4h")
    assert (spot.stacks, spot.payouts, spot.others) == ((17, 28), (3, 2), (4, 49.5, 7))
    assert flop.ranges[1].weights.max() == 1

    side_pot = solver.node("raise2,allin,call,fold,call").flop
    assert (side_pot.positions, side_pot.stacks) == (("SB", "CO", "BTN"), (46, 26, 0))
    covered = solver.node("allin,fold,fold,call").flop
    assert (covered.pot, covered.stacks, covered.is_all_in) == (39.5, (0, 11), True)
    for other in (side_pot, covered):
        with pytest.raises(InputError, match="just two players"):
            other.as_spot("Ks9h4h")
    assert solver.node("fold,fold,fold").flop is solver.node("raise2").flop is None


def test_heads_up_the_small_blind_is_in_position():
    spot = Spot(Table([2000, 2000], Blinds(small=50, big=100)), rake=0.05, rake_cap=300)
    flop = solve(spot, iterations=1).node("call,check").flop
    assert flop.positions == ("BB", "SB")
    assert (flop.arguments["rake"], flop.arguments["rake_cap"]) == (0.05, 3)


def test_a_seat_that_a_full_pot_shuts_out_only_folds():
    node = solve(FOUR, iterations=1).node("raise,call,call")
    assert (node.position, [(each.name, each.share) for each in node.actions]) == (
        "BB",
        [("fold", 1)],
    )
