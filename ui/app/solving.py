"""Run a solver that the user can watch, stop and resume, and that lasts while they explore it.

Tabs that ask for the same game share one solver. It counts against the memory budget, which may
let it go between runs.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, partial
from threading import Lock
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

import streamlit as st

from core import Progress, limits
from core.postflop.cost import MEGABYTE, Cost, format_bytes
from core.runtime.memory import BUDGET, Holding
from core.runtime.pool import CORES
from ui.link import state
from ui.widgets import fields, markup

from . import memory
from .frame import Frame
from .progress import TimeLimitError

# Longer work waits for a click.
_UNASKED_SECONDS = 10.0
_WORTH_KEEPING_SECONDS = 3.0
_CORE_EFFICIENCY = 0.8

_SHARED = WeakValueDictionary[Hashable, Holding]()


class Resumable(Protocol):
    """What the solvers have in common."""

    @property
    def iterations(self) -> int:
        """How many it has done."""

    def run(self, target: Any, *, progress: Callable[[Progress[Any]], object]) -> None:
        """Go on to a target. `progress` may raise, to stop."""


S = TypeVar("S", bound=Resumable)


@dataclass(frozen=True)
class Need:
    """The memory that some work takes, and its likely time on one core."""

    bytes: int
    core_seconds: float
    # Whether it waits for a click, however short it is.
    waits: bool = False

    @property
    def seconds(self) -> float:
        """The likely wait on this machine."""
        return self.core_seconds / (1 + _CORE_EFFICIENCY * (CORES - 1))

    @property
    def is_long(self) -> bool:
        """Whether it waits for a click."""
        return self.waits or self.seconds > _UNASKED_SECONDS

    @property
    def is_slow(self) -> bool:
        """Whether its result is worth keeping while the user tries quicker spots."""
        return self.core_seconds > _WORTH_KEEPING_SECONDS

    def __str__(self) -> str:
        seconds = float(f"{self.seconds:.2g}")
        time = f"about {seconds:.0f} s" if seconds < 120 else f"about {seconds / 60:,.0f} minutes"
        return f"{format_bytes(self.bytes)} and {time if seconds >= 1 else 'under a second'}"


@dataclass(frozen=True)
class Task(Generic[S]):
    """A game to solve. `is_solved` tells whether a solver has reached the target.

    A page that shows two games at once gives them different `names`.
    """

    game: Hashable
    make: Callable[[], S]
    target: float | None
    is_solved: Callable[[S], bool]
    need: Need
    name: str = "this spot"


def cost(estimate: Callable[..., Cost], game: Hashable, target: float | None) -> Cost:
    """Return a solver's `estimate` for a game, which refuses one that could never fit here."""
    return _cost(estimate, game, target, min(BUDGET.capacity // MEGABYTE, int(limits.TREE_MB.high)))


@lru_cache(maxsize=16)  # Counting a large tree takes as long as drawing its page.
def _cost(
    estimate: Callable[..., Cost], game: Hashable, target: float | None, megabytes: int
) -> Cost:
    return estimate(game, target=target, megabytes=megabytes)


def cost_words(cost: Cost) -> str:
    """Return the size of a tree and what its solve takes, as Markdown."""
    return f"**{cost.decisions:,} decisions.** It takes {Need(cost.bytes, cost.seconds)}."


def may_start(page: Frame, work: Hashable, need: Need, what: str) -> bool:
    """Tell whether work is short or has been asked for. If not, show its cost and a button."""
    if _is_wanted(work, need):
        return True
    page.answer.markdown(f"{what} takes **{need}** here. Fewer sizes would take less.")
    with page.chart:
        _start_button(work, "Solve", what)
    return False


def _is_wanted(work: Hashable, need: Need) -> bool:
    private = state.current().private
    if private.get("stopped") == work:
        return False
    return not need.is_long or private.get("asked") == work


def stop(work: Hashable) -> None:
    """Keep work from going on until the user asks again."""
    state.current().private["stopped"] = work


def _start_button(work: Hashable, label: str, name: str) -> None:
    def ask() -> None:
        state.current().private.update(asked=work, stopped=None)

    fields.button(label, ask, type="primary", icon=":material/play_arrow:", key=f"{label} {name}")


def solved(page: Frame, task: Task[S], preview: Callable[[S, Any], object]) -> S | None:
    """Return the task's solver, as far as the user has let it get; or None before it has started.

    `preview` gets the solver and its status now and then while it works.
    """
    work, private = (task.game, task.target), state.current().private
    holding, label = _shared(task), f"Solving {task.name}…"
    begun: S | None = holding.kept.get("solver")
    if not (begun and begun.iterations) and not may_start(
        page, work, task.need, f"Solving {task.name}"
    ):
        return None
    _adopt(task, holding)
    with page.watch() as watch:
        kept = memory.keep(holding, task.need.bytes, watch, advice="Use fewer sizes.")
    with kept.setdefault("making", Lock()):  # Two tabs must not both allocate it.
        solver: S = kept.get("solver") or kept.setdefault("solver", task.make())
    reason = ""
    if task.target in kept.setdefault("targets reached", set()):
        return solver
    if _is_wanted(work, task.need):
        try:
            with page.watch(partial(preview, solver), label, partial(stop, work)) as watch:
                solver.run(task.target, progress=watch)
            kept["targets reached"].add(task.target)
            # If it is let go, the next click on its tree must not start it all again unasked.
            private.pop("asked", None)
            return solver
        except TimeLimitError as error:
            stop(work)
            reason = markup.safe(str(error).partition(",")[0]) + ". "
    if not task.is_solved(solver):
        with page.above, st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f":orange[{reason}Stopped early, so the strategy is still rough.]")
            _start_button(work, "Resume", task.name)
    return solver


def _shared(task: Task[S]) -> Holding:
    """Return the task's place in memory, which is the same for every tab."""
    # A quick game starts afresh for each target, so that its link always gives the same numbers.
    return _SHARED.setdefault((task.game, None if task.need.is_slow else task.target), Holding())


def _adopt(task: Task[S], holding: Holding) -> None:
    """Let the tab keep a solver. It keeps the last slow one that it began, and the last quick."""
    own: dict[bool, Holding] = state.current().private.setdefault(f"solvers of {task.name}", {})
    if other := own.get(not task.need.is_slow):
        other.is_abandoned = True  # It may give way at once, should memory be short.
    own[task.need.is_slow] = holding
