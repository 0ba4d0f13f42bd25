"""Runs draw one at a time and in order, but none can hold the others up or lose a click."""

import sys
import threading
from contextvars import ContextVar
from queue import Queue
from types import SimpleNamespace

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests

from ui import interpreter
from ui.shortcuts import turns

PATIENCE = 30


@pytest.fixture
def runs(monkeypatch):
    monkeypatch.setattr(turns, "RUNS", turns.Turns(2 * PATIENCE))
    return turns.RUNS


def take(results, count):
    return [results.get(timeout=PATIENCE) for _ in range(count)]


def test_runs_follow_in_order_on_one_thread_even_after_one_that_fails(runs, caplog):
    go, seen = threading.Event(), Queue()

    def fail():
        go.wait(PATIENCE)
        seen.put(("first", threading.current_thread()))
        raise ZeroDivisionError

    runs.add(fail)
    for place in range(6):
        runs.add(lambda place=place: seen.put((place, threading.current_thread())))
    go.set()
    order, threads = zip(*take(seen, 7), strict=True)
    assert order == ("first", *range(6))
    assert len(set(threads)) == 1
    assert "ZeroDivisionError" in caplog.text


def test_an_idle_thread_takes_the_next_run_and_ends_when_none_comes(runs, monkeypatch):
    seen = Queue()

    def thread_of_a_run(idle_seconds):
        monkeypatch.setattr(turns, "_IDLE_SECONDS", idle_seconds)
        runs.add(lambda: seen.put(threading.current_thread()))
        (thread,) = take(seen, 1)
        thread.join(min(idle_seconds, 0.05))
        return thread

    first = thread_of_a_run(2 * PATIENCE)
    assert thread_of_a_run(0) is first
    first.join(PATIENCE)
    assert not first.is_alive()
    assert thread_of_a_run(0) is not first


def test_a_run_does_not_see_the_context_of_the_one_before(runs):
    go, seen, name = threading.Event(), Queue(), ContextVar("name", default="nobody")
    runs.add(lambda: (name.set("first"), go.wait(PATIENCE)))
    runs.add(lambda: seen.put(name.get()))
    go.set()
    assert take(seen, 1) == ["nobody"]


@pytest.mark.parametrize("gives_way", [True, False])
def test_long_runs_let_the_next_ones_start(runs, gives_way):
    runs = runs if gives_way else turns.Turns(0.01)
    last_ran, seen = threading.Event(), Queue()

    def long_run():
        if gives_way:
            runs.give_way()
        seen.put(last_ran.wait(PATIENCE))

    for work in (long_run, long_run, long_run, last_ran.set):
        runs.add(work)
    assert take(seen, 3) == [True] * 3


def test_threads_change_quickly_only_beside_long_work(runs, monkeypatch):
    intervals, seen = {}, Queue()
    monkeypatch.setattr(interpreter, "_LONG_WORK", set())
    monkeypatch.setattr(
        sys, "setswitchinterval", lambda now: intervals.update({threading.current_thread(): now})
    )

    def long_run():
        runs.give_way()
        seen.put((threading.current_thread(), intervals[threading.current_thread()]))

    runs.add(long_run)
    ((thread, beside),) = take(seen, 1)
    thread.join(PATIENCE)
    assert beside < intervals[thread]


def test_an_outdated_run_leaves_its_place_and_its_click_to_the_newer_one(runs):
    go, seen = threading.Event(), Queue()

    def arrive(session, *widgets):
        requests = ScriptRequests()
        requests.request_rerun(RerunData(widget_states=WidgetStates(widgets=widgets)))

        def run():
            states = requests.on_scriptrunner_ready().rerun_data.widget_states.widgets
            seen.put((session, {one.id: getattr(one, one.WhichOneof("value")) for one in states}))

        turns.queue(
            SimpleNamespace(_session_id=session, _requests=requests, _run_script_thread=run)
        )
        return requests

    runs.add(lambda: go.wait(PATIENCE))
    first = arrive("a", {"id": "lock", "trigger_value": True}, {"id": "bet", "string_value": "5"})
    arrive("b", {"id": "bet", "string_value": "6"})
    first.request_stop()
    arrive("a", {"id": "bet", "string_value": "7"})
    runs.add(lambda: seen.put("end"))
    go.set()
    assert take(seen, 3) == [("a", {"lock": True, "bet": "7"}), ("b", {"bet": "6"}), "end"]
