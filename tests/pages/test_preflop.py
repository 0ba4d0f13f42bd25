from unittest.mock import patch
from urllib.parse import parse_qsl

import pytest

from core import parse_range
from core.preflop import Betting, Solver, Spot, flop_model, solve
from core.runtime.memory import BUDGET
from core.tournament.push_fold import Table
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    errors,
    go_to,
    inputs,
    link_to,
    open_page,
    page_links,
    press,
    unfolded,
)
from ui.app import solving
from ui.topics.preflop import views
from ui.topics.preflop.shown import step_labels

TWO = "preflop?stacks=12,12"
BUBBLE = "preflop?stacks=30,12,4&payouts=50,50&limps=none"


def carried(app, route):
    return dict(parse_qsl(link_to(app, route).partition("?")[2]))


def test_it_opens_on_the_reply_to_a_buttons_minimum_raise():
    app = open_page("preflop")
    shove = solve(Spot(Table([20, 20, 20]))).node("raise2").actions[-1]
    assert "Here SB" in answer(app)
    assert f"all-in with **{shove.share:.1%}**" in answer(app)
    assert answer(app).index("Flop model ±") < answer(app).index("exploitability")


def test_with_raises_off_it_gives_the_push_fold_equilibrium():
    app = open_page("preflop?stacks=10,10&open=none&limps=none&calls=none")
    assert "goes all-in with **58." in answer(app)
    assert "Flop model" not in answer(app)


