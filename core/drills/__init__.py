"""Questions to practise on, and their marks. `docs/api.md` lists what is public."""

from .calls import CallQuestion
from .drill import DRILLS, Question, question
from .equities import EquityQuestion
from .marks import Mark, Score, score
from .outs import OutsQuestion
from .shoves import PushFoldQuestion

__all__ = [
    "DRILLS",
    "CallQuestion",
    "EquityQuestion",
    "Mark",
    "OutsQuestion",
    "PushFoldQuestion",
    "Question",
    "Score",
    "question",
    "score",
]
