"""The inputs of the push/fold page."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import Range, limits
from core.drills import PushFoldQuestion
from core.equity.sampling import DEFAULT_SEED
from core.tournament.push_fold import (
    Table,
    format_locks,
    node_name,
    parse_locks,
    parse_node,
)
from core.tournament.push_fold.solution import no_decision
from core.tournament.push_fold.table import check_future_hands
from ui import links, state
from ui.charts import formats
from ui.charts.solved import node_label
from ui.charts.tournament import Tournament

from . import fields, numbers
from .ranges import range_editor
from .tournament import blinds, checking, keep, seated, set_aside, tournament, with_bounties

_LOCK_HELP = (
    "A node, `=` and its range, as in `BB:BTN=22+,A2+`, with semicolons between several. `BB:BTN` "
    "is the big blind facing the button's shove. Or choose a decision above, and press Lock."
)
_SLIDER_BB = (1.0, 25.0)


def table() -> tuple[Tournament, Table | None]:
    """Read the stacks, the blinds and what is played for. There is no table while one is bad."""
    slider = st.container()
    spot = tournament("10,10", "", ordered=True)
    seated(spot)
    forced = blinds(big=1)
    spot, made = with_bounties(spot), None
    with checking("big-blind"):
        Table([forced.big or 1] * 2, forced)
    with checking("stacks"):
        chips = Table(spot.stacks, forced)
        _ = chips.decisions
    with checking("payouts"):
        if not state.current().faults:
            played_for = {"payouts": spot.prizes, "others": spot.others}
            made = Table(spot.stacks, forced, **played_for, bounties=spot.bounties)
    if made and made.seats == 2 and not spot.others.any():
        with slider:
            _depth_slider(made)
    return spot, made


def _depth_slider(heads_up: Table) -> None:
    inputs, (low, high) = state.current(), _SLIDER_BB
    key = inputs.shown("both-stacks", min(max(round(heads_up.effective_bb, 1), low), high))

    def move() -> None:
        stack = links.write_number(round(st.session_state[key] * heads_up.blinds.big, 6))
        inputs.edit("stacks", state.Given(f"{stack},{stack}"))

    st.slider("Both stacks", low, high, step=0.1, format="%.1f bb", key=key, on_change=move)


def node(at: Table | None) -> str:
    """Read `node`, the decision to look at."""
    if at is None:
        keep("node")
        return ""
    labels = {name: node_label(name) for name in at.decisions}
    set_aside("node", labels)

    def read(text: str) -> str:
        return node_name(*parse_node(text, at.seats), at.seats)

    return fields.choice("node", "Decision", labels, at.decisions[0], menu=True, read=read)


def hand() -> str:
    """Read `hand`, the class to single out."""
    return fields.hand("Hand", "A2o")


def question(at: Table | None, chosen: str, held: str, painter: DeltaGenerator) -> PushFoldQuestion:
    """Read the locks and the model. A lock at the `chosen` node can be painted in `painter`."""
    seats = at.seats if at else int(limits.SEATS.high)
    locks = fields.text(
        "lock",
        "Locked ranges",
        "",
        parse=lambda text: parse_locks(text, seats),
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
    st.button(label, icon=f":material/{icon}:", on_click=change, type="tertiary")


def _lock(locks: str, *, paint: bool = False) -> None:
    fields.set_choice("lock", locks)
    if paint:
        st.session_state[state.current().key("lock-editor")] = True


def _locks_text(value: str) -> str:
    entries = (entry.partition("=") for entry in value.split(";"))
    return "; ".join(node + sign + links.range_text(hands) for node, sign, hands in entries)
