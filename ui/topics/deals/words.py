"""The deals page in words."""

import streamlit as st

from core.tournament import Deals
from ui.plot.formats import tex
from ui.plot.tournament import ShownTournament
from ui.widgets import markup, show
from ui.widgets.tournament_words import who

from .charts import cash, out_of_bounds

_PHRASES = {"chips": "A chip chop", "offer": "The offer"}


def answer(spot: ShownTournament, deals: Deals, player: int) -> str:
    """Return one player's ICM share, and how the offer or a chip chop compares, as Markdown."""
    method = "offer" if "offer" in deals.cents else "chips"
    gain = deals.gains(method)[player]
    gap = f"**{cash(spot, abs(gain))} {'more' if gain > 0 else 'less'}**" if gain else "the same"
    rest = f", with {cash(spot, deals.left)} left to play for" if deals.left else ""
    return (
        f"By ICM, {who(spot, player)} gets **{cash(spot, deals.shares('icm')[player])}** of "
        f"{cash(spot, deals.pool)}{rest}. {_PHRASES[method]} pays "
        f"{cash(spot, deals.shares(method)[player])}, which is {gap}. "
        f"{markup.aside('Exact, to the cent.')}"
    )


def warn(spot: ShownTournament, deals: Deals) -> None:
    """Point out every share that is above first prize or below the guaranteed one."""
    lines = [
        f"**{method}** pays {', '.join(who(spot, seat) for seat in seats)} {bound}."
        for method, seats, bound in out_of_bounds(spot, deals)
    ]
    if lines:
        st.warning("  \n".join(lines), icon=":material/warning:")


def explain(spot: ShownTournament, deals: Deals, player: int) -> None:
    """Show each method with one player's numbers."""
    players, name = len(spot.stacks), who(spot, player)
    st.markdown(
        "- **ICM** pays what each stack would win on average by playing on, at equal skill.\n"
        "- **Chip chop** divides the money in proportion to chips.\n"
        "- **Lowest first** pays everybody the prize that they are already sure of, and chops the "
        "rest by chips.\n"
        "- **Even split** ignores the stacks."
    )
    share = rf"\frac{{{tex(spot.stacks[player])}}}{{{tex(spot.stacks.sum())}}}"
    paid = {method: tex(deals.shares(method)[player], decimals=2) for method in deals.cents}
    rest = tex(deals.pool - players * deals.least)
    st.markdown(f"Odd cents go to the largest remainders, so each deal adds up. For {name}:")
    show.formulas(
        [r"\text{ICM}", r"\textstyle\sum P(\text{place}) \times \text{prize}", paid["icm"]],
        [r"\text{chip chop}", rf"{share} \times {tex(deals.pool)}", paid["chips"]],
        [
            r"\text{lowest first}",
            rf"{tex(deals.least)} + {share} \times {rest}",
            paid["lowest_first"],
        ],
        [r"\text{even}", rf"{tex(deals.pool)} / {players}", paid["even"]],
    )
    if deals.left:
        st.markdown(
            f"The {cash(spot, deals.left)} left to play for comes out of first prize and goes to "
            f"the winner. {name} wins it {deals.win_chances[player]:.1%} of the time, which adds "
            f"{cash(spot, deals.left_shares[player])} on average to any deal."
        )
    if "skill" in deals.cents:
        st.markdown(
            "**The skill adjustment is an assumption**, not a measurement: it is ICM with one "
            "stack counted as larger or smaller than it is. Gains are measured from plain ICM."
        )
    st.markdown(
        "**A common mistake** is to take the chip chop for the fair deal. It favours the big "
        "stack, and can pay it more than first prize while a short stack gets less than it would "
        "for going out next."
    )
