"""The details of the bankroll page."""

from math import inf

import pandas as pd
import streamlit as st

from core.equity import Z_95
from core.games.bankroll import QUANTILES, Fan
from ui.app import sharing
from ui.link import grammar, state
from ui.plot import formats
from ui.widgets import show

from . import words
from .charts import Plan, ruin_curve

_CARRIED = ("players", "hero", "hero-range", "opponents", "opponents-range", "blinds")


def details(plan: Plan, fan: Fan) -> None:
    """Show the risks, the formulas beside the simulation, and the fan's numbers."""
    winnings = plan.winnings
    show.heading("Risk of ruin")
    st.markdown(words.risk_answer(plan))
    if 0 < winnings.decay < inf:
        show.chart(ruin_curve(plan), "risk-of-ruin")

    show.heading(f"After {formats.count(plan.deals, 'deal')}: formula and simulation")
    checks = [
        ("Gain", 1, winnings.gain(plan.deals).value, fan.gain),
        ("Behind, %", 100, winnings.behind(plan.deals), fan.behind),
        ("Ruined, %", 100, winnings.ruin_within(plan.bankroll, plan.deals), fan.ruined),
    ]
    rows = pd.DataFrame(
        {
            "Measure": name,
            "Normal model": factor * formula,
            "Simulated": factor * simulated.value,
            "± (95%)": factor * Z_95 * simulated.stderr,
        }
        for name, factor, formula, simulated in checks
    )
    show.table(
        rows, "bankroll-risks", dict.fromkeys(["Normal model", "Simulated", "± (95%)"], "%,.2f")
    )
    if winnings.is_listed:
        st.caption(
            "An all-in game's results are lopsided, so the normal model is only a guide here. The "
            "simulation draws each deal's true result, in a random seat."
        )
    show.heading()
    words.explain(plan)
    if plan.table:
        values, stakes = state.current().values, plan.table.game.stakes
        spot = {name: values[name] for name in _CARRIED if name in values}
        for name, blind in (("small-blind", stakes.small_blind), ("big-blind", stakes.big_blind)):
            spot[name] = grammar.write_number(blind / stakes.stake)
        sharing.carry("strategies", "See each hand's EV at this table", spot)

    show.heading("Percentiles of the simulated bankrolls")
    bands = {f"{100 * share:g}%": row for share, row in zip(QUANTILES, fan.quantiles, strict=True)}
    show.table({"Deals": fan.deals, **bands}, "bankroll-percentiles", dict.fromkeys(bands, "%,.1f"))
