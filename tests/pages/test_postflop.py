from unittest.mock import patch
from urllib.parse import parse_qsl

import pytest

from core.postflop import Solver
from core.postflop.presets import POTS
from core.runtime.memory import BUDGET
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    errors,
    go_to,
    inputs,
    link_to,
    open_inputs,
    open_page,
    page_links,
    press,
    unfolded,
    widget,
    words,
)
from ui.app import solving
from ui.link.grammar import query_string
from ui.topics.postflop import PAGE, running

POLAR = "postflop?oop=AA,33&ip=QQ&board=Ks9h4h2c7d&pot=100&stack=100&bets=allin&target=0.01"
TURN = (
    "postflop?oop=QQ%2B,AKs,76s&ip=TT-88,KQs,T9s&board=Jh8h6c2c&pot=30&stack=70&bets=50"
    "&raises=allin"
)


@pytest.fixture
def made():
    """The solvers that are made during a test, when no tab has one to share."""
    solving._SHARED.clear()
    with patch.object(running, "Solver", wraps=Solver) as spy:
        yield spy


@pytest.mark.parametrize(
    ("more", "text"),
    [
        ("", "OOP checks 25% and bets 75% of the time, for an EV of 75 chips in a pot of 100"),
        ("&line=allin", "IP folds 50% and calls 50%"),
        ("&view=values", "OOP takes 75 chips with 50.0% equity, and IP 25 chips"),
        ("&view=kinds", "Overpair is 50.0% of OOP's range, and bets 100%"),
        ("&view=textbook", "folds 50.0% (formula: 50.0%). Bluffs are 33.3% of it (formula: 33.3%)"),
        ("&view=sizes", "OOP does best with all-in"),
        ("&view=cards", "The board is complete"),
        ("&line=allin,fold", "The hand is over"),
        ("&lock=allin,call%3DQQ:0.3", "OOP bets 100%"),
        ("&lock=allin%3Dnone&line=allin", "No hands take this line"),
        ("&rake=10&rake-cap=5&line=allin,fold", "OOP takes 195 chips"),
    ],
)
def test_the_polar_game_has_its_closed_form(more, text):
    assert_answer(POLAR + more, text)


def test_a_satellite_bubble_is_solved_in_prize_money():
    # Giving up the pot leaves IP a stack of 100 in 301, and calling can only lose the seat.
    assert_answer(
        f"{POLAR}&payouts=50,50&other-stacks=1&line=allin", "IP folds 100%", "prize money"
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("oop=", "empty"),
        ("oop=ThTd", "blocks every hand in OOP's range"),
        ("oop=AsAh&ip=AsKs", "block each other"),
        ("board=Th7d", "needs 3, 4 or 5 cards"),
        ("board=ThTh2c", "Th"),
        ("bets=0", "size of zero"),
        ("ip-raises=3", "needs its unit"),
        ("stack=0", "The stack must be"),
        ("stack=99999", "The stack, in pots"),
        ("line=check,call", "`call` is not an action after `check`"),
        ("lock=check,check,check%3DAA", "has no decision"),
        ("rake=5&payouts=3,2", "not raked"),
        ("other-stacks=5,5", "only with payouts"),
    ],
)
def test_bad_input_is_named_and_kept(query, cause):
    assert_refusal(f"postflop?{query}", cause)


def test_a_tree_past_the_budget_is_refused_with_a_button_for_one_that_fits(monkeypatch, made):
    monkeypatch.setattr(BUDGET, "capacity", 500_000_000)
    app = open_page("postflop?board=Ks9h4h&bets=33,75")
    assert "the budget is 500 MB. Drop bet 33" in errors(app)[0]
    monkeypatch.setattr(solving, "_UNASKED_SECONDS", 0)
    press(app, "Use those sizes")
    assert not errors(app)
    assert "MB and about" in answer(app)
    assert not made.called


def test_walking_the_tree_back_and_forwards_solves_once(made):
    app = open_page(TURN)
    for label in ("Bet 50%", "Call"):
        press(app, label)
    assert "best river" in answer(app)
    on_river = answer(enter(app, "deal", "7d"))
    assert inputs(press(app, "OOP bet 50%"))["line"] == "bet50"
    assert answer(press(app, ":gray[7d")) == on_river
    for view in list(PAGE.views)[:-1]:
        assert enter(app, "view", view).get("plotly_chart")
    assert answer(open_page(f"{TURN}&line=bet50,call,7d")) == on_river
    assert made.call_count == 1


def test_long_work_waits_for_a_click_and_resumes_after_the_hosts_limit(monkeypatch, made):
    unbroken = answer(open_page(TURN))
    solving._SHARED.clear()
    monkeypatch.setattr(solving, "_UNASKED_SECONDS", 0)
    app = open_page(TURN)
    assert "Solving this spot takes" in answer(app)
    assert made.call_count == 1
    with patch("core.settings.PAGE_SECONDS", 0), patch("core.runtime.pool.COMPILED"):
        press(app, "Solve")
    assert "Stopped early" in words(app)
    assert "Not solved to its target" in answer(app)
    assert answer(press(app, "Resume")) == unbroken
    assert "Stopped early" not in words(press(app, "Check"))
    assert made.call_count == 2


