import pytest

from core.equity import equity
from tests.support.app import (
    assert_answer,
    assert_refusal,
    enter,
    inputs,
    open_page,
    widget,
    words,
)


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("starting_hands", "AA has 85.2% equity against 1 random hand, an EV of +0.704"),
        ("starting_hands?players=3&hand=aks", "AKs has 50.7% equity against 2 random hands"),
        ("starting_hands?opponents=22+,A2+,K9+,QT+,JT&hand=QQ", "QQ has 71.1% equity"),
        (
            "starting_hands?players=6&opponents=QQ+,AK&hand=76s&error=0.01",
            "against 5 opponents with QQ+, AK",
        ),
        ("starting_hands?players=3&opponents=AA&error=0.01", "AA cannot be dealt"),
        ("starting_hands?compare=difference&layout=triangles&measure=tie", "split pots 0.5%"),
        (
            "starting_hands?compare=side&layout=triangles&board2=AsAhAd&error=0.01",
            "AA cannot be dealt against 4",
        ),
        ("starting_hands?view=sizes", "AA has 85.2% equity heads-up and 31.1% with 10 players"),
        ("starting_hands?view=sizes&opponents=QQ+,AK&error=0.01", "with 6 players"),
        (
            "starting_hands?view=sizes&opponents=AA",
            "AA has 50.0% equity heads-up, an EV of 0.000 per",
        ),
        ("starting_hands?view=sizes&board=AsAhAd", "AA cannot be dealt"),
        (
            "starting_hands?view=sizes&compare=difference&opponents2=KK&error=0.01",
            "Against KK, AA has 81.9%",
        ),
        ("starting_hands?player=5&utm_source=x", "no input named `player`,"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("starting_hands?players=11", "`11` for `players`"),
        ("starting_hands?players=3&players=4", "twice"),
        ("starting_hands?opponents=", "empty"),
        ("starting_hands?opponents=QQ+,AKz", "`AKz`"),
        ("starting_hands?opponents=AA&players=4", "cards for 2 at most"),
        ("starting_hands?view=sizes&opponents=AA&dead=AsAhAd", "needs a board card or a dead card"),
        ("starting_hands?board=AhKh", "3, 4 or 5 cards"),
        ("starting_hands?board=AhKh2c&dead=2c", "`2c` is both"),
        ("starting_hands?error=0.00000001", "standard error"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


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
    enter(app, "opponents", "kk aa qq")
    assert widget(app, "opponents").value == "kk aa qq"
    assert inputs(app)["opponents"] == "QQ+"
    assert "18 combos" in words(app)
