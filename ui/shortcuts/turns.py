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
from functools import partial

from streamlit.runtime.scriptrunner import ScriptRunner

from ui import interpreter

_THREAD_NAME = "ScriptRunner.scriptThread"
# An idle thread ends after this long, and lets go of the last session that it served.
_IDLE_SECONDS = 5.0


class Turns:
    """A queue of work. After `longest_seconds` the next piece starts anyway, on a new thread."""

    def __init__(self, longest_seconds: float) -> None:
        self._longest_seconds, self._deadline = longest_seconds, 0.0
        self._waiting = deque[Callable[[], object]]()
        self._lock = threading.Condition()
        self._worker: threading.Thread | None = None
        self._is_watched = self._is_idle = False

    def add(self, work: Callable[[], object]) -> None:
        """Have some work done, when all that came before it has had its turn."""
        with self._lock:
            self._waiting.append(work)
            if self._worker is None:
                self._change_worker()
            elif self._is_idle:
                self._is_idle, self._deadline = False, time.monotonic() + self._longest_seconds
                self._lock.notify()
            elif not self._is_watched:
                self._is_watched = True
                threading.Thread(target=self._watch, daemon=True).start()

    def give_way(self) -> None:
        """Let the next piece start. The one that calls this goes on beside it."""
        with self._lock:
            if self._worker is threading.current_thread():
                self._change_worker()

    def _change_worker(self) -> None:
        if self._worker:
            interpreter.begin_long_work(self._worker)
        self._worker, self._deadline = None, time.monotonic() + self._longest_seconds
        if self._waiting:
            self._worker = threading.Thread(target=self._work, name=_THREAD_NAME, daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while work := self._next():
            try:
                Context().run(work)  # No piece sees the context variables of the one before.
            except BaseException:
                logging.getLogger(__name__).exception("A run failed")
        interpreter.end_long_work(threading.current_thread())

    def _next(self) -> Callable[[], object] | None:
        with self._lock:
            if self._worker is not threading.current_thread():
                return None
            if not self._waiting:
                self._is_idle = True
                self._lock.wait(_IDLE_SECONDS)
            if self._worker is not threading.current_thread():
                return None
            if not self._waiting:
                self._worker, self._is_idle = None, False
                return None
            self._deadline = time.monotonic() + self._longest_seconds
            return self._waiting.popleft()

    def _watch(self) -> None:
        while True:
            time.sleep(max(self._deadline - time.monotonic(), 0))
            with self._lock:
                if not self._waiting:
                    self._is_watched = False
                    return
                if time.monotonic() >= self._deadline:
                    self._change_worker()


RUNS = Turns(longest_seconds=0.1)
# Each session's run that has yet to start.
_WAITING: dict[str, ScriptRunner] = {}
_WAITING_LOCK = threading.Lock()


def queue(runner: ScriptRunner) -> None:
    """Queue a run. If its session has one waiting, it takes over that one's place and clicks."""
    session, requests = runner._session_id, runner._requests
    with _WAITING_LOCK:
        outdated, _WAITING[session] = _WAITING.get(session), runner
        if outdated:
            latest, requests._rerun_data = requests._rerun_data, outdated._requests._rerun_data
            requests.request_rerun(latest)
        else:
            RUNS.add(partial(_run, session))


def _run(session: str) -> None:
    with _WAITING_LOCK:
        runner = _WAITING.pop(session)
    runner._script_thread = threading.current_thread()
    try:
        runner._run_script_thread()
    finally:
        runner._script_thread = None  # Or it would take the next run for its own.


def install() -> None:
    """Queue each run, for which Streamlit would start a thread."""
    ScriptRunner.start = queue  # type: ignore[method-assign, assignment]
