import os
from contextlib import contextmanager
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import open_browser, serve, settle
from tests.e2e.reading import go_to

expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        started = open_browser(playwright)
        if started is None:
            missing = "No Chromium, Chrome or Edge was found; see docs/development.md."
            (pytest.fail if os.environ.get("HOLDEM_LAB_REQUIRE_BROWSER") else pytest.skip)(missing)
        yield started
        started.close()


@pytest.fixture(scope="package")
def server(browser):
    with serve() as running:
        yield running


@contextmanager
def visitors(browser, server):
    """Give a function that opens an address as a new visitor, and the faults of all its pages."""
    contexts, faults = [], []

    def open_page(address, *, width=1440, height=800, prepare=None, **options):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            permissions=["clipboard-read", "clipboard-write"],
            **options,
        )
        contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        local = ("http://127.0.0.1", "data:", "blob:")
        page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        if prepare:
            prepare(page)
        page.goto(address if address.startswith("http") else f"{server.url}/{address}")
        settle(page)
        return page

    yield open_page, faults
    for context in contexts:
        context.close()


@pytest.fixture
def visit(browser, server):
    """Open an address as a new visitor. Script errors and outside requests fail the test."""
    with visitors(browser, server) as (open_page, faults):
        yield open_page
    assert faults == []


@pytest.fixture(scope="module")
def loaded_tabs(browser, server):
    with visitors(browser, server) as (open_page, faults):
        yield cache(partial(open_page, "")), faults


@pytest.fixture
def tour(loaded_tabs):
    """Like `visit`, but in a tab that the module's tests share, which is several times quicker."""
    tab, faults = loaded_tabs
    faults.clear()

    def open_page(link, *, width=1440, height=800, **options):
        page = tab(**options)
        page.set_viewport_size({"width": width, "height": height})
        go_to(page, link)
        return page

    yield open_page
    assert faults == []
