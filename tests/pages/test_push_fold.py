import pytest

from tests.support.app import (
    assert_answer,
    assert_refusal,
    enter,
    errors,
    inputs,
    open_page,
    press,
    words,
)

BUBBLE = "stacks=2000,1000,4500,2500&payouts=500,300,200&big-blind=200"


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("push_fold", "SB shoves 58.3%, and BB calls 37.4% of hands. The SB makes −0.045 bb"),
        ("push_fold?stacks=2000,5000&big-blind=200", "The SB makes −0.045 bb"),
        ("push_fold?view=compare", "nothing to compare"),
        ("push_fold?stacks=0.8,9", "SB shoves"),
        ("push_fold?view=chart&hand=53s", "up to 2.4 bb, and from 3.8 to 12.9 bb"),
        ("push_fold?view=value&depth=5", "+0.0562 bb"),
        ("push_fold?stacks=25,30", "push/fold is a poor model"),
        (f"push_fold?{BUBBLE}&view=hands&node=bb-sb&hand=99", "99 calls"),
        (f"push_fold?{BUBBLE}&view=hands&node=BB:SB&hand=QQ&lock=SB=22+,A2+,K9+,QT+,JT", "+4.75"),
        (f"push_fold?{BUBBLE}&view=compare&node=BB:SB", "BB calls SB with 2.7% of hands, against"),
        (f"push_fold?{BUBBLE}&view=table&lock=CO=&reply=best&node=BB:CO", "With 12.5 bb, BB"),
        ("push_fold?stacks=9,7,12&view=compare&cards=one-deck", ",000 deals, seed 1"),
        (
            "push_fold?stacks=9,7,12&payouts=7,3&view=compare&future-hands=1&against=future-hands",
            "by plain ICM",
        ),
        ("push_fold?stacks=6,14,18&payouts=200,120,80&bounties=100,100,100", "is worth 2.7 bb"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("push_fold?stacks=10", "from 2 to 10"),
        ("push_fold?stacks=1,2,3,4,5,6,7,8,9,10,11", "10 seats at most"),
        ("push_fold?stacks=10,0", "Stack 2 is zero"),
        ("push_fold?stacks=10,-4", "negative"),
        ("push_fold?small-blind=2", "above the big blind"),
        ("push_fold?big-blind=0", "above 0"),
        ("push_fold?stacks=0.3,5", "Nobody has a decision"),
        ("push_fold?lock=BB=AA", "no decision at `BB`"),
        ("push_fold?bounties=1,2,3", "there are 3 for 2 players"),
        ("push_fold?bounties=1,-2", "negative"),
        ("push_fold?payouts=70%25,30%25&bounties=1,2", "prize pool"),
        ("push_fold?stacks=5,5,5,5,5,5,5&future-hands=1", "1 for up to 6 seats"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_range_is_locked_by_a_button_and_a_node_outlives_its_seat():
    app = open_page("push_fold?stacks=10,10,10&node=BB:BTN")
    press(app, "Lock")
    assert inputs(app)["lock"].startswith("BB:BTN=")
    press(app, "Unlock")
    enter(app, "stacks", "20,100")
    assert not errors(app)
    assert (inputs(app)["stacks"], inputs(app)["node"]) == ("20,100", "SB")


def test_the_error_of_three_way_equities_is_stated_where_they_count():
    assert "half a point off" in words(open_page("push_fold?stacks=10,10,10"))
    assert "half a point off" not in words(open_page("push_fold"))


def test_chips_with_no_blind_set_are_told_to_set_it():
    assert_refusal("push_fold?stacks=450000,250000", "Set the big blind")
    assert "set the big blind" in words(open_page("push_fold?stacks=4500,2500"))


def test_named_bounties_go_to_the_heads_they_name():
    table = "push_fold?stacks=Short:6,Mid:14,Big:18&payouts=200,120,80"
    seats = open_page(f"{table}&bounties=Big:20,Mid:50,Short:200").dataframe[0].value
    assert dict(zip(seats["Player"], seats["Bounty"], strict=True)) == {
        "Short": 200,
        "Mid": 50,
        "Big": 20,
    }


def test_positions_seat_a_typed_table():
    seats = enter(open_page("push_fold"), "stacks", "SB 5, BB 20, BTN 12").dataframe[0].value
    assert dict(zip(seats["Seat"], seats["Stack, bb"], strict=True)) == {
        "BTN": 12,
        "SB": 5,
        "BB": 20,
    }


def test_a_comparison_with_a_lock_ends_quietly_when_the_lock_goes():
    app = open_page("push_fold?view=compare&payouts=7,3&lock=SB=AA&against=lock")
    assert not errors(press(app, "Unlock"))
    assert inputs(app)["against"] == "chips"
