"""What a guess cost, in big blinds, so that questions of every kind add up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..errors import InputError, quote

# A choice that gives up less than this is as good as the best: equilibria mix such hands.
TOSS_UP_BB = 0.005
# Generated questions are at least this far from a toss-up.
CLEAR_BB = 0.05
CLOSE_HANDS = 8


@dataclass(frozen=True)
class Mark:
    """The expected value that a guess gave up, and whether it counts as right."""

    lost_bb: float
    right: bool


@dataclass(frozen=True)
class Score:
    """Some marks added up."""

    questions: int
    right: int
    lost_bb: float


def score(marks: Iterable[Mark]) -> Score:
    """Add up marks.

    >>> score([Mark(0.0, True), Mark(0.25, False)])
    Score(questions=2, right=1, lost_bb=0.25)
    """
    listed = list(marks)
    lost = math.fsum(mark.lost_bb for mark in listed)
    return Score(len(listed), sum(mark.right for mark in listed), lost)


def mark_choice(gain_bb: float, *, plays: bool) -> Mark:
    """Mark shoving or calling (`plays`), or folding. Playing gains `gain_bb` over a fold."""
    lost = max(0.0, -gain_bb if plays else gain_bb)
    return Mark(lost, lost < TOSS_UP_BB)


def big_blind_worth(*, prizes: Floats, players: int, field_bb: float, bounties: float = 0) -> float:
    """Return the money still played for, for each big blind in play.

    What every player is already sure of is left out, since no decision can lose it.

    >>> big_blind_worth(prizes=np.array([500, 300, 200]), players=3, field_bb=50)
    8.0
    """
    sure = players * prizes[players - 1] if len(prizes) >= players else 0.0
    return round(float(prizes[:players].sum() - sure + bounties), 9) / field_bb


def close_hands(gains_bb: Floats) -> list[list[int]]:
    """Return the classes that fold, and those that play, by the narrowest clear margins."""
    # Rounding keeps the last bits of a sum, which differ between machines, out of the order.
    gains = np.round(gains_bb, 6)
    order = np.argsort(np.abs(gains), kind="stable").tolist()
    return [
        [cell for cell in order if side * gains[cell] >= CLEAR_BB][:CLOSE_HANDS] for side in (-1, 1)
    ]


def check_choice(guess: float, choices: int) -> int:
    """Return a guess as the index of one of so many choices."""
    if guess not in range(choices):
        raise InputError(f"A guess is a whole number from 0 to {choices - 1}, not {quote(guess)}.")
    return int(guess)
