"""The fold-equity page in words."""

import streamlit as st

from core.odds import Bluff
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show

from .charts import UNDERSIZED


def answer(bluff: Bluff, folds: float, accuracy: str) -> str:
    """Return the sentence for a bluff."""
    size, pot = formats.amount(bluff.raise_to), formats.amount(bluff.pot)
    move = (
        f"A raise to {size} over {formats.amount(bluff.bet)}" if bluff.bet else f"A bet of {size}"
    )
    held = f", with {formats.percent(bluff.equity)} equity when called," if bluff.equity else ""
    needs = (
        f"**{formats.percent(bluff.folds_needed)} folds**" if bluff.folds_needed else "**no folds**"
    )
    return (
        f"{move} into {pot}{held} needs {needs} to break even. At {formats.percent(folds)} its EV "
        f"is **{formats.gain(bluff.ev(folds))}**. {markup.aside(accuracy)}"
    )


def explain(bluff: Bluff, folds: float) -> None:
    """Show the formulas for a bluff, and the defence against it."""
    st.markdown(
        "You put *R* into a pot *P*, over a bet *B* (0 if you bet first). A fold, with chance "
        "*Y*, wins *P* + *B*. A call goes to a showdown, where you have equity *q*: on average "
        "you then lose *L*. Giving up is worth 0."
    )
    loss, reward = -bluff.called_ev, bluff.reward
    chains = [
        [
            "L",
            "R - q (P + 2R)",
            rf"{tex(bluff.raise_to)} - {bluff.equity:.4g} \times {tex(bluff.final_pot)}",
            tex(loss, 6),
        ],
        [
            r"\text{EV}",
            "Y (P + B) - (1 - Y) L",
            rf"{folds:.4g} \times {tex(reward)} - {1 - folds:.4g} \times {tex(loss, 6)}",
            tex(bluff.ev(folds), 4),
        ],
    ]
    if loss > 0:
        ratio = rf"\frac{{{tex(loss, 6)}}}{{{tex(loss + reward, 6)}}} = {bluff.folds_needed:.5f}"
        chains.append([r"Y_\text{even}", rf"\frac{{L}}{{L + P + B}} = {ratio}"])
    show.formulas(*chains)
    st.markdown(
        f"The **minimum defence frequency** is **{formats.percent(bluff.minimum_defence)}**: an "
        "opponent who goes on less often than (*P* + *B*) / (*P* + *B* + *R*) lets any two cards "
        f"bluff at a profit. At {formats.percent(folds)} folds, you break even with "
        f"{formats.percent(bluff.equity_needed(folds))} equity when called."
        + (f" {UNDERSIZED}" if bluff.is_below_minimum else "")
    )
    st.markdown(
        "**A common mistake** is to read a best size off the point where a curve flattens. The "
        "curves only say how many folds a size needs; how many it gets is up to the opponent."
    )
