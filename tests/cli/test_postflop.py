import json
import subprocess
import sys

import pytest

from cli.main import run
from core import parse_range
from tests.support.helpers import ROOT

POLAR = [
    "AA,33",
    "QQ",
    "--board",
    "Ks9h4h2c7d",
    "--pot",
    "1,000",
    "--stack",
    "1k",
    "--bets",
    "allin",
]
TURN = [
    "QQ+,AKs",
    "TT-88,KQs",
    "--board",
    "Jh8h6c2d",
    "--pot",
    "30",
    "--stack",
    "70",
    "--bets",
    "50",
]


def answer(capsys, *arguments):
    assert run(["postflop", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_polar_river(capsys):
    found = answer(capsys, *POLAR, "--target", "0.02")
    assert found["values"] == pytest.approx([750, 250], abs=0.4)
    assert found["converged"]
    assert found["exploitability"] <= 0.2
    node = found["node"]
    check, shove = node["actions"]
    assert (node["player"], check["name"], shove["name"], shove["chips"]) == (
        0,
        "check",
        "allin",
        1000,
    )
    assert shove["share"] == pytest.approx(0.75, abs=0.005)
    assert parse_range(shove["range"]).combos == pytest.approx(9, abs=0.05)
    aces = node["hands"]["AsAh"]
    assert (aces["equity"], node["hands"]["3s3h"]["realised"]) == (1, None)
    assert [aces["realised"], aces["frequencies"][1]] == pytest.approx([1.5, 1], abs=0.005)
    assert aces["values"][1] == pytest.approx(1500, abs=5)


def test_a_line_leads_to_a_later_street(capsys):
    node = answer(capsys, *TURN, "--line", "bet50,call,9♦,check")["node"]
    assert (node["line"], node["board"], node["pot"]) == ("bet50,call,9d,check", "Jh8h6c2d9d", 60)
    assert (node["player"], node["position"]) == (1, "IP")
    assert sum(action["share"] for action in node["actions"]) == pytest.approx(1)
    assert not [hand for hand in node["hands"] if "9d" in hand]


def test_locks_from_flags_and_a_file(capsys, tmp_path):
    (tmp_path / "locks.txt").write_text("allin=AA,33\r\n", encoding="utf-16")
    locks = ["--lock", f"@{tmp_path / 'locks.txt'}", "--lock", "allin,call=QQ:0.25"]
    found = answer(capsys, *POLAR, *locks, "--line", "allin")
    assert found["values"][0] == pytest.approx(0.75 * 1000 + 0.25 * (2000 - 1000) / 2)
    assert [action["locked"] for action in found["node"]["actions"]] == [False, True]


def test_a_line_that_nobody_takes_has_nulls_and_a_note(capsys):
    found = answer(capsys, *POLAR, "--lock", "allin=none", "--line", "allin")
    assert found["node"]["values"] == found["node"]["equities"] == [None, None]
    assert "almost never" in found["notes"][0]


def test_rake_and_prizes(capsys):
    raked = answer(capsys, *POLAR, "--rake", "5", "--rake-cap", "30")
    assert sum(raked["values"]) == pytest.approx(970, abs=0.01)
    prizes = answer(capsys, *POLAR, "--payouts", "$700,$300", "--ip-stack", "2000")
    assert (prizes["model"], prizes["pot_worth"]) == ("ICM", pytest.approx(400 / 4))
    assert prizes["values"] == pytest.approx([75, 25], abs=0.6)


def test_the_table(capsys):
    assert run(["postflop", *POLAR, "--line", "allin", "--hands", "--iterations", "2"]) == 0
    text = capsys.readouterr().out
    assert text.startswith("IP acts after allin, on Ks9h4h2c7d with a pot of 2,000.")
    assert "\nQsQh " in text
    assert "after 2 iterations.\nThe limit on iterations came before" in text


def test_an_estimate_needs_no_kernel():
    arguments = ["postflop", "40%", "50%", "--board", "Ks9h4h", "--pot", "5.5", "--stack", "97.5"]
    command = [sys.executable, "-X", "importtime", ROOT / "launch.py", *arguments, "--estimate"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert " GB, and about " in done.stdout
    assert "numba" not in done.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--board", "Jh8h"], "3, 4 or 5 cards"),
        (["--pot", "lots"], "--pot: `lots` is not a number"),
        (["--bets", "0"], "size of zero"),
        (["--line", "bet75"], "`bet75` is not an action"),
        (["--line", "check,check"], "Add the next card"),
        (["--line", "bet50,fold"], "The betting is over"),
        (["--line", "bet50,allin,call"], "The betting is over"),
        (["--lock", "call=AA"], "has no decision"),
        (["--lock", " "], "--lock is empty"),
        (["--rake-cap", "3"], "needs --rake"),
        (["--rake", "nan"], "The rake"),
        (["--target", "0"], "The target"),
        (["--threads", "0"], "threads"),
        (["--iterations", "0"], "iterations"),
        (["--memory", "0"], "memory budget"),
        (["--board", "Jh8h6c", "--bets", "33,75", "--memory", "30"], "Drop bet 33"),
        (["--payouts", "50,30", "--other-stacks", "x"], "--other-stacks"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(capsys, flags, cause):
    assert run(["postflop", *TURN, *flags]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
