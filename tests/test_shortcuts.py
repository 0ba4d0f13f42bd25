"""The shortcuts change nothing that a browser is sent. The reference is Streamlit without them."""

import asyncio
import json
import random
import sys
from contextlib import ExitStack
from copy import deepcopy
from unittest.mock import Mock, call

import pytest
import streamlit as st
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.server import serve
from tests.support.helpers import DATA
from tests.support.tab import open_tab
from ui.catalog import PAGES
from ui.shortcuts import TESTED_RELEASE
from ui.shortcuts.sockets import Gathering
from ui.shortcuts.tape import Sent, Shelf

TEXTS = ["3", "12", "junk", "", "QQ+", "4000,2500,900", "Jh7h2c"]
# These would draw at random, or start minutes of work.
AVOIDED = ("New ", "Future", "All mistakes", "Cards", "One deck")


@pytest.fixture(scope="module")
def servers():
    on, off = ({"HOLDEM_LAB_SHORTCUTS": word, "PYTHONHASHSEED": "0"} for word in ("on", "off"))
    with serve(variables=on) as quick, serve(variables=off) as plain:
        yield quick, plain


@pytest.fixture(scope="module")
def probe():
    with serve([sys.executable, "-m", "streamlit", "run", str(DATA / "probe.py")]) as server:
        yield server


def seen(tab):
    """Return all that a tab holds, but for the ids of its files, which are drawn at random."""
    deltas = deepcopy(tab.deltas)
    for delta in deltas.values():
        if delta.new_element.HasField("download_button"):
            delta.new_element.download_button.deferred_file_id = ""
    return tab.query, tab.values, tab.around, deltas


def moves(tab):
    """Yield each thing that a reader could do, as a widget and its new value."""
    for kind, part in tab.parts():
        if getattr(part, "label", "").startswith(AVOIDED):
            continue
        if kind in ("text_input", "text_area"):
            yield part, [{"string_value": text} for text in TEXTS]
        elif kind == "selectbox":
            yield part, [{"string_value": option} for option in part.options[:3]]
        elif kind == "button_group":
            labels = [one.content for one in part.options if not one.content.startswith(AVOIDED)]
            yield part, [{"string_array_value": {"data": [label]}} for label in labels[:3]]
        elif kind == "slider":
            yield part, [{"double_array_value": {"data": [part.min + 10 * part.step]}}]
        elif kind == "expandable" and part.id:
            yield part, [{"bool_value": not part.expanded}]
        elif kind == "button" and not part.disabled:
            yield part, [{"trigger_value": True}]


def wander(servers, route, seed, steps):
    """Do the same things on both servers, as one visitor and then as the next."""
    for _ in range(2):
        rng = random.Random(seed)
        with ExitStack() as stack:
            quick, plain = tabs = [stack.enter_context(open_tab(server)) for server in servers]
            for step in range(steps):
                choices = list(moves(plain))
                widget, values = rng.choice(choices) if choices else (None, [{}])
                value, repeats = rng.choice(values), rng.random() < 0.3
                for tab in tabs:
                    if widget is None or step % 6 == 0:
                        tab.open(route)
                    else:
                        tab.change(widget, **value)
                    if repeats:
                        tab.rerun()
                assert seen(quick) == seen(plain), (step, widget, value)
                assert "on our side" not in quick.text()


@pytest.mark.parametrize("route", PAGES)
def test_visitors_get_the_same_pages_whatever_they_do(servers, route):
    wander(servers, route, seed=1, steps=12)


def test_the_installed_streamlit_is_the_one_that_the_shortcuts_are_for():
    assert st.__version__.startswith(TESTED_RELEASE)


def test_a_kept_answer_takes_clicks_and_gives_files_to_each_visitor(servers):
    quick, plain = servers
    link = "bubble?stacks=4100,2600,2000,900"

    def files(tab):
        tab.open(link)
        tab.change(tab.find("popover"), bool_value=True)
        return [tab.download(button) for _, button in tab.parts("download_button")]

    with open_tab(plain) as reference:
        expected = files(reference)
    with open_tab(quick) as first, open_tab(quick) as second:
        for tab in (first, first, second):
            tab.open(link)
        second.click_chart(second.find("plotly_chart"), "72o")
        first.rerun()
        assert "hand=72o" in second.query
        assert "hand=" not in first.query
    with open_tab(quick) as third, open_tab(quick) as fourth:
        assert files(third) == files(fourth) == expected
    assert len(expected) == 3


def runs(tab, name):
    """Return how often the probe's server has really run a piece of code."""
    tab.open("?report=1")
    return json.loads(tab.text()).get(name, 0)


@pytest.mark.parametrize(
    ("answer", "times"),
    [("plain", 1), ("session", 2), ("closure", 2), ("private", 2), ("estimate", 2), ("stopped", 2)],
)
def test_only_a_whole_answer_that_knows_no_visitor_is_shared(probe, answer, times):
    with open_tab(probe) as first, open_tab(probe) as second:
        for tab in (first, second):
            tab.open(f"?answer={answer}")
            assert f"The {answer} answer" in tab.text()
        assert runs(first, answer) == times


def test_a_kept_widget_calls_back_the_visitor_who_changed_it(probe):
    with open_tab(probe) as first, open_tab(probe) as second:
        first.open("?answer=widget")
        built = runs(first, "text_input")
        for tab in (first, second):
            tab.open("?answer=widget")
        assert runs(first, "text_input") == built > 0
        first.open("?answer=widget")
        second.change(second.find("text_input"), string_value="Ann")
        first.rerun()
        assert "Typed: ['Ann']" in second.text()
        assert "Typed: []" in first.text()


def test_a_page_arrives_whole_and_in_order_however_long_it_is(probe):
    with open_tab(probe) as tab:
        tab.open("?lines=1200")
        assert tab.text().split() == [str(line) for line in range(1200)]


def test_work_that_shows_no_bar_stops_when_its_reader_moves_on(probe):
    with open_tab(probe) as tab:
        tab.socket.ask("?work=1")
        while tab.socket.receive().delta.new_element.markdown.body != "Working":
            pass
        assert any(runs(tab, "ended") for _ in range(1000))


def test_writes_are_joined_and_none_is_lost_to_a_close():
    transport = Mock(**{"is_closing.return_value": False})

    async def talk():
        gathering = Gathering(transport)
        gathering.write(b"a")
        gathering.write(b"b")
        await asyncio.sleep(0)
        gathering.write(b"c")
        gathering.close()
        await asyncio.sleep(0)

    asyncio.run(talk())
    done = [one for one in transport.method_calls if one != call.is_closing()]
    assert done == [call.write(b"ab"), call.write(b"c"), call.close()]


def test_a_shelf_drops_what_was_used_longest_ago():
    message = ForwardMsg()
    message.delta.new_element.markdown.body = "x" * 100_000
    steps, shelf = [Sent(message, (0, 0))], Shelf(700_000)
    for key in (b"a", b"b", b"b", b"c"):
        shelf.put(key, steps, key)
    shelf.get(b"a")
    shelf.put(b"d", steps, b"d")
    assert [shelf.get(key)[1] for key in (b"a", b"b", b"c", b"d")] == [b"a", None, b"c", b"d"]
