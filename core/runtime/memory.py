"""The one memory budget. Heavy work states its size, and waits its turn if there is no room.

Work reserves memory for as long as it runs:

    with BUDGET.reserve(size, job, advice="Use fewer bet sizes."): ...

A result that stays between a page's runs lives in a `Holding`. It is safe while in use. Between
uses the budget may empty it for others, so its owner must be able to make it again:

    with BUDGET.use(holding, size, job):
        if "solution" not in holding.kept:
            holding.kept["solution"] = solve(...)

The queue is first in, first out. Three rules keep nested work from deadlock: a thread that
already has memory goes ahead of those that have none; the first in the queue may pass the budget
once nothing that runs could free any; and a chunk on the pool never waits, since its job has
stated the whole size.
"""

import gc
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from .. import settings
from ..errors import InputError
from . import machine, pool
from .pool import Job

MB = 10**6
# Work up to this size is light: it never queues, and `_SERVER_BYTES` leaves room for it.
LIGHT_BYTES = 8 * MB
# Holdings last, and so add up. Only these never queue.
_SMALL_HOLDING = MB
# A warm server at rest, with room for light work, for drawing pages and for a chunk on each core.
_SERVER_BYTES = 430 * MB + 25 * MB * pool.CORES
# However small the limit, any of the built-in jobs can run, one at a time.
_LEAST_BYTES = 140 * MB
# An idle holding is safe for this long, unless its owner has left or the queue has waited longer.
_GRACE_SECONDS = 20.0


@dataclass(eq=False)
class Holding:
    """Results that count against the budget until they are let go, or nothing refers to this.

    `kept` is emptied in place, so that a callback left over from an old run keeps nothing alive.
    """

    kept: dict[str, Any] = field(default_factory=dict)
    size: int = 0
    # Whether its owner has left. Using it again resets this.
    is_abandoned: bool = False
    _users: Counter[int] = field(default_factory=Counter)
    _last_used: float = 0.0


@dataclass(eq=False)
class _Request:
    holding: Holding
    size: int
    thread: int = field(default_factory=threading.get_ident)
    since: float = field(default_factory=time.monotonic)


class Budget:
    """So many bytes, shared by all the heavy work and large results of a process."""

    def __init__(self, capacity: int, *, grace_seconds: float = _GRACE_SECONDS) -> None:
        self.capacity, self._grace_seconds = capacity, grace_seconds
        self._holdings = WeakSet[Holding]()
        self._queue: list[_Request] = []
        self._changed = threading.Condition()

    @property
    def used_bytes(self) -> int:
        """The memory that is reserved or held."""
        with self._changed:
            return sum(holding.size for holding in self._holdings)

    def check(self, size: int, advice: str = "Ask for less.") -> None:
        """Refuse a size that could never fit. `advice` says what to reduce."""
        if size > self.capacity:
            raise InputError(
                f"This needs about {-(-size // MB):,} MB of memory, and there is room here for "
                f"{self.capacity // MB:,} MB. {advice}"
            )

    def reserve(
        self, size: int, job: Job[Any], *, advice: str = "Ask for less."
    ) -> AbstractContextManager[None]:
        """Have `size` bytes for the enclosed work. See `use`."""
        if size <= LIGHT_BYTES or pool.is_worker():
            return nullcontext()
        return self._reserved(size, job, advice)

    @contextmanager
    def _reserved(self, size: int, job: Job[Any], advice: str) -> Iterator[None]:
        holding = Holding()
        try:
            with self.use(holding, size, job, advice=advice):
                yield
        finally:
            self.let_go(holding)

    @contextmanager
    def use(
        self, holding: Holding, size: int, job: Job[Any], *, advice: str = "Ask for less."
    ) -> Iterator[None]:
        """Give a holding a new size, and keep it from being emptied during the enclosed work.

        To grow it may have to wait. The job's listener then hears its place in the queue, and can
        leave the queue by raising.
        """
        self.check(size, advice)
        request = _Request(holding, size)
        with self._changed:
            if is_admitted := size <= max(holding.size, _SMALL_HOLDING):
                self._admit(request)
        if not is_admitted:
            self._wait(request, job)
        try:
            if job.latest.place:
                job.report(job.latest.fraction)
            yield
        finally:
            with self._changed:
                holding._users -= Counter([request.thread])
                holding._last_used = time.monotonic()
                self._changed.notify_all()

    def let_go(self, holding: Holding) -> None:
        """Empty a holding and free its memory, unless it is in use."""
        with self._changed:
            if not holding._users:
                self._empty(holding)
                self._changed.notify_all()

    def is_awaited(self) -> bool:
        """Whether the queue may be waiting for this thread, which must then not wait for others."""
        with self._changed:
            return bool(self._queue) and threading.get_ident() in self._users()

    def _wait(self, request: _Request, job: Job[Any]) -> None:
        with self._changed:
            self._queue.append(request)
        try:
            while True:
                with self._changed:
                    users = self._users()
                    place = sorted(self._queue, key=lambda one: one.thread not in users).index(
                        request
                    )
                    if place == 0 and self._make_room(request):
                        self._admit(request)
                        return
                    self._changed.wait(pool.HEARTBEAT_SECONDS)
                job.report(job.latest.fraction, place=place + 1)
        finally:
            with self._changed:
                self._queue.remove(request)
                self._changed.notify_all()

    def _users(self) -> set[int]:
        return {thread for holding in self._holdings if holding.size for thread in holding._users}

    def _admit(self, request: _Request) -> None:
        holding = request.holding
        holding.size, holding.is_abandoned = request.size, False
        holding._users[request.thread] += 1
        self._holdings.add(holding)

    def _make_room(self, request: _Request) -> bool:
        """Empty idle holdings, the least recently used first, and tell whether to go ahead."""
        lacking = self.used_bytes - request.holding.size + request.size - self.capacity
        idle = [one for one in self._holdings if not one._users and one is not request.holding]
        due = time.monotonic() - self._grace_seconds
        spare = [
            one for one in idle if one.is_abandoned or min(one._last_used, request.since) < due
        ]
        # Emptying some is no use while the rest is still lacking.
        is_stuck = len(spare) == len(idle) and self._users() <= {one.thread for one in self._queue}
        if lacking > sum(one.size for one in spare) and not is_stuck:
            return False
        for holding in sorted(spare, key=lambda one: (not one.is_abandoned, one._last_used)):
            if lacking > 0:
                lacking -= holding.size
                self._empty(holding)
        return True

    def _empty(self, holding: Holding) -> None:
        was_heavy, has_results = holding.size > LIGHT_BYTES, bool(holding.kept)
        holding.kept.clear()
        holding.size = 0
        self._holdings.discard(holding)
        if was_heavy:
            if has_results:
                gc.collect()
            machine.return_freed_memory()


def capacity_within(limit: int) -> int:
    """Return the budget of a process that may take `limit` bytes in all."""
    return max(limit - _SERVER_BYTES - settings.CACHE_BYTES, _LEAST_BYTES)


BUDGET = Budget(capacity_within(settings.MEMORY_BYTES or machine.memory_bytes()))
