"""The figures of the tournament and cash game views."""

from collections.abc import Sequence
from math import isfinite

import numpy as np
from plotly.graph_objects import Figure

from core import limits
from core.equity import Estimate
from core.variance import CashGame, Outlook
from core.variance.distribution import Distribution
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK, NEUTRAL
from ui.plot.games import band
from ui.plot.theme import Caption

from .swing_words import edge_of, edge_title, money, setting, unit_of, widest

_DRAWN_RUNS = 10
_POINTS = 80
_HALF_HEIGHT = 210


def _caption(outlook: Outlook, title: str, margin: str, *, with_edge: bool = True) -> Caption:
    """Return a caption. `margin` is empty for what is exact."""
    sample = f"95% margin {margin}; {outlook.runs:,} runs, seed {outlook.seed}."
    accuracy = sample if margin else "Exact for normal results."
    return Caption(title, setting(outlook.play, with_edge=with_edge), accuracy)


def _of_amounts(stderr: float) -> str:
    if not isfinite(stderr):
        return "unknown with so few runs"
    return f"up to {formats.margin(stderr, points=False)}" if stderr else ""


def _steps(outlook: Outlook) -> str:
    return formats.plural(outlook.play.step)


def _percents(chances: Sequence[Estimate]) -> list[float]:
    return [100 * chance.value for chance in chances]


def fan(outlook: Outlook) -> Figure:
    """Draw the spread of the profit, with a few runs and the expected one."""
    x, (lowest, low, median, high, highest) = outlook.played, outlook.quantiles
    thin = {"line": {"color": NEUTRAL, "width": 0.8}, "opacity": 0.6, "hoverinfo": "skip"}
    hover = f"After %{{x:,}} {_steps(outlook)}: %{{y:,.1f}}"
    broke, runs = -outlook.bankroll, outlook.examples[:_DRAWN_RUNS]
    bottom, top = min(lowest.min(), 0), max(highest.max(), outlook.expected.max(), 0)
    room = 0.15 * (top - bottom)
    # A bankroll far below the fan, or one lucky run far above it, would flatten it.
    is_near = broke > bottom - 4 * room
    ruin = traces.line(x[[0, -1]], [broke] * 2, "Ruin", colour=BAD, dash="dash", hoverinfo="skip")
    middle = traces.line(x, median, "Median", dash="dot", hovertemplate=hover)
    stderr = outlook.quantile_stderrs.max()
    return theme.figure(
        [
            band(x, lowest, highest, "95% of runs", opacity=0.16),
            band(x, low, high, "50%", opacity=0.34),
            *(traces.line(x, run) | thin for run in runs),
            *([ruin] if is_near else []),
            *([] if isinstance(outlook.play, CashGame) else [middle]),
            traces.line(x, outlook.expected, "Expected", colour=MARK, hovertemplate=hover),
        ],
        _caption(
            outlook,
            f"Profit over {formats.count(outlook.play.count, outlook.play.step)}, "
            f"with {len(runs)} sample runs",
            _of_amounts(stderr),
        ),
        plot_height=250,
        margin=(58, 24, 48),
        xaxis={"title": _steps(outlook).capitalize(), "range": [0, x[-1]]},
        yaxis={
            "title": f"Profit{unit_of(outlook)}",
            "range": [(min(bottom, broke) if is_near else bottom) - room / 2, top + room],
        },
    )


def behind(outlook: Outlook) -> Figure:
    """Draw the chance of a loss against the number played."""
    x, y = outlook.played[1:], 100 * outlook.behind_after[1:]
    hover = f"After %{{x:,}} {_steps(outlook)}: %{{y:.1f}}%<extra></extra>"
    label = formats.percent(outlook.behind.value)
    return theme.figure(
        [
            traces.line(x, y, colour=BAD, hovertemplate=hover),
            traces.point(x[-1], y[-1], label, side="top left"),
        ],
        _caption(outlook, "The chance of being behind", widest(outlook.behind_stderrs)),
        plot_height=_HALF_HEIGHT,
        margin=(52, 24, 48),
        xaxis={"title": _steps(outlook).capitalize(), "range": [0, x[-1]]},
        yaxis={"title": "Behind, %", "range": [0, 110]},
    )


def downswings(outlook: Outlook) -> dict[str, Figure]:
    """Draw the chance of a downswing of each depth, and of each length."""
    # Both curves pass through a half, where the margin is widest.
    margin = widest([0.5 / outlook.runs**0.5])
    deep = _caption(outlook, "The deepest downswing", margin)
    long = _caption(outlook, "The longest downswing", margin)
    return {
        "downswing-depth": _tail(outlook.depth, f"Fall from a peak{unit_of(outlook)}", deep, long),
        "downswing-length": _tail(
            outlook.length, f"{_steps(outlook).capitalize()} below a peak", long, deep
        ),
    }


