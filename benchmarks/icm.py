"""ICM beside pokerkit, which weighs every order of the paid places, and an outside program."""

import math
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from core.tournament import icm

from .measure import Row, against, race, verdict, warm
from .outside import Outside

_ROOT = Path(__file__).resolve().parent.parent
_SPOTS = ((9, 2), (20, 5), (100, 15), (1_000, 150), (10_000, 1_500))
_MOST_ORDERS = 2_000_000
_REPEATS = 50


def _spot(players: int, paid: int) -> tuple[list[float], list[float]]:
    stacks = np.random.default_rng(0).lognormal(10, 0.7, players).round()
    return stacks.tolist(), (1000 / np.arange(1, paid + 1)).tolist()


def _ours(stacks: list[float], prizes: list[float]) -> list[float]:
    values: list[float] = icm(stacks, prizes, threads=1).tolist()
    return values


def _pokerkit(stacks: list[float], prizes: list[float]) -> list[float]:
    from pokerkit import calculate_icm

    return list(calculate_icm(prizes, stacks))


def _repeat(job: Callable[[], object], times: int) -> None:
    for _ in range(times):
        job()


def _own_peak_bytes() -> int:
    import psutil

    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    if (status := Path("/proc/self/status")).exists():  # Linux's ru_maxrss counts the parent's too.
        return 1024 * int(status.read_text().partition("VmHWM:")[2].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _peak_megabytes(who: str, players: int, paid: int) -> float:
    """Return the peak memory of a new process that does the job once, imports included."""
    command = [sys.executable, "-m", "benchmarks.icm", who, str(players), str(paid)]
    return int(subprocess.check_output(command, cwd=_ROOT)) / 2**20


def _spot_rows(players: int, paid: int) -> Iterator[Row]:
    name, spot = f"ICM, {players:,} players, {paid:,} paid", _spot(players, paid)
    repeats = _REPEATS if players <= 20 else 1  # Larger fields would come from the cache.
    job = partial(_repeat, partial(_ours, *spot), repeats)
    if math.perm(players, paid) <= _MOST_ORDERS:
        np.testing.assert_allclose(_ours(*spot), _pokerkit(*spot), rtol=1e-9)
        ours, peer = race(job, partial(_pokerkit, *spot), rounds=2)
        lead = peer.cpu / ours.cpu * repeats
        target = verdict("at least 5,000x", lead >= 5000) if players == 20 else ""
        beside = (f"pokerkit {1000 * peer.cpu:,.2f} ms", f"{lead:,.1f}x", target)
        theirs = _peak_megabytes("pokerkit", players, paid)
    else:
        (ours,), theirs = race(job, rounds=2), None
        digits = math.log10(math.perm(players, paid))
        beside = (f"pokerkit: 1e{digits:.0f} orders", "", "")
    yield Row(name, f"{1000 * ours.cpu / repeats:,.2f} ms CPU", *beside)
    megabytes = _peak_megabytes("ours", players, paid)
    yield Row(
        f"{name}: peak memory",
        f"{megabytes:.0f} MB",
        f"pokerkit {theirs:.0f} MB" if theirs else "",
        f"{megabytes / theirs:.1f}x as much" if theirs else "",
        verdict("under 300 MB", megabytes < 300) if players == 10_000 else "",
    )


def _outside_rows(players: int, paid: int) -> Iterator[Row]:
    stacks, prizes = _spot(players, paid)
    job = partial(icm, np.array(stacks), np.array(prizes), threads=1)
    outside = Outside("icm", stacks=stacks, prizes=prizes)
    ours, theirs = race(warm(job), outside, rounds=3)
    if outside.name:
        name = f"ICM, {players:,} players, {paid:,} paid"
        yield against(name, ours.cpu, outside.name, theirs.cpu, 1)
        if outside.values:
            gap = np.abs(outside.values / job() - 1).max()
            yield Row(f"{name}: relative gap", "", f"{outside.name} {gap:.0e}", "")


def rows() -> Iterator[Row]:
    """Measure ICM's time on one thread, and its memory."""
    for players, paid in _SPOTS:
        yield from _spot_rows(players, paid)
        if players >= 100:
            yield from _outside_rows(players, paid)


if __name__ == "__main__":
    {"ours": _ours, "pokerkit": _pokerkit}[sys.argv[1]](*_spot(*map(int, sys.argv[2:])))
    print(_own_peak_bytes())
