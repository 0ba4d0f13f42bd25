"""The figure of the deals page."""

import numpy as np
from plotly.graph_objects import Figure

from core.tournament import Deals
from ui.plot import formats, theme
from ui.plot.colours import Scale, cells
from ui.plot.formats import Unit
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament, plain

METHODS = {
    "icm": "ICM",
    "skill": "ICM with skill",
    "chips": "Chip chop",
    "lowest_first": "Chop, lowest first",
    "even": "Even split",
    "offer": "Offer",
}
_HEADS = {
    "skill": "With skill<br>(assumed)",
    "chips": "Chip<br>chop",
    "lowest_first": "Lowest<br>first",
    "even": "Even<br>split",
}
_PHONE_PIXELS = 350
# Heights in pixels: the methods' names, and each player's name and cells.
_HEAD, _NAME, _CELL = 38, 20, 44


def cash(spot: ShownTournament, amount: float) -> str:
    """Return an amount to the cent."""
    return f"{amount:,.2f}{spot.payouts.unit}"


def out_of_bounds(spot: ShownTournament, deals: Deals) -> list[tuple[str, list[int], str]]:
    """Return each method that pays some seats too much or too little, with them and the bound."""
    first = "first prize, less the money left to play for" if deals.left else "first prize"
    bounds = {
        f"more than {first}, {cash(spot, deals.most)}": deals.above_first,
        f"less than the guaranteed {cash(spot, deals.least)}": deals.below_guaranteed,
    }
    return [
        (name, seats, bound)
        for method, name in METHODS.items()
        for bound, beyond in bounds.items()
        if method in deals.cents and (seats := beyond(method))
    ]


def side_by_side(spot: ShownTournament, deals: Deals, skill: str) -> Figure:
    """Draw each player's share under each method, coloured by the gain over ICM."""
    methods = [method for method in METHODS if method in deals.cents]
    shares = np.column_stack([deals.shares(method) for method in methods])
    gains = np.column_stack([deals.gains(method) for method in methods])
    texts = np.array(
        [
            [
                f"<b>{share:,.2f}</b>" + (f"<br>{formats.signed(gain)}" if method != "icm" else "")
                for method, share, gain in zip(methods, *row, strict=True)
            ]
            for row in zip(shares, gains, strict=True)
        ]
    )
    reach = max(np.abs(gains).max(), 0.01)
    characters = max(len(f"{shares.max():,.2f}"), len(formats.signed(reach)))
    size = int(np.clip((_PHONE_PIXELS / len(methods) - 4) / (0.58 * characters), 7, 15))
    # Each name has an empty row above its cells, which leaves them the whole width of a phone.
    rows = np.full((2 * len(shares), len(methods)), np.nan)
    rows[1::2] = gains
    edges = np.cumsum([0, *[_NAME, _CELL] * len(shares)])
    drawn = [
        trace | {"y": edges, "textfont": trace["textfont"] | {"size": size}}
        for trace in cells(
            rows, texts.repeat(2, axis=0), Scale(-reach, reach, 0), Unit(1, 2), bar=False
        )
    ]
    names = {
        "type": "scatter",
        "mode": "text",
        "x": [-0.5] * len(shares),
        "y": edges[:-1:2] + 0.6 * _NAME,
        "text": [f"<b>{plain(label, 26)}</b>" for label in spot.labels],
        "textposition": "middle right",
        "hoverinfo": "skip",
    }
    warning = " ".join(
        f"{method} pays {', '.join(spot.labels[seat] for seat in seats)} {bound}."
        for method, seats, bound in out_of_bounds(spot, deals)
    )
    left_over = f" {spot.money(deals.left)} is left to play for." if deals.left else ""
    caption = Caption(
        "Each deal, and who gains by it",
        f"Shares in {spot.money_unit}, and under each its gain over ICM. {spot.assumptions()}"
        f"{left_over} {skill}",
        "Exact, to the cent.",
        warning,
    )
    heads = {
        "tickvals": list(range(len(methods))),
        "ticktext": [_HEADS.get(method, METHODS[method]) for method in methods],
        "tickfont": {"size": 13 if len(methods) < 6 else 10},
        "tickangle": 0,
        "ticks": "",
        "range": [-0.5, len(methods) - 0.5],
        "side": "top",
        "showgrid": False,
        "zeroline": False,
    }
    # The headings stand inside the plot's height, above the cells.
    height = _HEAD + int(edges[-1])
    return theme.figure(
        [*drawn, names],
        caption,
        plot_height=height,
        poster_plot_height=height,
        poster_changes={
            "traces": [{"textfont": trace["textfont"] | {"size": 15}} for trace in drawn]
        },
        margin=(2, 2, 4),
        xaxis=heads,
        yaxis={"visible": False, "range": [edges[-1], 0], "domain": [0, 1 - _HEAD / height]},
    )
