"""The views and the tables of the starting-hand page."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from core import parse_range
from core.arrays import Floats
from core.combos import CLASS_NAMES, CLASS_SIZES
from core.equity import Z_95, EquityResult, Grid, Measure, by_table_size, grid
from ui.app import sharing
from ui.app.frame import Frame
from ui.plot.hand_grid import Part
from ui.widgets import inputs, show
from ui.widgets.show import Columns
from ui.widgets.showdown import showdown_link

from . import charts, words
from .charts import Curve, Curves, Setting

_SUFFIXES = {"all": "", "suited": "-suited", "offsuit": "-offsuit"}
_RANGE_FIELDS = ("opponents", "opponents2")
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
                f"difference{_SUFFIXES[part]}": charts.difference(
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
                f"{'ab'[index]}-{settings[index].players}-players{_SUFFIXES[part]}": charts.heatmap(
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
        named = [(f"{self.measure}-{name}", figure) for name, figure in figures.items()]
        for start in range(0, len(named), 2):
            show.row(dict(named[start : start + 2]), preview=preview, on_click=inputs.choose_hand)


def hands(
    page: Frame, settings: list[Setting], heatmaps: Heatmaps, *, error: float, seed: int
) -> None:
    """Answer for every hand at one table, or at two."""
    hand, measure = heatmaps.hand, heatmaps.measure

    def draw(grids: list[Grid], *, preview: bool = False) -> None:
        page.answer.markdown(words.answer(hand, settings[: len(grids)], grids, measure))
        with page.chart.container():
            heatmaps.draw(settings, grids, preview=preview)

    grids: list[Grid] = []
    for setting, field in zip(settings, _RANGE_FIELDS, strict=False):
        with (
            inputs.blame(field),
            page.watch(lambda rough: draw([*grids, rough], preview=True)) as watch,
        ):
            grids.append(grid(**vars(setting), error=error, seed=seed, progress=watch))
    draw(grids)
    with page.details:
        first = settings[0]
        seats = [parse_range(hand), *[first.opponents] * (first.players - 1)]
        spot = showdown_link(seats, first.board, first.dead)
        sharing.carry("equity", f"Open {hand} at this table in the equity calculator", spot)
    with page.explanation():
        words.explain(hand, grids[0])
        _hands_table(grids, measure)


def sizes(
    page: Frame, settings: list[Setting], hand: str, measure: Measure, *, error: float, seed: int
) -> None:
    """Answer for one hand at every table size."""

    def draw(curves: Curves, *, preview: bool = False) -> None:
        figure = charts.table_size_curve(hand, curves, measure, whole=not preview)
        sentence = words.sizes_answer(hand, curves, measure)
        page.present(sentence, {f"{hand}-by-table-size": figure}, preview=preview)

    def preview(setting: Setting, so_far: Curve) -> None:
        draw(curves | {setting: so_far}, preview=True)

    curves: Curves = {}
    for setting, field in zip(settings, _RANGE_FIELDS, strict=False):
        setting = replace(setting, players=2)  # Settings that differ only in size share a curve.
        with (
            inputs.blame(field),
            page.watch(partial(preview, setting), "Dealing each table size…") as watch,
        ):
            curves[setting] = by_table_size(
                hand,
                setting.opponents,
                board=setting.board,
                dead=setting.dead,
                error=error,
                seed=seed,
                progress=watch,
            )
    draw(curves)
    with page.explanation():
        words.explain_sizes(hand, next(iter(curves.values())))
        _sizes_table(hand, curves)


def _measures(result: Grid | EquityResult) -> dict[str, tuple[Floats, str]]:
    """Return a result's columns, each with its format."""
    columns = {title: (100 * result.values(name), "%.2f") for name, title in _CHANCES.items()}
    columns["EV"] = result.values("ev"), "%+.3f"
    return columns | {"Equity ± (95%)": (100 * Z_95 * result.stderrs(), "%.3f")}


def _labels(settings: int) -> list[str]:
    return [""] if settings == 1 else ["A: ", "B: "]


def _hands_table(grids: list[Grid], measure: Measure) -> None:
    """Show every hand's numbers, the best by the chosen measure first."""
    columns, forms = {}, {}
    for each, label in zip(grids, _labels(len(grids)), strict=True):
        for title, (values, form) in _measures(each).items():
            columns[label + title], forms[label + title] = values, form
    if len(grids) == 2:
        title, factor = ("EV", 1) if measure == "ev" else (_CHANCES[measure], 100)
        columns[f"B − A: {title}"] = factor * grids[1].minus(grids[0], measure)[0]
        forms[f"B − A: {title}"] = forms[f"A: {title}"]
    rows: Columns = {"Hand": CLASS_NAMES, "Combos": CLASS_SIZES, **columns}
    show.heading("Every hand")
    show.table(show.best_first(rows, grids[0].values(measure)), "starting-hands", forms)


def _sizes_table(hand: str, curves: Curves) -> None:
    """Show one hand's numbers at every table size that can be dealt."""
    sizes = sorted({size for curve in curves.values() for size in curve})
    if not sizes:
        return
    columns: dict[str, Floats] = {}
    forms = {}
    for curve, label in zip(curves.values(), _labels(len(curves)), strict=True):
        for row, result in enumerate(curve.values()):
            for title, ((value,), form) in _measures(result).items():
                forms[label + title] = form
                columns.setdefault(label + title, np.full(len(sizes), np.nan))[row] = value
    show.heading("Every table size")
    show.table({"Players": sizes, **columns}, f"{hand}-by-table-size", forms)
