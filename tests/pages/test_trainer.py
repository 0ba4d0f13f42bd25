import json
import re

import pytest

from core.drills import question, score
from tests.support.app import (
    assert_refusal,
    checked,
    enter,
    errors,
    inputs,
    open_page,
    page_links,
    page_state,
    press,
    words,
)
from ui.topics.trainer.attempts import Attempt


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("trainer?questions=31", "from 1 to 30"),
        ("trainer?seed=1.5", "whole number"),
        ("trainer?drill=bluff", "`bluff`"),
        ("trainer?drill=spot&node=CO", "`CO`"),
        ("trainer?drill=spot&stacks=10,1&node=BB:SB", "`BB:SB`"),
        ("trainer?drill=spot&bounties=5,5,5", "there are 3 for 2 players"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


KINDS = ["shove", "call", "outs", "equity"]


def figures(app):
    return [json.loads(chart.proto.spec) for chart in app.get("plotly_chart")]


def follow(link):
    app = open_page(link)
    assert not errors(app)
    assert "no input named" not in words(app)
    return app


@pytest.mark.parametrize("drill", KINDS)
def test_nothing_of_the_answer_is_sent_before_the_guess(drill):
    app = open_page(f"trainer?drill={drill}")
    asked = question(drill, seed=1, number=1)
    secret = f"{asked.equity:.1%}" if drill == "equity" else f"{abs(asked.gain_bb):.2f} bb"
    (scene,) = figures(app)
    assert secret not in words(app) + json.dumps(scene)
    assert [trace["x"] for trace in scene["data"]] == [[]]
    assert not page_links(app)
    assert not app.latex
    before = inputs(app), dict(app.query_params)
    press(app, "Fold", "Guess")
    assert secret in words(app)
    assert (inputs(app), dict(app.query_params)) == before


@pytest.mark.parametrize(
    ("drill", "shared"),
    [
        ("shove", r"(\d+\.\d%) of hands"),
        ("call", r"needs (\d+\.\d%)"),
        ("outs", r"(\d+ clean outs?)"),
        ("equity", r"equity is (\d+)\.\d%"),
    ],
)
def test_the_full_spot_agrees_with_the_answer(drill, shared):
    app = open_page(f"trainer?drill={drill}&seed=3")
    press(app, "Fold", "Guess")
    full = follow(page_links(app)["Open the full spot"])
    assert re.search(shared, words(app))[1] in words(full)


def test_a_whole_drill_ends_on_a_card_that_spoils_nothing():
    app = open_page("trainer?questions=5&seed=8")
    while not any(one.label == "See your score" for one in app.button):
        press(app, "Fold", "Guess", "Next question")
    press(app, "See your score")
    asked = [question("mixed", seed=8, number=number) for number in range(1, 6)]
    total = score(each.mark(guess) for each, guess in zip(asked, [0, 0, 0, 0.5, 0], strict=True))
    assert f"{total.right} of 5 right and lost {total.lost_bb:.2f} bb" in words(app)
    (card,) = figures(app)
    assert "5 questions, seed 8" in card["layout"]["title"]["subtitle"]["text"]
    assert asked[0].hand not in json.dumps(card["layout"]["annotations"] + card["data"])

    enter(app, "questions", "6")
    assert "Call or fold?" in words(app)
    assert app.metric[0].value == f"{total.right} of 5"
    press(app, "Start again")
    assert "Shove or fold?" in words(app)
    assert not app.metric
    press(app, "Undo")
    assert app.metric[0].value == f"{total.right} of 5"


def test_another_seed_has_guesses_of_its_own():
    app = open_page("trainer?drill=outs")
    press(app, "Call")
    answered = words(app)
    enter(app, "seed", "2")
    assert "Call or fold?" in words(app)
    enter(app, "seed", "1")
    assert words(app) == answered


SPOTS = {
    "chips": "stacks=Ann:5210,Bob:3333,Cy:8000&small-blind=150&big-blind=400&bb-ante=400"
    "&node=BB:BTN,SB&hand=99",
    "bounties": "stacks=12,7.125,15&ante=0.125&payouts=500,300,200,100&other-stacks=Ann:20,Bob:9"
    "&bounties=Ann:50,Bob:125,Cy:75&knockout=fixed&other-bounty=60&node=BB:SB&hand=J7s",
    "field": "stacks=9,12&payouts=50%25,30%25,20%25&players-left=40&average=15&spread=30",
    "locks": "stacks=10,10,10&lock=SB:BTN=QQ%2B,AKs:0.5;BB:BTN=TT%2B&reply=best&hand=72o",
    "future": "stacks=9,4,6&payouts=65,35&node=SB&hand=Q4o&future-hands=1",
    "one deck": "stacks=9,9,9&node=SB&hand=AJo&cards=one-deck&seed=4",
}


@pytest.mark.parametrize("query", SPOTS.values(), ids=SPOTS)
def test_a_spot_goes_to_the_trainer_and_back_whole_and_without_names(query):
    solver = open_page(f"push_fold?view=hands&{query}")
    link = page_links(solver)["Send as a question"]
    assert "Ann" not in link
    app = follow(link)
    assert "of hands." not in words(app)
    press(app, "Fold")
    assert figures(app)[0]["data"] == figures(solver)[0]["data"]
    back = follow(page_links(app)["Open the full spot"])
    assert inputs(back) == {
        name: re.sub("(Ann|Bob|Cy):", "", text) for name, text in inputs(solver).items()
    }


def test_a_reviewed_decision_is_sent_with_the_same_worth():
    review = open_page("hand_review")
    (gain,) = re.findall(r"is worth (\S+) in money", words(review))
    app = follow(page_links(review)["Send as a question"])
    assert gain not in words(app)
    press(app, "Fold")
    assert f"is worth {gain}" in words(app)


@pytest.mark.parametrize(
    ("stored", "guesses"),
    [
        ('{"version": 1, "showing": 2, "guesses": {"1": 0.0, "2": 0.51}}', [(1, 0), (2, 0.51)]),
        ('{"version": 2, "showing": 1, "guesses": [[1, 3], [1, 0]]}', [(1, 3), (1, 0)]),
        ('{"version": 3, "showing": 2, "guesses": [[1, 0]]}', []),
        ('{"version": 2, "showing": 2, "guesses": [[1, 0, 0]]}', []),
        ('{"version": 1, "showing": 1, "guesses": {"31": 0.0}}', []),
        ('{"version": 1, "showing": 1, "guesses": {"1": NaN}}', []),
        ('{"version": 1, "showing": 1e999, "guesses": []}', []),
        ("[]", []),
        ("{", []),
    ],
)
def test_both_versions_of_the_stored_guesses_are_read_and_damage_is_passed_over(stored, guesses):
    attempt, reloaded = Attempt(), Attempt()
    attempt.restore(stored)
    assert attempt.history == guesses
    reloaded.restore(attempt.stored())
    assert reloaded == attempt


def test_a_stored_guess_that_is_no_choice_is_asked_again():
    app = open_page("trainer?drill=outs")
    stored = '{"version": 2, "showing": 1, "guesses": [[1, 7], [2, 1], [20, 1]]}'
    page_state(app).private["attempts"]["outs/1"].restore(stored)
    assert "Call or fold?" in words(checked(app.run()))
    assert app.metric[0].value.endswith("of 1")
