"""The figures of a preflop decision, and of the ranges at the end of a line."""

import numpy as np
from plotly.graph_objects import Figure

from core.arrays import Floats
from core.combos import CLASS_NAMES
from core.preflop import Node
from ui.plot import actions, formats, theme, traces
from ui.plot.colours import IN_RANGE, Scale
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption

from .shown import Shown, choices, label_at, story

# The steps of the line take a row above the chart.
_HEIGHT = theme.LAPTOP_HEIGHT - 38


def _arriving(node: Node) -> Floats:
    """Return how much of each class is here, from 0 to 1."""
    weights = node.ranges[node.seat or 0].class_weights
    scaled: Floats = weights / (weights.max() or 1)
    return scaled


def _hover(shown: Shown, node: Node) -> list[str]:
    rows = [(label_at(node, one.name), one.frequencies, one.values) for one in node.actions]
    return [
        "<br>".join(
            [
                f"<b>{name}</b>{'' if weight else ' (never gets here)'}",
                *(
                    f"{label}: {often[cell]:.0%}, EV {shown.change(worth[cell])}"
                    for label, often, worth in rows
                    if not np.isnan(worth[cell])
                ),
            ]
        )
        for cell, (name, weight) in enumerate(zip(CLASS_NAMES, _arriving(node), strict=True))
    ]


def situation(node: Node) -> str:
    """Name a decision."""
    before = story(node.spot, node.line)
    return f"{node.position} after {before}" if before else f"{node.position} first in"


def strategy_caption(shown: Shown, node: Node, setting: str = "") -> Caption:
    """Return the caption of `strategy`. A `setting` tells it from the one beside it."""
    return shown.caption(f"{situation(node)}{setting and f', {setting}'}", [node])


def strategy(
    shown: Shown, node: Node, caption: Caption, hand: str, beside: Caption | None = None
) -> Figure:
    """Draw a decision, with each cell split by action."""
    return actions.strategy_grid(
        choices(node),
        np.array([action.frequencies for action in node.actions]),
        _arriving(node),
        caption,
        hover=_hover(shown, node),
        marked=hand,
        beside=beside,
        height=_HEIGHT,
    )


def hand_values(shown: Shown, node: Node, hand: str) -> Figure:
    """Draw what each action is worth to one class."""
    cell = CLASS_NAMES.index(hand)
    values = np.nan_to_num([action.values[cell] for action in node.actions])
    labels = [
        f"{label_at(node, action.name)}<br>{action.frequencies[cell]:.0%} of the time"
        for action in node.actions
    ]
    lengths = shown.factor * values
    bars = traces.bars(labels, lengths, [""] * len(labels), colour=actions.colours(choices(node)))
    texts = traces.bar_ends(labels, np.maximum(lengths, 0), list(map(shown.change, values)))
    return theme.figure(
        [bars, texts],
        shown.caption(f"What each action is worth with {hand}", [node], f"{situation(node)}."),
        plot_height=min(56 * len(labels), 280),
        poster_plot_height=70 * len(labels),
        margin=(104, 78, 48),
        xaxis={"title": f"EV over folding, in {shown.unit}", "zeroline": True},
        yaxis={"autorange": "reversed"},
    )


def played_values(node: Node) -> Floats:
    """Return what each class gains over folding, as it is played."""
    total: Floats = np.sum([one.frequencies * one.values for one in node.actions], axis=0)
    return total


def values(shown: Shown, node: Node, hand: str) -> Figure:
    """Draw each class's EV. One that folds has that of its best other action."""
    first, *others = node.actions
    gains, folded = played_values(node), ""
    if first.name == "fold" and others:
        playing = np.max([action.values for action in others], axis=0)
        gains = np.where(first.frequencies == 1, playing, gains)
        folded = " A hand that folds shows its best other action."
    gains = np.where(_arriving(node) > 0, gains, np.nan)
    unit, name = shown.cell_unit(gains)
    figure = hand_grid(
        gains,
        shown.caption(f"{situation(node)}: EV over folding", [node], f"In {name}.{folded}"),
        scale=Scale.spanning(gains, middle=0),
        unit=unit,
        hover=_hover(shown, node),
        marked=hand,
        blanks=True,
    )
    return theme.shorten(figure, _HEIGHT)


def held(shown: Shown, node: Node, seat: int) -> Figure:
    """Draw the range that a seat ends a line with."""
    hands = node.ranges[seat]
    weights = hands.class_weights
    labels = ["" if weight > 0.995 else formats.percent(weight, 0) for weight in weights]
    title = f"{shown.table.positions[seat]} has {formats.percent(hands.share)} of hands"
    figure = hand_grid(
        np.where(weights >= 0.005, weights, np.nan),
        shown.caption(title, [node], f"After {story(node.spot, node.line) or 'folds'}."),
        scale=IN_RANGE,
        unit=formats.PERCENT,
        hover=[
            f"<b>{name}</b>: {share:.0%}" for name, share in zip(CLASS_NAMES, weights, strict=True)
        ],
        labels=labels,
        blanks=True,
    )
    return theme.shorten(figure, _HEIGHT)
