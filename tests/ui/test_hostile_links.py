"""Junk, extremes and markup in the links of every page. `open_page` fails on any crash."""

import json
import re
from itertools import cycle
from urllib.parse import parse_qsl

import pytest

from benchmarks.made_hands import play, stars_text
from tests.promises.test_links import SETTINGS
from tests.support.app import (
    PAGES,
    elements,
    enter,
    errors,
    go_to_view,
    open_inputs,
    open_page,
    page_state,
    unfolded,
    widget,
    words,
)
from ui.link import grammar
from ui.link.state import NAME_ENDING

# Each has the word "evil" where it would do harm.
MARKUP = [
    "![x](http://evil.invalid/x)",
    "<a href=evil>$evil$</a>",
    "=evil+1 www.evil.invalid",
    "@evil.invalid ` *evil*",
]
JUNK = ["-9" + "9" * 400, "~damaged", grammar.pack("a 1," * 30_000)]


def assert_inert(app):
    """See that users' text stands only in code spans, in plain widgets and in escaped charts."""
    for element in elements(app.main):
        proto = getattr(element, "proto", None)
        texts = [getattr(proto, part, "") for part in ("body", "label", "help")]
        if element.type == "button_group":
            texts += [option.content for option in proto.options]
        for text in filter(lambda text: isinstance(text, str), texts):
            is_markdown = element.type not in ("latex", "html")
            assert "evil" not in (re.sub("`[^`]*`", "", text) if is_markdown else text), text
    for chart in app.get("plotly_chart"):
        figure = json.loads(chart.proto.spec)
        del figure["layout"]["meta"]
        assert not re.search(r"<a href=evil|\$evil", json.dumps(figure))
    for table in app.dataframe:
        cells = [*table.value.columns, *table.value.to_numpy().ravel()]
        assert not [cell for cell in cells if re.match(r"[=@].*evil", str(cell))]


def settings(route):
    """Return inputs that bring other inputs with them: each view, example and promised setting."""
    page, promised = PAGES[route], SETTINGS.get(route, {"views": ()})["views"]
    views = [{"view": view} for view in page.views]
    return [*(dict(parse_qsl(query)) for query in promised), *views, *page.examples.values()]


@pytest.mark.parametrize("route", PAGES)
def test_junk_in_any_parameter_gets_a_message_and_no_answer(route):
    tried, junk = set(), cycle(JUNK)
    for setting in settings(route):
        names = page_state(open_inputs(f"{route}?{grammar.query_string(setting)}")).values
        for name in [name for name in names if name not in tried]:
            others = grammar.query_string({key: setting[key] for key in setting if key != name})
            for value in (" ".join(MARKUP), next(junk)):
                app = open_page(f"{route}?{others}&{name}={value}")
                if not name.endswith(NAME_ENDING):  # Any text is a name.
                    assert errors(app), (setting, name)
                    assert not app.get("plotly_chart"), (setting, name)
                assert_inert(app)
        tried |= names.keys()


BILLION, TRILLION, MOST, LEAST = "1" + "0" * 9, "1" + "0" * 12, "1" + "0" * 15, "0.000000001"


@pytest.mark.parametrize(
    "link",
    [
        "strategies?view=reply&small-blind=1&big-blind=1",
        f"bankroll?players=2&stake={BILLION}&small-blind=0&big-blind={BILLION}&bankroll=0.01",
        f"bankroll?source=typed&win-rate=-{BILLION}&sd=0.001&bankroll={TRILLION}&risk=0.0001",
        "notebook_game?view=compare&max-stake=999&rounds=1000",
        "probabilities?deck=1000&cards=1000&wanted=1000",
        f"pot_odds?pot=0.001&bet={TRILLION}&outs=46",
        f"fold_equity?pot={TRILLION}&bet=0&raise-to=0.001&folds=100&equity=100",
        f"range_reading?view=ev&open-to=0.001&raise-to={TRILLION}&blinds=0.001",
        f"icm?stacks={MOST},{LEAST},0&payouts={MOST},{LEAST}",
        "bubble?stacks=10,10&payouts=1,1&big-blind=1&small-blind=0",
        "deals?stacks=1,1,1&payouts=0.01&skill=-90",
        "push_fold?stacks=0.001,100000,100000&small-blind=0&bb-ante=100",
        f"push_fold?stacks=2,1.1,3&small-blind=1&payouts={LEAST}&bounties={MOST},0,0&lock=BTN%3D",
    ],
    ids=lambda link: link[:24],
)
def test_the_ends_of_several_limits_together_get_an_answer(link):
    with unfolded():
        app = open_page(link)
    assert not errors(app)
    assert not re.search(r"\b(nan|inf)\b", words(app))


@pytest.mark.parametrize("route", PAGES)
def test_markup_as_a_parameters_name_stays_text(route):
    app = open_inputs(f"{route}?![x](http://evil.invalid)$evil$=1")
    assert app.warning
    assert_inert(app)


@pytest.mark.parametrize(
    "link",
    [
        *(f"icm?view={view}" for view in ("values", "curve", "swing", "future")),
        *(f"bubble?view={view}" for view in ("equity", "ranges", "width", "factors")),
        *(f"push_fold?big-blind=200&view={view}" for view in ("hands", "table", "compare")),
        "deals?skill=5&offer=400,300,200,100",
        "trainer?drill=spot&big-blind=200",
    ],
)
def test_players_names_stay_text(link):
    stacks = ",".join(f"{name}:{400 * seat}" for seat, name in enumerate(MARKUP, 2))
    query = grammar.query_string({"stacks": stacks, "payouts": "500,300,200"})
    with unfolded():
        app = open_page(f"{link}&{query}")
    assert not errors(app)
    assert "evil" in page_state(app).values["stacks"]
    assert_inert(app)


def test_names_in_an_uploaded_list_stay_text_in_its_editor():
    sheet = "Player\tStack\r\n" + "".join(f"{name}\t500\r\n" for name in MARKUP)
    with unfolded():
        app = open_page("icm")
        widget(app, "stacks-file").upload("a.txt", sheet.encode("utf-16")).run()
    assert page_state(app).values["stacks"] == ",".join(f"{name}:500" for name in MARKUP)
    assert len(app.dataframe) > 1
    assert_inert(app)


def test_names_in_pasted_hands_stay_text():
    hands = [stars_text(play(seed, MARKUP)) for seed in range(4)]
    app = open_page("hand_review")
    enter(app, "paste", "\n\n".join([*hands, hands[0][:300]]))
    assert "4 hands read" in words(app)
    for view in PAGES["hand_review"].views:
        go_to_view(app, view)
        assert page_state(app).values["view"] == view
        assert_inert(app)
