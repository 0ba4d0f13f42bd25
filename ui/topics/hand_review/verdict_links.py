"""Open a verdict in its solver's page, or as a question in the trainer. No link holds a name."""

from collections.abc import Iterable, Sequence
from functools import partial

import streamlit as st

from core import format_cards, preflop
from core.combos import CLASS_NAMES, COMBO_CLASS, combo_index
from core.drills import Homework, PostflopQuestion, PreflopQuestion, drill_mistakes
from core.drills.homework import Exercise, Mistake
from core.history import Hand
from core.review import Found, HandReview, Judgement, Play
from ui.app import questions, sharing
from ui.link.grammar import write_number
from ui.widgets import postflop_links, preflop_links

from . import replay_words as words


def _target(verdict: Judgement) -> float | None:
    """Return the solve's target. A shipped chart has none, and opens at once."""
    is_chart = isinstance(verdict.spot, preflop.Spot) and preflop.has_chart(verdict.spot)
    return None if is_chart else verdict.target


def solver_link(hand: Hand, verdict: Judgement) -> tuple[str, dict[str, str]]:
    """Return the route and the inputs that show a verdict's decision."""
    spot, target = verdict.spot, _target(verdict)
    name = CLASS_NAMES[COMBO_CLASS[combo_index(*hand.seats[hand.hero or 0].cards)]]
    if isinstance(spot, preflop.Spot):
        route, values = "preflop", preflop_links.spot_link(spot)
        values["target"] = "" if target is None else write_number(target)
    else:
        route, values = "postflop", postflop_links.spot_link(spot)
        values |= {"unit": "bb", "target": write_number(round(100 * verdict.target, 6))}
    values = {key: text for key, text in values.items() if text}
    return route, values | {"line": ",".join(verdict.line), "hand": name}


def question(hand: Hand, verdict: Judgement) -> PreflopQuestion | PostflopQuestion:
    """Return a verdict's decision as the trainer asks it."""
    spot, cards, target = verdict.spot, hand.seats[hand.hero or 0].cards, _target(verdict)
    if isinstance(spot, preflop.Spot):
        return PreflopQuestion(spot, verdict.line, cards, target=target)
    return PostflopQuestion(spot, verdict.line, cards, big_blind=1, target=target)


def _note(play: Play) -> str:
    return f"In the hand you chose: {words.action(play.played, play.total_bb)}."


def offer(review: HandReview, play: Play) -> None:
    """Show a link to each page that can hold a decision."""
    hand, verdict = review.hand, play.judgement
    if verdict is None:
        return
    route, values = solver_link(hand, verdict)
    asked = partial(question, hand, verdict)
    with st.container(horizontal=True, gap="small", vertical_alignment="center"):
        sharing.carry(route, f"Open in {route.capitalize()}", values)
        questions.drill("Ask it in the trainer", lambda: Homework([Exercise(asked())], "One hand"))
        questions.collect(asked)


def drill(hands: Sequence[Hand], wrong: Iterable[Found]) -> Homework:
    """Return the costliest mistakes as homework."""
    return drill_mistakes(
        (
            Mistake(
                verdict.spot,
                verdict.line,
                format_cards(hands[place].seats[hands[place].hero or 0].cards),
                verdict.cost_bb,
                _note(play),
                target=_target(verdict),
            )
            for place, play in wrong
            if (verdict := play.judgement)
        ),
        title="My mistakes",
    )
