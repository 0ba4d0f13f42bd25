"""A set of questions as the page shows it, and the solves that marking it takes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from core.drills import Homework, Paper
from ui.app import solving
from ui.app.frame import Frame
from ui.app.solving import Need
from ui.plot import formats

from .drills import Drill, drill_for
from .drills.decisions import DecisionDrill


@dataclass(frozen=True)
class ShownPaper:
    """A paper's questions, counted from 1. `name` is its key in the browser; `title` words it."""

    paper: Paper
    name: str
    title: str
    drill: Callable[[int], Drill]

    @classmethod
    def of(cls, paper: Paper, name: str, title: str) -> "ShownPaper":
        """Return a paper whose questions are shown in the usual way."""
        return cls(paper, name, title, cache(lambda number: drill_for(paper.question(number))))

    @classmethod
    def of_homework(cls, homework: Homework) -> "ShownPaper":
        """Return homework under its own title."""
        title = f"{homework.title or 'Homework'}; {formats.count(homework.length, 'question')}."
        return cls.of(homework, homework.key, title)

    @property
    def length(self) -> int:
        """The number of questions."""
        return self.paper.length

    @property
    def numbers(self) -> range:
        """The questions' numbers."""
        return range(1, self.length + 1)

    def note(self, number: int) -> str:
        """Return the coach's note on a question, if there is one."""
        return self.paper.exercises[number - 1].note if isinstance(self.paper, Homework) else ""


def may_mark(page: Frame, drills: Iterable[Drill], what: str) -> bool:
    """Tell whether the solves that some questions need are short, or have been asked for.

    If not, show their cost and a button.
    """
    slow = [
        one
        for one in drills
        if isinstance(one, DecisionDrill) and one.is_slow and not one.question.stored
    ]
    needs = [one.task.need for one in slow]
    need = Need(max((one.bytes for one in needs), default=0), sum(n.core_seconds for n in needs))
    if solving.may_start(page, tuple(one.question for one in slow), need, what):
        return True
    page.answer.markdown(f"{what} takes **{need}** here.")
    return False
