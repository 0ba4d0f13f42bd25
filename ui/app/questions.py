"""Send decisions to the trainer: one as a question, several as a drill, or into homework."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import streamlit as st

from core import InputError
from core.drills import Exercise, Homework, homework_link
from core.drills.records import SpotQuestion
from ui.link import grammar
from ui.link.lists import read_list, write_list
from ui.plot import formats
from ui.widgets import fields, markup

from . import draft, session, sharing

# The trainer's private entry for homework that is too long for a link.
OPENED = "opened homework"
_ICON = ":material/quiz:"

# The inputs of `push_fold` that make the question. The others only choose a view.
_INPUTS = (
    *("stacks", "big-blind", "small-blind", "ante", "bb-ante", "sb-seat", "node", "hand"),
    *("payouts", "pool", "other-stacks", "players-left", "average", "spread"),
    *("bounties", "knockout", "other-bounty", "lock", "reply", "future-hands", "cards", "seed"),
)
_LISTS = ("stacks", "payouts", "other-stacks", "bounties")


def send(values: Mapping[str, str]) -> None:
    """Show the link "Send as a question". `values` would open the decision on `push_fold`."""
    sharing.carry("trainer", "Send as a question", {"drill": "spot"} | decision(values))


def drill(label: str, homework: Homework | Callable[[], Homework], *, view: str = "") -> None:
    """Show a link that opens homework in the trainer.

    It is a button if the homework is too long for a link, or is made by a function on the click.
    """
    own = {"view": view} if view else {}
    if isinstance(homework, Homework) and (values := link(homework)):
        sharing.carry("trainer", label, own | values)
    elif fields.button(label, icon=_ICON, type="tertiary"):
        try:
            values = opening(homework if isinstance(homework, Homework) else homework())
        except InputError as error:
            st.error(markup.safe(str(error)))
        else:
            sharing.follow("trainer", own | values)


def link(homework: Homework) -> dict[str, str] | None:
    """Return the trainer's inputs for some homework, or None if it is too long for a link."""
    values = {"drill": "homework", "homework": homework_link(homework) or ""}
    return values if values["homework"] and grammar.fits(grammar.query_string(values)) else None


def opening(homework: Homework) -> dict[str, str]:
    """Return the inputs that open homework in this tab. If it is long, it waits in the trainer."""
    if values := link(homework):
        return values
    session.current().inputs["trainer"].private[OPENED] = homework
    return {"drill": "homework"}


def collect(
    question: SpotQuestion | Callable[[], SpotQuestion],
    *,
    note: str = "",
    label: str = "Add to homework",
    key: str = "collect",
) -> None:
    """Show a button that adds a question to the coach's homework, and a link to that homework.

    A function makes the question on the click; an `InputError` from it is shown. Give each button
    on a page its own `key`.
    """
    held = draft.current()
    with st.container(key=f"homework-{key}", gap=None, width="content"):
        row = st.container(horizontal=True, vertical_alignment="center", width="content")
        with row:
            is_pressed = fields.button(label, key=key, icon=":material/playlist_add:")
        message = st.empty()
        if is_pressed:
            try:
                is_new = held.add([Exercise(question() if callable(question) else question, note)])
            except InputError as error:
                message.error(markup.safe(str(error)))
            else:
                st.toast("Added to your homework." if is_new else "Your homework has it already.")
        if held.exercises:
            with row:
                count = formats.count(len(held.exercises), "question")
                sharing.carry("trainer", f"Your homework: {count}", {"view": "set"})
        draft.keep(key)


def decision(values: Mapping[str, str]) -> dict[str, str]:
    """Return the inputs that make a decision, without the players' names.

    >>> decision({"view": "hands", "stacks": "Ann:12bb,Bo:8bb", "payouts": "", "node": "SB"})
    {'stacks': '12bb,8bb', 'node': 'SB'}
    """
    kept = {name: values[name] for name in _INPUTS if values.get(name)}
    for name in kept.keys() & _LISTS:
        kept[name] = write_list(replace(read_list(kept[name]), names=()))
    return kept
