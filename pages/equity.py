"""Hands and ranges against each other."""

import numpy as np
import streamlit as st

from core import format_cards, format_range
from core.combos import CLASS_NAMES
from core.equity import EquityResult, equity
from core.equity.calculator import DEFAULT_ERROR
from core.notation import parse_class
from ui.app import frame, sharing
from ui.topics.equity import PAGE
from ui.topics.equity.charts import Table
from ui.topics.equity.form import read_seats
from ui.topics.equity.views import Views
from ui.topics.equity.words import explain
from ui.widgets import inputs
from ui.widgets.postflop_links import ranges_link
from ui.widgets.showdown import equity_to_price

HANDS = {"best": "The strongest"} | {name: name for name in CLASS_NAMES}


def preview(rough: EquityResult) -> None:
    """Show an estimate, if the result is what the user is looking at."""
    if page.view == "result":
        views.overall(rough, preview=True)


page = frame.start(PAGE)

with page.inputs:
    focus = st.container(horizontal=True)
    seats = read_seats()
    seat, hand = 0, "best"
    with focus:
        if page.view != "result":
            players = {number: f"P{number}" for number in range(1, len(seats.given) + 1)}
            first_range = int(np.argmax([len(hands.held) > 1 for hands in seats.given]))
            first = 1 + first_range * (page.view in ("hands", "hits"))
            seat = inputs.choice("seat", "Look at", players, first, menu=len(players) > 4) - 1
        if page.view == "hands":
            hand = inputs.choice(
                "hand",
                "Hand (or click a cell)",
                HANDS,
                "best",
                menu=True,
                read=lambda text: text if text in HANDS else parse_class(text),
            )
    with inputs.section("Precision"):
        error, seed = inputs.precision(DEFAULT_ERROR)
page.inputs_done()

table = Table(seats.filtered(), seats.board, seats.dead)
views = Views(page, seats, table, seat, error, seed)
with inputs.blame("seats"), page.watch(preview) as watch:
    result = equity(table.ranges, **views.options(), progress=watch)

match page.view:
    case "result":
        views.overall(result)
    case "next" | "hits" if not table.board:
        views.overall(result, note="Pick or type a flop to see this view.")
    case "next" if len(table.board) == 5:
        views.overall(result, note="The board is complete, so no card comes next.")
    case "hands":
        views.hands(hand)
    case "next":
        views.next_card(result)
    case "hits":
        views.hits(result)
    case "final":
        views.final()

with page.explanation():
    explain(result, seat)
    sizes = {
        name: text for name, text in sharing.last_link("pot_odds").items() if name in ("pot", "bet")
    }
    price = "at your last pot and bet" if sizes else "at an example's pot and bet"
    for player in sorted({0, seat}):
        priced = sizes | equity_to_price(result.players[player].equity)
        sharing.carry("pot_odds", f"Price a call with P{player + 1}'s equity, {price}", priced)
    if len(table.ranges) == 2 and not table.board:
        both = dict(zip(("oop", "ip"), map(format_range, table.ranges), strict=True))
        alone = " and no dead cards" if table.dead else ""
        sharing.carry("flops", f"See every flop, with P1 out of position{alone}", both)
    rival = {
        "opponents": format_range(table.ranges[0 if seat else 1]),
        "board": format_cards(table.board),
        "dead": format_cards(table.dead),
    }
    sharing.carry(
        "starting_hands", f"See all 169 hands heads-up against P{1 if seat else 2}", rival
    )
    if len(table.ranges) == 2 and table.board and not table.dead:
        label = "Solve the betting with P1 out of position, at an example's pot and stack"
        sharing.carry("postflop", label, ranges_link(table.ranges, table.board))
