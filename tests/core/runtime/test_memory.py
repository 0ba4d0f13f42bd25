import random
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from core import InputError
from core.games import notebook
from core.runtime import cache, machine, memory, pool
from core.runtime.cache import RESULTS, ResultCache
from core.runtime.memory import BUDGET, MB, Budget, Holding
from core.runtime.pool import Job
from core.tournament import icm
from core.tournament.push_fold import Table, solve

PATIENCE = 60


class Caller:
    """A thread that reserves memory, and holds it until it is told to finish."""

    def __init__(self, budget, megabytes):
        self.place, self.is_leaving = 0, False
        self.has_memory, self._finish = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, args=(budget, megabytes), daemon=True)
        self._thread.start()
        until(lambda: self.place or self.has_memory.is_set())

    def _listen(self, progress):
        self.place = progress.place
        if self.is_leaving:
            raise InterruptedError

    def _run(self, budget, megabytes):
        try:
            with budget.reserve(megabytes * MB, Job(None, self._listen).part()):
                self.has_memory.set()
                self._finish.wait(PATIENCE)
        except InterruptedError:
            pass

    def finish(self):
        self.is_leaving = True
        self._finish.set()
        self._thread.join(PATIENCE)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def never_queued():
    def listen(progress):
        assert not progress.place

    return Job(None, listen)


def test_work_waits_in_order_and_hears_its_place_while_light_work_passes():
    budget = Budget(100 * MB)
    first, second, third = (Caller(budget, size) for size in (60, 95, 20))
    assert (first.place, second.place, third.place) == (0, 1, 2)  # The third would fit.
    with budget.reserve(memory.LIGHT_BYTES, never_queued()):
        pass
    first.finish()
    until(lambda: second.has_memory.is_set() and third.place == 1)
    assert (second.place, budget.used_bytes) == (0, 95 * MB)
    second.finish()
    assert third.has_memory.wait(PATIENCE)
    third.finish()
    assert budget.used_bytes == 0


def test_work_that_is_cancelled_leaves_the_queue():
    budget = Budget(100 * MB)
    first, second, third = (Caller(budget, size) for size in (60, 95, 20))
    second.finish()
    assert third.has_memory.wait(PATIENCE)
    assert (second.has_memory.is_set(), budget.used_bytes) == (False, 80 * MB)
    first.finish()
    third.finish()


def test_what_can_never_fit_is_refused_with_advice():
    with pytest.raises(InputError, match=r"about 101 MB .* for 100 MB\. Use fewer sizes"):
        Budget(100 * MB).reserve(101 * MB, never_queued(), advice="Use fewer sizes.").__enter__()


def test_nested_work_in_a_full_budget_finishes_and_passes_it_by_one_job_at_most():
    budget, peaks, full = Budget(100 * MB), [], threading.Barrier(2)

    def work(number):
        with budget.reserve(50 * MB, Job()):
            if number < 2:
                full.wait(PATIENCE)
            with budget.reserve(30 * MB, Job()):
                peaks.append(budget.used_bytes)
                time.sleep(random.Random(number).random() / 100)

    with ThreadPoolExecutor(8) as threads:
        pair = [threads.submit(work, number) for number in range(2)]
        until(lambda: peaks)
        for done in [*pair, *[threads.submit(work, number) for number in range(2, 12)]]:
            done.result(PATIENCE)
    assert (len(peaks), max(peaks), budget.used_bytes) == (12, 130 * MB, 0)


def test_a_chunk_on_the_pool_never_waits():
    budget = Budget(100 * MB)

    def chunk():
        with budget.reserve(50 * MB, never_queued()):
            return "done"

    with budget.reserve(100 * MB, Job()):
        assert Job().run(chunk) == "done"


def test_work_with_memory_does_not_follow_an_equal_request_that_waits_for_it(monkeypatch):
    budget, results, places = Budget(100 * MB), ResultCache(MB), []
    monkeypatch.setattr(cache, "BUDGET", budget)
    job = Job(None, lambda progress: places.append(progress.place))
    with ThreadPoolExecutor(1) as threads, budget.reserve(80 * MB, Job()):
        waiting = threads.submit(results.get, ("key",), lambda: 1, job, memory=50 * MB)
        until(lambda: places)
        assert results.get(("key",), lambda: 1, Job(), memory=10 * MB) == 1
    assert waiting.result() == 1


def filled(budget, megabytes):
    holding = Holding()
    with budget.use(holding, megabytes * MB, never_queued()):
        holding.kept["result"] = 1
    return holding


def test_idle_results_make_way_the_abandoned_at_once_and_then_the_oldest():
    budget = Budget(100 * MB, grace_seconds=PATIENCE)
    old, new, left = (filled(budget, 30) for _ in range(3))
    left.is_abandoned = True
    newest = filled(budget, 40)
    assert [bool(one.kept) for one in (old, new, left, newest)] == [True, True, False, True]
    waiting = Caller(budget, 20)
    assert waiting.place == 1
    waiting.finish()

    budget = Budget(100 * MB, grace_seconds=0)
    old, new = filled(budget, 40), filled(budget, 40)
    newest = filled(budget, 40)
    assert [bool(one.kept) for one in (old, new, newest)] == [False, True, True]


def test_a_result_in_use_stays_and_a_forgotten_one_stops_counting():
    budget = Budget(100 * MB, grace_seconds=0)
    holding = filled(budget, 90)
    with budget.use(holding, 90 * MB, never_queued()):
        waiting = Caller(budget, 20)
        budget.let_go(holding)
        assert (waiting.place, holding.kept) == (1, {"result": 1})
        waiting.finish()
    del holding
    assert budget.used_bytes == 0


def test_equal_requests_share_a_result_too_large_for_the_cache():
    results, computed, following = ResultCache(1), [], set()

    def compute():
        until(lambda: len(following) == 3)
        computed.append(1)
        return "result"

    def ask(number):
        return results.get(("key",), compute, Job(None, lambda _: following.add(number)))

    with ThreadPoolExecutor(4) as threads:
        assert (list(threads.map(ask, range(4))), computed) == (["result"] * 4, [1])


LARGEST = notebook.Rules(max_stake=999, rounds=1000)
HEAVY = {
    "notebook": lambda: notebook.totals(LARGEST, notebook.proportional(LARGEST)),
    "icm": lambda: icm(np.arange(1, 20_001), [3, 2, 1], threads=2),
    "one deck": lambda: solve(Table(range(7, 14), payouts=[5, 3, 2]), one_deck=True, threads=2),
}


@pytest.mark.parametrize("name", HEAVY)
def test_heavy_work_states_about_what_it_takes(name, monkeypatch):
    HEAVY[name]()  # Loads the kernels and tables.
    RESULTS.clear()
    stated, reserve = [], BUDGET.reserve
    monkeypatch.setattr(
        BUDGET, "reserve", lambda *given: stated.append(given[0]) or reserve(*given)
    )
    tracemalloc.start()
    try:
        HEAVY[name]()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert memory.LIGHT_BYTES < max(stated) > 0.8 * peak


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/", {"memory.max": "690000000"}),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": "690000000"}),
        ("3:cpu:/\n4:memory:/docker/unseen", {"memory/memory.limit_in_bytes": "690000000"}),
    ],
)
def test_the_containers_limit_is_found(tmp_path, groups, files):
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    without = machine.memory_bytes(tmp_path)
    for name, text in (texts | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert machine.memory_bytes(tmp_path) == 690 * MB < without


def test_only_the_pools_threads_are_workers():
    assert (pool.is_worker(), Job().run(pool.is_worker)) == (False, True)
