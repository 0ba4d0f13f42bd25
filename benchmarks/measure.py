"""Time jobs against each other."""

import time
from collections.abc import Callable
from typing import NamedTuple

from core.cache import RESULTS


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
    """Return each job's best time. Jobs take turns, so that a busy machine slows all alike."""
    times: list[list[Seconds]] = [[] for _ in jobs]
    for _ in range(rounds + 1):  # The first round compiles.
        for job, its_times in zip(jobs, times, strict=True):
            RESULTS.clear()
            wall, cpu = time.perf_counter(), time.process_time()
            job()
            its_times.append(Seconds(time.perf_counter() - wall, time.process_time() - cpu))
    return [Seconds(*map(min, zip(*its_times[1:], strict=True))) for its_times in times]


def verdict(target: str, is_met: bool) -> str:
    """Return a target, and whether this run met it."""
    return f"{target}: {'met' if is_met else 'MISSED'}"
