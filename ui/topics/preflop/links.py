"""Where a point of a preflop game leads: its next steps, and other pages."""

from contextlib import suppress
from functools import partial

from core import InputError, parse_cards
from core.preflop import Flop, Spot
from core.preflop.tree import OVER
from ui.app import sharing
from ui.widgets import fields
from ui.widgets import line as line_input
from ui.widgets.line import Line
from ui.widgets.locks import Decision
from ui.widgets.postflop_links import betting_link, ranges_link, spot_link
from ui.widgets.showdown import showdown_link

from .form import Question
from .shown import label_after, step_labels

_EXAMPLE_FLOP = "Ks9h4h"


def decision(spot: Spot, line: Line) -> Decision:
    """Return the decision that a line leads to. At its end there are no actions."""
    here = spot.tree.reached(line)
    moves = [] if here.seat == OVER else spot.tree.moves(here)
    return Decision(
        spot.locks, line, {move.name: label_after(spot, line, move.name) for move in moves}
    )


def steps(asked: Question) -> None:
    """Show the line, and the actions that can follow it."""
    spot, line = asked.spot, asked.line
    labels = decision(spot, line).labels
    prompt = f"{spot.table.positions[spot.tree.reached(line).seat]}:" if labels else ""
    line_input.steps(line, spot.parse_line, partial(step_labels, spot), prompt, labels)


def first_in_menu(asked: Question) -> None:
    """Offer to fold round to a seat."""
    spot = asked.spot
    lines = {spot.table.positions[spot.tree.reached(one).seat]: one for one in spot.first_in_lines}
    fields.action_menu(
        "first-in",
        "Fold round to",
        [*lines],
        next((name for name, line in lines.items() if line == asked.line), None),
        lambda name: line_input.go_to(lines[name]),
        placeholder="A seat…",
    )


def to_flop(flop: Flop, *, has_bounties: bool) -> None:
    """Show the links that take the end of a line to the pages for what follows."""
    if not all(hands.combos for hands in flop.ranges):
        return
    with suppress(InputError):  # Three players, or no chips behind.
        board = parse_cards(_EXAMPLE_FLOP)
        spot = flop.as_spot(board)
        link = spot_link(spot) | ranges_link(flop.ranges, board) | {"unit": "bb"}
        link = {
            name: text
            for name, text in link.items()
            if text and name not in betting_link(spot.betting)
        }
        left_out = ", without the bounties" if has_bounties else ""
        sharing.carry("postflop", f"Solve the flop, on an example's cards{left_out}", link)
        every = {name: link[name] for name in ("oop", "ip", "pot", "unit")}
        every["stack"] = link["ip-stack" if flop.stacks[1] < flop.stacks[0] else "stack"]
        left_out = ", without the prizes" if spot.payouts else ", unraked" if spot.rake else ""
        sharing.carry("flops", f"See both ranges on every flop{left_out}", every)
    sharing.carry("equity", "Open their equities", showdown_link(flop.ranges, ()))


def to_tables(asked: Question) -> None:
    """Show the links that take the table to the tournament pages."""
    sharing.carry_table("push_fold", "Solve this table as push/fold")
    if asked.spot.table.payouts:
        sharing.carry_table("icm", "See these stacks' places and values")
