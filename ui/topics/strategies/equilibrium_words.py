"""The two-round game and the game with an ante, in words."""

import streamlit as st

from core.combos import CLASS_NAMES
from core.games.ante import AnteSolution
from core.games.two_round import RiverStrengths, TwoRoundSolution
from ui.plot import formats
from ui.plot.formats import percent, signed
from ui.widgets import show
from ui.widgets.markup import aside

from .equilibrium_charts import boards_accuracy, exploitability, share

_WORST = CLASS_NAMES.index("32o")


def two_round_answer(
    solution: TwoRoundSolution, strengths: RiverStrengths | None, hand: str
) -> str:
    """Return what a hand earns in two rounds."""
    cell, forced = CLASS_NAMES.index(hand), solution.forced
    stubborn = ""
    if strengths:
        stubborn = f", and **{signed(strengths.evs(forced)[cell], 3)}** if the rival never folds"
    widest = max(solution.stderrs[cell], solution.staying.stderr)
    return (
        f"With {share(forced)} of the stake forced, **{hand}** earns "
        f"**{signed(solution.evs[cell], 3)}** at equilibrium, where "
        f"{percent(solution.staying.value)} of hands stay{stubborn}. "
        + aside(boards_accuracy(solution, widest))
    )


def _zero_mistake(best: float, worst: float) -> None:
    st.markdown(
        "**A common mistake** is to expect every hand to be worth 0 at equilibrium. That holds "
        "only when nothing is forced; otherwise just the average is 0. Here AA earns "
        f"{signed(best, 3)} and 32o {signed(worst, 3)}."
    )


def explain_two_rounds(solution: TwoRoundSolution, strengths: RiverStrengths, hand: str) -> None:
    """Show both ways to play the second round, and how exploitable each is."""
    forced, cell = solution.forced, CLASS_NAMES.index(hand)
    st.markdown(
        f"Both players put in a = {forced:g} before the flop. After the river they fold or add "
        f"the other {1 - forced:g}, at the same time. A lone folder loses a; two folders get it "
        "back. Let s be +1, 0 or −1 for a win, tie or loss against each of the 990 hands that "
        f"the rival may hold. If the rival never folds, **{hand}** takes the better choice on "
        "each board:"
    )
    show.formulas([
        r"\text{EV}",
        rf"\text{{mean of }} \max({-forced + 0:g},\ \bar s)",
        f"{strengths.evs(forced)[cell]:+.4f}",
    ])  # fmt: skip
    st.markdown(
        "At equilibrium the rival stays with chance x, and a hand stays when a + mean(x × s) is "
        "above 0. Regret matching solves that on each board.\n\n"
        "**Exploitability** is what best replies would gain per deal. It is "
        f"**{exploitability(solution.exploitability)}** for this equilibrium, summed over both "
        f"players on the boards solved. Never folding gives away "
        f"**{strengths.value(forced):.4f}**, all of which the reply shown here takes."
    )
    _zero_mistake(solution.evs[0], solution.evs[_WORST])
    free = strengths.evs(0)
    st.markdown(
        "**Another** is to expect a later decision to shrink every EV towards 0 by itself. That "
        "takes two players who fold: with nothing forced and a rival who always stays, AA earns "
        f"{signed(free[0], 3)} and even 32o {signed(free[_WORST], 3)}."
    )


def ante_answer(solution: AnteSolution, hand: str) -> str:
    """Return how many hands play, and what one earns."""
    hands, ev = solution.range, solution.evs[CLASS_NAMES.index(hand)]
    return (
        f"With an ante of {share(solution.ante)} of the stake, **{formats.amount(hands.combos, 1)} "
        f"combos** ({percent(hands.share)}) play at equilibrium, and **{hand}** earns "
        f"**{signed(ev, 3)}**. "
        + aside(f"Exact; exploitability {exploitability(solution.exploitability)}.")
    )


def explain_ante(solution: AnteSolution, hand: str) -> None:
    """Show the condition that makes a hand play."""
    ante, gain = solution.ante, solution.gains[CLASS_NAMES.index(hand)]
    st.markdown(
        f"Two players ante a = {ante:g}, see their cards, and at the same time fold or add the "
        f"other {1 - ante:g}. A lone folder loses the ante; two folders get it back. If the rival "
        "plays each hand with chance x, and s is your mean result against it from −1 to +1, then "
        f"playing **{hand}** gains this much over folding:"
    )
    steps = f"{ante:g} {gain - ante:+.4f} = {gain:+.4f}"
    show.formulas([r"\text{gain}", r"a + \text{mean}(x \times s)", steps])
    st.markdown(
        "At equilibrium every hand with a gain plays, and every hand with a loss folds; a linear "
        "program finds that point. The **exploitability**, what both players together could gain "
        f"per deal by best replies, is **{exploitability(solution.exploitability)}**. With no "
        "ante, folding is free and only aces play."
    )
    _zero_mistake(solution.evs[0], solution.evs[_WORST])
