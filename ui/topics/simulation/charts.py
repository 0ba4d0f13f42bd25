"""The figures of the simulation page."""

from collections.abc import Mapping

import numpy as np
from plotly.graph_objects import Figure

from core.combos import CLASS_NAMES
from core.equity import Grid, Measure
from core.games.checks import ToyGame, mean_parts
from core.games.stopping import WATCHED, Simulation, StoppingRule, column
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, NEUTRAL, SERIES, Scale
from ui.plot.formats import Unit, accuracy
from ui.plot.games import band, class_grid
from ui.plot.names import OUTCOMES
from ui.plot.theme import Caption

MEASURES: Mapping[Measure, str] = {
    "won": "Won rate",
    "win": "Sole-win rate",
    "loss": "Loss rate",
    "ev": "EV",
}
SYMMETRIES = {
    "ordered": "Cards in order",
    "combos": "Order ignored",
    "two_suits": "Two suits only",
    "classes": "Suited or not",
}

_DEALS_AXIS = {"title": "Deals", "type": "log", "tickformat": "~s", "dtick": "D2"}
_MOST_LABELS = 13


def level(rule: StoppingRule) -> str:
    """Describe the confidence level."""
    return f"{formats.amount(100 * rule.confidence)}%"


def target(rule: StoppingRule) -> str:
    """Describe the margin that the rates must reach."""
    return f"±{formats.amount(100 * rule.margin)}{'% relative' if rule.relative else ' pt'}"


def rivals(players: int) -> str:
    """Describe the opponents."""
    return formats.count(players - 1, "random hand")


def _setting(result: Simulation) -> str:
    rule = result.rule
    return (
        f"All-in against {rivals(result.players)}. Rates to {target(rule)} and EV to "
        f"±{formats.amount(rule.ev_margin)}, at {level(rule)} confidence."
    )


def _cap_warning(result: Simulation, hand: str) -> str:
    is_capped = result.capped[CLASS_NAMES.index(hand)]
    return "The cap stopped this hand short of its margins." if is_capped else ""


def convergence(result: Simulation, truth: Grid, hand: str, measure: Measure) -> Figure:
    """Draw one hand's estimate and its band, look by look."""
    run, factor = result.runs[CLASS_NAMES.index(hand)], 1 if measure == "ev" else 100
    means, margins = (factor * array[:, column(measure)] for array in (run.means, run.margins))
    exact = truth.estimate(hand, measure)
    ends = [0.9 * run.deals[0], 1.1 * run.deals[-1]]
    hover = "%{x:,} deals: %{y:.3f} ±%{customdata:.3f}<extra></extra>"
    reference = "Exact" if truth.exact else "Reference"
    known = ""
    if not truth.exact:
        known = f" Reference {formats.margin(exact.stderr, points=measure != 'ev')} (95%)."
    return theme.figure(
        [
            band(run.deals, means - margins, means + margins, f"{level(result.rule)} band"),
            traces.line(ends, [factor * exact.value] * 2, reference, colour=BAD, dash="dash"),
            traces.line(run.deals, means, "Estimate", customdata=margins, hovertemplate=hover),
            traces.point(run.deals[-1], means[-1], "", error_y={"array": margins[-1:]}),
        ],
        Caption(
            f"{MEASURES[measure]} of {hand} as the deals add up",
            _setting(result),
            f"{run.deals[-1]:,} deals, seed {result.seed}.{known}",
            _cap_warning(result, hand),
        ),
        plot_height=318,
        xaxis=_DEALS_AXIS,
        yaxis={"title": MEASURES[measure] + (" per unit staked" if measure == "ev" else ", %")},
    )


def deals_grid(result: Simulation, hand: str) -> Figure:
    """Draw the deals that each hand took."""
    deals, capped = result.deals.astype(np.float64), result.capped
    hover = [
        f"{count:,.0f} deals" + ("<br>Stopped by the cap" if is_capped else "")
        for count, is_capped in zip(deals, capped, strict=True)
    ]
    some = capped.any() and not capped.all()
    note = " Outlined hands hit the cap." if some else " All hit the cap." if capped.any() else ""
    caption = Caption(
        "Thousands of deals that each hand needs",
        _setting(result),
        f"{deals.sum():,.0f} deals, seed {result.seed}.{note}",
    )
    return class_grid(
        deals,
        caption,
        scale=Scale(min(deals.min(), 0.9 * deals.max()), deals.max()),
        unit=Unit(0.001, int(deals.max() < 100_000), suffix="k"),
        hover=hover,
        marked=hand,
        outlined=capped if some else None,
    )


