"""The review of a whole hand in words."""

import streamlit as st

from core.history import Hand
from core.history.steps import Step
from core.review import HandReview, Judgement, Option, Play
from ui.plot import formats
from ui.plot.formats import tex
from ui.widgets import markup, show

GRADES = {"good": "Good", "close": "Too close to call", "mistake": "Mistake", None: "Not judged"}
_DOING = {
    "fold": "Folding",
    "check": "Checking",
    "call": "Calling",
    "bet": "Betting",
    "raise": "Raising",
    "allin": "Going all-in with",
}


def bb(amount: float) -> str:
    """Return an amount that is in big blinds already."""
    return f"{formats.amount(amount, 2 if abs(amount) < 10 else 1)}\u00a0bb"


def cost(amount: float) -> str:
    """Return a cost in big blinds, which never shows as 0 unless it is."""
    return bb(amount) if not 0 < amount < 0.005 else "under 0.01\u00a0bb"


def verb(name: str) -> str:
    """Name an action without its size."""
    return "all-in" if name == "allin" else name


def action(name: str, total_bb: float) -> str:
    """Name an action of a model or of the hero, with its size."""
    if name.startswith(("bet", "raise")):
        return f"{'bet' if name.startswith('bet') else 'raise to'} {bb(total_bb)}"
    return verb(name)


def option(one: Option) -> str:
    """Name one of a decision's options."""
    return action(one.name, one.total_bb)


def cards(hand: Hand) -> str:
    """Return the hero's cards."""
    return formats.cards(hand.seats[hand.hero or 0].cards)


def when(street: str) -> str:
    """Say on which street something happens."""
    return "before the flop" if street == "preflop" else f"on the {street}"


def move(hand: Hand, step: Step) -> str:
    """Describe an action in big blinds, to follow its player."""
    done, big = step.action, hand.big_blind
    text = {
        "call": f"calls {bb(done.chips / big)}",
        "bet": f"bets {bb(done.chips / big)}",
        "raise": f"raises to {bb(done.total / big)}",
    }.get(done.kind, f"{done.kind}s")
    return f"{text}, all-in" if done.all_in else text


def model(verdict: Judgement) -> str:
    """Name a verdict's model and its error."""
    return f"{verdict.model}. Its error here is about {cost(verdict.error_bb)}."


def _verdict(play: Play, verdict: Judgement) -> str:
    best, chosen = verdict.best, verdict.chosen
    if verdict.grade == "mistake":
        return f"was a **mistake that cost {cost(verdict.cost_bb)}**. Best is **{option(best)}**."
    if verdict.grade == "close":
        never = " The equilibrium never does so." if chosen.frequency < 0.005 else ""
        return (
            f"is **too close to call**: {option(best)} gains {cost(verdict.cost_bb)} more, which "
            f"is within the model's error.{never}"
        )
    if chosen.frequency > 0.995:
        return "was **good**: the equilibrium always does so."
    if chosen.frequency < 0.005:
        return f"was **good**: nothing is worth more {when(play.street)}."
    return f"was **good**: the equilibrium does so {chosen.frequency:.0%} of the time."


def _price(hand: Hand, play: Play) -> str:
    parts = []
    if play.to_call_bb and (play.street != "preflop" or not play.judgement):
        parts.append(f"a call of {bb(play.to_call_bb)} needs {formats.percent(play.price)} equity")
    if play.equities:
        each = [
            f"{formats.percent(equity)} against {hand.positions[player]}'s range"
            for player, equity in play.equities
        ]
        parts.append(f"the hand has {formats.listed(each)}")
    text = ", and ".join(parts)
    return f" {text[0].upper()}{text[1:]}." if text else ""


def play_answer(hand: Hand, play: Play) -> str:
    """Return the verdict on one action of the hero, as Markdown."""
    doing = f"{_DOING[play.played]} {cards(hand)} {when(play.street)}"
    if not (verdict := play.judgement):
        reason = markup.aside(markup.safe(play.reason or ""))
        return f"{doing} has **no verdict**.{_price(hand, play)} {reason}"
    notes = markup.safe(" ".join([model(verdict), *verdict.notes]))
    return f"{doing} {_verdict(play, verdict)}{_price(hand, play)} {markup.aside(notes)}"


def step_answer(hand: Hand, step: Step) -> str:
    """Return an action that gets no verdict, with its price, as Markdown."""
    big, who = hand.big_blind, hand.positions[step.action.player]
    text = f"**{who} {move(hand, step)}**, with {bb(step.pot / big)} in the pot."
    if step.to_call:
        text += f" A call of {bb(step.to_call / big)} needs {formats.percent(step.price)} equity."
    return text


def end_answer(review: HandReview) -> str:
    """Return how a hand ended, and what its decisions add up to, as Markdown."""
    hand, plays = review.hand, review.plays
    if hand.hero is None:
        return "**This hand has no hero:** it can be replayed, but there is no decision to judge."
    net = hand.seats[hand.hero].net / hand.big_blind
    text = f"The hero {'won' if net > 0 else 'lost'} **{bb(abs(net))}**"
    text = text if net else "The hero **won and lost nothing**"
    if not plays:
        return f"{text}, and had no decision."
    judged, loss = sum(bool(play.judgement) for play in plays), sum(play.loss_bb for play in plays)
    wrong = formats.count(sum(play.grade == "mistake" for play in plays), "mistake")
    found = (
        f", and **{wrong} cost {cost(loss)}**" if loss else ", with no mistake" if judged else ""
    )
    return f"{text}. The review judged {judged} of {formats.count(len(plays), 'decision')}{found}."


def explain(play: Play | None) -> None:
    """Show how a decision is priced and graded."""
    st.markdown(
        "Each action is valued with the hero's cards against equilibrium play, as its gain over "
        "folding. The cards that the others really held play no part, and neither does the result. "
        "An action is **good** if it is the best, or if the equilibrium takes it at least 5% of "
        "the time. Otherwise it is **too close to call** while its cost is within the model's "
        "error, and a **mistake** beyond that. With prizes, a big blind counts at the mean worth "
        "of a chip. No error covers opponents who play far from an equilibrium."
    )
    chains = []
    if play and (verdict := play.judgement):
        best, played = (tex(one.value_bb, decimals=2) for one in (verdict.best, verdict.chosen))
        gap = rf"{tex(verdict.cost_bb, decimals=2)}\text{{ bb}}"
        chains.append(
            [r"\text{Cost}", r"V_\text{best} - V_\text{played}", f"{best} - ({played})", gap]
        )
    if play and play.to_call_bb:
        call, pot = (tex(n, decimals=2) for n in (play.to_call_bb, play.to_call_bb / play.price))
        chains.append(
            [
                r"\text{Price}",
                r"\frac{\text{call}}{\text{pot after the call}}",
                rf"\frac{{{call}}}{{{pot}}}",
                rf"{100 * play.price:.1f}\%",
            ]
        )
    if chains:
        show.formulas(*chains)
