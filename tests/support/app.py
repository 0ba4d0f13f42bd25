"""Run a page without a browser."""

import json
from functools import lru_cache
from unittest.mock import patch
from urllib.parse import parse_qs

import plotly.graph_objects as go
import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.support.helpers import ROOT
from ui.layout import Frame

# By route and query, each setting that brings inputs of its own, and their defaults there.
SETTINGS = json.loads((ROOT / "tests/promises/parameters.json").read_text(encoding="utf-8"))
OPEN = {"expanded": True}


def open_page(link):
    route, _, query = link.partition("?")
    app = AppTest.from_file(str(ROOT / "dashboard.py"), default_timeout=180)
    app.switch_page(f"pages/{route}.py")
    app.query_params.update(parse_qs(query, keep_blank_values=True))
    app.run()
    assert not app.exception
    assert not any("on our side" in error for error in errors(app))
    for chart in app.get("plotly_chart"):
        check_figure(chart.proto.spec)
    return app


def open_inputs(link):
    """Run a page as far as its last input, and skip the work."""
    done = Frame.inputs_done
    with patch.object(Frame, "inputs_done", lambda page: (done(page), st.stop())):
        return open_page(link)


def unfolded():
    """Have every expander start open. Most draw nothing while they are closed."""
    expander = st.expander
    return patch.object(st, "expander", lambda label, **rest: expander(label, **rest | OPEN))


@lru_cache(maxsize=256)
def check_figure(text):
    """Have Plotly check a figure, and see that it had no shorthand to expand."""
    spec = json.loads(text)
    del spec["layout"]["template"]
    checked = json.loads(go.Figure(json.loads(json.dumps(spec))).to_json())
    assert keys(spec) <= keys(checked), keys(spec) - keys(checked)


def keys(value, path=""):
    """Return the path to each property that has a value, down to the arrays of data."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return set().union(*(keys(item, path) for item in value))
    if isinstance(value, dict):
        return set().union(*(keys(item, f"{path}.{key}") for key, item in value.items()))
    return set() if value == [] else {path}


def errors(app):
    return [error.value for error in app.error]


def words(app):
    """Return the page's text, with no emphasis marks and with ordinary spaces."""
    text = "\n".join(
        block.value for block in [*app.markdown, *app.caption, *app.latex, *app.warning]
    )
    return text.replace("**", "").replace("\\:", ":").replace("\u00a0", " ")


def inputs(app):
    """Return what "Copy link" would write."""
    return dict(page_state(app).values)


def page_state(app):
    return app.session_state["inputs"][app.session_state["route"]]
