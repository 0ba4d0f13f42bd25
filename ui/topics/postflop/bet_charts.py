"""The figures of a decision's bets: beside the textbook's curves, and the value of each size."""

from collections.abc import Mapping, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core.postflop import Node
from core.postflop.betting import PLAYERS
from core.postflop.sizes import EVERY_SIZE, NO_BET, SizeStudy, SizeValue
from core.postflop.textbook import Bet
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, NEUTRAL

from .shown import Shown, action_label, street

# A bet that is made less often than this has a rough reply and says little.
SELDOM = 0.005


def textbook(shown: Shown, node: Node, bets: Sequence[Bet], chosen: Bet) -> Figure:
    """Draw the folds that bets get and the bluffs in them, on the curves of the formulas."""
    bets = [bet for bet in bets if bet is chosen or bet.share >= SELDOM]
    least = chosen.faced / chosen.pot
    longest = max(2.0, 1.3 * max(bet.size for bet in bets))
    sizes = least + (longest - least) * np.linspace(0, 1, 80) ** 2
    bettor, other = (PLAYERS[side] for side in (node.player or 0, 1 - (node.player or 0)))
    parts = (
        ("Folds needed", f"{other} folds", chosen.folds_needed_at(sizes), GOOD, "circle"),
        ("Balanced bluffs", f"{bettor} bluffs", chosen.balanced_bluffs_at(sizes), BAD, "diamond"),
    )
    found = [bet.folds for bet in bets], [bet.bluffs for bet in bets]
    is_folds_higher = [bet.folds >= bet.bluffs for bet in bets]
    drawn = []
    for (formula, solved, curve, colour, symbol), shares in zip(parts, found, strict=True):
        is_folds, hover = colour == GOOD, "%{x:.0f}% of the pot: %{y:.1f}%"
        dash = "solid" if is_folds else "dash"
        drawn.append(
            traces.line(
                100 * sizes, 100 * curve, formula, colour=colour, dash=dash, hovertemplate=hover
            )
        )
        is_large = [14 if bet is chosen else 9 for bet in bets]
        drawn.append(
            traces.point(0, 0, "", colour=colour)
            | {
                "x": [100 * bet.size for bet in bets],
                "y": [100 * share for share in shares],
                "text": [
                    formats.percent(share) if bet is chosen else ""
                    for bet, share in zip(bets, shares, strict=True)
                ],
                "textposition": [
                    "top center"
                    if higher == is_folds
                    else "bottom center"
                    if share > 0.08
                    else "middle right"
                    for higher, share in zip(is_folds_higher, shares, strict=True)
                ],
                "marker": {"color": colour, "symbol": symbol, "size": is_large, "opacity": 1},
                "name": solved,
                "showlegend": True,
                "hoverinfo": None,
                "hovertemplate": hover,
            }
        )
    move = "raise" if chosen.faced else "bet"
    note = "Lines are the formulas, for chips and bluffs with no equity; points are the solution."
    return theme.figure(
        drawn,
        shown.caption(f"{bettor}'s {move}s: folds and bluffs beside the textbook", node, note),
        plot_height=240,
        xaxis={"title": f"The {move}, in % of the pot", "range": [0, 100 * longest]},
        yaxis={"title": "Share of hands, %", "range": [0, 100]},
    )


def size_label(name: str) -> str:
    """Name one of the games of a `SizeStudy`."""
    own = {NO_BET: "Never bet", EVERY_SIZE: "Every size"}
    return own.get(name) or f"Only {action_label(name).removeprefix('Bet ').lower()}"


def sizes(shown: Shown, study: SizeStudy, found: Mapping[str, SizeValue], warning: str) -> Figure:
    """Draw what each size gains over never making the bet."""
    base = found[NO_BET]
    games = {name: one for name, one in found.items() if name != NO_BET}
    gains = np.array([one.value - base.value for one in games.values()])
    margins = np.array([one.margin + base.margin for one in games.values()])
    labels = [
        f"{size_label(name)}<br>bets {formats.percent(one.frequency, 0)}"
        for name, one in games.items()
    ]
    bars = traces.bars(
        labels,
        gains,
        [""] * len(games),
        colour=[NEUTRAL if name == EVERY_SIZE else GOOD for name in games],
        error_x={"array": margins, "color": BAD, "thickness": 1.5, "width": 5},
    )
    numbers = [formats.signed(gain, shown.digits + 2) for gain in gains]
    texts = traces.bar_ends(labels, np.maximum(gains + margins, 0), numbers)
    bettor = PLAYERS[study.player]
    bound = "The true gain is within each line." if study.spot.is_constant_sum else ""
    caption = shown.root_caption(
        f"What each size of {bettor}'s first {street(study.spot.board)} bet gains",
        "Each is solved as the only size there, against never betting there.",
        warning,
        bound or "Lines are the exploitability, which with rake or prizes is a guide and no bound.",
    )
    return theme.figure(
        [bars, texts],
        caption,
        plot_height=min(60 * len(games), 290),
        poster_plot_height=70 * len(games),
        margin=(82, 60, 48),
        xaxis={"title": f"{bettor}'s gain, in {shown.unit}", "zeroline": True},
        yaxis={"autorange": "reversed"},
    )
