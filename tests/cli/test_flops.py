import json

import pytest

from cli.main import run
from core.equity import equity

RANGES = ["TT+,AK", "22+,98s"]


def answer(capsys, *flags):
    assert run(["flops", *RANGES, *flags]) == 0
    return capsys.readouterr().out


def test_json_lists_every_flop_and_its_chances_give_the_preflop_equity(capsys):
    data = json.loads(answer(capsys, "--json"))
    flops = {flop["board"]: flop for flop in data["flops"]}
    assert (len(flops), sum(flop["weight"] for flop in flops.values())) == (1755, 22_100)
    mean = sum(flop["chance"] * flop["equity"] for flop in flops.values())
    assert mean == pytest.approx(data["equity"]) == equity(RANGES).players[0].equity
    flop = flops["Ks9h4h"]
    assert flop["equity"] == pytest.approx(equity(RANGES, board="Ks9h4h").players[0].equity)
    assert (flop["weight"], flop["high"], flop["suits"]) == (12, "K", "two_tone")


def test_filters_narrow_both_tables(capsys):
    filters = ["--high", "a, 10", "--suits", "Monotone"]
    groups = answer(capsys, *filters).splitlines()
    assert [line.split()[:2] for line in groups[1:3]] == [["A-high", "264"], ["T-high", "112"]]
    each = answer(capsys, *filters, "--each").splitlines()[1:-2]
    equities = [float(line.split()[3].rstrip("%")) for line in each]
    assert (len(each), equities) == (66 + 28, sorted(equities, reverse=True))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--suits", "wet"], "`wet` is not one of `rainbow`"),
        (["--suits", "monotone", "--pairing", "paired"], "No flop"),
    ],
)
def test_refusals(capsys, flags, cause):
    assert run(["flops", *RANGES, *flags]) == 2
    assert cause in capsys.readouterr().err
