import json

import pytest

from cli.main import run


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--lock=", "--lock is empty"),
        ("--big-blind=1e-320", "A stack, in big blinds,"),
        ("--ante=nan", "`nan`"),
        ("--small-blind=inf", "`inf`"),
    ],
)
def test_odd_values_for_pushfold(flag, cause, capsys):
    assert run(["pushfold", "--stacks", "10,10", flag]) == 2
    assert cause in capsys.readouterr().err


def test_positions_seat_the_players_and_bounties_follow_their_names(capsys):
    def solved(stacks, bounties):
        flags = ["--stacks", stacks, "--bounties", bounties, "--payouts", "300,200", "--json"]
        assert run(["pushfold", *flags]) == 0
        data = json.loads(capsys.readouterr().out)
        return data["stacks"], data["values"]

    assert solved("BB 20, SB 5", "sb $200, bb $20") == solved("5, 20", "200, 20")
    assert run(["pushfold", "--stacks", "Al 5, Bo 20", "--bounties", "Al $5, Cy $9"]) == 2
    assert "`Cy`, who has no stack" in capsys.readouterr().err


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
