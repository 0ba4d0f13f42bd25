"""Solutions against another solver's, closed forms, and the naive twin's exact best reply."""

import threading
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, Range, format_cards, format_range, parse_range
from core.combos import COMBO_CARDS, combo_index, combo_name
from core.odds import Bluff, Call
from core.postflop import Betting, Lock, Solver, Spot, solve
from core.runtime import pool
from core.tournament import icm
from tests.core.postflop.spots import CASES, RIVER, case_spot, polar, small_turn
from tests.naive import postflop as naive
from tests.support.helpers import as_dict

SLOW_CASES = ("turn, wide ranges", "flop, re-raised pot")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW_CASES)) for name in CASES]
)
def test_values_agree_with_another_solver(name):
    case, target = CASES[name], 0.0003 if name.startswith("river") else 0.003
    solver = solve(case_spot(name), target=target)
    assert solver.converged
    assert solver.exploitability <= target * case["pot"]
    allowed = solver.exploitability + case["exploitability"]
    assert solver.values == pytest.approx(case["values"], abs=allowed)
    node = solver.node()
    assert node.values == pytest.approx(solver.values, rel=1e-5)
    assert np.nansum(node.chances[0] * node.equities[0]) == pytest.approx(
        case["oop_equity"], abs=1e-5
    )


@pytest.mark.parametrize("bet", [25, 50, 100, 300])
def test_a_polar_range_gives_the_textbook_rates(bet):
    solver, bluff = solve(polar(bet), target=0.00003), Bluff(pot=100, raise_to=bet)
    fold, call = solver.node("allin").actions
    assert fold.share == pytest.approx(bluff.folds_needed, abs=0.003)
    assert call.share == pytest.approx(bluff.minimum_defence, abs=0.003)
    bluffs = 1 - solver.node("allin").chances[0, parse_range("AA").held].sum()
    assert bluffs == pytest.approx(Call(pot=100, bet=bet).equity_needed, abs=0.003)
    # Six of the 32 combos win the pot and the calls; the rest win nothing.
    assert solver.values[0] == pytest.approx(6 / 32 * (100 + bluff.minimum_defence * bet), abs=0.02)


def test_by_icm_the_caller_needs_more_equity_and_the_bluffer_more_folds():
    payouts, others = (50, 30, 20), (150, 40)
    solver = solve(polar(ip_stack=250, payouts=payouts, others=others), target=0.00003)

    def prizes(oop):
        return icm([oop, 450 - oop, *others], payouts)[:2]

    checked, folded, won, lost = prizes(100), prizes(200), prizes(300), prizes(0)
    folds = (checked[0] - lost[0]) / (folded[0] - lost[0])
    bluffs = (folded[1] - won[1]) / (lost[1] - won[1])
    node = solver.node("allin")
    assert node.actions[0].share == pytest.approx(folds, abs=0.003)
    assert 1 - node.chances[0, parse_range("AA").held].sum() == pytest.approx(bluffs, abs=0.003)
    assert folds > 0.6


def test_the_last_two_players_of_a_tournament_play_as_for_chips():
    chips, money = solve(small_turn()), solve(small_turn(payouts=(700, 300)))
    assert money.spot.pot_worth == pytest.approx(30 * 400 / 170)
    assert np.multiply(money.values, 170 / 400) == pytest.approx(chips.values, abs=0.05)


def test_with_no_bets_each_hand_realises_its_equity():
    spot = Spot(
        "22+,AJs+", "KQ,T9s,55:0.5", "Ts9s2d", pot=10, stack=5, betting=Betting(bets="none")
    )
    solver = solve(spot)
    assert solver.exploitability == pytest.approx(0, abs=1e-5)
    for line in ("", "check,check,2h", "check,check,Qc,check,check,3h,check"):
        node = solver.node(line)
        held = node.chances > 0
        assert node.hand_values[held] == pytest.approx(10 * node.equities[held], abs=1e-4)
        assert node.realised[node.equities > 0.01] == pytest.approx(1, abs=1e-3)


