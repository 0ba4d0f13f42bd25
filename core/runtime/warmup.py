"""Compile the kernels ahead of their first use."""

import numpy as np

from .. import preflop
from ..cards import mask_of, parse_cards
from ..equity import by_flop, equity, final_hands, grid, range_equities
from ..odds import board_hits
from ..postflop import Spot, solve
from ..tournament import icm, subsets
from ..tournament.push_fold import Table
from ..tournament.push_fold.games import Games
from ..variance import CashGame, parse_schedule, simulate_variance
from .pool import COMPILED


def warm_up() -> None:
    """Run each kernel once on a tiny spot, the most wanted first."""
    from ..evaluator import evaluate
    from ..games.batches import HandDealer
    from ..games.callers import caller_tally
    from ..games.rivers import equilibrium_sums, strength_counts
    from ..preflop.passes import outer
    from ..tournament.push_fold.dealing import deal

    river = "2c7d9hJsKc"
    grid(4, "22+,A2+", error=0.1, threads=1)
    equity(["AA", "KK"], deals=1, threads=1)
    grid(2, "AA", board=river, threads=1)
    grid(2, board=river, threads=1)
    equity(["AsAh", "KsKh", "QsQh", "3s3h"], threads=1)
    board_hits("AA", river)
    by_flop(["AA", "KK"], threads=1)
    final_hands(["AA", "QQ"], board=river, threads=1)
    grid(3, board=river, threads=1)
    grid(3, dead=range(40), threads=1)
    range_equities(["AA", "QQ", "88", "33"], error=0.1, threads=1)
    # The smallest field that needs kernels. Work that has a listener loads them all.
    icm(range(1, subsets.MOST_PLAYERS + 2), [1], threads=1, progress=lambda _: None)
    solve(Spot("AA", "QQ", river, pot=1, stack=1), iterations=1, threads=1)
    HandDealer(0, 2, 0).deal(1, 1)
    caller_tally(3, np.ones(169), 0)(0, 1)
    evaluate(river)
    boards = np.array([mask_of(parse_cards(river))])
    equilibrium_sums(boards, np.ones(1), 0.5)
    strength_counts(boards, np.ones(1))
    deal(
        Games.of(np.zeros((1, 5, 2)), np.ones((1, 3))),
        np.ones((1, 3, 169)),
        1,
        np.random.default_rng(0),
    )
    preflop.solve(preflop.Spot(Table([7, 7])), iterations=1, threads=1)
    outer(np.ones((1, 1), np.float32), np.zeros((1, 2), np.int32), np.ones((1, 1, 1), np.float32))
    for play in parse_schedule("1x 1+0 2p 0%"), CashGame(win_rate_bb100=0, sd_bb100=1, count=100):
        simulate_variance(play, bankroll=1, runs=100, threads=1)
    COMPILED.set()


if __name__ == "__main__":
    warm_up()
