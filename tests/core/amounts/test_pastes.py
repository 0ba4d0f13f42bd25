"""Pastes with more in them than the list: headings, remarks, other columns, a prize pool."""

import json
import re

import pytest

from core import InputError
from core.amounts import read_bounties, read_payouts, read_stacks

HEADING = "Tournament #7, Nightly $5, Hold'em No Limit\nBuy-in: $4.60+$0.40\n"


def open_summary(*finishers, pool):
    keys = ("finish_position", "prize", "ticket_value")
    listed = [dict(zip(keys, finisher, strict=True)) for finisher in finishers]
    return json.dumps({"prize_pool": pool, "tournament_finishes_and_winnings": listed})


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        ("Buy-in: 50 €\n1st 1,800 €\n2nd 1,200 €", [1800, 1200]),
        ("Buy-in $20, 9 players\n90 / 54 / 36", [90, 54, 36]),
        ("6-Max $10 Turbo\n1. $39\n2. $21", [39, 21]),
        ("Stacks: 5000, 3000\nPayouts: 70, 30", [70, 30]),
        ("Top 3 paid: 50/30/20", [50, 30, 20]),
        ("Payouts: 1st $90, 2nd through 4th $10", [90, 10, 10, 10]),
        ("1st $90\n2nd, 3rd and 4th $10", [90, 10, 10, 10]),
        ("1er : 90 €\n2ème à 3ème : 10 €", [90, 10, 10]),
        ("Winner $90, runner-up $60, third $10", [90, 60, 10]),
        ("$90 for 1st, $60 for 2nd", [90, 60]),
        ("1 - 5 000\n2 - 3 500", [5000, 3500]),
        ("1st - 488 100\n2nd - 388 600", [488_100, 388_600]),
        ("1st $86 210 pts\n2nd $73 138 pts", [86, 73]),
        ("1st 1.2 million\n2nd 750k", [1_200_000, 750_000]),
        ("1st 70% ($700)\n2nd 30% ($300)", [700, 300]),
        ("1st $500   3rd $80\n2nd $300   4th $60", [500, 300, 80, 60]),
        ("1st\t2nd\n$70\t$30", [70, 30]),
        ("Place,Prize per player,Total prize\n1,500,500\n2-3,100,200", [500, 100, 100]),
        ("Min rank,Max rank,Prize\n1,1,500\n2,3,100", [500, 100, 100]),
        ("Place,Prize\n1,500\n2-3,100\nTotal,600", [500, 100, 100]),
        ("Finishers,Prize\n1,500\n2-3,100", [500, 100, 100]),
        (",Prize\n1,500\n2-3,100\nExported on 3 May 2026", [500, 100, 100]),
        ("1-50000\n2-30000\n3-4 200", [50_000, 30_000, 200, 200]),
        ("1: Ann, $50\n2: Bob $30", [50, 30]),
        (
            HEADING + "1: Ann (Peru), 700 (70%)\n2: 99 (Chad), 300 (30%)\n3: Seat (Mali),",
            [700, 300],
        ),
        (HEADING + "1: Ann, $20 Ticket\n1: Bob, $20 Ticket\n3: Cy 77", [20, 20]),
        (HEADING + "Total Prize Pool: $10\n1st : Hero, $10", [10]),
        (open_summary((2, 4.5, 0), (1, 0, 5.5), (3, 0, 0), pool=10), [5.5, 4.5]),
    ],
)
def test_prizes(text, prizes):
    assert list(read_payouts(text).amounts) == prizes


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("HJ 9 CO 11 BTN 4 SB 6 BB 13", {"HJ": 9, "CO": 11, "BTN": 4, "SB": 6, "BB": 13}),
        ("SB 6 BB BB 13 BB", {"SB": 6, "BB": 13}),
        ("UTG+1 120\nCO 80", {"UTG+1": 120, "CO": 80}),
        ("Al 900 $7.50\nBo 400 $2", {"Al": 900, "Bo": 400}),
        ("Al 900 125 BB\nBo 400 55 BB", {"Al": 900, "Bo": 400}),
        ("Seat 1: Al - 900 (9 bb)\nSeat 2: empty\nSeat 3: Bo - 400 (4 bb)", {"Al": 900, "Bo": 400}),
        (
            "Sunday Major Day 2\nBlinds 50/100\nAl 900\nBo 400\n2 players left",
            {"Al": 900, "Bo": 400},
        ),
        ("Rank\nPlayer\nChips\n1\nAl\n900\n2\nBo\n400", {"Al": 900, "Bo": 400}),
        ("Name Chips BB\nAl 900 9\nBo 400 4", {"Al": 900, "Bo": 400}),
        ("Player,Position,Chips\nAl,BB,900\nBo,SB,400", {"Al (BB)": 900, "Bo (SB)": 400}),
        ("Seat 1: Al 99 (900)\nSeat 2: Bo 7 (400)\nBo 7 folds", {"Al 99": 900, "Bo 7": 400}),
        ("Seat 2 is the button\nSeat 1: Al ( $900 )\nSeat 2: Bo ( $400 )", {"Al": 900, "Bo": 400}),
        ("Player,Stack\nAl,900\nBo,400\nBlinds,50", {"Al": 900, "Bo": 400}),
        ("Player,Al,Bo\nStack,900,400", {"Al": 900, "Bo": 400}),
        ('Player,Stack\n"Al\nLee",900\nBo,400', {"Al Lee": 900, "Bo": 400}),
        ("Al 9, Bo 4\nCy 7, Di 2", {"Al": 9, "Bo": 4, "Cy": 7, "Di": 2}),
        ("[21:04] Al: 900\n[21:05] Bo: 400", {"Al": 900, "Bo": 400}),
        ("Hero (SB): t900 M = 6\nBB: t450 M = 3", {"Hero (SB)": 900, "BB": 450}),
        ("50 Cent 900\nAl 400\nTotal Donk 70", {"50 Cent": 900, "Al": 400, "Total Donk": 70}),
    ],
)
def test_stacks(text, players):
    listed = read_stacks(text)
    assert list(zip(listed.names, listed.amounts, strict=True)) == list(players.items())


