import base64
import json
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.made_hands import play, stars_text
from core import InputError, Range, limits, parse_range, postflop, preflop
from core.drills import (
    ChartQuestion,
    Exercise,
    Homework,
    Mistake,
    PostflopQuestion,
    PreflopQuestion,
    PushFoldQuestion,
    SeededDrill,
    drill_chart,
    drill_mistakes,
    first_guesses,
    homework_file,
    homework_link,
    next_question,
    read_homework,
)
from core.drills.decisions import Outcome
from core.history import read_hands
from core.library import Library, NamedRange
from core.review import review_hand
from core.tournament import Blinds
from core.tournament.bounties import Bounties
from core.tournament.push_fold import Table
from ui.link import grammar

TABLE = Table(
    [1200, 800.5, 2000],
    Blinds(small=50, big=100, ante=10, bb_ante=100),
    payouts=(50, 30, 20),
    others=(900,),
    bounties=Bounties([5, 0, 10], "fixed"),
)
TURN = postflop.Spot(
    "AA,KK,33:0.5,AhQh",
    "QQ,KQs",
    "Ks9h4h2c",
    pot=100,
    stack=300,
    ip_stack=400,
    betting=postflop.Betting(bets="50", ip_bets="75,allin", raises="none"),
    payouts=(70, 30),
    others=(500,),
    locks="bet50,fold=none for KQs",
)
CASH = preflop.Spot(
    Table([30] * 4),
    betting=preflop.Betting(open="2.5;SB=3", limps="none"),
    rake=0.05,
    rake_cap=3,
    folds=1,
    locks="fold,raise2.5=22+,AK:0.5",
)
STORED = (Outcome(0.25, 1.5, 0.0), Outcome(0.75, -2.0, 0.125))
HOMEWORK = Homework(
    [
        Exercise(
            PushFoldQuestion(TABLE, "BB:SB", "A9o", {"SB": parse_range("22+,A2+")}, True),
            "Mind the <b>bubble</b>, **José** 🙂\n=1+1",
        ),
        PreflopQuestion(CASH, "fold,raise", "A5s", target=0.01),
        PreflopQuestion(preflop.Spot(TABLE, after_flop="showdown"), "", "QQ"),
        PostflopQuestion(TURN, "check,check,7d", "AhQh", big_blind=20, stored=STORED),
        PostflopQuestion(TURN, "", "3s3h", big_blind=20),
        ChartQuestion("UTG opens", parse_range("77+,AJs:0.5"), "AJs"),
    ],
    "Week 3",
)
FILE = homework_file(HOMEWORK)


@pytest.mark.parametrize("write", [homework_link, homework_file])
def test_homework_comes_back_whole(write):
    read = read_homework(write(HOMEWORK))
    assert read == HOMEWORK
    assert read.key == HOMEWORK.key
    assert read.question(4).stored == STORED
    assert read.exercises[0].note == "Mind the <b>bubble</b>, **José** 🙂\n=1+1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_windows_saves_it(encoding):
    assert read_homework(FILE.replace("\n", "\r\n").encode(encoding)) == HOMEWORK


def test_a_file_opens_after_a_tool_rewrote_its_numbers_and_accents():
    rewritten = json.dumps(json.loads(FILE, parse_int=float), ensure_ascii=False)
    assert read_homework(unicodedata.normalize("NFD", rewritten)) == HOMEWORK


def test_a_link_opens_after_an_email_wrapped_it():
    link = homework_link(HOMEWORK)
    assert read_homework(f" {link[:70]}\r\n{link[70:]}\n") == HOMEWORK


def test_only_the_questions_and_their_order_make_the_key():
    asked = [one.question for one in HOMEWORK.exercises]
    asked[3] = replace(asked[3], stored=())
    assert Homework(asked).key == HOMEWORK.key
    assert Homework(asked[::-1]).key != HOMEWORK.key
    asked[1] = replace(asked[1], hand="A4s")
    assert Homework(asked).key != HOMEWORK.key


