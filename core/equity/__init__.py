"""Showdown equity of hands and ranges. `docs/methods/equity.md` explains the methods."""

from .breakdown import RangeEquity, by_next_card, range_equities
from .calculator import equity
from .final_hands import FinalHands, final_hands
from .flops import Flops, by_flop
from .grids import by_table_size, grid
from .outcomes import MEASURES, Z_95, Measure
from .results import EquityResult, Estimate, Grid, HandResult
from .textures import TEXTURES

__all__ = [
    "MEASURES",
    "TEXTURES",
    "Z_95",
    "EquityResult",
    "Estimate",
    "FinalHands",
    "Flops",
    "Grid",
    "HandResult",
    "Measure",
    "RangeEquity",
    "by_flop",
    "by_next_card",
    "by_table_size",
    "equity",
    "final_hands",
    "grid",
    "range_equities",
]
