"""The postflop solver beside an outside one, on the same trees to the same exploitability."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from typing import Any

from core.postflop import Betting, Solver, Spot, solve
from core.runtime.pool import CORES

from .measure import Row, against, duration, race, verdict
from .outside import Outside

_WIDE = {
    "oop": "TT-22,AJs-A2s,KJs-K2s,Q2s+,J4s+,T6s+,96s+,85s+,74s+,64s+,53s+,43s,"
    "AJo-A2o,K8o+,Q9o+,J9o+,T8o+,98o,87o",
    "ip": "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
    "raises": "3x",
}
_RERAISED = {
    "oop": "88+,A9s+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
    "ip": "JJ-44,AQs-A8s,A5s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-AJo,KQo",
    "raises": "3x",
}
_RIVER = dict(_WIDE, board="Ks9h4h2c7d", pot=2000, stack=9000, bets="33,75,allin", target=0.001)
_TURN = dict(_WIDE, board="Ks9h4h2c", pot=1000, stack=9500, bets="33,75", target=0.003)
_FLOP = dict(_RERAISED, board="Ks9h4h", pot=2000, stack=9000, bets="50", target=0.003)


def _solve(job: dict[str, Any], **options: Any) -> Solver:
    betting = Betting(bets=job["bets"], raises=job["raises"], all_in_below=0)
    spot = Spot(
        job["oop"], job["ip"], job["board"], pot=job["pot"], stack=job["stack"], betting=betting
    )
    return solve(spot, target=job["target"], **options)


def _memory_row(name: str, job: dict[str, Any], peer: Outside) -> Row:
    tracemalloc.start()
    _solve(job, iterations=1, threads=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    row = Row(f"{name}: memory", f"{peak / 1e6:.0f} MB", "", "")
    if not peer.bytes:
        return row
    return row._replace(
        peer=f"{peer.name} {peer.bytes / 1e6:.0f} MB",
        ratio=f"{peak / peer.bytes:.2f} of it",
        target=verdict("at most 1.1", peak <= 1.1 * peer.bytes),
    )


def _threads_row(name: str, job: dict[str, Any], rounds: int) -> Row:
    one, two = race(*(partial(_solve, job, threads=threads) for threads in (1, 2)), rounds=rounds)
    gain = one.wall / two.wall
    return Row(
        f"{name}: two threads",
        duration(two.wall),
        f"one thread {duration(one.wall)}",
        f"{gain:.2f}x",
        verdict("at least 1.6x", gain >= 1.6),
    )


def rows() -> Iterator[Row]:
    """Yield the report's rows."""
    for name, job, rounds, least in (
        ("River, wide ranges", _RIVER, 30, 1),
        ("Turn, wide ranges", _TURN, 2, 2.5),
        ("Flop, re-raised pot", _FLOP, 0, 2.5),
    ):
        peer = Outside("postflop", **job)
        ours, theirs = race(partial(_solve, job, threads=1), peer, rounds=rounds)
        yield against(f"{name}, to {job['target']:.1%}", ours.cpu, peer.name, theirs.cpu, least)
        if job is not _RIVER:
            yield _memory_row(name, job, peer)
            if CORES > 1:
                yield _threads_row(name, job, rounds)
