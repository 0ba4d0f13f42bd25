"""The figure of the deals page."""

import numpy as np
from plotly.graph_objects import Figure

from core.tournament import Deals
from ui.plot import formats, theme
from ui.plot.colours import Scale, cells
from ui.plot.formats import Unit
from ui.plot.theme import Caption
from ui.plot.tournament import ShownTournament, player_axis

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
    axis, left = player_axis(spot.labels)
    reach = max(np.abs(gains).max(), 0.01)
    characters = max(len(f"{shares.max():,.2f}"), len(formats.signed(reach)))
    size = int(np.clip((_PHONE_PIXELS - left) / len(methods) / (0.56 * characters), 7, 15))
    drawn = [
        trace | {"showscale": False, "textfont": trace["textfont"] | {"size": size}}
        for trace in cells(gains, texts, Scale(-reach, reach, 0), Unit(1, 2))
    ]
    left_over = f" {spot.money(deals.left)} is left to play for." if deals.left else ""
    caption = Caption(
        "Each deal, and who gains by it",
        f"Shares in {spot.money_unit}, and under each its gain over ICM. {spot.assumptions()}"
        f"{left_over} {skill}",
        "Exact, to the cent.",
    )
    heads = {
        "tickvals": list(range(len(methods))),
        "ticktext": [_HEADS.get(method, METHODS[method]) for method in methods],
        "tickfont": {"size": 13 if len(methods) < 6 else 10},
        "tickangle": 0,
        "range": [-0.5, len(methods) - 0.5],
        "side": "top",
        "showgrid": False,
        "zeroline": False,
    }
    # The headings stand inside the plot's height, above the cells.
    height = 38 + len(shares) * (64 if len(shares) < 5 else 42)
    return theme.figure(
        drawn,
        caption,
        plot_height=height,
        poster_plot_height=height,
        margin=(left, 2, 4),
        xaxis=heads,
        yaxis=axis | {"domain": [0, 1 - 38 / height]},
    )
