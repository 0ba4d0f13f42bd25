"""The solver's values, against a separate solver's, push/fold's and what must be conserved."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, Range
from core.preflop import Betting, Lock, Spot, flop_model, raising_gain, solve
from core.tournament import Blinds, Bounties, push_fold
from core.tournament.push_fold import Table
from core.tournament.push_fold.showdowns import PRIOR, pair_chances, rival_chances
from tests.naive import preflop as naive
from tests.naive.push_fold import icm

ANY_HAND = Range.from_classes(np.ones(169))
PUSH_FOLD = Betting(open="none", limps="none", calls="none")


def blinds(**antes):
    return Blinds(small=0.5, big=1, **antes)


# The small blind's value heads-up, within 2e-6 bb, from a separate implementation of CFR.
@pytest.mark.parametrize(
    ("stack", "ante", "size", "limps", "calls", "value"),
    [
        (10, 0, "2", "none", "none", 0.006124),
        (20, 0, "2", "none", "none", 0.116914),
        (25, 0.125, "2", "none", "none", 0.197984),
        (20, 0, "2", "none", "all", -0.12461),
        (15, 0, "2", "sb", "all", -0.056612),
        (30, 0.125, "2.5", "sb", "all", -0.083058),
    ],
)
def test_heads_up_values_are_those_of_a_separate_solver(stack, ante, size, limps, calls, value):
    betting = Betting(open=size, reraise="none", limps=limps, calls=calls)
    table = Table([stack] * 2, blinds(ante=ante))
    solver = solve(Spot(table, betting=betting, after_flop="showdown"))
    assert solver.converged
    assert solver.values == pytest.approx([value, -value], abs=1e-4)


@pytest.mark.parametrize(
    "table",
    [
        Table([10, 7]),
        Table([10, 4, 15], blinds(ante=0.125)),
        Table([9, 0.7, 12, 6], blinds(bb_ante=1)),
        Table([6, 9, 0.4, 0.8], blinds(ante=0.1)),
        Table([4500, 2500, 2000, 1000], Blinds(small=100, big=200), payouts=[500, 300, 200]),
        Table([8, 12, 5], payouts=[5, 3, 2], others=[9, 20], bounties=Bounties([2, 1, 3])),
    ],
)
def test_without_raises_it_is_push_fold(table):
    spot = Spot(table, betting=PUSH_FOLD)
    ours, theirs = solve(spot), push_fold.solve(table, tolerance=1e-8)
    assert ours.values == pytest.approx(theirs.values, abs=6e-4 * spot.big_blind_worth)
    assert ours.model_error == 0
    first = theirs.nodes[0]
    gains = ours.node().actions[-1].values
    assert np.abs(gains - first.gains).max() < 0.03 * spot.big_blind_worth


EVERYTHING = Betting(open="2", reraise="3", limps="all", calls="all")
_TWINS = {
    "chips": {},
    "rake": {"rake": 0.1, "cap": 3},
    "prizes": {"prizes": [50, 30, 20]},
}


def _twin(stacks, after_flop, terms):
    table = Table(stacks, Blinds(small=1, big=2), payouts=terms.get("prizes", ()))
    rake = {"rake": terms.get("rake", 0), "rake_cap": terms.get("cap")}
    spot = Spot(table, betting=EVERYTHING, after_flop=after_flop, **rake)
    return spot, naive.Game(
        stacks, terms=flop_model.terms if after_flop == "model" else None, **terms
    )


def _assert_twin_agrees(solver, twin, deals, lines, slack):
    @cache
    def strategy(line):
        node = solver.node(line, refine=False)
        return node.seat, {action.name: action.frequencies for action in node.actions}

    sums = {line: [np.zeros(deals), np.zeros((deals, 3))] for line in lines}
    for ending, chances, changes in twin.play(strategy, deals, seed=5):
        for line in lines:
            if ending[: len(line)] == line:
                sums[line][0] += chances
                sums[line][1] += chances[:, None] * changes
    for line, (chances, changes) in sums.items():
        node, means = solver.node(line, refine=False), changes.sum(axis=0) / chances.sum()
        stderrs = (changes - chances[:, None] * means).std(axis=0) * deals**0.5 / chances.sum()
        assert node.chance == pytest.approx(chances.mean(), abs=0.002 + 2 / deals**0.5), line
        assert (
            np.abs(node.values - means) < 4 * stderrs + slack * solver.spot.big_blind_worth
        ).all()


# Two iterations leave every line in play, so that three-way pots and side pots weigh heavily.
@pytest.mark.parametrize(
    ("stacks", "after_flop", "terms"),
    [
        ((22, 7, 16), "model", "rake"),
        ((12, 18, 15), "showdown", "prizes"),
    ],
)
def test_real_cards_give_the_values_of_rough_strategies(stacks, after_flop, terms):
    spot, twin = _twin(stacks, after_flop, _TWINS[terms])
    lines = [(), ("call", "call"), ("raise2", "allin"), ("raise2", "call", "call")]
    _assert_twin_agrees(solve(spot, iterations=2), twin, 20_000, lines, slack=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(("after_flop", "terms"), [("model", "chips"), ("showdown", "prizes")])
def test_real_cards_give_the_values_of_an_equilibrium(after_flop, terms):
    spot, twin = _twin((30, 18, 24), after_flop, _TWINS[terms])
    # The slack is for the cards that the button folds, which the model puts back.
    _assert_twin_agrees(solve(spot, target=0.002), twin, 300_000, [()], slack=0.006)


def _heads_up(solver, line, seat, rival, *, replying):
    """Return a seat's value by class against a rival's weights, from the model's own matrices."""
    node, meets = solver.node(line, refine=False), rival_chances()
    if node.seat is None:
        put = np.array(solver.spot.table.stacks) - node.stacks
        if node.flop is None:
            return (-put[seat] if node.folded[seat] else put[1 - seat]) * meets @ rival
        shares = flop_model.shares(min(node.flop.stacks) / node.flop.pot)
        own = shares if seat == 0 else 1 - shares.T
        return (meets * (own - 0.5)) @ rival * node.flop.pot
    mixes = [action.frequencies for action in node.actions]
    values = [
        _heads_up(
            solver,
            (*line, action.name),
            seat,
            rival * (1 if node.seat == seat else mix),
            replying=replying,
        )
        for action, mix in zip(node.actions, mixes, strict=True)
    ]
    if node.seat != seat:
        return sum(values)
    return np.max(values, axis=0) if replying else (np.array(mixes) * values).sum(axis=0)


