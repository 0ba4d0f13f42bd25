"""The seats of the equity calculator: 2 to 10 ranges, each with a filter, and the cards out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from core import InputError, Range, format_cards, format_range, limits
from core.cards import Cards
from core.odds import DRAWS, MADE_HANDS, keep_hits
from ui.link import state
from ui.widgets import fields
from ui.widgets.picker import Target, card_picker, known_cards
from ui.widgets.ranges import hand_range
from ui.widgets.showdown import board_and_dead

HITS = {**MADE_HANDS, **DRAWS}

_FIRST_HANDS = {1: "AhKh", 2: "QsQd"}
_MOST = int(limits.PLAYERS.high)


@dataclass(frozen=True)
class Seats:
    """The ranges as given, the made hands and draws to keep of each, and the cards that are out."""

    given: list[Range]
    filters: list[list[str]]
    board: Cards
    dead: Cards

    def filtered(self) -> list[Range]:
        """Return the ranges that play, or stop at a filter that leaves nothing."""
        ranges = []
        for seat, (hands, kept) in enumerate(zip(self.given, self.filters, strict=True), 1):
            if kept:
                with fields.blame(f"keep{seat}"):
                    hands = keep_hits(hands, self.board, kept)
                    if hands.combos == 0:
                        raise InputError("No hand in the range has any of these on this board.")
            ranges.append(hands)
        return ranges

    def toggle(self, seat: int, hit: str) -> None:
        """Add a made hand or draw to a seat's filter, or take it out."""
        fields.set_choice(f"keep{seat + 1}", ",".join({hit} ^ set(self.filters[seat])))

    def deal(self, card: str, ranges: Sequence[Range]) -> None:
        """Go to the next street with the filtered ranges."""
        for seat, (hands, kept) in enumerate(zip(ranges, self.filters, strict=True), 1):
            if kept:
                fields.set_choice(f"p{seat}", format_range(hands))
                fields.set_choice(f"keep{seat}", "")
        fields.set_choice("board", format_cards(self.board) + card)


def read_seats() -> Seats:
    """Read `p1` to `p10`, `keep1` to `keep10`, `board` and `dead`."""
    inputs = state.current()
    count = max(seat for seat in range(2, _MOST + 1) if seat == 2 or f"p{seat}" in inputs.given)
    deck = st.container()
    fields.keep_slot("seats", "Pick cards")
    board, dead = board_and_dead()
    given, filters = [], []
    for seat in range(1, count + 1):
        given.append(hand_range(f"p{seat}", f"Player {seat}", _FIRST_HANDS.get(seat, "")))
        filters.append(_filter(inputs, seat, offered=bool(board) and len(given[-1].held) > 1))
    _add_and_remove(inputs, count)
    with deck:
        hands = [
            Target(f"p{n}", f"P{n}", known_cards(held), [2]) for n, held in enumerate(given, 1)
        ]
        shown = Target("board", "Board", board, [0, 3, 4, 5])
        card_picker([*hands, shown, Target("dead", "Dead", dead, range(44))])
    return Seats(given, filters, board, dead)


def _filter(inputs: state.Inputs, seat: int, *, offered: bool) -> list[str]:
    name = f"keep{seat}"
    if not offered and not inputs.given.get(name, state.Given("")).text:
        return []
    return fields.choices(
        name,
        f"Player {seat} keeps only",
        HITS,
        placeholder="Every hand",
        help="Narrow the range to the hands that have any of these on this board.",
    )


def _add_and_remove(inputs: state.Inputs, count: int) -> None:
    def remove() -> None:
        for name in (f"p{count}", f"keep{count}", "seat", f"p{_MOST + 1}"):
            inputs.edit(name, None)

    with st.container(horizontal=True, gap="xsmall"):
        add = partial(inputs.edit, f"p{count + 1}", "random")
        fields.button("Add a player", add, icon=":material/add:", disabled=count == _MOST)
        fields.button("Remove the last", remove, icon=":material/remove:", disabled=count == 2)
    if f"p{_MOST + 1}" in inputs.given:
        inputs.slots["seats"][1].error(
            f"The link has more than {_MOST} players, which is the limit."
        )
        inputs.faults.append("Pick cards")
