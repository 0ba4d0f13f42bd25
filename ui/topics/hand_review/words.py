"""The hand review in words."""

import math

import streamlit as st

from core.history import Hand
from core.history.record import STREETS
from core.review import AllIn, Decision, Price, Results, Survey, Verdict
from core.review.decisions import Facing
from ui.plot import formats
from ui.plot.formats import tex
from ui.plot.tournament import ShownTournament
from ui.widgets import markup, show

from .charts import Review, price_accuracy, solved, verb
from .hand_charts import action_words, big_blinds

NO_HERO = (
    "**This hand has no hero:** the history shows no cards dealt to its owner, so there is no "
    "decision to judge."
)
_DOING = {"fold": "Folding", "call": "Calling", "shove": "Shoving"}
_DIGITS = {"chips": 0, "bb": 1}


def unit_of(hand: Hand) -> str:
    """Return what a hand's amounts are in. Play money is chips."""
    return hand.currency or "chips"


def _cards(hand: Hand) -> str:
    return formats.cards(hand.seats[hand.hero or 0].cards)


def _left_out(review: Review) -> str:
    return " **Bounties are left out until you type them.**" if review.lacks_bounties else ""


def verdict_answer(review: Review, decision: Decision, verdict: Verdict) -> str:
    """Return what a push/fold decision cost, as Markdown."""
    hand, spot, all_in = review.hand, review.spot, verb(decision)
    money, chips = verdict.money.gain, verdict.chips.gain
    where = f"{_cards(hand)} {review.where(decision.action.player)}"
    best = all_in if money > 0 else "fold"
    worth = (
        f"a {all_in} is worth {spot.change(money)} in money and {formats.signed(chips, 0)} chips"
    )
    if verdict.cost is None:
        text = (
            f"With {where} the hero {action_words(decision.action)}, which **the model cannot "
            f"price**. Of its two choices it would **{best}**: {worth}."
        )
    else:
        doing = _DOING["fold" if decision.choice == "fold" else all_in]
        mark = f"**cost {spot.money(verdict.cost)}**" if verdict.cost else "was **right**"
        play = f"{all_in}s it {verdict.frequency:.0%} of the time"
        if not 0.005 < verdict.frequency < 0.995:
            play = f"{all_in}s" if verdict.frequency > 0.5 else "folds"
        text = f"{doing} with {where} {mark}: the equilibrium {play}. Against a fold, {worth}."
    return f"{text}{_left_out(review)} {markup.aside(solved(verdict))}"


def no_verdict(hand: Hand, made: list[Decision], obstacle: str) -> str:
    """Return why the push/fold model has no answer, as Markdown."""
    if hand.hero is None:
        return NO_HERO
    if not made:
        return "**The hero had no decision** in this hand."
    text = f"**The push/fold model cannot judge this hand.** {markup.safe(obstacle)}"
    return text + (
        " “Call” prices the all-in that the hero faced." if any(d.facing for d in made) else ""
    )


def cash_answer(hand: Hand) -> str:
    """Return that a cash hand has no push/fold verdict, and its result, as Markdown."""
    text = "**The push/fold model is for tournaments.** “Whole hand” reviews this cash hand."
    if hand.hero is None:
        return text
    net = formats.signed(hand.seats[hand.hero].net, 2)
    return f"{text} With {_cards(hand)} the result was {net} {hand.currency or 'in play money'}."


def call_answer(review: Review, facing: Facing, price: Price) -> str:
    """Return the equity that a call needs and has, as Markdown."""
    chips, gain = formats.percent(price.chips.required_equity), price.gain(price.money)
    margin = "" if price.exact else f" {formats.margin(price.gain_stderr, points=False)}"
    if math.isnan(price.money.required_equity):
        needs = f"No prize money is at stake; for chips a call needs {chips} equity."
    else:
        needs = (
            f"Calling {review.players(facing.rivals)} needs "
            f"**{formats.percent(price.money.required_equity)} equity**, against {chips} for chips."
        )
    return (
        f"{needs} {_cards(review.hand)} has **{formats.percent(price.equity)}** and "
        f"**{'calls' if gain > 0 else 'folds'}**: a call is worth {review.spot.change(gain)}"
        f"{margin}.{_left_out(review)} {markup.aside(price_accuracy(price, review.spot))}"
    )


def showdown_answer(hand: Hand, shown: AllIn) -> str:
    """Return an all-in's result against its expectation, as Markdown."""
    player = hand.hero if hand.hero in shown.players else shown.players[0]
    assert player is not None
    seat, expected = hand.seats[player], shown.expected[player]
    when = f"on the {STREETS[shown.street].lower()}" if shown.street else "before the flop"
    equity = formats.percent(shown.equities[shown.street, shown.players.index(player)])
    unit = unit_of(hand)
    digits = _DIGITS.get(unit, 2)
    return (
        f"When the betting ended {when}, {formats.cards(seat.cards)} had **{equity} equity**, "
        f"worth {formats.signed(expected, digits)} {unit}. The result was "
        f"{formats.signed(seat.net, digits)}, {_against(seat.net - expected, unit, digits)}. "
        f"{markup.aside('Exact.')}"
    )


