import pytest

from tests.support.app import assert_answer, assert_refusal, enter, inputs, open_page, press, words


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("notebook_game", "75 hands (540 combos) and nothing on the rest: that earns +6.639"),
        ("notebook_game?view=rates&hand=22", "22 beats a random hand 49.39%"),
        ("notebook_game?view=compare&strategy=painted&range=random", "strategy scores −4.027"),
        ("notebook_game?view=compare&max-stake=1&rounds=1&range=AA", "Optimal play scores +0.067"),
        ("notebook_game?view=play&rounds=2&played=0,0", "The game is over"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("notebook_game?max-stake=0", "The largest stake must be a whole number from 1"),
        ("notebook_game?view=compare&range=AA:0.001", "The strategy is empty"),
        ("notebook_game?view=play&played=5,-1", "`-1`"),
        ("notebook_game?view=play&played=5,5&rounds=1", "2 stakes"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_game_in_progress_is_a_link():
    app = open_page("notebook_game?view=play")
    for button in ("Stake 99", "Stake 0"):
        press(app, button)
    app.slider[0].set_value(50).run()
    press(app, "Stake 50")
    assert inputs(app)["played"] == "99,0,50"
    assert words(app) == words(open_page("notebook_game?view=play&played=99,0,50"))
    press(app, "New game")
    assert (inputs(app)["played"], inputs(app)["seed"]) == ("", "2")


@pytest.mark.parametrize("is_example", [True, False])
def test_a_game_that_is_swept_away_can_be_brought_back(is_example):
    app = enter(open_page("notebook_game?view=play&played=99,0"), "view", "compare")
    enter(app, "example", "Ties win") if is_example else press(app, "Deal again")
    assert "played" not in inputs(app)
    press(app, "Undo")
    assert (inputs(app)["played"], inputs(app)["seed"]) == ("99,0", "1")
