import pytest

from tests.support.app import answer, assert_answer, assert_refusal, enter, inputs, open_page


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("deals", "gets 383.93 of 1,000.00. A chip chop pays 500.00, which is 116.07 more"),
        ("deals?offer=60%25,25%25,15%25", "Offer pays Player 1 more than first prize, 500.00"),
        ("deals?stacks=6,3,1", "Chip chop pays Player 3 less than the guaranteed 200.00"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("deals?offer=400,300,200", "100.00 less than"),
        ("deals?left=250", "at most the 200.00"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_guess_is_pointed_out():
    app = open_page("deals")
    enter(app, "payouts", '{"prizes": {"1": 500, "3": 200}}')
    assert "leaves out place 2" in app.info[0].value
    assert inputs(app)["payouts"] == "500,500,200"


def test_a_named_offer_goes_to_the_players_it_names():
    stacks = "deals?stacks=Ann:5000,Bob:3000,Cy:2000"
    assert answer(open_page(f"{stacks}&offer=Cy:280,Ann:400,Bob:320")) == answer(
        open_page(f"{stacks}&offer=400,320,280")
    )
    assert_refusal(f"{stacks}&offer=Cy:280,Ann:400,Dee:320", "Dee")
