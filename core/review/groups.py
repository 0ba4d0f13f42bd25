"""Groups of hands on a board, and how an action narrows a range where no solver does."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from .. import limits
from ..arrays import Floats
from ..cards import Cards
from ..errors import InputError, quote
from ..history.record import STREETS, Hand
from ..history.steps import Step
from ..notation import as_range
from ..odds.hits import MADE_HANDS, classify
from ..ranges import Range


class Groups(NamedTuple):
    """A number for each group of hands. Every hand is in just one.

    value: top pair or better.
    draws: flush and straight draws that are not value. The river has none.
    marginal: the other pairs, and ace high.
    bluffs: the rest, which can win only by betting.
    """

    value: float
    draws: float
    marginal: float
    bluffs: float


# By street, from 1 for the flop, and by player: the share of each group that plays as they did.
Edits = Mapping[tuple[int, int], Groups]

_VALUE = tuple(MADE_HANDS)[: tuple(MADE_HANDS).index("top_pair") + 1]
_DRAWS = ("flush_draw", "open_ended", "gutshot")
_MARGINAL = ("pair_below_top", "middle_pair", "weak_pair", "ace_high")

# A rule of thumb: how often each group takes an action, with a small and with a pot-sized bet.
_SIZES = (0.33, 1.0)
_USUAL = {
    "bet": (Groups(0.75, 0.6, 0.45, 0.45), Groups(0.75, 0.5, 0.15, 0.25)),
    "call": (Groups(0.7, 0.8, 0.9, 0.3), Groups(0.8, 0.65, 0.5, 0.05)),
    "raise": (Groups(0.35, 0.2, 0.05, 0.05), Groups(0.35, 0.15, 0.02, 0.02)),
}
_CHECKS, _ALL = Groups(0.3, 0.45, 0.7, 0.65), Groups(1.0, 1.0, 1.0, 1.0)
# The ranges that are assumed without a preflop solution, by the raises that a player has answered.
_RAISERS = ("20%", "8%", "3%")
_CALLERS = ("50%", "35%", "15%", "6%")
_PERCENT = r"[0-9]{1,3}(?:\.[0-9]{1,4})?"
_EDIT = re.compile(rf"(flop|turn|river):([0-9]{{1,2}}):({_PERCENT}(?:,{_PERCENT}){{3}})")


def group_flags(board: Cards) -> Floats:
    """Return `[group, combo]`: 1 where a combo is in that one of the `Groups`."""
    hits = classify(board)
    value, draws, marginal, live = (
        np.any([hits[name] for name in names], axis=0)
        for names in (_VALUE, _DRAWS, _MARGINAL, MADE_HANDS)
    )
    made = value | draws
    return np.array([value, draws & ~value, marginal & ~made, live & ~made & ~marginal], float)


def group_combos(hands: Range, board: Cards) -> Groups:
    """Return a range's weighted combos in each group.

    >>> from ..cards import parse_cards
    >>> group_combos(as_range("AA,QhJh,55,76s"), parse_cards("Ks9h4h"))
    Groups(value=6.0, draws=2.0, marginal=6.0, bluffs=3.0)
    """
    return Groups(*(group_flags(board) @ hands.weights).tolist())


def usual_weights(hand: Hand, step: Step) -> Groups:
    """Return how often each group is assumed to take an action after the flop."""
    action = step.action
    if action.kind == "fold":
        return _ALL
    if action.kind == "check":
        # Nearly every hand checks to the last raiser.
        earlier = hand.actions[: step.place]
        raisers = [past.player for past in earlier if past.kind in ("bet", "raise")]
        acted = {action.player, *(past.player for past in earlier if past.street == action.street)}
        is_waiting = raisers and raisers[-1] in step.live and raisers[-1] not in acted
        return _ALL if is_waiting else _CHECKS
    if action.kind == "call":
        size = step.to_call / max(step.at_stake - step.to_call, hand.big_blind)
    else:
        size = (min(action.chips, step.effective_stack) - step.to_call) / (step.pot + step.to_call)
    pairs = zip(*_USUAL[action.kind], strict=True)
    return Groups(*(round(float(np.interp(size, _SIZES, pair)), 2) for pair in pairs))


def assumed_range(hand: Hand, player: int) -> tuple[Range, str]:
    """Return a range for a player's part before the flop, and its description."""
    raises, text = 0, "random"
    for action in hand.actions:
        if action.street:
            break
        if action.player == player and action.chips:
            widths = _RAISERS if action.kind == "raise" else _CALLERS
            text = widths[min(raises, len(widths) - 1)]
        raises += action.kind == "raise"
    return as_range(text), "any two cards" if text == "random" else f"the best {text} of hands"


def check_edits(hand: Hand, edits: Edits) -> None:
    """Refuse an edit of a street or a player that the hand does not have, or a bad weight."""
    for (street, player), weights in edits.items():
        if street not in (1, 2, 3) or player not in hand.order:
            raise InputError(f"The hand has no range for street and player {street}, {player}.")
        for weight in weights:
            limits.CHANCE.check(weight)


def format_edits(hand: Hand, edits: Edits) -> str:
    """Return edits as text for a link: a street, a seat's number and four percentages each."""
    return "_".join(
        f"{STREETS[street].lower()}:{hand.seats[player].number}:"
        + ",".join(f"{round(100 * weight, 4):g}" for weight in weights)
        for (street, player), weights in sorted(edits.items())
    )


def parse_edits(hand: Hand, text: str) -> dict[tuple[int, int], Groups]:
    """Read text such as `flop:3:100,80,50,0_river:3:100,0,0,25`."""
    players = {hand.seats[player].number: player for player in hand.order}
    edits = {}
    for part in filter(None, "".join(text.lower().split()).split("_")):
        if not (match := _EDIT.fullmatch(part)):
            raise InputError(
                f"{quote(part)} is not an edit of a range, as in `turn:3:100,50,50,0`."
            )
        if int(match[2]) not in players:
            raise InputError(f"Nobody is dealt in at seat {match[2]}.")
        percents = [float(number) for number in match[3].split(",")]
        limits.CHANCE_PERCENT.check(max(percents))
        key = STREETS.index(match[1].title()), players[int(match[2])]
        edits[key] = Groups(*(percent / 100 for percent in percents))
    return edits
