import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from core.runtime.cache import ResultCache
from core.runtime.pool import Job
from tests.core.runtime.stopping import PATIENCE, StopError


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
