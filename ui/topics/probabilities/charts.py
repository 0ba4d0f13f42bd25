"""The figures of the probabilities page."""

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.cards import Cards
from core.combos import CLASS_NAMES, CLASS_SIZES, class_totals
from core.odds import Deal, Wager, to_odds
from core.ranges import RANDOM
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, NEUTRAL, Scale
from ui.plot.formats import PERCENT
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption

_KINDS = {6: "a pair", 4: "suited", 12: "offsuit"}


def event(deal: Deal) -> str:
    """Describe the event."""
    if (deal.deck, deal.wanted) in ((52, 2), (53, 2)):
        wanted = "both red jacks"
    else:
        wanted = formats.count(deal.wanted, "given card")
    return f"{wanted} among {formats.count(deal.cards, 'card')} from a deck of {deal.deck}"


def fair_odds(deal: Deal, wager: Wager) -> Figure:
    """Draw the true odds beside the offered ones, and those of the wrong count."""
    rows = [("Fair odds", to_odds(deal.chance), GOOD), ("Odds laid", wager.odds, NEUTRAL)]
    if deal.plain_hands:
        rows.append(("Wrong count", to_odds(deal.plain_chance), BAD))
    labels, odds, colours = zip(*(row for row in rows if np.isfinite(row[1])), strict=True)
    caption = Caption(
        "Fair odds and the odds laid",
        f"Against {event(deal)}. Laying pays only below the fair odds.",
        "Exact.",
    )
    return theme.figure(
        [traces.bars(labels, odds, list(map(formats.odds, odds)), colour=colours)],
        caption,
        plot_height=190,
        poster_plot_height=240,
        margin=(82, 80, 44),
        xaxis={"title": "Odds against, to 1", "rangemode": "tozero"},
        yaxis={"autorange": "reversed"},
    )


def class_counts(hands: Range, dead: Cards) -> Figure:
    """Draw the classes of a range with their combos."""
    combos = class_totals(hands.without(dead).weights)
    hover = [
        f"<b>{name}</b> is {_KINDS[size]}: {size} combos<br>{formats.amount(held)} of them count"
        for name, size, held in zip(CLASS_NAMES, CLASS_SIZES.tolist(), combos, strict=True)
    ]
    caption = Caption(
        "The 169 classes and their combos"
        if hands == RANDOM
        else f"Combos of {formats.hands(hands, 30)}",
        "Pairs lie on the diagonal (6 combos each), suited hands above it (4) and offsuit hands "
        f"below it (12){formats.table_cards((), dead)}.",
        "Exact.",
        ranges={"The range": hands},
    )
    return hand_grid(
        np.where(combos > 0, CLASS_SIZES, np.nan),
        caption,
        scale=Scale(1, 13),
        unit=PERCENT,
        hover=hover,
        labels=[formats.amount(held, 1) for held in combos],
        blanks=True,
    )


def odds_curve(chance: float) -> Figure:
    """Draw odds against the chance, with one chance marked."""
    chances = np.linspace(0.01, 0.99, 99)
    hover = "%{x:.0f}% is %{y:.3g} to 1 against<extra></extra>"
    drawn = [traces.line(100 * chances, [to_odds(each) for each in chances], hovertemplate=hover)]
    if 0 < chance < 1:
        label = f"{formats.small_percent(chance)} = {formats.odds(to_odds(chance))}"
        side = "top right" if chance < 0.5 else "bottom left"
        drawn.append(traces.point(100 * chance, to_odds(chance), label, side=side))
    return theme.figure(
        drawn,
        Caption(
            "From a chance to odds", "Odds against are the failures for each success.", "Exact."
        ),
        plot_height=320,
        margin=(56, 20, 48),
        xaxis={"title": "Chance", "ticksuffix": "%", "range": [0, 100]},
        yaxis={"title": "Odds against, to 1", "type": "log", "dtick": 1},
    )
