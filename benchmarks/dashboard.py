"""The pages beside a bare Streamlit page that draws one heatmap, with the same configuration."""

import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from ui.app.menu import pages

from .changes import STEPS, changed
from .crowd import busy_row, neighbour_rows, reader_rows, same_link_row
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
_TARGET_CPU_SECONDS = 0.1


def _first_chart(
    browser: Browser, command: Sequence[str], link: str, variables: Mapping[str, str] = {}
) -> float:
    """Return the seconds from starting a server with no compiled kernels to its first chart."""
    with tempfile.TemporaryDirectory() as kernels, browser.new_page() as page:
        started = time.perf_counter()
        with serve(command, variables={"NUMBA_CACHE_DIR": kernels, **variables}) as server:
            page.goto(f"{server.url}/{link}")
            # Waiting for a selector would look only twice a second.
            page.wait_for_function("document.querySelector('.heatmap-label')", polling="raf")
            return time.perf_counter() - started


def _start_rows() -> Iterator[Row]:
    job = "Cold start to first chart"
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as blocked:
        if (browser := open_browser(playwright)) is None:
            yield Row(job, "no browser found", "", "")
            return
        jobs = (LAUNCH, "starting_hands"), (_BARE, "")
        ours, bare = np.min([[_first_chart(browser, *job) for job in jobs] for _ in range(3)], 0)
        yield Row(job, f"{ours:.1f} s", f"bare {bare:.1f} s", f"{ours / bare:.2f}x")
        Path(blocked, "numba.py").write_text("import threading\nthreading.Event().wait()\n")
        without = _first_chart(browser, *jobs[0], {"PYTHONPATH": blocked})
    target = verdict("does not wait for numba", without < 2 * ours)
    yield Row(f"{job}, if numba never loads", f"{without:.1f} s", "", "", target)


def _cpu_for(server: Server, links: Sequence[str]) -> tuple[float, float]:
    """Return the mean CPU time that a server takes for a link: to its first chart, and in all."""
    to_chart, started = 0.0, cpu_seconds(server)
    with visitor(server) as tab:
        for link in links:
            before = cpu_seconds(server)
            tab.ask(link)
            charts = (one for one in tab.run() if one.delta.new_element.HasField("plotly_chart"))
            first, *_ = (cpu_seconds(server) for _ in charts)
            to_chart += first - before
    return to_chart / len(links), (cpu_seconds(server) - started) / len(links)


def change_rows(server: Server, bare: Server) -> Iterator[Row]:
    """Measure what a changed input costs on each page's first view."""
    for route in pages():
        links = [link for step in STEPS[::6] if (link := changed(route, step))]
        if not links:
            continue
        _cpu_for(server, [route, links.pop()])
        (chart, whole), (theirs, _) = _cpu_for(server, links), _cpu_for(bare, [""] * len(links))
        yield Row(
            f"A changed input on `{route}`",
            f"{1000 * chart:.0f} ms CPU, page {1000 * whole:.0f}",
            f"bare {1000 * theirs:.1f} ms",
            f"{chart / theirs:.1f}x",
            verdict(f"at most {1000 * _TARGET_CPU_SECONDS:.0f} ms", chart <= _TARGET_CPU_SECONDS),
        )


def rows() -> Iterator[Row]:
    """Measure a server that starts with no compiled kernels."""
    yield from _start_rows()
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
        yield from change_rows(server, bare)
        yield same_link_row(server)
        yield from neighbour_rows(server)
        yield from reader_rows(server, bare)
        yield busy_row(server, bare)
