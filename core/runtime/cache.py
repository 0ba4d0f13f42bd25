"""The one cache of results, bounded in bytes and shared by every caller."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from .. import settings
from .pool import HEARTBEAT_SECONDS, Job

T = TypeVar("T")

# What the Python objects around an entry's data take, generously.
_ENTRY_OVERHEAD = 2048


class ResultCache:
    """An LRU cache in which callers who ask for the same key share one computation."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        # An entry is a result and its size, which is measured outside the lock.
        self._entries = LRUCache[bytes, tuple[object, int]](max_bytes, lambda entry: entry[1])
        self._running: dict[bytes, tuple[Job[Any], threading.Event]] = {}
        self._lock = threading.Lock()

    @property
    def used_bytes(self) -> int:
        """The memory that the cached results take."""
        return int(self._entries.currsize)

    def get(self, key: tuple[object, ...], compute: Callable[[], T], job: Job[T]) -> T:
        """Return the result for `key`, whose `repr` must tell it from every other.

        A caller who finds the result being computed follows that job's progress, and
        takes over if that job is cancelled.
        """
        digest = hashlib.sha256(repr(key).encode()).digest()
        while True:
            with self._lock:
                if digest in self._entries:
                    return cast(T, self._entries[digest][0])
                if digest not in self._running:
                    self._running[digest] = (job, threading.Event())
                    break
                leader, finished = self._running[digest]
            while not finished.wait(HEARTBEAT_SECONDS):
                job.report(leader.latest.fraction, leader.latest.estimate)
        try:
            result = compute()
            self._store(digest, result)
            return result
        finally:
            with self._lock:
                self._running.pop(digest)[1].set()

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
