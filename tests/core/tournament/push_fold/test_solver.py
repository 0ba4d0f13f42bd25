from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, format_range, parse_range
from core.equity import grid
from core.runtime.cache import RESULTS
from core.runtime.pool import Job
from core.tournament import Blinds, facing_shove
from core.tournament.push_fold import Table, parse_locks, solve
from core.tournament.push_fold.future import payoffs
from core.tournament.push_fold.games import Games, endings
from core.tournament.push_fold.heads_up import HeadsUp
from core.tournament.push_fold.play import play
from core.tournament.push_fold.table import worth_at
from tests.core.tournament.push_fold.tables import HEADS_UP, pair, ranges
from tests.naive import push_fold as naive


@pytest.mark.parametrize(("stack", "ante", "value", "shoves", "calls"), HEADS_UP)
def test_heads_up_matches_the_linear_programme(stack, ante, value, shoves, calls):
    solution = solve(Table([stack, stack + 3], Blinds(small=0.5, big=1, ante=ante)))
    assert solution.converged
    assert solution.exploitability < 1e-5
    assert solution.values[0] == pytest.approx(value, abs=solution.exploitability + 1e-8)
    assert [100 * node.share for node in solution.nodes] == pytest.approx([shoves, calls], abs=1e-3)
    assert solution.iterations <= 20


@given(st.integers(0, 2**32))
def test_the_heads_up_gains_are_those_of_the_whole_tree(seed):
    rng = np.random.default_rng(seed)
    games = Games.of(rng.normal(size=(1, 5, 2)), np.array([[np.nan, 0, np.nan]]))
    strategy = games.allowed(rng.uniform(-0.5, 1.5, games.fixed.shape).clip(0, 1))
    quick, whole = HeadsUp(games).gains(strategy), play(games, strategy).gains
    assert quick[games.is_free] == pytest.approx(whole[games.is_free], abs=1e-13)


def test_five_seats_match_a_published_solution():
    table = Table(
        [10, 20, 30, 23, 12], Blinds(small=0.5, big=1, ante=0.25), payouts=[6, 4, 3, 2, 1]
    )
    percents = 100 * solve(table).values / table.pool
    assert percents == pytest.approx([0.230, 0.152, 0.168, -0.050, -0.500], abs=0.01)
    assert percents == pytest.approx([0.235, 0.155, 0.167, -0.049, -0.508], abs=0.002)


@pytest.mark.parametrize(("prizes", "calls"), [([500, 300, 200], "99+"), ([1, 1, 1], "AA")])
def test_the_bubble_equilibria(prizes, calls):
    solution = solve(Table([2000, 1000, 4500, 2500], Blinds(small=100, big=200), payouts=prizes))
    assert solution.node("SB").share == 1
    assert format_range(solution.node("BB:SB").range) == calls


SPOTS = {
    "side pots": partial(pair, [9, 30, 16, 22], ante=1, prizes=[50, 30, 20]),
    "short blinds": partial(pair, [14, 3, 25, 8, 5], small=3, big=6, bb_ante=6),
    "all-in from posting": partial(pair, [20, 12, 1, 15, 9], ante=1, prizes=[5, 3, 2, 1]),
    "other tables": partial(pair, [6, 6, 30], prizes=[40, 30, 20, 10], others=[9, 4]),
    "knockouts": partial(pair, [8, 8, 20, 13], prizes=[60, 40], heads=[10, 30, 20, 5], cash=0.5),
}


@pytest.mark.parametrize("name", SPOTS)
def test_real_cards_confirm_the_values(name):
    table, rules = SPOTS[name]()
    solution = solve(table)
    assert solution.converged
    changes = naive.play(rules, ranges(solution), 40_000, seed=1)
    assert np.all(np.abs(changes.mean(axis=0) - solution.values) <= 3.5 * changes.std(axis=0) / 200)


