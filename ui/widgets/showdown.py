"""The inputs that every showdown has, besides the hands."""

from collections.abc import Sequence

import streamlit as st

from core import Range, format_cards, format_range, limits
from core.cards import Cards, as_board
from core.equity.spot import table_cards
from ui.link import grammar

from . import fields, numbers


def board_and_dead(suffix: str = "", *, board: str = "") -> tuple[Cards, Cards]:
    """Read the inputs `board` and `dead`, each with a suffix to its name."""
    left, right = st.columns([3, 2], gap="xsmall", wrap=False)
    with left:
        shown = fields.cards(f"board{suffix}", "Board", as_board, default=board, example="Jh 7h 2c")
    with right:
        dead = fields.cards(
            f"dead{suffix}", "Dead cards", lambda text: table_cards(shown, text)[1], example="As 3d"
        )
    return shown, dead


def precision(default_error: float) -> tuple[float, int]:
    """Read the inputs `error` and `seed`, which matter when an answer has to be sampled."""
    error = numbers.number(
        "error",
        "Largest standard error",
        default_error,
        limits.PAGE_ERROR,
        help="Sampling goes on until no equity is less certain than this. "
        "0.0005 is a 95% margin of 0.1 point; half of it takes four times as long.",
    )
    return error, numbers.seed()


def showdown_link(ranges: Sequence[Range], board: Cards, dead: Cards = ()) -> dict[str, str]:
    """Return the inputs that open a spot in the equity calculator."""
    players = {f"p{seat}": format_range(hands) for seat, hands in enumerate(ranges, 1)}
    return players | {"board": format_cards(board), "dead": format_cards(dead)}


def equity_to_price(equity: float) -> dict[str, str]:
    """Return the inputs that price a call with an equity on the pot-odds page."""
    share = grammar.write_number(round(100 * equity, 2))
    return {"view": "call", "chance": "equity", "equity": share}
