import pytest

from core.tournament.push_fold import Table, solve
from core.tournament.push_fold.choices import choices


def test_a_nodes_choices_follow_the_ranges_of_its_own_solution():
    for locks in ({}, {"BB:SB": "AA"}):
        solution = solve(Table([9, 9]), locks=locks)
        for node in solution.nodes:
            _, chips = choices(solution, node)
            assert chips.all_in - chips.fold == pytest.approx(node.gains, abs=1e-6)
