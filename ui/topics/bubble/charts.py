"""The figures of the bubble page."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.arrays import Floats
from core.combos import CLASS_NAMES
from core.equity import Grid
from core.tournament import Blinds, Call, Widths
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, NEUTRAL, Scale, cells
from ui.plot.formats import Unit
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament, blinds_text, plain, player_axis

_STRONGEST_FACTOR = 10.0
_NAMED_RANKS = (1, 2, 3, 4, 8, 14)
_REACH = (-0.5, 5.25)


@dataclass(frozen=True, eq=False)
class Shove:
    """A call to be judged: the spot, the shover's range, and the hand to single out."""

    spot: ShownTournament
    blinds: Blinds
    sb_seat: int
    call: Call
    hands: Range
    showdowns: Grid
    hand: str

    @property
    def cell(self) -> int:
        """The chosen hand's place in the grid."""
        return CLASS_NAMES.index(self.hand)

    @property
    def positions(self) -> dict[int, str]:
        """The two blinds, by seat."""
        return {self.sb_seat: "SB", (self.sb_seat + 1) % len(self.spot.stacks): "BB"}

    def caption(self, title: str, note: str = "", *, money: bool = True) -> Caption:
        """Return a caption with the spot and the shover's range, after a `note`."""
        accuracy = self.spot.accuracy() if money else "Exact."
        spot = f"{note} {self.assumptions()}".strip()
        return Caption(title, spot, accuracy, ranges={"The shove": self.hands})

    def assumptions(self, *, hands: bool = True) -> str:
        """Describe the spot, for a caption."""
        labels = list(self.spot.labels)
        for seat, position in self.positions.items():
            if position not in labels[seat]:
                labels[seat] += f" ({position})"
        held = f" {formats.hands(self.hands, 40)}" if hands else ""
        action = f"{labels[self.call.shover]} shoves{held} into {labels[self.call.caller]}"
        return f"{self.spot.assumptions()} {blinds_text(self.blinds)}. {action}."


def equities(shove: Shove) -> Figure:
    """Draw every hand's equity, the best first, against the equity needed in chips and money."""
    call, equity = shove.call, 100 * shove.showdowns.values()
    order = np.argsort(-equity, kind="stable")
    ranks = np.log(np.argsort(order) + 1)  # The best hands, which decide a call, get the most room.
    gains = call.money.gains(shove.showdowns)
    for_money, for_chips = gains > 0, call.chips.gains(shove.showdowns) > 0
    groups = (
        ("Call", for_money, GOOD, "circle", 8),
        ("Chips only", for_chips & ~for_money, BAD, "diamond", 6),
        ("Fold", ~for_chips & ~for_money, NEUTRAL, "circle", 4),
    )
    hover = [
        f"<b>{name}</b>: {share:.2f}% equity<br>A call gains {shove.spot.change(gain)}"
        for name, share, gain in zip(CLASS_NAMES, equity.tolist(), gains.tolist(), strict=True)
    ]
    drawn = [
        {
            "type": "scatter",
            "mode": "markers",
            "name": name,
            "x": ranks[chosen],
            "y": equity[chosen],
            "marker": {"color": colour, "symbol": symbol, "size": size},
            "customdata": list(compress(CLASS_NAMES, chosen.tolist())),
            "hovertext": list(compress(hover, chosen.tolist())),
            "hoverinfo": "text",
        }
        for name, chosen, colour, symbol, size in groups
        if chosen.any()
    ]
    needed = [
        (name, 100 * stakes.required_equity, colour, dash)
        for name, stakes, colour, dash in (
            ("money", call.money, GOOD, "solid"),
            ("chips", call.chips, BAD, "dash"),
        )
        if not np.isnan(stakes.required_equity)
    ]
    heights = [*equity[~np.isnan(equity)], *(height for _, height, _, _ in needed)]
    low, high = min(heights) - 6, max(heights) + 6
    is_close = len(needed) == 2 and abs(needed[0][1] - needed[1][1]) < (high - low) / 12
    labels = []
    for name, height, colour, dash in needed:
        drawn.append(traces.line(_REACH, [height] * 2, colour=colour, dash=dash, hoverinfo="skip"))
        # The hands fall from left to right, leaving room above on the right or below on the left.
        on_left = np.count_nonzero(equity > height) > _NAMED_RANKS[-1]
        is_below = name == "chips" if is_close else on_left
        labels.append(
            {
                "x": _REACH[0 if on_left else 1],
                "y": height,
                "text": f"Needed in {name}: {height:.1f}%",
                "font": {"color": colour, "size": 13, "weight": 600},
                "xanchor": "left" if on_left else "right",
                "yanchor": "top" if is_below else "bottom",
                "showarrow": False,
            }
        )
    mine, rank, line = equity[shove.cell], ranks[shove.cell], (high - low) / 14  # A line of text.
    is_crowded = rank > np.log(3) and any(
        abs(mine + line * (0.3 if label["yanchor"] == "bottom" else 1.3) - label["y"]) < 1.1 * line
        for label in labels
        if label["xanchor"] == "right"
    )
    side = "bottom left" if is_crowded or rank >= np.log(50) else "top right"
    for cell in order[np.subtract(_NAMED_RANKS, 1)]:
        is_covered = side == "bottom left" and abs(equity[cell] - mine) < 1.3 * line
        if cell != shove.cell and not np.isnan(equity[cell]) and not is_covered:
            place = {"x": ranks[cell], "y": equity[cell], "xanchor": "right", "yanchor": "top"}
            labels.append(place | {"text": CLASS_NAMES[cell], "showarrow": False, "xshift": 3})
    if not np.isnan(mine):
        drawn.append(traces.point(rank, mine, f"{shove.hand} {mine:.1f}%", side=side))
    ticks = [1, 2, 5, 10, 20, 50, 169]
    return theme.figure(
        drawn,
        shove.caption("Which hands can call the shove?"),
        plot_height=280,
        xaxis={
            "title": "Rank among the 169 hands, log scale",
            "tickvals": np.log(ticks),
            "ticktext": ticks,
            "range": _REACH,
            "zeroline": False,
        },
        yaxis={"title": "Equity against the shove, %", "range": [low, high]},
        annotations=labels,
    )


