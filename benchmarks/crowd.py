"""How a server treats visitors who use it at the same time."""

import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numpy as np

from ui.app.menu import Page, pages
from ui.link import grammar

from .changes import STEPS, changed
from .measure import Row, verdict
from .server import Server
from .usage import cpu_seconds, memory, wait_until_idle
from .visitors import Visit, visitor

_HEAVIEST = {
    "sampling": "starting_hands?players=10&opponents=8%25&error=0.0001",
    "future hands": "icm?view=future&stacks=45,25,20,10&big-blind=2&future-hands=3",
}
_VISITORS, _RERUNS_EACH, _BUSY_RERUNS_EACH = 20, 100, 20
# Where readers change an input. On the other pages they open an example.
_CHANGED_PAGES = (
    "starting_hands",
    "equity",
    "pot_odds",
    "fold_equity",
    "icm",
    "bubble",
    "deals",
    "push_fold",
)
_TARGET_WAIT_SECONDS = 0.25
# A reader looks at the page for up to this long before changing an input.
_LONGEST_PAUSE_SECONDS = 4.0
_TURN_SECONDS = 15.0

Links = Callable[[random.Random], str]
# A crowd's visits to our pages, and to the bare page.
_Round = tuple[list[Visit], list[Visit]]


def _examples(page: Page) -> list[str]:
    return [f"{page.route}?{grammar.query_string(values)}" for values in page.examples.values()]


def _changed_input(rng: random.Random) -> str:
    """Return a page with one of its examples, or with an input that is probably new."""
    step = rng.choice(STEPS)
    page = rng.choice([page for page in pages().values() if page.group])
    example = rng.choice(_examples(page))
    return (page.route in _CHANGED_PAGES and changed(page.route, step)) or example


def _crowd(server: Server, choose: Links, reruns: int) -> list[Visit]:
    def browse(seed: int) -> list[Visit]:
        rng = random.Random(seed)
        with visitor(server) as tab:
            return [tab.open(choose(rng)) for _ in range(reruns)]

    with ThreadPoolExecutor(_VISITORS) as pool:
        return [visit for visits in pool.map(browse, range(_VISITORS)) for visit in visits]


def _readers(server: Server, bare: Server) -> _Round:
    """Have a crowd that pauses go to each server in turn, since a host's speed drifts."""
    started, waiting = time.monotonic(), set[int]()
    visits, baseline = list[Visit](), list[Visit]()

    def browse(seed: int) -> None:
        rng, left = random.Random(seed), _RERUNS_EACH
        with visitor(server) as tab, visitor(bare) as bare_tab:
            while left:
                time.sleep(rng.uniform(0, _LONGEST_PAUSE_SECONDS))
                if (time.monotonic() - started) // _TURN_SECONDS % 2 == 0:
                    waiting.add(seed)
                    visits.append(tab.open(_changed_input(rng)))
                    waiting.remove(seed)
                    left -= 1
                elif not waiting:  # Our work must not slow the bare page.
                    baseline.append(bare_tab.open(""))

    with ThreadPoolExecutor(_VISITORS) as pool:
        list(pool.map(browse, range(_VISITORS)))
    return visits, baseline


def _wait_row(job: str, visits: _Round, *, whole: bool, target: float | None = None) -> Row:
    ours, bare = (
        float(
            np.percentile([visit.seconds if whole else visit.chart_seconds for visit in some], 95)
        )
        for some in visits
    )
    errors = sum(visit.errors for visit in visits[0])
    return Row(
        f"{_VISITORS} visitors {job}, 95th-percentile wait: {'whole page' if whole else 'chart'}",
        f"{1000 * ours:.0f} ms, {errors} errors",
        f"bare {1000 * bare:.0f} ms",
        f"{ours / bare:.1f}x",
        verdict(f"at most {1000 * target:.0f} ms", ours <= target and not errors) if target else "",
    )


def reader_rows(server: Server, bare: Server) -> Iterator[Row]:
    """Measure visitors who read between changes."""
    with memory(server) as sizes:
        visits, baseline = _readers(server, bare)
    for whole in (False, True):
        yield _wait_row("reading", (visits, baseline), whole=whole, target=_TARGET_WAIT_SECONDS)
    _, second, _, last = (np.median(part) for part in np.array_split(sizes, 4))
    yield Row(
        f"Peak memory over their {len(visits):,} reruns",
        f"{max(sizes):.0f} MB",
        f"2nd quarter {second:.0f} MB",
        f"last quarter {last / second:.2f}x",
        verdict("under 650 MB, level", max(sizes) < 650 and last < 1.05 * second),
    )


def busy_row(server: Server, bare: Server) -> Row:
    """Measure visitors who take their next step as soon as a page has finished."""
    visits = _crowd(server, _changed_input, _BUSY_RERUNS_EACH)
    baseline = _crowd(bare, lambda _: "", _BUSY_RERUNS_EACH)
    return _wait_row("without a pause", (visits, baseline), whole=True)


def same_link_row(server: Server) -> Row:
    """Compare the work for a crowd that opens one link with that for one visitor."""
    link = "starting_hands?players=5&opponents=30%25&error=0.0004&seed="
    before = cpu_seconds(server)
    with visitor(server) as tab:
        tab.open(f"{link}2")
    alone = cpu_seconds(server) - before
    _crowd(server, lambda _: f"{link}3", 1)
    together = cpu_seconds(server) - before - alone
    job = f"{_VISITORS} visitors open one new link"
    return Row(
        job, f"{together:.1f} s CPU", f"one visitor {alone:.1f} s", f"{together / alone:.1f}x"
    )


def neighbour_rows(server: Server) -> Iterator[Row]:
    """Compare the wait for a new answer beside each of the heaviest jobs with that alone."""
    stacks = count(2500)

    def median_wait() -> float:
        waits = [tab.open(f"icm?stacks=5000,3000,{next(stacks)}").seconds for _ in range(60)]
        return float(np.median(waits))

    with visitor(server) as tab:
        for name, link in _HEAVIEST.items():
            quiet = median_wait()
            with visitor(server) as neighbour:
                neighbour.ask(link)
                time.sleep(1)
                busy = median_wait()
            wait_until_idle(server)
            yield Row(
                f"A wait beside the heaviest job: {name}",
                f"{1000 * busy:.0f} ms",
                f"alone {1000 * quiet:.0f} ms",
                f"{busy / quiet:.2f}x",
                verdict("at most 2x", busy <= 2 * quiet),
            )
