"""The starting-hand page in words."""

import numpy as np
import streamlit as st

from core.equity import Grid, Measure
from core.games.rules_of_thumb import shortcut_ev
from ui.plot import formats
from ui.widgets import markup, show

from .charts import MEASURES, Curve, Curves, Setting


def answer(hand: str, settings: list[Setting], grids: list[Grid], measure: Measure) -> str:
    """Return the sentence for each setting, as Markdown."""
    pairs = zip(settings, grids, strict=True)
    return "  \n".join(_sentence(hand, setting, grid, measure) for setting, grid in pairs)


def _sentence(hand: str, setting: Setting, grid: Grid, measure: Measure) -> str:
    against = markup.safe(setting.against())
    equity, ev = grid.estimate(hand), grid.estimate(hand, "ev")
    if np.isnan(equity.value):
        return f"**{hand}** cannot be dealt against {against}: its cards are taken."
    besides = ""
    if measure not in ("equity", "ev"):
        chance = formats.percent(grid.estimate(hand, measure).value)
        besides = f"; {MEASURES[measure].lower()} **{chance}**"
    accuracy = "Exact."
    if equity.stderr:
        ev_margin = formats.margin(ev.stderr, points=False)
        accuracy = f"95% margin {formats.margin(equity.stderr)} pt, EV {ev_margin}."
    return (
        f"**{hand}** has **{formats.percent(equity.value)} equity** against {against}, an EV of "
        f"**{formats.signed(ev.value, 3)}** per unit staked{besides}. {markup.aside(accuracy)}"
    )


def sizes_answer(hand: str, curves: Curves, measure: Measure) -> str:
    """Return the sentence for each curve, as Markdown."""
    return "  \n".join(_curve_sentence(hand, *named, measure) for named in curves.items())


def _curve_sentence(hand: str, setting: Setting, curve: Curve, measure: Measure) -> str:
    against = markup.safe(setting.rivals())
    if not curve:
        return f"**{hand}** cannot be dealt against {against}: its cards are taken."
    ends = {size: curve[size].players[0] for size in (2, max(curve))}
    equities = f"**{formats.percent(ends[2].equity)} equity** heads-up"
    if (most := max(ends)) > 2:
        equities += f" and **{formats.percent(ends[most].equity)}** with {most} players"
    evs = " and ".join(f"**{formats.signed(end.ev, 3)}**" for end in ends.values())
    besides = ""
    if measure not in ("equity", "ev"):
        chances = (f"**{formats.percent(getattr(end, measure))}**" for end in ends.values())
        besides = f"; {MEASURES[measure].lower()} {' and '.join(chances)}"
    accuracy = "Exact."
    if stderr := max(end.stderr for end in ends.values()):
        ev_margin = formats.margin(max(curve[size].stderrs("ev")[0] for size in ends), points=False)
        accuracy = f"95% margin up to {formats.margin(stderr)} pt, EV {ev_margin}."
    return (
        f"Against {against}, **{hand}** has {equities}, an EV of {evs} per unit staked{besides}. "
        + markup.aside(accuracy)
    )


def explain_sizes(hand: str, curve: Curve) -> None:
    """Show why a hand's equity and its EV need not move together, with its own numbers."""
    st.markdown(
        "Every player stakes 1 and sees five board cards, and each opponent holds the same range. "
        "One more opponent is one more hand to beat, but also one more stake to win: a hand breaks "
        "even at an equity of 1 ÷ players. So its EV can rise while its equity falls."
    )
    results = {size: curve[size].players[0] for size in (2, max(curve))} if curve else {}
    chains = [
        [
            rf"\text{{EV}}_{{{size}}}",
            rf"{size} \times {result.equity:.4f} - 1 = {result.ev:+.3f}",
        ]
        for size, result in results.items()
    ]
    show.formulas([r"\text{EV}", r"\text{players} \times \text{equity} - 1"], *chains)


def explain(hand: str, grid: Grid) -> None:
    """Show how the measures follow from the four outcomes, with the chosen hand's numbers."""
    players, result = grid.players, grid.only(hand).players[0]
    st.markdown(
        f"{'Both' if players == 2 else f'All {players}'} players stake 1 and see five board cards; "
        f"the best hands share the pot. A hand breaks even at an equity of 1/{players}, or "
        f"{1 / players:.1%}. There are no blinds and nobody folds, so this is showdown strength, "
        "not advice on how to play."
    )
    if np.isnan(result.equity):
        return
    st.markdown(
        f"**{hand}** ends in one of four ways: a **sole win** ({result.win:.2%}), a **partial "
        f"win**, shared while somebody loses ({result.partial:.2%}), a **draw** among all "
        f"({result.draw:.2%}), or a **loss** ({result.loss:.2%}). The middle two are the "
        f"**split pots**, or ties ({result.tie:.2%}), and the first three the **won rate** "
        f"({result.won:.2%})."
    )
    from_wins = shortcut_ev(players=players, sole_win=result.win)
    show.formulas(
        [
            r"\text{equity}",
            r"\text{sole wins} + \text{share of splits}",
            f"{result.win:.4f} + {result.from_ties:.4f} = {result.equity:.4f}",
        ],
        [
            r"\text{EV}",
            r"\text{players} \times \text{equity} - 1",
            rf"{players} \times {result.equity:.4f} - 1 = {result.ev:+.3f}",
        ],
    )
    st.markdown(
        "**A common mistake** is to call the rate of sole wins the equity. That leaves out the "
        f"split pots: here it gives {result.win:.2%} for {result.equity:.2%}, and an EV of "
        f"{formats.signed(from_wins, 3)} for {formats.signed(result.ev, 3)}. "
        "Another is to reuse one table's win rate at a table of another size; **By table size** "
        "shows how far it moves."
    )
