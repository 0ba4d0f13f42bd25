"""The figures of the range-reading page."""

from collections.abc import Iterator, Sequence

import numpy as np
from plotly.graph_objects import Figure

from core import Range
from core.combos import CLASS_NAMES
from core.odds import Bluff, RangeReading, ThreeBets, continuing_share
from core.odds.bayes import break_even_open, pocket_places
from ui.plot import formats, theme, traces
from ui.plot.colours import GOOD, NEUTRAL, SERIES, Scale
from ui.plot.formats import GAIN, Unit
from ui.plot.hand_grid import hand_grid
from ui.plot.theme import Caption


def _ranges(reading: RangeReading) -> str:
    opens, continues = formats.hands(reading.opens, 50), formats.hands(reading.continues, 50)
    return f"Opens {opens}; goes on with {continues}."


def _owners(reading: RangeReading) -> dict[str, Range]:
    return {"Opens": reading.opens, "Goes on": reading.continues}


def _sizes(bluff: Bluff) -> str:
    return f"3-bet to {bluff.raise_to:g} bb over {bluff.bet:g}, with {bluff.pot:g} in blinds."


def bayes_grids(reading: RangeReading) -> Iterator[Figure]:
    """Draw the posterior, then the prior on the same scale, then the likelihood."""
    priors, likelihoods, posteriors = reading.grids()
    shared, fine = Scale(0, posteriors.max()), Unit(100, 2, suffix="%")
    hover = [
        f"<b>{name}</b><br>Prior {prior:.3%}<br>Opens {likelihood:.0%} of the time<br>Posterior "
        f"{after:.3%}"
        for name, prior, likelihood, after in zip(
            CLASS_NAMES, priors, likelihoods, posteriors, strict=True
        )
    ]
    marked = [
        name
        for name, held in zip(CLASS_NAMES, reading.continues.class_weights, strict=True)
        if held
    ]
    notes = f"{_ranges(reading)} Those are outlined."
    panels = [
        ("Posterior: chance in % after an open", posteriors, shared, fine),
        ("Prior: chance in % of being dealt", priors, shared, fine),
        ("Likelihood: chance in % of opening", likelihoods, Scale(0, 1), Unit(100, 0, suffix="%")),
    ]
    return (
        hand_grid(
            np.where(values > 0, values, np.nan),
            Caption(title, notes, "Exact.", ranges=_owners(reading)),
            scale=scale,
            unit=unit,
            hover=hover,
            marked=marked,
            blanks=True,
        )
        for title, values, scale, unit in panels
    )


def shares(reading: RangeReading, bluff: Bluff, premiums: Sequence[float]) -> Figure:
    """Draw the share that goes on against the size of the opening range."""
    allowed = bluff.minimum_defence
    own = reading.opens.share
    evens = [break_even_open(bluff, continues=premium) for premium in premiums]
    widest = min(max(0.3, 1.1 * own, *(1.15 * even for even in evens)), 1)
    opens = np.linspace(min(0.03, own, *premiums), widest, 150)
    drawn = [traces.guide(100 * opens[[0, -1]], [100 * allowed] * 2, "Break-even")]
    for place, premium in enumerate(premiums):
        curve = [100 * continuing_share(opens=size, continues=premium) for size in opens]
        style = {"colour": SERIES[place], "dash": traces.DASHES[place]}
        hover = "Opens %{x:.1f}%: %{y:.1f}% goes on"
        drawn.append(
            traces.line(
                100 * opens, curve, f"Top {100 * premium:g}% go on", **style, hovertemplate=hover
            )
        )
        if (even := evens[place]) <= 1:
            side = "top right" if premium == max(premiums) else "bottom left"
            drawn.append(
                traces.point(
                    100 * even, 100 * allowed, f"{even:.1%}", side=side, colour=SERIES[place]
                )
            )
    drawn.append(
        traces.point(
            100 * own,
            100 * reading.posterior,
            "",
            name="Your spot",
            showlegend=True,
            mode="markers",
        )
    )
    caption = Caption(
        "The wider the open, the less goes on",
        f"{_sizes(bluff)} A pure bluff pays against opens wider than the marked points. "
        f"Your spot: opens {formats.percent(own)}, goes on with {formats.percent(reading.prior)}. "
        "Blockers are left out.",
        "Exact.",
        ranges=_owners(reading),
    )
    return theme.figure(
        drawn,
        caption,
        plot_height=290,
        margin=(52, 20, 48),
        xaxis={"title": "Opening range, share of all hands", "ticksuffix": "%"},
        yaxis={"title": "Share that goes on, %", "range": [0, 102]},
    )


def three_bet_evs(
    reading: RangeReading, bluff: Bluff, bets: ThreeBets, hand: str, realised: float
) -> Figure:
    """Draw the EV of a 3-bet with each class."""
    hover = [
        f"<b>{name}: {formats.gain(ev)} bb</b><br>Folds {folds:.1%}"
        + ("" if np.isnan(equity) else f"<br>Equity when called {equity:.1%}")
        if not np.isnan(ev)
        else f"<b>{name}</b> blocks every open"
        for name, ev, folds, equity in zip(
            CLASS_NAMES, bets.evs, bets.folds, bets.equities, strict=True
        )
    ]
    caption = Caption(
        "EV in bb of a 3-bet with each hand",
        f"{_ranges(reading)} {_sizes(bluff)} With blockers, and {100 * realised:g}% of the equity "
        "when called.",
        "Exact.",
        ranges=_owners(reading),
    )
    scale = Scale.spanning(bets.evs, middle=0)
    unit = GAIN if np.nanmax(np.abs(bets.evs)) < 10 else Unit(1, 1, signed=True)
    return hand_grid(
        bets.evs, caption, scale=scale, unit=unit, hover=hover, marked=hand, blanks=True
    )


def pockets(prior: float, count: int, empty: int) -> Figure:
    """Draw where the card may be, before and after the search."""
    places = [*(f"Pocket {number}" for number in range(1, count + 1)), "Not on you"]
    before, after = (pocket_places(prior=prior, pockets=count, empty=n) for n in (0, empty))
    bars = [
        traces.bars(
            places,
            100 * np.array(chances),
            list(map(formats.percent, chances)),
            name,
            colour=colour,
        )
        for name, chances, colour in (
            ("Before", before, NEUTRAL),
            ("After", after, GOOD),
        )
    ]
    verb = "turns" if empty == 1 else "turn"
    caption = Caption(
        "Where is the card?",
        f"It is on you with a chance of {formats.percent(prior)}, in any pocket alike. "
        f"Then {formats.count(empty, 'pocket')} of {count} {verb} out empty.",
        "Exact.",
    )
    height = max(220, 38 * len(places))
    return theme.figure(
        bars,
        caption,
        plot_height=height,
        poster_plot_height=height + 60,
        margin=(74, 48, 28),
        xaxis={"ticksuffix": "%"},
        yaxis={"autorange": "reversed"},
    )
