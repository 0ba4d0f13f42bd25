import json

import pytest

from cli.main import run

HAND = """PokerStars Hand #{number}: Tournament #77, $4.60+$0.40 USD Hold'em No Limit - \
Level V (100/200) - 2024/05/06 20:15:00 ET
Table '77 1' 9-max Seat #1 is the button
Seat 1: ann (1500 in chips)
Seat 2: bob (1200 in chips)
Seat 3: cy (1400 in chips)
bob: posts small blind 100
cy: posts big blind 200
*** HOLE CARDS ***
Dealt to bob [{cards}]
ann: folds
bob: folds
Uncalled bet (100) returned to cy
cy collected 200 from pot
*** SUMMARY ***
Total pot 200 | Rake 0
Seat 1: ann folded before Flop
Seat 2: bob folded before Flop
Seat 3: cy collected (200)


"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(HAND.format(number=1, cards="As 9d") + HAND.format(number=2, cards="3s 2d"))
    return str(path)


def test_json_has_a_record_for_each_decision(file, capsys):
    assert run(["review", file, "missing.txt", "--payouts", "65,35", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    strong, weak = data["decisions"]
    keys = ("hand", "street", "played", "best", "reason", "grade")
    assert [strong[key] for key in keys] == ["1", "preflop", "fold", "allin", None, "mistake"]
    assert (weak["best"], weak["cost_bb"]) == ("fold", 0)
    assert "ICM" in strong["model"]
    assert data["coverage"]["loss_bb"] == strong["cost_bb"] > 0.5
    assert data["stats"]["all"]["all"]["steal"]["equilibrium"] == pytest.approx(0.5)
    assert data["results"]["tournament"]["won_bb"] == -1
    assert len(data["skipped"]) == 1


def test_the_table_starts_with_the_coverage_and_says_that_it_is_in_chips(file, capsys):
    assert run(["review", file]) == 0
    text = capsys.readouterr().out
    assert text.startswith("Judged 2 of 2 decisions: 100%")
    assert "judged in chips" in text
    assert "As9d" in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--payouts", "lots"], "--payouts"),
        (["--players-left", "9"], "need --payouts"),
        (["--payouts", "65,35", "--players-left", "9"], "together"),
        (["--rake", "80"], "The rake"),
        (["--rake-cap", "3"], "needs --rake"),
        (["--tournament", "5"], "no hand is from"),
    ],
)
def test_bad_flags_are_refused(file, flags, cause, capsys):
    assert run(["review", file, *flags]) == 2
    assert cause in capsys.readouterr().err


def test_a_file_without_a_hand_is_refused_with_its_reason(capsys):
    assert run(["review", "missing.txt"]) == 2
    assert "would not open" in capsys.readouterr().err
