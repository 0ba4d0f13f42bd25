"""The views and the tables of the push/fold page."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from core import format_range
from core.combos import CLASS_NAMES
from core.drills import PushFoldQuestion
from core.equity import Z_95
from core.tournament import acting_order
from core.tournament.push_fold import Node, Table
from ui.app import sharing
from ui.app.frame import Frame
from ui.link import state
from ui.plot.tournament import ShownTournament, depth_warning
from ui.widgets import bounty_words, fields, inputs, show
from ui.widgets.inputs import choose_hand
from ui.widgets.show import Column, Columns

from . import charts, words
from .solved import Solved, node_label

# For each thing to compare: its label, and the settings with and without it.
_SETTINGS = {
    "chips": ("Chips", "ICM", "for chips"),
    "bounties": ("No bounties", "With bounties", "without bounties"),
    "lock": ("No locks", "With locks", "without locks"),
    "future-hands": ("Plain ICM", "A hand ahead", "by plain ICM"),
    "cards": ("Base model", "One deck", "in the base model"),
}


def _open_node(name: str) -> None:
    inputs.set_choice("node", name)
    inputs.set_choice("view", "hands")


def ranges(page: Frame, solved: Solved, node: Node, hand: str) -> None:
    """Show the two ranges of a heads-up table, or every first shove and call of a larger one."""
    page.answer.markdown(words.answer(solved, node))
    nodes = solved.solution.nodes
    if solved.solution.table.seats > charts.LETTERED_SEATS:
        _large_table(page, solved, node, hand)
        return
    if solved.solution.table.seats > 2:
        with page.chart:
            show.chart(charts.sheet(solved), "push-fold-sheet", on_click=_open_node)
        return
    captions = [charts.range_caption(solved, one) for one in nodes]
    longest = max(captions, key=lambda caption: len(caption.title + caption.assumptions))
    figures = {
        f"push-fold-{one.name.replace(':', '-v-')}": charts.range_grid(
            solved, one, caption, marked=hand, beside=longest
        )
        for one, caption in zip(nodes, captions, strict=True)
    }
    with page.chart.container():
        show.row(figures, on_click=choose_hand)


def _large_table(page: Frame, solved: Solved, node: Node, hand: str) -> None:
    """Show every range's size beside the chosen range, since a sheet is too small to read."""
    caption, beside = charts.range_caption(solved, node), charts.overview_caption(solved)
    left, right = page.chart.columns(2)
    with left:
        figure, choose = charts.overview(solved, node, caption), partial(inputs.set_choice, "node")
        show.chart(figure, "push-fold-shares", on_click=choose, in_row_of=2)
    with right:
        figure = charts.range_grid(solved, node, caption, marked=hand, beside=beside)
        show.chart(figure, "push-fold-range", on_click=choose_hand, in_row_of=2)
    with page.details:
        sheet = fields.fold("sheet", "Every range on one sheet, to print or post")
    if sheet.open:
        with sheet:
            st.caption("The saved image is large enough to name the hand in every cell.")
            show.chart(charts.sheet(solved), "push-fold-sheet", on_click=_open_node)


def hands(page: Frame, solved: Solved, node: Node, hand: str) -> None:
    """Show each hand's gain at one node."""
    figure = charts.gains(solved, node, hand)
    page.present(
        words.hand_answer(solved, node, hand), {"push-fold-gains": figure}, on_click=choose_hand
    )


def seating(page: Frame, solved: Solved, node: Node) -> None:
    """Show the picture of the table."""
    page.present(words.seat_answer(solved, node), {"push-fold-table": charts.seating(solved, node)})


def alternatives(
    spot: ShownTournament, question: PushFoldQuestion
) -> dict[str, tuple[ShownTournament, PushFoldQuestion]]:
    """Return the same spot and question without each of the things that they have, by `against`."""
    table, found = question.table, {}
    if table.payouts:
        chips = replace(
            spot,
            payouts=replace(spot.payouts, amounts=()),
            others=np.zeros(0),
            spread=None,
            bounties=None,
        )
        found["chips"] = (
            chips,
            replace(question, table=Table(table.stacks, table.blinds), future_hands=0),
        )
    if table.bounties:
        plain = Table(table.stacks, table.blinds, payouts=table.payouts, others=table.others)
        found["bounties"] = replace(spot, bounties=None), replace(question, table=plain)
    if question.locks:
        found["lock"] = spot, replace(question, locks={})
    if question.future_hands:
        found["future-hands"] = spot, replace(question, future_hands=0)
    if question.one_deck and table.seats > 2:
        found["cards"] = spot, replace(question, one_deck=False)
    return found


def against(others: Collection[str]) -> str:
    """Read `against`: what the comparison takes away."""
    chosen = state.current().given.get("against")
    if chosen and chosen.text in _SETTINGS.keys() - others:  # It has since been taken away.
        state.current().edit("against", None)
    if not others:
        return ""
    labels = {name: _SETTINGS[name][0] for name in others}
    return inputs.choice("against", "Compare with", labels, next(iter(labels)))


