"""The seats of the equity calculator: 2 to 10 ranges, each with a filter, and the cards out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import streamlit as st

from core import InputError, Range, format_cards, limits
from core.cards import Cards
from core.odds import DRAWS, MADE_HANDS, keep_hits
from ui.link import state
from ui.widgets import fields
from ui.widgets.picker import Target, card_picker, known_cards
from ui.widgets.ranges import hand_range
from ui.widgets.showdown import board_and_dead

HITS = {**MADE_HANDS, **DRAWS}

_FIRST_HANDS = {1: "AhKh", 2: "QsQd"}
# The streets that may have gone by, with the sizes of their boards.
_EARLIER = {"flop": 3, "turn": 4}
_MOST = int(limits.PLAYERS.high)


@dataclass(frozen=True)
class Seats:
    """The ranges that reach this street, the hits to keep of each, and the cards that are out."""

    given: list[Range]
    filters: list[list[str]]
    board: Cards
    dead: Cards

    def filtered(self) -> list[Range]:
        """Return the ranges that play, or stop at a filter that leaves nothing."""
        ranges = []
        for seat, (hands, kept) in enumerate(zip(self.given, self.filters, strict=True), 1):
            with fields.blame(f"keep{seat}"):
                ranges.append(_narrowed(hands, self.board, kept))
        return ranges

    def toggle(self, seat: int, hit: str) -> None:
        """Add a made hand or draw to a seat's filter, or take it out."""
        name, inputs = f"keep{seat + 1}", state.current()
        kept = inputs.link().get(name, "").split(",")  # A quicker click may have changed it.
        inputs.edit(name, ",".join(sorted({hit} ^ set(filter(None, kept)))))

    def deal(self, card: str) -> None:
        """Go to the next street."""
        fields.set_choice("board", format_cards(self.board) + card)


def _narrowed(hands: Range, board: Cards, kept: Sequence[str]) -> Range:
    if not kept:
        return hands
    hands = keep_hits(hands, board, kept)
    if hands.combos == 0:
        raise InputError("No hand in the range has any of these on this board.")
    return hands


def read_seats() -> Seats:
    """Read `board`, `dead`, and for each seat its range `p1` and its filters, such as `keep1`."""
    inputs = state.current()
    count = max(seat for seat in range(2, _MOST + 1) if seat == 2 or f"p{seat}" in inputs.given)
    deck = st.container()
    fields.keep_slot("seats", "Pick cards")
    board, dead = board_and_dead()
    if not inputs.faults:
        _leave_filters_on_their_streets(inputs, board, count)
    typed, given, filters = [], [], []
    for seat in range(1, count + 1):
        typed.append(hand_range(f"p{seat}", f"Player {seat}", _FIRST_HANDS.get(seat, "")))
        given.append(_after_earlier_streets(seat, typed[-1], board))
        is_offered = bool(board) and len(typed[-1].held) > 1
        filters.append(_filter(f"keep{seat}", f"Player {seat} keeps only", is_offered=is_offered))
    _add_and_remove(inputs, count)
    with deck:
        hands = [
            Target(f"p{n}", f"P{n}", known_cards(held), [0, 2], "random")
            for n, held in enumerate(typed, 1)
        ]
        shown = Target("board", "Board", board, [0, 3, 4, 5])
        card_picker([*hands, shown, Target("dead", "Dead", dead, range(44))])
    return Seats(given, filters, board, dead)


def _leave_filters_on_their_streets(inputs: state.Inputs, board: Cards, count: int) -> None:
    """Move `keep1` to `keep1-flop` when the user deals the turn, and back if they take it away."""
    before: Cards = inputs.private.get("board", board)
    inputs.private["board"] = board
    if "board" not in inputs.edited or len(board) == len(before):
        return
    for seat, (street, size) in product(range(1, count + 1), reversed(_EARLIER.items())):
        now, then = f"keep{seat}", f"keep{seat}-{street}"
        if len(before) == size < len(board) and set(board[:size]) == set(before):
            inputs.edit(then, inputs.given.get(now))
            inputs.edit(now, None)
        elif len(board) <= size < len(before):
            inputs.edit(now, inputs.given.get(then))
            inputs.edit(then, None)


def _after_earlier_streets(seat: int, hands: Range, board: Cards) -> Range:
    for street, size in _EARLIER.items():
        name = f"keep{seat}-{street}"
        if kept := _filter(name, f"Player {seat} kept on the {street}", is_offered=False):
            with fields.checking(name):
                if len(board) < size:
                    raise InputError(f"The board has no {street} yet.")
                hands = _narrowed(hands, board[:size], kept)
    return hands


def _filter(name: str, label: str, *, is_offered: bool) -> list[str]:
    if not is_offered and not state.current().link().get(name):
        return []
    why = "Narrow the range to the hands that have any of these on this street."
    return fields.choices(name, label, HITS, placeholder="Every hand", help=why)


def _add_and_remove(inputs: state.Inputs, count: int) -> None:
    def remove() -> None:
        earlier = (f"keep{count}-{street}" for street in _EARLIER)
        gone = {f"p{count}", f"p{count}-name", f"keep{count}", *earlier, "seat", f"p{_MOST + 1}"}
        link = inputs.link()
        kept = {name: text for name, text in link.items() if name not in gone}
        inputs.load(kept, can_undo=link.get(f"p{count}") != "random")

    with st.container(horizontal=True, gap="xsmall"):
        add = partial(inputs.edit, f"p{count + 1}", "random")
        fields.button("Add a player", add, icon=":material/add:", disabled=count == _MOST)
        fields.button("Remove the last", remove, icon=":material/remove:", disabled=count == 2)
    if f"p{_MOST + 1}" in inputs.given:
        inputs.slots["seats"][1].error(
            f"The link has more than {_MOST} players, which is the limit."
        )
        inputs.faults.append("Pick cards")
