"""The figures of the fold-equity page."""

from collections.abc import Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.odds import Bluff
from ui.plot import formats, theme, traces
from ui.plot.colours import SERIES, Scale
from ui.plot.formats import Unit
from ui.plot.theme import Caption


def _when_called(bluff: Bluff, accuracy: str) -> tuple[str, str]:
    held = f"{formats.percent(bluff.equity)} equity" if bluff.equity else "no equity"
    facing = f", facing a bet of {formats.amount(bluff.bet)}" if bluff.bet else ""
    move = f"you {'raise to' if bluff.bet else 'bet'} {formats.amount(bluff.raise_to)}"
    spot = f"Pot {formats.amount(bluff.pot)}{facing}; {move}."
    return f"{spot} With {held} when called, and no more betting.", accuracy


def _size_axis(longest: float) -> dict[str, object]:
    return {"title": "Your bet or raise, in pots", "range": [0, longest]}


def break_even(bluff: Bluff, bets: Sequence[float], accuracy: str) -> Figure:
    """Draw the folds needed against the size of the raise, for bets given as shares of the pot."""
    size, own = bluff.raise_to / bluff.pot, bluff.bet / bluff.pot
    longest = max(10, 1.1 * size)
    curves = {bet: f"Over a {100 * bet:g}% bet" if bet else "No bet to face" for bet in bets}
    if not any(np.isclose(own, bet) for bet in bets):
        curves[own] = "Your spot"
    drawn = []
    for place, (bet, name) in enumerate(curves.items()):
        sizes = bet + (longest - bet) * np.linspace(0, 1, 120) ** 2
        needed = Bluff(pot=1, bet=bet, raise_to=bet + 1, equity=bluff.equity).folds_needed_at(sizes)
        style = {"colour": SERIES[place], "dash": traces.DASHES[place % 5]}
        hover = "%{x:.2f} pots: %{y:.1f}% folds"
        drawn.append(traces.line(sizes, 100 * needed, name, **style, hovertemplate=hover))
    label = f"You: {formats.percent(bluff.folds_needed)}"
    side = "bottom right" if size < 0.7 * longest and bluff.folds_needed > 0.1 else "top left"
    label = f"<br>{label}" if side == "bottom right" else label  # Clear of the curves below.
    return theme.figure(
        [*drawn, traces.point(size, 100 * bluff.folds_needed, label, side=side)],
        Caption("Folds needed to break even", *_when_called(bluff, accuracy)),
        plot_height=310,
        xaxis=_size_axis(longest),
        yaxis={"title": "Folds needed, %", "range": [0, 100]},
    )


def ev_map(bluff: Bluff, folds: float, accuracy: str) -> Figure:
    """Draw the EV over the size of the raise and the fold rate, with its zero line."""
    size, least = bluff.raise_to / bluff.pot, bluff.bet / bluff.pot
    longest = max(3.0, 2 * size)
    sizes, rates = np.linspace(least, longest, 61), np.linspace(0, 1, 51)
    evs = bluff.ev_at(sizes * bluff.pot, rates[:, None])
    heatmap = {
        "type": "heatmap",
        "x": sizes,
        "y": 100 * rates,
        "z": evs.astype(np.float32),
        "zsmooth": "best",
        "hovertemplate": "%{x:.2f} pots, %{y:.0f}% folds: %{z:,.4~r}<extra></extra>",
        **Scale.spanning(evs, middle=0).colouring(Unit(1, 0, signed=True)),
    }
    heatmap["colorbar"] |= {"ypad": 54}
    ink = "#10151d"  # The zero line lies on the scale's pale middle in either theme.
    zero = traces.line(
        sizes, 100 * bluff.folds_needed_at(sizes * bluff.pot), colour=ink, hoverinfo="skip"
    )
    label = f"You: {formats.gain(bluff.ev(folds))}"
    is_above = folds < 0.1 or bluff.folds_needed < folds < 0.9  # On the side away from the line.
    you = traces.point(size, 100 * folds, label, side="top right" if is_above else "bottom right")
    you["textfont"] |= {"color": ink, "shadow": "0 0 3px white, 0 0 3px white, 0 0 3px white"}
    assumptions, accuracy = _when_called(bluff, accuracy)
    spot = f"{assumptions} The black line is break-even."
    return theme.figure(
        [heatmap, zero, you],
        Caption("EV in chips, by size and fold rate", spot, accuracy),
        plot_height=290,
        margin=(52, 12, 90),
        xaxis=_size_axis(longest) | {"range": [least, longest]},
        yaxis={"title": "Opponent folds, %", "range": [0, 100]},
    )
