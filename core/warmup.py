"""Compile the kernels before anybody waits for them."""

from .equity import equity, final_hands, grid, range_equities
from .odds import board_hits
from .tournament import icm, subsets


def warm_up() -> None:
    """Run each kernel once on a tiny spot, the most wanted first."""
    river = "2c7d9hJsKc"
    grid(4, "22+,A2+", error=0.1, threads=1)
    equity(["AA", "KK"], deals=1, threads=1)
    grid(2, board=river, threads=1)
    equity(["AsAh", "KsKh", "QsQh", "3s3h"], threads=1)
    board_hits("AA", river)
    final_hands(["AA", "QQ"], board=river, threads=1)
    grid(3, board=river, threads=1)
    range_equities(["AA", "QQ", "88", "33"], error=0.1, threads=1)
    # The smallest field that needs kernels. Work that has a listener loads them all.
    icm(range(1, subsets.MOST_PLAYERS + 2), [1], threads=1, progress=lambda _: None)
