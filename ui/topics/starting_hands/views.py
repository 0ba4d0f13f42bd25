"""The heatmaps and the tables of the starting-hand page."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import streamlit as st

from core.arrays import Floats
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import Z_95, EquityResult, Grid, Measure
from ui.plot.hand_grid import Part
from ui.widgets import inputs, show
from ui.widgets.show import Column

from . import charts
from .charts import Curves, Setting

_CHANCES: dict[Measure, str] = {
    "equity": "Equity %",
    "win": "Sole win %",
    "tie": "Split %",
    "won": "Won %",
}


@dataclass(frozen=True)
class Heatmaps:
    """How the user wants the grids drawn."""

    measure: Measure
    hand: str
    difference: bool
    triangles: bool
    fixed_scale: bool

    def draw(self, settings: list[Setting], grids: list[Grid], *, preview: bool = False) -> None:
        """Draw the grids that are ready, two to a row at most."""
        parts: list[Part] = ["suited", "offsuit"] if self.triangles else ["all"]
        if self.difference and len(grids) == 2:
            figures = {
                f"difference-{part}": charts.difference(
                    settings, grids, self.measure, hand=self.hand, part=part
                )
                for part in parts
            }
        else:
            scale = charts.colour_scale(grids, self.measure, fixed=self.fixed_scale)
            panels = [(index, part) for index in range(len(grids)) for part in parts]
            captions = [
                charts.grid_caption(settings[i], grids[i], self.measure, part) for i, part in panels
            ]
            figures = {
                f"{'ab'[index]}-{settings[index].players}-players-{part}": charts.heatmap(
                    settings[index],
                    grids[index],
                    self.measure,
                    scale=scale,
                    hand=self.hand,
                    part=part,
                    beside=captions[min(place ^ 1, len(panels) - 1)],
                )
                for place, (index, part) in enumerate(panels)
            }
        for place, (name, figure) in enumerate(figures.items()):
            if place % 2 == 0:
                columns = st.columns(min(len(figures), 2))
            with columns[place % 2]:
                name = f"{self.measure}-{name.removesuffix('-all')}"
                show.chart(
                    figure,
                    name,
                    preview=preview,
                    on_click=inputs.choose_hand,
                    in_row_of=len(columns),
                )


def _measures(result: Grid | EquityResult) -> dict[str, Floats]:
    columns = {title: 100 * result.values(name) for name, title in _CHANCES.items()}
    return columns | {"EV": result.values("ev"), "Equity ± (95%)": 100 * Z_95 * result.stderrs()}


def _labels(settings: int) -> list[str]:
    return [""] if settings == 1 else ["A: ", "B: "]


def _formats(titles: Iterable[str]) -> dict[str, str]:
    return {
        title: "%+.3f" if title.endswith("EV") else "%.3f" if "±" in title else "%.2f"
        for title in titles
    }


def hands_table(grids: list[Grid], measure: Measure) -> None:
    """Show every hand's numbers, the best by the chosen measure first."""
    columns: dict[str, Column] = {}
    for grid, label in zip(grids, _labels(len(grids)), strict=True):
        columns |= {label + title: values for title, values in _measures(grid).items()}
    if len(grids) == 2:
        title = "EV" if measure == "ev" else _CHANCES[measure]
        columns[f"B − A: {title}"] = grids[1].minus(grids[0], measure)[0] * (
            1 if measure == "ev" else 100
        )
    rows = show.best_first(
        {"Hand": CLASS_NAMES, "Combos": CLASS_SIZES, **columns}, grids[0].values(measure)
    )
    show.table(rows, "starting-hands", _formats(columns))


def sizes_table(hand: str, curves: Curves) -> None:
    """Show one hand's numbers at every table size that can be dealt."""
    sizes = sorted({size for curve in curves.values() for size in curve})
    if not sizes:
        return
    columns: dict[str, Floats] = {}
    for curve, label in zip(curves.values(), _labels(len(curves)), strict=True):
        for row, result in enumerate(curve.values()):
            for title, (value,) in _measures(result).items():
                columns.setdefault(label + title, np.full(len(sizes), np.nan))[row] = value
    st.subheader("Every table size", anchor=False)
    show.table({"Players": sizes, **columns}, f"{hand}-by-table-size", _formats(columns))
