import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import Amounts
from core.variance import Schedule, ScheduleRow, format_schedule, parse_schedule
from tests.core.texts import attempt, texts


@pytest.mark.parametrize(
    "text",
    [
        "$10+$1, 1,000 players, 15%, 500 tournaments",
        "500 x $10 + $1 with 1000 entrants at 15% ROI.",
        "500× 10€+1€ (1.000 runners) roi +15 %",
        "10,00 € + 1,00 €  1\u00a0000 players  15,0%  x500",
        "Buy-in: 10, Fee: 1, Field: 1k, ROI: 15, Count: 500",
        "buy-in 10 fee 1 field 1000 roi 15% count 500",
        "$10 buy-in $1 fee 1000-player 15% 500 times",
        "$10 fee $1 1000p 15% x 500",
        "- 500 MTTs @ $10+$1 / 1000 entries / 15%\r\n\r\n",
        "10 1 1000 15 500",
        "10,1,1000,15,500",
        "10+1,1000,15%,500",
        "10,00;1;1000;15%;500",
        '"$10","$1","1,000","15%","500"',
        "\ufeffCount\tField\tBuy-in\tFee\tROI\n500\t1,000\t$10\t$1\t15%",
    ],
)
def test_rows_as_people_type_them(text):
    schedule = parse_schedule(text)
    assert (format_schedule(schedule), schedule.notes) == ("500x 10+1 1000p 15%", ())


@pytest.mark.parametrize(
    ("text", "clean", "note"),
    [
        ("$11 180 players −5% 20 games", "20x 11+0 180p -5%", "No fee"),
        ("20 $10+$1 180p 5%", "20x 10+1 180p 5%", "`20` as the count"),
        # An address turns a bare plus into a space.
        ("500x 10 1 1000p 15%", "500x 10+1 1000p 15%", "`1` as the fee"),
        ("10 1 180 0.2 20", "20x 10+1 180p 0.2%", "is 0.2%"),
        ("9x 10+1 9p 5% pays 50/30/20", "9x 10+1 9p 5% pays 50%/30%/20%", "as percentages"),
        ("9x 10+1 9p 5% Prizes: 1st $60, 2-3 $20", "9x 10+1 9p 5% pays $60/$20/$20", "up to 100"),
        ("9x 10+1 90p 5% pays 1-10: 99", "9x 10+1 90p 5% pays 1-10:99", "add up to 990"),
    ],
)
def test_guesses_are_noted(text, clean, note):
    schedule = parse_schedule(text)
    assert format_schedule(schedule) == clean
    assert note in " ".join(schedule.notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ;\n", "empty"),
        ("10+1 1000p 15%", "count is missing"),
        ("500x 10+1 1000p 15% 20%", "ROI is given twice"),
        ("500x 10+1 1000p 15% 7", "too many numbers"),
        ("500 10+1 1000 15%", "unclear which number"),
        ("500x 10+10+2 1000p 15%", "bounties"),
        ("500x $10 + $10 + $2 1000p 15%", "bounties"),
        ("500x 10+1 1000p 15% <b>turbo", "`<b>turbo` is not understood"),
        ("500x 10+1 6-max 15%", "not understood"),
        ("500x 10+1 $1000 15%", "field cannot be money"),
        ("500x 1.100+1 1000p 15%", "could be 1100"),
        ("2.5x 10+1 1000p 15%", "whole number"),
        ("5x 10+1 9p 5%\n5x 10+1 2p 95%", "^Row 2: These payouts cannot give"),
        ("5x 10+1 9p 5% pays", "list is empty"),
        ("5x 10+1 9p 5%;" * 51, "from 1 to 50"),
        ("600000x 10+1 9p 5%;" * 2, "to 1,000,000"),
        ("1 " * 300, "longer than"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_schedule(text)


@st.composite
def rows(draw):
    buy_in = draw(st.integers(10, 10**7)) / draw(st.sampled_from([1, 7, 100, 1_000]))
    entrants = draw(st.integers(12, 2_000))
    weights = sorted(draw(st.lists(st.sampled_from([1, 2, 3, 8, 125]), max_size=10)), reverse=True)
    total, unit = draw(st.sampled_from([(100, "%"), (100, ""), (buy_in * entrants, "")]))
    decimals = draw(st.sampled_from([3, 9]))
    prizes = tuple(
        max(round(total * w / sum(weights) - 10**-decimals, decimals), 0.001) for w in weights
    )
    payouts = Amounts(prizes, unit=unit) if prizes else None
    fee = buy_in * draw(st.sampled_from([0, 0.1, 0.125]))
    fixed = {"buy_in": buy_in, "fee": fee, "entrants": entrants, "payouts": payouts}
    highest = min(ScheduleRow(**fixed, roi=-1, count=1).roi_range[1], 5)
    roi = draw(st.floats(-1, highest) | st.just(min(0.12125, highest)))
    return ScheduleRow(**fixed, roi=roi, count=draw(st.integers(1, 10_000)))


@given(st.lists(rows(), min_size=1, max_size=3).map(Schedule))
def test_any_schedule_reads_back(schedule):
    text = format_schedule(schedule)
    assert parse_schedule(text) == schedule == parse_schedule(text.replace("+", " "))


@given(texts("10 1 0 , . + - $ % x p k ; roi fee pays 1,000 9p 5%"), st.integers(0, 20))
def test_any_text_is_a_schedule_that_reads_back_or_is_refused(junk, place):
    sound = "500x 10+1 1000p 15% "
    for text in junk, sound[:place] + junk[:3] + sound[place:], f"{sound}pays {junk}":
        if schedule := attempt(parse_schedule, text):
            assert parse_schedule(format_schedule(schedule)) == schedule
