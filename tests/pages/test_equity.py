import pytest

from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    go_to,
    inputs,
    link_of,
    link_to,
    open_page,
    press,
    words,
)


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("equity?p1=AhKh&p2=QsQd&board=Jh7h2c", ["54.44% equity"]),
        ("equity?p1=KhTh&p2=AsQd&board=Ah4c2h", ["38.13% equity", "wins 37.68% and ties 0.91%"]),
        ("equity?p1=AA&p2=KK&p3=QQ", ["66.98% equity against 2 others"]),
        ("equity?view=next&board=Jh7h2c3d", ["15 of 44 cards"]),
        ("equity?view=hands&p1=AA,72o&p2=KK&board=Kc7d2h&hand=T9s", ["never holds T9s"]),
        ("equity?view=hands&p1=20%&p2=30%&p3=random&p4=random&error=0.002", ["95% margin"]),
        ("equity?view=next", ["46.21% equity"]),
        ("equity?view=hits", ["46.21% equity"]),
        ("equity?view=next&board=2c3c4c5c9d", ["0.00% equity"]),
    ],
)
def test_answers(link, texts):
    assert_answer(link, *texts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("equity?board=Ah", "has 1"),
        ("equity?board=2c3c4c5c6c7c", "has 6"),
        ("equity?p2=AhQd", "`Ah` is used twice"),
        ("equity?p4=AA", "empty"),
        ("equity?p11=AA", "more than 10 players"),
        ("equity?p1=AA&p2=AA&p3=AA", "cannot be dealt together"),
        ("equity?p1=AA&keep1=set", "need a board"),
        ("equity?p1=AA&keep1=set&board=2c7d9h", "No hand in the range"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


@pytest.mark.parametrize(("name", "value"), [("deal", "2h"), ("board", "Ks 9h 4h 2h")])
def test_a_filter_stays_on_its_street_however_the_turn_is_dealt(name, value):
    app = open_page(
        "equity?p1=AA,KK,QQ,76s&p2=random&board=Ks9h4h&view=hits&keep1=overpair,flush_draw"
    )
    assert "keeps 7 of 19 combos" in words(app)
    flop = inputs(app)
    enter(app, name, value)
    moved = {"keep1": "", "keep1-flop": flop["keep1"], "board": "Ks9h4h2h"}
    assert inputs(app) == flop | moved
    by_hand = open_page("equity?p1=AA,7h6h&p2=random&board=Ks9h4h2h&view=hits")
    assert answer(app) == answer(by_hand) == answer(open_page(link_of(app)))
    assert inputs(enter(app, "board", "Ks9h4h")) == flop


def test_a_call_is_priced_with_the_heros_equity_while_the_opponent_is_narrowed():
    app = open_page("pot_odds?pot=1000&bet=600")
    go_to(app, "equity?p1=KhTh&p2=AsQd&board=Ah4c2h&view=hits&seat=2")
    priced = inputs(open_page(link_to(app, "pot_odds")))
    assert [priced[name] for name in ("pot", "bet", "equity")] == ["1000", "600", "38.13"]


def test_players_are_added_and_removed():
    app = open_page("equity?error=0.01")
    press(app, "Add a player")
    assert inputs(app)["p3"] == "random"
    press(app, "Remove the last")
    assert "p3" not in inputs(app)


def test_a_removed_players_range_can_be_brought_back():
    app = press(open_page("equity?p3=JcTc&board=2c3d4h"), "Remove the last")
    assert "p3" not in inputs(app)
    assert inputs(press(app, "Undo"))["p3"] == "JcTc"
