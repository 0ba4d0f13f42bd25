import pytest

from core.combos import CLASS_NAMES
from core.tournament.push_fold import by_depth
from tests.core.tournament.push_fold.tables import HEADS_UP


def test_the_depth_chart_matches_the_linear_programme_and_has_the_known_gaps():
    depths = by_depth()
    for stack, _, value, *_ in HEADS_UP[:-1]:
        assert depths.values[depths.stacks == stack] == pytest.approx(value, abs=1e-5)
    runs = dict(zip(CLASS_NAMES, depths.stretches("shove"), strict=True))
    assert {name for name in runs if len(runs[name]) > 1} == {"63s", "53s", "43s"}
    assert runs["53s"] == [(1, 2.4), (3.8, 12.9)]
    assert runs["AA"] == [(1, 20)]
