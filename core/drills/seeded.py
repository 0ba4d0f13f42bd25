"""A whole drill from its name and seed.

The solvers may be tuned and the charts rebuilt, so `preflop` and `river` draw from shipped tables
that hold each spot in full, with its close hands. Only the answers come from a solver.
"""

import json
from dataclasses import dataclass, field

import numpy as np

from .. import data, limits
from ..errors import InputError, quote
from .drill import DRILLS, Question, question
from .records import SpotQuestion, from_records
from .stream import Stream

AnyQuestion = Question | SpotQuestion

_TABLES = {"preflop": "close_preflop", "river": "close_rivers"}
SEEDED_DRILLS = (*DRILLS, *_TABLES)


@dataclass(frozen=True)
class SeededDrill:
    """The first `length` questions of one of the `SEEDED_DRILLS`. They are the same for ever."""

    name: str
    seed: int = field(kw_only=True)
    length: int = field(kw_only=True)

    def __post_init__(self) -> None:
        if self.name not in SEEDED_DRILLS:
            names = ", ".join(SEEDED_DRILLS)
            raise InputError(f"There is no drill named {quote(self.name)}. Choose from {names}.")
        limits.SEED.check(self.seed)
        limits.QUESTIONS.check(self.length)

    @property
    def key(self) -> str:
        """What tells it from every other drill and homework."""
        return f"{self.name}/{self.seed}/{self.length}"

    def question(self, number: int) -> AnyQuestion:
        """Return a question, counted from 1."""
        limits.Limit("The question's number", 1, self.length).check(number)
        if self.name in DRILLS:
            return question(self.name, seed=self.seed, number=number)
        return _draw(self.name, self.seed, number)


def _draw(drill: str, seed: int, number: int) -> SpotQuestion:
    """The table's groups take turns, and no decision comes twice. Each best move is as likely."""
    shipped = data.load(_TABLES[drill])
    turn, group = divmod(number - 1, int(shipped["groups"].max()) + 1)
    rows = np.flatnonzero(shipped["groups"] == group).tolist()
    row = json.loads(
        shipped["decisions"][Stream(drill, seed, "group", group).sample(rows, turn + 1)[-1]]
    )
    stream = Stream(drill, seed, number)
    hand = stream.pick(stream.pick(list(row["hands"].values())))
    return from_records(row["spot"], {"line": row["line"], "hand": hand})
