import numpy as np

from core.tournament.push_fold import Table, solve
from tests.core.tournament.push_fold.tables import pair, ranges
from tests.naive import push_fold as naive


def test_one_deck_is_solved_and_real_cards_confirm_its_values():
    table, rules = pair([16, 12, 20, 14, 18, 10], ante=1, prizes=[50, 30, 20])
    solution = solve(table, one_deck=True)
    dealt = solution.dealt
    assert solution.converged
    assert dealt.held_out < solution.exploitability < 5e-5 * table.pool
    changes = naive.play(rules, ranges(solution), 40_000, seed=2, one_deck=True)
    errors = np.hypot(changes.std(axis=0) / 200, dealt.value_stderrs)
    assert np.all(np.abs(changes.mean(axis=0) - solution.values) <= 3.5 * errors)
    # Folded hands leave stronger cards behind, so late seats shove less.
    assert solution.node("BTN").share < dealt.base.node("BTN").share


def test_dealt_gains_are_the_base_models_when_no_folded_card_tells_anything():
    locks = {"CO": "random:0.3", "BTN": "random:0.3", "BTN:CO": "random:0.3"}
    dealt = solve(Table([8, 6, 10, 7]), locks=locks, one_deck=True)
    for name in ("BB:SB", "BB:BTN,SB"):
        earlier = {node.name: node.range for node in dealt.nodes if node.name != name}
        model = solve(dealt.table, locks=earlier).node(name)
        scores = (dealt.node(name).gains - model.gains) / dealt.node(name).stderrs
        assert np.abs(scores).max() < 5.5
        assert 0.4 < np.sqrt(np.mean(scores**2)) < 2
