"""Whether a call pays, and which cards help."""

import streamlit as st

from core import limits, parse_range
from core.cards import as_board, as_cards, format_cards
from core.odds import Call, hit_chance, real_outs
from core.odds.real_outs import as_hand
from core.ranges import RANDOM
from ui.app import frame, sharing
from ui.link import grammar, state
from ui.topics.pot_odds import PAGE, charts, words
from ui.topics.pot_odds.views import outs_table, runner_runners
from ui.widgets import inputs
from ui.widgets.picker import Target, known_cards
from ui.widgets.showdown import equity_to_price, showdown_link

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
    call = Call(pot=pot, bet=bet)
    page.present(words.call(call, equity, outs), {"call-ev": charts.call_curve(call, equity)})
    with page.explanation():
        words.explain_call(call, equity)
        amounts = {"pot": pot, "bet": bet, "raise-to": 3 * bet, "equity": round(100 * equity, 2)}
        spot = {name: grammar.write_number(value) for name, value in amounts.items()}
        sharing.carry("fold_equity", "Try raising instead", spot)


def show_table() -> None:
    """Give the chances of a number of outs."""
    with page.inputs:
        outs = int(inputs.number("outs", "Outs", 8, limits.OUTS))
    page.inputs_done()
    page.present(words.table(outs), {"outs": charts.outs_curves(outs)})
    with page.explanation():
        words.explain_table(outs)
        outs_table()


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
    opponent = rival if rival.combos else None
    with inputs.blame("board"):
        as_cards(hand + board)
    with inputs.blame("opponent" if len(board) in (3, 4) else "board"):
        found = real_outs(hand, board, opponent)
    spot = (hand, board, opponent, found)
    page.present(words.real(*spot), {"real-outs": charts.outs_map(*spot)})
    with page.explanation():
        words.explain_real(board, opponent, found)
        runner_runners(found)
        priced = state.current().link() | equity_to_price(found.equity)
        sharing.carry("pot_odds", "Price a call with this equity", priced)
        seats = [parse_range(format_cards(hand)), opponent or RANDOM]
        sharing.carry("equity", "Open it in the equity calculator", showdown_link(seats, board))


page = frame.start(PAGE)
match page.view:
    case "call":
        show_call()
    case "table":
        show_table()
    case "real":
        show_real_outs()