@st.composite
def spots(draw):
    stacks = draw(st.lists(st.integers(1, 24), min_size=2, max_size=5))
    prizes = sorted(draw(st.lists(st.integers(1, 50), max_size=6)), reverse=True)
    amounts = st.lists(st.integers(0, 9), min_size=len(stacks), max_size=len(stacks))
    return pair(
        stacks,
        small=draw(st.integers(0, 3)),
        big=3,
        prizes=prizes,
        others=draw(st.lists(st.integers(1, 9), max_size=2 * bool(prizes))),
        heads=draw(st.none() | amounts),
        cash=draw(st.sampled_from([1, 0.5])),
        **{draw(st.sampled_from(["ante", "bb_ante"])): draw(st.integers(0, 3))},
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(spots())
def test_every_ending_is_valued_as_the_naive_rules_value_it(spot):
    table, rules = spot
    stacks, bounties = np.array([table.stacks]), worth_at(table).bounties
    heads = np.array([bounties.amounts])
    found = payoffs(table, stacks, heads, endings(stacks, heads, table.blinds, bounties), 0, Job())
    for row, ranks in zip(found[0], naive.endings(table.seats), strict=True):
        if set(rules.stuck) <= dict(ranks).keys():
            assert row[:-2] == pytest.approx(rules.change(ranks), abs=1e-9)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(spots())
def test_any_table_converges_and_conserves_money_or_is_refused_for_its_posting(spot):
    table, rules = spot
    try:
        solution = solve(table)
    except InputError:
        assert rules.stuck
        return
    assert solution.converged
    assert all(rules.forced(node.seat, node.after) is None for node in solution.nodes)
    assert solution.worth.sum() == pytest.approx(table.pool) or table.others
    assert solution.values.sum() == pytest.approx(0, abs=1e-9) or table.others


@pytest.mark.parametrize("seats", [3, 6, 9, 10])
def test_full_tables_keep_the_promise(seats):
    stacks = [25, 8, 14, 5, 19, 11, 20, 7, 12, 3][:seats]
    for prizes in ((), [50, 30, 20], [1] * (seats - 1)):
        table = Table(stacks, Blinds(small=0.5, big=1, bb_ante=1), payouts=prizes)
        assert solve(table).exploitability <= 2e-5 * table.pool


def test_the_work_limit_is_reported():
    assert not solve(Table([10, 12, 8], payouts=[2, 1]), iterations=2).converged


def test_gains_against_a_lock_are_those_of_the_bubble_page():
    stacks, prizes, blinds = [2000, 1000, 4500, 2500], [500, 300, 200], Blinds(small=100, big=200)
    shoved = parse_range("22+,A2+,K9+,QT+,JT")
    solution = solve(Table(stacks, blinds, payouts=prizes), locks={"SB": shoved})
    call = facing_shove(stacks, prizes, blinds, shover=2, caller=3, sb_seat=2)
    assert solution.node("BB:SB").gains == pytest.approx(
        call.money.gains(grid(2, shoved)), abs=1e-4
    )
    assert format_range(solution.node(3, [2]).range) == "QQ+"
    assert solution.node("SB").locked
    assert solution.node("SB").regret > 0


def test_a_best_reply_answers_the_lock_and_leaves_unrelated_nodes():
    table, locks = Table([10, 10, 10]), {"BB:BTN": "AA"}
    free, replied = solve(table), solve(table, locks=locks, best_reply=True)
    assert replied.node("BTN").share > free.node("BTN").share + 0.2
    assert replied.node("BB:SB").range == free.node("BB:SB").range
    # The small blind still answers the button's old range, and only widens once that is solved.
    assert replied.node("SB:BTN").share < solve(table, locks=locks).node("SB:BTN").share - 0.1


def test_a_node_behind_an_empty_lock_is_never_reached():
    solution = solve(Table([10, 10, 10]), locks=parse_locks("BTN=", 3))
    assert [node.is_reached for node in solution.nodes] == [
        0 not in node.after for node in solution.nodes
    ]
    assert solution.values[1] == pytest.approx(HEADS_UP[3][2], abs=1e-4)


def test_threads_do_not_change_a_solution():
    results = []
    for threads in (1, 2):
        RESULTS.clear()
        results.append(ranges(solve(Table([9, 7, 12]), one_deck=True, threads=threads)))
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Table([10]), "from 2 to 10"),
        (lambda: Table([10] * 11), "from 2 to 10"),
        (lambda: Table([10, 0]), "Stack 2 is zero"),
        (lambda: Table([-1, 5]), "negative"),
        (lambda: Table([5, 5], Blinds(small=2, big=1)), "above the big blind"),
        (lambda: Table([5, 5], Blinds(small=0, big=0)), "above 0"),
        (lambda: Table([5, 5], others=[3]), "payouts"),
        (lambda: solve(Table([0.4, 9])), "Nobody has a decision"),
        (lambda: solve(Table([1] * 4 + [9, 9], Blinds(small=1, big=2, ante=1))), "room for 3"),
        (lambda: solve(Table([5, 5]), locks={"BB": "AA"}), "no decision at `BB`"),
        (lambda: solve(Table([5, 5]), locks={"SB:BB": "AA"}), "not a node"),
        (lambda: solve(Table([5, 5]), locks={"CO": "AA"}), "`CO` is not a seat"),
        (lambda: parse_locks("SB=AA;0=KK", 2), "twice"),
        (lambda: parse_locks("AA", 2), "NODE=RANGE"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


@pytest.mark.parametrize(
    ("seat", "after", "cause"),
    [
        (3, (), "no player"),
        (1, (2,), "not a node"),
        (2, (0, 0), "not a node"),
        (2, (), "no decision"),
    ],
)
def test_a_node_by_seat_numbers_is_checked(seat, after, cause):
    solution = solve(Table([10, 10, 10]))
    assert solution.node(2, [1, 0]) is solution.node("BB:BTN,SB")
    with pytest.raises(InputError, match=cause):
        solution.node(seat, after)
