"""The trainer's solver drills, homework from the coach's first click, and a group's results."""

import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from core import InputError, limits, parse_range, postflop, preflop
from core.combos import CLASS_NAMES
from core.drills import (
    ChartQuestion,
    Exercise,
    Homework,
    PostflopQuestion,
    PreflopQuestion,
    SeededDrill,
    homework_file,
    read_homework,
    result_code,
)
from core.tournament.push_fold import Table
from tests.support.app import (
    answer,
    assert_refusal,
    checked,
    enter,
    errors,
    go_to,
    inputs,
    open_page,
    page_links,
    press,
    widget,
    words,
)
from ui.app import frame, questions
from ui.app.draft import Draft, key_of
from ui.link import grammar, spot_files

CHART = parse_range("77+,AQ+,AJs:0.5")
HANDS = ("AA", "72o", "KK", "QQ", "JJ")
CHARTS = Homework([Exercise(ChartQuestion("UTG", CHART, hand)) for hand in HANDS], "Week 1")
RIVER = postflop.Spot("AA,33", "QQ", "Ks9h4h2c7d", pot=10, stack=10)
MARKUP = "![x](http://example.invalid/x.png) <b>$1$</b> `y` :red[z]"


def link(homework, **more):
    return f"trainer?{grammar.query_string(questions.link(homework) | more)}"


def figures(app):
    return [json.loads(chart.proto.spec) for chart in app.get("plotly_chart")]


def texts(app):
    return [one.value for one in app.text]


def held(app):
    return app.session_state["session"].inputs["trainer"].private["draft"]


def upload(app, name, data):
    return checked(widget(app, name).upload("week.json", data, "application/json").run())