@pytest.mark.parametrize("drill", ["shove", "preflop", "river"])
def test_thirty_usual_spots_fit_a_link(drill):
    paper = SeededDrill(drill, seed=1, length=30)
    assert homework_link(Homework(map(paper.question, range(1, 31))))


def test_what_is_too_long_for_a_link_is_a_file_and_any_link_fits_an_address():
    rng, asked, link = np.random.default_rng(1), [], ""
    while link is not None:
        assert grammar.fits(grammar.query_string({"drill": "homework", "homework": link}))
        asked.append(ChartQuestion("Noise", Range.from_classes(rng.random(169).round(2)), "AA"))
        link = homework_link(Homework(asked))
    assert read_homework(homework_file(Homework(asked))) == Homework(asked)


def test_preparing_stores_the_slow_answers(monkeypatch):
    homework = Homework([HOMEWORK.exercises[0], HOMEWORK.exercises[4]])
    monkeypatch.setattr(limits, "HOMEWORK_SECONDS", 0)
    sent, expected = (
        read_homework(homework_link(homework.prepared())),
        homework.question(2).answer(),
    )
    monkeypatch.setattr(PostflopQuestion, "_cached", None)
    losses = [one.lost_bb for one in sent.question(2).answer()]
    assert losses == pytest.approx([one.lost_bb for one in expected], abs=1e-4)


def bomb():
    return "hw1-" + base64.urlsafe_b64encode(zlib.compress(b" " * 4_000_000)).decode()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: homework_link(HOMEWORK)[:-5], "damaged or cut short"),
        (lambda: "hw2-abc", "version `2`"),
        (lambda: "hw1-" + "A" * 8000, "Send its file"),
        (bomb, "at most 3,000,000 bytes"),
        (lambda: b" " * 3_000_001, "at most 3,000,000 bytes"),
        (lambda: FILE[:-20], "cut short"),
        (lambda: "[" * 100_000, "not homework|not saved"),
        (lambda: '{"format": "holdem-lab-spot"}', "not homework"),
        (lambda: FILE.replace('"version": 1', '"version": 2'), "Update Holdem Lab"),
        (lambda: FILE.replace('"chart"', '"omaha"'), "Question 6.*unknown"),
        (lambda: FILE.replace('"3s3h"', '"QsQh"'), "Question 5.*not in the range"),
        (lambda: FILE.replace('"spot": 1', '"spot": 0'), "question 1 has a missing"),
        (lambda: FILE.replace("0.125", "NaN"), "impossible number"),
        (lambda: FILE.replace("Week 3", "x" * 61), "title has 61 characters"),
        (lambda: FILE.replace("Mind", "x" * 1000), "limit is 1,000"),
    ],
)
def test_bad_homework_is_named(make, message):
    with pytest.raises(InputError, match=message):
        read_homework(make())


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


JUNK = [None, True, -1, 0, 0.5, 7, 1e308, 10**400, "", "x", "\ud800", [], [[]], ["x"], {}, {"x": 1}]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(list(paths(json.loads(FILE)))[1:]), st.sampled_from(JUNK))
def test_any_edited_file_is_refused_or_can_be_sent_on(path, junk):
    record = part = json.loads(FILE)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = junk
    read = None
    with suppress(InputError):
        read = read_homework(json.dumps(record))
    assert read is None or read_homework(homework_link(read)).key == read.key


FOLDER = {"UTG": "77+,ATs+,AQo+,AJo:0.5", "BTN": "22+,A2+,K9+", "Empty": Range(np.zeros(1326))}