@pytest.mark.parametrize(
    "text", ["Al 900 $7.50\nBo 400 $2", "Al 900 (bounty 7.5), Bo 400 (bounty 2)"]
)
def test_bounties_take_the_other_column(text):
    assert read_bounties(text).amounts == (7.5, 2)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (
            read_payouts,
            HEADING + "Total Prize Pool: $920\n1st : Hero, $180",
            "$180 of a pool of $920",
        ),
        (read_payouts, HEADING + "31st : Hero, $9", "only one player's prize"),
        (read_payouts, "Prize pool: $90\n1st $70\n2nd $30", "add up to 100, which is above"),
        (read_payouts, "Place;Prize\n1;70\n2;30\nTotal;90", "above the prize pool of 90"),
        (read_payouts, open_summary((1, 6, 0), pool=10), "Only first prize"),
        (read_payouts, "1st $70\n2nd $10 x3", "which places"),
        (read_payouts, "1st $70\n2nd and below $10", "which places"),
        (read_payouts, "1st $70\n2nd-3rd $30 split", "which places"),
        (read_payouts, "1st $70\n2nd hasta 4 $10", "several amounts"),
        (read_payouts, "1st $70 + $55 ticket\n2nd $10", "several amounts"),
        (read_payouts, "1st 2 mil\n2nd 900", "size of `2 mil`"),
        (read_payouts, "Place,Prize,Place,Prize\n1,70,3,5\n2,20,4,5", "Several columns"),
        (read_payouts, "Place,Players,Prize\n1,1,70\n2,3,10", "pays `3` players"),
        pytest.param(read_payouts, "1st, " * 9000, "`1st`", id="endless places"),
        pytest.param(read_stacks, "1st $5 " * 90_000, "too many amounts", id="endless amounts"),
        (read_payouts, "1st $70\nRemaining 3 players $10", "has no place"),
        (read_stacks, "Player,Stack\nAl,900\nBo,400\n,1300", "sum of the others"),
        (read_stacks, "Player\tStack\nAl\t900\nBo Lee\nCy\t400", "amount is missing"),
        (read_stacks, "Al\n900\nBo\n400\nCy", "has no stack"),
        (read_stacks, "900\t9\n400\t4", "may be columns"),
        (read_stacks, "Al 900 9\nBo 400 4", "several amounts"),
        (read_stacks, "Al 9 900\nBo 4 30000", "several amounts"),
        (read_stacks, "Al,900,125\nBo,400,150", "several amounts"),
        (read_stacks, "Sunday Special $109\nAl 900\nBo 400", "unlike the others"),
        (read_stacks, "Al 900\nothers 400 each", "not one player's"),
        (read_stacks, "Al 900\nBo 400\nBig blind: 50", "size of the blind"),
        (read_bounties, "Al 900 $5\nBo 400\nCy 70 $5", "`Bo 400` is written unlike"),
    ],
)
def test_refusals(read, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(text)


def test_what_is_left_out_is_quoted():
    assert read_stacks("Blinds 50/100\nAl 900 $5\nBo 400 $2 away").notes == (
        "This line is left out: `Blinds 50/100`.",
        "Left out beside the amounts: `$5`, `$2 away`.",
    )
    assert read_stacks("Name,Chips,BB\nAl,900,9").notes == ("Columns left out: `BB`.",)


def test_a_columns_last_amount_that_may_be_its_total_is_pointed_out():
    assert "`1300` is the sum" in read_stacks("900\n400\n----\n1300").notes[0]


def test_a_pool_that_fits_is_used_and_a_shortfall_is_noted():
    assert read_payouts("Prize pool: $100\n1st $33.34\n2-3 $33.33").notes == ()
    assert "below the prize pool of 200" in read_payouts("$200 prize pool\n70, 30").notes[0]
    assert read_payouts("Guaranteed prize pool: $50\n1st $70\n2nd $30").amounts == (70, 30)
