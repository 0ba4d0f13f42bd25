"""A cold server's first chart, and its memory after heavy use."""

import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from ui.catalog import PAGES

from .measure import Row, verdict
from .server import open_browser, serve, settle

_HEAVY = (
    "starting_hands?players=6&opponents=QQ%2B,AK",
    "starting_hands?players=3&dead=AsKd7c&compare=side&players2=2&dead2=AsKd7c",
    "starting_hands?players=10&opponents=20%25&board=Jh7h2c&layout=triangles",
)
_MOST_MEGABYTES = 500


def rows() -> Iterator[Row]:
    """Measure a server that starts with no compiled kernels."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as kernels:
        browser = open_browser(playwright)
        if browser is None:
            yield Row("The dashboard", "no browser found", "", "")
            return
        page = browser.new_page()
        started = time.perf_counter()
        with serve(variables={"NUMBA_CACHE_DIR": kernels}) as server:
            process, done, sizes = psutil.Process(server.pid), threading.Event(), [0]

            def watch_memory() -> None:
                while not done.wait(0.02):
                    sizes.append(process.memory_info().rss)

            watcher = threading.Thread(target=watch_memory)
            watcher.start()
            try:
                page.goto(f"{server.url}/starting_hands?players=6")
                page.wait_for_selector(".heatmap-label")
                first_chart = time.perf_counter() - started
                compiled = len(list(Path(kernels).rglob("*.nbc")))
                for address in (*_HEAVY, *PAGES):
                    page.goto(f"{server.url}/{address}")
                    settle(page)
            finally:
                done.set()
                watcher.join()
    yield Row(
        "Cold start to first chart",
        f"{first_chart:.1f} s",
        "",
        f"{compiled} kernels compiled",
        verdict("none", compiled == 0),
    )
    peak = max(sizes) / 1e6
    target = verdict(f"under {_MOST_MEGABYTES} MB", peak < _MOST_MEGABYTES)
    yield Row("Server's peak memory", f"{peak:.0f} MB", "", "", target)
