"""The chance of hitting a number of outs, knowing only one's own cards and the board."""

from typing import Literal

from .. import limits
from ..errors import InputError, quote

Street = Literal["turn", "river", "both"]


def hit_chance(outs: int, street: Street = "both") -> float:
    """Return the chance of an out on the turn, on the river after a miss, or on either.

    47 cards are unseen on the flop, and 46 on the turn.

    >>> round(hit_chance(9), 4)
    0.3497
    """
    limits.OUTS.check(outs)
    turn, river = outs / 47, outs / 46
    chances = {"turn": turn, "river": river, "both": turn + (1 - turn) * river}
    if street not in chances:
        raise InputError(f"{quote(street)} is not a street. Choose turn, river or both.")
    return chances[street]


def rule_of_thumb(outs: int, street: Street = "both") -> float:
    """Return the rule of 2 and 4: 2% an out for one card, and 4% for two, up to certainty."""
    hit_chance(outs, street)  # Checks both.
    return min(outs * (4 if street == "both" else 2) / 100, 1.0)


def rule_error(outs: int, street: Street = "both") -> float:
    """Return how far the rule of 2 and 4 is above the true chance.

    >>> round(rule_error(15), 4)
    0.0588
    """
    return rule_of_thumb(outs, street) - hit_chance(outs, street)
