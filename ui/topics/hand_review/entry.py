"""Enter a hand by clicking, for live play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st
from plotly.graph_objects import Figure

from core import InputError, format_cards, parse_cards
from core.amounts import parse_amount
from core.cards import Cards
from core.errors import quote
from core.history import format_hand
from core.history.entry import Entry, Turn
from core.history.record import BOARD_SIZES, STREETS
from core.tournament.push_fold import positions
from ui.app.frame import Frame
from ui.link import edits, state
from ui.link.grammar import write_number
from ui.link.lists import write_list
from ui.plot import formats, seating
from ui.plot.theme import Caption
from ui.plot.tournament import blinds_text
from ui.widgets import fields, inputs, lists, markup, show, tournament
from ui.widgets import line as line_input
from ui.widgets.line import Line
from ui.widgets.picker import Target

from . import histories
from . import replay_charts as charts
from .form import GAMES

_SHOWN = ("shown", "shown2", "shown3")
# Whether an action is legal does not depend on the cards, so any will do to check a line.
_ANY_HAND, _ANY_BOARD = "2c2d", parse_cards("3c3d3h3s4c")
_OPENS, _RAISES, _BETS = (2, 2.5, 3, 4), (2.5, 3, 4), (0.33, 0.5, 0.75, 1)


@dataclass(frozen=True)
class Entered:
    """A table with nothing played, the actions, the cards so far, and their fields."""

    start: Entry
    line: Line
    cards: Cards
    board: Cards
    shown: dict[int, str]
    targets: Sequence[Target]


def _played(start: Entry, line: Sequence[str], board: Cards) -> tuple[Entry, Line, list[str]]:
    """Play a line as far as the board reaches. Return its standard names and its labels too."""
    entry, names, labels = start, list[str](), list[str]()
    for word in (*line, None):
        while due := entry.cards_due:
            dealt = len(entry.table.board)
            if len(board) < dealt + due:
                return entry, tuple(names), labels
            entry = entry.then(format_cards(board[dealt : dealt + due]))
        if word is not None:
            turn, entry = entry.turn, entry.then(word)
            names.append(entry.line.rpartition(",")[2])
            labels.append(f"{turn.position if turn else ''} {_label(names[-1]).lower()}")
    return entry, tuple(names), labels


def _label(name: str) -> str:
    return name.replace("allin", "all-in").replace("raise", "raise ").replace("bet", "bet ")


def _parse(start: Entry, text: str) -> Line:
    words = [word for word in text.split(",") if word.strip()]
    return _played(replace(start, cards=_ANY_HAND), words, _ANY_BOARD)[1]


def _some_cards(most: int, taken: Cards, text: str) -> Cards:
    cards = parse_cards(text)
    if len(cards) > most:
        raise InputError(f"That is {len(cards)} cards, and there is room for {most}.")
    if twice := sorted(set(cards) & set(taken)):
        raise InputError(f"{quote(format_cards(twice))} is dealt twice.")
    return cards


def read() -> Entered | None:
    """Read the table, the cards and the actions. The result is None if the table is bad."""
    page = state.current()
    is_cash = inputs.choice("game", "Game", GAMES, "cash") == "cash"
    label, help = "Stacks, from the first to act to the big blind", "Before blinds and antes."
    listed = lists.amounts(
        "stacks", label, ",".join(["200"] * 6), lists.SEATS, example="200, 350, 180", help=help
    )
    with inputs.section("Blinds and antes"):
        blinds = tournament.blinds(big=2)
    start, stacks = None, listed.amounts if listed else ()
    with inputs.checking("stacks"):
        if listed and not page.faults:
            page.values["stacks"] = write_list(replace(listed, names=()))
            scale = blinds.big if listed.unit == "bb" else 1
            start = Entry(tuple(scale * one for one in stacks), blinds, 0, _ANY_HAND, "", is_cash)
    names = positions(len(stacks)) if start else ()
    hero = tournament.seat("seat", "Your seat", names, max(len(names) - 3, 0))
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        own = inputs.cards("cards", "Your cards", partial(_some_cards, 2, ()), example="As Kd")
    with right:
        board = inputs.cards("board", "Board", partial(_some_cards, 5, own), example="Ks 9h 4h")
    more = st.container(gap="xsmall")
    parse = partial(_parse, start) if start else None
    line = line_input.read(parse, example="fold, raise6, call")
    if start is None:
        return None
    start, shown, taken = replace(start, hero=hero), {}, (*own, *board)
    targets = [Target("cards", "You", own, [2]), Target("board", "Board", board, [3, 4, 5])]
    end = _played(start, line, _ANY_BOARD)[0]
    rivals = [n for n in end.table.live if n != hero and end.is_over and len(end.table.live) > 1]
    with more:
        for name, player in zip(_SHOWN, rivals, strict=False):
            parse_own, label = partial(_some_cards, 2, taken), f"{names[player]}'s cards, if shown"
            cards = inputs.cards(name, label, parse_own, example="Qh Qd")
            targets.append(Target(name, names[player], cards, [2]))
            taken += cards
            if cards:
                shown[player] = format_cards(cards)
    return Entered(start, line, own, board, shown, targets)


def _choices(turn: Turn, big_blind: float) -> dict[str, str]:
    """Return the legal actions by their names, with a few usual sizes."""
    step, choices = turn.table, {}
    for word in turn.words:
        if word not in ("bet", "raise"):
            call = f" {formats.amount(step.to_call)}" if word == "call" else ""
            choices[word] = _label(word).capitalize() + call
            continue
        faced = max(*step.bets, big_blind)
        sizes = [faced * times for times in (_OPENS if faced == big_blind else _RAISES)]
        for size in [step.pot * share for share in _BETS] if word == "bet" else sizes:
            total = round(size, 0 if big_blind >= 2 else 2)
            if turn.least <= total < turn.most:
                choices[f"{word}{total:.12g}"] = f"{word.capitalize()} {formats.amount(total)}"
    return choices


def _other_size(entered: Entered, turn: Turn) -> None:
    private = state.current().private

    def apply(typed: str) -> None:
        private.pop("size fault", None)
        try:
            if typed.strip():
                size = write_number(round(parse_amount(typed), 4))
                line_input.go_to(_parse(entered.start, ",".join([*entered.line, f"raise{size}"])))
        except InputError as error:
            private["size fault"] = entered.line, typed, str(error)

    line, typed, fault = private.get("size fault", (None, "", ""))
    typed = typed if line == entered.line else ""
    st.text_input(
        "Another size",
        typed,
        key=edits.key("size", typed, apply, identity=entered.line),
        placeholder=f"Other: {formats.amount(turn.least)}–{formats.amount(turn.most)}",
        label_visibility="collapsed",
        width=150,
    )
    if typed:
        st.error(markup.safe(fault))


def _named(entry: Entry, player: int) -> str:
    return positions(len(entry.stacks))[player] + (" (you)" if player == entry.hero else "")


def _table(entry: Entry, held: Mapping[int, Cards], board: Cards) -> Figure:
    step, write, turn = entry.table, formats.amount, entry.turn
    actor = turn.player if turn else None
    seats = [
        replace(
            charts.seat_at(step, player, _named(entry, player), write, acts=player == actor),
            cards=held.get(player, ()),
        )
        for player in range(len(entry.stacks))
    ]
    middle = charts.middle(step if turn else step._replace(to_call=0), write)
    caption = Caption("The hand so far", f"{blinds_text(entry.blinds)}.", "")
    return seating.table(seats, entry.hero, middle, board[: len(step.board)], caption)


def _clear() -> None:
    for name in ("cards", "board", "line", *_SHOWN):
        state.current().edit(name, None)


def view(page: Frame, entered: Entered | None) -> None:
    """Show the table so far, and what can come next."""
    assert entered
    start, line, cards, board = entered.start, entered.line, entered.cards, entered.board
    entry, reached, _ = _played(start, line, _ANY_BOARD[: len(board)])
    turn, is_done = entry.turn, False
    if turn:
        text = f"**{_named(start, turn.player)} is to act.** Click each action in turn, above."
    elif entry.cards_due:
        street = STREETS[BOARD_SIZES.index(len(entry.table.board)) + 1].lower()
        text = f"**Add the {street} to the board**, by typing it or by clicking on the deck."
        if len(cards) < 2:  # The deck fills the hero's cards first.
            text = f"**Give your two cards, then the {street}**, by typing or on the deck."
    elif len(cards) < 2:
        text = "**Give your two cards**, by typing them or by clicking on the deck."
    else:
        try:
            whole = _played(replace(start, cards=format_cards(cards)), line, board)[0]
            hand = format_hand(whole.hand(entered.shown))
            text, is_done = "**The hand is complete.**", True
            if len(entry.table.live) > 1 + len(entered.shown):
                text += " A player whose cards are not given loses the showdown."
        except InputError as error:
            text = markup.safe(str(error))
    with page.above:
        place = line_input.steps(
            line,
            partial(_parse, start),
            lambda steps: _played(start, steps, _ANY_BOARD)[2],
            f"{turn.position}:" if turn else "",
            _choices(turn, start.blinds.big) if turn and reached == line else {},
        )
    with place:
        if turn and turn.least < turn.most and turn.least:
            _other_size(entered, turn)
        if is_done:
            review = partial(histories.open_line, hand)
            fields.button("Review this hand", review, type="primary", icon=":material/play_arrow:")
            fields.button("New hand", _clear, help="Keeps the table, and clears the rest.")
    page.answer.markdown(text)
    left, right = page.workspace().columns(2)
    with left:
        held = {player: parse_cards(text) for player, text in entered.shown.items()}
        show.chart(_table(entry, held | {entry.hero: cards}, board), "table", in_row_of=2)
    with right:
        missing = [one.name for one in entered.targets if not one.cards and one.name != "board"]
        wanted = "board" if cards and (turn or entry.cards_due) else next(iter(missing), "")
        inputs.card_picker(entered.targets, wanted=wanted)