def test_heads_up_values_and_best_replies_follow_the_flop_model():
    solver = solve(Spot(Table([40, 33])), iterations=6)
    played, best = (
        np.array([PRIOR @ _heads_up(solver, (), n, np.ones(169), replying=how) for n in (0, 1)])
        for how in (False, True)
    )
    # A node leaves out traces, which the solver's own figures include.
    assert solver.values == pytest.approx(played, abs=0.003)
    assert solver.exploitability == pytest.approx((best - played).sum(), rel=0.02)
    raising = _heads_up(solver, ("raise2.2",), 0, np.ones(169), replying=True) + 0.5
    assert solver.node().actions[2].values == pytest.approx(raising, abs=0.05)


def test_a_best_reply_gains_the_exploitability_at_three_seats():
    spot = Spot(Table([9, 12, 7], payouts=[5, 3, 2]), betting=Betting(open="2", reraise="none"))
    solver, nodes = solve(spot, iterations=3), []

    def walk(line):
        node = solver.node(line, refine=False)
        nodes.extend([node] * (len(node.actions) > 1))
        for action in node.actions:
            walk((*line, action.name))

    walk(())
    gains = 0
    for seat in range(3):
        locks = [
            Lock(",".join([*node.line, action.name]), Range.from_classes(action.frequencies))
            for node in nodes
            for action in node.actions
            if node.seat != seat
        ]
        reply = solve(replace(spot, locks=locks), target=0.002)
        gains += reply.values[seat] - solver.values[seat]
    assert gains == pytest.approx(solver.exploitability, rel=0.03)


stacks = st.lists(st.sampled_from([0.3, 0.9, 1, 1.6, 2.5, 6, 11, 24]), min_size=2, max_size=5)


