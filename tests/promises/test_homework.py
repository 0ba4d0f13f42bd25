"""Version 1 of homework and of result codes, and the seeds of the newer drills.

Links, files and codes that are out in the world depend on these. Mend the code, not the values.
"""

import hashlib
from pathlib import Path

import pytest

from core import data, format_cards
from core.drills import SeededDrill, drill_chart, read_homework, result_code
from core.drills.chat import find_codes
from core.drills.codes import Codec

FILE = Path(__file__).with_name("homework-1.json")
LINK = (
    "hw1-eNrVVMGO0zAQ_ZXIx64pTrJRadiutL0gbcWhWhCHpYqcxG2spHawHZXVqhf-ghNnvoMf4hOYcdNuKhYJjkhV6xnP"
    "vJl5b-pH4qRrBEnJByHqICaUfOqEdVIrS9L7R2Jb7UgaUtJIhWHzeXo3h6iKqxLMm6kGQ2mHd2-lKgNXieAqv867PG_E"
    "1cv8mgaj0a22P76PRsHPb1-_fFSz8CIke3oEj07ga92U1HBpRTROBkUSOwiPT_7lcuC-PKEUlShqevielAOYalmBxZXd"
    "CQPD3bNxlNBwnFC2omBMEvoiomwcRslqdQbcA8Q2rgYVkyfkW2hwRb3_QFst_UXb2SrDqaCu4zkSDdmOFzWGhRFj9BVj"
    "0AGcoAmSwwil9UFb3jRQg4FTbkABCIXWkecQfXl2NNiekpY_6M6XhoSYARyAaZDCoG96wNadclJ4dL5Fw8dTRkO8rpUu"
    "agBBGeRngR0fAZI9lGi0b_qRgPwpiaILehNdABskh3XJjGibB5I60wlK1p3rjMiQHMiAbrUSWQlykHTNGwsRVkCBNEQu"
    "j0wZsW50-yxPsZ_Jf57jCPnrSTpSNGSI7X2Tzkm1wSzdCoUTjJPXd_MZbrwRfufAyTuH-9zIbQsVYK9hoSgpoAyaWI0O"
    "NO0DAJ6vnTCZHyAlW10KDDS8xvJjlhzOWcFbv76YbA9_qgOp54s_8-QucC5Ph9kI53H-lq__aq9-V6YX4Y-q-PfnHzWx"
    "ld6VeqeeZDnJwIasaut6WrXPWyxACng3aBz3esjWvzx0sbQEh-cGExd2Wl1WUUHOBoIj9pgwXxaGGSyVbLP-Gt4dmEJi"
    "b_CbSQUXjd6h5FGCIvgXGHXyCsMK4Rnye_MSzdNUT5JN-j_MSa_E63XcOagOoiIJM2wpWGsT9EPJTeY3Bt5mdraBLB6Q"
    "VVTcOHz9-RZVev_uTYAKWj-s2qBvMgH6bq2nbr_a_wIeUvUv"
)
NAME = "Ann O'Neil"


@pytest.mark.parametrize("source", [LINK, FILE.read_bytes()], ids=["link", "file"])
def test_homework_opens_whole(source):
    homework = read_homework(source)
    assert (homework.title, homework.key) == ("Week 3", "homework/fd1c503044d34575")
    assert homework.exercises[0].note == "Mind the <b>bubble</b>, **José** 🙂\n=1+1"
    shove, cash, _, river, _, chart = (one.question for one in homework.exercises)
    assert (shove.table.stacks, shove.node, shove.hand) == ((1200, 800.5, 2000), "BB:SB", "A9o")
    assert (cash.line, cash.spot.rake, len(cash.spot.locks)) == (("fold", "raise2.5"), 0.05, 1)
    assert (format_cards(river.board), format_cards(river.hand)) == ("Ks9h4h2c7d", "AhQh")
    assert [(one.frequency, one.value) for one in river.answer()] == [(0.25, 1.5), (0.75, -2)]
    assert (chart.name, chart.frequency) == ("UTG opens", 0.5)


@pytest.mark.parametrize(
    ("drill", "length", "guesses", "code"),
    [
        ("mixed", 4, {1: 1, 2: 0, 3: 1, 4: 0.57}, "HL1-RNW8-2SEM-AWW5-N"),
        ("preflop", 3, {1: 2, 2: 0, 3: 1}, "HL1-8Q1M-2SN0-V2CX"),
        ("river", 10, {1: 1, 3: 0}, "HL1-BP7M-2SY9-DTQP-DAB"),
        (None, 6, {1: 1, 2: 3, 4: 0, 6: 1}, "HL1-QYKQ-2S4X-CAGP-1"),
    ],
)
def test_result_codes_stay_the_same(drill, length, guesses, code):
    paper = SeededDrill(drill, seed=1, length=length) if drill else read_homework(LINK)
    (found,) = find_codes(f"{code} ({NAME})")
    assert Codec(paper).read(found.code) == guesses
    assert result_code(paper, NAME, guesses) == f"{code} ({NAME})"


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def told(asked):
    spot = asked.spot
    if isinstance(asked.hand, str):
        return (
            spot.table.stacks,
            float(spot.table.blinds.bb_ante),
            asked.line,
            asked.hand,
            asked.actions,
        )
    ranges = [hands.combos for hands in spot.ranges]
    return ranges, spot.board, spot.pot, spot.stack, asked.line, asked.hand, asked.actions


@pytest.mark.parametrize(
    ("drill", "table", "rows", "questions"),
    [
        ("preflop", "close_preflop", "61dae96376560983", "5875c0039f703a03"),
        ("river", "close_rivers", "b724fdc293d84e18", "5d4db22da8bb5a74"),
    ],
)
def test_seeds_keep_their_questions(drill, table, rows, questions):
    assert digest([array.tolist() for array in data.load(table).values()]) == rows
    papers = [SeededDrill(drill, seed=seed, length=30) for seed in (0, 1, 2**32 - 1)]
    assert digest([told(paper.question(n)) for paper in papers for n in range(1, 31)]) == questions


def test_a_charts_seed_keeps_its_questions():
    folder = {"UTG": "77+,ATs+,AQo+,AJo:0.5", "BTN": "22+,A2+,K9+"}
    asked = [one.question for one in drill_chart(folder, seed=1, length=6).exercises]
    assert [f"{one.name} {one.hand}" for one in asked] == [
        "UTG AJs",
        "BTN Q9o",
        "UTG A9s",
        "BTN A3s",
        "UTG AJo",
        "BTN K2s",
    ]
