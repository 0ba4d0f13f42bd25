"""The flops page in words."""

from collections.abc import Mapping

import streamlit as st

from core.arrays import Floats
from core.cards import Cards
from ui.plot import formats
from ui.widgets import markup, show

from .survey import Crossing, Survey

_EXACT = markup.aside("Exact.")


def _overall(survey: Survey) -> str:
    question = survey.question
    return f"Over {question.kept()}, {question.quantity()} is **{question.text(survey.mean())}**"


def _ends(
    survey: Survey, highest: tuple[str, float], lowest: tuple[str, float], lead: str = "It"
) -> str:
    if highest[1] - lowest[1] < 1e-12:
        return f"{_overall(survey)}. {_EXACT}"
    top, bottom = (
        f"**{name}** ({survey.question.text(value)})" for name, value in (highest, lowest)
    )
    return f"{_overall(survey)}. {lead} is highest on {top} and lowest on {bottom}. {_EXACT}"


def textures(survey: Survey, crossing: Crossing) -> str:
    """Return the sentence for the mean, and for the common groups at its two ends."""
    values = [
        (f"{group.name} flops", float(survey.question.pick(group.both)))
        for group in crossing.common()
    ]
    values.sort(key=lambda named: named[1])
    return _ends(survey, values[-1], values[0], "Of the common kinds, it")


def single_flops(survey: Survey, board: Cards, one: int | None) -> str:
    """Return the sentence for the one flop, or else for the flops at the two ends."""
    question, values = survey.question, survey.values
    if one is not None:
        return (
            f"On **{formats.cards(board)}**, {question.quantity()} is "
            f"**{question.text(values[one])}**, against {question.text(survey.mean())} over "
            f"{question.kept()}. {_EXACT}"
        )
    highest, lowest = (
        (formats.cards(survey.flops.boards[end]), values[end]) for end in survey.ranked[[0, -1]]
    )
    return _ends(survey, highest, lowest)


def hits(on: str, shares: Mapping[str, Floats]) -> str:
    """Return the sentence for both ranges' strong hands."""
    first, second = map(formats.percent, shares["strong"])
    return (
        f"On {on}, OOP has two pair or better **{first}** of the time and IP **{second}**. "
        f"OOP's equity is {formats.percent(shares['equity'][0])}. {_EXACT}"
    )


def explain(survey: Survey) -> None:
    """Show how the flops add up to the equity before the flop."""
    flops = survey.flops
    allowed = "all" if flops.weights.sum() == 22_100 else f"{flops.weights.sum():,} of the"
    st.markdown(
        f"These ranges allow {allowed} 22,100 flops. Those that differ only "
        f"by suits which both ranges treat alike play the same, and that leaves "
        f"{len(flops.boards):,}. On each, every pair of hands meets on every turn and river. "
        "**Equity** is the mean share of the pot at a showdown, with no more betting. A group's "
        "number is the mean of its flops, each by its chance, so all of them together give OOP's "
        "equity before the flop:"
    )
    groups = {key: flops.where(pairing=key) for key in ("unpaired", "paired", "trips")}
    terms = [
        rf"{flops.chances[group].sum():.4f} \times {flops.mean(flops.equities[0], group):.4f}"
        rf"\ \text{{({key})}}"
        for key, group in groups.items()
        if group.any()
    ]
    show.formulas(
        [
            r"\text{equity}",
            r"\textstyle\sum \text{chance} \times \text{equity there}",
            r" \\ &\quad + ".join(terms),
            f"{flops.mean(flops.equities[0]):.4f}",
        ]
    )
    st.markdown(
        "**A common mistake** is to take all flops as equally likely. Cards that the players tend "
        f"to hold come less often: here {flops.chances[flops.where(high='A')].sum():.1%} of flops "
        "have an ace, against 21.7% from a full deck.\n\n"
        "Made hands are named for what the hole cards add, so a king on K-7-7 is top pair, not two "
        "pair. A flop is **connected** if some hand has a straight on it, and **semi-connected** "
        "if the most is an open-ended draw. A kind of flop is **common** if it makes up 1% or "
        "more of the flops shown; only those set the heatmap's colours."
    )