@pytest.mark.parametrize("drill", ["preflop", "river"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_solvers_drill_hides_its_answer_and_then_agrees_with_its_page(drill, seed):
    app = open_page(f"trainer?drill={drill}&seed={seed}")
    assert [[trace["x"] for trace in one["data"]] for one in figures(app)] == [[[]]]
    assert not page_links(app)
    assert "xploitability" not in words(app) + json.dumps(figures(app))
    options = SeededDrill(drill, seed=seed, length=1).question(1).answer()
    worst = max(range(len(options)), key=lambda at: options[at].lost_bb)
    checked(app.button[worst].click().run())
    assert "Wrong." in answer(app)
    assert f"loses **{options[worst].lost_bb:,.2f} bb**" in answer(app)
    full = open_page(page_links(app)["Open the full spot"])
    assert not errors(full)
    assert not full.warning
    assert figures(app)[1]["data"] == figures(full)[0]["data"]


def test_an_action_that_loses_within_its_margin_is_right_and_says_why():
    spot = preflop.Spot(Table([20, 20, 20]))
    for hand in CLASS_NAMES:
        asked = PreflopQuestion(spot, "raise2", hand)
        if 0.05 < (call := asked.answer()[1]).lost_bb < call.margin_bb:
            break
    assert 0.05 < call.lost_bb < call.margin_bb
    app = press(open_page(link(Homework([asked]))), "Call")
    assert "Right." in answer(app)
    assert f"{call.lost_bb:.2f} bb, which is within its margin of {call.margin_bb:.2f}" in words(
        app
    )


SPOTS = {
    "chips": "push_fold?view=hands&stacks=Ann:5210,Bob:3333,Cy:8000&small-blind=150&big-blind=400"
    "&bb-ante=400&node=BB:BTN,SB&hand=99&lock=BTN=22%2B&reply=best",
    "bounties": "push_fold?view=hands&stacks=12,7.125,15&payouts=500,300,200,100&other-stacks=20,9"
    "&bounties=50,125,75&knockout=fixed&other-bounty=60&node=BB:SB&hand=J7s",
    "future": "push_fold?view=hands&stacks=9,4,6&payouts=65,35&node=SB&hand=Q4o&future-hands=1",
    "chart": "preflop?hand=KQo",
    "raked": "preflop?stacks=3000,2400&big-blind=200&open=2.5&limps=none&rake=5&rake-cap=300"
    "&line=raise2.5&hand=T9s&target=0.02",
    "folds": "preflop?stacks=9,14,11,12&payouts=50,30,20&folds=2&line=fold,fold&hand=A2o"
    "&lock=fold,fold,allin=AA",
    "river": "postflop?oop=AA,33&ip=QQ,KQs&board=Ks9h4h2c7d&pot=10&stack=25&unit=bb&line=check",
    "prizes": "postflop?oop=AA,33&ip=QQ&board=Ks9h4h2c&pot=100&stack=100&ip-stack=150&bets=allin"
    "&payouts=65,35&other-stacks=300&line=check,check,7d,allin&hand=QQ",
}


@pytest.mark.parametrize("spot", SPOTS.values(), ids=SPOTS)
def test_a_collected_spot_reaches_a_student_and_opens_again_with_the_same_numbers(spot):
    coach = open_page(spot)
    solved = figures(coach)[0]["data"]
    press(coach, "Add ")
    go_to(coach, page_links(coach)["Your homework: 1 question"])
    sent = page_links(coach)["Try it"]
    student = press(open_page(sent), "Fold", "Check")
    assert not errors(student)
    full = open_page(page_links(student)["Open the full spot"])
    assert not full.warning
    assert figures(full)[0]["data"] == solved


def test_amounts_in_big_blinds_are_scored_as_such():
    spot = "postflop?oop=AA,33&ip=QQ&board=Ks9h4h2c7d&pot=40&stack=40&hand=AA"
    for unit, worth in (("bb", 1), ("chips", 4)):
        coach = press(enter(open_page(f"{spot}&unit={unit}"), "combo", "AhAc"), "Add to")
        asked = held(coach).exercises[0].question
        assert (asked.worth, asked.hand) == (worth, PostflopQuestion(RIVER, "", "AhAc").hand)


def test_a_coach_orders_annotates_removes_and_undoes():
    app = open_page("trainer?view=set")
    assert "no questions" in words(app)
    upload(app, "draft-upload", homework_file(CHARTS).encode())
    upload(app, "draft-upload", homework_file(CHARTS).encode())
    keys = list(map(key_of, CHARTS.exercises))

    def click(label, index):
        checked(app.button(key=f"{label}-{keys[index]}").click().run())

    def sent():
        student = open_page(page_links(app)["Try it"])
        return read_homework(inputs(student)["homework"])

    click("Down", 0)
    click("Up", 4)
    click("Remove", 2)
    enter(app, f"note-{keys[1]}", MARKUP)
    enter(app, "title", MARKUP)
    assert [one.question.hand for one in sent().exercises] == ["72o", "AA", "JJ", "QQ"]
    press(press(app, "Remove all"), "Undo: bring back 4")
    press(app, "Undo: bring back 1")
    assert [one.question.hand for one in sent().exercises] == ["72o", "AA", "KK", "JJ", "QQ"]
    assert (sent().title, sent().exercises[0].note) == (MARKUP, MARKUP)
    assert inputs(app) == {"view": "set"}

    upload(app, "draft-upload", b'{"format": "holdem-lab-homework", "version": 2}')
    assert "version `2`" in errors(app)[0]
    assert len(held(app).exercises) == 5


def test_a_full_draft_refuses_more_and_keeps_what_it_has():
    app = open_page("push_fold")
    hands = [f"A{rank}{suit}" for rank in "KQJT98765432" for suit in "so"]
    hands += [rank * 2 for rank in "AKQJT9"]
    held(app).add(Exercise(ChartQuestion("UTG", CHART, hand)) for hand in hands)
    assert "at most 30 questions" in errors(press(app, "Add to homework"))[0]
    assert len(held(app).exercises) == 30


def test_a_stored_draft_comes_back_and_joins_what_was_collected_before_it():
    first, second = Draft(), Draft()
    first.change(CHARTS.exercises[:2], "Week 1")
    second.add(CHARTS.exercises[1:3])
    second.restore(first.stored)
    assert (second.exercises, second.title) == (CHARTS.exercises[:3], "Week 1")
    first.remove([0])
    second.restore(first.stored)
    assert second.exercises == CHARTS.exercises[1:2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "damaged"), ("[]", "damaged"), ('{"version":2,"homework":null}', "newer")],
)
def test_a_stored_draft_that_cannot_be_read_is_named_and_not_written_over(text, cause):
    draft = Draft()
    draft.restore(text)
    assert cause in draft.unreadable
    assert not draft.stored


