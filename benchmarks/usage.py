"""Watch what a server uses."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from .server import Server


def cpu_seconds(server: Server) -> float:
    """Return the CPU time that a server has used."""
    return float(sum(psutil.Process(server.pid).cpu_times()[:2]))


def wait_until_idle(server: Server) -> None:
    """Wait until a server has nothing left to do."""
    time.sleep(6)  # The engine's warm-up starts a little after the first page.
    while psutil.Process(server.pid).cpu_percent(1) > 5:
        pass


@contextmanager
def memory(server: Server) -> Iterator[list[float]]:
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