def test_a_chart_drill_asks_at_the_edges_whatever_the_folders_order():
    homework = drill_chart(FOLDER, seed=3, length=30)
    assert homework == drill_chart(dict(reversed(FOLDER.items())), seed=3, length=30)
    assert homework != drill_chart(FOLDER, seed=4, length=30)
    asked = [one.question for one in homework.exercises]
    assert len(set(asked)) == 30
    edges = {
        "77",
        "66",
        "A9s",
        "ATs",
        "AJs",
        "AQs",
        "KQs",
        "KJs",
        "KTs",
        "AQo",
        "AJo",
        "ATo",
        "KQo",
        "KJo",
    }
    assert {one.hand for one in asked if one.name == "UTG"} <= edges
    for one in asked:
        truth = {0: "never", 0.5: "sometimes", 1: "always"}[one.frequency]
        assert [name for at, name in enumerate(one.actions) if one.mark(at).right] == [truth]
        assert ("sometimes" in one.actions) == (one.name == "UTG")


def test_a_small_chart_gives_fewer_questions_and_an_empty_one_none():
    homework = drill_chart({"Aces": "AA"}, seed=1, length=10)
    assert {one.question.hand for one in homework.exercises} == {"AA", "KK"}
    with pytest.raises(InputError, match="nothing to drill"):
        drill_chart({"All": "random"}, seed=1, length=10)


def test_mistakes_come_costliest_first_and_once():
    mistakes = [
        Mistake(CASH, "fold", "AhKd", 0.5, "You folded."),
        Mistake(CASH, "fold", "AsKc", 0.4),
        Mistake(TURN, "", (51, 50), 3.0, big_blind=20),
        Mistake(TURN, "", "7s6s", 9.0),
        Mistake(CASH, "fold", "2h2d", 0.0),
    ]
    assert drill_mistakes(mistakes).exercises == (
        Exercise(PostflopQuestion(TURN, "", "AsAh", big_blind=20)),
        Exercise(PreflopQuestion(CASH, "fold", "AKo"), "You folded."),
    )
    assert drill_mistakes(mistakes, length=1).length == 1
    with pytest.raises(InputError, match="no mistake"):
        drill_mistakes(mistakes[3:])


def sit(misses):
    """Return the order of asking, for a student who misses each question so many times."""
    guesses = []
    while number := next_question(len(misses), guesses):
        guesses.append((number, sum(n == number for n, _ in guesses) >= misses[number - 1]))
    return [number for number, _ in guesses]


def test_a_miss_comes_back_after_three_others():
    assert sit([2, 0, 0, 0, 0, 1]) == [1, 2, 3, 4, 1, 5, 6, 1, 6]
    assert first_guesses([(2, 1), (1, 0), (2, 0)]) == {1: 0, 2: 1}


@settings(derandomize=True)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=12))
def test_each_question_is_asked_until_it_is_right(misses):
    order = sit(misses)
    assert [order.count(n) - 1 for n in range(1, len(misses) + 1)] == misses
    assert list(dict.fromkeys(order)) == list(range(1, len(misses) + 1))


def test_the_deepest_range_of_a_library_can_be_drilled():
    name = "x" * limits.LIBRARY_NAME
    library = Library([NamedRange.of(name, "22+,AK", [name] * limits.FOLDER_DEPTH)])
    ranges = {one.label: one.text for one in library.within([name])}
    homework = drill_chart(ranges, seed=1, length=3)
    assert read_homework(homework_link(homework)).question(3).name in ranges


def test_a_reviewed_decision_costs_the_same_in_a_drill():
    (hand,) = read_hands(stars_text(play(6))).hands
    judged, cards = review_hand(hand).plays[0].judgement, hand.seats[hand.hero].cards
    mistake = Mistake(judged.spot, judged.line, cards, judged.cost_bb, target=judged.target)
    asked = read_homework(homework_link(drill_mistakes([mistake]))).question(1)
    mark = asked.mark(asked.actions.index(judged.played))
    assert mark.lost_bb == pytest.approx(judged.cost_bb)
    assert (judged.grade, mark.right) == ("mistake", False)
    sharp = PreflopQuestion(judged.spot, judged.line, cards, target=1e-4)
    assert sharp.mark(asked.actions.index(judged.played)).lost_bb == pytest.approx(
        judged.cost_bb, abs=judged.error_bb
    )
