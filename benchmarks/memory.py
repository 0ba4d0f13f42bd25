"""Three heavy uses at once, on a warm server that has the memory of a small free host."""

import base64
import gzip
import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg

from core import limits
from ui.app.menu import pages

from .made_hands import play, stars_text
from .measure import Row, duration, verdict
from .server import Server, serve
from .usage import memory, wait_until_idle
from .visitors import Visit, Visitor, is_error, visitor

_HOST_MB, _TARGET_MB = 690, 650
_UPLOADERS, _CROWD = 8, 20
_NOTEBOOK = "notebook_game?view=compare&max-stake=999&rounds=1000"
_PAUSE_SECONDS = 1.0


def _largest_file() -> bytes:
    data = bytearray()
    for seed in count():
        if len(data) + len(hand := stars_text(play(seed)).encode()) > limits.HISTORY_BYTES:
            break
        data += hand
    return bytes(data)


def _send_event(tab: Visitor, component: str, event: dict[str, object]) -> None:
    message = BackMsg()
    message.rerun_script.page_name = "hand_review"
    widgets = message.rerun_script.widget_states.widgets
    widgets.add(id=component, json_value=json.dumps({"events": [event]}))
    tab.send(message)


def _upload(server: Server, size: int, packed: bytes) -> int:
    """Open a file as `open_files.js` does, leave at the first answer, and count the errors."""
    offer = [{"id": "1", "name": "hands.txt", "size": size, "packed": len(packed)}]
    has_offered = has_sent = is_read = False
    with visitor(server) as tab:
        tab.ask("hand_review")
        while not is_error(message := tab.receive()):
            element = message.delta.new_element
            if is_read and element.HasField("plotly_chart"):
                return 0
            if (files := element.bidi_component).component_name != "open_files":
                continue
            data = json.loads(files.json)
            is_read = bool(data["ifLost"])  # Only hands that have been read can be lost.
            if not has_offered:
                _send_event(tab, files.id, {"id": 1, "offer": offer, "isRestored": False})
                has_offered = True
            elif data["wanted"] and not has_sent:
                contents = {"1": base64.b64encode(packed).decode()}
                _send_event(tab, files.id, {"id": 2, "contents": contents})
                has_sent = True
    return 1


def _open(server: Server, link: str) -> int:
    with visitor(server) as tab:
        visit = tab.open(link)
    return visit.errors + (not visit.charts)


def _one_deck(number: int) -> str:
    stacks = ",".join(f"{7 + seat + number / 10:g}" for seat in range(10))
    return f"push_fold?stacks={stacks}&payouts=50,30,20&cards=one-deck"


def _light_link(number: int) -> str:
    """Return a spot that no cache has, on each of three pages in turn."""
    return (
        f"pot_odds?pot=1000&bet={100 + number}",
        f"icm?stacks=5000,3000,{1000 + number}",
        f"push_fold?stacks=12,9,7,{5 + number / 100:g}&payouts=50,30,20",
    )[number % 3]


def rows() -> Iterator[Row]:
    """Report the server's peak, what it falls back to, and a light visitor's waits meanwhile."""
    file = _largest_file()
    size, packed = len(file), gzip.compress(file, 6)
    links = [link for number in range(_CROWD) for link in (_NOTEBOOK, _one_deck(number))]
    with serve(variables={"HOLDEM_LAB_MEMORY_MB": str(_HOST_MB)}) as server:
        for route in pages():
            _open(server, route)
        wait_until_idle(server)
        with memory(server) as sizes, visitor(server) as tab:
            alone = [tab.open(_light_link(number)) for number in range(9)]
            started, during = time.monotonic(), list[Visit]()
            with ThreadPoolExecutor(len(links) + 1) as pool:
                uploads = (_upload(server, size, packed) for _ in range(_UPLOADERS))
                heavy = [pool.submit(lambda: sum(uploads))]
                heavy += [pool.submit(_open, server, link) for link in links]
                while not all(use.done() for use in heavy):
                    during.append(tab.open(_light_link(len(alone) + len(during))))
                    time.sleep(_PAUSE_SECONDS)
            seconds, errors = time.monotonic() - started, sum(use.result() for use in heavy)
            wait_until_idle(server)
    yield Row(
        f"Peak memory: {_UPLOADERS} uploads, {_CROWD} notebooks, {_CROWD} solves",
        f"{max(sizes):.0f} MB",
        f"warm {sizes[0]:.0f}, after {sizes[-1]:.0f} MB",
        f"{seconds:.0f} s, {errors} errors",
        verdict(f"under {_TARGET_MB} MB", max(sizes) < _TARGET_MB and not errors),
    )
    usual = float(np.median([visit.seconds for visit in alone]))
    for name, share in (("median", 50), ("95th percentile", 95), ("longest", 100)):
        wait = float(np.percentile([visit.seconds for visit in during], share))
        yield Row(
            f"A light visitor's {len(during)} pages meanwhile: {name}",
            duration(wait),
            f"alone {duration(usual)}",
            f"{wait / usual:.1f}x",
            verdict("all answered", all(visit.charts and not visit.errors for visit in during)),
        )