def _against(luck: float, unit: str, digits: int) -> str:
    if not round(luck, digits):
        return "**just as expected**"
    return f"**{abs(luck):,.{digits}f} {unit} {'above' if luck > 0 else 'below'} expectation**"


def survey_answer(survey: Survey, spot: ShownTournament) -> str:
    """Return what a file's mistakes cost so far, as Markdown."""
    mistakes = survey.mistakes
    if not survey.judged and not survey.waiting:
        return "**The push/fold model can judge no decision here.** The list says why for each."
    found = "there is no mistake"
    if mistakes:
        found = f"**{formats.count(len(mistakes), 'mistake')} cost {spot.money(survey.cost)}**"
    elif survey.judged == survey.decisions:
        found = "there is **no mistake**"
    text = f"In the {formats.count(survey.judged, 'decision')} judged, {found}."
    if survey.waiting:
        text = text if survey.judged else "No decision is judged yet."
        progress = f"So far: {survey.done:,} of {survey.spots:,} spots solved."
        return f"{text} {markup.aside(progress)}"
    if survey.judged < survey.decisions:
        covered = f"**{survey.judged:,} of {formats.count(survey.decisions, 'decision')}**"
        text = f"The push/fold model can judge {covered} before the flop. {text}"
    return f"{text} Click a bar to see its hand." if mistakes else text


def luck_answer(found: Results, unit: str) -> str:
    """Return a file's result against its all-in expectation, as Markdown."""
    digits, size = _DIGITS.get(unit, 2), found.big_blinds if unit == "bb" else 1
    won, expected = (float((gains / size).sum()) for gains in (found.won, found.expected))
    return (
        f"Over {formats.count(len(found.places), 'hand')} the result is "
        f"**{formats.signed(won, digits)} {unit}**, which is "
        f"{_against(won - expected, unit, digits)} after "
        f"{formats.count(found.all_ins, 'all-in showdown')}. {markup.aside('Exact.')}"
    )


def explain_verdict(review: Review, decision: Decision, verdict: Verdict) -> None:
    """Show how a decision is valued."""
    all_in, digits, money = verb(decision), review.spot.digits, verdict.money
    st.markdown(
        f"The table is solved as a game in which each player folds or goes all-in, at an effective "
        f"stack of {big_blinds(review.hand, decision.depth_bb * review.hand.big_blind)} for the "
        "hero. Each choice is then valued against the ranges of that equilibrium, in chips and in "
        "money. The cards that the others really held play no part, and neither does the result."
    )
    show.formulas(
        [
            r"\text{Gain}",
            rf"V_\text{{{all_in}}} - V_\text{{fold}}",
            f"{tex(money.all_in, decimals=digits)} - {tex(money.fold, decimals=digits)}",
            tex(money.gain, decimals=digits),
        ]
    )
    st.markdown(
        "The model lets at most three players go all-in, and puts folded cards back in the deck. "
        "A mistake costs the value of the better choice less that of the one made. Real players "
        "stray from equilibrium: to judge a call against the range that you believe, use “Call”."
    )
    st.markdown(
        f"**Two units:** in chips, a {all_in} gains "
        f"{formats.signed(verdict.chips.gain / review.hand.big_blind)} bb. A question sent from "
        "here scores the gain in prize money, restated in big blinds, so its figure differs."
    )


def explain_call(review: Review, facing: Facing, price: Price) -> None:
    """Show how the equity needed is found."""
    fold, win, lose = (
        tex(value, decimals=review.spot.digits)
        for value in (price.money.fold, price.money.win, price.money.lose)
    )
    text = (
        "A call breaks even where the mean of its outcomes equals the fold. Players who have yet "
        "to match the all-in are taken to fold, and nobody bets after the call. The gain counts "
        "ties exactly; the equity needed counts a tie as half a win."
    )
    if len(facing.rivals) > 1:
        text += (
            " Against several players, each value is a mean over the ways in which they may "
            "finish, side pots included, and equity is the share of the main pot."
        )
    st.markdown(text)
    if price.money.lose > price.money.fold:
        st.markdown("Here a call beats the fold even when it loses the main pot: it needs nothing.")
    elif not math.isnan(needed := price.money.required_equity):
        show.formulas(
            [
                r"\text{Needed}",
                r"\frac{V_\text{fold} - V_\text{lose}}{V_\text{win} - V_\text{lose}}",
                rf"\frac{{{fold} - {lose}}}{{{win} - {lose}}}",
                rf"{100 * needed:.1f}\%",
            ]
        )


def explain_luck() -> None:
    """Say what all-in expectation is, and what it is not."""
    st.markdown(
        "A player's expectation is their equity in each pot that they can win, times that pot, "
        "less what they put in. Equity is counted over every board that could follow the street on "
        "which the betting ended. The gap to the result is the luck of those cards alone: it says "
        "nothing of whether the all-in was wise, or of the luck in who was dealt what."
    )
