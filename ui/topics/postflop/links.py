"""Where a point of a postflop game leads: its next steps, and other pages."""

from contextlib import suppress
from functools import partial

from core import InputError, Range
from core.cards import card_name
from core.postflop import Node
from core.postflop.betting import PLAYERS, STREETS
from core.postflop.node import rounded
from core.postflop.reports import whole_range
from core.postflop.textbook import Bet
from core.postflop.tree import Stage
from ui.app import sharing
from ui.link import state
from ui.link.grammar import write_number
from ui.widgets import fields
from ui.widgets import line as line_input
from ui.widgets.locks import Decision
from ui.widgets.postflop_links import spot_link
from ui.widgets.showdown import equity_to_price, showdown_link

from .form import Question
from .running import street_start
from .shown import action_label, step_labels, street
from .views import Views


def steps(asked: Question) -> None:
    """Show the line, and the actions or the cards that can follow it."""
    spot, line = asked.spot, asked.line
    here, labels = spot.tree.reached(line), decision(asked).labels
    is_deal = here.stage is Stage.DEAL and here.settled < spot.tree.stack
    place = line_input.steps(
        line,
        spot.parse_line,
        partial(step_labels, spot),
        f"{PLAYERS[here.player]}:" if labels else "",
        labels,
    )
    if is_deal:
        seen = {*map(card_name, spot.board), *line}
        with place:
            fields.action_menu(
                "deal",
                f"The {STREETS[here.street + 1]} card",
                [name for name in map(card_name, range(51, -1, -1)) if name not in seen],
                None,
                lambda card: line_input.go_to([*line, card]),
                placeholder=f"Deal the {STREETS[here.street + 1]}",
                label_visibility="collapsed",
                width=160,
            )


def decision(asked: Question) -> Decision:
    """Return the decision that the line leads to. Anywhere else it has no actions."""
    spot, here = asked.spot, asked.spot.tree.reached(asked.line)
    if here.stage is not Stage.DECISION:
        return Decision(spot.locks, asked.line, {})
    labels = {move.name: action_label(move.name) for move in spot.tree.moves(here)}
    dealt = [
        step.choice for step in spot.tree.follow(asked.line) if step.before.stage is Stage.DEAL
    ]
    return Decision(spot.locks, asked.line, labels, spot.ranges[here.player].without(dealt))


def _arriving(node: Node) -> list[Range]:
    return [rounded(hands.weights / hands.weights.max()) for hands in node.ranges]


def onward(views: Views) -> None:
    """Show the links that take this point of the game to other pages."""
    node, spot = views.node, views.node.spot
    if not node.chances.any():
        return
    if start := street_start(spot, node.line):
        with suppress(InputError):
            first = views.solver.node(start)
            kept = {name: text for name, text in state.current().link().items() if name != "target"}
            link = kept | spot_link(first.as_spot()) | {"line": ",".join(node.line[len(start) :])}
            label = (
                f"Open this {street(first.board)} as its own spot, with the ranges that reach it"
            )
            sharing.carry("postflop", label, link)
    showdown = showdown_link(_arriving(node), node.board)
    sharing.carry("equity", "Open the ranges that get here in the equity calculator", showdown)
    betting, _, bet = views.bets
    if bet:
        _price(views, betting, bet)
    if len(spot.board) == 3:
        link = {name: state.current().values[name] for name in ("oop", "ip", "pot", "stack")}
        sharing.carry("flops", "See these two ranges on every flop", link)


def _price(views: Views, betting: Node, bet: Bet) -> None:
    bettor, label = betting.player or 0, action_label(bet.name).lower()
    reply = views.solver.node((*betting.line, bet.name))
    amounts = {"pot": bet.pot + 2 * bet.faced, "bet": bet.chips - bet.faced}
    equity = float(whole_range(reply, 1 - bettor).equities[0])
    sharing.carry(
        "pot_odds",
        f"Price a call of {PLAYERS[bettor]}'s {label}, with {PLAYERS[1 - bettor]}'s mean equity",
        {name: write_number(round(value, 6)) for name, value in amounts.items()}
        | equity_to_price(equity),
    )
    amounts = {
        "pot": bet.pot,
        "bet": bet.faced,
        "raise-to": bet.chips,
        "folds": round(100 * bet.folds, 1),
        "equity": 0,
        "sizes": min(round(100 * bet.faced / bet.pot, 1), 500),
    }
    link = {name: write_number(round(value, 6)) for name, value in amounts.items()}
    sharing.carry(
        "fold_equity", f"Try {PLAYERS[bettor]}'s {label} as a pure bluff, at these folds", link
    )
