"""The figures of the ICM page."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.arrays import Floats
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, NEUTRAL, SERIES
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament, plain, player_axis

MOST_BARS = 10


def _paired_bars(
    spot: ShownTournament,
    seats: Sequence[int],
    series: Sequence[tuple[str, str, Floats, list[str]]],
    caption: Caption,
    title: str,
) -> Figure:
    """Draw a bar of each series, given by its name, colour, lengths and texts, for each player."""
    rows = list(range(len(seats)))
    bars = [
        traces.bars([], lengths, texts, name, colour=colour, y=rows, textfont={"size": 12})
        for name, colour, lengths, texts in series
    ]
    lengths = np.concatenate([lengths for _, _, lengths, _ in series])
    low, high = min(lengths.min(), 0), max(lengths.max(), 0)
    # Room for the texts at the bars' ends, as a phone needs it.
    longest = max(len(text) for *_, texts in series for text in texts)
    share = min(0.027 * longest + 0.03, 0.36 if low < 0 else 0.6)
    room = (high - low or 1) * share / (1 - share * (2 if low < 0 else 1))
    axis, left = player_axis([spot.labels[seat] for seat in seats])
    return theme.figure(
        bars,
        caption,
        plot_height=max(240, max(34, 18 * len(series)) * len(seats)),
        poster_plot_height=max(340, 46 * len(seats)),
        margin=(left, 8, 48),
        xaxis={
            "title": title,
            "range": [low - room if low < 0 else 0, high + room],
            "zeroline": True,
        },
        yaxis=axis,
        barmode="group",
        bargap=0.22,
    )


def _part(spot: ShownTournament, seats: Sequence[int]) -> str:
    return f" Only {len(seats)} are shown." if len(seats) < len(spot.stacks) else ""


def shares(spot: ShownTournament, values: Floats, player: int) -> Figure:
    """Draw each player's share of the chips beside their share of the prizes."""
    seats = spot.shown(MOST_BARS, player)
    chips, prizes = spot.chip_shares[seats], values[seats] / spot.pool
    digits = 1 if chips.max() > 0.05 else 2 if chips.max() > 0.005 else 4
    worth = [
        f"{formats.percent(share, digits)} = {spot.money(value)}"
        if spot.payouts.unit != "%"
        else formats.percent(share, digits)
        for share, value in zip(prizes, values[seats], strict=True)
    ]
    series = [
        ("Chips", NEUTRAL, 100 * chips, [formats.percent(share, digits) for share in chips]),
        ("Prizes", GOOD, 100 * prizes, worth),
    ]
    caption = Caption(
        "Share of the chips and of the prizes",
        spot.assumptions() + _part(spot, seats),
        spot.accuracy(),
    )
    return _paired_bars(spot, seats, series, caption, "Share of all that is in play, %")


def by_depth(
    spot: ShownTournament, values: Floats, labels: Sequence[str], notes: tuple[str, str, str]
) -> Figure:
    """Draw how far each player's value is from plain ICM, which is row 0, at each depth.

    `notes` are the caption's assumptions, accuracy and warning.
    """
    series = [
        (
            f"{formats.count(depth, 'hand')} ahead",
            SERIES[(0, 2, 6)[depth - 1]],
            row - values[0],
            [spot.money(value) for value in row],
        )
        for depth, row in enumerate(values[1:], 1)
    ]
    caption = Caption(
        "What the next hands do to each stack's value",
        f"A bar is the change, and its label the new value. {notes[0]}",
        *notes[1:],
    )
    title = f"Change from plain ICM, {spot.money_unit}"
    figure = _paired_bars(spot, range(len(labels)), series, caption, title)
    names = [
        f"{plain(label)}\u00a0<br>ICM {spot.money(value)}\u00a0"
        for label, value in zip(labels, values[0], strict=True)
    ]
    left = max(figure.layout.margin.l, 38 + 7 * len(spot.money(values.max())))
    figure.layout.meta["poster"]["margin"]["l"] = left + 34
    figure.layout.yaxis.ticktext, figure.layout.margin.l = names, left
    return figure


def curve(spot: ShownTournament, player: int, chips: Floats, values: Floats, now: float) -> Figure:
    """Draw one player's value against their stack, beside a value in proportion to chips."""
    stack, reach = spot.stacks[player], chips[-1]
    hover = [f"{spot.chips(x)}: {spot.money(y)}" for x, y in zip(chips, values, strict=True)]
    side = "bottom right" if stack < 0.7 * reach else "bottom left"
    lines = [
        traces.line(chips, values, "ICM value", hovertext=hover, hoverinfo="text"),
        traces.guide([0, reach], [0, spot.in_proportion(reach)], "Chip share"),
        traces.point(stack, now, f"Now: {spot.money(now)}", side=side if now else "top right"),
    ]
    caption = Caption(
        f"Value against the stack of {spot.labels[player]}",
        f"{spot.assumptions()} The others share the rest of the chips as they do now.",
        spot.accuracy(),
    )
    return theme.figure(
        lines,
        caption,
        xaxis={"title": f"Stack, {spot.listed.unit or 'chips'}", "range": [0, 1.02 * reach]},
        yaxis={"title": f"Value, {spot.money_unit}", "rangemode": "tozero"},
    )


def swings(
    spot: ShownTournament, player: int, opponent: int, chips: float, changes: Mapping[str, Floats]
) -> Figure:
    """Draw what everybody gains when one player wins, and loses, some chips against another."""
    seats = spot.shown(MOST_BARS, player, opponent)
    series = [
        (name, colour, changes[key][seats], [spot.change(gain) for gain in changes[key][seats]])
        for key, name, colour in (("win", "If won", GOOD), ("lose", "If lost", BAD))
    ]
    caption = Caption(
        f"{spot.labels[player]} plays {spot.labels[opponent]} for {spot.chips(chips)}",
        spot.assumptions() + _part(spot, seats),
        spot.accuracy(),
    )
    return _paired_bars(spot, seats, series, caption, f"Change in value, {spot.money_unit}")
