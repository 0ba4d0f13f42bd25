"""Time jobs against each other."""

import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

from core.runtime.cache import RESULTS


class Row(NamedTuple):
    """One line of the report."""

    job: str
    ours: str
    peer: str
    ratio: str
    target: str = ""


class Seconds(NamedTuple):
    """Time on the clock, and on all cores together."""

    wall: float
    cpu: float


def race(*jobs: Callable[[], object], rounds: int = 5) -> list[Seconds]:
    """Return each job's best time. Jobs take turns, so that a busy machine slows all alike.

    A job that returns `Seconds` has timed itself.
    """
    times: list[list[Seconds]] = [[] for _ in jobs]
    for _ in range(rounds + 1):  # The first round compiles.
        for job, its_times in zip(jobs, times, strict=True):
            RESULTS.clear()
            wall, cpu = time.perf_counter(), time.process_time()
            result = job()
            taken = Seconds(time.perf_counter() - wall, time.process_time() - cpu)
            its_times.append(result if isinstance(result, Seconds) else taken)
    return [Seconds(*map(min, zip(*its_times, strict=True))) for its_times in times]


def warm(job: Callable[[], object]) -> Callable[[], Seconds]:
    """Return a job that, if it is short, is timed on the last of three runs in a row.

    After another job's turn, a first run would mostly measure refilling the processor's caches.
    """

    def timed() -> Seconds:
        for _ in range(3):
            (taken,) = race(job, rounds=0)
            if taken.cpu > 0.1:
                break
        return taken

    return timed


def duration(seconds: float) -> str:
    """Return a time to about three digits."""
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def against(job: str, ours: float, peer_name: str, peer: float, least: float | None = None) -> Row:
    """Return the row of two CPU times, where ours should be `least` times as fast."""
    if not peer_name:
        return Row(job, duration(ours), "", "")
    lead = peer / ours
    return Row(
        job,
        duration(ours),
        f"{peer_name} {duration(peer)}",
        f"{lead:,.{1 if lead < 100 else 0}f}x",
        "" if least is None else verdict(f"at least {least:,g}x", lead >= least),
    )


def steady_memory(what: str, job: Callable[[int], object]) -> Row:
    """Return the row of a job's peak memory, which should not grow from `job(1)` to `job(10)`."""
    peaks = []
    for times in 1, 10:
        RESULTS.clear()
        tracemalloc.start()
        try:
            job(times)
            peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        finally:
            tracemalloc.stop()
    few, many = peaks
    return Row(
        f"Its peak memory, ten times the {what}",
        f"{many:.1f} MB",
        f"a tenth: {few:.1f} MB",
        f"{many / few:.2f}x",
        verdict("under 1.25x", many < 1.25 * few),
    )


def verdict(target: str, is_met: bool) -> str:
    """Return a target, and whether this run met it."""
    return f"{target}: {'met' if is_met else 'MISSED'}"
