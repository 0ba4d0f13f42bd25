"""The questions of a drill, from its name and seed alone."""

from collections.abc import Callable, Mapping

from .. import limits
from ..errors import InputError, quote
from ..runtime.cache import RESULTS
from ..runtime.pool import Job
from .calls import CallQuestion, draw_call
from .equities import EquityQuestion, draw_equity
from .outs import OutsQuestion, draw_outs
from .shoves import PushFoldQuestion, draw_shove
from .stream import Stream

Question = PushFoldQuestion | CallQuestion | OutsQuestion | EquityQuestion

# The kinds that each drill takes in turn. Links depend on them, so a new kind needs a new drill.
DRILLS = {
    "mixed": ("shove", "call", "outs", "equity"),
    "shove": ("shove",),
    "call": ("call",),
    "outs": ("outs",),
    "equity": ("equity",),
}
_DRAWS: Mapping[str, Callable[[Stream], Question]] = {
    "call": draw_call,
    "outs": draw_outs,
    "equity": draw_equity,
}


def question(drill: str, *, seed: int, number: int) -> Question:
    """Return a drill's question, counted from 1. It is the same in every release."""
    if drill not in DRILLS:
        raise InputError(
            f"There is no drill named {quote(drill)}. Choose from {', '.join(DRILLS)}."
        )
    limits.SEED.check(seed)
    limits.QUESTIONS.check(number)
    kind = DRILLS[drill][(number - 1) % len(DRILLS[drill])]
    if kind == "shove":
        return draw_shove(drill, seed, number)
    stream = Stream(drill, seed, number)
    return RESULTS.get(("question", drill, seed, number), lambda: _DRAWS[kind](stream), Job())
