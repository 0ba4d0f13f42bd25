"""Parsers of hand histories. See `docs/hands.md`."""

from .compact import format_hand, parse_hand
from .entry import Entry, Turn
from .reading import read_files, read_hands
from .record import Action, Hand, History, Seat, Skipped
from .steps import Step, steps

__all__ = [
    "Action",
    "Entry",
    "Hand",
    "History",
    "Seat",
    "Skipped",
    "Step",
    "Turn",
    "format_hand",
    "parse_hand",
    "read_files",
    "read_hands",
    "steps",
]