def test_notes_titles_and_names_stay_text_and_a_note_waits_for_the_guess():
    app = open_page(link(Homework([Exercise(ChartQuestion(MARKUP, CHART, "AA"), "*Hm*")], MARKUP)))
    assert "*Hm*" not in texts(app)
    press(app, "Always")
    assert {"*Hm*", f"{MARKUP}; 1 question"} <= set(texts(app))
    assert "example" not in re.sub("`[^`]*`", "", words(app))
    enter(press(app, "See your score"), "name", "<b>$A$</b>")
    assert "<b>$" not in json.dumps(figures(app)[0]["layout"]["title"])


def test_a_miss_comes_back_until_it_is_right_and_the_first_guess_counts():
    app, asked = open_page(link(CHARTS)), []
    for guess in ["Never", "Never", "Always", "Always", "Sometimes", "Always", "Always"]:
        asked.append(re.search(r"How often is (\w+)", words(app))[1])
        press(press(app, guess), "Next question", "Retry a miss", "See your score")
    assert asked == ["AA", "72o", "KK", "QQ", "AA", "JJ", "AA"]
    assert "4 of 5 right." in words(app)
    enter(app, "name", "Ann")
    assert app.code[0].value == result_code(CHARTS, "Ann", {1: 0, 2: 0, 3: 2, 4: 2, 5: 2})
    assert "Ann" in figures(app)[0]["layout"]["title"]["text"]
    assert "Ann" not in str(inputs(app)) + str(app.query_params)
    assert "needs a letter" in errors(enter(app, "name", "!!"))[0]


def test_a_slow_spot_is_marked_at_once_and_its_chart_waits_for_a_click():
    with patch.object(limits, "HOMEWORK_SECONDS", -1):
        spot = replace(RIVER, pot=11)
        asked = PostflopQuestion(spot, "bet", "QsQd", big_blind=1).prepared()
    assert asked.stored
    with patch.object(postflop.Solver, "run", side_effect=AssertionError):
        app = press(open_page(link(Homework([asked]))), "Call")
    assert "The chart of the whole range takes" in words(app)
    assert len(figures(app)) == 2
    assert "strategy on the river" in figures(press(app, "Solve"))[1]["layout"]["title"]["text"]


def test_a_long_solve_that_came_without_its_answer_waits_for_a_click():
    flop = postflop.Spot("22+,A2+,K2+", "22+,A2+,Q2+", "Ks9h4h", pot=5, stack=100)
    app = press(open_page(link(Homework([PostflopQuestion(flop, "", "AsAd")]))), "Check")
    assert "Marking your answer takes" in answer(app)
    assert "What do you do?" in answer(press(app, "Start again"))


def test_a_question_without_an_answer_is_left_out_of_the_score():
    spot = postflop.Spot("AA,33", "QQ", "Ks9h4h2c7d", pot=10, stack=10, locks="check=100%")
    homework = Homework([PostflopQuestion(spot, "bet", "QsQd"), CHARTS.exercises[0]])
    app = press(open_page(link(homework)), "Call")
    assert "left out of the score. This hand has no value" in words(app)
    press(press(press(app, "Next question"), "Always"), "See your score")
    assert "1 of 1 right" in words(app)


def test_the_menu_for_spot_files_says_where_homework_opens():
    with pytest.raises(InputError, match="In the trainer"):
        spot_files.read_file(homework_file(CHARTS).encode())


def test_homework_too_long_for_a_link_goes_by_its_file():
    with patch.object(limits, "HOMEWORK_LINK_CHARACTERS", 50):
        coach = open_page("trainer?view=set")
        upload(coach, "draft-upload", homework_file(CHARTS).encode())
        assert "send its file" in answer(coach)
        go_to(coach, page_links(press(coach, "Try it"))["Go on to Trainer"])
        assert "How often is **AA**" in answer(coach)
        student = open_page("trainer?drill=homework")
        assert "open its file" in answer(student)
        upload(student, "homework-upload", homework_file(CHARTS).encode("utf-16"))
        assert "How often is **AA**" in answer(student)
        assert "not JSON" in errors(upload(student, "homework-upload", b"hello"))[0]
        assert "How often is **AA**" in answer(student)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("drill=homework&homework=hw1-eNqrVipR", "damaged or cut short"),
        ("drill=homework&homework=hw2-eNqrVipR", "Update Holdem Lab"),
        ("drill=chart&range=random", "nothing to drill"),
        ("drill=chart&range=AXs%2B%2Bq", "`AXs"),
    ],
)
def test_refusals(query, cause):
    assert_refusal(f"trainer?{query}", cause)


