"""Let visitors' runs draw one at a time, in the order in which they came.

Python runs one thread at a time anyway. Left to share it, twenty runs all finish late, and one
that hands work to the pool waits behind all the others after every chunk.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# After this long the next run starts anyway, so that no run can hold the others up.
_LONGEST_SECONDS = 0.1


class _Turn:
    def __init__(self) -> None:
        self.started, self.ended = threading.Event(), threading.Event()
        self.deadline = 0.0

    def start(self) -> None:
        self.deadline = time.monotonic() + _LONGEST_SECONDS
        self.started.set()

    def wait_out(self) -> None:
        self.started.wait()
        self.ended.wait(max(self.deadline - time.monotonic(), 0))


_LOCK = threading.Lock()
_LATEST: list[_Turn] = []
_OWN = ContextVar[_Turn | None]("turn", default=None)


@contextmanager
def take() -> Iterator[None]:
    """Enclose a run, which starts when those before it have had their turns."""
    give_way()
    own = _Turn()
    _OWN.set(own)
    with _LOCK:
        ahead, _LATEST[:] = _LATEST[:], [own]
    for turn in ahead:
        turn.wait_out()
    own.start()
    try:
        yield
    finally:
        own.ended.set()


def give_way() -> None:
    """Let the next run start. This one may go on beside it."""
    if own := _OWN.get():
        own.ended.set()
