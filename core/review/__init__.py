"""What each decision of a hand was worth. `docs/api.md` lists what is public."""

from .calls import Price, price_call
from .decisions import Decision, decisions
from .event import Event
from .luck import AllIn, all_in
from .survey import Results, Survey, results
from .verdicts import Verdict, judge

__all__ = [
    "AllIn",
    "Decision",
    "Event",
    "Price",
    "Results",
    "Survey",
    "Verdict",
    "all_in",
    "decisions",
    "judge",
    "price_call",
    "results",
]
