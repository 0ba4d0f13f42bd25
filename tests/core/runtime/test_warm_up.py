"""The warm-up compiles each of the engine's kernels, for the only types that it will meet."""

import numpy as np

from core import evaluator
from core.equity import equity, grid, known_hands, pairwise, sampled, sampled_grid, sweep
from core.runtime.pool import COMPILED
from core.runtime.warmup import warm_up

KERNELS = (
    evaluator._evaluate_rows,
    known_hands.play_out,
    pairwise._compare,
    sampled._tally,
    sampled_grid._tally,
    sweep._against_one,
    sweep._against_two,
)


def test_nothing_compiles_after_the_warm_up():
    warm_up()
    assert COMPILED.is_set()
    before = [kernel.signatures for kernel in KERNELS]
    assert all(before)
    for players in (["random"] * 3, ["8%"] * 9, ["AK:0.3,22+", "AhAd", "30%"]):
        equity(players, deals=10, seed=77)
    for players in (["AK", "22+"], ["random", "90%"], ["AhKh", "QsQd"], ["AK", "QQ", "JJ", "88"]):
        equity(players, board="Ts9h4h")
    grid(7, "8%", error=0.1)
    evaluator.evaluate_many(np.broadcast_to(np.arange(5, dtype=np.uint8), (1, 5)))
    assert [kernel.signatures for kernel in KERNELS] == before
    assert len(sampled._tally.signatures) == 1  # The dealer's routine relies on this.
