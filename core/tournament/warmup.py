"""Compile the tournament kernels before anybody waits for them."""

from .subsets import MOST_PLAYERS
from .values import icm


def warm_up() -> None:
    """Value the smallest field that needs kernels. Work that has a listener loads them all."""
    icm(range(1, MOST_PLAYERS + 2), [1], threads=1, progress=lambda _: None)