def twin(spot):
    def sizes(raising):
        return [
            [
                [
                    str(size) if size.is_multiple or size.amount == np.inf else int(size.amount)
                    for size in street
                ]
                for street in spot.betting.sizes(player, raising=raising)
            ]
            for player in (0, 1)
        ]

    locks = {}
    for lock in spot.locks:
        shares = {combo_name(combo): lock.range.weights[combo] for combo in lock.hands.held}
        locks.setdefault(spot.parse_line(lock.line), {}).update(shares)
    return naive.Game(
        [as_dict(hands) for hands in spot.ranges],
        format_cards(spot.board),
        spot.pot,
        spot.stacks,
        sizes(raising=False),
        sizes(raising=True),
        spot.betting.all_in_below,
        spot.rake,
        np.inf if spot.rake_cap is None else spot.rake_cap,
        spot.payouts,
        spot.others,
        locks,
    )


def check_against_twin(solver):
    """Play the solver's strategy in the twin's game, and compare all that both work out."""
    spot, node_at, game = solver.spot, cache(solver.node), twin(solver.spot)
    close = {"abs": 2e-5 * spot.pot_worth}

    def strategy(line, player, names):
        node = node_at(line)
        assert (node.player, [action.name for action in node.actions]) == (player, names)
        shares = np.nan_to_num(
            [action.frequencies[spot.ranges[player].held] for action in node.actions]
        )
        for name, row in zip(names, shares, strict=True):
            for hand, share in zip(game.hands[player], row, strict=True):
                fixed = game.locks.get((*line, name), {}).get(hand)
                if fixed is not None and not {*naive.split(hand)} & {*line}:
                    assert share == pytest.approx(fixed)
        return shares

    plays, replies = (
        [naive.Play(game, strategy, hero, replying=replying) for hero in (0, 1)]
        for replying in (False, True)
    )
    assert solver.values == pytest.approx([play.value for play in plays], **close)
    gains = [reply.value - play.value for play, reply in zip(plays, replies, strict=True)]
    assert solver.exploitability == pytest.approx(np.mean(gains), **close)
    compared = 0
    for line in list(plays[0].seen)[:: 1 + len(plays[0].seen) // 150]:
        node = node_at(line)
        ours = np.array([action.values[spot.ranges[node.player].held] for action in node.actions])
        known = ~np.isnan(ours) & (node.chance > 1e-5)
        theirs = plays[node.player].action_values(line)
        assert (np.abs(ours - theirs)[known] < 0.002 * spot.pot_worth).all(), line
        compared += known.sum()
    assert compared


WIDE_BETTING = Betting(bets="30,100,allin", raises="1.5x,60%", ip_bets="50", all_in_below=0.3)
TINY_GAMES = {
    "many sizes, ties and shared combos": lambda: Spot(
        "TT+,AK,A5s:0.3,65s", "JJ-77,AK:0.5,K9s", RIVER, pot=10, stack=45, betting=WIDE_BETTING
    ),
    "a capped rake": lambda: Spot(
        "TT+,AK,65s", "JJ-77,AK", RIVER, pot=10, stack=30, rake=0.1, rake_cap=3
    ),
    "a turn with two suits alike": small_turn,
    "a paired turn with two pairs of suits alike": lambda: Spot(
        "AA,KQs,54s",
        "JJ,AKs,A5s",
        "8h8s3c3d",
        pot=10,
        stack=9,
        betting=Betting(bets="none/60/allin"),
    ),
    "prize money, with a bust": lambda: small_turn(
        ip_stack=120, payouts=(5, 3, 2), others=(60, 25)
    ),
    "locks on both streets": lambda: small_turn(
        locks=[
            Lock("bet50", "AA:0.7,76s"),
            Lock("bet50,fold", "TT:0.25", hands="TT,KdQd"),
            Lock("bet50,call", "TT:0.75", hands="TT"),
            Lock("bet50,call,3s,check", "AA:0.5", hands="AA"),
            Lock("bet50,call,3s,check,allin", "random"),
        ]
    ),
}


SLOW_GAMES = ("a turn with two suits alike", "prize money, with a bust")


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW_GAMES)) for name in TINY_GAMES],
)
def test_the_twin_confirms_values_and_exploitability(name):
    solver = solve(TINY_GAMES[name](), target=0.002)
    assert solver.converged
    check_against_twin(solver)


