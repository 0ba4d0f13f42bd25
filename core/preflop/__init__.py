"""Equilibria before the flop, with raises, limps and calls. See `docs/methods/preflop.md`."""

from ..postflop import Cost, Lock, Status, format_locks, parse_locks
from .betting import Betting
from .charts import has_chart, nearest_chart
from .cost import estimate_cost
from .node import Action, Flop, Node
from .solver import Solver, raising_gain, solve
from .spot import Spot

__all__ = [
    "Action",
    "Betting",
    "Cost",
    "Flop",
    "Lock",
    "Node",
    "Solver",
    "Spot",
    "Status",
    "estimate_cost",
    "format_locks",
    "has_chart",
    "nearest_chart",
    "parse_locks",
    "raising_gain",
    "solve",
]
