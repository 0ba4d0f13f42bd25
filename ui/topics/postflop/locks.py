"""Locks on the postflop page: their text, and the buttons and grids that change it."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from core import Range, parse_range
from core.combos import COMBO_CLASS
from core.postflop import Lock, Node, Spot, format_locks, parse_locks
from core.postflop.locks import with_lock
from core.postflop.reports import by_class
from core.ranges import RANDOM
from ui.link import grammar, state
from ui.plot import formats
from ui.widgets import fields, inputs
from ui.widgets.ranges import range_editor

from .shown import action_label

_HELP = (
    "`bet75=QQ+,AK:0.5` bets those hands and no others. `bet75,fold=none for AA,KK` never folds "
    "those two, and leaves the rest to the solver. Semicolons separate locks."
)


def read(spot: Spot | None) -> Spot | None:
    """Read `lock`, and return the spot with its locks, whose lines are in their standard form."""
    locks = inputs.text(
        "lock",
        "Locks",
        "",
        parse=parse_locks,
        write=format_locks,
        from_link=_field_text,
        placeholder="e.g. bet75,call=99+",
        help=_HELP,
    )
    if spot and locks:
        with inputs.checking("lock"):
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


def _set(locks: tuple[Lock, ...], *, paint: str = "") -> None:
    state.current().edit("lock", format_locks(locks))
    if paint:
        fields.unfold(f"lock-{paint}-editor")


def _here(spot: Spot, line: tuple[str, ...]) -> list[Lock]:
    return [lock for lock in spot.locks if lock.line.rpartition(",")[0] == ",".join(line)]


def painters(spot: Spot, line: tuple[str, ...]) -> None:
    """Offer to paint the actions that are locked for every hand at a decision, and to unlock it."""
    for lock in _here(spot, line):
        if lock.hands == RANDOM:
            action = lock.line.rpartition(",")[2]

            def paint(new: Range, old: Lock = lock) -> None:
                _set(tuple(replace(one, range=new) if one is old else one for one in spot.locks))

            label = f"Paint how often each hand takes “{action_label(action)}”"
            range_editor(f"lock-{action}", lock.range, paint, label=label)
    if here := _here(spot, line):
        rest = tuple(lock for lock in spot.locks if lock not in here)
        icon = ":material/lock_open:"
        fields.button("Unlock this decision", partial(_set, rest), icon=icon, type="tertiary")


def menus(node: Node, hand: str) -> None:
    """Offer to lock an action as it was solved, or one class of hands to an action."""
    player, locks = node.player or 0, node.spot.locks
    held = node.spot.ranges[player].without(node.board)
    lines = {action_label(one.name): ",".join((*node.line, one.name)) for one in node.actions}
    by_classes = dict(zip(lines, np.nan_to_num(by_class(node, player).frequencies), strict=True))

    def lock_action(label: str) -> None:
        solved = Range(by_classes[label].round(2).clip(0, 1)[COMBO_CLASS])
        new = Lock(lines[label], solved)
        _set(with_lock(locks, new, held), paint=new.line.rpartition(",")[2])

    def lock_hand(label: str) -> None:
        hands = parse_range(hand)
        _set(with_lock(locks, Lock(lines[label], hands, hands), held))

    left, right = st.columns(2, gap="xsmall", wrap=False)
    options = {"placeholder": "Choose an action"}
    with left:
        fields.action_menu("lock-action", "Lock and paint", [*lines], None, lock_action, **options)
    with right:
        is_held = bool((parse_range(hand).weights * held.weights).any())
        label = f"Make {hand} always"
        fields.action_menu(
            "lock-hand", label, [*lines], None, lock_hand, disabled=not is_held, **options
        )
