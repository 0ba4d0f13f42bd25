"""Runs draw one at a time and in order, but none can hold the others up."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ui import turns

PATIENCE = 30


@pytest.fixture
def arrive(monkeypatch):
    """Give a function that starts a run on a thread, and returns once that run is in the queue."""
    monkeypatch.setattr(turns, "_LONGEST_SECONDS", 2 * PATIENCE)

    def run(work):
        with turns.take():
            work()

    def arrive(work):
        before = turns._LATEST[:]
        future = pool.submit(run, work)
        while before == turns._LATEST:
            pass
        return future

    with ThreadPoolExecutor(8) as pool:
        yield arrive


def test_runs_start_in_order_even_after_one_that_fails(arrive):
    go, order = threading.Event(), []

    def fail():
        go.wait(PATIENCE)
        order.append("first")
        raise ZeroDivisionError

    first = arrive(fail)
    others = [arrive(lambda place=place: order.append(place)) for place in range(6)]
    go.set()
    others[-1].result(PATIENCE)
    assert order == ["first", *range(6)]
    assert isinstance(first.exception(), ZeroDivisionError)


@pytest.mark.parametrize("gives_way", [True, False])
def test_a_long_run_lets_the_next_one_start(arrive, monkeypatch, gives_way):
    if not gives_way:
        monkeypatch.setattr(turns, "_LONGEST_SECONDS", 0.01)
    next_ran, seen = threading.Event(), []

    def long_run():
        if gives_way:
            turns.give_way()
        seen.append(next_ran.wait(PATIENCE))

    first = arrive(long_run)
    arrive(next_ran.set)
    first.result()
    assert seen == [True]
