import json

import pytest

from cli.main import run
from core import parse_range


def answer(capsys, arguments):
    assert run(["preflop", *arguments.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_case_with_its_node(capsys):
    flags = "--open 2 --reraise none --limps sb --calls all --after-flop showdown"
    found = answer(capsys, f"--stacks 15,15 {flags} --line raise2")
    assert found["converged"]
    assert found["values"] == pytest.approx([-0.056612, 0.056612], abs=1e-4)
    node = found["node"]
    assert (node["seat"], node["pot"]) == (1, 3)
    assert [action["name"] for action in node["actions"]] == ["fold", "call", "allin"]
    assert sum(action["share"] for action in node["actions"]) == pytest.approx(1, abs=1e-4)
    assert node["hands"]["AA"]["frequencies"][0] == 0


def test_an_assumed_range_can_be_given_back_as_a_lock(capsys):
    (lock,) = answer(capsys, "--stacks 90,80 --target 0.01 --line allin")["node"]["assumed"]
    found = answer(capsys, f"--stacks 90,80 --target 0.1 --lock {lock}")
    shove = found["node"]["actions"][-1]
    assert shove["locked"]
    assert parse_range(shove["range"]) == parse_range(lock.partition("=")[2])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--hands", ["BTN acts first", "raise2", "72o", "Exploitability", "flop model"]),
        ("--line raise,fold,call", ["The flop comes after raise2,fold,call", "Behind"]),
        ("--line fold,fold", ["The hand is over"]),
        ("--folds 1 --open 2,5", ["SB acts after fold", "two sizes"]),
        ("--estimate", ["MB"]),
        ("--payouts 7,3", ["ICM", "limit on iterations"]),
    ],
)
def test_the_table(capsys, flags, words):
    assert run(["preflop", "--stacks", "12,14,9", "--iterations", "2", *flags.split()]) == 0
    printed = capsys.readouterr().out
    assert [word for word in words if word not in printed] == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--stacks 20,20 --open 1.5", "--open: An open to `1.5` is below the minimum raise"),
        ("--stacks 20,20 --calls btn", "--calls: `BTN` is not a seat"),
        ("--stacks 20,20 --line check", "`check` is not an action at the start"),
        ("--stacks 2000,2000", "the model of the flop stops"),
        ("--stacks 99,99,99,99,99 --reraise 2,3 --memory 70", "budget of 70 MB"),
        ("--stacks 20,20 --rake-cap 3", "--rake-cap needs --rake"),
        ("--stacks 20,20 --rake 5 --payouts 2,1", "not raked"),
        ("--stacks 20,20 --lock raise2", "LINE=RANGE"),
        ("--stacks 20,20 --target 0", "target"),
    ],
)
def test_bad_input_gets_one_line(capsys, flags, cause):
    assert run(["preflop", *flags.split()]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err
    assert printed.err.count("\n") == 1
