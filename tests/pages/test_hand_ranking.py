import pytest

from tests.support.app import assert_answer, assert_refusal


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("hand_ranking", "king high, with a weight of 1205040301"),
        (
            "hand_ranking?cards=AsKsQsJsTs2c",
            "royal flush, with a weight of 13121110090000000000000000",
        ),
        ("hand_ranking?view=showdown&players=10", "Player 8 wins with a straight, five high"),
        ("hand_ranking?view=showdown&board=TsJsQsKhAc", "Players 1, 2 and 3 split the pot"),
        ("hand_ranking?view=showdown&players=2&board=Qh7h2h3hTs&p2=KhQc", "ace beats king"),
        ("hand_ranking?view=showdown&players=2&board=&p1=AhKh9h4h2h&p2=AsKs8s7s6s", "third card"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hand_ranking?cards=AhKh", "not 2"),
        ("hand_ranking?view=showdown&p2=AhQc", "`Ah` is used twice"),
        ("hand_ranking?view=showdown&p1=AhKdKh", "1 to 2 of their own, not 3"),
        ("hand_ranking?view=showdown&board=AdAd", "`Ad` is used twice"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)
