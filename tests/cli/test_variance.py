import json
import math

import pytest

from cli.main import run

HEADS_UP = "--buy-in $10 --fee 0 --entrants 2 --roi 10% --count 400 --bankroll 50"


def answer(capsys, flags, *more):
    assert run(["variance", *flags.split(), *more]) == 0
    return capsys.readouterr().out


def test_heads_up_has_its_closed_forms(capsys):
    data = json.loads(answer(capsys, HEADS_UP, "--json"))
    assert (data["mean"], data["sd"]) == pytest.approx((400, 200 * math.sqrt(0.99)))
    assert data["ruin"] == pytest.approx((0.45 / 0.55) ** 5, abs=4 * data["ruin_stderr"])
    assert data["rows"][0]["chances"] == pytest.approx([0.55])


@pytest.mark.parametrize("payouts", ["45,27,18", "50% 30% 20%", "50/30/20"])
def test_flags_and_a_schedule_give_one_answer(capsys, payouts):
    shared = "--bankroll 100 --runs 500 --json"
    flags = f"--buy-in 10 --fee 1 --entrants 9 --roi -5% --count 50 {shared}"
    typed = json.loads(answer(capsys, flags, "--payouts", payouts))
    listed = json.loads(answer(capsys, shared, "--schedule", "50x 10+1 9p -5%"))
    assert typed["fan"] == listed["fan"]
    assert (typed["mean"], typed["needed_ever"]) == (pytest.approx(-27.5), None)


def test_the_tables_name_their_units_and_margins(capsys):
    cash = answer(capsys, "--win-rate 5 --sd 100 --hands 10k --bankroll 3000bb --runs 200 --vary")
    lines = [" ".join(line.split()) for line in cash.splitlines()]
    assert {"Expected profit, bb 500.00 exact", "Chance of being behind 30.85% exact"} < set(lines)
    assert "The risk of ruin in endless play is 5.0%." in lines
    assert any(line.startswith("-1 -100.00 54.0%") for line in lines)
    events = answer(capsys, f"{HEADS_UP} --runs 100 --risk 0.1 --vary")
    assert "too few runs" in events
    assert "Normal model" in events


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (f"{HEADS_UP} --roi 101", "cannot give an ROI of 101%"),
        (f"{HEADS_UP} --payouts 5,15", "--payouts: The prizes rise"),
        (f"{HEADS_UP} --count 2.5", "--count: The number of tournaments must be a whole"),
        (f"{HEADS_UP} --bankroll nan", "--bankroll: `nan` is not a number"),
        (f"{HEADS_UP} --sd 90", "--buy-in and --sd do not go together"),
        ("--buy-in 10 --bankroll 50", "--entrants is missing"),
    ],
)
def test_refusals(capsys, flags, cause):
    assert run(["variance", *flags.split()]) == 2
    assert cause in capsys.readouterr().err
