"""Heads-up push/fold across depths: the classic chart, and the small blind's value."""

from typing import Literal

import numpy as np
from plotly.graph_objects import Figure

from core import limits
from core.combos import CLASS_NAMES
from core.tournament import Blinds
from core.tournament.push_fold import Depths
from ui.plot import formats, theme, traces
from ui.plot.colours import Scale
from ui.plot.formats import Unit
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption
from ui.plot.tournament import blinds_text

Move = Literal["shove", "call"]
Runs = list[tuple[float, float]]


def accuracy(depths: Depths) -> str:
    """Give the largest exploitability at any depth."""
    return f"Exploitability up to {formats.amount(depths.exploitability.max(), 1)} bb."


def runs_text(runs: Runs) -> str:
    """Describe the stacks at which a hand makes a move.

    >>> runs_text([(1.0, 2.3), (5.1, 7.1)])
    'up to 2.3 bb, and from 5.1 to 7.1 bb'
    """
    if runs == [(1, limits.PUSH_FOLD_BB)]:
        return f"at every stack up to {limits.PUSH_FOLD_BB:g} bb"
    parts = [
        f"up to {high:g} bb"
        if low == 1
        else f"from {low:g} to {high:g} bb"
        if low < high
        else f"at {low:g} bb"
        for low, high in runs
    ]
    return ", and ".join(parts) or "at no stack"


def _caption(depths: Depths, blinds: Blinds, move: Move) -> Caption:
    seat = "SB" if move == "shove" else "BB"
    note = f"Heads-up for chips, in big blinds before posting. {blinds_text(blinds)}."
    return Caption(
        f"The largest stack at which the {seat} {move}s",
        f"{note} *\u00a0marks a gap: it folds at some smaller stacks.",
        accuracy(depths),
    )


def classic(depths: Depths, blinds: Blinds, move: Move, hand: str) -> Figure:
    """Draw the largest stack at which each hand makes a move."""
    stretches = depths.stretches(move)
    largest = np.array([runs[-1][1] if runs else np.nan for runs in stretches])
    labels = [
        (f"{top:g}+" if top == limits.PUSH_FOLD_BB else f"{top:.1f}")
        + ("*" if len(runs) > 1 else "")
        for top, runs in zip(largest, stretches, strict=True)
    ]
    return hand_grid(
        largest,
        _caption(depths, blinds, move),
        scale=Scale(1, limits.PUSH_FOLD_BB),
        unit=Unit(1, 1),
        hover=[
            f"<b>{name}</b> {move}s {runs_text(runs)}"
            for name, runs in zip(CLASS_NAMES, stretches, strict=True)
        ],
        labels=labels,
        blanks=True,
        marked=hand,
    )


def value(depths: Depths, blinds: Blinds, step: int) -> Figure:
    """Draw the small blind's value against the stacks, and mark one of them."""
    stacks, values = depths.stacks, depths.values
    hover = [
        f"{stack:g} bb: {formats.signed(worth, 4)} bb"
        for stack, worth in zip(stacks, values, strict=True)
    ]
    side = "top right" if stacks[step] < 13 else "bottom left"
    return theme.figure(
        [
            traces.guide([0, stacks[-1]], [0, 0]),
            traces.line(stacks, values, hovertext=hover, hoverinfo="text"),
            traces.point(stacks[step], values[step], hover[step], side=side),
        ],
        Caption(
            "What the small blind wins in each hand",
            f"Heads-up push/fold for chips, at equilibrium. {blinds_text(blinds)}.",
            accuracy(depths),
        ),
        margin=(60, 12, 48),
        xaxis={"title": "Effective stack before posting, bb", "range": [0, stacks[-1] + 0.3]},
        yaxis={"title": "Expected change, bb", "zeroline": False},
    )
