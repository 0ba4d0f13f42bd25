import json

import pytest

from cli.main import run


@pytest.fixture
def answer(capsys):
    def ask(*arguments):
        assert run([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_range(answer):
    assert answer("range", "AA,KK,QQ:0.5") == {"combos": 15, "text": "KK+,QQ:0.5", "notes": []}


def test_text_from_a_file(answer, tmp_path):
    (tmp_path / "range.txt").write_text("AA\r\n99–77\r\n", encoding="utf-16")
    assert answer("range", f"@{tmp_path / 'range.txt'}")["text"] == "AA,99-77"


def test_exact_equity(answer):
    result = answer("equity", "AhKh", "QsQd", "--board", "Jh 7h 2c")
    assert (result["exact"], result["deals"]) == (True, 990)
    first = result["players"][0]
    assert (first["equity"], first["win"], first["tie"], first["stderr"]) == (
        539 / 990,
        539 / 990,
        0,
        0,
    )


def test_sampled_equity(answer):
    result = answer("equity", "AKs", "random", "--deals", "50000", "--seed", "3", "--threads", "1")
    first = result["players"][0]
    assert (result["exact"], result["deals"], result["seed"]) == (False, 50_000, 3)
    assert first["equity"] == pytest.approx(0.670446, abs=4 * first["stderr"])


def test_grid(answer):
    hands = answer("grid", "--players", "4", "--opponents", "20%", "--error", "0.004")["hands"]
    assert len(hands) == 169
    assert {"equity", "win", "tie", "ev", "stderr"} <= set(hands["AKs"])
    assert 0 < max(hand["stderr"] for hand in hands.values()) <= 0.004


def test_tables_say_how_sure_they_are(capsys):
    run(["equity", "AsAh", "KsKh"])
    run(["equity", "AsAh", "KsKh", "--deals", "1000"])
    run(["grid", "--players", "2"])
    printed = capsys.readouterr().out
    for text in (
        "82.637%",
        "Exact, over 1,712,304 deals",
        "95% margin",
        "1,000 deals, seed 1",
        "A  85.2  67.0",
    ):
        assert text in printed
