"""The inputs that the game pages share."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core import Range, limits
from core.games.all_in import DEFAULT_SAMPLES, BlindsGo, Stakes, strategy
from core.games.rules_of_thumb import SELECTIVE, SumRule
from core.ranges import RANDOM

from . import fields, numbers
from .ranges import hand_range

_STRATEGIES = {
    "all": "All hands (naive)",
    "rule": "Sum rule",
    "selective": "Selective",
    "range": "A range…",
}
_RANGES = {"all": RANDOM, "rule": SumRule().range, "selective": SELECTIVE.range}
_STRATEGY_HELP = (
    "The sum rule counts J as 11 and A as 14, and plays suited hands that add up to more than 13, "
    "offsuit hands above 18, and pairs from 44 up. A selective player adds 33 and 22."
)
_BLINDS: dict[BlindsGo, str] = {"pot": "Go into the pot", "fee": "Are a fee"}


def players(default: int = 2, label: str = "Players, you included") -> int:
    """Read the input `players`."""
    return fields.choice("players", label, {size: str(size) for size in range(2, 11)}, default)


def samples() -> int:
    """Read the input `samples`."""
    when = "Used when three or more are at the table and opponents may fold."
    return numbers.whole("samples", "Deals to sample", DEFAULT_SAMPLES, limits.SAMPLES, when)


def table_strategies(
    suffix: str = "", label: str = "", *, hero: str = "all", opponents: str = "all"
) -> Callable[[], tuple[Range, Range]]:
    """Read the inputs `hero` and `opponents`, and the range of either if it has one.

    Call the result after the last input: it returns both ranges, or refuses an empty one.
    """
    seats = [("hero", "You play", "Your", hero), ("opponents", "Others play", "Their", opponents)]
    ranges = {}
    for column, (name, plays, whose, default) in zip(st.columns(2, wrap=False), seats, strict=True):
        with column:
            kind = fields.choice(
                name + suffix, label + plays, _STRATEGIES, default, menu=True, help=_STRATEGY_HELP
            )
        if kind == "range":
            key = f"{name}{suffix}-range"
            ranges[key] = hand_range(key, f"{label}{whose} range", "22+,A2+,K9+,QT+,JT")
        else:
            ranges[name + suffix] = _RANGES[kind]

    def checked() -> tuple[Range, Range]:
        for name, hands in ranges.items():
            with fields.blame(name):
                strategy(hands)
        ours, theirs = ranges.values()
        return ours, theirs

    return checked


def stakes(defaults: Stakes, *, with_stake: bool = False) -> Callable[[], Stakes]:
    """Read the blinds, and the stake if asked. Call the result after the last input."""
    amounts = {}
    if with_stake:
        amounts["stake"] = numbers.number("stake", "Stake", defaults.stake, limits.ALL_IN_STAKE)
    names = {"small_blind": "Small blind", "big_blind": "Big blind"}
    for column, (name, label) in zip(st.columns(2, wrap=False), names.items(), strict=True):
        with column:
            amounts[name] = numbers.number(
                name.replace("_", "-"), label, getattr(defaults, name), limits.ALL_IN_BLIND
            )
    blinds = fields.choice(
        "blinds",
        "The blinds",
        _BLINDS,
        defaults.blinds,
        help="In the pot, a blind is part of its owner's stake, and goes to the winner if folded. "
        "As a fee, it is paid on top and nobody wins it.",
    )
    return partial(_checked_stakes, amounts, blinds)


def _checked_stakes(amounts: dict[str, float], blinds: BlindsGo) -> Stakes:
    with fields.blame("big-blind"):
        return Stakes(**amounts, blinds=blinds)