def margins(result: Simulation, hand: str) -> Figure:
    """Draw each margin over its target: the rule stops when all are at 1 or below."""
    cell = CLASS_NAMES.index(hand)
    run, ratios = result.runs[cell], result.shortfalls(cell)
    curves = [
        traces.line(run.deals, ratio, MEASURES[measure], colour=colour, dash=dash)
        | ({"mode": "markers"} if len(ratio) == 1 else {})
        for measure, ratio, colour, dash in zip(
            WATCHED, ratios.T, SERIES, traces.DASHES, strict=False
        )
    ]
    return theme.figure(
        [*curves, traces.guide([0.9 * run.deals[0], 1.1 * run.deals[-1]], [1, 1], "Target")],
        Caption(
            f"The margins of {hand} against their targets",
            _setting(result),
            f"{run.deals[-1]:,} deals, seed {result.seed}.",
            _cap_warning(result, hand),
        ),
        xaxis=_DEALS_AXIS,
        yaxis={"title": "Margin ÷ target", "type": "log", "dtick": "D2", "tickformat": "~g"},
    )


def outcomes(grid: Grid, hand: str) -> Figure:
    """Draw the four ways in which a hand's showdown can end."""
    chances = [grid.estimate(hand, outcome) for outcome in OUTCOMES]
    bars = traces.bars(
        list(OUTCOMES.values()),
        [100 * chance.value for chance in chances],
        [formats.percent(chance.value, 2) for chance in chances],
        colour=[GOOD, SERIES[5], NEUTRAL, BAD],
    )
    return theme.figure(
        [bars],
        Caption(
            f"The four outcomes of {hand}",
            f"All-in against {rivals(grid.players)}. In a partial win the pot is shared and "
            "somebody loses; in a draw everybody shares.",
            accuracy([grid], max(chance.stderr for chance in chances)),
        ),
        plot_height=220,
        margin=(80, 28, 48),
        xaxis={"title": "Chance, %", "range": [0, 112]},
        yaxis={"autorange": "reversed"},
    )


def zero_sum(grid: Grid) -> Figure:
    """Draw the mean EV as it builds up from the best hand to the worst."""
    evs = grid.values("ev")
    order, x = np.argsort(-evs, kind="stable"), np.arange(1, 170)
    hover = {"text": [CLASS_NAMES[cell] for cell in order], "hovertemplate": "%{text}: %{y:.4f}"}
    weighted, plain = (np.cumsum(mean_parts(evs, by_combos=by)[order]) for by in (True, False))
    return theme.figure(
        [
            traces.guide([1, 169], [0, 0]),
            traces.line(x, weighted, "Weighted by combos") | hover,
            traces.line(x, plain, "Each class once", colour=BAD, dash="dash") | hover,
            traces.point(
                169, weighted[-1], formats.signed(weighted[-1], 4), side="middle right", colour=GOOD
            ),
            traces.point(
                169, plain[-1], formats.signed(plain[-1], 4), side="middle right", colour=BAD
            ),
        ],
        Caption(
            "What the good hands win, the bad ones lose",
            f"EV per unit staked against {rivals(grid.players)}, added up from the best hand down.",
            accuracy([grid], grid.stderrs("ev").mean(), points=False),
        ),
        margin=(56, 50, 48),
        xaxis={"title": "Hands counted", "range": [0, 172]},
        yaxis={"title": "Running part of the mean EV"},
    )


def symmetry(cases: Mapping[str, int]) -> Figure:
    """Draw how many hands are left to simulate after each symmetry."""
    most = max(cases.values())
    texts = [
        f"{count:,}" + (f" (÷{most / count:.3g})" if count < most else "")
        for count in cases.values()
    ]
    return theme.figure(
        [traces.bars([SYMMETRIES[step] for step in cases], list(cases.values()), texts)],
        Caption("Starting hands left to simulate", "Against random hands, on no board.", "Exact."),
        plot_height=220,
        margin=(108, 16, 48),
        xaxis={"title": "Cases", "range": [0, 1.2 * most]},
        yaxis={"autorange": "reversed"},
    )


def toy_cards(deck: int) -> list[str]:
    """Name the toy game's cards, the highest first."""
    return list("AKQJT98765432"[:deck]) if deck <= 13 else [str(n) for n in range(deck, 0, -1)]


def toy(game: ToyGame) -> Figure:
    """Draw each card's EV in the toy game."""
    deck = len(game.evs)
    bars = {
        "type": "bar",
        "x": toy_cards(deck),
        "y": game.evs,
        "marker": {"color": [GOOD if ev > 0 else BAD for ev in game.evs]},
        "text": [formats.signed(ev) for ev in game.evs] if deck <= _MOST_LABELS else None,
        "textposition": "outside",
        "customdata": game.win_rates,
        "hovertemplate": "%{x}: wins %{customdata:.1%}, EV %{y:.3f}<extra></extra>",
    }
    return theme.figure(
        [bars],
        Caption(
            f"EV of each card in a deck of {deck:,}",
            "Two players get one card each and stake 1. The higher card wins.",
            "Exact.",
        ),
        xaxis={"title": "Card", "type": "category", "dtick": -(-deck // _MOST_LABELS)},
        yaxis={"title": "EV per unit staked", "range": [-1.25, 1.25]},
        bargap=0.2 if deck < 60 else 0,
    )
