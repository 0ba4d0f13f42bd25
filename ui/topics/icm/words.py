"""The ICM page in words."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import streamlit as st

from core.arrays import Floats
from core.tournament.subsets import finishing_orders
from ui.plot import formats
from ui.plot.formats import amount, tex
from ui.plot.tournament import ShownTournament, ordinal
from ui.widgets import fields, markup, show
from ui.widgets.tournament_words import who

_MOST_ORDERED = 5
_MOST_TERMS = 9
_NEXT_TERM = r" \\[4pt] &\quad + "


def answer(spot: ShownTournament, values: Floats, player: int) -> str:
    """Return what one player's stack is worth, as Markdown."""
    stack, value = spot.stacks[player], values[player]
    digits = 1 if len(spot.field) < 100 else 3
    chips, prizes = (
        formats.percent(share, digits) for share in (spot.chip_shares[player], value / spot.pool)
    )
    verb = "is" if stack == 1 else "are"
    unit = " of the pool" if spot.payouts.unit else " of a seat" if spot.is_satellite else ""
    return (
        f"{who(spot, player)}'s {spot.chips(stack)} {verb} worth **{spot.money(value)}**{unit}: "
        f"{chips} of the chips, and {prizes} of the prizes left. {markup.aside(spot.accuracy())}"
    )


def swing_answer(
    spot: ShownTournament, player: int, opponent: int, chips: float, changes: Mapping[str, Floats]
) -> str:
    """Return what winning and losing some chips does to one player, as Markdown."""
    won, lost = (spot.change(changes[outcome][player]) for outcome in ("win", "lose"))
    return (
        f"Winning {spot.chips(chips)} from {who(spot, opponent)} changes {who(spot, player)}'s "
        f"value by **{won}**, and losing them by **{lost}**. {markup.aside(spot.accuracy())}"
    )


def explain(spot: ShownTournament, values: Floats, player: int, chances: Floats) -> None:
    """Show the calculation with one player's numbers. `chances` are those of each place."""
    name, stack, total = who(spot, player), spot.stacks[player], spot.field.sum()
    st.markdown(
        "The Independent Chip Model (ICM) gives each player a chance of winning equal to their "
        "share of the chips. Second place is drawn in the same way among those left, and so on. "
        f"A stack's value is the sum of each prize times its chance. For {name}:"
    )
    chains = [
        [
            r"\rule{0pt}{1.6em} P(\text{1st})",
            rf"\frac{{{tex(stack)}}}{{{tex(total)}}} = {chances[0]:.4f}",
        ]
    ]
    rivals = [rival for rival in np.delete(spot.field, player) if rival]
    if stack and 0 < len(rivals) <= _MOST_TERMS:
        terms = (
            rf"\frac{{{tex(rival)}}}{{{tex(total)}}} \times "
            rf"\frac{{{tex(stack)}}}{{{tex(total - rival)}}}"
            for rival in rivals
        )
        chains.append([r"P(\text{2nd})", _NEXT_TERM.join(terms), f"{chances[1]:.4f}"])
        if len(rivals) == 2:
            chains.append([r"P(\text{3rd})", f"1 - {chances[0]:.4f} - {chances[1]:.4f}"])
            chains[-1].append(f"{chances[2]:.4f}")
    places = list(zip(chances, spot.prizes, strict=False))
    parts = [rf"{chance:.4f} \times {tex(prize)}" for chance, prize in places]
    parts = parts if len(parts) <= _MOST_TERMS else [*parts[:3], r"\dots"]
    chains.append(
        [r"\text{value}", _NEXT_TERM.join(parts), tex(values[player], decimals=spot.digits)]
    )
    show.formulas(*chains)
    if 1 < len(spot.field) <= _MOST_ORDERED and spot.field.all():
        steps = fields.fold("orders", "Every finishing order, step by step")
        if steps.open:
            with steps:
                _orders(spot)
    if len(spot.payouts.amounts) > len(spot.field):
        st.markdown(f"The prizes below {ordinal(len(spot.field))} place count as already paid.")
    if not spot.field.all():
        st.markdown("Players with no chips take the lowest open places, and share their prizes.")
    if spot.spread is not None:
        st.markdown(
            f"**Assumption:** the unlisted stacks follow a log-normal curve whose standard "
            f"deviation is {spot.spread:.0%} of its mean. The other tables' stacks then run from "
            f"{formats.amount(spot.others.min(), 0)} to {spot.chips(round(spot.others.max()))}."
        )
    st.markdown(
        "**A common mistake** is to value chips in proportion, as in a cash game. That gives "
        f"{spot.money(spot.in_proportion(stack))} here, against {spot.money(values[player])}. "
        "The two agree when the winner takes all; otherwise all the chips together win only "
        "first prize."
    )


def _orders(spot: ShownTournament) -> None:
    labels = spot.labels + [f"Other {seat}" for seat in range(1, len(spot.others) + 1)]
    rows = []
    for order, left, chance in finishing_orders(spot.field):
        draws = zip(spot.field[order[:-1]].tolist(), left.tolist(), strict=False)
        product = " × ".join(f"{amount(stack)}/{amount(chips)}" for stack, chips in draws)
        rows.append((*(labels[player] for player in order), product, 100 * chance))
    titles = [*map(ordinal, range(1, len(labels) + 1)), "Calculation", "Chance %"]
    st.markdown("A place's chance is the sum over the orders that put the player there.")
    show.table(pd.DataFrame(rows, columns=titles), "finishing-orders", {"Chance %": "%.2f"})
