"""Have Python change threads quickly, for as long as any long work goes on beside the runs.

A run gives up the GIL hundreds of times, and would wait 5 ms to get it back from such work. At
other times, quick changes only interrupt the run.
"""

import sys
import threading

_USUAL_SECONDS, _QUICK_SECONDS = sys.getswitchinterval(), 0.0005
_LOCK = threading.Lock()
_LONG_WORK = set[object]()


def begin_long_work(name: object) -> None:
    """Note that some long work has begun, or is about to."""
    with _LOCK:
        _LONG_WORK.add(name)
        sys.setswitchinterval(_QUICK_SECONDS)


def end_long_work(name: object) -> None:
    """Note that some work is over, whether or not it was long."""
    with _LOCK:
        _LONG_WORK.discard(name)
        if not _LONG_WORK:
            sys.setswitchinterval(_USUAL_SECONDS)
