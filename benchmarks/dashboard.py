"""The pages beside a bare Streamlit page that draws one heatmap, with the same configuration."""

import random
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import Browser, sync_playwright

from ui import links
from ui.catalog import PAGES

from .measure import Row, verdict
from .server import LAUNCH, ROOT, Server, open_browser, serve
from .visitors import Visit, visitor

_BARE = (
    *(sys.executable, "-m", "streamlit", "run", str(ROOT / "benchmarks" / "baseline" / "bare.py")),
    "--server.fileWatcherType=none",
)
_HEAVY = (
    "starting_hands?players=6&opponents=QQ%2B,AK",
    "starting_hands?players=3&dead=AsKd7c&compare=side&players2=2&dead2=AsKd7c",
    "starting_hands?players=10&opponents=20%25&board=Jh7h2c&layout=triangles",
)
_HEAVIEST = {
    "sampling": "starting_hands?players=10&opponents=8%25&error=0.0001",
    "future hands": "icm?view=future&stacks=45,25,20,10&big-blind=2&future-hands=3",
}
_VISITORS, _RERUNS_EACH = 20, 100
# Each visitor reads for up to this long before changing an input.
_LONGEST_PAUSE_SECONDS = 4.0

Links = Callable[[random.Random], str]


def _cpu_seconds(server: Server) -> float:
    return float(sum(psutil.Process(server.pid).cpu_times()[:2]))


def _wait_until_idle(server: Server) -> None:
    time.sleep(6)  # The engine's warm-up starts a little after the first page.
    while psutil.Process(server.pid).cpu_percent(1) > 5:
        pass


@contextmanager
def _memory(server: Server) -> Iterator[list[float]]:
    """Give a list that grows by the server's size in megabytes, 20 times a second."""
    process, done, sizes = psutil.Process(server.pid), threading.Event(), list[float]()

    def watch() -> None:
        while not done.wait(0.05):
            sizes.append(process.memory_info().rss / 1e6)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield sizes
    finally:
        done.set()
        watcher.join()


def _first_chart(browser: Browser, command: Sequence[str], link: str) -> float:
    """Return the seconds from starting a server with no compiled kernels to its first chart."""
    with tempfile.TemporaryDirectory() as kernels, browser.new_page() as page:
        started = time.perf_counter()
        with serve(command, variables={"NUMBA_CACHE_DIR": kernels}) as server:
            page.goto(f"{server.url}/{link}")
            page.wait_for_selector(".heatmap-label")
            return time.perf_counter() - started


def _start_row() -> Row:
    with sync_playwright() as playwright:
        if (browser := open_browser(playwright)) is None:
            return Row("Cold start to first chart", "no browser found", "", "")
        jobs = (LAUNCH, "starting_hands"), (_BARE, "")
        ours, bare = np.min([[_first_chart(browser, *job) for job in jobs] for _ in range(3)], 0)
    target = verdict("at most 1.5x", ours <= 1.5 * bare)
    return Row(
        "Cold start to first chart",
        f"{ours:.1f} s",
        f"bare {bare:.1f} s",
        f"{ours / bare:.2f}x",
        target,
    )


def _rerun(server: Server, link: str, times: int) -> tuple[float, int]:
    """Return the server's CPU seconds for each further run of a page, and its charts."""
    with visitor(server) as tab:
        charts = [tab.open(link) for _ in range(2)][-1].charts
        before = _cpu_seconds(server)
        for _ in range(times):
            tab.open(link)
        return (_cpu_seconds(server) - before) / times, charts


def _rerun_rows(server: Server, bare: Server) -> Iterator[Row]:
    for route in PAGES:
        (ours, charts), (theirs, _) = _rerun(server, route, 25), _rerun(bare, "", 50)
        ratio = ours / charts / theirs
        yield Row(
            f"Rerun of `{route}`, {charts} chart{'s' * (charts > 1)}",
            f"{1000 * ours:.0f} ms CPU",
            f"bare {1000 * theirs:.1f} ms",
            f"{ratio:.1f}x a chart",
            verdict("at most 2x", ratio <= 2),
        )


