"""The best five cards, their weight, and who wins a showdown."""

from collections.abc import Callable

from core import InputError
from core.cards import Cards, as_board, as_cards
from core.games.frequencies import category_counts
from core.games.hand_weight import best_five
from ui.app import frame
from ui.link import state
from ui.topics.hand_ranking import PAGE, views
from ui.widgets import games, inputs

HANDS = ("AhKd", "AsQc", "9h8h", "KsKc", "JhTh", "6c6d", "QdJd", "5s3c", "Tc8d", "4c3d")


def read_hand(text: str) -> Cards:
    """Return 5 to 7 cards."""
    best_five(text)
    return as_cards(text)


def seat_parser(board: Cards, taken: Cards) -> Callable[[str], Cards]:
    """Return a parser for one seat's cards, which must fit the board and the earlier seats."""

    def read(text: str) -> Cards:
        held = as_cards(text)
        as_cards(taken + held)
        if not held or not 5 <= len(held + board) <= 7:
            raise InputError(
                f"With {len(board)} cards on the board, a player needs {max(5 - len(board), 1)} "
                f"to {7 - len(board)} of their own, not {len(held)}."
            )
        return held

    return read


page = frame.start(PAGE)

with page.inputs:
    if page.view == "hand":
        cards = inputs.cards(
            "cards", "5, 6 or 7 cards", read_hand, default="4cKd2h5s6c", example="Ah Jd Jc 8s 8h"
        )
    elif page.view == "showdown":
        players = games.players(3, "Players")
        board = inputs.cards("board", "Board", as_board, default="Ad9c7h4s2d", example="Jh 7h 2c")
        hands: list[Cards] = []
        # While the board is refused, a hand's size cannot be judged.
        is_board_read = not state.current().faults
        for seat, default in enumerate(HANDS[:players], 1):
            read = seat_parser(board, sum(hands, board)) if is_board_read else as_cards
            hands.append(
                inputs.cards(f"p{seat}", f"Player {seat}", read, default=default, example="Ah Kd")
            )
page.inputs_done()

match page.view:
    case "hand":
        views.one_hand(page, best_five(cards))
    case "showdown":
        views.several_hands(page, hands, board)
    case "categories":
        views.categories(page, {size: category_counts(size) for size in (5, 7)})
