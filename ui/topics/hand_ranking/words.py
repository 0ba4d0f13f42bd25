"""The hand-ranking page in words."""

from collections.abc import Mapping, Sequence

import streamlit as st

from core.games.hand_weight import CATEGORY_NAMES, RankedHand, Showdown, best_five, deciding_place
from ui.plot import formats
from ui.plot.names import ORDINALS, RANK_WORDS, describe
from ui.widgets import show
from ui.widgets.markup import aside


def hand_answer(hand: RankedHand) -> str:
    """Return what some cards make."""
    return (
        f"The best five are {formats.cards(hand.five)}: **{describe(hand)}**, with a weight of "
        f"**{hand.weight}**. {aside('Exact.')}"
    )


def showdown_answer(result: Showdown) -> str:
    """Return who wins, and why."""
    best = result.hands[result.winners[0]]
    *others, last = (str(seat + 1) for seat in result.winners)
    text = f"**Player {last} wins** with {describe(best)}."
    if others:
        text = (
            f"**Players {', '.join(others)} and {last} split the pot** with {describe(best)}: "
            "their best five have the same ranks, and suits break no ties."
        )
    if (seat := result.runner_up) is not None:
        text += f" Player {seat + 1} {_why(best, result.hands[seat])}."
    return f"{text} {aside('Exact.')}"


def _why(best: RankedHand, loser: RankedHand) -> str:
    place = deciding_place(best, loser)
    if best.category != loser.category or place is None:
        return f"has only {describe(loser)}, a lower category"
    ours, theirs = (RANK_WORDS[hand.ranks[place] - 1] for hand in (best, loser))
    if best.five[place] in best.kickers:
        return f"has that too, but loses on a **kicker**: {ours} beats {theirs}"
    if describe(best) == describe(loser):
        return f"has that too, but loses on the {ORDINALS[place]} card: {ours} beats {theirs}"
    return f"has {describe(loser)}: the same category, but {ours} beats {theirs}"


def explain_weight(hand: RankedHand) -> None:
    """Work out a hand's weight."""
    is_wheel = hand.category in (4, 8) and hand.ranks[4] > hand.ranks[0]
    st.markdown(
        "Count ranks from 1 for a deuce to 13 for an ace. Sort the five cards by how often their "
        "rank occurs, then by rank, and write each with two digits. Add two zeros for each step "
        f"of category above high card: {CATEGORY_NAMES[hand.category]} has k = {hand.category}."
        + (" In the wheel the ace plays low, so it goes last." if is_wheel else "")
        + (" Of six or seven cards, the heaviest five count." if hand.unused else "")
    )
    powers = [rf"{rank} \cdot 10^{8 - 2 * place}" for place, rank in enumerate(hand.ranks)]
    pairs = r"\,".join(f"{rank:02d}" for rank in hand.ranks)
    show.formulas(
        ["d", rf"{' + '.join(powers[:3])} \\ &\quad + {' + '.join(powers[3:])}", pairs],
        ["w", rf"d \times 100^k = d \times 100^{hand.category}", str(hand.weight)],
    )


def explain_size() -> None:
    """Warn that weights outgrow machine integers."""
    royal = best_five("AsKsQsJsTs").weight
    st.markdown(
        "A heavier hand always wins, and equal weights split. **A common mistake** is to keep the "
        f"weight in a 64-bit integer or a spreadsheet cell: a royal flush weighs {royal}, which "
        f"takes {royal.bit_length()} bits. Another is to compare unpaired hands by their top card "
        "alone, or to let a straight hide a flush among seven cards."
    )


def categories_answer(counts: Mapping[int, Sequence[int]]) -> str:
    """Return how often a hand has a pair or better."""
    five, seven = (formats.percent(1 - counts[size][0] / sum(counts[size])) for size in (5, 7))
    return (
        f"Five cards make a pair or better **{five}** of the time, and seven cards **{seven}**. "
        + aside("Exact.")
    )


def explain_counts(counts: Mapping[int, Sequence[int]]) -> None:
    """Say how the hands are counted."""
    st.markdown(
        "The evaluator values one hand for each set of ranks and every flush in one suit, and each "
        "counts for all the hands that are like it. With five cards, a better category is always "
        "rarer. With seven, high card is rarer than a pair or two pair, and still loses to them."
    )
    flushes, hands = counts[7][5], sum(counts[7])
    show.formulas([
        r"P(\text{flush in 7})",
        rf"{flushes} \big/ \tbinom{{52}}{{7}}",
        rf"{100 * flushes / hands:.3f}\%",
    ])  # fmt: skip
