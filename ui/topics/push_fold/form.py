"""The inputs of the push/fold page."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import Range, limits
from core.drills import PushFoldQuestion
from core.equity.sampling import DEFAULT_SEED
from core.tournament.push_fold import Table, format_locks, node_name, parse_locks, parse_node
from core.tournament.push_fold.solution import no_decision
from core.tournament.push_fold.table import check_future_hands
from ui.link import grammar, state
from ui.link.state import Given
from ui.plot import formats
from ui.plot.tournament import ShownTournament
from ui.widgets import fields, numbers, seats
from ui.widgets.fields import checking
from ui.widgets.ranges import range_editor

from .solved import node_label

_LOCK_HELP = (
    "A node, `=` and its range, as in `BB:BTN=22+,A2+`, with semicolons between several. `BB:BTN` "
    "is the big blind facing the button's shove. Or choose a decision above, and press Lock."
)
_STACKS = "10,10"
_SLIDER_BB = (1.0, 25.0)


def table() -> tuple[ShownTournament, Table | None]:
    """Read the table, with a slider for the depth of a heads-up one."""
    slider = st.container()
    spot, made = seats.table(_STACKS)
    if made and made.seats == 2 and not spot.others.any():
        with slider:
            _depth_slider(made)
    return spot, made


def _depth_slider(heads_up: Table) -> None:
    (low, high), big = _SLIDER_BB, heads_up.blinds.big

    def move(depth: float) -> None:
        stack = grammar.write_number(round(depth * big, 6))
        state.current().edit("stacks", f"{stack},{stack}")

    depth = min(max(round(min(heads_up.stacks) / big, 1), low), high)
    key = numbers.slider_key("both-stacks", depth, move)
    st.slider("Both stacks", low, high, depth, 0.1, format="%.1f bb", key=key)


def node(at: Table | None) -> str:
    """Read `node`, the decision to look at."""
    if at is None:
        return ""
    labels = {name: node_label(name) for name in at.decisions}
    inputs = state.current()
    if (
        "stacks" in inputs.edited
        and inputs.given.get("node", Given(at.decisions[0])).text not in labels
    ):
        inputs.edit("node", None)  # The new stacks have left that seat no decision.

    def read(text: str) -> str:
        return node_name(*parse_node(text, at.seats), at.seats)

    return fields.choice("node", "Decision", labels, at.decisions[0], menu=True, read=read)


def hand() -> str:
    """Read `hand`, the class to single out."""
    return fields.hand("Hand", "A2o")


def question(at: Table | None, chosen: str, held: str, painter: DeltaGenerator) -> PushFoldQuestion:
    """Read the locks and the model. A lock at the `chosen` node can be painted in `painter`."""
    size = at.seats if at else int(limits.SEATS.high)
    locks = fields.text(
        "lock",
        "Locked ranges",
        "",
        parse=lambda text: parse_locks(text, size),
        write=format_locks,
        from_link=_locks_text,
        placeholder="e.g. BB:SB=55+,A9+,KQ",
        help=_LOCK_HELP,
    )
    locks = locks or {}
    with checking("lock"):
        for name in locks:
            if at and name not in at.decisions:
                raise no_decision(name)
        if locks:
            sizes = (
                f"{node_label(name)}: {formats.percent(held.share)}" for name, held in locks.items()
            )
            state.current().slots["lock"][1].caption("; ".join(sizes) + ".")
    if chosen in locks:
        with painter:
            range_editor(
                "lock", locks[chosen], lambda new: _lock(format_locks(locks | {chosen: new}))
            )
    replies = {"solve": "Solves again", "best": "Plays its best reply"}
    if locks or "reply" in state.current().given:
        reply = fields.choice("reply", "The rest of the table", replies, "solve")
    else:
        reply = "solve"

    with fields.section("Beyond the base model"):
        label, ahead_help = (
            "Future hands",
            "1 values each ending by the next hand, not by plain ICM.",
        )
        ahead = int(numbers.number("future-hands", label, 0, limits.FUTURE_HANDS, ahead_help))
        decks = {"base": "Go back", "one-deck": "Stay out"}
        deck_help = "Keeping them out of the deck solves the game as dealt. It takes some seconds."
        cards = fields.choice("cards", "Folded cards", decks, "base", help=deck_help)
        seed = int(numbers.number("seed", "Seed for those deals", DEFAULT_SEED, limits.SEED))
    with checking("future-hands"):
        if at:
            check_future_hands(at, ahead, limits.PUSH_FOLD_FUTURE_HANDS)
    at = at or Table([10, 10])
    model = reply == "best", ahead, cards == "one-deck", seed
    return PushFoldQuestion(at, chosen or "SB", held, locks, *model)


def lock_button(asked: PushFoldQuestion, solved: Range) -> None:
    """Offer to lock the chosen node at its `solved` range and open the painter, or to unlock it."""
    rest = {name: held for name, held in asked.locks.items() if name != asked.node}

    if asked.node in asked.locks:
        label, icon, change = "Unlock this range", "lock_open", partial(_lock, format_locks(rest))
    else:
        label, icon = "Lock and edit this range", "lock"
        change = partial(_lock, format_locks(rest | {asked.node: solved}), paint=True)
    fields.button(label, change, icon=f":material/{icon}:", type="tertiary")


def _lock(locks: str, *, paint: bool = False) -> None:
    fields.set_choice("lock", locks)
    if paint:
        fields.unfold("lock-editor")


def _locks_text(value: str) -> str:
    entries = (entry.partition("=") for entry in value.split(";"))
    return "; ".join(node + sign + grammar.range_text(hands) for node, sign, hands in entries)
