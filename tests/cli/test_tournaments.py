import json

import pytest

from cli.main import run
from tests.naive import icm as naive


def icm(*arguments):
    return run(["icm", "--payouts", "500,300,200", *arguments])


def test_json_holds_the_reading_and_the_values(capsys, tmp_path):
    (tmp_path / "table.csv").write_text("Name;Chips\r\nЯна;5.000\r\nBob;3.000\r\n", "utf-16")
    assert icm("--stacks", f"@{tmp_path / 'table.csv'}", "--decimal", "comma", "--json") == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["stacks"], data["payouts"]) == ([5000, 3000], [500, 300, 200])
    assert data["names"] == ["Яна", "Bob"]
    assert data["values"] == pytest.approx(naive.values([5, 3], [500, 300]))


def test_the_table_shows_names_as_written_and_aligns_its_columns(capsys):
    assert icm("--stacks", "Name;Chips\n1e3;500\n007;12000") == 0
    rows = capsys.readouterr().out.splitlines()[:3]
    assert [row.split()[:2] for row in rows[1:]] == [["1e3", "500"], ["007", "12,000"]]
    assert len(set(map(len, rows))) == 1


def test_the_table_states_an_assumed_field(capsys):
    assert icm("--stacks", "1k 1k", "--players-left", "40", "--average", "1k", "--spread", "0") == 0
    printed = capsys.readouterr().out
    assert printed.count(" 25.00 ") == 2
    assert "other 38 stacks are assumed" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--stacks", "-5,3"], "--stacks: The stack `-5` is negative"),
        (["--stacks", "7.125 300"], "could be 7125"),
        (["--stacks", "5 3", "--payouts", "1 2"], "--payouts: The prizes rise"),
        (["--stacks", "5 3", "--players-left", "9"], "together"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert icm(*arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
