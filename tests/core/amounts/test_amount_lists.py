import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import UnclearError, read_bounties, read_payouts, read_stacks

SUMMARY = """PokerStars Tournament #42, No Limit Hold'em
Buy-In: $9.10/$0.90 USD
180 players
Total Prize Pool: $1638.00 USD
Tournament started 2024/03/02 20:00:00 ET
  1: {} (Norway), {}
  2: $5 Bill, Jr [2] (Korea, Republic of), {}
  3: 777 (Peru), {}
  4: Dee (Chad),
You finished in 4th place.
"""
PAID = SUMMARY.format("Ann", "$1,000.50 (61.081%)", "$400 (24.42%)", "$237.50 (14.499%)")
HAND = """Table '7 1' 9-max Seat #2 is the button
Seat 1: Ann 99 (1500 in chips, $2.50 bounty)
Seat 3: B(o)b (12,345 in chips) is sitting out
Ann 99: posts small blind 10
*** SUMMARY ***
Seat 1: Ann 99 collected (40)
"""


def hrc(prizes, **more):
    return json.dumps({"name": "/", "structures": [{"name": "Main", "prizes": prizes, **more}]})


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        (PAID, [1000.5, 400, 237.5]),
        ("Tournament #9, Daily\nBuy-in: $5\n1st : Ann, $70.25\n2nd : Bob 7, $30", [70.25, 30]),
        ("1st $1,000.75\n2nd $80\n3rd place: $6", [1000.75, 80, 6]),
        ("1st $500, 2nd $300, 3rd-4th $100", [500, 300, 100, 100]),
        ("1: 500 2: 300 3: 200", [500, 300, 200]),
        ("1st\n$500\n2nd\n$300\n3-4\n$100", [500, 300, 100, 100]),
        ("1\n500\n2\n300", [500, 300]),
        ("1 - 500\n2 - 300\n3 - 4 - 100", [500, 300, 100, 100]),
        ("1 - 5 000 €\n2 - 300 €", [5000, 300]),
        ("1 500\n2 300\n3 200", [500, 300, 200]),
        ("1-500\n2-300", [500, 300]),
        ("1 - 1 500\n2 - 300 USD", [1500, 300]),
        ("1-999 $6\n1,000-1,200 $5", [6] * 999 + [5] * 201),
        ("1,5000\n2,300", [5000, 300]),
        ("1 500\n1 000\n500", [1500, 1000, 500]),
        ("3rd $20\n2nd $30\n1st $50\nTotal $100", [50, 30, 20]),
        ("1\t50%\t$500\n2\t30%\t$300", [500, 300]),
        ("Place Prize\n1 $900\n2 to 3 $50 each", [900, 50, 50]),
        ("Place\tPrize\n1\t$9,000\n2–3\t$400\n4 - 5\t$25", [9000, 400, 400, 25, 25]),
        (
            'Sunday, final prizes\n\nRank,Player,%,Prize\n1,A,60,"1,200"\n2,B,40,800\n,,,',
            [1200, 800],
        ),
        ("sep=;\nPlatz;Preis\n1;1.200,50\n2;800\nTotal;2.000,50", [1200.5, 800]),
        ("From,To,Prize\n1,1,90\n2,3,5", [90, 5, 5]),
        ("| Place | Prize |\n|---|---|\n| 1 | $70 |\n| 2 | $30 |", [70, 30]),
        ("1. 2.500,75 €\n2. 900 €", [2500.75, 900]),
        ("1 место — 70 000 ₽\n2–3 места — 15 000 руб.", [70000, 15000, 15000]),
        ("1-3 $215 ticket\n4 $12.50", [215, 215, 215, 12.5]),
        ("1-3 $215", [215] * 3),
        ("€5.000 €3.000 €900", [5000, 3000, 900]),
        ("$1,250,500", [1_250_500]),
        ("1,000", [1000]),
        ("65,35", [65, 35]),
        ("50-30-20", [50, 30, 20]),
        ("500 - 300 - 200", [500, 300, 200]),
        ("1,1,1", [1, 1, 1]),
        ("1\n1\n1\n1", [1, 1, 1, 1]),
        ("$500,$300,$200", [500, 300, 200]),
        ("Payouts: 50/30/20", [50, 30, 20]),
        ("[500, 300.5]", [500, 300.5]),
        ("60,5%; 39,5%", [60.5, 39.5]),
        ("13.468% 7.125%", [13.468, 7.125]),
        ("66.7%, 16.7%, 16.7%", [66.7, 16.7, 16.7]),
        (hrc({"2": 7.125, "1": 9.5, "10": 1}), [9.5, *[7.125] * 8, 1]),
    ],
)
def test_payouts(text, prizes):
    assert list(read_payouts(text).amounts) == prizes