def _changed_input(rng: random.Random) -> str:
    """Return a page with an input that is probably new to the server, or one of its examples."""
    size = rng.randint(20, 200)
    page = rng.choice(list(PAGES.values()))
    changes = {
        "starting_hands": f"opponents={size / 4}%25",
        "equity": f"p1=AKs&p2={size / 4}%25&board=Jh7h2c",
        "pot_odds": f"bet={size}",
        "fold_equity": f"bet={size}",
        "icm": f"stacks=5000,3000,{10 * size}",
        "bubble": f"stacks=4500,2500,2000,{300 + 10 * size}",
        "deals": f"stacks=5000,3000,{10 * size}",
        "push_fold": f"stacks={size / 10},{size / 10}",
    }
    example = links.query_string(rng.choice(list(page.examples.values())))
    return f"{page.route}?{changes.get(page.route, example)}"


def _crowd(server: Server, choose: Links, reruns: int, pause: float) -> list[Visit]:
    def browse(seed: int) -> list[Visit]:
        rng, visits = random.Random(seed), []
        with visitor(server) as tab:
            for _ in range(reruns):
                time.sleep(rng.uniform(0, pause))
                visits.append(tab.open(choose(rng)))
        return visits

    with ThreadPoolExecutor(_VISITORS) as pool:
        return [visit for visits in pool.map(browse, range(_VISITORS)) for visit in visits]


def _crowd_rows(server: Server, bare: Server) -> Iterator[Row]:
    with _memory(server) as sizes:
        visits = _crowd(server, _changed_input, _RERUNS_EACH, _LONGEST_PAUSE_SECONDS)
    baseline = _crowd(bare, lambda _: "", _RERUNS_EACH // 10, _LONGEST_PAUSE_SECONDS)
    ours, theirs = (np.percentile([one.seconds for one in run], 95) for run in (visits, baseline))
    errors = sum(visit.errors for visit in visits)
    yield Row(
        f"{_VISITORS} visitors, 95th-percentile wait",
        f"{1000 * ours:.0f} ms, {errors} errors",
        f"bare {1000 * theirs:.0f} ms",
        f"{ours / theirs:.1f}x",
        verdict("at most 3x", ours <= 3 * theirs and not errors),
    )
    _, second, _, last = (np.median(part) for part in np.array_split(sizes, 4))
    yield Row(
        f"Peak memory over their {len(visits):,} reruns",
        f"{max(sizes):.0f} MB",
        f"2nd quarter {second:.0f} MB",
        f"last quarter {last / second:.2f}x",
        verdict("under 650 MB, level", max(sizes) < 650 and last < 1.05 * second),
    )


def _same_link_row(server: Server) -> Row:
    link = "starting_hands?players=5&opponents=30%25&error=0.0004&seed="
    before = _cpu_seconds(server)
    with visitor(server) as tab:
        tab.open(f"{link}2")
    alone = _cpu_seconds(server) - before
    _crowd(server, lambda _: f"{link}3", 1, 0)
    together = _cpu_seconds(server) - before - alone
    job = f"{_VISITORS} visitors open one new link"
    return Row(
        job, f"{together:.1f} s CPU", f"one visitor {alone:.1f} s", f"{together / alone:.1f}x"
    )


def _neighbour_rows(server: Server) -> Iterator[Row]:
    def median_wait(first: int) -> float:
        waits = [tab.open(f"icm?stacks=5000,3000,{first + step}").seconds for step in range(30)]
        return float(np.median(waits))

    with visitor(server) as tab:
        for name, link in _HEAVIEST.items():
            quiet = median_wait(1000)
            with visitor(server) as neighbour:
                neighbour.ask(link)
                time.sleep(1)
                busy = median_wait(2000)
            _wait_until_idle(server)
            yield Row(
                f"A wait beside the heaviest job: {name}",
                f"{1000 * busy:.0f} ms",
                f"alone {1000 * quiet:.0f} ms",
                f"{busy / quiet:.2f}x",
                verdict("at most 2x", busy <= 2 * quiet),
            )


def rows() -> Iterator[Row]:
    """Measure a server that starts with no compiled kernels."""
    yield _start_row()
    with (
        tempfile.TemporaryDirectory() as kernels,
        serve(_BARE) as bare,
        serve(variables={"NUMBA_CACHE_DIR": kernels}) as server,
    ):
        with _memory(server) as sizes, visitor(server) as tab:
            for link in (*_HEAVY, *PAGES):
                tab.open(link)
            _wait_until_idle(server)
        compiled = len(list(Path(kernels).rglob("*.nbc")))
        target = verdict("under 500 MB", max(sizes) < 500)
        yield Row(
            f"Peak memory, compiling {compiled} kernels", f"{max(sizes):.0f} MB", "", "", target
        )
        yield from _rerun_rows(server, bare)
        yield _same_link_row(server)
        yield from _neighbour_rows(server)
        yield from _crowd_rows(server, bare)
