import math
import re
from statistics import NormalDist

import pytest

from core import InputError
from core.variance import format_schedule, parse_schedule
from tests.naive import variance as naive
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    enter,
    errors,
    go_to,
    inputs,
    link_of,
    open_page,
    page_state,
    press,
    widget,
    words,
)
from ui.topics.bankroll import schedule_field, swings

ONE = "bankroll?view=tournaments&runs=200"
MANY = f"{ONE}&rows=many"


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("bankroll", "That would promise +150.7 in place of +90.7"),
        ("bankroll?players=2&hero=all&deals=1&blinds=pot", "no bankroll is enough"),
        ("bankroll?source=typed", "start with 2,426.5"),
    ],
)
def test_answers(link, text):
    assert_answer(link, text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("bankroll?stake=-1", "The stake must be"),
        ("bankroll?opponents=range&opponents-range=0%25", "holds no hand"),
        ("bankroll?deals=10000000", "paths or fewer"),
        ("bankroll?view=tournaments&count=1000000&runs=5000", "2,000 runs or fewer"),
        (f"{ONE}&schedule=9x 5 1 9p 5%25%3B 9x 10 1 2p 90%25", "These payouts cannot give"),
        (f"{ONE}&schedule=", "The schedule is empty"),
        ("bankroll?view=cash&hands=5", "The number of hands must be"),
    ],
)
def test_refusals(link, cause):
    assert_refusal(link, cause)


def test_a_bad_stake_stays_in_its_field():
    app = open_page("bankroll")
    enter(app, "stake", "$0")
    assert widget(app, "stake").value == "$0"
    assert "The stake must be" in errors(app)[0]


def table_with(app, column):
    return next(table.value for table in app.dataframe if column in table.value)


def test_the_large_field_sets_the_normal_model_beside_the_simulation():
    app = open_page("bankroll?view=tournaments")
    assert "Expect **+440** from 200 tournaments" in answer(app)
    assert re.search(r"ruin of 20.9%, where real finishing places give 2.\d% \(±", words(app))
    assert "needs a mean prize of 13.2" in words(app)
    places = table_with(app, "Place")
    assert places[["You, %", "Average player, %"]].sum().tolist() == pytest.approx([100, 100])
    varied = table_with(app, "Needed")
    assert varied["Profit"].tolist() == pytest.approx(list(22 * varied["ROI, %"]))
    assert varied["Needed"].is_monotonic_decreasing


def test_heads_up_shows_gamblers_ruin():
    link = "bankroll?view=tournaments&fee=0&entrants=2&roi=10&count=25&bankroll=50"
    ruin = table_with(open_page(link), "Normal model").iloc[0]
    exact = 100 * naive.ruin_within(0.55, 5, 25)
    assert ruin["Simulated"] == pytest.approx(exact, abs=2 * ruin["± (95%)"])


def test_a_cash_game_has_the_closed_forms_in_big_blinds():
    behind = NormalDist(1_000, 80 * math.sqrt(250)).cdf(0)
    assert_answer(
        "bankroll?view=cash&win-rate=4&sd=80&hands=25000&runs=200",
        "Expect +1,000 bb from 25,000 hands",
        f"{behind:.1%} chance of ending behind",
        f"the risk is {math.exp(-2 * 4 * 2_000 / 80**2):.1%}",
    )


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("roi=-100", "Without an edge"),
        ("fee=0&entrants=2&roi=100&count=1", "Expect +10 from 1 tournament,"),
        ("risk=0.0001&bankroll=0.01", "too few runs for a margin"),
        ("entrants=2&payouts=15,5&roi=0", "Expect 0 from"),
        ("entrants=9&payouts=100,50", "add up to 150, and the buy-ins to 90"),
        ("buy-in=1000000000&entrants=100000&roi=100000&count=3", "Expect +3,000,000,003,000"),
    ],
)
def test_extreme_tournaments_are_answered(query, text):
    assert_answer(f"{ONE}&{query}", text)


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ("entrants=2&roi=90", "ROI, %", "Finishing first every time pays 20"),
        ("entrants=2&payouts=15,5&roi=-80", "ROI, %", "Finishing last every time pays 5"),
        ("entrants=2&payouts=10,6,4", "Payouts", "3 places, but the field has only 2"),
        ("fee=12", "Fee", "above the buy-in"),
        ("fee=12&payouts=60,40", "Fee", "above the buy-in"),
    ],
)
def test_a_fault_stands_beside_the_field_that_causes_it(query, field, cause):
    app = open_page(f"{ONE}&{query}")
    (message,) = errors(app)
    assert cause in message
    assert page_state(app).faults[0].startswith(field)


