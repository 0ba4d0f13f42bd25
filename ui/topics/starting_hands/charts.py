"""The figures of the starting-hand page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isnan
from textwrap import shorten

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.cards import Cards
from core.combos import CLASS_NAMES
from core.equity import Z_95, EquityResult, Grid, Measure
from core.ranges import RANDOM
from ui.plot import formats, theme
from ui.plot.colours import NEUTRAL, SERIES, Scale
from ui.plot.formats import GAIN, PERCENT, POINTS, Unit
from ui.plot.hand_grid import Part, hand_grid
from ui.plot.names import OUTCOMES
from ui.plot.theme import Caption

MEASURES: Mapping[Measure, str] = {
    "equity": "Equity",
    "won": "Won rate",
    "win": "Sole wins",
    "tie": "Split pots",
    "ev": "EV",
}
_MEANINGS = {
    "equity": "Mean share of the pot in %",
    "won": "Pots won or split in %",
    "win": "Pots won alone in %",
    "tie": "Pots split in %",
    "ev": "Mean gain per unit staked",
}
_PART_NAMES = {
    "all": "each starting hand",
    "suited": "suited hands",
    "offsuit": "offsuit and pairs",
}

# One hand's results by the number of players.
Curve = Mapping[int, EquityResult]


@dataclass(frozen=True)
class Setting:
    """A table: how many play, what every opponent holds, and which cards are out."""

    players: int
    opponents: Range
    board: Cards
    dead: Cards

    def rivals(self) -> str:
        """Describe what the hero is up against, whatever the table's size."""
        return formats.hands(self.opponents) + formats.table_cards(self.board, self.dead)

    def against(self) -> str:
        """Describe the whole setting, to follow "against"."""
        if self.opponents == RANDOM:
            rivals = formats.count(self.players - 1, "random hand")
        else:
            rivals = formats.count(self.players - 1, "opponent")
            rivals += f" with {formats.hands(self.opponents)}"
        return rivals + formats.table_cards(self.board, self.dead)


Curves = dict[Setting, Curve]


def colour_scale(grids: Sequence[Grid], measure: Measure, *, fixed: bool) -> Scale:
    """Return one scale for some grids. It turns at break-even, where they share that point."""
    if fixed and measure != "tie":
        return Scale(-0.5, 2, middle=0) if measure == "ev" else Scale(0.1, 0.9)
    sizes = {grid.players for grid in grids}
    middle = (
        0
        if measure == "ev"
        else 1 / min(sizes)
        if measure == "equity" and len(sizes) == 1
        else None
    )
    return Scale.spanning(*(grid.values(measure) for grid in grids), middle=middle)


def _unit(measure: Measure) -> Unit:
    return GAIN if measure == "ev" else PERCENT


def _margin(stderr: float, measure: Measure) -> str:
    return formats.margin(stderr, points=measure != "ev")


def _accuracy(results: Sequence[Grid | EquityResult], stderr: float, measure: Measure) -> str:
    return formats.accuracy(results, stderr, points=measure != "ev")


def _ranges(settings: Sequence[Setting]) -> dict[str, Range]:
    if len({setting.opponents for setting in settings}) == 1:
        return {"Each opponent": settings[0].opponents}
    return {"A: each opponent": settings[0].opponents, "B: each opponent": settings[1].opponents}


def grid_caption(setting: Setting, grid: Grid, measure: Measure, part: Part) -> Caption:
    """Return the caption of `heatmap`."""
    return Caption(
        f"{MEASURES[measure]} of {_PART_NAMES[part]}, {setting.players} players",
        f"{_MEANINGS[measure]}, all-in against {setting.against()}.",
        _accuracy([grid], np.nanmax(grid.stderrs(measure)), measure),
        ranges=_ranges([setting]),
    )


def heatmap(
    setting: Setting,
    grid: Grid,
    measure: Measure,
    *,
    scale: Scale,
    hand: str,
    part: Part = "all",
    beside: Caption | None = None,
) -> Figure:
    """Draw one measure of every hand."""
    unit = _unit(measure)
    outcomes = {label: grid.values(outcome).tolist() for outcome, label in OUTCOMES.items()}
    values, errors = grid.values(measure).tolist(), grid.stderrs(measure).tolist()

    def hover(cell: int) -> str:
        if isnan(values[cell]):
            return f"<b>{CLASS_NAMES[cell]}</b> cannot be dealt here"
        value = formats.signed(values[cell], 3) if measure == "ev" else f"{values[cell]:.2%}"
        margin = f"{_margin(errors[cell], measure)} (95%)" if errors[cell] else "exact"
        lines = [f"{label} {chances[cell]:.2%}" for label, chances in outcomes.items()]
        head = f"<b>{CLASS_NAMES[cell]}: {MEASURES[measure]} {value}</b>"
        return "<br>".join([head, *lines, f"Margin: {margin}"])

    return hand_grid(
        np.array(values),
        grid_caption(setting, grid, measure, part),
        scale=scale,
        unit=unit,
        hover=[hover(cell) for cell in range(169)],
        marked=hand,
        part=part,
        beside=beside,
        blanks=True,
    )


