"""The bankroll page in words."""

from math import inf

import streamlit as st

from core.games.bankroll import Fan
from ui.plot import formats
from ui.plot.formats import accuracy, amount, percent, signed
from ui.plot.games import Matchup
from ui.widgets import show
from ui.widgets.markup import aside

from .charts import UNSURE, Plan


def answer(plan: Plan, fan: Fan) -> str:
    """Return the gain and the two risks, for the deals that the paths have reached."""
    winnings, deals = plan.winnings, int(fan.deals[-1])
    gain = winnings.gain(deals)
    behind, ruined = winnings.behind(deals), winnings.ruin_within(plan.bankroll, deals)
    note = "Exact for normal results."
    if plan.table:
        behind, ruined = fan.behind.value, fan.ruined.value
        widest = formats.margin(max(fan.behind.stderr, fan.ruined.stderr))
        of_gain = accuracy([plan.table.game.field], gain.stderr, points=False)
        note = (
            f"Gain: {'exact.' if plan.table.game.field.exact else of_gain} "
            f"Chances: {widest} pt; {fan.paths:,} paths, seed {fan.seed}."
        )
    enough = "Endless play would ruin any bankroll."
    if winnings.decay:
        needed = amount(winnings.bankroll_for(plan.risk), 1)
        enough = f"For a {amount(100 * plan.risk)}% risk in endless play, hold **{needed}**."
    digits = 1 if abs(gain.value) >= 10 else 3
    return (
        f"Expect **{signed(gain.value, digits)}** from {formats.count(deals, 'deal')}, with a "
        f"**{percent(behind)}** chance of ending behind and a **{percent(ruined)}** risk of losing "
        f"all {amount(plan.bankroll)} on the way. {enough} {aside(note)}"
    )


def risk_answer(plan: Plan) -> str:
    """Return the risk in endless play, and the bankroll for the accepted risk."""
    winnings = plan.winnings
    if winnings.decay == inf:
        return "No deal can lose anything here, so any bankroll is safe."
    unsure = f" {UNSURE}" if winnings.is_edge_unsure else ""
    if winnings.decay == 0:
        return f"Without an edge, endless play ends in ruin: **no bankroll is enough**.{unsure}"
    low, high = winnings.ruin_ever(plan.bankroll)
    risk = percent(high) if percent(low) == percent(high) else f"{percent(low)} to {percent(high)}"
    note = "Exact for normal results."
    if winnings.is_listed:
        note = f"The bounds allow for a last loss of up to {amount(winnings.worst_loss)}."
    if winnings.stderr:
        share = formats.margin(winnings.stderr / winnings.mean)
        note += f" Sampling leaves the edge, and so that bankroll, uncertain by about {share}%."
    return (
        f"In endless play, a bankroll of {amount(plan.bankroll)} has a risk of ruin of **{risk}**. "
        f"To keep it to {amount(100 * plan.risk)}%, start with "
        f"**{amount(winnings.bankroll_for(plan.risk), 1)}**.{unsure} {aside(note)}"
    )


def explain(plan: Plan) -> None:
    """Work out the gain and the risks."""
    winnings, deals = plan.winnings, plan.deals
    if plan.table:
        _explain_gain(plan.table, deals)
    st.markdown(
        f"One deal has a mean μ of {signed(winnings.mean, 4)} and a standard deviation σ of "
        f"{winnings.sd:,.3f}. Over G deals the mean grows with G and the swings only with √G. "
        + (
            "The first formula takes the total as normal. The second is Lundberg's bound, which "
            "uses the true results: R solves mean(exp(−R × result)) = 1."
            if winnings.is_listed
            else "The bankroll is taken to move as Brownian motion, for which R = 2μ/σ²."
        )
    )
    chains = [
        [
            r"\text{behind}",
            r"\Phi(-\mu \sqrt{G} / \sigma)",
            rf"\Phi({-winnings.mean:.4f} \sqrt{{{deals}}} / {winnings.sd:.3f})",
            f"{winnings.behind(deals):.4f}",
        ]
    ]
    if 0 < winnings.decay < inf:
        decay = formats.tex(winnings.decay, 4)
        needed = rf"\ln(1 / {plan.risk:g}) / {decay} = {winnings.bankroll_for(plan.risk):.1f}"
        chains.append([r"\text{needed}", r"\ln(1 / \text{risk}) / R", needed])
    show.formulas(*chains)


def _explain_gain(table: Matchup, deals: int) -> None:
    game, played = table.game, table.hero.share
    gain, cost = deals * game.value(table.hero).value, deals * game.blinds_cost(table.hero)
    before = gain + cost
    is_fee = game.stakes.blinds == "fee"
    st.markdown(
        f"You play a share f = {played:.1%} of your hands, for a mean m of "
        f"{signed(before / (deals * played), 4)} each. You pay both blinds once in N = "
        f"{game.field.players} deals{'' if is_fee else ', and win some back'}."
    )
    paid = r"\tfrac{G}{N} (\text{SB} + \text{BB})" if is_fee else r"\text{net blinds}"
    show.formulas([
        r"\text{gain}",
        rf"G f m - {paid}",
        f"{before:.1f} {-cost:+.1f} = {gain:.1f}",
    ])  # fmt: skip
    if is_fee and game.stakes.big_blind:
        st.markdown(
            "**A common mistake** is to add the blinds, when they are a cost. That would promise "
            f"{signed(before + cost, 1)} in place of {signed(gain, 1)}."
        )
