"""Run a page without a browser."""

from urllib.parse import parse_qs

from streamlit.testing.v1 import AppTest

from tests.helpers import ROOT


def open_page(link):
    route, _, query = link.partition("?")
    app = AppTest.from_file(str(ROOT / "dashboard.py"), default_timeout=180)
    app.switch_page(f"pages/{route}.py")
    app.query_params.update(parse_qs(query, keep_blank_values=True))
    app.run()
    assert not app.exception
    assert not any("on our side" in error for error in errors(app))
    return app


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
    return dict(app.session_state["inputs"][app.session_state["route"]].values)
