"""The trainer's figures: a guess, a range, the score card, and a group's misses."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.combos import CLASS_NAMES
from core.drills import Mark, Option, Tally, score
from core.equity import HandResult
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, IN_RANGE, MARK, NEUTRAL, SERIES
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption
from ui.topics.equity.charts import Table


def _text(text: str, x: float, y: float, **more: Any) -> dict[str, Any]:
    return {"text": text, "x": x, "y": y, "showarrow": False, **more}


def guessed_equity(spot: Table, hero: HandResult, guess: float) -> Figure:
    """Draw a guess beside the equity, and the wins and ties that make it up."""
    shares = {"Your guess": guess, "Equity": hero.equity, "Win": hero.win, "Tie": hero.tie}
    bars = traces.bars(
        list(shares),
        [100 * share for share in shares.values()],
        [f"{guess:.0%}", *(formats.percent(share, 2) for share in list(shares.values())[1:])],
        colour=[MARK, GOOD, SERIES[5], NEUTRAL],
    )
    return theme.figure(
        [bars],
        Caption(
            f"The equity of {spot.name(0)}",
            f"All-in against {spot.name(1, 70)}{spot.street()}.",
            "Exact.",
            ranges={"The rival": spot.ranges[1]},
        ),
        plot_height=200,
        poster_plot_height=260,
        margin=(78, 40, 28),
        xaxis={"ticksuffix": "%", "range": [0, 100]},
        yaxis={"autorange": "reversed"},
    )


def lost(big_blinds: float) -> str:
    """Describe a loss."""
    return f"{big_blinds:,.2f} bb"


def losses(labels: Sequence[str], options: Sequence[Option], own: int, caption: Caption) -> Figure:
    """Draw what each action loses beside its margin. The one of index `own` was guessed."""
    rows = [
        f"{f'<b>{label}</b> (you)' if index == own else label}<br>solver {one.frequency:.0%}"
        for index, (label, one) in enumerate(zip(labels, options, strict=True))
    ]
    lengths, margins = np.array([(one.lost_bb, one.margin_bb) for one in options]).T
    ends = np.maximum(lengths, margins)
    colours = [GOOD if one.right else BAD for one in options]
    marks = {
        "type": "scatter",
        "mode": "markers",
        "x": margins,
        "y": rows,
        "marker": {"symbol": "line-ns", "size": 24, "line": {"color": NEUTRAL, "width": 2.5}},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    texts = [f"{'✓' if one.right else '✗'} {one.lost_bb:,.2f}" for one in options]
    return theme.figure(
        [
            traces.bars(rows, lengths, [""] * len(rows), colour=colours),
            marks,
            traces.bar_ends(rows, ends, texts),
        ],
        caption,
        plot_height=min(56 * len(rows), max(260, 34 * len(rows))),
        poster_plot_height=70 * len(rows),
        margin=(122, 62, 48),
        xaxis={"title": "Expected value lost, bb", "range": [0, max(ends.max(), 0.05)]},
        yaxis={"range": [len(rows) - 0.5, -0.5], "showgrid": False},
    )


def range_grid(hands: Range, name: str, marked: str | None = None) -> Figure:
    """Draw a range, with the weights of the classes that are partly in it."""
    weights = hands.class_weights
    figure = hand_grid(
        np.where(weights > 0, weights, np.nan),
        Caption(name, f"{formats.combos(hands)}.", "Exact."),
        scale=IN_RANGE,
        unit=formats.PERCENT,
        hover=list(map("<b>{}</b>: {:.0%}".format, CLASS_NAMES, weights)),
        labels=["" if weight > 0.995 else formats.percent(weight, 0) for weight in weights],
        marked=marked,
        blanks=True,
    )
    return theme.shorten(figure, theme.LAPTOP_HEIGHT - 48)


def misses(found: Tally, drill: str, accuracy: str) -> Figure:
    """Draw the share of a group that missed each question. It names nobody."""
    rows = [(one.number, one.score.questions - one.score.right, one.score) for one in found.hardest]
    texts = [f"{missed}/{total.questions}" for _, missed, total in rows]
    numbers, is_roomy = list(range(1, found.length + 1)), found.length <= 12
    bars = {
        "type": "bar",
        "x": [number for number, _, _ in rows],
        "y": [100 * missed / total.questions for _, missed, total in rows],
        "text": texts if is_roomy else None,
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "width": min(0.7, 0.1 * found.length),
        "marker": {"color": BAD},
        "hovertext": [f"{text} missed" for text in texts],
        "hoverinfo": "text",
    }
    group = formats.count(len(found.students), "student")
    return theme.figure(
        [bars],
        Caption("Which questions the group missed", f"{drill} First guesses of {group}.", accuracy),
        plot_height=180,
        margin=(60, 12, 48),
        xaxis={
            "title": "Question",
            "tickvals": numbers if is_roomy else [1, *numbers[4::5]],
            "range": [0.4, found.length + 0.6],
        },
        yaxis={"title": "Missed", "ticksuffix": "%", "range": [0, 112], "dtick": 25},
    )


def score_card(
    kinds: Sequence[str],
    by_number: Mapping[int, Mark],
    drill: str,
    accuracy: str,
    code: str = "",
    *,
    has_values: bool = True,
) -> Figure:
    """Draw what each question cost. It names no hand and no answer, and so spoils nothing.

    `code` is the student's result code, with their name after it.
    """
    numbers, marks = list(by_number), list(by_number.values())
    total = score(marks)
    losses = [mark.lost_bb for mark in marks]
    top = 1.15 * max(*losses, 0.5)
    name = code.partition(" (")[2].removesuffix(")")
    colours = [GOOD if mark.right else BAD for mark in marks]
    is_roomy = len(marks) <= 12
    bars = {
        "type": "bar",
        "x": numbers,
        "y": losses,
        "text": [f"{loss:.2f}" if is_roomy and loss >= 0.005 else "" for loss in losses],
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "width": min(0.7, 0.1 * len(marks)),
        "marker": {"color": colours},
        "hovertext": [f"{kind}: {lost(loss)}" for kind, loss in zip(kinds, losses, strict=True)],
        "hoverinfo": "text",
    }
    verdicts = {
        "type": "scatter",
        "mode": "markers+text",
        "x": numbers,
        "y": [-0.1 * top] * len(marks),
        "text": ["✓" if mark.right else "✗" for mark in marks],
        "textfont": {"color": "white", "size": 15 if is_roomy else 9},
        "marker": {"color": colours, "size": 24 if is_roomy else 11},
        "hoverinfo": "skip",
    }
    headline = _text(
        f"<b>{total.right} of {total.questions} right</b>",
        0.5,
        (1.44 if has_values else 0.45) * top,
        xref="paper",
        font={"size": 34, "color": GOOD},
    )
    each = f"{lost(total.lost_bb)} lost, {lost(total.lost_bb / total.questions)} a question"
    summary = _text(each, 0.5, 1.18 * top, xref="paper", font={"size": 16})
    step = 10 ** math.floor(math.log10(top))
    step *= 0.2 if top < 1.2 * step else 0.5 if top < 3 * step else 2 if top > 6 * step else 1
    return theme.figure(
        [bars, verdicts],
        Caption(
            f"Holdem Lab trainer: {name or 'my score'}",
            f"{drill} {code and f'Result code: {code}.'}".strip(),
            accuracy,
        ),
        plot_height=270 if has_values else 130,
        poster_plot_height=330 if has_values else 150,
        xaxis={
            "title": "Question",
            "tickvals": numbers if is_roomy else [1, *numbers[4::5]],
            "range": [0.4, numbers[-1] + 0.6],
        },
        yaxis={
            "title": "Expected value lost, bb",
            "range": [-0.2 * top, (1.62 if has_values else 0.7) * top],
            "visible": has_values,
            "tickvals": [round(place * step, 6) for place in range(int(top / step) + 1)],
            "zerolinecolor": NEUTRAL,
        },
        annotations=[headline, summary] if has_values else [headline],
    )
