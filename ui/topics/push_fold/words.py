"""The push/fold page in words."""

from dataclasses import replace

import streamlit as st

from core import InputError, Range, format_range
from core.combos import CLASS_NAMES
from core.tournament import facing_shove
from core.tournament.push_fold import Node
from ui.plot import formats
from ui.plot.formats import tex
from ui.plot.tournament import THREE_WAY_ERROR
from ui.widgets import bounty_words as bounties
from ui.widgets import markup, show

from .solved import Solved, move, node_label


def _aside(solved: Solved) -> str:
    return markup.aside(solved.accuracy())


def _plays(node: Node) -> str:
    return f"{node_label(node.name)} with **{formats.percent(node.share)}** of hands"


def range_text(node: Node) -> str:
    """Return a node's range, or say that the ranges before it never lead there."""
    return format_range(node.range) if node.is_reached else "(never comes up)"


def gained(before: Node, after: Node) -> str:
    """Return the hands that mostly go all-in at `after` and mostly fold at `before`."""
    return format_range(Range.from_classes((after.weights >= 0.5) & (before.weights < 0.5)))


def answer(solved: Solved, node: Node) -> str:
    """Return the headline ranges, as Markdown."""
    solution = solved.solution
    if solution.table.seats == 2:
        plays = ", and ".join(
            f"{solution.table.positions[one.seat]} {move(one)}s **{formats.percent(one.share)}**"
            for one in solution.nodes
        )
        return (
            f"{plays} of hands. The SB makes {solved.change(solution.values[0])} a hand. "
            f"{_aside(solved)}"
        )
    return f"{_plays(node)}. Click a square to see its hands. {_aside(solved)}"


def hand_answer(solved: Solved, node: Node, hand: str) -> str:
    """Return what one hand does at a node and what that gains, as Markdown."""
    cell = CLASS_NAMES.index(hand)
    weight, gain = node.weights[cell], solved.change(node.gains[cell])
    if error := node.stderrs[cell]:
        gain += f" {formats.margin(solved.factor * error, points=False)}"
    does = (
        "folds"
        if weight < 0.005
        else f"{move(node)}s" + (f" {weight:.0%} of the time" if weight < 0.995 else "")
    )
    return (
        f"{_plays(node)}. **{hand} {does}**: a {move(node)} is worth {gain} over a fold. "
        f"{_aside(solved)}"
    )


def seat_answer(solved: Solved, node: Node) -> str:
    """Return what the hand is worth to the node's seat, as Markdown."""
    solution = solved.solution
    name, change = solution.table.positions[node.seat], solved.change(solution.values[node.seat])
    return (
        f"With {solved.depth(node.seat)}, {name} expects **{change}** from this hand. "
        f"{_aside(solved)}"
    )


def comparison(solved: Solved, before: Node, node: Node, setting: str) -> str:
    """Return a node's share beside its share in another setting, as Markdown."""
    return (
        f"{_plays(node)}, against **{formats.percent(before.share)}** {setting}. {_aside(solved)}"
    )


def warnings(solved: Solved, node: Node) -> None:
    """Say where the answer should not be taken at its word."""
    for warning in solved.warnings():
        st.warning(warning)
    for remark in solved.remarks(node):
        st.info(remark)


def bounty(solved: Solved, node: Node) -> None:
    """Give the equity that a call needs with and without the bounties."""
    spot, table = solved.spot, solved.solution.table
    show.heading("What the bounties change")
    shover, caller = (node.after[0], node.seat) if node.after else (node.seat, table.seats - 1)
    try:
        call, plain = (
            facing_shove(
                table.stacks,
                table.payouts or [sum(table.stacks)],
                table.blinds,
                shover=shover,
                caller=caller,
                sb_seat=table.seats - 2,
                others=table.others,
                bounties=heads,
            )
            for heads in (table.bounties, None)
        )
    except InputError:  # A third seat cannot fold, so no one equity decides the call.
        pass
    else:
        named = replace(spot, listed=replace(spot.listed, names=table.positions))
        pair = f"Say {table.positions[caller]} calls {table.positions[shover]} alone. "
        st.markdown(pair + bounties.effect(named, table.blinds, call, plain))
    st.caption(f"{bounties.MODEL_NOTE} **Compare** shows how the ranges move.")


def explain(solved: Solved, node: Node, hand: str) -> None:
    """Say what is solved, and how far the answer is from equilibrium."""
    solution, factor = solved.solution, solved.factor
    st.markdown(
        "Each seat in turn goes all-in or folds. At an equilibrium, each hand makes the move that "
        "is worth more against everybody else's ranges, and mixes only where the two are equal. "
        f"**Model:** {solution.model}."
    )
    if solution.table.seats > 2:
        st.markdown(
            "Two hands meet by exact counts, and three by a sampled, compressed table. "
            f"{THREE_WAY_ERROR} That is for narrow ranges of weak hands, and the exploitability "
            "does not include it."
        )
    gain = tex(factor * node.gains[CLASS_NAMES.index(hand)], decimals=solved.digits)
    free = sum(not one.locked for one in solution.nodes)
    show.formulas(
        [rf"\text{{gain of {hand}}}", r"\text{all-in} - \text{fold}", gain],
        [
            r"\text{exploitability}",
            r"\textstyle\sum (\text{best} - \text{played})",
            formats.tex(factor * solution.exploitability, 2),
        ],
    )
    st.markdown(
        f"**Exploitability** adds up, over the {formats.count(free, 'free decision')}, what a seat "
        f"would gain in an average hand by its best reply. It is in {solved.unit}, and is 0 at an "
        "equilibrium. Hands near the edge of a range gain almost nothing, so two good solutions "
        "can differ by points of range while their values agree."
    )
    if node.locked:
        st.markdown(
            f"This lock costs its seat **{solved.size(node.regret)}** a hand, "
            "against its best reply."
        )
    if dealt := solution.dealt:
        low, pool = 100 * dealt.held_out / solution.table.pool, solution.table.pool
        st.markdown(
            f"The figure comes from {formats.count(dealt.deals, 'deal')} that the solver did not "
            "see. Noise pushes it up, since the best replies are picked on those deals. Picked on "
            f"one half and scored on the other, which errs low, they gain {formats.signed(low, 4)} "
            f"{formats.margin(dealt.held_out_stderr / pool)}% of the pool. **Compare** shows which "
            "hands changed from the base model."
        )
    st.markdown(
        "**A common mistake** is to use equilibrium ranges against anybody. They only guard "
        "against the best reply heads-up; with prizes or more seats, an opponent who calls too "
        "wide costs you both. Lock that range to see what to do."
    )
