"""The figures of the fold-equity page."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.cards import Cards
from core.odds import Bluff
from ui.plot import formats, theme, traces
from ui.plot.colours import SERIES, Scale
from ui.plot.formats import Unit
from ui.plot.theme import Caption

UNDERSIZED = "This raise is below the legal minimum of twice the bet, unless it is all-in."


@dataclass(frozen=True)
class Showdown:
    """The cards that the equity when called comes from, and its accuracy."""

    hand: Range
    callers: Range
    board: Cards
    accuracy: str


def _caption(title: str, bluff: Bluff, cards: Showdown | None, note: str = "") -> Caption:
    held = f"{formats.percent(bluff.equity)} equity" if bluff.equity else "no equity"
    facing = f", facing a bet of {formats.amount(bluff.bet)}" if bluff.bet else ""
    move = f"you {'raise to' if bluff.bet else 'bet'} {formats.amount(bluff.raise_to)}"
    source, ranges = "", {}
    if cards:
        street = formats.table_cards(cards.board, ()) or " before the flop"
        source = f" ({formats.hands(cards.hand)} against {formats.hands(cards.callers)}{street})"
        ranges = {"You": cards.hand, "The callers": cards.callers}
    return Caption(
        title,
        f"Pot {formats.amount(bluff.pot)}{facing}; {move}. With {held} when called{source}, and no "
        f"more betting.{note}",
        cards.accuracy if cards else "Exact.",
        UNDERSIZED if bluff.is_below_minimum else "",
        ranges,
    )


def _size_axis(longest: float) -> dict[str, object]:
    return {"title": "Your bet or raise, in pots", "range": [0, longest]}


def break_even(bluff: Bluff, bets: Sequence[float], cards: Showdown | None) -> Figure:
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
        _caption("Folds needed to break even", bluff, cards),
        plot_height=310,
        xaxis=_size_axis(longest),
        yaxis={"title": "Folds needed, %", "range": [0, 100]},
    )


def ev_map(bluff: Bluff, folds: float, cards: Showdown | None) -> Figure:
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
    note = " The black line is break-even."
    return theme.figure(
        [heatmap, zero, you],
        _caption("EV in chips, by size and fold rate", bluff, cards, note),
        plot_height=290,
        margin=(52, 12, 90),
        xaxis=_size_axis(longest) | {"range": [least, longest]},
        yaxis={"title": "Opponent folds, %", "range": [0, 100]},
    )
