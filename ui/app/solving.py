"""Run a solver that the user can watch, stop and resume, and that lasts while they explore it.

Tabs that ask for the same game share one solver. It counts against the memory budget, which may
let it go between runs.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

import streamlit as st

from core import Progress
from core.postflop.cost import format_bytes
from core.runtime.memory import Holding
from core.runtime.pool import CORES
from ui.link import state
from ui.widgets import fields, markup

from . import memory
from .frame import Frame
from .progress import TimeLimitError

# Longer work waits for a click.
_UNASKED_SECONDS = 10.0
# Work that is likely to take longer than this is kept while the user tries quicker spots.
_WORTH_KEEPING_SECONDS = 3.0
_CORE_EFFICIENCY = 0.8

_SHARED = WeakValueDictionary[Hashable, Holding]()


class Resumable(Protocol):
    """What the solvers have in common."""

    @property
    def iterations(self) -> int:
        """How many it has done."""

    def run(self, target: float, *, progress: Callable[[Progress[Any]], object]) -> None:
        """Go on to a target. `progress` may raise, to stop."""


S = TypeVar("S", bound=Resumable)


@dataclass(frozen=True)
class Need:
    """The memory that some work takes, and its likely time on one core."""

    bytes: int
    core_seconds: float

    @property
    def seconds(self) -> float:
        """The likely wait on this machine."""
        return self.core_seconds / (1 + _CORE_EFFICIENCY * (CORES - 1))

    def __str__(self) -> str:
        seconds = float(f"{self.seconds:.2g}")
        time = f"about {seconds:.0f} s" if seconds < 120 else f"about {seconds / 60:,.0f} minutes"
        return f"{format_bytes(self.bytes)} and {time if seconds >= 1 else 'under a second'}"


@dataclass(frozen=True)
class Task(Generic[S]):
    """A game to solve. `is_solved` tells whether a solver has reached the target."""

    game: Hashable
    make: Callable[[], S]
    target: float
    is_solved: Callable[[S], bool]
    need: Need


def may_start(page: Frame, work: Hashable, need: Need, what: str) -> bool:
    """Tell whether work is short or has been asked for. If not, show its cost and a button."""
    if _is_wanted(work, need):
        return True
    page.answer.markdown(f"{what} takes **{need}** here. Fewer sizes would take less.")
    with page.chart:
        _start_button(work, "Solve")
    return False


def _is_wanted(work: Hashable, need: Need) -> bool:
    private = state.current().private
    if private.get("stopped") == work:
        return False
    return need.seconds <= _UNASKED_SECONDS or private.get("asked") == work


def stop(work: Hashable) -> None:
    """Keep work from going on until the user asks again."""
    state.current().private["stopped"] = work


def _start_button(work: Hashable, label: str) -> None:
    def ask() -> None:
        state.current().private.update(asked=work, stopped=None)

    fields.button(label, ask, type="primary", icon=":material/play_arrow:", key="solve")


def solved(page: Frame, task: Task[S], preview: Callable[[S, Any], object]) -> S | None:
    """Return the task's solver, as far as the user has let it get; or None before it has started.

    `preview` gets the solver and its status now and then while it works.
    """
    work, private = (task.game, task.target), state.current().private
    holding = _holding(task)
    begun: S | None = holding.kept.get("solver")
    if not (begun and begun.iterations) and not may_start(
        page, work, task.need, "Solving this spot"
    ):
        return None
    with page.watch() as watch:
        kept = memory.keep(holding, task.need.bytes, watch, advice="Use fewer sizes.")
    solver: S = kept.get("solver") or kept.setdefault("solver", task.make())
    reason = ""
    if _is_wanted(work, task.need):
        try:
            with page.watch(partial(preview, solver), "Solving…", partial(stop, work)) as watch:
                solver.run(task.target, progress=watch)
            # If it is let go, the next click on its tree must not start it all again unasked.
            private.pop("asked", None)
            return solver
        except TimeLimitError as error:
            stop(work)
            reason = markup.safe(str(error).partition(",")[0]) + ". "
    if not task.is_solved(solver):
        with page.above, st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f":orange[{reason}Stopped early, so the strategy is still rough.]")
            _start_button(work, "Resume")
    return solver


def _holding(task: Task[S]) -> Holding:
    """Return the task's place in memory. A tab keeps its last slow one and its last quick one."""
    is_slow = task.need.core_seconds > _WORTH_KEEPING_SECONDS
    # A quick game starts afresh for each target, so that its link always gives the same numbers.
    holding = _SHARED.setdefault((task.game, None if is_slow else task.target), Holding())
    own: dict[bool, Holding] = state.current().private.setdefault("solvers", {})
    if other := own.get(not is_slow):
        other.is_abandoned = True  # It may give way at once, should memory be short.
    own[is_slow] = holding
    return holding
