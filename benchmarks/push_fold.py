"""The push/fold solver beside plain fictitious play, and what its options cost."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from core import data
from core.arrays import Floats
from core.runtime.blas import one_thread
from core.runtime.cache import RESULTS
from core.runtime.pool import Job
from core.tournament import Blinds, Bounties
from core.tournament.push_fold import Solution, Table, solve
from core.tournament.push_fold.future import payoffs
from core.tournament.push_fold.games import Games, decisions, endings
from core.tournament.push_fold.play import play
from core.tournament.push_fold.regrets import STEP_RANK, solve_all
from core.tournament.push_fold.showdowns import three_way
from core.tournament.push_fold.table import worth_at

from . import whole_table
from .engine import in_peer_deals
from .measure import Row, race, verdict

_BLINDS = Blinds(small=0.5, big=1, ante=0.125)
_STACKS = (10, 12, 8, 15, 6, 11, 9, 14, 10)
_FINAL_STACKS = (25, 8, 14, 5, 19, 11, 20, 7, 12)
_SIT_AND_GO = {
    seats: Table(_STACKS[:seats], _BLINDS, payouts=(50, 30, 20) if seats > 3 else ())
    for seats in (2, 3, 6, 9)
}
_NINE_SEATS = {
    "sit-and-go": _SIT_AND_GO[9],
    "final table": Table(_FINAL_STACKS, _BLINDS, payouts=(30, 20, 14, 10, 8, 6, 5, 4, 3)),
    "satellite": Table(_FINAL_STACKS, _BLINDS, payouts=[1] * 6),
}


def _games(table: Table) -> Games:
    stacks = np.array([table.stacks])
    ends = endings(stacks, 0 * stacks, table.blinds, worth_at(table).bounties)
    return Games.of(payoffs(table, stacks, 0 * stacks, ends, 0, Job())[..., :-2], ends.forced)


def _fictitious_play(games: Games, goal: float) -> None:
    """Average the best replies, on the same coarse table as our steps, and with free checks."""
    strategy, steps = games.allowed(np.full(games.fixed.shape, 0.3)), 0
    while games.regrets(strategy, gains := play(games, strategy, STEP_RANK).gains).sum() > goal:
        steps += 1
        strategy = games.allowed(strategy + ((gains > 0) - strategy) / steps)


def _strategy(solution: Solution, games: Games) -> Floats:
    strategy, table = games.allowed(np.zeros(games.fixed.shape)), solution.table
    for node in solution.nodes:
        strategy[0, decisions(table.stacks, table.blinds)[node.name]] = node.weights
    return strategy


def _search_rows(table: Table) -> Iterator[Row]:
    games = _games(table)
    for share in (1e-4, 2e-5):
        goal = share * table.pool
        with one_thread():
            ours, peer = race(
                partial(solve_all, games, np.array([goal]), iterations=1000),
                partial(_fictitious_play, games, goal),
                rounds=2 if share == 1e-4 else 1,
            )
        lead = peer.cpu / ours.cpu
        yield Row(
            f"Push/fold, {table.seats} seats, search to {100 * share:g}%",
            f"{1000 * ours.cpu:,.0f} ms CPU",
            f"fictitious play {1000 * peer.cpu:,.0f} ms",
            f"{lead:.0f}x",
            verdict("at least 10x", lead >= 10) if share == 1e-4 else "",
        )


def _confirmed(name: str, table: Table) -> Row:
    solution, games = solve(table), _games(table)
    share = whole_table.exploitability(games, _strategy(solution, games)) / table.pool
    return Row(
        f"Exploitability, {name}",
        f"{solution.exploitability / table.pool:.5%}",
        f"whole table {share:.5%}",
        "",
        verdict("at most 0.002%", share <= 2e-5),
    )


def added_megabytes(job: Callable[[], object]) -> float:
    """Return the most memory that a job holds at once, with the tables that it loads."""
    RESULTS.clear()
    three_way.cache_clear()
    data.load.cache_clear()
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def _option(name: str, table: Table, job: Callable[[], object], most: float) -> Iterator[Row]:
    ours, plain = race(job, partial(solve, table), rounds=3 if most > 2 else 5)
    cost, megabytes = ours.cpu / plain.cpu, added_megabytes(job)
    target = verdict(f"at most {most:g}x, under 300 MB", cost <= most and megabytes < 300)
    peer = f"plain {plain.cpu:.2f} s"
    yield Row(
        name, f"{ours.cpu:.2f} s CPU, {megabytes:.0f} MB", peer, f"{cost:.1f}x as long", target
    )


def rows() -> Iterator[Row]:
    """Measure the solver."""
    six, nine = _SIT_AND_GO[6], _SIT_AND_GO[9]
    for table in _SIT_AND_GO.values():
        yield from _search_rows(table)
    yield in_peer_deals("Nine seats, whole solve", partial(solve, nine), 25)
    megabytes = added_megabytes(partial(solve, nine))
    yield Row("Its memory", f"{megabytes:.0f} MB", "", "", verdict("under 200 MB", megabytes < 200))
    shipped = sum(path.stat().st_size for path in data.FOLDER.glob("*.npz")) / 1e6
    yield Row("All shipped tables", f"{shipped:.1f} MB", "", "", verdict("15 MB", shipped <= 15))
    for name, table in ({"3 seats": _SIT_AND_GO[3], "6 seats": six} | _NINE_SEATS).items():
        yield _confirmed(name, table)

    heads = Bounties([10] * 9)
    knockout = Table(nine.stacks, nine.blinds, payouts=nine.payouts, bounties=heads)
    yield from _option("Bounties, nine seats", nine, partial(solve, knockout), 1.5)
    yield from _option("One future hand, six seats", six, partial(solve, six, future_hands=1), 100)
    for name, table in _NINE_SEATS.items():
        yield from _option(f"One deck, {name}", table, partial(solve, table, one_deck=True), 15)
        solution = solve(table, one_deck=True)
        if dealt := solution.dealt:
            share = solution.exploitability / table.pool
            yield Row(
                "Its exploitability, on fresh deals",
                f"{share:.4%} ± {1.96 * dealt.stderr / table.pool:.4%}",
                f"held out {dealt.held_out / table.pool:.4%}",
                "",
                verdict("at most 0.005%", share <= 5e-5),
            )
