import pytest

from tests.support.app import assert_answer, assert_refusal


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("simulation?margin=0.01&cap=1000&measure=ev", "The cap stopped 169 hands"),
        ("simulation?players=10&margin-type=absolute&ev-margin=1", "against a reference of"),
        ("simulation?view=symmetry", "15.7 times less work"),
        ("simulation?view=zero_sum&players=3", "over all combos is 0.0000"),
        ("simulation?view=toy&deck=1000", "add up to 50,000% and the EVs to 0"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("simulation?cap=500", "before the first look"),
        ("simulation?view=toy&deck=1001", "from 2 to 1,000"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)
