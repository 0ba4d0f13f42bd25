"""Let visitors' runs draw one after another on one thread, in the order in which they came.

Python runs one thread at a time anyway. Left to share it, twenty runs all finish late, and each
new thread starts with cold caches.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context

from streamlit.runtime.scriptrunner import ScriptRunner


class Turns:
    """A queue of work. After `longest_seconds` the next piece starts anyway, on a new thread."""

    def __init__(self, longest_seconds: float) -> None:
        self._longest_seconds, self._deadline = longest_seconds, 0.0
        self._waiting = deque[Callable[[], object]]()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._is_watched = False

    def add(self, work: Callable[[], object]) -> None:
        """Have some work done, when all that came before it has had its turn."""
        with self._lock:
            self._waiting.append(work)
            if self._worker is None:
                self._change_worker()
            elif not self._is_watched:
                self._is_watched = True
                threading.Thread(target=self._watch, daemon=True).start()

    def give_way(self) -> None:
        """Let the next piece start. The one that calls this goes on beside it."""
        with self._lock:
            if self._worker is threading.current_thread():
                self._change_worker()

    def _change_worker(self) -> None:
        self._worker, self._deadline = None, time.monotonic() + self._longest_seconds
        if self._waiting:
            self._worker = threading.Thread(target=self._work, name=_NAME, daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while work := self._next():
            try:
                Context().run(work)  # No piece sees the context variables of the one before.
            except BaseException:
                logging.getLogger(__name__).exception("A run failed")

    def _next(self) -> Callable[[], object] | None:
        with self._lock:
            if self._worker is not threading.current_thread():
                return None
            if not self._waiting:
                self._worker = None
                return None
            self._deadline = time.monotonic() + self._longest_seconds
            return self._waiting.popleft()

    def _watch(self) -> None:
        while self._is_watched_after(max(self._deadline - time.monotonic(), 0)):
            pass

    def _is_watched_after(self, seconds: float) -> bool:
        time.sleep(seconds)
        with self._lock:
            if self._waiting and time.monotonic() >= self._deadline:
                self._change_worker()
            self._is_watched = bool(self._waiting)
            return self._is_watched


_NAME = "ScriptRunner.scriptThread"
RUNS = Turns(0.1)


def _start(runner: ScriptRunner) -> None:
    def run() -> None:
        runner._script_thread = threading.current_thread()
        try:
            runner._run_script_thread()
        finally:
            runner._script_thread = None

    RUNS.add(run)


def install() -> None:
    """Queue each run, for which Streamlit would start a thread."""
    ScriptRunner.start = _start  # type: ignore[method-assign, assignment]
