"""The input `lock` of a solver with lines: its text, and the menus and grids that change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import Range, parse_range, postflop, preflop
from core.postflop import Lock, format_locks, parse_locks
from core.postflop.locks import with_lock
from core.ranges import RANDOM
from ui.link import grammar, state
from ui.plot import formats

from . import fields
from .line import Line
from .ranges import range_editor

Game = TypeVar("Game", postflop.Spot, preflop.Spot)
# As wide as the range grid is among the inputs.
_WIDTH = 420


def read(spot: Game | None, *, example: str) -> Game | None:
    """Read `lock`, and return the spot with its locks, whose lines are in their standard form."""
    locks = fields.text(
        "lock",
        "Locks",
        "",
        parse=parse_locks,
        write=format_locks,
        from_link=_field_text,
        placeholder=f"e.g. {example}=99+",
        help=f"`{example}=99+,AK:0.5` takes that action with those hands and no others. "
        f"`{example}=none for AA,KK` binds only those two, and leaves the rest to the solver. "
        "Semicolons separate locks.",
    )
    if spot and locks:
        with fields.checking("lock"):
            spot = replace(spot, locks=locks)
            named = (replace(one, line=",".join(spot.parse_line(one.line))) for one in locks)
            spot = replace(spot, locks=tuple(named))
            count = formats.count(len(spot.locked), "decision")
            state.current().slots["lock"][1].caption(f"**{count} locked.**")
    return spot


def _field_text(value: str) -> str:
    def ranges(text: str) -> str:
        return " for ".join(grammar.range_text(part) for part in text.split(" for "))

    entries = (entry.partition("=") for entry in value.split(";"))
    return "; ".join(line.strip() + sign + ranges(rest) for line, sign, rest in entries)


def _set(locks: Sequence[Lock]) -> None:
    state.current().edit("lock", format_locks(locks))


@dataclass(frozen=True)
class Decision:
    """A decision to lock: the game's locks, the line to it, its actions' labels by their names,
    and the range of the player there.
    """

    locks: Sequence[Lock]
    line: Line
    labels: Mapping[str, str]
    held: Range = RANDOM

    def lock(self, action: str, taking: Range, hands: Range = RANDOM) -> None:
        """Fix how often some hands take an action, in answer to a click."""
        new = Lock(",".join((*self.line, action)), taking, hands)
        _set(with_lock(self.locks, new, self.held, len(self.labels)))

    def lock_and_paint(self, action: str, taking: Range) -> None:
        """Lock an action for every hand, and open its grid."""
        self.lock(action, taking)
        fields.unfold(f"lock-{action}-editor")

    def place(self) -> DeltaGenerator:
        """Show a grid to paint for each locked action. Returns the place for `menus`, above."""
        with st.container(width=_WIDTH, gap="xsmall"):
            menus = st.container()
            here = [one for one in self.locks if one.line.rpartition(",")[0] == ",".join(self.line)]
            for action, label in self.labels.items():
                if own := [one for one in here if one.line.rpartition(",")[2] == action]:
                    self._painter(action, label, own)
            if here:
                unlock = partial(_set, [lock for lock in self.locks if lock not in here])
                icon = ":material/lock_open:"
                fields.button("Unlock this decision", unlock, icon=icon, type="tertiary")
        return menus

    def _painter(self, action: str, label: str, own: Sequence[Lock]) -> None:
        shown = Range(sum(lock.range.weights * (lock.hands.weights > 0) for lock in own))

        def paint(new: Range) -> None:
            self.lock(action, new, Range(1.0 * (new.weights != shown.weights)))

        title = f"Paint how often each hand takes “{label}”"
        range_editor(f"lock-{action}", shown, paint, label=title)

    def menus(self, solved: Mapping[str, Range], hand: str) -> None:
        """Offer to lock an action at its `solved` frequencies, or a class to one action."""
        names, hands = {label: name for name, label in self.labels.items()}, parse_range(hand)
        left, right = st.columns(2, gap="xsmall", wrap=False)
        menu = partial(
            fields.action_menu, options=[*names], shown=None, placeholder="Choose an action"
        )
        with left:
            menu(
                "lock-action",
                "Lock an action and paint it",
                work=lambda label: self.lock_and_paint(names[label], solved[names[label]]),
            )
        with right:
            menu(
                "lock-hand",
                f"Make {hand} always",
                work=lambda label: self.lock(names[label], hands, hands),
                disabled=not hands.weights @ self.held.weights,
            )
