import pytest

from tests.support.app import assert_answer, assert_refusal


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("probabilities", ["136.8 to 1", "−0.192", "14,960", "190.8 to 1", "+0.426"]),
        ("probabilities?deck=1000&cards=500&wanted=400", ["to 1"]),
        ("probabilities?cards=1", ["is 0%"]),
        ("probabilities?deck=5", ["100.00%"]),
        ("probabilities?view=hands", ["5.88%", "16 to 1"]),
        ("probabilities?view=hands&range=AA", ["0.452%", "220 to 1"]),
        ("probabilities?view=convert&value=5&to=2", ["28.57%", "1 in 3.5", "+250"]),
        ("probabilities?view=convert&form=percent&value=0", ["never happens"]),
    ],
)
def test_answers(link, texts):
    assert_answer(link, *texts)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("probabilities?cards=54", "cannot deal 54"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)
