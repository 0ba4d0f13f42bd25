"""Compile the tournament kernels before anybody waits for them."""

from .subsets import MOST_PLAYERS
from .values import icm, place_chances


def warm_up() -> None:
    """Run each kernel once, on the smallest field that needs it."""
    stacks = list(range(1, MOST_PLAYERS + 2))
    icm(stacks, [1], threads=1)
    place_chances(stacks, players=[0], places=1, threads=1)
