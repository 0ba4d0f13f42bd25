"""How each kind of question is put, and how its answer is explained."""

from core.drills import (
    AnyQuestion,
    CallQuestion,
    ChartQuestion,
    EquityQuestion,
    OutsQuestion,
    PostflopQuestion,
    PreflopQuestion,
    PushFoldQuestion,
)
from ui.plot import formats
from ui.topics.postflop.shown import step_labels
from ui.topics.preflop.shown import story

from .calls import CallDrill
from .decisions import DecisionDrill
from .equities import EquityDrill
from .outs import OutsDrill
from .postflop import PostflopDrill
from .preflop import PreflopDrill
from .ranges import ChartDrill
from .shoves import PushFoldDrill

Drill = (
    PushFoldDrill | CallDrill | OutsDrill | EquityDrill | ChartDrill | PreflopDrill | PostflopDrill
)


def drill_for(question: AnyQuestion) -> Drill:
    """Return what shows a question."""
    match question:
        case CallQuestion():
            return CallDrill(question)
        case OutsQuestion():
            return OutsDrill(question)
        case EquityQuestion():
            return EquityDrill(question)
        case ChartQuestion():
            return ChartDrill(question)
        case PreflopQuestion():
            return PreflopDrill(question)
        case PostflopQuestion():
            return PostflopDrill(question)
    return PushFoldDrill.drawn(question)


def choices(drill: Drill) -> tuple[str, ...]:
    """Return the labels of a question's choices, by their indices. An equity has none."""
    if isinstance(drill, DecisionDrill | ChartDrill):
        return drill.labels
    return ("Fold", drill.action.capitalize()) if drill.action else ()


def is_guess(drill: Drill, guess: float) -> bool:
    """Tell whether a stored number is a possible guess."""
    labels = choices(drill)
    return guess in range(len(labels)) if labels else 0 <= guess <= 1


def guess_text(drill: Drill, guess: float) -> str:
    """Return a guess in words."""
    labels = choices(drill)
    return labels[int(guess)] if labels else f"{guess:.0%}"


def summary(drill: Drill) -> str:
    """Name a question in a line of plain text, with nothing of its answer."""
    match asked := drill.question:
        case ChartQuestion():
            return f"Chart: {asked.hand} in {asked.name or 'a range'}"
        case PushFoldQuestion():
            table, who = asked.table, asked.node.replace(":", " against ")
        case PreflopQuestion():
            table, before = asked.spot.table, story(asked.spot, asked.line)
            who = f"{asked.position} {f'after {before}' if before else 'first in'}"
        case PostflopQuestion():
            steps = ", ".join(step_labels(asked.spot, asked.line))
            return (
                f"{drill.kind}: {formats.cards(asked.hand)} as {asked.position} on "
                f"{formats.cards(asked.spot.board)}{steps and f', after {steps}'}"
            )
        case _:
            hand = asked.hand
            return f"{drill.kind}: {hand if isinstance(hand, str) else formats.cards(hand)}"
    stakes = f"{table.seats} seats, {formats.amount(table.effective_bb, 1)} bb"
    return f"{drill.kind}: {asked.hand} as {who}; {stakes}{', ICM' if table.payouts else ''}"