@pytest.mark.parametrize(
    ("text", "stacks", "names"),
    [
        ("7 000, 4 000 и 1 000", [7000, 4000, 1000], []),
        ("7 000 14 500 120 000", [7000, 14500, 120000], []),
        ("7000,400,0", [7000, 400, 0], []),
        ("7,000,4,000,12,500", [7000, 4000, 12500], []),
        ("7,000 4,500 950", [7000, 4500, 950], []),
        ("400,500,600", [400, 500, 600], []),
        ("400 500 600\n70 80", [400, 500, 600, 70, 80], []),
        ("950 800k 1.5M 2,5k", [950, 800_000, 1_500_000, 2500], []),
        ("9,5bb; 30 BB; 4,25 бб", [9.5, 30, 4.25], []),
        ("10bb 20bb 7.5bb", [10, 20, 7.5], []),
        ("1.250.000; 7.125", [1_250_000, 7125], []),
        ("12.5 7.125", [12.5, 7.125], []),
        ("1e9 1", [1e9, 1], []),
        ("Stack\n7000\n4000\nTotal 11000", [7000, 4000], []),
        ("Stack\n7000\n4000\n90", [7000, 4000, 90], []),
        ("```\n7000 4000\n```", [7000, 4000], []),
        ("Player 1\n7000\nPlayer 2\n400", [7000, 400], ["Player 1", "Player 2"]),
        ("1. 7000\n2. 4000", [7000, 4000], []),
        ("BTN: 7,250\nHero (SB): 900\nBB: 1,100", [7250, 900, 1100], ["BTN", "Hero (SB)", "BB"]),
        ("SB 900\nBB 1100", [900, 1100], ["SB", "BB"]),
        ("Ann 7000, Bob 4,000, R2D2 1k", [7000, 4000, 1000], ["Ann", "Bob", "R2D2"]),
        ("Ann 7000 Bob 4000", [7000, 4000], ["Ann", "Bob"]),
        ("Player 1 7000\nPlayer 2 4 000", [7000, 4000], ["Player 1", "Player 2"]),
        ("Player 1 700\nPlayer 2 400", [700, 400], ["Player 1", "Player 2"]),
        ("Ann1,700\nBob2,400", [700, 400], ["Ann1", "Bob2"]),
        ("1. Ann - 7,000 (35 BB)\n2. Bob - 400 (2 BB)", [7000, 400], ["Ann", "Bob"]),
        ("Ann\n7,000\nBob\n400", [7000, 400], ["Ann", "Bob"]),
        ("7000 Ann\n400 Bob", [7000, 400], ["Ann", "Bob"]),
        ("Seat 1: P1 ( 31.500 $ )\nSeat 6: P6 ( 120.750 $ )", [31500, 120750], ["P1", "P6"]),
        (HAND, [1500, 12345], ["Ann 99", "B(o)b"]),
        (
            'Seat,Name,Chips,BB\n1,"Lee, A","7,000",35\n2,=1+1,400,2',
            [7000, 400],
            ["Lee, A", "=1+1"],
        ),
        ('{"handdata": {"stacks": [7000, 400.125]}}', [7000, 400.125], []),
    ],
)
def test_stacks(text, stacks, names):
    reading = read_stacks(text)
    assert (list(reading.amounts), list(reading.names)) == (stacks, names)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_payouts, " ", "empty"),
        (read_payouts, "1st $50\n2nd $30\n4th $10", "Place 3 is missing"),
        (read_payouts, "2\t30\n3\t10", "Place 1 is missing"),
        (read_payouts, "1 $50\n2-4 $30\n4 $10", "Place 4 is repeated"),
        (read_payouts, '{"prizes": {"1": 5, "1": 4}}', "Place 1 is repeated"),
        (read_payouts, "1 $50\n2-999999999 $1", "limit is 20,000"),
        (read_payouts, "70%, 40%", "add up to 110"),
        (read_payouts, "$70, 20%", "Money and percentages are mixed"),
        (read_payouts, "$70, 20 €", "currencies"),
        (read_payouts, "1st -$5\n2nd $1", "negative"),
        (read_payouts, "1\t70\t5\n2\t30\t5", "several amounts"),
        (read_payouts, "Place,Prize\n1,5,000", "more cells"),
        (read_payouts, "Place,Prize\n1,50\n02-Mar,20", "is a date"),
        (read_payouts, SUMMARY.format("Ann", *["still playing"] * 3), "still playing"),
        (read_payouts, hrc({"1": 5})[:-3], "cut short"),
        (read_stacks, "700, -30, 200", "`-30` is negative"),
        (read_stacks, "700 -30", "`-30` is negative"),
        (read_stacks, "Ann: 700\nBob: −30", "negative"),
        (read_stacks, "700, nan, 200", "`nan` is not a finite"),
        (read_stacks, "inf 700", "`inf` is not a finite"),
        (read_stacks, "1e999 700", "not a finite"),
        (read_stacks, "700, abc, 200", "`abc`"),
        (read_stacks, "700, 3o0, 200", "`3o0`"),
        (read_stacks, "700,,200", "missing"),
        (read_stacks, "Ann: x\nBob: 30\nCy: 4", "`Ann: x`"),
        (read_stacks, "Ann\t700\t3\nBob\t300\t2", "several amounts"),
        (read_stacks, "Ann,700,35\nBob,300,15", "several amounts"),
        (read_payouts, "1 500\n2 300\n4 100", "Place 3 is missing"),
        (read_stacks, "0 0", "Every stack is zero"),
        (read_stacks, "700, 12bb", "Chips and big blinds"),
        pytest.param(read_stacks, "5," * 20_001, "limit is 20,000", id="players"),
        pytest.param(read_stacks, "5" * 2_000_001, "2,000,000", id="characters"),
    ],
)
def test_refusals(read, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(text)


@pytest.mark.parametrize(
    ("read", "text", "choices"),
    [
        (read_stacks, "7.125, 300", [(7125, 300), (7.125, 300)]),
        (read_stacks, "12.5k 7.125", [(12500, 7125), (12500, 7.125)]),
        (read_payouts, "20, 30, 50", [(50, 30, 20)]),
        (read_payouts, SUMMARY.format("A", *["(qualified for the event)"] * 3), [(1, 1, 1)]),
    ],
)
def test_what_cannot_be_settled_is_asked(read, text, choices):
    with pytest.raises(UnclearError) as caught:
        read(text)
    assert [choice.amounts for choice in caught.value.choices.values()] == choices


def test_guesses_are_pointed_out_and_clear_lists_have_no_notes():
    bounties, gap = read_payouts(hrc({"1": 9, "3": 4}, bountyType="PKO")).notes
    assert "bounties" in bounties
    assert "leaves out place 2" in gap
    assert "3 amounts" in read_stacks("400,500,600").notes[0]
    assert read_payouts("1st $70\n2nd $30").notes == read_stacks("7000, 400").notes == ()


def test_the_largest_field_with_names():
    reading = read_stacks("\n".join(f"Player_{seat}: {seat + 999:,}" for seat in range(20_000)))
    assert reading.amounts == tuple(range(999, 20_999))


@given(
    st.lists(st.integers(1, 10**10), min_size=2, max_size=12),
    st.sampled_from([",.", ".,", " ,", "'.", "\u00a0,"]),
    st.sampled_from(["{}", "${}", "{} €"]),
    st.sampled_from(["; ", "\n", "\t", " / ", ", "]),
)
def test_money_reads_back_in_any_convention(cents, marks, form, separator):
    cents = sorted(cents, reverse=True)
    swap = str.maketrans(",.", marks)
    texts = [form.format(f"{amount / 100:,.2f}".translate(swap)) for amount in cents]
    placed = "\n".join(f"{place}. {text}" for place, text in enumerate(texts, 1))
    expected = tuple(amount / 100 for amount in cents)
    assert read_stacks(separator.join(texts)).amounts == expected
    assert read_payouts(separator.join(texts)).amounts == expected
    assert read_payouts(placed).amounts == expected


@given(st.text('0123456789 ,.;:-\n\t$%k()[]{}"aest', max_size=30))
def test_any_text_is_read_or_refused(text):
    for read in (read_stacks, read_payouts):
        try:
            amounts = read(text).amounts
        except InputError:
            continue
        assert min(amounts) >= 0 < max(amounts)


@pytest.mark.parametrize(
    "text",
    [
        "Player,Stack,Bounty\nAnn,1500,12.50\nBob,900,5",
        "Name;KO;Chips\r\nAnn;12,50;1500\r\nBob;5;900",
        "Seat 1: Ann (1500 in chips, $12.50 bounty)\nSeat 2: Bob (900 in chips, $5 bounty)\n"
        "*** SUMMARY ***\nSeat 1: Ann collected (200)",
        "Seat 1: Ann (1500, 12,50€ bounty)\nSeat 2: Bob (900, 5€ bounty)",
        '{"stacks": [1500, 900], "bounties": {"Ann": 12.5, "Bob": 5}}',
    ],
)
def test_bounties_beside_stacks(text):
    heads = read_bounties(text)
    assert (heads.amounts, heads.names) == ((12.5, 5), ("Ann", "Bob"))
    assert read_stacks(text).amounts == (1500, 900)


@pytest.mark.parametrize(
    "text", ["Seat 1: Ann (1500 in chips)\nSeat 2: Bob (900 in chips)", '{"stacks": [1500, 900]}']
)
def test_stacks_are_not_taken_for_bounties(text):
    with pytest.raises(InputError, match=r"no `?bount"):
        read_bounties(text)
