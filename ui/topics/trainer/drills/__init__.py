"""How each kind of question is put, and how its answer is explained."""

from core.drills import CallQuestion, EquityQuestion, OutsQuestion, Question

from .calls import CallDrill
from .equities import EquityDrill
from .outs import OutsDrill
from .shoves import PushFoldDrill

Drill = PushFoldDrill | CallDrill | OutsDrill | EquityDrill


def drill_for(question: Question) -> Drill:
    """Return what shows a seed's question."""
    if isinstance(question, CallQuestion):
        return CallDrill(question)
    if isinstance(question, OutsQuestion):
        return OutsDrill(question)
    if isinstance(question, EquityQuestion):
        return EquityDrill(question)
    return PushFoldDrill.drawn(question)
