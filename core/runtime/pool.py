"""The one thread pool on which all long work runs, in short chunks."""

import os
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from .. import limits, settings
from ..arrays import Floats
from . import machine

T = TypeVar("T")
Chunk = TypeVar("Chunk")
Result_co = TypeVar("Result_co", covariant=True)

CORES = min(machine.cores(), settings.POOL_THREADS)
HEARTBEAT_SECONDS = 0.1
_CHUNK_SECONDS = 0.01
_BACKGROUND_NICENESS = 10
_THREAD_NAME = "holdem-lab"

# A server sets this before any work, so that drawing a page does not wait for a core.
IN_BACKGROUND = threading.Event()
# Set once every kernel is compiled. Until then the shortest work can take seconds.
COMPILED = threading.Event()


def _set_priority() -> None:
    # On other systems this would lower the whole process.
    if IN_BACKGROUND.is_set() and sys.platform == "linux":
        with suppress(OSError):
            os.nice(_BACKGROUND_NICENESS)


_POOL = ThreadPoolExecutor(CORES, thread_name_prefix=_THREAD_NAME, initializer=_set_priority)


def is_worker() -> bool:
    """Whether this thread is one of the pool's."""
    return threading.current_thread().name.startswith(f"{_THREAD_NAME}_")


def chunk_size(seconds_each: float) -> int:
    """Return how many items of a given estimated cost make one chunk."""
    return max(1, int(_CHUNK_SECONDS / seconds_each))


@dataclass(frozen=True)
class Progress(Generic[Result_co]):
    """How far a job is, from 0 to 1, and its sampled answer so far if it has one.

    While the job waits for memory, `place` is its place in the queue, from 1. Otherwise it is 0.
    """

    fraction: float
    estimate: Result_co | None = None
    place: int = 0


class Job(Generic[T]):
    """One caller's use of the pool.

    `listener` is called in the caller's thread after each chunk, and ten times a second
    while waiting. It cancels the job by raising: the exception reaches the caller, and
    no further chunk starts.
    """

    def __init__(
        self, threads: int | None = None, listener: Callable[[Progress[T]], object] | None = None
    ) -> None:
        if threads is not None:
            limits.THREADS.check(threads)
        self.threads = min(threads or CORES, CORES)
        self.latest: Progress[T] = Progress(0.0)
        self._listener = listener
        self.is_watched = listener is not None  # Whether there is a listener.

    @property
    def may_stall(self) -> bool:
        """Whether work on the caller's thread could block a listener while numba compiles."""
        return self.is_watched and not COMPILED.is_set()

    def report(self, fraction: float, estimate: T | None = None, *, place: int = 0) -> None:
        """Tell the listener how far the job is. The last estimate stands until a new one."""
        kept = self.latest.estimate if estimate is None else estimate
        self.latest = Progress(min(fraction, 1.0), kept, place)
        if self._listener is not None:
            self._listener(self.latest)

    def part(self, start: float = 0.0, end: float = 1.0) -> "Job[Any]":
        """Return a job whose progress is the interval from `start` to `end` of this one's."""

        def listen(done: Progress[Any]) -> None:
            self.report(start + done.fraction * (end - start), place=done.place)

        part = Job(None, listen)
        part.threads, part.is_watched = self.threads, self.is_watched
        return part

    def run(self, work: Callable[[], Result_co]) -> Result_co:
        """Do one chunk on the pool."""
        (result,) = self.map(lambda _: work(), [None])
        return result

    def total(self, work: Callable[[slice], Floats], items: int, *, seconds_each: float) -> Floats:
        """Split `range(items)` into short chunks, and add up what `work` makes of them."""
        size = chunk_size(seconds_each)
        parts = [slice(start, start + size) for start in range(0, max(items, 1), size)]
        if len(parts) == 1 and not self.may_stall:
            whole = work(parts[0])  # Waiting for the pool could take longer than the work.
            if self.is_watched:
                self.report(1)
            return whole
        total: Floats = np.zeros(1)
        for done, result in enumerate(self.map(work, parts), 1):
            total = total + result
            self.report(done / len(parts))
        return total

    def map(
        self, work: Callable[[Chunk], Result_co], chunks: Iterable[Chunk]
    ) -> Generator[Result_co, None, None]:
        """Yield `work(chunk)` in the chunks' order, whichever thread finishes first.

        The order makes sums the same on any number of threads. A job has no more chunks
        in the pool than threads, so another caller never queues behind a long job.
        """
        waiting = iter(chunks)
        started: list[Future[Result_co]] = []
        try:
            while True:
                running = [future for future in started if not future.done()]
                room = min(self.threads - len(running), 4 * self.threads - len(started))
                for _, chunk in zip(range(room), waiting, strict=False):
                    started.append(_POOL.submit(work, chunk))
                    running.append(started[-1])
                if not started:
                    return
                if started[0].done():
                    yield started.pop(0).result()
                elif not wait(running, HEARTBEAT_SECONDS, FIRST_COMPLETED).done:
                    self.report(self.latest.fraction)
        finally:
            for future in started:
                future.cancel()
