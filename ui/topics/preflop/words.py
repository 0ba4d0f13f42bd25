"""The preflop page in words."""

from collections.abc import Sequence

import numpy as np
import streamlit as st

from core.combos import CLASS_NAMES
from core.preflop import Node
from core.preflop.flop_model import error
from ui.plot import formats
from ui.plot.formats import percent, tex
from ui.widgets import markup, show

from .charts import played_values
from .sheet import played
from .shown import Shown, label_at, story

# A sentence leaves out the actions that are rarer than this.
_WORTH_NAMING = 0.001
# The depth, in pots, at which the explanation quotes the flop model's error.
_TYPICAL_DEPTH = 6


def _does(node: Node, name: str) -> str:
    verb, _, rest = label_at(node, name).lower().partition(" ")
    return "goes all-in" if name == "allin" else f"{verb}s {rest}".strip()


def _ended(
    shown: Shown, nodes: Sequence[Node], sentence: str, model_error: float | None = None
) -> str:
    warning = shown.warning(nodes)
    if model_error is None:
        model_error = max(node.model_error for node in nodes)
    start = f":orange[{warning}] " if warning else ""
    return f"{start}{sentence} {markup.aside(shown.accuracy(model_error))}"


def _mix(node: Node) -> str:
    taken = [one for one in node.actions if one.share >= _WORTH_NAMING and one.name != "fold"]
    parts = [f"{_does(node, one.name)} with **{percent(one.share)}**" for one in taken]
    return formats.listed(parts) + " of hands" if parts else "**folds every hand**"


def strategy(shown: Shown, node: Node) -> str:
    """Say what the seat to act does."""
    start = "Here" if story(node.spot, node.line) else "First in,"
    return _ended(shown, [node], f"{start} {node.position} {_mix(node)}.")


def hand(shown: Shown, node: Node, name: str, errors: Sequence[float]) -> str:
    """Say which action is best with one class, and by how much. `errors` are by action."""
    cell = CLASS_NAMES.index(name)
    if np.isnan(node.actions[0].values[cell]):
        return _ended(shown, [node], f"The other ranges leave {node.position} no {name} here.")
    *_, second, best = sorted(node.actions, key=lambda action: action.values[cell])
    gap = best.values[cell] - second.values[cell]
    first, other = (
        label_at(node, one.name).lower().replace("all-in", "go all-in") for one in (best, second)
    )
    model_error = max(errors[node.actions.index(one)] for one in (best, second))
    close = ", which is within the model's error" if gap < model_error else ""
    worth = "" if best.name == "fold" else f", for **{shown.change(best.values[cell])}**"
    sentence = (
        f"With {name}, {node.position} does best to **{first}**{worth}. To {other} costs "
        f"{shown.size(gap)}{close}."
    )
    return _ended(shown, [node], sentence, model_error)


def ending(shown: Shown, node: Node) -> str:
    """Say how a line ends, and what it is worth to those left."""
    left = [seat for seat, has_folded in enumerate(node.folded) if not has_folded]
    names = [shown.table.positions[seat] for seat in left]
    if node.flop is None:
        return _ended(shown, [node], f"**{names[0]} takes the pot**, as everybody else has folded.")
    pot = f"a pot of **{formats.amount(node.flop.pot)} bb**"
    what = f"are all-in for {pot}" if node.flop.is_all_in else f"see a flop with {pot}"
    worths = [
        f"{name} {shown.change(node.values[seat])}" for name, seat in zip(names, left, strict=True)
    ]
    unit = f", in {shown.unit}" if shown.table.payouts and not shown.spot.payouts.unit else ""
    return _ended(
        shown, [node], f"{formats.listed(names)} {what}. For the hand{unit}: {', '.join(worths)}."
    )


def sheet(shown: Shown, nodes: Sequence[Node]) -> str:
    """Say how the ranges widen towards the button."""
    first, *rest = nodes
    sentence = f"First in, {first.position} plays **{percent(played(first))}** of hands"
    last = [f"{node.position} **{percent(played(node))}**" for node in rest[-2:]]
    return _ended(shown, nodes, f"{formats.listed([sentence, *last])}. Click a grid to open it.")


def icm(shown: Shown, node: Node, for_chips: Node) -> str:
    """Set a decision for prize money beside the same one for chips."""
    if node.actions[0].name == "fold":
        verb, shares = "plays", [played(one) for one in (node, for_chips)]
    else:
        verb, shares = "raises", [1 - one.actions[0].share for one in (node, for_chips)]
    ours, theirs = map(percent, shares)
    money = "prize money" if shown.table.payouts else "bounties"
    return _ended(
        shown,
        [node],
        f"For {money}, {node.position} {verb} **{ours}** of hands. For chips it is **{theirs}**.",
    )


def gain(shown: Shown, node: Node, held: Node, margin: float) -> str:
    """Say what a seat gains by having more than all-in or fold."""
    seat = node.seat or 0
    more = node.values[seat] - held.values[seat]
    if more <= margin:
        sentence = f"First in, {node.position} gains **nothing measurable** over all-in or fold."
    else:
        per_hundred = f" ({formats.amount(100 * shown.factor * more, 1)} bb per 100)"
        sentence = (
            f"First in at {shown.depth(seat)}, {node.position} gains **{shown.size(more)}** a hand"
            f"{'' if shown.table.payouts else per_hundred} over playing all-in or fold."
        )
    return _ended(shown, [node], sentence)


def explain(shown: Shown, node: Node, name: str) -> None:
    """Say what is solved, work out one hand's EV, and give the flop model's error."""
    st.markdown(
        "Every seat knows the others' strategies, and may use only the tree's sizes. The solver "
        "shifts each hand towards the actions that would have earned it more, until no seat gains "
        "much by changing. **Exploitability** is the sum of what best replies would still gain. At "
        "most three seats enter a pot, and folded cards go back in the deck."
    )
    cell = CLASS_NAMES.index(name)
    if node.actions and not np.isnan(total := played_values(node)[cell]):
        st.markdown(
            f"The EV of {name} over folding, in {shown.unit}, is that of each action weighed by "
            "how often it is taken:"
        )
        terms = [
            rf"{action.frequencies[cell]:.2f} \times {tex(shown.factor * action.values[cell], 4)}"
            for action in node.actions
            if action.frequencies[cell] >= 0.005
        ]
        show.formulas([r"\text{EV}", " + ".join(terms), tex(shown.factor * total, 4)])
    errors, usual = error(_TYPICAL_DEPTH), error(_TYPICAL_DEPTH, in_range=True)
    if shown.game.after_flop == "model":
        st.markdown(
            "All-ins are dealt out. A pot that sees a flop is valued by a **flop model**, fitted "
            "to our postflop solver: to a hand's equity it adds what position and playability are "
            "worth at that depth. For hand *i* in position against *j*, its share of the pot is:"
        )
        show.formulas([r"\text{share}", r"e + k \, (e - \tfrac12) + a_i - b_j"])
    st.markdown(
        f"With {_TYPICAL_DEPTH} pots behind, on flops and ranges that the fit never saw, the "
        f"model is off by about {percent(usual.model)} of the pot for a hand in the player's "
        f"range, and checking down by {percent(usual.checked_down)}. Over all 169 hands they are "
        f"off by {percent(errors.model)} and {percent(errors.checked_down)}. The ± beside the "
        "answer is that wider error times the pots that see a flop from here, averaged over the "
        "range. It is nil for a fold or an all-in, and largest for a call. The view of EVs gives "
        "it for a hand's two best actions: if they differ by less, treat them as equally good."
    )
