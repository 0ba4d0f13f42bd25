"""The range-reading page in words."""

from dataclasses import replace

import numpy as np
import streamlit as st

from core.combos import CLASS_NAMES
from core.odds import Bluff, RangeReading, ThreeBets
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show

_EXACT = markup.aside("Exact.")


def _two(chance: float) -> str:
    return formats.percent(chance, 2)


def answer(reading: RangeReading, bluff: Bluff) -> str:
    """Return the sentence for the posterior and the bluff."""
    folds = reading.folds
    return (
        f"After an open, **{_two(reading.posterior)}** of the hands go on. A 3-bet bluff gets "
        f"{_two(folds)} folds and needs {_two(bluff.folds_needed)}: an EV of "
        f"**{formats.gain(bluff.ev(folds))} bb** with no equity. {_EXACT}"
    )


def explain_bayes(reading: RangeReading, bluff: Bluff) -> None:
    """Show Bayes' formula with the ranges' numbers."""
    opens, goes_on = formats.amount(reading.opens.combos), formats.amount(reading.continues.combos)
    st.markdown(
        f"Call the hands that go on *strong* (*S*). Before any action they are {goes_on} of 1,326 "
        f"combos: the **prior**, {_two(reading.prior)}. They are always opened (*O*), and the "
        f"other hands {_two(reading.other_opens)} of the time: the **likelihoods**. Bayes' rule "
        f"gives the **posterior**, which is the same as counting {goes_on} of the {opens} combos "
        "opened."
    )
    strong = rf"1 \times {reading.prior:.4f}"
    others = rf"{reading.other_opens:.4f} \times {1 - reading.prior:.4f}"
    show.formulas(
        [
            r"P(S \mid O)",
            r"\tfrac{P(O \mid S) P(S)}{P(O \mid S) P(S) + P(O \mid \bar S) P(\bar S)}",
            rf"\tfrac{{{strong}}}{{{strong} + {others}}}",
            f"{reading.posterior:.4f}",
        ]
    )
    folds = reading.folds
    verdict = "That is enough."
    if bluff.ev(folds) < 0:
        verdict = (
            f"It would take {formats.percent(bluff.equity_needed(folds))} equity when called to "
            "break even."
        )
    st.markdown(
        "**A common mistake** is to call a bluff good because most hands fold. This one risks "
        f"{formats.amount(bluff.raise_to)} to win {formats.amount(bluff.reward)}, so it needs "
        f"{_two(bluff.folds_needed)} folds, and gets {_two(folds)}. {verdict} Another is to lose "
        "a hand in shorthand: `77+, ATs+, KJs+, QJs, AJo+` has 112 combos, and only with `KQo` "
        "has it 124."
    )


def share(reading: RangeReading, bluff: Bluff) -> str:
    """Return the sentence for the break-even opening range."""
    even = reading.break_even_open(bluff)
    pays = f"pays once the open is wider than **{_two(even)}**" if even < 1 else "**never** pays"
    return (
        f"Against a player who goes on with {_two(reading.prior)} of all hands, a pure 3-bet bluff "
        f"{pays}. This open is {_two(reading.opens.share)}. {_EXACT}"
    )


def explain_share(reading: RangeReading, bluff: Bluff) -> None:
    """Show the formulas for the curves."""
    even = reading.break_even_open(bluff)
    sizes = rf"\frac{{{tex(bluff.raise_to)} + {tex(bluff.reward)}}}{{{tex(bluff.reward)}}}"
    show.formulas(
        [r"\text{goes on}", r"\min(1, \text{strong} / \text{open})"],
        [
            r"\text{open}_\text{even}",
            r"\text{strong} \times \frac{\text{risk} + \text{reward}}{\text{reward}}",
            rf"{reading.prior:.4f} \times {sizes} = {even:.4f}",
        ],
    )
    st.markdown(
        "**A common mistake** is to call this fall exponential. It is a hyperbola: twice the "
        "opening range halves the share, so it falls ever more slowly."
    )


def three_bet(bets: ThreeBets, hand: str, realised: float) -> str:
    """Return the sentence for one hand's 3-bet."""
    cell = CLASS_NAMES.index(hand)
    if np.isnan(bets.evs[cell]):
        return f"**{hand}** blocks every hand that the opponent opens."
    equity = bets.equities[cell]
    called = "" if np.isnan(equity) else f" and has {formats.percent(equity)} equity when called"
    return (
        f"A 3-bet with **{hand}** gets {formats.percent(bets.folds[cell])} folds{called}: an EV "
        f"of **{formats.gain(bets.evs[cell])} bb**. If called hands use {100 * realised:g}% of "
        f"their equity, {int((bets.evs > 0).sum())} of the 169 beat folding. {_EXACT}"
    )


def explain_three_bet(bluff: Bluff, bets: ThreeBets, hand: str, realised: float) -> None:
    """Show one hand's EV."""
    cell = CLASS_NAMES.index(hand)
    st.markdown(
        "Your own two cards take combos out of both ranges, so the fold rate *Y* differs by "
        "hand. When called, the hand is checked down with its exact equity *q*. That is generous "
        "to weak hands, which would face a 4-bet or more bets and often fold. Nobody else enters "
        "the pot."
    )
    folds, equity = bets.folds[cell], realised * np.nan_to_num(bets.equities[cell])
    if not np.isnan(folds):
        called = replace(bluff, equity=equity).called_ev
        show.formulas(
            [
                "C",
                r"q \times \text{final pot} - \text{3-bet}",
                rf"{equity:.4f} \times {tex(bluff.final_pot)} - {tex(bluff.raise_to)}",
                f"{called:.3f}",
            ],
            [
                r"\text{EV}",
                r"Y \times \text{reward} + (1 - Y) \, C",
                rf"{folds:.4f} \times {tex(bluff.reward)} + {1 - folds:.4f} \times ({called:.3f})",
                f"{bets.evs[cell]:+.3f}",
            ],
        )


def pockets(prior: float, count: int, empty: int, chance: float) -> str:
    """Return the sentence for the pocket puzzle."""
    return (
        f"You are {formats.percent(prior)} sure that your ID card is in one of "
        f"{formats.count(count, 'pocket')}, and find {empty} empty. The chance that it is on you "
        f"is now **{formats.percent(chance)}**. {_EXACT}"
    )


def explain_pockets(prior: float, count: int, empty: int, chance: float) -> None:
    """Show Bayes' formula for the pockets."""
    st.markdown(
        "Evidence strikes out the cases that disagree with it, and the rest grow in proportion. "
        "Let *A* be that the card is on you, and *E* the empty pockets. An opening raise works "
        "the same way: it strikes out the hands that would have folded."
    )
    seen = rf"{1 - empty / count:.3g} \times {prior:.3g}"
    show.formulas(
        [
            r"P(A \mid E)",
            r"\tfrac{P(E \mid A) P(A)}{P(E \mid A) P(A) + P(E \mid \bar A) P(\bar A)}",
            rf"\tfrac{{{seen}}}{{{seen} + 1 \times {1 - prior:.3g}}} = {chance:.4f}",
        ]
    )
    st.markdown(
        f"**A common mistake** is to stay at {formats.percent(prior)}. An empty pocket is more "
        "likely when the card is at home, so it is evidence for that."
    )
