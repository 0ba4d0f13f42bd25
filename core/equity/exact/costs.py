"""Estimates of work, in seconds on one ordinary core.

They choose the method and the size of a chunk, and so depend on the spot alone. Changing one
can change whether a spot is sampled, but never an exact answer.
"""

_NANOSECOND = 1e-9


def board_seconds(heroes: int, combos: int, rivals: int) -> float:
    """Return the cost of one board in `sweep`, for `heroes` among `combos` in play."""
    return (250 + (14 * combos if rivals == 1 else 50 * combos + 70 * heroes)) * _NANOSECOND


def pairwise_seconds(heroes: int, rivals: int) -> float:
    """Return the cost of one board in `pairwise`, for ranges of so many combos."""
    return (60 + 0.6 * (heroes + rivals) + 0.04 * heroes * rivals) * _NANOSECOND


def matchup_seconds(seats: int, to_come: int) -> float:
    """Return the cost of playing known hands to every river."""
    fixed, each = ((60, 40), (100, 80), (600, 500), (0, 0), (0, 0), (180_000, 17_000))[to_come]
    return (fixed + each * seats) * _NANOSECOND


def listing_seconds(seats: int, renamings: int) -> float:
    """Return the cost of listing one matchup and finding those isomorphic to it."""
    return seats * (60 + 5 * renamings) * _NANOSECOND


def category_seconds(combos: int) -> float:
    """Return the cost of one board in `count_categories`, for so many combos in play."""
    return (70 + 5 * combos) * _NANOSECOND
