"""A real server and a real browser, for the benchmark and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Error, Page, Playwright

from cli.health import is_up

ROOT = Path(__file__).resolve().parent.parent
LAUNCH = (sys.executable, str(ROOT / "launch.py"), "serve")

_START_SECONDS = 120
_QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_IS_STILL = """() => {
    const app = document.querySelector("[data-test-script-state=notRunning]:has(h1)");
    const charts = [...document.querySelectorAll("[data-testid=stPlotlyChart]")];
    const titles = charts.map(chart => chart.querySelector(".gtitle"));
    const loading = document.querySelector("[data-testid=stSkeleton]");
    const before = window.holdemLabStill;
    const same = before?.titles.length === titles.length
        && titles.every((title, place) => title && title === before.titles[place]);
    const polls = app && !loading && same ? before.polls + 1 : 0;
    window.holdemLabStill = { titles, polls };
    return polls >= 6;
}"""


class Server(NamedTuple):
    """A running dashboard."""

    url: str
    pid: int
    port: int


def free_port() -> int:
    """Return a loopback port that nothing is using."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serve(
    command: Sequence[str] = LAUNCH,
    *,
    folder: Path = ROOT,
    variables: Mapping[str, str] = {},
    port: int = 0,
) -> Iterator[Server]:
    """Start a server on a loopback port, by default a free one, and stop it afterwards."""
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    process = subprocess.Popen(
        [*command, *flags], cwd=folder, env={**os.environ, **variables}, stdout=subprocess.DEVNULL
    )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not is_up(port, variables.get("STREAMLIT_SERVER_BASE_URL_PATH", "")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("The server did not start.")
            time.sleep(0.05)
        yield Server(f"http://127.0.0.1:{port}", process.pid, port)
    finally:
        process.kill()
        process.wait()


def open_browser(playwright: Playwright) -> Browser | None:
    """Start a headless Chromium, Chrome or Edge that is already installed, if there is one."""
    path = os.environ.get("HOLDEM_LAB_BROWSER") or shutil.which("chromium")
    if path:
        return playwright.chromium.launch(executable_path=path, args=_QUIET)
    for channel in (None, "chrome", "msedge"):
        try:
            return playwright.chromium.launch(channel=channel, args=_QUIET)
        except Error:
            continue
    return None


def settle(page: Page) -> None:
    """Wait until the page's script has run, its charts are drawn and nothing has moved since."""
    page.evaluate("window.holdemLabStill = null")
    page.wait_for_function(_IS_STILL, polling=100, timeout=180_000)
