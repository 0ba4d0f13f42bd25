"""The common input fields, under one name.

Each takes the input's name in the link and its label, and returns the value. For a bad value it
shows the cause and returns a stand-in; `Frame.inputs_done` then stops the page.
"""

from .fields import (
    blame,
    button,
    cards,
    checking,
    choice,
    choices,
    choose_hand,
    hand,
    section,
    set_choice,
    text,
)
from .numbers import number, percent, percents, seed, slider, whole
from .picker import card_picker
from .ranges import hand_range
from .showdown import board_and_dead, precision

__all__ = [
    "blame",
    "board_and_dead",
    "button",
    "card_picker",
    "cards",
    "checking",
    "choice",
    "choices",
    "choose_hand",
    "hand",
    "hand_range",
    "number",
    "percent",
    "percents",
    "precision",
    "section",
    "seed",
    "set_choice",
    "slider",
    "text",
    "whole",
]
