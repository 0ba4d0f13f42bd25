"""The warm-up compiles every kernel, for the only types that it will meet.

Other tests compile kernels too, so the check runs in a process of its own: this file as a script.
"""

import json
import pkgutil
import subprocess
import sys
from importlib import import_module

import numpy as np

import core
from tests.support.helpers import ROOT


def entry_kernels():
    """Return the kernels that Python calls. One that a kernel calls is compiled into its caller."""
    from numba.extending import is_jitted

    names = [module.name for module in pkgutil.walk_packages(core.__path__, "core.")]
    modules = [import_module(name) for name in names if not name.startswith("core.generators")]
    jitted = {value for module in modules for value in vars(module).values() if is_jitted(value)}
    called = {
        id(function.py_func.__globals__.get(name))
        for function in jitted
        for name in function.py_func.__code__.co_names
    }
    return {
        f"{function.__module__}.{function.__name__}": function
        for function in jitted
        if not function.targetoptions.get("forceinline")
        and (function.signatures or id(function) not in called)
    }


def ask_varied_questions():
    from core import postflop, preflop
    from core.equity import by_flop, equity, final_hands, grid, range_equities
    from core.evaluator import evaluate_many
    from core.games.all_in import field
    from core.games.experiment import run_experiment
    from core.games.two_round import solve_two_rounds
    from core.odds import board_hits
    from core.tournament import icm, place_chances, table_values
    from core.tournament.push_fold import Table, solve
    from core.variance import CashGame, parse_schedule, simulate_variance

    for players in (["random"] * 3, ["8%"] * 9, ["AK:0.3,22+", "AhAd", "30%"]):
        equity(players, deals=10, seed=77)
    for players in (["AK", "22+"], ["random", "90%"], ["AhKh", "QsQd"], ["AK", "QQ", "JJ", "88"]):
        equity(players, board="Ts9h4h")
    grid(7, "8%", error=0.1)
    grid(3, dead="2c2d2h2s3c3d3h3s4c4d4h4s5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s9c9dAs")
    final_hands(["AK", "QsQd"], board="Ts9h4h")
    range_equities(["8%"] * 5, error=0.1)
    by_flop(["AhKh,22:0.5", "JJ+"])
    board_hits("22+,AK", "Ts9h4h")
    evaluate_many(np.broadcast_to(np.arange(5, dtype=np.uint8), (1, 5)))
    icm(range(1, 200), range(50, 0, -1))
    place_chances(range(1, 20), players=[3])
    table_values([[5, 3]], [2, 1], others=range(1, 20))
    solve(Table([5, 5, 5]), one_deck=True)
    final = preflop.Spot(Table([9, 8, 7], payouts=[2, 1]), locks="allin=AA")
    preflop.solve(final, target=1).node("raise")
    field(3, "AA", samples=10_000)
    turn = postflop.Spot("8%", "9%", "Ts9h4h2c", pot=9, stack=40, locks="check=AA")
    postflop.solve(turn, iterations=2, progress=lambda _: None).node("check,check,7d")
    run_experiment(10)
    solve_two_rounds(0.3, boards=1_000)
    simulate_variance(parse_schedule("30x 5+0.5 900p 9%; 7x 1+0 2p 0% pays 2"), bankroll=9.5)
    simulate_variance(CashGame(win_rate_bb100=2.5, sd_bb100=80, count=12_345), bankroll=9, runs=100)


def main():
    from core.runtime.pool import COMPILED
    from core.runtime.warmup import warm_up

    warm_up()
    kernels = entry_kernels()
    warm = {name: len(kernel.signatures) for name, kernel in kernels.items()}
    ask_varied_questions()
    later = {name: len(kernel.signatures) for name, kernel in kernels.items()}
    print(json.dumps({"is_set": COMPILED.is_set(), "warm": warm, "later": later}))


def test_nothing_compiles_after_the_warm_up():
    command = [sys.executable, "-m", __name__]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    report = json.loads(done.stdout)
    assert report["is_set"]
    assert [name for name, signatures in report["warm"].items() if not signatures] == []
    assert report["later"] == report["warm"]
    assert report["later"]["core.equity.sampled.seats._tally"] == 1  # `Routine` relies on this.


if __name__ == "__main__":
    main()
