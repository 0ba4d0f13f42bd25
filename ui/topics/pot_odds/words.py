"""The pot-odds page in words."""

import streamlit as st

from core import Range
from core.cards import Cards
from core.odds import MADE_HANDS, Call, RealOuts, hit_chance, rule_of_thumb
from core.odds.outs import Street, runner_runner_chance, streets_added
from core.odds.real_outs import CLEAN_SHARE
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show

_EXACT = markup.aside("Exact.")


def _two(chance: float) -> str:
    return formats.percent(chance, 2)


def call(price: Call, equity: float, outs: int | None) -> str:
    """Return the sentence for a call."""
    source = "" if outs is None else f"{formats.count(outs, 'out')}, or "
    sentence = (
        f"The pot offers **{formats.odds(price.odds)}**, so a call needs "
        f"**{formats.percent(price.equity_needed)} equity**. With "
        f"{source}{formats.percent(equity)}, its EV is **{formats.gain(price.ev(equity))}**"
    )
    if equity and (later := price.implied_needed(equity)):
        sentence += f": each win must bring in **{formats.amount(later)} more** later"
    return f"{sentence}. {_EXACT}"


def explain_call(price: Call, equity: float) -> None:
    """Show the formulas for a call."""
    pot, bet = tex(price.pot), tex(price.bet)
    st.markdown(
        "With a pot *P* before a bet *B*, a call risks *B* to win *P* + *B*. Folding is worth 0. "
        "Outs are taken to win whenever they come, and nothing else to win. Count both cards to "
        "come only if there will be no bet on the turn."
    )
    chains = [
        [
            r"\text{needed}",
            rf"\frac{{B}}{{P + 2B}} = \frac{{{bet}}}{{{pot} + 2 \times {bet}}}",
            f"{price.equity_needed:.4f}",
        ],
        [
            r"\text{EV}",
            "q (P + B) - (1 - q) B",
            rf"{equity:.4f} \times {tex(price.pot + price.bet)} - {1 - equity:.4f} \times {bet}",
            tex(price.ev(equity), 4),
        ],
    ]
    if equity and (later := price.implied_needed(equity)):
        chains.append([r"\text{implied}", rf"-\text{{EV}} / q = {tex(later, 5)}"])
    show.formulas(*chains)
    st.markdown(
        f"**A common mistake** is to take *B* / (*P* + *B*), here {price.bet_share:.1%}, as the "
        "equity needed. Your own call is part of the pot that you win, so it is "
        f"{price.equity_needed:.1%}."
    )


def table(outs: int) -> str:
    """Return the sentence for a number of outs."""
    return (
        f"With **{formats.count(outs, 'out')}** you hit {_two(hit_chance(outs, 'turn'))} of "
        f"turns, {_two(hit_chance(outs, 'river'))} of rivers after a miss, and "
        f"**{_two(hit_chance(outs))}** by the river. The rule of 4 says "
        f"{rule_of_thumb(outs):.0%}. {_EXACT}"
    )


def explain_table(outs: int) -> None:
    """Show the formula for two cards to come."""
    st.markdown(
        "You miss only if both cards miss. The **rule of 2 and 4** gives each out 2% for one "
        "card and 4% for two. The table has its error, which grows with big draws."
    )
    misses = rf"1 - \frac{{{47 - outs}}}{{47}} \times \frac{{{46 - outs}}}{{46}}"
    show.formulas([r"P(\text{hit})", f"{misses} = {hit_chance(outs):.4f}"])
    added = streets_added(outs)
    st.markdown(
        f"**A common mistake** is to add the two streets, which gives {added:.2%}. The river's "
        "chance only applies when the turn has missed."
    )


def _street(board: Cards) -> Street:
    return "both" if len(board) == 3 else "river"


def real(hand: Cards, board: Cards, opponent: Range | None, found: RealOuts) -> str:
    """Return the sentence for a hand's real outs."""
    clean, tainted = len(found.outs()), len(found.outs("tainted"))
    rival = markup.safe(formats.hands(opponent, 30)) if opponent else "a random hand"
    name = f"**{formats.cards(hand)}** ({MADE_HANDS[found.made].lower()})"
    outs = f"**{formats.count(clean, 'clean out')}**" + (
        f" and {tainted} tainted" if tainted else ""
    )
    equity = f"true equity against {rival} is **{_two(found.equity)}**. {_EXACT}"
    if splits := len(found.outs("split")):
        outs += f" ({splits} more split the pot)"
    if found.ahead > (0.5 if opponent else CLEAN_SHARE):
        more = f", but has {outs} to improve" if clean + tainted else ""
        return f"{name} is **already ahead** and needs no outs{more}. Its {equity}"
    if clean == 0:
        return f"{name} has {outs}. Its {equity}"
    estimate = _two(found.hit_chance)
    return (
        f"{name} has {outs}. The clean ones hit **{estimate}** of the time by the river; its "
        f"{equity}"
    )


def explain_real(board: Cards, opponent: Range | None, found: RealOuts) -> None:
    """Say why outs and equity differ, and count the runner-runners."""
    clean, street = len(found.outs()), _street(board)
    deck = f", from the {len(found.cards)} unseen cards"
    if opponent and len(opponent.held) > 1:
        deck = ", allowing for the outs that the opponent's range holds"
    st.markdown(
        f"From {formats.count(clean, 'clean out')} you would estimate "
        f"{rule_of_thumb(clean, street):.0%} by the rule of {4 if street == 'both' else 2}, or "
        f"{_two(found.hit_chance)} exactly{deck}. "
        f"The true equity of {_two(found.equity)} plays every card to come, so it also counts wins "
        "without an out, split pots, and outs that are drawn out on."
    )
    if len(board) == 4:
        return
    pairs = sum(len(group.cards) for group in found.runner_runners)
    does = "win" if opponent else "make a straight or better"
    st.markdown(
        f"**Runner-runners** need both the turn and the river: {pairs} of the {found.runouts:,} "
        f"pairs of cards can {does} where neither card does alone, a chance of "
        f"**{formats.percent(found.runner_runner_chance, 3)}**."
    )
    if pairs and opponent and len(opponent.held) == 1:
        chance = runner_runner_chance(pairs, unseen=45)
        steps = rf"\frac{{{pairs}}}{{\binom{{45}}{{2}}}} = {chance:.5f}"
        show.formulas([r"P(\text{runner-runner})", steps])
        st.markdown(
            "**A common mistake** is to count 47 unseen cards, which gives "
            f"{runner_runner_chance(pairs, unseen=47):.3%}. Both hands are known here, so 45 "
            "remain."
        )
