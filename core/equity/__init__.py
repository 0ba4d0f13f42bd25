"""Showdown equity of hands and ranges. `docs/methods.md` explains how it is worked out."""

from .calculator import equity
from .grids import by_table_size, grid
from .outcomes import MEASURES, Z_95, Measure
from .results import EquityResult, Estimate, Grid, HandResult

__all__ = [
    "MEASURES",
    "Z_95",
    "EquityResult",
    "Estimate",
    "Grid",
    "HandResult",
    "Measure",
    "by_table_size",
    "equity",
    "grid",
]