def test_a_pasted_chat_gives_the_table_the_hardest_question_and_the_codes_left_out():
    ann = result_code(CHARTS, "Ann", {1: 2, 2: 2, 3: 2, 4: 2, 5: 2})
    bo = result_code(CHARTS, "=Bo", {1: 2, 2: 1, 3: 0, 4: 2, 5: 2})
    other = result_code(SeededDrill("outs", seed=1, length=5), "Cy", {1: 0})
    app = open_page(link(CHARTS, view="results"))
    before = inputs(app)
    enter(app, "chat", f"[9:01] Ann: {ann}\nlol {bo}\n{other}\n{ann[:9]}{ann[14:-5]} (Di)")
    assert "2 students got 3.5 of 5 right on average" in words(app)
    assert "question 2, which 2 of 2 missed" in words(app)
    table, hardest = (one.value for one in app.dataframe)
    assert table.to_numpy().tolist() == [
        ["Ann", 4, 5, 0, 1, 0, 1, 1, 1],
        ["'=Bo", 3, 5, 0, 1, 0, 0, 1, 1],
    ]
    assert hardest["What"][:2].tolist() == ["Chart: 72o in UTG", "Chart: KK in UTG"]
    assert re.search("`Cy` is from another drill(?s:.*)`Di` is damaged", app.warning[0].value)
    assert inputs(app) == before
    assert "no result code" in words(enter(app, "chat", "hello"))
    assert "the limit is" in errors(enter(app, "chat", "x" * (limits.CHAT_CHARACTERS + 1)))[0]


@pytest.mark.parametrize("drill", ["mixed", "preflop", "river"])
def test_a_seeds_drill_is_marked_from_its_codes(drill):
    paper = SeededDrill(drill, seed=4, length=4)
    right = sum(paper.question(number).mark(0).right for number in range(1, 5))
    app = open_page(f"trainer?view=results&drill={drill}&seed=4&questions=4")
    enter(app, "chat", result_code(paper, "Ann", dict.fromkeys(range(1, 5), 0)))
    assert f"1 student got {right} of 4 right." in words(app)


def test_the_results_name_what_they_mark_and_offer_the_coachs_own_homework():
    app = open_page("trainer?view=set")
    upload(app, "draft-upload", homework_file(CHARTS).encode())
    assert "All four kinds" in answer(enter(app, "view", "results"))
    enter(app, "chat", result_code(CHARTS, "Ann", {1: 2}))
    assert "no result code" in answer(app)
    go_to(app, page_links(app)["Mark your own homework instead: 5 questions"])
    assert "1 student got 1 of 5 right" in words(app)
    assert not any("instead" in label for label in page_links(app))


def test_a_chart_is_not_asked_under_another_ranges_name():
    app = open_page("trainer?drill=chart")
    assert "A tight early open" in answer(app)
    assert "in the chart?" in answer(enter(app, "range", "22+"))
    assert "Pairs" in answer(enter(app, "chart", "Pairs"))
    assert "Nits" in answer(open_page("trainer?drill=chart&chart=Pairs&range=AA&range-name=Nits"))


def test_the_copy_buttons_stand_outside_the_place_that_each_run_empties():
    """A button there is gone before a slow server answers its click, and copies nothing."""
    coach = upload(open_page("trainer?view=set"), "draft-upload", homework_file(CHARTS).encode())
    student = press(open_page(link(Homework(CHARTS.exercises[:1]))), "Always")
    enter(press(student, "See your score"), "name", "Ann")
    start = frame.start
    with patch.object(frame, "start", lambda page: replace(start(page), chart=None)):
        assert "Send its link" in answer(checked(coach.run()))
        assert checked(student.run()).code[0].value.endswith("(Ann)")
