"""The chance of hitting a number of outs, knowing only one's own cards and the board."""

from math import comb
from typing import Literal

from .. import limits
from ..errors import InputError, quote

Street = Literal["turn", "river", "both"]


def hit_chance(outs: int, street: Street = "both") -> float:
    """Return the chance of an out on the turn, on the river after a miss, or on either.

    47 cards are unseen on the flop, and 46 on the turn. With an opponent's cards known there are
    fewer: see `RealOuts.hit_chance`.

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


def streets_added(outs: int) -> float:
    """Return the turn's chance plus the river's: a common mistake, which counts some twice.

    >>> round(streets_added(8), 4), round(hit_chance(8), 4)
    (0.3441, 0.3145)
    """
    return hit_chance(outs, "turn") + hit_chance(outs, "river")


def runner_runner_chance(pairs: int, *, unseen: int) -> float:
    """Return the chance that the turn and the river are one of some pairs of unseen cards.

    >>> round(runner_runner_chance(17, unseen=45), 5)
    0.01717
    """
    return pairs / comb(unseen, 2)
