import pytest

from tests.support.app import assert_answer, assert_refusal, open_page


@pytest.mark.parametrize(
    ("link", "texts"),
    [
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
def test_answers(link, texts):
    assert_answer(link, *texts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("range_reading?continues=55,JJ+", "`55`, which the opening range lacks"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_the_continuing_shares_are_in_the_table():
    rows = open_page("range_reading?view=share").dataframe[0].value.set_index("Opens %")
    assert rows.loc[[5, 12], "Your range goes on %"].tolist() == pytest.approx(
        [60.331825, 25.13826]
    )
