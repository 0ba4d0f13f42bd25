"""The pages beside a bare Streamlit page that draws one heatmap, with the same configuration."""

import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from ui.app.menu import pages

from .crowd import busy_rows, neighbour_rows, reader_rows, same_link_row
from .measure import Row, verdict
from .server import LAUNCH, ROOT, Server, open_browser, serve
from .usage import cpu_seconds, memory, wait_until_idle
from .visitors import visitor

_BARE = (
    *(sys.executable, "-m", "streamlit", "run", str(ROOT / "benchmarks" / "baseline" / "bare.py")),
    "--server.fileWatcherType=none",
)
_HEAVY = (
    "starting_hands?players=6&opponents=QQ%2B,AK",
    "starting_hands?players=3&dead=AsKd7c&compare=side&players2=2&dead2=AsKd7c",
    "starting_hands?players=10&opponents=20%25&board=Jh7h2c&layout=triangles",
)
_RERUNS = 100


def _first_chart(browser: Browser, command: Sequence[str], link: str) -> float:
    """Return the seconds from starting a server with no compiled kernels to its first chart."""
    with tempfile.TemporaryDirectory() as kernels, browser.new_page() as page:
        started = time.perf_counter()
        with serve(command, variables={"NUMBA_CACHE_DIR": kernels}) as server:
            page.goto(f"{server.url}/{link}")
            # Waiting for a selector would look only twice a second.
            page.wait_for_function("document.querySelector('.heatmap-label')", polling="raf")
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


def _rerun_rows(server: Server, bare: Server) -> Iterator[Row]:
    for route in pages():
        with visitor(server) as tab, visitor(bare) as bare_tab:
            for _ in range(3):
                charts = tab.open(route).charts
                bare_tab.open("")
            before = np.array([cpu_seconds(server), cpu_seconds(bare)])
            for _ in range(_RERUNS):
                tab.open(route)
                bare_tab.open("")
            ours, theirs = ([cpu_seconds(server), cpu_seconds(bare)] - before) / _RERUNS
        ratio = ours / charts / theirs
        yield Row(
            f"Rerun of `{route}`, {charts} chart{'s' * (charts > 1)}",
            f"{1000 * ours:.1f} ms CPU",
            f"bare {1000 * theirs:.1f} ms",
            f"{ratio:.1f}x a chart",
            verdict("at most 2x", ratio <= 2),
        )


def rows() -> Iterator[Row]:
    """Measure a server that starts with no compiled kernels."""
    yield _start_row()
    with (
        tempfile.TemporaryDirectory() as kernels,
        serve(_BARE) as bare,
        serve(variables={"NUMBA_CACHE_DIR": kernels}) as server,
    ):
        with memory(server) as sizes, visitor(server) as tab:
            for link in (*_HEAVY, *pages()):
                tab.open(link)
            wait_until_idle(server)
        compiled = len(list(Path(kernels).rglob("*.nbc")))
        target = verdict("under 500 MB", max(sizes) < 500)
        yield Row(
            f"Peak memory, compiling {compiled} kernels", f"{max(sizes):.0f} MB", "", "", target
        )
        yield from _rerun_rows(server, bare)
        yield same_link_row(server)
        yield from neighbour_rows(server)
        yield from reader_rows(server, bare)
        yield from busy_rows(bare)
