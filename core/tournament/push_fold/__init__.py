"""Push/fold equilibria for 2 to 10 seats. `docs/api.md` lists what is public."""

from .depths import Depths, by_depth
from .future import Future, look_ahead
from .names import format_locks, node_name, parse_locks, parse_node, positions
from .solution import Dealt, Node, Solution
from .solver import solve
from .table import Table

__all__ = [
    "Dealt",
    "Depths",
    "Future",
    "Node",
    "Solution",
    "Table",
    "by_depth",
    "format_locks",
    "look_ahead",
    "node_name",
    "parse_locks",
    "parse_node",
    "positions",
    "solve",
]
