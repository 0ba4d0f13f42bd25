"""Whether a call pays, and which cards help."""

import streamlit as st

from core import limits
from core.cards import as_board
from core.odds import Call, hit_chance
from core.odds.real_outs import as_hand
from ui.app import frame
from ui.topics.pot_odds import PAGE, charts, views
from ui.widgets import inputs
from ui.widgets.picker import Target, known_cards

SOURCES = {"outs": "Counting outs", "equity": "A known equity"}


def show_call() -> None:
    """Price a call."""
    with page.inputs:
        pot = inputs.number("pot", "Pot before the bet", 400, limits.POT)
        bet = inputs.number("bet", "Bet to call", 150, limits.BET)
        if inputs.choice("chance", "Your chance comes from", SOURCES, "outs") == "outs":
            outs = int(inputs.number("outs", "Outs", 8, limits.OUTS))
            equity = hit_chance(
                outs, inputs.choice("street", "Cards that you get to see", charts.STREETS, "turn")
            )
        else:
            outs, equity = None, inputs.percent("equity", "Equity", 0.3, limits.CHANCE_PERCENT)
    page.inputs_done()
    views.price(page, Call(pot=pot, bet=bet), equity, outs)


def show_table() -> None:
    """Give the chances of a number of outs."""
    with page.inputs:
        outs = int(inputs.number("outs", "Outs", 8, limits.OUTS))
    page.inputs_done()
    views.table(page, outs)


def show_real_outs() -> None:
    """Find the cards that help a real hand."""
    with page.inputs:
        deck = st.container()
        hand = inputs.cards("hand", "Your hand", as_hand, default="TsJc", example="Ts Jc")
        board = inputs.cards(
            "board", "Flop or turn", as_board, default="5s9hQd", example="5s 9h Qd"
        )
        rival = inputs.hand_range(
            "opponent", "Opponent's hand or range, if known", "", optional=True
        )
        with deck:
            inputs.card_picker(
                [
                    Target("hand", "You", hand, [2]),
                    Target("board", "Board", board, [3, 4]),
                    Target("opponent", "Opponent", known_cards(rival), [0, 2]),
                ]
            )
    page.inputs_done()
    views.real(page, hand, board, rival if rival.combos else None)


page = frame.start(PAGE)
match page.view:
    case "call":
        show_call()
    case "table":
        show_table()
    case "real":
        show_real_outs()
