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