def test_a_pasted_spreadsheet_is_shown_as_read_and_its_link_gives_the_same():
    pasted = "Count\tBuy-in\tPlayers\tROI\n40\t$22\t1,000\t15%\n60\t$5\t9\t5%"
    app = enter(open_page(MANY), "schedule", pasted)
    assert widget(app, "schedule").value == pasted
    assert "Read as 100 tournaments, costing 1,180" in words(app)
    assert "Row 2: No fee is given" in words(app)
    assert "**+147**" in answer(app)
    again = open_page(link_of(app))
    assert answer(again) == answer(app)
    assert parse_schedule(widget(again, "schedule").value) == parse_schedule(pasted)


def test_tournaments_are_added_to_a_schedule_one_by_one():
    app = press(open_page(f"{ONE}&entrants=9&payouts=60,30"), "Add this")
    assert "risk of ruin with 1,100" in answer(app)
    press(enter(enter(app, "rows", "one"), "count", "7"), "Add this")
    row = "x 10+1 9p 20% pays 60/30"
    assert inputs(app)["schedule"] == f"200{row}; 7{row}"


def test_a_tables_cells_read_back_and_take_numbers_as_people_type_them():
    schedule = parse_schedule("1000x 7.1250+0 1000p -2.1250%; 5x 5+1 9p 5% pays 50%/30%/20%")
    cells = [schedule_field._cells(row) for row in schedule.rows]
    assert schedule_field._from_cells(cells) == schedule
    typed = cells[1] | {"Buy-in": "$20", "Fee": None, "ROI, %": "8 %", "Count": "1,500"}
    read = schedule_field._from_cells([typed | {"Payouts": "65; 35"}])
    assert format_schedule(read) == "1500x 20+0 9p 8% pays 65%/35%"
    with pytest.raises(InputError, match="Row 2 has nothing under “Players”"):
        schedule_field._from_cells([typed, typed | {"Players": " "}])


def test_a_long_comparison_waits_for_a_click(monkeypatch):
    monkeypatch.setattr(swings, "_SECONDS_WITHOUT_ASKING", 0)
    app = open_page(ONE)
    assert not any("Needed" in table.value for table in app.dataframe)
    assert len(table_with(press(app, "Compare other ROIs"), "Needed")) == 7


def test_the_normal_model_points_to_the_tournament_view():
    app = press(open_page("bankroll?source=typed&paths=200"), "Go to tournament")
    assert "200 tournaments" in answer(app)


def test_each_view_keeps_the_amounts_that_are_in_its_own_unit():
    def amounts(app):
        return [inputs(app).get(name) for name in ("bankroll", "win-rate")]

    app = open_page("bankroll?view=cash&win-rate=3&runs=200&source=typed&paths=200")
    enter(app, "bankroll", "4k")
    assert amounts(enter(app, "view", "tournaments")) == ["1100", None]
    enter(app, "bankroll", "700")
    assert amounts(enter(app, "view", "deals")) == ["2000", "5"]
    for tab in (open_page(link_of(app)), app):
        assert amounts(enter(tab, "view", "cash")) == ["4000", "3"]
        assert amounts(enter(tab, "view", "tournaments")) == ["700", None]
    assert amounts(go_to(app, "bankroll?view=cash&bankroll=900&runs=200")) == ["900", "5"]