def _tail(sampled: Distribution, axis: str, caption: Caption, beside: Caption) -> Figure:
    x = np.linspace(0, max(sampled.quantile(0.998).value, limits.BUY_IN.low), _POINTS)
    hover = "%{x:,.4~r} or more: %{y:.1f}%<extra></extra>"
    y = _percents([sampled.at_least(each) for each in x])
    return theme.figure(
        [traces.line(x, y, colour=BAD, hovertemplate=hover)],
        caption,
        beside=beside,
        plot_height=_HALF_HEIGHT,
        margin=(52, 20, 48),
        xaxis={"title": axis, "range": [0, x[-1]]},
        yaxis={"title": "Chance of this or worse, %", "range": [0, 105]},
    )


def ruin_curve(outlook: Outlook, risk: float) -> Figure:
    """Draw the risk of ruin against the bankroll. Tournaments have the normal model beside it."""
    play, bankroll, needed = outlook.play, outlook.bankroll, outlook.needed(risk).value
    x = np.linspace(0, 1.4 * max(needed, bankroll), _POINTS)
    x = np.clip(x, limits.BANKROLL.low, limits.BANKROLL.high)
    hover = "Bankroll %{x:,.4~r}: %{y:.2f}%"
    normal = [100 * play.normal.ruin(each) for each in x]
    if isinstance(play, CashGame):
        endless = [100 * play.ruin_ever(each)[0] for each in x]
        curves, margin = {"Within these hands": normal, "Endless play": endless}, ""
    else:
        sampled = [outlook.need.above(each) for each in x]
        curves = {"Simulated": _percents(sampled), "Normal model": normal}
        margin = widest([each.stderr for each in sampled])
    styles = [{"colour": GOOD}, {"colour": NEUTRAL, "dash": "dash"}]
    wanted = f"{formats.amount(100 * risk)}% needs {money(play, needed)}"
    own, is_close = outlook.ruin.value, abs(needed - bankroll) < 0.35 * x[-1]
    # Labels that would collide go above and below the curve.
    side = "bottom left" if is_close else "top center" if needed > bankroll else "top right"
    return theme.figure(
        [
            *(
                traces.line(x, y, name, hovertemplate=hover, **style)
                for (name, y), style in zip(curves.items(), styles, strict=True)
            ),
            traces.point(needed, 100 * risk, wanted, colour=GOOD, side=side),
            traces.point(bankroll, 100 * own, f"You: {formats.percent(own)}", side="top right"),
        ],
        _caption(outlook, f"Risk of ruin within {formats.count(play.count, play.step)}", margin),
        xaxis={"title": f"Bankroll{unit_of(outlook)}", "range": [0, x[-1]]},
        yaxis={"title": "Risk of ruin, %", "range": [-10, 108]},
    )


def by_edge(own: Outlook, varied: Sequence[Outlook], risk: float) -> dict[str, Figure]:
    """Draw the two risks, and the bankroll needed, against the ROI or the win rate."""
    play, x = own.play, [edge_of(each.play) for each in varied]
    losses, ruins = [each.behind for each in varied], [each.ruin for each in varied]
    needs = [each.needed(risk) for each in varied]
    risks = _caption(
        own,
        f"Risks with a bankroll of {money(play, own.bankroll)}",
        widest([each.stderr for each in losses + ruins]),
        with_edge=False,
    )
    title = f"Bankroll for a {formats.amount(100 * risk)}% risk of ruin"
    needed = _caption(own, title, _of_amounts(max(need.stderr for need in needs)), with_edge=False)
    dots = {"mode": "lines+markers", "hovertemplate": "%{x:.3~f}: %{y:,.1f}<extra></extra>"}
    axis = {"title": edge_title(play)}
    top = 1.15 * max(need.value for need in needs)
    return {
        "risks-by-edge": theme.figure(
            [
                traces.line(x, _percents(losses), "Behind", colour=NEUTRAL, dash="dash", **dots),
                traces.line(x, _percents(ruins), "Ruin", colour=BAD, **dots),
                traces.point(edge_of(play), 100 * own.ruin.value, "You", side="top right"),
            ],
            risks,
            beside=needed,
            plot_height=_HALF_HEIGHT,
            xaxis=axis,
            yaxis={"title": "Chance, %", "range": [-4, 108]},
        ),
        "bankroll-by-edge": theme.figure(
            [
                traces.line(x, [need.value for need in needs], **dots),
                traces.point(edge_of(play), own.needed(risk).value, "You", side="top right"),
            ],
            needed,
            beside=risks,
            plot_height=_HALF_HEIGHT,
            margin=(58, 12, 68),  # As tall as its neighbour, which has a legend.
            xaxis=axis,
            yaxis={"title": f"Bankroll{unit_of(own)}", "range": [0, top]},
        ),
    }
