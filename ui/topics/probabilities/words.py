"""The probabilities page in words."""

from math import comb

import streamlit as st

from core import Range
from core.cards import Cards
from core.odds import Deal, Wager, chance_within, to_odds
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show

from .charts import event

_EXACT = markup.aside("Exact.")


def _number(count: int) -> str:
    return f"{count:,}" if count < 10**15 else f"{count:.4g}"


def _odds(chance: float) -> str:
    return formats.odds(to_odds(chance))


def bet(deal: Deal, wager: Wager) -> str:
    """Return the sentence for the bet."""
    ev = wager.ev(deal.chance)
    verdict = "is fair" if abs(ev) < 1e-12 else "wins" if ev > 0 else "loses"
    return (
        f"The chance of {event(deal)} is **{formats.small_percent(deal.chance)}**, or "
        f"**{_odds(deal.chance)}** against. Laying {formats.amount(wager.lay)} to "
        f"{formats.amount(wager.win)} {verdict}: an EV of **{formats.gain(ev)}** a bet. {_EXACT}"
    )


def explain_bet(deal: Deal, wager: Wager) -> None:
    """Show the count and the EV, and the count that misleads."""
    right, chance = deal.hands_with(deal.wanted), deal.chance
    st.markdown(
        f"Of the {_number(deal.hands)} hands, {_number(right)} hold the given cards, with any of "
        "the other cards beside them. Whoever takes the bet has the opposite EV."
    )
    others = rf"\binom{{{deal.deck - deal.wanted}}}{{{deal.cards - deal.wanted}}}"
    show.formulas(
        ["p", rf"{others} \Big/ \binom{{{deal.deck}}}{{{deal.cards}}} = {chance:.4g}"],
        [
            r"\text{EV}",
            r"(1 - p) \times \text{win} - p \times \text{lay}",
            rf"{1 - chance:.5f} \times {tex(wager.win)} - {chance:.4g} \times {tex(wager.lay)}",
            tex(wager.ev(chance), 4),
        ],
    )
    if deal.plain_hands and deal.plain_hands != right:
        wrong = deal.plain_chance
        st.markdown(
            "**A common mistake** is to count only the hands in which nothing else matches, such "
            f"as one pair of red jacks. Those are {_number(deal.plain_hands)}, which gives "
            f"{_odds(wrong)} and an EV of {formats.gain(wager.ev(wrong))}. But the cards are also "
            "there in two pair, trips, a full house and quads. (In that count the given cards "
            "share a rank, and a joker is a fifth ace.)"
        )


def dealt(hands: Range, chance: float, within: int) -> str:
    """Return the sentence for being dealt a range."""
    return (
        f"You are dealt {markup.safe(formats.hands(hands, 40))} "
        f"**{formats.small_percent(chance)}** of the time, or **{_odds(chance)}** against; at "
        f"least once in {formats.count(within, 'hand')}, "
        f"{formats.percent(chance_within(chance, hands=within))} of the time. {_EXACT}"
    )


def explain_dealt(hands: Range, dead: Cards, chance: float) -> None:
    """Show where 1,326 and 169 come from, and the range's share."""
    st.markdown(
        "Two cards from 52 make **1,326 combos**. Before the flop the suits matter only by whether "
        "they match, which leaves **169 classes**: 13 pairs, 78 suited and 78 offsuit. An unpaired "
        "hand has 4 + 12 = 16 combos."
    )
    live, deck = hands.without(dead).combos, comb(52 - len(dead), 2)
    show.formulas(
        [r"\binom{52}{2}", r"13 \times 6 + 78 \times 4 + 78 \times 12 = 1326"],
        ["p", rf"\frac{{{live:g}}}{{{deck}}} = {chance:.4g}"],
    )
    st.markdown(
        "**A common mistake** is to count classes, as if each were 1 in 169. An offsuit hand comes "
        "three times as often as a suited one, and twice as often as a pair."
    )


def converted(chance: float) -> str:
    """Return the sentence for one chance in every form."""
    if chance in (0, 1):
        return (
            f"A chance of **{chance:.0%}** has no odds: the event "
            f"{'always' if chance else 'never'} happens."
        )
    return (
        f"A chance of **{formats.small_percent(chance)}** is **{_odds(chance)}** against, or 1 in "
        f"{formats.amount(to_odds(chance, 'one_in'))}, which is also the decimal odds. American "
        f"odds are {formats.signed(to_odds(chance, 'american'), 0)}. {_EXACT}"
    )


def explain_odds(chance: float) -> None:
    """Show the conversion."""
    if chance:
        ratio = rf"\frac{{{1 - chance:.4g}}}{{{chance:.4g}}} = {to_odds(chance):.4g}"
        show.formulas([r"\text{odds against}", rf"\frac{{1 - p}}{{p}} = {ratio}"])
    st.markdown(
        "**A common mistake** is to read 4 to 1 as 1 in 4. It is four failures for each success, "
        "so 1 in 5."
    )