def test_a_river_opens_as_its_own_spot_with_the_same_value():
    app = open_page(f"{TURN}&line=bet50,call,7d,check&view=values&target=0.01")
    within = answer(app)
    go_to(app, link_to(app, "postflop"))
    wanted = {"board": "Jh8h6c2c7d", "pot": "60", "stack": "55", "line": "check", "bets": "50"}
    assert wanted.items() <= inputs(app).items()
    equities = [
        [word for word in text.split() if "%" in word][:2] for text in (within, answer(app))
    ]
    assert [float(one[:-1]) for one in equities[0]] == pytest.approx(
        [float(one[:-1]) for one in equities[1]], abs=3
    )


def test_a_line_that_an_edit_makes_impossible_is_cut_back_with_a_word():
    app = enter(open_page("postflop?line=check,bet75,call"), "bets", "50")
    assert (inputs(app)["line"], errors(app)) == ("check,bet50,call", [])
    assert "became" in app.toast[0].value
    enter(app, "bets", "33, 100")
    assert (inputs(app)["line"], errors(app)) == ("check", [])
    assert "cut back" in app.toast[0].value
    assert "not an action" in errors(enter(app, "line", "check, bet 75"))[0]


def test_locks_are_set_and_lifted_by_clicks():
    app = enter(open_page(f"{POLAR}&hand=33"), "lock-hand", "All-in")
    assert inputs(app)["lock"] == "allin=33 for 33"
    assert "calls **100%**" in answer(press(app, "All-in"))
    assert inputs(enter(app, "lock-action", "Call"))["lock"] == "allin=33 for 33;allin,call=QQ"
    assert inputs(press(app, "Unlock"))["lock"] == "allin=33 for 33"


def test_a_locked_action_keeps_each_combos_own_frequency():
    app = open_page("postflop?oop=86s&ip=QQ&board=Kh9h4h2c7d&pot=100&stack=100&bets=allin")
    before = answer(app)
    app = enter(app, "lock-action", "All-in")
    assert "8h6h" in inputs(app)["lock"]
    assert answer(app).partition("for an EV")[0] == before.partition("for an EV")[0]


def test_against_a_calling_station_bluffs_vanish():
    example = {**PAGE.examples["Against a calling station"], "view": "textbook"}
    locked, free = (
        open_page(f"postflop?{query_string(link)}").dataframe[0].value["Bluffs %"][0]
        for link in (example, example | {"lock": ""})
    )
    assert (locked, free) == (pytest.approx(0, abs=2), pytest.approx(30, abs=4))


def test_a_flop_that_waits_for_a_click_offers_a_tiny_tree():
    with patch.object(solving, "_UNASKED_SECONDS", -1):
        app = press(open_page("postflop?board=Ks9h4h&oop=AA,76s&ip=QQ"), "Use a tiny tree")
    assert inputs(app)["raises"] == "3x/none/none"


def test_another_example_drops_the_steps_ahead():
    app = press(open_page("postflop?line=check"), "Start")
    assert any("OOP check" in one.label for one in app.button)
    assert not any("OOP check" in one.label for one in go_to(app, POLAR).button)


@pytest.mark.parametrize("name", POTS)
def test_each_common_pot_loads(name):
    with patch.object(solving, "_UNASKED_SECONDS", -1):
        app = enter(open_page("postflop?line=check"), "pot-preset", name)
    assert (errors(app), widget(app, "pot-preset").value, inputs(app)["unit"]) == ([], name, "bb")


def test_every_combo_is_in_a_table():
    with unfolded():
        app = open_page(POLAR)
    combos = app.dataframe[-1].value.set_index("Combo")
    assert len(combos) == 12
    assert combos.loc["AsAh", ["Equity %", "EV", "Realised %"]].tolist() == pytest.approx(
        [100, 150, 150], abs=0.5
    )


def test_the_odds_pages_get_the_bet_and_give_theirs():
    app = open_page(f"{POLAR}&line=allin")
    assert_answer(link_to(app, "pot_odds"), "33.3% equity")
    assert_answer(link_to(app, "fold_equity"), "needs 50.0% folds")
    raised = link_to(open_page("fold_equity"), "postflop")
    assert_answer(raised, "To a raise of 1,700 into 1,500", "formula: 53.1%")
    priced = dict(parse_qsl(link_to(open_page("pot_odds"), "postflop").partition("?")[2]))
    assert (priced["pot"], priced["line"]) == ("400", "bet37.5")
    carried = inputs(open_inputs(link_to(open_page("equity?board=Jh7h2c3d"), "postflop")))
    assert [carried[name] for name in ("oop", "ip", "board")] == ["AhKh", "QsQd", "Jh7h2c3d"]
    assert not any("postflop" in link for link in page_links(open_page("equity")).values())
