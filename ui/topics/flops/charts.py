"""The figures of the flops page."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core import format_cards
from core.arrays import Floats
from ui.plot import formats, theme, traces
from ui.plot.colours import GOOD, NEUTRAL, SERIES, cells
from ui.plot.hand_grid import outline
from ui.plot.theme import Caption

from .survey import HITS, MEASURES, SEATS, Crossing, Question, Survey

# Single flops are tiles in rows that fit a phone. Of a longer list, the two ends are drawn.
_ACROSS, _ROWS_AT_AN_END = 6, 5


def _title(question: Question, on: str) -> str:
    unit = "in points" if question.player == "lead" else "in %"
    return f"{question.quantity()}, {unit}, {on}"


def _hover(name: str, question: Question, both: Floats, weight: int, chance: float) -> str:
    seats = ", ".join(f"{seat} {share:.2%}" for seat, share in zip(SEATS, both, strict=True))
    return (
        f"<b>{name}</b><br>{MEASURES[question.measure]}: {seats}<br>"
        f"{formats.count(weight, 'flop')}, {formats.small_percent(chance)} of the time"
    )


def textures(survey: Survey, crossing: Crossing) -> Figure:
    """Draw the mean of each group. A click gives its textures, as in `high=A,suits=rainbow`."""
    question, shape = survey.question, (len(crossing.rows), len(crossing.columns))
    values, labels = np.full(shape, np.nan), np.full(shape, "", object)
    for cell, group in crossing.cells.items():
        values[cell] = question.pick(group.both)
        labels[cell] = question.unit.text(values[cell])
    # A rare group, such as three deuces, would otherwise take all the colour.
    scale, colours = survey.scale(np.array([question.pick(one.both) for one in crossing.common()]))
    groups, (rows, columns) = crossing.cells.values(), np.array(list(crossing.cells)).T
    heatmaps = cells(values, labels, scale, question.unit)
    clicks = [",".join(map("=".join, group.textures.items())) for group in groups]
    hover = [
        _hover(f"{one.name[0].upper()}{one.name[1:]}", question, one.both, one.weight, one.chance)
        for one in groups
    ]
    titles = [name.replace("-c", "-<br>c") for name in crossing.columns]
    head = 34 if titles != list(crossing.columns) else 20
    height = head + min(24 * 14, 48 * shape[0])
    return theme.figure(
        [
            *(heatmap | {"textfont": heatmap["textfont"] | {"size": 12}} for heatmap in heatmaps),
            traces.targets(columns, rows, clicks, hover),
        ],
        question.caption(_title(question, f"on {question.kept()}"), colours),
        plot_height=height,
        poster_plot_height=height * 4 // 3,
        margin=(12 + 7 * max(map(len, crossing.rows)), 2, 38),
        xaxis=_ticks(titles) | {"side": "top", "range": [-0.5, shape[1] - 0.5]},
        yaxis=_ticks(crossing.rows)
        | {"domain": [0, 1 - head / height], "range": [shape[0] - 0.5, -0.5]},
        hoverdistance=-1,
    )


def _ticks(names: Sequence[str]) -> dict[str, object]:
    plain = {"showgrid": False, "zeroline": False, "ticks": "", "tickangle": 0}
    return plain | {"tickvals": list(range(len(names))), "ticktext": names}


def single_flops(survey: Survey, marked: int | None) -> Figure:
    """Draw flops as tiles, from the highest value down. A click gives a flop's cards."""
    question, flops, shown = survey.question, survey.flops, survey.ranked
    end, marks = _ACROSS * _ROWS_AT_AN_END, []
    listed = f"{question.kept()} ({len(shown):,} distinct)"
    which = f"Of {listed}, the highest come first."
    if len(shown) > 2 * end:
        which = f"Of {listed}, the {end} highest and the {end} lowest."
        shown, gap = np.append(shown[:end], shown[-end:]), _ROWS_AT_AN_END - 0.5
        across = {"x0": -0.5, "x1": _ACROSS - 0.5, "y0": gap, "y1": gap}
        marks.append({"type": "line", "line": {"color": NEUTRAL, "width": 5}, **across})
    rows, columns = np.divmod(np.arange(len(shown)), _ACROSS)
    names, both = (
        [format_cards(flops.boards[one]) for one in shown],
        survey.measured(question.measure),
    )
    shape = (rows[-1] + 1, _ACROSS)
    values, labels = np.full(shape, np.nan), np.full(shape, "", object)
    values[rows, columns] = survey.values[shown]
    labels[rows, columns] = [
        f"{name}<br>{question.unit.text(value)}"
        for name, value in zip(names, survey.values[shown], strict=True)
    ]
    hover = [
        _hover(name, question, both[:, one], int(flops.weights[one]), flops.chances[one])
        for name, one in zip(names, shown, strict=True)
    ]
    scale, colours = survey.scale(survey.values[shown])
    marks += [outline(*divmod(int(tile), _ACROSS)) for tile in np.flatnonzero(shown == marked)]
    height = 35 * max(shape[0], 2)
    return theme.figure(
        [
            *cells(values, labels, scale, question.unit),
            traces.targets(columns, rows, names, hover),
        ],
        question.caption(_title(question, "flop by flop"), f"{which} {colours}"),
        plot_height=height,
        poster_plot_height=height * 3 // 2,
        margin=(2, 2, 38),
        xaxis={"visible": False, "range": [-0.52, _ACROSS - 0.48]},
        yaxis={"visible": False, "range": [shape[0] - 0.45, -0.55]},
        shapes=marks,
        hoverdistance=-1,
    )


def hits(shares: Mapping[str, Floats], caption: Caption, beside: Caption, longest: float) -> Figure:
    """Draw how often each seat holds some made hands or draws. A click gives one's key."""
    bars = [
        traces.bars(
            [HITS[key] for key in shares],
            [100 * both[seat] for both in shares.values()],
            [formats.percent(both[seat]) for both in shares.values()],
            name,
            colour=colour,
            customdata=list(shares),
            hoverinfo="none",
            textfont={"size": 10},
        )
        for seat, (name, colour) in enumerate(zip(SEATS, (GOOD, SERIES[1]), strict=True))
    ]
    return theme.figure(
        bars,
        caption,
        plot_height=10 + 24 * max(len(shares), 2),
        poster_plot_height=40 + 36 * max(len(shares), 2),
        margin=(128, 44, 4),
        beside=beside,
        bargap=0.12,
        xaxis={"visible": False, "range": [0, 100 * longest]},
        yaxis={"autorange": "reversed", "type": "category"},
    )
