import pytest

from tests.support.app import assert_answer, assert_refusal, enter, errors, open_page, widget


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("bankroll", "That would promise +150.7 in place of +90.7"),
        ("bankroll?players=2&hero=all&deals=1&blinds=pot", "no bankroll is enough"),
        ("bankroll?source=typed", "start with 2,426.5"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("bankroll?stake=-1", "The stake must be"),
        ("bankroll?opponents=range&opponents-range=0%25", "holds no hand"),
        ("bankroll?deals=10000000", "paths or fewer"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_bad_stake_stays_in_its_field():
    app = open_page("bankroll")
    enter(app, "stake", "$0")
    assert widget(app, "stake").value == "$0"
    assert "The stake must be" in errors(app)[0]
