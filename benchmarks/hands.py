"""Reading hand histories beside pokerkit, and how reading grows with the file."""

import io
import time
import tracemalloc
import warnings
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from functools import partial
from itertools import pairwise

from core.history import Hand, read_hands
from core.review.event import Event
from core.review.survey import Survey

from .made_hands import play, stars_text
from .measure import Row, race, verdict

_RACED, _JUDGED = 300, 60
_SIZES = (1_000, 10_000)
# Ten times the hands may cost this many times as much, and still count as linear.
_LINEAR = 12.5


def _pokerkit(text: str) -> int:
    from pokerkit import HandHistory

    with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()):
        return len(list(HandHistory.from_pokerstars(text)))


def _peak_megabytes(data: bytes) -> float:
    tracemalloc.start()
    try:
        read_hands(data)
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def _solving_row(hands: Sequence[Hand]) -> Row:
    """Solve a file's spots, and note the longest stretch in which a stop would go unheard."""
    survey, heard = Survey(hands), [time.process_time()]
    survey.solve(lambda _: Event((50, 30, 20)), lambda _: heard.append(time.process_time()))
    longest = max(later - earlier for earlier, later in pairwise(heard))
    return Row(
        f"Judge a file's {survey.spots} spots, 2 to 9 seats",
        f"{(heard[-1] - heard[0]) / survey.spots:.2f} s CPU each",
        f"progress every {longest:.2f} s",
        "",
        verdict("stops within 1 s", longest < 1),
    )


def rows() -> Iterator[Row]:
    """Measure reading's time and memory, and the judging of a file."""
    made = (stars_text(play(seed, ante=0)) for seed in range(_RACED))  # pokerkit drops antes.
    shared = [text for text in made if _pokerkit(text) == 1]
    text = "".join(shared)
    assert len(read_hands(text).hands) == _pokerkit(text) == len(shared)
    ours, peer = race(partial(read_hands, text), partial(_pokerkit, text), rounds=3)
    yield Row(
        f"Read {len(shared)} PokerStars hands",
        f"{1000 * ours.cpu:,.1f} ms CPU",
        f"pokerkit {1000 * peer.cpu:,.0f} ms",
        f"{peer.cpu / ours.cpu:.1f}x",
        verdict("at least 10x", peer.cpu >= 10 * ours.cpu),
    )

    texts = [stars_text(play(seed)) for seed in range(_SIZES[-1])]
    files = ["".join(texts[:size]).encode() for size in _SIZES]
    assert len(read_hands(files[-1]).hands) == _SIZES[-1]
    times = [best.cpu for best in race(*(partial(read_hands, data) for data in files), rounds=3)]
    for measure, unit, (few, many) in (
        ("time", "s CPU", times),
        ("peak memory", "MB", list(map(_peak_megabytes, files))),
    ):
        yield Row(
            f"Read {_SIZES[1]:,} hands: {measure}",
            f"{many:.2f} {unit}",
            f"{_SIZES[0]:,} hands {few:.2f} {unit}",
            f"{many / few:.1f}x as much",
            verdict("linear", many / few <= _LINEAR),
        )
    yield _solving_row(read_hands("".join(texts[:_JUDGED])).hands)
