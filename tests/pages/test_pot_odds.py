import pytest

from tests.support.app import assert_answer, assert_refusal, inputs, link_to, open_page


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("pot_odds?view=real&hand=AsKs&board=QsJsTs", ["needs no outs. Its"]),
        ("pot_odds?view=real&hand=As2d&board=AhKcKd7s&opponent=AdQs", ["split the pot"]),
        ("pot_odds", ["3.67 to 1", "21.4% equity", "27.3%", "181.25 more"]),
        ("pot_odds?outs=0", ["−150.0"]),
        ("pot_odds?pot=1000&bet=600&outs=9&street=both", ["+169.3", "27.3% equity"]),
        ("pot_odds?view=table", ["17.02%", "17.39%", "31.45%", "34.41%"]),
        ("pot_odds?view=table&outs=9", ["34.97%"]),
        ("pot_odds?view=table&outs=2", ["8.42%"]),
        ("pot_odds?view=real", ["8 clean outs", "31.45%"]),
        (
            "pot_odds?view=real&hand=KhTh&board=Ah4c2h&opponent=AsQd",
            ["9 clean outs", "hit 36.36%", "36.36% exactly, from the 45 unseen cards", "38.13%"],
        ),
        ("pot_odds?view=real&hand=9h9s&board=Ts2d6h&opponent=TcTd", ["17 of the 990", "1.717%"]),
        ("pot_odds?view=real&hand=AsAd&board=Ts2d6h7c&opponent=20%", ["already ahead"]),
    ],
)
def test_answers(link, texts):
    assert_answer(link, *texts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("pot_odds?pot=-400", "The pot"),
        ("pot_odds?bet=inf", "`inf`"),
        ("pot_odds?view=real&board=Ts9h2c", "`Ts` is used twice"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_an_equity_is_priced_at_the_pot_already_typed():
    app = open_page("pot_odds?pot=900&bet=600&view=real&hand=KhTh&board=Ah4c2h&opponent=AsQd")
    app = open_page(link_to(app, "pot_odds"))
    assert [inputs(app)[name] for name in ("pot", "bet", "equity")] == ["900", "600", "38.13"]
