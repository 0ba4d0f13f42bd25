"""The starter set, read from the preflop charts. Build it again whenever they change."""

from collections.abc import Iterator

import numpy as np

from ..data import Arrays
from ..library import NamedRange
from ..library.starter import SEPARATOR
from ..preflop import Action, Solver, Spot, solve
from ..ranges import Range
from ..tournament import Blinds
from ..tournament.push_fold import Table

_TOURNAMENT_DEPTHS = (10, 15, 20, 30, 50, 100)
# Weights are rounded to twentieths, which a player can tell apart and a link can hold.
_STEPS = 20
# An action that takes a smaller share of all hands is left out, and so are the replies to it.
_LEAST_SHARE = 0.01


def games() -> dict[tuple[str, str], Spot]:
    """Return the game behind each folder of a game and a depth."""
    with_ante = Blinds(small=0.5, big=1, bb_ante=1)
    return {
        ("Cash, 6 players", "100 bb"): Spot(Table([100] * 6), rake=0.05, rake_cap=3),
        **{
            (game, f"{depth} bb"): Spot(Table([depth] * seats, with_ante))
            for game, seats in (("Tournament, 9 players", 9), ("Tournament, heads-up", 2))
            for depth in _TOURNAMENT_DEPTHS
        },
    }


def _taken(actions: tuple[Action, ...]) -> list[Action]:
    return [each for each in actions if each.name != "fold" and each.share >= _LEAST_SHARE]


def _decisions(solver: Solver) -> Iterator[tuple[str, str, Action]]:
    """Yield a folder, a name and an action: each way in first, and each reply to a lone raiser."""
    for folds in solver.spot.first_in_lines:
        first = solver.node(folds, refine=False)
        for way in _taken(first.actions):
            seat = first.position
            if way.name == "call":
                yield "Opens", f"{seat} limp", way
                continue
            is_shove = way.name == "allin"
            faced = f"{seat} shove" if is_shove else f"{seat} open"
            yield ("Shoves", faced, way) if is_shove else ("Opens", f"{faced} to {way.size:g}", way)
            line = (*first.line, way.name)
            while (node := solver.node(line, refine=False)).seat is not None:
                for reply in _taken(node.actions):
                    if reply.name == "call":
                        folder = "Calls of a shove" if is_shove else "Calls"
                        yield folder, f"{node.position} call v {faced}", reply
                    elif reply.name == "allin":
                        yield "Re-raises", f"{node.position} shove v {faced}", reply
                    else:
                        name = f"{node.position} 3-bet to {reply.size:g} v {faced}"
                        yield "Re-raises", name, reply
                line = (*line, "fold")


def ranges_of(folder: tuple[str, str], spot: Spot) -> Iterator[NamedRange]:
    """Yield one game's ranges. A name gives the depth, since a chart shows no folders."""
    for kind, name, action in _decisions(solve(spot)):
        hands = Range.from_classes(np.round(action.frequencies * _STEPS) / _STEPS)
        yield NamedRange.of(f"{name}, {folder[1]}", hands, (*folder, kind))


def build() -> Arrays:
    """Return the shipped table."""
    ranges = [each for game in games().items() for each in ranges_of(*game)]
    return {
        "paths": np.array([SEPARATOR.join(each.path) for each in ranges], np.bytes_),
        "texts": np.array([each.text for each in ranges], np.bytes_),
    }
