"""Widgets whose values are part of the link.

Each takes the input's name in the link and its label, and returns the value. For a bad value it
shows the cause and returns a stand-in; `Frame.inputs_done` then stops the page.
"""

from .fields import (
    blame,
    cards,
    choice,
    choices,
    choose_hand,
    hand,
    notice,
    section,
    set_choice,
    text,
    view,
)
from .numbers import number, percent, percents, slider
from .picker import card_picker
from .ranges import hand_range
from .showdown import board_and_dead, precision

__all__ = [
    "blame",
    "board_and_dead",
    "card_picker",
    "cards",
    "choice",
    "choices",
    "choose_hand",
    "hand",
    "hand_range",
    "notice",
    "number",
    "percent",
    "percents",
    "precision",
    "section",
    "set_choice",
    "slider",
    "text",
    "view",
]
