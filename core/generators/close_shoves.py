"""The push/fold drill's close hands. Shared links depend on the shipped table: never rebuild it."""

import numpy as np

from ..data import Arrays
from ..drills.marks import CLOSE_HANDS, close_hands
from ..drills.shoves import TABLES, PushFoldQuestion, numbered_table

_DEEPEST_BB = 15


def close_shoves(number: int) -> dict[int, list[list[int]]]:
    """Return the `close_hands` of each seat at a table that has enough on both sides, first in."""
    table, found = numbered_table(number), {}
    for seat, name in enumerate(table.positions[:-1]):
        if min(table.stacks[seat], max(table.stacks[seat + 1 :])) <= _DEEPEST_BB:
            sides = close_hands(PushFoldQuestion(table, name, "AA").gains_bb)
            if all(len(side) == CLOSE_HANDS for side in sides):
                found[seat] = sides
    return found


def build() -> Arrays:
    """Return the shipped table: a row for each table and seat, with its folds and its shoves."""
    rows = {
        (number, seat): sides
        for number in range(TABLES)
        for seat, sides in close_shoves(number).items()
    }
    return {
        "turns": np.array(list(rows), np.uint8),
        "hands": np.array(list(rows.values()), np.uint8),
    }
