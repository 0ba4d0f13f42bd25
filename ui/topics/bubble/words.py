"""The bubble page in words."""

import math
from functools import cache

import numpy as np
import streamlit as st

from core.arrays import Floats
from core.equity import Z_95, grid
from core.games.checks import rate_stderr
from core.tournament import Blinds, Widths, facing_shove
from core.tournament.bubble import required_equity
from ui.link.lists import read_list
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show
from ui.widgets.tournament_words import who

from . import RANGE, STACKS
from .charts import Shove, factor_text

_QUOTED_DEALS = 40_000


def _verdict(shove: Shove) -> str:
    gain = shove.call.money.gains(shove.showdowns)[shove.cell]
    if np.isnan(gain):
        return f"**{shove.hand}** cannot be dealt against this range."
    equity = formats.percent(shove.showdowns.values()[shove.cell])
    return (
        f"**{shove.hand}** has {equity} and **{'calls' if gain > 0 else 'folds'}**: "
        f"a call is worth {shove.spot.change(gain)}."
    )


def answer(shove: Shove) -> str:
    """Return the equity that the call needs, and what the chosen hand does, as Markdown."""
    call, name = shove.call, who(shove.spot, shove.call.caller)
    chips, exact = formats.percent(call.chips.required_equity), markup.aside(shove.spot.accuracy())
    if math.isnan(call.money.required_equity):
        return (
            f"No prize money is at stake: {name} is worth **{shove.spot.money(call.money.fold)}** "
            f"whatever happens. For chips, a call needs {chips} equity. {exact}"
        )
    money = formats.percent(call.money.required_equity)
    needs = f"{name} needs **{money} equity** to call, against {chips} for chips."
    return f"{needs} {_verdict(shove)} {exact}"


def ranges_answer(shove: Shove) -> str:
    """Return the two calling ranges, as Markdown."""
    money, chips = (
        stakes.calling_range(shove.showdowns) for stakes in (shove.call.money, shove.call.chips)
    )
    hands = markup.safe(formats.hands(money, 40)) if money.combos else "no hand"
    return (
        f"{who(shove.spot, shove.call.caller)} calls with **{hands}** for money "
        f"({money.combos:,.0f} combos), and with {chips.combos:,.0f} combos for chips. "
        f"{markup.aside(shove.spot.accuracy())}"
    )


def width_answer(shove: Shove, widths: Widths) -> str:
    """Return how wide the shove must be for the chosen hand's answer to flip, as Markdown."""
    if math.isnan(shove.call.money.required_equity):
        return answer(shove)
    action, flips = "calls" if widths.gains[-1] > 0 else "folds", widths.flips
    if not flips:
        text = f"{action} **at every width**, from aces alone to any two cards."
    else:
        text = f"{action} once the shove is the **top {flips[-1]:.1%}** of hands or wider."
        if len(flips) > 1:
            text += f" Its answer first flips at {flips[0]:.1%}, and {len(flips)} times in all."
    return f"**{shove.hand}** {text} {markup.aside(shove.spot.accuracy())}"


def factors_answer(shove: Shove, matrix: Floats) -> str:
    """Return the bubble factor of the caller against the shover, as Markdown."""
    caller, shover = shove.call.caller, shove.call.shover
    factor, pair = matrix[caller, shover], (who(shove.spot, caller), who(shove.spot, shover))
    if np.isnan(factor):
        return answer(shove)
    return (
        f"{pair[0]} has a bubble factor of **{factor_text(factor)}** against {pair[1]}, and so "
        f"needs {formats.percent(required_equity(factor))} equity for an all-in with no blinds. "
        f"{markup.aside(shove.spot.accuracy())}"
    )


def explain(shove: Shove) -> None:
    """Show the thresholds and the chosen hand's gain, with the spot's numbers."""
    call, digits = shove.call, shove.spot.digits
    money, chips = call.money, call.chips
    st.markdown(
        "A call breaks even when its mean value equals the fold's. The threshold counts a tie as "
        "half a win, so each hand is judged by its exact gain, in which a tie has its own value. "
        "The caller's cards are taken out of the shover's range; folded cards are not."
    )
    if not math.isfinite(call.bubble_factor):
        return
    fold, win, tie, lose = (tex(value, decimals=digits) for value in vars(money).values())
    chains = [
        [
            r"\text{needed}",
            r"\frac{\text{fold} - \text{lose}}{\text{win} - \text{lose}}",
            rf"\frac{{{fold} - {lose}}}{{{win} - {lose}}} = {money.required_equity:.4f}",
        ],
        [
            r"\text{in chips}",
            rf"\frac{{{tex(chips.fold - chips.lose)}}}{{{tex(chips.win - chips.lose)}}}"
            f" = {chips.required_equity:.4f}",
        ],
        [
            r"\text{premium}",
            f"{money.required_equity:.4f} - {chips.required_equity:.4f}",
            f"{call.risk_premium:.4f}",
        ],
        [
            r"\text{factor}",
            r"\frac{\text{risk / gain in money}}{\text{risk / gain in chips}}",
            rf"\frac{{{money.risk_to_gain:.4f}}}{{{chips.risk_to_gain:.4f}}}"
            f" = {call.bubble_factor:.2f}",
        ],
    ]
    result = shove.showdowns.only(shove.hand).players[0]
    if not math.isnan(result.equity):
        terms = zip((result.win, result.tie, result.loss), (win, tie, lose), strict=True)
        total = r" \\ &\quad + ".join(rf"{chance:.4f} \times {value}" for chance, value in terms)
        gain = money.gains(shove.showdowns)[shove.cell]
        chains.append(
            [rf"\text{{{shove.hand} gains}}", f"{total} - {fold}", tex(gain, decimals=digits)]
        )
        st.markdown(
            f"Against this range **{shove.hand}** wins {result.win:.2%}, ties {result.tie:.2%} "
            f"and loses {result.loss:.2%}, which is an equity of {result.equity:.2%}."
        )
    show.formulas(*chains)
    st.markdown(
        "This is the **call's** bubble factor, measured from the fold. A **pair's** "
        "is (now − lose) / (win − now), measured before any blinds."
    )


@cache
def mistakes() -> str:
    """Name the slips that are made with the first two examples, and give the right values."""
    stacks = read_list(STACKS).amounts
    bubble, satellite = (
        facing_shove(stacks, prizes, Blinds(small=100, big=200), shover=0, caller=1).money
        for prizes in ([500, 300, 200], [1, 1, 1])
    )
    queens, aces = grid(2, RANGE).hands["QQ"], grid(2).hands["AA"]
    queens_gain, aces_gain = (
        float(stakes.gain(win=np.array(hand.win), tie=np.array(hand.tie)))
        for stakes, hand in ((bubble, queens), (satellite, aces))
    )
    stderr = 100 * rate_stderr(0.5, deals=_QUOTED_DEALS)
    return (
        "- **Calling with only AA and KK** in the four-handed example. QQ calls too: it has "
        f"{queens.equity:.2%} against the {bubble.required_equity:.2%} needed, and gains "
        f"{formats.signed(queens_gain)}.\n"
        f"- **Folding AA** in the satellite example, because its {aces.win:.1%} against a random "
        f"hand is short of {satellite.required_equity:.2%}. That figure omits ties. The equity is "
        f"{aces.equity:.2%}, and the call gains {formats.signed(aces_gain, 4)} of a seat.\n"
        f"- **Trusting a sample near the threshold.** The {stderr:.2f} point quoted for "
        f"{_QUOTED_DEALS:,} deals is one standard error; the 95% margin is "
        f"±{Z_95 * stderr:.2f}. The equities here count every deal."
    )
