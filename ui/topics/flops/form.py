"""The inputs of the flops page."""

from dataclasses import dataclass

import streamlit as st

from core import limits
from core.cards import Cards
from core.equity import TEXTURES
from core.equity.flops import as_flop
from ui.link import grammar, state
from ui.widgets import inputs, numbers
from ui.widgets.postflop_links import FIRST_POT, UNITS, pot_link

from .survey import FEATURES, MEASURES, PLAYERS, Question

TARGETS = {"equity": "Equity", "postflop": "Postflop", "hits": "Made hands"}


@dataclass(frozen=True)
class Form:
    """Every input. `money` is the pot, the stack and their unit, as far as they are given."""

    question: Question
    rows: str
    columns: str
    board: Cards
    target: str
    money: dict[str, str]


def read(view: str) -> Form:
    """Read the inputs that a view has."""
    ranges = [
        inputs.hand_range("oop", "Out of position (OOP)", pot_link(FIRST_POT)["oop"]),
        inputs.hand_range("ip", "In position (IP)", pot_link(FIRST_POT)["ip"]),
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
            "stack": numbers.optional_number(
                "stack", "Stack behind", limits.STACK_BEHIND, help=why
            ),
        }
        unit = inputs.choice("unit", "Amounts are in", UNITS, "chips")
    given = {name: grammar.write_number(amount) for name, amount in amounts.items() if amount}
    return given and given | {"unit": unit}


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
