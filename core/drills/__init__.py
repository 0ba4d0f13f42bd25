"""Questions to practise on, and their marks. `docs/api.md` lists what is public."""

from .calls import CallQuestion
from .charts import ChartQuestion
from .codes import Paper, result_code
from .decisions import Option, PostflopQuestion, PreflopQuestion
from .drill import DRILLS, Question, question
from .equities import EquityQuestion
from .files import homework_file, homework_link, read_homework
from .homework import Exercise, Homework, Mistake, drill_chart, drill_mistakes
from .marks import Mark, Score, score
from .outs import OutsQuestion
from .repeats import first_guesses, next_question
from .results import Difficulty, Problem, Student, Tally, solve_question, tally
from .seeded import SEEDED_DRILLS, AnyQuestion, SeededDrill
from .shoves import PushFoldQuestion

__all__ = [
    "DRILLS",
    "SEEDED_DRILLS",
    "AnyQuestion",
    "CallQuestion",
    "ChartQuestion",
    "Difficulty",
    "EquityQuestion",
    "Exercise",
    "Homework",
    "Mark",
    "Mistake",
    "Option",
    "OutsQuestion",
    "Paper",
    "PostflopQuestion",
    "PreflopQuestion",
    "Problem",
    "PushFoldQuestion",
    "Question",
    "Score",
    "SeededDrill",
    "Student",
    "Tally",
    "drill_chart",
    "drill_mistakes",
    "first_guesses",
    "homework_file",
    "homework_link",
    "next_question",
    "question",
    "read_homework",
    "result_code",
    "score",
    "solve_question",
    "tally",
]
