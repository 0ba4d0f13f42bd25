"""The figures of the bankroll page."""

from dataclasses import dataclass

import numpy as np
from plotly.graph_objects import Figure

from core import limits
from core.games.bankroll import Fan, Winnings
from ui.plot import formats, theme, traces
from ui.plot.colours import BAD, GOOD, MARK, NEUTRAL
from ui.plot.formats import amount
from ui.plot.games import Matchup, band, blinds, plays
from ui.plot.theme import Caption

UNSURE = "The edge is within its sampling margin of 0, so even its sign is uncertain."


@dataclass(frozen=True)
class Plan:
    """The user's question. `table` is None when the win rate was typed."""

    winnings: Winnings
    bankroll: float
    deals: int
    risk: float
    table: Matchup | None = None

    def caption(self, title: str, accuracy: str) -> Caption:
        """Return a caption that says where the results come from."""
        table = self.table
        ranges = {"You": table.hero, "Each opponent": table.opponents} if table else {}
        warning = UNSURE if self.winnings.is_edge_unsure else ""
        return Caption(title, self._setting(), accuracy, warning, ranges)

    def _setting(self) -> str:
        if self.table is None:
            rate, sd = 100 * self.winnings.mean, 10 * self.winnings.sd
            return f"Normal results: {amount(rate)} per 100 deals, with an SD of {amount(sd)}."
        stakes = self.table.game.stakes
        return (
            f"You play {plays(self.table.hero)} against {self.table.rivals()}; "
            f"stake {amount(stakes.stake)}, {blinds(stakes)}."
        )


def fan_chart(fan: Fan, plan: Plan) -> Figure:
    """Draw the spread of the simulated bankrolls, with a few of them and the expected one."""
    winnings, bankroll = plan.winnings, plan.bankroll
    x, (lowest, low, _, high, highest) = fan.deals, fan.quantiles
    thin = {"line": {"color": NEUTRAL, "width": 0.8}, "opacity": 0.7, "hoverinfo": "skip"}
    expected = bankroll + winnings.mean * x
    hover = "After %{x:,} deals: %{y:,.1f}<extra></extra>"
    return theme.figure(
        [
            band(x, lowest, highest, "95% of paths", opacity=0.16),
            band(x, low, high, "50%", opacity=0.34),
            *(traces.line(x, path) | thin for path in fan.examples),
            traces.line([0, x[-1]], [0, 0], "Ruin", colour=BAD, dash="dash", hoverinfo="skip"),
            traces.line(x, expected, "Expected", colour=MARK, hovertemplate=hover),
        ],
        plan.caption(
            f"A bankroll of {formats.amount(bankroll)} over {formats.count(int(x[-1]), 'deal')}",
            f"{fan.paths:,} paths, seed {fan.seed}; {len(fan.examples)} are drawn. "
            "Ruined paths play on.",
        ),
        plot_height=290,
        margin=(58, 20, 48),
        xaxis={"title": "Deals", "range": [0, x[-1]]},
        yaxis={"title": "Bankroll"},
    )


def ruin_curve(plan: Plan) -> Figure:
    """Draw the risk of ruin in endless play against the bankroll. It needs an edge."""
    winnings, bankroll, risk = plan.winnings, plan.bankroll, plan.risk
    needed = winnings.bankroll_for(risk)
    x = np.linspace(0, 1.25 * max(needed, bankroll), 200)
    x = np.clip(x, limits.BANKROLL.low, limits.BANKROLL.high)
    hover = "Bankroll %{x:,.1f}: %{y:.2f}%<extra></extra>"
    own = winnings.ruin_ever(bankroll)[1]
    wanted = f"{formats.amount(100 * risk)}% needs {formats.amount(needed, 1)}"
    # Labels that would collide go above and below the curve.
    is_close = abs(needed - bankroll) < 0.35 * x[-1]
    side = "bottom left" if is_close else "top center" if needed > bankroll else "top right"
    return theme.figure(
        [
            traces.line(x, [100 * winnings.ruin_ever(each)[1] for each in x], hovertemplate=hover),
            traces.point(needed, 100 * risk, wanted, colour=GOOD, side=side),
            traces.point(bankroll, 100 * own, f"You: {formats.percent(own)}", side="top right"),
        ],
        plan.caption(
            "Risk of ruin in endless play",
            f"An upper bound, which overstates a bankroll by {formats.amount(winnings.worst_loss)} "
            "at most."
            if winnings.is_listed
            else "Exact for this model.",
        ),
        xaxis={"title": "Bankroll", "range": [0, x[-1]]},
        yaxis={"title": "Risk of ruin, %", "range": [-10, 108]},
    )
