"""Tables and reference values that several tests use."""

from core.tournament import Blinds, Bounties
from core.tournament.push_fold import Table
from tests.naive import push_fold as naive

# Stack, ante, the small blind's value, and the percentages shoved and called: by linear programme.
HEADS_UP = [
    (2, 0, 0.0095494671, 89.4419, 100.0),
    (5, 0, 0.0562006702, 71.4839, 62.0679),
    (8, 0, -0.0041374724, 61.8628, 44.973),
    (10, 0, -0.0453707526, 58.2838, 37.3764),
    (15, 0, -0.1272269992, 45.6546, 28.5473),
    (20, 0, -0.1831897165, 40.237, 21.7251),
    (10, 0.125, -0.0497384794, 62.8853, 42.2544),
]


def pair(stacks, *, small=1, big=2, ante=0, bb_ante=0, prizes=(), others=(), heads=None, cash=1):
    """Return one spot for the solver and for the naive rules."""
    blinds = Blinds(small=small, big=big, ante=ante, bb_ante=bb_ante)
    bounties = heads and Bounties(heads, "fixed" if cash == 1 else "progressive")
    played_for = {"prizes": prizes, "others": others, "heads": heads, "cash": cash}
    rules = naive.Rules(stacks, small, big, ante=ante, bb_ante=bb_ante, **played_for)
    return Table(stacks, blinds, payouts=prizes, others=others, bounties=bounties), rules


def ranges(solution):
    return {(node.seat, node.after): node.weights.tolist() for node in solution.nodes}
