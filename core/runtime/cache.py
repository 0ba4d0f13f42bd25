"""The one cache of results, bounded in bytes and shared by every caller."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from .. import settings
from .memory import BUDGET
from .pool import HEARTBEAT_SECONDS, Job, is_worker

T = TypeVar("T")

# What the Python objects around an entry's data take, generously.
_ENTRY_OVERHEAD = 2048


@dataclass(eq=False)
class _Running:
    """A computation. Followers get its result even if that is too large for the cache."""

    job: Job[Any]
    finished: threading.Event = field(default_factory=threading.Event)
    results: list[object] = field(default_factory=list)

    def follow(self, job: Job[Any]) -> bool:
        """Wait for the end, or return False if this computation may be waiting for the follower."""
        while not is_worker() and not BUDGET.is_awaited():
            if self.finished.wait(HEARTBEAT_SECONDS):
                return True
            latest = self.job.latest
            job.report(latest.fraction, latest.estimate, place=latest.place)
        return False


class ResultCache:
    """An LRU cache in which callers who ask for the same key share one computation."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        # An entry is a result and its size, which is measured outside the lock.
        self._entries = LRUCache[bytes, tuple[object, int]](max_bytes, lambda entry: entry[1])
        self._running: dict[bytes, _Running] = {}
        self._lock = threading.Lock()

    @property
    def used_bytes(self) -> int:
        """The memory that the cached results take."""
        return int(self._entries.currsize)

    def get(
        self, key: tuple[object, ...], compute: Callable[[], T], job: Job[T], *, memory: int = 0
    ) -> T:
        """Return the result for `key`, whose `repr` must tell it from every other.

        `memory` is the most bytes that computing it takes, which are reserved from the budget.
        A caller who finds the result being computed follows that job's progress, and takes over
        if that job is cancelled.
        """
        digest, own = hashlib.sha256(repr(key).encode()).digest(), _Running(job)
        while True:
            with self._lock:
                if digest in self._entries:
                    return cast(T, self._entries[digest][0])
                leader = self._running.setdefault(digest, own)
            if leader is own or not leader.follow(job):
                break
            if leader.results:
                return cast(T, leader.results[0])
        try:
            with BUDGET.reserve(memory, job):
                result = compute()
                self._store(digest, result)
            own.results.append(result)
            return result
        finally:
            if leader is own:
                with self._lock:
                    self._running.pop(digest).finished.set()

    def clear(self) -> None:
        """Forget every result."""
        with self._lock:
            self._entries.clear()

    def _store(self, digest: bytes, result: object) -> None:
        size = (getattr(result, "nbytes", 0) or len(pickle.dumps(result))) + _ENTRY_OVERHEAD
        if size <= self.max_bytes:
            with self._lock:
                self._entries[digest] = (result, size)


RESULTS = ResultCache(settings.CACHE_BYTES)