@st.composite
def tiny_spots(draw, cards):
    """A few weighted combos from a small deck, so that ties, blockers and twins are common."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    deck = rng.permutation(np.arange(32, 52))[: cards + 8]
    ranges = np.zeros((2, 1326))
    for player, weights in enumerate(ranges):
        weights[combo_index(*deck[cards + 2 * player :][:2])] = 1  # These two can be dealt.
        for _ in range(rng.choice([0, 3, 30])):
            weights[combo_index(*rng.choice(deck[cards:], 2, replace=False))] = rng.choice(
                [1, 0.05]
            )
    bets = ["none", "50", "allin"] + ["25,150", "33,75,allin"] * (cards == 5)
    money = [{}, {"rake": 0.05, "rake_cap": 1}, {"payouts": (5, 3, 2), "others": (20, 7)}]
    return Spot(
        *map(Range, ranges),
        deck[:cards].tolist(),
        pot=10,
        stack=draw(st.sampled_from([2, 12, 60][: cards - 2])),
        ip_stack=draw(st.sampled_from([None, 25])),
        betting=Betting(
            bets=draw(st.sampled_from(bets)),
            ip_bets=draw(st.sampled_from(bets)),
            raises=draw(st.sampled_from(["none", "2x", "3x,50%"])),
            all_in_below=draw(st.sampled_from([0, 0.5])),
        ),
        **draw(st.sampled_from(money)),
    )


@settings(max_examples=25)
@given(tiny_spots(cards=5), st.sampled_from([2, 200]))
def test_the_twin_confirms_any_tiny_river(spot, iterations):
    check_against_twin(solve(spot, iterations=iterations))


@pytest.mark.slow
@settings(max_examples=12)
@given(tiny_spots(cards=4))
def test_the_twin_confirms_any_tiny_turn(spot):
    check_against_twin(solve(spot, iterations=50))


def test_a_card_that_blocks_a_whole_range_leads_nowhere():
    solver = solve(Spot("AsAh", "KK", "Jh8h6c2c", pot=10, stack=50))
    node = solver.node("check,check,As")
    assert (node.chance, node.ranges[0].combos, node.actions[0].share) == (0, 0, 0)
    with pytest.raises(InputError, match="Nobody takes this line"):
        node.as_spot()


def test_the_twin_confirms_the_exploitability_of_a_poor_strategy():
    solver = solve(TINY_GAMES["many sizes, ties and shared combos"](), iterations=3)
    assert (solver.iterations, solver.converged) == (3, False)
    assert solver.exploitability > 1
    check_against_twin(solver)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "bets", "locks"),
    [("Jh7h2h", "allin/none/60", ""), ("9s9d4c", "50/50/none", "check,check,Kh,bet50=AA for AA")],
)
def test_the_twin_confirms_a_flop(board, bets, locks):
    betting = Betting(bets=bets, ip_bets="allin/none/none", raises="none")
    spot = Spot("AA,KQs", "TT,AQs", board, pot=10, stack=20, betting=betting, locks=locks)
    check_against_twin(solve(spot, target=0.01))


def test_against_a_lock_the_other_player_exploits_it():
    timid = solve(polar(locks="allin,call=QQ:0.3"))
    assert timid.node().actions[1].share == pytest.approx(1, abs=0.01)
    assert timid.values[0] == pytest.approx(0.7 * 100 + 0.3 * (6 * 200 - 26 * 100) / 32, abs=0.3)
    fold, call = timid.node("allin").actions
    assert (call.locked, fold.locked, format_range(call.range)) == (True, False, "QQ:0.3")


def test_a_later_street_as_its_own_spot_has_the_same_values():
    solver = solve(small_turn(locks="bet50,call,3d,check,allin=88 for 88"), target=0.0002)
    node = solver.node("bet50,call,3d")
    spot = node.as_spot()
    assert (format_cards(spot.board), spot.pot, spot.stacks) == ("Jh8h6c2c3d", 60, (55, 55))
    assert [lock.line for lock in spot.locks] == ["check,allin"]
    assert sum(node.values) == pytest.approx(60, abs=1e-3)
    assert solve(spot, target=0.0002).values == pytest.approx(node.values, abs=0.3)
    with pytest.raises(InputError, match="first decision of a street"):
        solver.node("bet50").as_spot()


def test_deals_and_endings_have_values_that_fit_together():
    solver = solve(small_turn())
    deal = solver.node("bet50,call")
    assert (deal.player, deal.actions, len(deal.next_cards)) == (None, (), 48)
    # A pair of hands leaves 44 cards, so each card counts by the pairs that do not hold it.
    after = [solver.node([*deal.line, format_cards([card])]) for card in deal.next_cards]
    live = [
        1 - deal.chances[:, (card == COMBO_CARDS).any(axis=1)].sum() for card in deal.next_cards
    ]
    assert np.dot(live, [node.values for node in after]) / 44 == pytest.approx(
        deal.values, abs=1e-3
    )
    assert solver.node("bet50,fold").values == pytest.approx((45, 0), abs=1e-3)
    assert sum(solver.node("bet50,allin,call,2d").values) == pytest.approx(170, abs=1e-3)
    first = solver.node()
    assert deal.chance == pytest.approx(
        first.actions[1].share * solver.node("bet50").actions[1].share
    )


def test_a_line_that_a_lock_rules_out_has_no_values():
    node = solve(polar(locks="allin=none")).node("allin")
    assert node.chance == 0
    assert np.isnan([*node.values, *node.equities.ravel(), *node.realised.ravel()]).all()


def fingerprint(solver):
    node = solver.node("check,bet50,call,7d")
    return solver.iterations, solver.exploitability, solver.values, node.hand_values.tobytes()


def wide_turn():
    return case_spot("turn, wide ranges", bets="50", stack=2000)


def test_threads_do_not_change_the_result(monkeypatch):
    monkeypatch.setattr(pool, "CORES", 5)
    solvers = [solve(wide_turn(), target=0.03, threads=threads) for threads in (1, 2, 5)]
    assert len(solvers[0]._engine._groups) > 5  # The work is split at all.
    assert len(set(map(fingerprint, solvers))) == 1


class StopError(Exception):
    pass


def test_stopping_reading_and_resuming_do_not_change_the_result():
    solver, reports, stops = Solver(wide_turn()), [], 0

    def stop(progress):
        reports.append(progress)
        if progress.fraction < 1:
            solver.node("check")
            raise StopError

    while not reports or reports[-1].fraction < 1:
        try:
            solver.run(0.03, progress=stop)
        except StopError:
            stops += 1
            assert solver.exploitability > 0
    assert stops > 3
    assert fingerprint(solver) == fingerprint(solve(wide_turn(), target=0.03))
    assert reports[-1].estimate.exploitability == solver.exploitability


def test_a_second_run_sharpens_the_first():
    solver = solve(small_turn(), target=0.02)
    rough, node = solver.iterations, solver.node()
    solver.run(0.02)
    assert solver.iterations == rough
    solver.run(0.001)
    assert solver.iterations > rough
    assert solver.exploitability <= 0.03
    assert solver.node().values != node.values


def test_another_thread_may_read_during_a_run():
    solver = Solver(wide_turn())
    running = threading.Thread(target=solver.run, args=(0.03,))
    running.start()
    while running.is_alive():
        assert sum(solver.node("check").values) == pytest.approx(1000, abs=0.1)
        running.join(0.02)
    assert fingerprint(solver) == fingerprint(solve(wide_turn(), target=0.03))


def test_two_threads_get_about_equal_work(monkeypatch):
    monkeypatch.setattr(pool, "CORES", 2)
    solver, rows = Solver(case_spot("turn, wide ranges")), []
    engine = solver._engine
    starts = np.append(engine.game.visits["rows"][:, 0], engine.game.rows)
    stored = np.diff(starts)
    monkeypatch.setattr(
        engine, "_call", lambda _, steps, *rest: rows.append(stored[steps[::2] // 2].sum())
    )
    solver.run(iterations=1, threads=2)
    first, second = rows[1:3]  # After the first street's own step.
    assert first == pytest.approx(second, rel=0.2)
    assert first + second > 0.9 * engine.game.rows
