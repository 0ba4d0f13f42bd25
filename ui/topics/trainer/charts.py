"""The trainer's figures: a guess at an equity, and the score card."""

import math
from collections.abc import Sequence
from typing import Any

from plotly.graph_objects import Figure

from core.drills import Mark, score
from core.equity import HandResult
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK, NEUTRAL, SERIES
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


def score_card(kinds: Sequence[str], marks: Sequence[Mark], drill: str, accuracy: str) -> Figure:
    """Draw what each question cost. It names no hand and no answer, and so spoils nothing."""
    total, numbers = score(marks), list(range(1, len(marks) + 1))
    losses = [mark.lost_bb for mark in marks]
    top = 1.15 * max(*losses, 0.5)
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
        1.44 * top,
        xref="paper",
        font={"size": 34, "color": GOOD},
    )
    each = f"{lost(total.lost_bb)} lost, {lost(total.lost_bb / total.questions)} a question"
    summary = _text(each, 0.5, 1.18 * top, xref="paper", font={"size": 16})
    step = 10 ** math.floor(math.log10(top))
    step *= 0.2 if top < 1.2 * step else 0.5 if top < 3 * step else 2 if top > 6 * step else 1
    return theme.figure(
        [bars, verdicts],
        Caption("Holdem Lab trainer: my score", drill, accuracy),
        plot_height=290,
        poster_plot_height=330,
        xaxis={
            "title": "Question",
            "tickvals": numbers if is_roomy else [1, *numbers[4::5]],
            "range": [0.4, len(marks) + 0.6],
        },
        yaxis={
            "title": "Expected value lost, bb",
            "range": [-0.2 * top, 1.62 * top],
            "tickvals": [round(place * step, 6) for place in range(int(top / step) + 1)],
            "zerolinecolor": NEUTRAL,
        },
        annotations=[headline, summary],
    )
