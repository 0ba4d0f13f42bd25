"""The inputs of the flops page."""

from dataclasses import dataclass

import streamlit as st

from core import limits
from core.cards import Cards
from core.equity import TEXTURES
from core.equity.flops import as_flop
from ui.link import grammar, state
from ui.widgets import inputs, numbers

from .survey import FEATURES, MEASURES, PLAYERS, Question

TARGETS = {"equity": "Equity", "hits": "Made hands"}

# Typical of a big blind's call against the button's raise.
_OOP = "TT-22,AJ-A2,KJs-K2s,Q2s+,J4s+,T6s+,96s+,85s+,74s+,64s+,53s+,43s,K8o+,Q9o+,J9o+,T8o+,98o,87o"
_IP = "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o"


@dataclass(frozen=True)
class Form:
    """Every input. `money` is the pot and the stack for the solver's link, where they are given."""

    question: Question
    rows: str
    columns: str
    board: Cards
    target: str
    money: dict[str, str]


def read(view: str) -> Form:
    """Read the inputs that a view has."""
    ranges = [
        inputs.hand_range("oop", "Out of position (OOP)", _OOP),
        inputs.hand_range("ip", "In position (IP)", _IP),
    ]
    measure, player, rows, columns, target = "equity", "oop", "high", "suits", "equity"
    if view != "hits":
        left, right = _two_columns()
        with left:
            measure = inputs.choice("measure", "Compare", MEASURES, measure, menu=True)
        with right:
            player = inputs.choice("player", "For", PLAYERS, player, menu=True)
    if view == "textures":
        left, right = _two_columns()
        with left:
            rows = inputs.choice("rows", "Rows", FEATURES, rows, menu=True)
        with right:
            short = {key: name for key, name in FEATURES.items() if key != "high"}
            columns = inputs.choice("columns", "Columns", short, columns, menu=True)
    if view == "flops":
        target = inputs.choice("open", "A click opens a flop in", TARGETS, target)
    filters = {}
    for place, (feature, label) in zip(
        [*_two_columns(), *_two_columns()], FEATURES.items(), strict=True
    ):
        with place:
            filters[feature] = inputs.choices(feature, label, TEXTURES[feature], placeholder="Any")
    board = inputs.cards(
        "board", "One flop", lambda text: as_flop(text) if text.strip() else (), example="Ks 9h 4h"
    )
    return Form(Question(ranges, filters, measure, player), rows, columns, board, target, _money())


def _two_columns() -> list[st.delta_generator.DeltaGenerator]:
    return list(st.columns(2, gap="xsmall", wrap=False))


def _money() -> dict[str, str]:
    why = "It changes nothing here, and goes with a flop to the postflop solver."
    with inputs.section("Pot and stack, for the solver"):
        amounts = {
            "pot": numbers.optional_number("pot", "Pot", limits.POT, help=why),
            "stack": numbers.optional_number("stack", "Stack behind", limits.POT, help=why),
        }
    return {name: grammar.write_number(amount) for name, amount in amounts.items() if amount}


def show_group(textures: str) -> None:
    """Go to the single flops of a heatmap's cell, such as `high=A,suits=rainbow`."""
    for feature, _, key in (pair.partition("=") for pair in textures.split(",")):
        if feature in FEATURES:
            inputs.set_choice(feature, key)
    inputs.set_choice("view", "flops")


def show_measure(key: str) -> None:
    """Go to the heatmap of a made hand or a draw."""
    inputs.set_choice("measure", key)
    inputs.set_choice("view", "textures")


def show_all() -> None:
    """Take away the filters and the one flop."""
    for name in (*FEATURES, "board"):
        state.current().edit(name, None)
