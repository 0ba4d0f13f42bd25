import pytest

from core.tournament.push_fold import format_locks, parse_locks, parse_node


@pytest.mark.parametrize(
    ("text", "node"),
    [
        ("UTG+1", (1, ())),
        ("bb vs. BU", (8, (6,))),
        ("8:6,2", (8, (2, 6))),
        ("SB/co+btn", (7, (5, 6))),
        ("0:", (0, ())),
    ],
)
def test_nodes_are_read_as_people_write_them(text, node):
    assert parse_node(text, 9) == node


def test_locks_read_back():
    locks = parse_locks("sb=22+; A2s+\nbb v sb=;btn = AKs:0.5", 3)
    assert [hands.combos for hands in locks.values()] == [126, 0, 2]
    assert parse_locks(format_locks(locks), 3) == locks