@settings(max_examples=30)
@given(
    stacks=stacks,
    antes=st.sampled_from([{}, {"ante": 0.2}, {"bb_ante": 1}]),
    limps=st.sampled_from(["none", "sb", "all"]),
    calls=st.sampled_from(["none", "bb", "all"]),
    has_prizes=st.booleans(),
    knockout=st.sampled_from([None, "fixed", "progressive"]),
)
def test_chips_and_money_are_conserved(stacks, antes, limps, calls, has_prizes, knockout):
    heads = knockout and Bounties(range(1, len(stacks) + 1), knockout)
    table = Table(stacks, blinds(**antes), payouts=[9, 5, 2] * has_prizes, bounties=heads)
    try:
        spot = Spot(table, betting=Betting(limps=limps, calls=calls))
    except InputError:
        with pytest.raises(InputError, match="all-in from posting"):
            _ = table.decisions
        return
    solver = solve(spot, iterations=2)
    assert abs(sum(solver.values)) < 1e-9 * table.pool
    assert 0 <= solver.flop_chance <= 1
    node = solver.node()
    while node.actions:
        assert sum(action.share for action in node.actions) == pytest.approx(1, abs=1e-4)
        node = solver.node([*node.line, node.actions[1 % len(node.actions)].name], refine=False)
        assert node.pot + sum(node.stacks) == pytest.approx(sum(stacks))


def test_rake_is_taken_only_from_a_flop_and_up_to_its_cap():
    def values(locks):
        spot = Spot(
            Table([2000, 6000], Blinds(small=50, big=100)), rake=0.05, rake_cap=60, locks=locks
        )
        return solve(spot, iterations=1).values

    assert values("allin=random; allin,fold=random") == pytest.approx([100, -100], abs=1e-3)
    assert values("allin=random; allin,call=random") == pytest.approx([-30, -30], abs=1e-2)
    assert sum(values("call=random; call,check=random")) == pytest.approx(-10, abs=1e-3)


def test_under_icm_a_flop_is_won_or_lost_as_often_as_the_models_share():
    prizes, others, chances = [50, 30, 15, 5], [8, 40, 21], PRIOR[:, None] * rival_chances()
    table = Table([30, 18], payouts=prizes, others=others)
    solver = solve(Spot(table, locks="raise=random;raise,call=random"), iterations=1)
    before, won, split, lost = (
        np.array(icm([30 + change, 18 - change, *others], prizes)[:2], float)
        for change in (0, 2, 0, -2)
    )
    share, ties = (chances * flop_model.shares(4)).sum(), (PRIOR @ pair_chances()[1]).sum()
    expected = (share - ties / 2) * won + ties * split + (1 - share - ties / 2) * lost - before
    assert solver.values == pytest.approx(expected, abs=1e-5)
    assert share > 0.53


@pytest.mark.parametrize("knockout", ["fixed", "progressive"])
def test_an_all_in_after_raises_pays_the_bounties_and_prizes_of_a_shove(knockout):
    bounties = Bounties([2, 1, 3], knockout)
    table = Table([25, 40, 18], payouts=[5, 3, 2], others=[9, 20], bounties=bounties)

    def values(*line):
        locks = [Lock(",".join(line[:end]), ANY_HAND) for end in range(1, len(line) + 1)]
        return solve(Spot(table, locks=locks), iterations=1).values

    raised = values("raise", "raise", "allin", "allin", "call")
    assert raised == pytest.approx(values("allin", "call", "call"), abs=1e-4)
    assert raised[1] > 0 > raised[0]


def test_ten_unequal_seats_converge_and_open_wider_towards_the_button():
    table = Table([11, 12, 11, 13, 12, 11, 12, 13, 12, 11], blinds(bb_ante=1))
    solver = solve(Spot(table), target=0.05)
    folds = [node.actions[0].share for node in solver.first_in()]
    assert solver.converged
    assert sum(solver.values) == pytest.approx(0, abs=1e-6)
    assert folds[0] > folds[4] > folds[7] > folds[8]


def test_given_folds_leave_the_game_of_a_smaller_table():
    small, large = Spot(Table([9, 12, 7])), Spot(Table([30, 5, 9, 12, 7]), folds=2)
    assert solve(large, target=0.1).values == pytest.approx(
        [0, 0, *solve(small, target=0.1).values], abs=1e-6
    )
    assert large.first_in_lines == (("fold",) * 2, ("fold",) * 3)


def test_raising_gains_what_a_seat_held_to_push_fold_loses():
    betting = Betting(open="2", reraise="none", limps="none", calls="none")
    solver = solve(Spot(Table([20, 20]), betting=betting))
    shoving = push_fold.solve(solver.spot.table).values[0]
    assert raising_gain(solver, 0) == pytest.approx(0.116914 - shoving, abs=2e-4)
    # Here the big blind has nothing but all-in and fold anyway.
    assert raising_gain(solver, 1) == pytest.approx(0, abs=2e-4)