def difference(
    settings: Sequence[Setting],
    grids: Sequence[Grid],
    measure: Measure,
    *,
    hand: str,
    part: Part = "all",
) -> Figure:
    """Draw what each hand gains from the first setting to the second."""
    gaps, errors = grids[1].minus(grids[0], measure)
    unit, shown = GAIN if measure == "ev" else POINTS, _unit(measure)
    before, after = (grid.values(measure) for grid in grids)

    def hover(cell: int) -> str:
        if np.isnan(gaps[cell]):
            return f"<b>{CLASS_NAMES[cell]}</b> cannot be dealt in both settings"
        ends = (shown.text(values[cell]) + shown.suffix for values in (before, after))
        margin = f"{_margin(errors[cell], measure)} (95%)" if errors[cell] else "exact"
        head = f"<b>{CLASS_NAMES[cell]}: {unit.text(gaps[cell])}</b>"
        return "<br>".join([head, " → ".join(ends), f"Margin: {margin}"])

    name = MEASURES[measure] if measure == "ev" else MEASURES[measure].lower()
    caption = Caption(
        f"Change in {name} of {_PART_NAMES[part]}",
        f"{'Per unit staked' if measure == 'ev' else 'In percentage points'}, all-in: "
        f"from {settings[0].against()} (A), to {settings[1].against()} (B).",
        _accuracy(grids, np.nan_to_num(errors).max(), measure),
        ranges=_ranges(settings),
    )
    return hand_grid(
        gaps,
        caption,
        scale=Scale.spanning(gaps, middle=0),
        unit=unit,
        hover=[hover(cell) for cell in range(169)],
        marked=hand,
        part=part,
    )


def table_size_curve(hand: str, curves: Curves, measure: Measure, *, whole: bool = True) -> Figure:
    """Draw one hand's measure against the table's size. Unless `whole`, more sizes are to come."""
    unit, sizes = _unit(measure), list(range(2, 11))
    traces, worst = [], 0.0
    for place, (setting, results) in enumerate(curves.items()):
        values = np.array([result.values(measure)[0] for result in results.values()])
        errors = np.array([result.stderrs(measure)[0] for result in results.values()])
        worst = max(worst, errors.max(initial=0))
        rises = np.diff(values, append=values[-1:])
        texts = [unit.text(value) for value in values]
        margins = [f"{_margin(error, measure)} (95%)" if error else "(exact)" for error in errors]
        traces.append(
            {
                "type": "scatter",
                "mode": "lines+markers+text" if len(curves) == 1 else "lines+markers",
                "name": f"{'AB'[place]}: {shorten(setting.rivals(), 40, placeholder=' …')}"
                if len(curves) > 1
                else hand,
                "x": list(results),
                "y": unit.factor * values,
                "error_y": {"array": unit.factor * Z_95 * errors, "width": 0},
                "text": texts,
                "textposition": ["top left" if rise > 0 else "top right" for rise in rises],
                "cliponaxis": False,
                "hovertext": [
                    f"{text}{unit.suffix} {margin}"
                    for text, margin in zip(texts, margins, strict=True)
                ],
                "hoverinfo": "text",
                "line": {"color": SERIES[place]},
                "marker": {"symbol": ("circle", "square")[place], "size": 7},
            }
        )
    if measure in ("equity", "ev"):
        traces.append(
            {
                "type": "scatter",
                "mode": "lines",
                "name": "Break-even",
                "x": sizes,
                "y": [0 if measure == "ev" else 100 / size for size in sizes],
                "line": {"color": NEUTRAL, "dash": "dot"},
                "hovertemplate": "Break-even: %{y:.1f}<extra></extra>",
            }
        )
    points = [result for results in curves.values() for result in results.values()]
    is_cut = whole and any(len(results) < len(sizes) for results in curves.values())
    caption = Caption(
        f"{MEASURES[measure]} of {hand} as the table grows",
        f"All-in against {'; and against '.join(map(Setting.rivals, curves))}."
        + (" Larger tables cannot be dealt." if is_cut else ""),
        _accuracy(points, worst, measure),
        ranges=_ranges(list(curves)),
    )
    return theme.figure(
        traces,
        caption,
        xaxis={"title": "Players", "tickvals": sizes, "range": [1.2, 10.9]},
        yaxis={"title": _MEANINGS[measure], "rangemode": "tozero"},
    )
