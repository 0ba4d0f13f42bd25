import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.server import serve
from benchmarks.visitors import visitor
from core import limits
from core.runtime.cache import RESULTS
from tests.support.app import errors, open_page
from tests.support.helpers import ROOT
from ui.catalog import PAGES

EVALUATE = "from core.evaluator import evaluate; print(evaluate('As Ks Qs Js Ts'))"


def python(*arguments, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def flip_a_byte(data):
    return data[: len(data) // 2] + bytes([data[len(data) // 2] ^ 1]) + data[len(data) // 2 + 1 :]


def test_a_damaged_or_unwritable_kernel_cache_only_costs_time(tmp_path):
    def check():
        done = python("-c", EVALUATE, NUMBA_CACHE_DIR=tmp_path)
        assert (done.stdout, done.stderr) == ("7462\n", "")

    check()
    for pattern, damage in (("*.nbc", flip_a_byte), ("*.nbi", lambda data: data[:40])):
        damaged = {path: damage(path.read_bytes()) for path in tmp_path.rglob(pattern)}
        assert damaged
        for path, data in damaged.items():
            path.write_bytes(data)
        check()
        assert all(path.read_bytes() != data for path, data in damaged.items())
    for path in list(tmp_path.rglob("*.nb?")):  # Not even root can write a file over a folder.
        path.unlink()
        path.mkdir()
    check()


def test_the_host_sets_the_threads_and_the_cache():
    code = "from core import cache, pool; print(pool.Job().threads, cache.RESULTS.max_bytes)"
    done = python("-c", code, HOLDEM_LAB_THREADS=1, HOLDEM_LAB_CACHE_MB=3)
    assert done.stdout.split() == ["1", str(3 * 2**20)]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a priority for each thread.")
@pytest.mark.parametrize("is_server", [True, False])
def test_only_a_servers_pool_works_in_the_background(is_server):
    code = (
        f"import os; from core import pool; {is_server} and pool.IN_BACKGROUND.set(); "
        "print(os.nice(0), pool.Job().run(lambda: os.nice(0)), os.nice(0))"
    )
    before, in_pool, after = map(int, python("-c", code).stdout.split())
    assert (in_pool, after) == (min(before + 10 * is_server, 19), before)


@pytest.mark.parametrize(
    ("value", "is_on"), [("", True), ("ON", True), (" Off", False), ("0", False)]
)
def test_the_host_can_turn_the_shortcuts_off(value, is_on):
    code = "from core import limits; print(limits.SHORTCUTS)"
    assert python("-c", code, HOLDEM_LAB_SHORTCUTS=value).stdout.strip() == str(is_on)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PAGE_SECONDS", "0"),
        ("PAGE_SECONDS", "lots"),
        ("PAGE_SECONDS", "1.5"),
        ("CACHE_MB", "1.5"),
        ("SHORTCUTS", "of"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    done = python("launch.py", "range", "AA", **{f"HOLDEM_LAB_{name}": value})
    assert done.returncode == 2
    assert done.stderr.startswith(f"holdem-lab: The variable HOLDEM_LAB_{name} must be")


def test_work_past_the_hosts_limit_stops_with_a_message(monkeypatch):
    RESULTS.clear()
    monkeypatch.setattr(limits, "PAGE_SECONDS", 0)
    (message,) = errors(open_page("push_fold?view=chart"))
    assert "stops any one piece of work" in message


def test_the_server_starts_before_the_engine_is_loaded():
    assert python("-c", "import sys, cli.serve; print('numpy' in sys.modules)").stdout == "False\n"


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
