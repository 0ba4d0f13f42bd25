import pytest

from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    errors,
    inputs,
    link_to,
    open_page,
    widget,
    words,
)


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("fold_equity?pot=1000000&bet=500000&raise-to=1700000", ["1{,}700{,}000 - 0"]),
        ("fold_equity", ["53.1% folds", "0.53125", "46.9%"]),
        ("fold_equity?equity=50&view=map", ["no folds"]),
    ],
)
def test_answers(link, texts):
    assert_answer(link, *texts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("fold_equity?raise-to=400", "not above the bet"),
        ("fold_equity?sizes=1,2,3,4,5,6", "number of curves"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_amounts_may_be_typed_as_people_write_them():
    app = open_page("fold_equity")
    enter(app, "raise-to", "$2,500")
    enter(app, "folds", "62,5 %")
    assert (inputs(app)["raise-to"], inputs(app)["folds"]) == ("2500", "62.5")
    assert "needs 62.5% folds" in words(app)
    assert "Read as 2500." in words(app)
    enter(app, "folds", "33.333")
    assert inputs(app)["folds"] == "33.333"
    enter(app, "pot", "1.000")
    assert "could be 1000" in errors(app)[0]
    assert widget(app, "pot").value == "1.000"


def test_the_opponents_side_has_the_opponents_equity():
    app = open_page("fold_equity?pot=1000&bet=600&raise-to=1800&equity=34.97")
    # They call 1,200 more for a pot of 4,600: 0.6503 * 4600 - 1200.
    assert "+1,791" in answer(open_page(link_to(app, "pot_odds")))