def compare(page: Frame, solved: Solved, node: Node, other: Solved, name: str) -> None:
    """Show a node's range beside what it is in another setting, and every node's change."""
    before, (old, new, setting) = other.solution.node(node.name), _SETTINGS[name]
    sides = (other, before, old), (solved, node, new)
    captions = [charts.range_caption(*side) for side in sides]
    figures = {
        f"push-fold-{label.lower().replace(' ', '-')}": charts.range_grid(
            one, shown, caption, marked=None, beside=beside
        )
        for (one, shown, label), caption, beside in zip(
            sides, captions, captions[::-1], strict=True
        )
    }
    page.present(words.comparison(solved, before, node, setting), figures)
    pairs = list(zip(other.solution.nodes, solved.solution.nodes, strict=True))
    shares = {
        f"{old} %": [100 * a.share for a, _ in pairs],
        f"{new} %": [100 * b.share for _, b in pairs],
    }
    rows: Columns = {
        "Decision": [node_label(b.name) for _, b in pairs],
        **shares,
        "Hands added": [words.gained(a, b) for a, b in pairs],
        "Hands dropped": [words.gained(b, a) for a, b in pairs],
    }
    with page.details:
        st.markdown(bounty_words.moved("This range", before.range, node.range, setting))
        show.heading("Which hands changed")
        show.table(rows, "push-fold-changes", dict.fromkeys(shares, "%.1f"))


def chosen_range(node: Node) -> None:
    """Show the chosen node's range as text to copy."""
    show.heading(f"{node_label(node.name)} with")
    st.code(format_range(node.range) or "No hand", language=None, wrap_lines=True)


def tables(solved: Solved, node: Node) -> None:
    """Show the seats' values, every node's range, and the chosen node's hands."""
    solution, table, factor = solved.solution, solved.solution.table, solved.factor
    amount, change = f"%,.{solved.digits}f", f"%+.{solved.digits}f"
    seats: dict[str, Column] = {"Seat": table.positions}
    if solved.spot.listed.names:
        seats["Player"] = solved.spot.labels
    seats["Stack, bb"] = np.divide(table.stacks, table.blinds.big)
    seats |= {"Worth": factor * solution.worth, "Change": factor * solution.values}
    if solution.dealt:
        seats["± (95%)"] = Z_95 * factor * solution.dealt.value_stderrs
    if table.bounties:
        seats["Bounty"] = table.bounties.amounts
        seats["Its cash, in bb"] = solved.spot.bounty_chips / table.blinds.big
    show.heading("Every seat")
    st.caption(f"Worth before posting, and the expected change in this hand, in {solved.unit}.")
    styles = {"Stack, bb": "%.2f", "Its cash, in bb": "%.2f", "Worth": amount, "± (95%)": amount}
    show.table(seats, "push-fold-seats", styles | {"Change": change})

    show.heading("Every decision")
    rows: dict[str, Column] = {
        "Decision": [
            node_label(one.name) + (" (locked)" if one.locked else "") for one in solution.nodes
        ],
        "Hands %": [100 * one.share for one in solution.nodes],
        "Comes up %": [100 * one.chance for one in solution.nodes],
        "Range": [words.range_text(one) for one in solution.nodes],
    }
    show.table(rows, "push-fold-ranges", {"Hands %": "%.1f", "Comes up %": "%.2f"})

    show.heading(f"Every hand when {node_label(node.name)}")
    rows = {"Hand": CLASS_NAMES, "All-in %": 100 * node.weights, "Gain": factor * node.gains}
    if solution.dealt:
        rows["± (95%)"] = Z_95 * factor * node.stderrs
    ranked = show.best_first(rows, node.gains)
    show.table(ranked, "push-fold-hands", {"All-in %": "%.1f", "Gain": change, "± (95%)": amount})


def onward(solved: Solved, node: Node, hand: str) -> None:
    """Offer the table on the other pages, with the chosen call or a call of the chosen shove."""
    nodes, link = solved.solution.nodes, state.current().full_link()
    calls = [one for one in nodes if one.after == (*node.after, node.seat)[:1]]
    call = node if node in calls else next(reversed(calls), None)
    shoves = {one.seat: one for one in nodes if not one.after and one.share}
    changes = {}
    if call and call.after[0] in shoves:
        order = acting_order(solved.solution.table.seats, int(link["sb-seat"]) - 1)
        seats = {"shover": str(order[call.after[0]] + 1), "caller": str(order[call.seat] + 1)}
        changes = seats | {"range": format_range(shoves[call.after[0]].range), "hand": hand}
    is_carried = link.keys() >= {"shover", "caller", "range"}
    is_same_call = all(link.get(name) == changes.get(name) for name in ("shover", "caller"))
    if is_carried and (is_same_call or "node" not in state.current().given):
        sharing.carry_table("bubble", "Judge the call against your own range")
    elif call and changes:
        label = f"Judge the call at {call.name} against another range"
        sharing.carry_table("bubble", label, changes)
    if not depth_warning(solved.table):
        sharing.carry_table("preflop", "Solve this table with raises, limps and calls too")
    sharing.carry_table("icm", "See these stacks' places and values")
