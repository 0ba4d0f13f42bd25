"""Run a page without a browser."""

import re
from functools import partial
from itertools import cycle
from unittest.mock import patch
from urllib.parse import parse_qs

import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.support.helpers import ROOT
from ui.app import engine, menu
from ui.app.frame import Frame
from ui.link import grammar
from ui.widgets import fields

# A warm-up in the background would run into whatever test came next, and what that one measures.
patch.object(engine, "warm_up_soon").start()

# Every page that has inputs and an answer.
PAGES = {route: page for route, page in menu.pages().items() if page.group}


# A new `AppTest` first searches every installed package for components, which takes several times
# as long as a page. So these are used in turn, and a test may hold no more pages than this at once.
_APPS = cycle(
    [AppTest.from_file(str(ROOT / "dashboard.py"), default_timeout=180) for _ in range(12)]
)


def open_page(link):
    """Open a link in a new tab."""
    app = next(_APPS)
    if "session" in app.session_state:
        del app.session_state["session"]
    return go_to(app, link)


def go_to(app, link):
    """Follow a link in the same tab. A bare route is a click on the menu."""
    route, _, query = link.partition("?")
    app.switch_page(f"pages/{route}.py")
    app.query_params = parse_qs(query, keep_blank_values=True)
    return checked(app.run())


def checked(app):
    assert not app.exception
    assert not any("on our side" in error for error in errors(app))
    return app


def open_inputs(link):
    """Run a page as far as its last input, and skip the work."""
    done = Frame.inputs_done
    with patch.object(Frame, "inputs_done", lambda page: (done(page), st.stop())):
        return open_page(link)


def unfolded():
    """Have every group start open. They draw nothing while they are closed."""
    fold = partial(fields.fold, expanded=True)
    return patch.object(fields, "fold", lambda *names, expanded=None, **rest: fold(*names, **rest))


def assert_answer(link, *texts):
    app = open_page(link)
    assert errors(app) == []
    for text in texts:
        assert text in words(app)


def assert_refusal(link, cause):
    """See that a link gets one message and no answer, and that none of its inputs is lost."""
    app = open_page(link)
    (message,) = errors(app)
    assert cause in message
    assert not app.warning
    assert not app.get("plotly_chart")
    assert parse_qs(link.partition("?")[2], keep_blank_values=True).keys() <= inputs(app).keys()


def elements(node):
    yield node
    for child in getattr(node, "children", {}).values():
        yield from elements(child)


def widget(app, name):
    """Return the widget of an input, whose key also has the route and a serial number."""
    key = re.compile(rf"{page_state(app).route}-{name}-\d+")
    (found,) = (one for one in elements(app.main) if key.fullmatch(getattr(one, "key", "") or ""))
    return found


def enter(app, name, value):
    return checked(widget(app, name).set_value(value).run())


def go_to_view(app, view):
    """Click a view, by way of the main row if it stands in the second."""
    second_row = list(PAGES[page_state(app).route].subviews)
    if view not in second_row:
        return enter(app, "view", view)
    return enter(enter(app, "view", second_row[0]), "subview", view)


def press(app, *labels):
    """Press the first button whose label starts with one of these."""
    button = next(one for one in app.button if one.label.startswith(labels) and not one.disabled)
    return checked(button.click().run())


def page_links(app):
    """Return the links to other pages, by their labels."""
    links = (link.proto for link in app.get("page_link"))
    return {link.label: f"{link.page}?{link.query_string}" for link in links}


def link_to(app, route):
    """Return the first of the page's own links to a route, which is not the way back."""
    own = (link for label, link in page_links(app).items() if not label.startswith("Back to"))
    return next(link for link in own if link.startswith(f"{route}?"))


def errors(app):
    return [error.value for error in app.error]


def words(app):
    """Return the page's text, with no emphasis marks and with ordinary spaces."""
    blocks = [*app.markdown, *app.caption, *app.latex, *app.warning, *app.info]
    text = "\n".join(block.value for block in blocks)
    return text.replace("**", "").replace("\\:", ":").replace("\u00a0", " ")


def answer(app):
    return " ".join(block.value for block in app.container(key="answer").markdown)


def inputs(app):
    """Return what "Copy link" would write."""
    return page_state(app).full_link()


def link_of(app):
    return f"{page_state(app).route}?{grammar.query_string(inputs(app))}"


def page_state(app):
    tab = app.session_state["session"]
    return tab.inputs[tab.address.route]
