import pytest

from core.equity import equity
from tests.support.app import errors, inputs, open_inputs, open_page, unfolded, words
from tests.support.helpers import ROOT
from ui import links
from ui.catalog import PAGES

EXAMPLES = [(page.route, name) for page in PAGES.values() for name in page.examples]


def test_every_script_is_in_the_menu():
    assert {path.stem for path in (ROOT / "pages").glob("[a-z]*.py")} == {"home", *PAGES}


@pytest.mark.parametrize(("route", "name"), EXAMPLES)
def test_examples_open_answered_and_their_full_links_give_the_same(route, name):
    app = open_page(f"{route}?{links.query_string(PAGES[route].examples[name])}")
    assert not app.error
    assert not app.warning
    assert app.get("plotly_chart")
    assert app.session_state[f"{route}-example"] == name
    assert words(open_page(f"{route}?{links.query_string(inputs(app))}")) == words(app)


@pytest.mark.parametrize("route", PAGES)
def test_a_page_has_the_same_link_with_its_groups_closed_and_open(route):
    closed = open_inputs(route)
    with unfolded():
        assert inputs(open_inputs(route)) == inputs(closed)


def test_a_closed_group_draws_no_field_and_one_that_a_link_has_set_opens():
    def groups(link):
        boxes = open_inputs(link).expander
        return {box.label: [one.value for one in box.text_input] for box in boxes if box.text_input}

    assert groups("push_fold") == {}
    assert groups("push_fold?seed=7") == {"Beyond the base model": ["0", "7"]}


def test_icm_lists_its_orders_and_its_places_only_when_asked():
    def table(link, column):
        assert not any(column in shown.value for shown in open_page(link).dataframe)
        with unfolded():
            return next(one.value for one in open_page(link).dataframe if column in one.value)

    orders = table("icm?stacks=5000,3000,2000", "Calculation")
    assert len(orders) == 6
    assert orders["Chance %"].max() == pytest.approx(100 * 5 / 10 * 3 / 5)
    level = f"icm?stacks={','.join(['100'] * 20)}&payouts={','.join(['5'] * 15)}"
    assert table(level, "Player 1 %")["Player 1 %"].tolist() == pytest.approx([100 / 20] * 15)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("", "AA has 85.2% equity against 1 random hand, an EV of +0.704"),
        ("players=3&hand=aks", "AKs has 50.7% equity against 2 random hands"),
        ("opponents=22+,A2+,K9+,QT+,JT&hand=QQ", "QQ has 71.1% equity"),
        ("players=6&opponents=QQ+,AK&hand=76s&error=0.01", "against 5 opponents with QQ+, AK"),
        ("players=3&opponents=AA&error=0.01", "AA cannot be dealt"),
        ("compare=difference&layout=triangles&measure=tie", "split pots 0.5%"),
        ("compare=side&layout=triangles&board2=AsAhAd&error=0.01", "AA cannot be dealt against 4"),
        ("view=sizes", "AA has 85.2% equity heads-up and 31.1% with 10 players"),
        ("view=sizes&opponents=QQ+,AK&error=0.01", "with 6 players"),
        ("view=sizes&opponents=AA", "AA has 50.0% equity heads-up, an EV of 0.000 per"),
        ("view=sizes&board=AsAhAd", "AA cannot be dealt"),
        ("view=sizes&compare=difference&opponents2=KK&error=0.01", "Against KK, AA has 81.9%"),
        ("player=5&utm_source=x", "no input named `player`,"),
    ],
)
def test_starting_hands_answers(query, text):
    assert text in words(open_page(f"starting_hands?{query}"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("players=11", "`11` for `players`"),
        ("players=3&players=4", "twice"),
        ("opponents=", "empty"),
        ("opponents=QQ+,AKz", "`AKz`"),
        ("opponents=AA&players=4", "cards for 2 at most"),
        ("view=sizes&opponents=AA&dead=AsAhAd", "needs a board card or a dead card"),
        ("board=AhKh", "3, 4 or 5 cards"),
        ("board=AhKh2c&dead=2c", "`2c` is both"),
        ("error=0.00000001", "standard error"),
    ],
)
def test_starting_hands_refusals(query, cause):
    (message,) = errors(open_page(f"starting_hands?{query}"))
    assert cause in message


def test_the_grid_view_deals_no_other_table(monkeypatch):
    monkeypatch.setattr("core.equity.by_table_size", None)
    app = open_page("starting_hands?opponents=QQ+,AK")
    assert "AA has 84.1% equity" in words(app)
    assert not app.error


def test_two_long_ranges_that_are_worded_alike_get_a_curve_each():
    scattered = "AKs,AJs,A9s,A7s,A5s,A3s,KQs,KTs,K8s,K6s,K4s,K2s,QJs,Q9s,Q7s,Q5s,Q3s,J9s,J7s,J5s"
    query = f"opponents={scattered},22&opponents2={scattered},AA&error=0.01"
    app = open_page(f"starting_hands?view=sizes&compare=side&{query}")
    heads_up = app.dataframe[0].value.iloc[0]
    for column, pair in (("A: Equity %", "22"), ("B: Equity %", "AA")):
        expected = equity(["AA", f"{scattered},{pair}"]).players[0].equity
        assert heads_up[column] == pytest.approx(100 * expected)


def test_typed_text_is_kept_as_typed_and_linked_in_its_shortest_form():
    app = open_page("starting_hands")
    app.text_input("starting_hands-opponents").set_value("kk aa qq").run()
    assert app.text_input("starting_hands-opponents").value == "kk aa qq"
    assert inputs(app)["opponents"] == "QQ+"
    assert "18 combos" in words(app)
