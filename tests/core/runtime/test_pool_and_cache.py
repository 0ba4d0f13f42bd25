import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from core.equity import equity, grid
from core.runtime import pool
from core.runtime.cache import ResultCache
from core.runtime.pool import Job

PATIENCE = 60


class StopError(Exception):
    pass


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


def test_the_cache_drops_the_least_recently_used_to_stay_within_its_bytes():
    cache, computed = ResultCache(35_000), []

    def get(name, size=1000):
        return cache.get((name,), lambda: computed.append(name) or np.zeros(size), Job())

    for name in "abcadab":
        get(name)
        assert cache.used_bytes <= 35_000
    assert "".join(computed) == "abcdb"
    assert len(get("huge", 10_000)) == 10_000
    assert cache.used_bytes <= 35_000


def test_callers_who_ask_together_share_one_computation():
    cache, computed, waiting = ResultCache(10**6), [], set()
    all_waiting = threading.Event()

    def compute():
        computed.append(all_waiting.wait(PATIENCE))
        return 42

    def ask(caller):
        def listen(_progress):
            waiting.add(caller)
            if len(waiting) == 7:
                all_waiting.set()

        return cache.get(("same",), compute, Job(listener=listen))

    with ThreadPoolExecutor(8) as callers:
        assert list(callers.map(ask, range(8))) == [42] * 8
    assert computed == [True]


def test_a_waiting_caller_takes_over_from_a_cancelled_one():
    cache, leading, following = ResultCache(10**6), threading.Event(), threading.Event()

    def give_up():
        leading.set()
        following.wait(PATIENCE)
        raise StopError

    with ThreadPoolExecutor(1) as callers:
        leader = callers.submit(cache.get, ("same",), give_up, Job())
        leading.wait(PATIENCE)
        assert cache.get(("same",), lambda: 42, Job(listener=lambda _: following.set())) == 42
        assert isinstance(leader.exception(), StopError)
