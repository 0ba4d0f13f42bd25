"""The view that plays deals: of a strategy in the all-in game, or at a typed win rate."""

import streamlit as st

from core import limits
from core.games.all_in import Game, Stakes, field
from core.games.bankroll import DEFAULT_PATHS, Fan, Winnings, simulate_bankroll
from ui.app.frame import Frame
from ui.plot.games import Matchup
from ui.widgets import games, inputs

from . import words
from .charts import Plan, fan_chart
from .views import details

SOURCES = {"strategy": "A strategy", "typed": "A win rate"}
STAKES = Stakes(small_blind=0.05, big_blind=0.1, blinds="fee")
_NOT_FOR_TOURNAMENTS = (
    "This takes results as normal. For tournaments, that can overstate the risk of ruin many times."
)


def present(page: Frame) -> None:
    """Read the inputs, play the paths, and show them."""
    with page.inputs:
        is_typed = inputs.choice("source", "Results come from", SOURCES, "strategy") == "typed"
        if is_typed:
            left, right = st.columns(2, wrap=False)
            with left:
                win_rate = inputs.number("win-rate", "Win rate per 100 deals", 5, limits.WIN_RATE)
            with right:
                sd = inputs.number(
                    "sd", "SD per 100 deals", 90, limits.DEVIATION, "Standard deviation."
                )
            st.caption(_NOT_FOR_TOURNAMENTS)
            inputs.button(
                "Go to tournament variance",
                lambda: inputs.set_choice("view", "tournaments"),
                icon=":material/arrow_forward:",
                type="tertiary",
            )
        else:
            players = games.players(5)
            strategies = games.table_strategies(hero="rule")
            stakes = games.stakes(STAKES, with_stake=True)
        left, right = st.columns(2, wrap=False)
        with left:
            bankroll = inputs.number(
                "bankroll", "Bankroll", 2000 if is_typed else 20, limits.BANKROLL
            )
        with right:
            deals = inputs.whole(
                "deals", "Deals", 100_000 if is_typed else 1000, limits.BANKROLL_DEALS
            )
        risk = inputs.percent("risk", "Accepted risk of ruin", 0.05, limits.RISK_PERCENT)
        with inputs.section("Precision"):
            paths = inputs.whole("paths", "Paths to simulate", DEFAULT_PATHS, limits.PATHS)
            samples = 0 if is_typed else games.samples()
            seed = inputs.seed()
    page.inputs_done()

    if is_typed:
        plan = Plan(Winnings.of_rate(win_rate=win_rate, sd=sd), bankroll, deals, risk)
    else:
        (hero, opponents), amounts = strategies(), stakes()
        with page.watch(label="Dealing against these opponents…") as watch:
            game = Game(
                field(players, opponents, samples=samples, seed=seed, progress=watch), amounts
            )
        table = Matchup(hero, opponents, game)
        plan = Plan(Winnings.of_strategy(game, hero), bankroll, deals, risk, table)

    def draw(fan: Fan, *, preview: bool = True) -> None:
        """Show the answer and the paths, over any earlier estimate."""
        figures = {"bankroll": fan_chart(fan, plan)}
        page.present(words.answer(plan, fan), figures, preview=preview)

    with inputs.blame("deals"), page.watch(draw, "Playing the paths…") as watch:
        fan = simulate_bankroll(
            plan.winnings, bankroll=bankroll, deals=deals, paths=paths, seed=seed, progress=watch
        )
    draw(fan, preview=False)
    with page.details:
        details(plan, fan)