@pytest.mark.parametrize(
    ("link", "text"),
    [
        (f"{TWO}&view=values&hand=AA&line=allin", "With AA, BB does best to call"),
        (f"{TWO}&view=values&hand=72o&line=allin", "does best to fold. To call costs"),
        (f"{TWO}&line=allin,call", "SB and BB are all-in for a pot of 24 bb"),
        (f"{TWO}&line=call,check", "see a flop with a pot of 2 bb"),
        (f"{TWO}&line=fold", "BB takes the pot"),
        (f"{TWO}&view=icm", "Add prizes to compare"),
        (f"{TWO}&view=gain", "over playing all-in or fold"),
        (f"{TWO}&after-flop=showdown", "Checking down ±"),
        (f"{TWO}&lock=allin%3Drandom&line=allin", "Here BB calls with"),
        (f"{BUBBLE}&view=icm&line=allin", "For prize money, SB plays"),
        ("preflop?stacks=12,12,12&folds=1", "First in, SB"),
        ("preflop?view=sheet", "First in, BTN plays"),
        ("preflop?stacks=6,6&bounties=5,5&payouts=10&view=icm", "For chips it is"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("open=1.5", "minimum"),
        ("stacks=20,20&line=raise2,check", "`check` is not an action after `raise2`"),
        ("stacks=20,20&line=fold,call", "The betting is over"),
        ("stacks=900,900", "the model of the flop stops"),
        ("folds=2", "from 0 to 1 can have folded"),
        ("limps=HJ", "HJ"),
        ("rake=5&payouts=70,30", "not raked"),
        ("lock=raise9%3DAA", "has no decision"),
    ],
)
def test_refusals(query, cause):
    assert_refusal(f"preflop?{query}", cause)


def test_a_tree_past_the_budget_is_refused_before_anything_is_made():
    solving._cost.cache_clear()
    with patch.object(BUDGET, "capacity", 90e6), patch.object(views, "Solver") as made:
        assert_refusal(f"preflop?stacks={','.join(['80'] * 9)}&limps=all", "MB")
    made.assert_not_called()


def test_walking_the_tree_solves_nothing_again():
    solving._SHARED.clear()
    with patch.object(views, "Solver", wraps=Solver) as made:
        app = press(press(press(open_page(TWO), "Limp"), "All-in"), "SB limp")
        assert inputs(enter(app, "view", "values"))["line"] == "call"
    assert made.call_count == 1


def test_the_line_stays_when_a_stack_is_changed_and_goes_with_a_seat():
    app = enter(open_page("preflop"), "stacks", "20 18 22")
    assert inputs(app)["line"] == "raise2"
    app = enter(app, "seats", "2 seats")
    assert (inputs(app)["stacks"], inputs(app)["line"]) == ("18,18", "")


def test_an_assumed_limp_is_shown_and_becomes_a_lock():
    app = open_page("preflop?stacks=20,20,20&limps=all&line=call")
    assert "No hand plays “BTN limp”, so its range is assumed" in answer(app)
    assumed = parse_range(app.code[0].value)
    press(app, "Lock and edit")
    line, _, locked = inputs(app)["lock"].partition("=")
    assert (line, parse_range(locked), inputs(app)["line"]) == ("call", assumed, "")
    assert "assumed" not in answer(press(app, "Limp"))


def test_a_hand_is_held_to_an_action():
    app = enter(open_page(f"{TWO}&hand=72o"), "lock-hand", "All-in")
    assert inputs(app)["lock"] == "allin=72o for 72o"
    with unfolded():
        hands = open_page(f"{TWO}&lock=allin%3D72o for 72o").dataframe[-2].value.set_index("Hand")
    assert hands.loc["72o", "All-in, %"] == pytest.approx(100)


def test_a_flop_opens_with_its_ranges_pot_and_stacks():
    app = open_page("preflop?stacks=20,20,20&line=raise2,fold,call")
    flop = solve(Spot(Table([20, 20, 20]))).node("raise2,fold,call")
    for route in ("postflop", "flops"):
        link = carried(app, route)
        assert (link["pot"], link["stack"], link["unit"]) == ("4.5", "18", "bb")
    opened = inputs(go_to(app, link_to(app, "flops")))
    assert parse_range(opened["ip"]).share == pytest.approx(flop.ranges[0].share, abs=0.003)
    assert parse_range(opened["oop"]).share == pytest.approx(flop.ranges[2].share, abs=0.003)


def test_a_flop_under_icm_takes_the_prizes_and_the_other_stack():
    link = carried(open_page(f"{BUBBLE}&line=raise2,call,fold"), "postflop")
    assert (link["payouts"], link["other-stacks"]) == ("50,50", "3")


def test_push_fold_sends_deep_stacks_here_and_gets_its_locks_back():
    assert not any("too deep" in label for label in page_links(open_page("push_fold")))
    app = open_page("push_fold?stacks=30,30&lock=SB%3DQQ%2B")
    there = open_page(link_to(app, "preflop"))
    assert (errors(there), inputs(there)["stacks"], inputs(there)["lock"]) == ([], "30,30", "")
    assert inputs(open_page(link_to(there, "push_fold")))["lock"] == "SB=QQ+"


def test_sizes_as_people_type_them():
    app = enter(open_page("preflop?stacks=25,25"), "open", "2.5bb")
    assert inputs(app)["open"] == Betting(open="2.5").open
    assert "Write `2.5` for one size" in errors(enter(app, "open", "2,5"))[0]


def test_the_line_follows_a_change_of_size_or_depth():
    app = enter(open_page("preflop?stacks=20,20&line=raise2,allin"), "open", "2.3")
    assert inputs(app)["line"] == "raise2.3,allin"
    assert inputs(enter(open_page("preflop"), "depth", "100 bb each"))["line"] == "raise2.5"


def test_an_open_in_chips_is_not_an_all_in_without_a_word():
    app = open_page("preflop?stacks=20000,20000&small-blind=500&big-blind=1000&open=2200")
    assert "Sizes are in big blinds, not in chips" in answer(app)


def test_a_fold_against_an_all_in_is_not_within_the_flop_models_error():
    app = open_page("preflop?stacks=20,20,20&line=raise2,allin,fold&view=values&hand=KJo")
    assert "model" not in answer(app)
    solver = solve(Spot(Table([20, 20])))
    fold, call, *_, all_in = solver.action_errors(solver.node("raise2"))
    assert fold == all_in == 0
    assert call == pytest.approx(4 * flop_model.error(18 / 4).model)


def test_every_flop_gets_the_shorter_stack():
    app = open_page("preflop?stacks=10,20&line=call,check")
    assert carried(app, "flops")["stack"] == "9"


def test_steps_tell_a_call_for_all_the_chips_and_a_fold_with_no_choice():
    assert step_labels(Spot(Table([0.8, 20, 20])), ["call"]) == ["BTN call"]
    line = ["raise2", "call", "call", "fold"]
    assert step_labels(Spot(Table([20] * 4)), line)[-1] == "BB fold (pot full)"
