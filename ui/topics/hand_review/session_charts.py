"""The figures of many reviewed hands: the mistakes, where the loss is, and the hero's habits."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.history import Hand
from core.review import STATS, Found, Rate, Tally
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK
from ui.plot.theme import Caption

from . import replay_words as words

_MOST_BARS = 8
_MODELS = "Solver models; a cost within its model's error is not counted."


def _costs(
    labels: Sequence[str], costs: Sequence[float], caption: Caption, left: int, **more: object
) -> Figure:
    rows = max(len(labels), 4)
    bars = traces.bars(labels, costs, [f"{one:,.2f}" for one in costs], colour=BAD) | more
    empty = {"text": "No mistake found", "showarrow": False, "xref": "paper", "yref": "paper"}
    return theme.figure(
        [bars],
        caption,
        plot_height=34 * rows,
        poster_plot_height=44 * rows,
        margin=(left, 48, 48),
        xaxis={"title": "Cost, bb", "rangemode": "tozero", "showgrid": True}
        | {"visible": bool(labels)},
        yaxis={"range": [rows - 0.5, -0.5], "type": "category"}
        | {"zeroline": False, "showgrid": False, "visible": bool(labels)},
        annotations=[] if labels else [empty | {"x": 0.3, "y": 0.5}],
    )


def _coverage(total: Tally) -> str:
    return f"{total.judged:,} of {formats.count(total.decisions, 'decision')} judged."


def mistakes(hands: Sequence[Hand], wrong: Sequence[Found], total: Tally, note: str) -> Figure:
    """Draw the costliest mistakes. A click gives one's hand and action, as `place:index`."""
    worst, labels = wrong[:_MOST_BARS], list[str]()
    for place, play in worst:
        label = f"{place + 1}. {words.cards(hands[place])}, {play.street} {words.verb(play.played)}"
        while label in labels:  # Equal labels would share one bar.
            label += "\u00a0"
        labels.append(label)
    return _costs(
        labels,
        [play.loss_bb for _, play in worst],
        Caption("The costliest mistakes", f"{_coverage(total)} {note}".strip(), _MODELS),
        172,
        customdata=[f"{place}:{play.index}" for place, play in worst],
        hoverinfo="none",
    )


def losses(tallies: Mapping[str, Tally], by: str, total: Tally) -> Figure:
    """Draw the loss of the groups that have one, each with its mistakes and judged decisions."""
    worst = [(name, one) for name, one in tallies.items() if one.loss_bb][:_MOST_BARS]
    labels = [f"{name[0].upper()}{name[1:]} ({one.mistakes}/{one.judged})" for name, one in worst]
    note = f"In brackets: mistakes, of decisions judged. {_coverage(total)}"
    left = 16 + round(6.6 * max(map(len, labels), default=8))
    caption = Caption(f"The loss by {by}", note, _MODELS)
    return _costs(labels, [one.loss_bb for _, one in worst], caption, left)


def rates(rows: Mapping[str, Rate], title: str, hands: int) -> Figure:
    """Draw each rate with its margin, beside the equilibrium's."""
    labels = [
        f"{STATS.get(name, name)}<br>{r.times:,} of {r.chances:,}" for name, r in rows.items()
    ]
    shares = 100 * np.array([rate.share for rate in rows.values()])
    low, high = 100 * np.array([rate.interval for rate in rows.values()]).reshape(-1, 2).T
    solved = [None if r.equilibrium is None else 100 * r.equilibrium for r in rows.values()]
    points: dict[str, object] = {
        "type": "scatter",
        "mode": "markers+text",
        "y": labels,
        "cliponaxis": False,
    }
    points |= {"hoverinfo": "skip"}
    margins = {"array": high - shares, "arrayminus": shares - low, "color": MARK, "thickness": 1.5}
    own: dict[str, object] = {
        "name": "You",
        "x": shares,
        "error_x": margins,
        "marker": {"color": MARK, "size": 9},
    }
    own |= {"text": [f"{share:.0f}" for share in shares], "textposition": "top center"}
    own |= {"textfont": {"color": MARK}}
    model: dict[str, object] = {"name": "Equilibrium", "x": solved, "textposition": "bottom center"}
    model["text"] = ["" if share is None else f"{share:.0f}" for share in solved]
    model |= {"marker": {"color": GOOD, "size": 12, "symbol": "diamond-open", "line": {"width": 2}}}
    caption = Caption(
        title,
        f"{formats.count(hands, 'hand')}. The equilibrium plays the same cards, in the spots that "
        "were judged.",
        "Lines are 95% margins.",
    )
    return theme.figure(
        [points | own, points | model | {"textfont": {"color": GOOD}}],
        caption,
        plot_height=50 * max(len(labels), 3),
        poster_plot_height=60 * max(len(labels), 4),
        margin=(104, 16, 48),
        xaxis={"title": "Share of the chances, %", "range": [-3, 103], "showgrid": True},
        yaxis={"range": [len(labels) - 0.4, -0.6], "type": "category", "showgrid": False},
    )
