import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.server import serve
from benchmarks.visitors import visitor
from core import settings
from core.runtime.cache import RESULTS
from tests.support.app import PAGES, errors, open_page
from tests.support.helpers import ROOT


def python(*arguments, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_the_host_sets_the_threads_and_the_cache():
    code = (
        "from core.runtime import cache, pool; print(pool.Job().threads, cache.RESULTS.max_bytes)"
    )
    done = python("-c", code, HOLDEM_LAB_THREADS=1, HOLDEM_LAB_CACHE_MB=3)
    assert done.stdout.split() == ["1", str(3 * 2**20)]


def test_the_host_sets_the_memory():
    code = "from core.runtime.memory import BUDGET; print(BUDGET.capacity)"
    sizes = [python("-c", code, HOLDEM_LAB_MEMORY_MB=limit).stdout for limit in (9000, 9100)]
    assert int(sizes[0]) + 100_000_000 == int(sizes[1]) < 9_100_000_000


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a priority for each thread.")
@pytest.mark.parametrize("is_server", [True, False])
def test_only_a_servers_pool_works_in_the_background(is_server):
    code = (
        f"import os; from core.runtime import pool; {is_server} and pool.IN_BACKGROUND.set(); "
        "print(os.nice(0), pool.Job().run(lambda: os.nice(0)), os.nice(0))"
    )
    before, in_pool, after = map(int, python("-c", code).stdout.split())
    assert (in_pool, after) == (min(before + 10 * is_server, 19), before)


def test_work_past_the_hosts_limit_stops_with_a_message(monkeypatch):
    RESULTS.clear()
    monkeypatch.setattr(settings, "PAGE_SECONDS", 0)
    (message,) = errors(open_page("push_fold?view=chart"))
    assert "stops any one piece of work" in message


def test_the_server_refuses_a_bad_setting_before_it_starts():
    done = python("launch.py", "serve", "--help", HOLDEM_LAB_CACHE_MB="lots")
    assert (done.returncode, done.stdout) == (2, "")
    assert "HOLDEM_LAB_CACHE_MB" in done.stderr


def test_visitors_who_were_waiting_for_a_restart_all_get_their_pages():
    def visit(route):
        with visitor(server) as tab:
            return tab.open(route)

    with serve() as server, ThreadPoolExecutor(len(PAGES)) as pool:
        visits = list(pool.map(visit, PAGES))
    assert [(one.errors, one.charts > 0) for one in visits] == [(0, True)] * len(PAGES)


def test_the_old_switch_for_shortcuts_is_harmless():
    assert python("launch.py", "range", "AA", HOLDEM_LAB_SHORTCUTS="of").returncode == 0
