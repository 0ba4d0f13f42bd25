import pytest

from tests.support.app import errors, inputs, open_page, words


@pytest.mark.parametrize(
    ("link", "figures"),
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
        ("fold_equity?pot=1000000&bet=500000&raise-to=1700000", ["1{,}700{,}000 - 0"]),
        ("pot_odds?view=real&hand=AsKs&board=QsJsTs", ["needs no outs. Its"]),
        ("pot_odds?view=real&hand=As2d&board=AhKcKd7s&opponent=AdQs", ["split the pot"]),
        ("probabilities", ["136.8 to 1", "−0.192", "14,960", "190.8 to 1", "+0.426"]),
        ("probabilities?deck=1000&cards=500&wanted=400", ["to 1"]),
        ("probabilities?cards=1", ["is 0%"]),
        ("probabilities?deck=5", ["100.00%"]),
        ("probabilities?view=hands", ["5.88%", "16 to 1"]),
        ("probabilities?view=hands&range=AA", ["0.452%", "220 to 1"]),
        ("probabilities?view=convert&value=5&to=2", ["28.57%", "1 in 3.5", "+250"]),
        ("probabilities?view=convert&form=percent&value=0", ["never happens"]),
        ("pot_odds", ["3.67 to 1", "21.4% equity", "27.3%", "181.25 more"]),
        ("pot_odds?outs=0", ["−150.0"]),
        ("pot_odds?pot=1000&bet=600&outs=9&street=both", ["+169.3", "27.3% equity"]),
        ("pot_odds?view=table", ["17.02%", "17.39%", "31.45%", "34.41%"]),
        ("pot_odds?view=table&outs=9", ["34.97%"]),
        ("pot_odds?view=table&outs=2", ["8.42%"]),
        ("pot_odds?view=real", ["8 clean outs", "31.45%"]),
        ("pot_odds?view=real&hand=KhTh&board=Ah4c2h&opponent=AsQd", ["9 clean outs", "38.13%"]),
        ("pot_odds?view=real&hand=9h9s&board=Ts2d6h&opponent=TcTd", ["17 of the 990", "1.717%"]),
        ("pot_odds?view=real&hand=AsAd&board=Ts2d6h7c&opponent=20%", ["already ahead"]),
        ("fold_equity", ["53.1% folds", "0.53125", "46.9%"]),
        ("fold_equity?equity=50&view=map", ["no folds"]),
        (
            "range_reading",
            ["32.26%", "6.53%", "70.59%", "−0.484 bb", "124 combos", "40 of", "5.9%"],
        ),
        ("range_reading?opens=77+,ATs+,KJs+,QJs,AJo+", ["112 combos, 8.4%"]),
        ("range_reading?opens=random&continues=random&view=share", ["never pays"]),
        ("range_reading?view=share", ["10.26%"]),
        ("range_reading?view=ev&opens=AsAh&continues=AsAh&hand=AA", ["0.0% folds"]),
        ("range_reading?view=pockets", ["66.7%"]),
        ("range_reading?view=pockets&empty=2", ["now 0.0%"]),
    ],
)
def test_pages_show_the_worked_figures(link, figures):
    app = open_page(link)
    assert errors(app) == []
    for figure in figures:
        assert figure in words(app)


def test_the_continuing_shares_are_in_the_table():
    rows = open_page("range_reading?view=share").dataframe[0].value.set_index("Opens %")
    assert rows.loc[[5, 12], "Your range goes on %"].tolist() == pytest.approx(
        [60.331825, 25.13826]
    )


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
        ("probabilities?cards=54", "cannot deal 54"),
        ("pot_odds?pot=-400", "The pot"),
        ("pot_odds?bet=inf", "`inf`"),
        ("pot_odds?view=real&board=Ts9h2c", "`Ts` is used twice"),
        ("fold_equity?raise-to=400", "not above the bet"),
        ("fold_equity?sizes=1,2,3,4,5,6", "number of curves"),
        ("range_reading?continues=55,JJ+", "`55`, which the opening range lacks"),
    ],
)
def test_refusals(link, cause):
    (message,) = errors(open_page(link))
    assert cause in message


def test_amounts_may_be_typed_as_people_write_them():
    app = open_page("fold_equity")
    app.text_input("fold_equity-raise-to").set_value("$2,500").run()
    app.text_input("fold_equity-folds").set_value("62,5 %").run()
    assert (inputs(app)["raise-to"], inputs(app)["folds"]) == ("2500", "62.5")
    assert "needs 62.5% folds" in words(app)
    assert "Read as 2500." in words(app)
    app.text_input("fold_equity-folds").set_value("33.333").run()
    assert inputs(app)["folds"] == "33.333"
    app.text_input("fold_equity-pot").set_value("1.000").run()
    assert "could be 1000" in errors(app)[0]
    assert app.text_input("fold_equity-pot").value == "1.000"


def test_a_filtered_range_is_carried_to_the_turn():
    app = open_page(
        "equity?p1=AA,KK,QQ,76s&p2=random&board=Ks9h4h&view=hits&keep1=overpair,flush_draw"
    )
    assert "keeps 7 of 19 combos" in words(app)
    app.selectbox("deal-turn").select("2h").run()
    assert {name: inputs(app)[name] for name in ("p1", "keep1", "board")} == {
        "p1": "AA,7h6h",
        "keep1": "",
        "board": "Ks9h4h2h",
    }


def test_players_are_added_and_removed():
    app = open_page("equity?error=0.01")
    next(button for button in app.button if button.label == "Add a player").click().run()
    assert inputs(app)["p3"] == "random"
    next(button for button in app.button if button.label == "Remove the last").click().run()
    assert "p3" not in inputs(app)


def test_an_equity_is_priced_at_the_pot_already_typed():
    app = open_page("pot_odds?pot=900&bet=600&view=real&hand=KhTh&board=Ah4c2h&opponent=AsQd")
    next(button for button in app.button if button.label.startswith("Price a call")).click().run()
    assert [inputs(app)[name] for name in ("pot", "bet", "equity")] == ["900", "600", "38.13"]
