import threading

import numpy as np
import pytest

from core.equity import equity, grid
from core.runtime import pool
from core.runtime.pool import Job
from tests.core.runtime.stopping import PATIENCE, StopError


def stop(_progress):
    raise StopError


@pytest.mark.skipif(pool.CORES < 2, reason="needs two cores")
def test_chunks_run_together_and_come_back_in_order():
    second_done = threading.Event()

    def work(chunk):
        assert chunk != 0 or second_done.wait(PATIENCE)
        if chunk == 1:
            second_done.set()
        return chunk

    assert list(Job(2).map(work, range(50))) == list(range(50))


def test_a_cancelled_job_starts_no_more_chunks():
    started = []

    def work(part):
        started.append(part)
        return np.ones(1)

    with pytest.raises(StopError):
        Job(2, stop).total(work, 10_000, seconds_each=1)
    assert 1 <= len(started) <= 9


def test_a_short_watched_job_leaves_the_pool_alone_once_nothing_can_compile(monkeypatch):
    monkeypatch.setattr(pool, "COMPILED", threading.Event())
    threads = []

    def work(_part):
        threads.append(threading.current_thread())
        return np.ones(1)

    for _ in range(2):
        with pytest.raises(StopError):
            Job(2, stop).total(work, 1, seconds_each=1e-6)
        pool.COMPILED.set()
    assert [thread is threading.current_thread() for thread in threads] == [False, True]


def test_progress_refines_an_estimate_and_can_cancel():
    seen = []
    result = grid(4, "25%", seed=91, error=0.001, progress=seen.append)
    errors = [step.estimate.stderrs().max() for step in seen if step.estimate]
    assert errors[0] > errors[-1] >= result.stderrs().max()
    with pytest.raises(StopError):
        equity(["random"] * 9, deals=2_000_000_000, progress=stop)
