import json

import pytest

from cli.main import run
from tests.support.app import errors, inputs, open_page, words

BUBBLE = "stacks=2000,1000,4500,2500&payouts=500,300,200&big-blind=200"


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("push_fold", "SB shoves 58.3%, and BB calls 37.4% of hands. The SB makes −0.045 bb"),
        ("push_fold?stacks=2000,5000&big-blind=200", "The SB makes −0.045 bb"),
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
        (
            "bubble?shover=4&caller=2&bounties=100,100,100,100&knockout=fixed",
            "is worth 714.3 chips",
        ),
        ("icm?view=future&future-hands=1&player=3", "from plain ICM's 288.57"),
    ],
)
def test_answers(link, text):
    app = open_page(link)
    assert not errors(app)
    assert text in words(app)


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
        ("push_fold?view=compare", "nothing to compare"),
        ("push_fold?bounties=1,2,3", "needs 2 bounties, not 3"),
        ("push_fold?bounties=1,-2", "negative"),
        ("push_fold?payouts=70%25,30%25&bounties=1,2", "prize pool"),
        ("push_fold?stacks=5,5,5,5,5,5,5&future-hands=1", "1 for up to 6 seats"),
        ("icm?view=future&stacks=5,5,5,5,5&future-hands=2", "from 0 to 1"),
    ],
)
def test_refusals_keep_the_input(link, cause):
    app = open_page(link)
    (message,) = errors(app)
    assert cause in message
    name, _, text = link.split("?")[1].split("&")[-1].partition("=")
    assert inputs(app)[name] == text


def test_a_range_is_locked_by_a_button_and_a_node_outlives_its_seat():
    app = open_page("push_fold?stacks=10,10,10&node=BB:BTN")
    next(button for button in app.button if button.label.startswith("Lock")).click().run()
    assert inputs(app)["lock"].startswith("BB:BTN=")
    next(button for button in app.button if button.label.startswith("Unlock")).click().run()
    app.text_area("push_fold-stacks").set_value("20,100").run()
    assert not errors(app)
    assert (inputs(app)["stacks"], inputs(app)["node"]) == ("20,100", "SB")


def follow(app, route):
    (link,) = [link.proto for link in app.get("page_link") if link.proto.page == route]
    return open_page(f"{route}?{link.query_string}")


def test_a_spot_goes_to_the_solver_and_back():
    solver = follow(open_page("bubble"), "push_fold")
    assert (inputs(solver)["stacks"], inputs(solver)["node"]) == ("2000,1000,4500,2500", "BB:SB")
    assert "needs 70.0% equity" in words(follow(solver, "bubble"))
    assert not errors(follow(follow(solver, "icm"), "push_fold"))
    assert not errors(follow(open_page("push_fold"), "bubble"))


def test_the_command_prints_the_promised_keys(capsys):
    flags = "--stacks 10.125,8,100 --ante 0.1 --payouts 70,30 --bounties 5,0,5 --knockout fixed"
    assert (
        run(["pushfold", *flags.split(), "--lock", "1:0=QQ+", "--lock", "SB=random", "--json"]) == 0
    )
    data = json.loads(capsys.readouterr().out)
    assert data["stacks"] == [10.125, 8, 100]
    assert sum(data["values"]) == pytest.approx(0, abs=1e-9)
    assert 0 <= data["exploitability"] < 2e-5 * 110
    nodes = {
        (node["seat"], *node["after"]): (node["share"], node["range"]) for node in data["nodes"]
    }
    assert len(nodes) == 6
    assert nodes[1, 0] == (pytest.approx(18 / 1326), "QQ+")


@pytest.mark.parametrize(
    "flags",
    [
        "10",
        "10,0",
        "-5,10",
        "5,5 --small-blind 2",
        "5,5 --lock SB=AA --lock KK",
        "5,5 --bounties -1,2",
        "5,5 --knockout fixed",
    ],
)
def test_the_command_refuses_in_one_line(flags, capsys):
    assert run(["pushfold", "--stacks", *flags.split()]) == 2
    assert capsys.readouterr().err.count("\n") == 1
