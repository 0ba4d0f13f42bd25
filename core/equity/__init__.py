"""Showdown equity of hands and ranges. `docs/methods/equity.md` explains the methods."""

from .breakdown import RangeEquity, by_next_card, range_equities
from .calculator import equity
from .final_hands import FinalHands, final_hands
from .grids import by_table_size, grid
from .outcomes import MEASURES, Z_95, Measure
from .results import EquityResult, Estimate, Grid, HandResult

__all__ = [
    "MEASURES",
    "Z_95",
    "EquityResult",
    "Estimate",
    "FinalHands",
    "Grid",
    "HandResult",
    "Measure",
    "RangeEquity",
    "by_next_card",
    "by_table_size",
    "equity",
    "final_hands",
    "grid",
    "range_equities",
]
