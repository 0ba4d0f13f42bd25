import pytest

from tests.support.app import assert_answer, assert_refusal


@pytest.mark.parametrize(
    ("link", "text"),
    [
        (
            "bubble?shover=4&caller=2&bounties=100,100,100,100&knockout=fixed",
            "is worth 714.3 chips",
        ),
        ("bubble", "needs 70.0% equity to call, against 46.0% for chips. QQ has 71.1% and calls"),
        ("bubble?payouts=1,1,1&range=random&hand=AA", "calls: a call is worth +0.0034"),
        ("bubble?view=ranges", "QQ+ for money (18 combos), and with 212 combos for chips"),
        ("bubble?view=width&hand=32o", "32o folds at every width"),
        ("bubble?stacks=UTG:2000,BTN:1000,SB:4500,BB:2500", "BB needs 70.0% equity"),
        ("bubble?stacks=4500,2500&other-stacks=2000,1000", "needs 70.0% equity"),
        ("bubble?stacks=22.5bb,12.5bb,10bb,5bb", "needs 70.0% equity"),
        ("bubble?payouts=1,1,1,1&view=factors", "No prize money is at stake"),
        ("bubble?payouts=1,1,1,1&view=ranges", "calls with no hand for money"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("bubble?stacks=" + ",".join(["900"] * 11), "10 seats at most"),
        ("bubble?stacks=SB:900,BTN:900,BB:900", "not listed clockwise"),
        ("bubble?small-blind=300", "above the big blind"),
        ("bubble?shover=2&caller=2", "different players"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)
