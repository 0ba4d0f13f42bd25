"""Links and spot files that people have saved keep opening the same spots.

`links.json` has whole links, each with the figures of its answer and how far they may move.
`parameters.json` has each view's parameters with their defaults, and the values of the choices.
Add to them, but never edit what is there.
"""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.support.app import answer as answer_of
from tests.support.app import errors, open_inputs, open_page, page_state
from ui.link import grammar, spot_files

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "links.json").read_text(encoding="utf-8"))
SETTINGS = json.loads((HERE / "parameters.json").read_text(encoding="utf-8"))


def answer(link):
    app = open_page(link)
    assert not errors(app)
    assert not page_state(app).unknown
    return answer_of(app)


def figures(text):
    plain = text.replace(",", "").replace("−", "-")
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", plain)]


@pytest.mark.parametrize("link", ANSWERS, ids=lambda link: link[:20])
def test_a_copied_link_keeps_its_answer(link):
    text = answer(link)
    for figure, tolerance in ANSWERS[link]:
        assert pytest.approx(figure, abs=tolerance) in figures(text), text


def test_a_saved_file_keeps_its_answer():
    route, values = spot_files.read_file((HERE / "icm.holdem.json").read_bytes())
    # First with 3 in 10; second with 5/10 * 3/5 + 2/10 * 3/8.
    expected = 0.3 * 140 + 0.375 * 60
    assert pytest.approx(expected) in figures(answer(f"{route}?{grammar.query_string(values)}"))


@pytest.mark.parametrize("route", SETTINGS)
def test_parameters_keep_their_names_defaults_and_choices(route):
    untried = dict(SETTINGS[route]["choices"])
    for query, defaults in SETTINGS[route]["views"].items():
        app = open_inputs(f"{route}?{query}")
        assert not errors(app), query
        promised = {name: grammar.unpack(text) for name, text in parse_qsl(defaults, True)}
        assert promised.items() <= page_state(app).defaults.items(), query
        for name in untried.keys() & promised.keys():
            for option in untried.pop(name).split(","):
                values = dict(parse_qsl(query)) | {name: option}
                chosen = open_inputs(f"{route}?{grammar.query_string(values)}")
                assert (page_state(chosen).values[name], errors(chosen)) == (option, [])
    assert not untried