def _grid_unit(shove: Shove, *, money: bool) -> tuple[Unit, str]:
    """Return a unit in which every gain fits its cell, and the unit's name."""
    stakes = shove.call.money if money else shove.call.chips
    factor, name = 1.0, shove.spot.money_unit if money else shove.spot.listed.unit or "chips"
    if not money and shove.blinds.big:
        factor, name = 1 / shove.blinds.big, "big blinds"
    return formats.cell_unit(stakes.gains(shove.showdowns), name, factor)


def _grid_caption(shove: Shove, *, money: bool) -> Caption:
    stakes = shove.call.money if money else shove.call.chips
    calls = stakes.calling_range(shove.showdowns)
    _, unit = _grid_unit(shove, money=money)
    return shove.caption(
        f"For {'money' if money else 'chips'}, {formats.percent(calls.share)} of hands call",
        f"A call's gain in {unit}; the colour is its share of what is at stake.",
        money=money,
    )


def gains(shove: Shove, *, money: bool) -> Figure:
    """Draw what each hand gains by calling, in money or in chips."""
    stakes = shove.call.money if money else shove.call.chips
    values = stakes.gains(shove.showdowns)
    win, tie, equity = (shove.showdowns.values(name) for name in ("win", "tie", "equity"))
    word = shove.spot.change if money else lambda gain: f"{formats.signed(gain)} in chips"
    hover = [
        f"<b>{name}: {word(gain)}</b><br>"
        f"Win {win[cell]:.2%}<br>Tie {tie[cell]:.2%}<br>Equity {equity[cell]:.2%}"
        for cell, (name, gain) in enumerate(zip(CLASS_NAMES, np.nan_to_num(values), strict=True))
    ]
    # Money and chips have no unit in common, but as shares of the swing they take one scale.
    in_money, in_chips = (
        each.relative_gains(shove.showdowns) for each in (shove.call.money, shove.call.chips)
    )
    unit, _ = _grid_unit(shove, money=money)
    return hand_grid(
        in_money if money else in_chips,
        _grid_caption(shove, money=money),
        scale=Scale.spanning(in_money, in_chips, middle=0),
        unit=formats.POINTS,
        labels=[unit.text(value) for value in values],
        hover=hover,
        marked=shove.hand,
        beside=_grid_caption(shove, money=not money),
        bordered=values > 0,
    )


def widths(shove: Shove, by_width: Widths) -> Figure:
    """Draw one hand's gain from calling against the width of the shove."""
    spot, shares = shove.spot, 100 * by_width.shares
    hover = [
        f"Top {share:.1f}%: {spot.change(gain)}"
        for share, gain in zip(shares, by_width.gains, strict=True)
    ]
    drawn = [
        traces.guide([0, 100], [0, 0]),
        traces.line(shares, by_width.gains, hovertext=hover, hoverinfo="text"),
    ]
    for flip in by_width.flips[-1:]:
        side = "top left" if flip > 0.3 else "bottom right"
        drawn.append(traces.point(100 * flip, 0, f"Flips at {flip:.1%}", side=side))
    caption = Caption(
        f"Calling with {shove.hand} as the shove widens",
        f"{shove.assumptions(hands=False)} Hands rank by equity against two random hands.",
        spot.accuracy(),
    )
    return theme.figure(
        drawn,
        caption,
        xaxis={"title": "The shove: top % of hands", "range": [0, 102]},
        yaxis={"title": f"Gain over folding, {spot.money_unit}", "zeroline": False},
    )


def factor_text(factor: float) -> str:
    """Return a bubble factor, which may be infinite or have no meaning."""
    if not np.isfinite(factor):
        return "–" if np.isnan(factor) else "∞"
    return f"{factor:.2f}" if factor < 100 else f"{factor:,.0f}" if factor < 1e4 else ">9,999"


def factors(spot: ShownTournament, matrix: Floats) -> Figure:
    """Draw the bubble factor of each seat against each other one."""
    seats, shown = len(matrix), np.minimum(matrix, _STRONGEST_FACTOR)
    texts = np.array([[factor_text(factor) for factor in row] for row in matrix])
    scale = Scale(1, max(np.nan_to_num(shown).max(), 1.5))
    font = {"size": 14 if seats < 7 else 10}
    drawn = cells(shown, texts, scale, Unit(1, 2))
    drawn = [trace | {"textfont": trace["textfont"] | font} for trace in drawn]
    names = spot.labels
    if spot.listed.names:
        given = enumerate(spot.listed.names, 1)
        names = [f"{seat}. {name or 'Player'}" for seat, name in given]
    axis, left = player_axis(names)
    heads = [
        plain(name, 36 // seats) if seats < 5 else str(seat) for seat, name in enumerate(names, 1)
    ]
    caption = Caption(
        "Bubble factor of every pair",
        f"What the row risks for each unit to gain, all-in with no blinds. {spot.assumptions()}",
        spot.accuracy(),
    )
    return theme.figure(
        [trace | {"showscale": False} for trace in drawn],
        caption,
        plot_height=max(250, 32 * seats),
        margin=(left, 2, 48),
        xaxis=axis | {"title": "Against", "ticktext": heads, "range": [-0.5, seats - 0.5]},
        yaxis=axis,
    )
