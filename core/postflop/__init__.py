"""Equilibria of the betting after the flop. `docs/postflop.md` gives the rule and the method."""

from .betting import Betting
from .cost import Cost, estimate_cost
from .locks import Lock, format_locks, parse_locks
from .node import Action, Node
from .solver import Solver, Status, solve
from .spot import Spot

__all__ = [
    "Action",
    "Betting",
    "Cost",
    "Lock",
    "Node",
    "Solver",
    "Spot",
    "Status",
    "estimate_cost",
    "format_locks",
    "parse_locks",
    "solve",
]
