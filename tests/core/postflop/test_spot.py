"""The grammar of sizes, lines and locks, the betting rule, and what is refused."""

import re

import pytest
from hypothesis import given

from core import InputError, limits
from core.postflop import Betting, Lock, Spot, format_locks, parse_locks
from tests.core.postflop.spots import RIVER, small_turn
from tests.core.texts import attempt, texts


@pytest.mark.parametrize(
    ("field", "text", "read"),
    [
        ("bets", "75 33 75", "33,75"),
        ("bets", " 33 %; Pot, ALL IN\r\n", "33,100,allin"),
        ("bets", "40 / 70 / 100", "40/70/100"),
        ("bets", "50/50/50.0", "50"),
        ("bets", "none/３３/jam", "none/33/allin"),
        ("raises", "2.5×, 3 X", "2.5x,3x"),
        ("raises", "60,10%,all-in", "10%,60%,allin"),
    ],
)
def test_sizes_as_people_write_them(field, text, read):
    assert getattr(Betting(**{field: text}), field) == read


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("bets", "0", "size of zero"),
        ("ip_bets", "33,0%", "size of zero"),
        ("bets", "-50", "`-50"),
        ("bets", "0.75", "percent of the pot"),
        ("bets", "1/3,2/3", "percent of the pot"),
        ("bets", "2/3", "one each for the flop"),
        ("bets", "", "not a list of bets"),
        ("bets", "33//75", "not a list of bets"),
        ("bets", "2x", "`2x` is not a bet size"),
        ("bets", "nan", "`nan` is not a bet size"),
        ("bets", "9" * 400, "percent of the pot"),
        ("bets", "none,50", "`none` beside"),
        ("bets", "10,20,30,40,50,60,70", "the limit is 6"),
        ("raises", "3", "`3x`"),
        ("raises", "2,5x", "needs its unit"),
        ("raises", "1x", "times the bet"),
        ("all_in_below", -1, "threshold"),
    ],
)
def test_bad_sizes_are_named(field, text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        Betting(**{field: text})


def offered(line, *, stack=1000, **betting):
    """Return the actions after a line, with what the player has then put in."""
    tree = Spot("AA", "KK", "2c3d8h", pot=100, stack=stack, betting=Betting(**betting)).tree
    steps = tree.follow(line)
    state = steps[-1].after if steps else tree.root
    return {move.name: move.state.put[state.player] for move in tree.moves(state)}


def test_the_betting_rule():
    assert offered("", bets="33,75,2000") == {"check": 0, "bet33": 33, "bet75": 75, "allin": 1000}
    assert offered("check", bets="33", ip_bets="50") == {"check": 0, "bet50": 50}
    # 1.5x is under the minimum raise, which 2x is. A raise of the pot is 50 + (100 + 50 + 50).
    raises = offered("bet50", bets="50", raises="1.5x,2x,100%")
    assert raises == {"fold": 0, "call": 50, "raise1.5x": 100, "raise100": 250}
    assert offered("bet50,raise3x", bets="50", raises="1.5x,3x")["raise1.5x"] == 250
    # A later street's multiples leave out what went in before it.
    assert offered("bet50,call,9s,bet25", bets="50/25/25")["raise3x"] == 50 + 150
    assert offered("allin", bets="allin") == {"fold": 0, "call": 1000}


@pytest.mark.parametrize(("below", "name"), [(0.49, "bet50"), (0.5, "allin")])
def test_a_bet_that_leaves_little_is_all_in(below, name):
    assert list(offered("", stack=150, bets="50", all_in_below=below)) == ["check", name]


@pytest.mark.parametrize(
    "line",
    [
        "bet50,call,7d,check,bet50,allin",
        "Bet 50% > call > [7♦] check, bet, All-in",
        "b50 c 7d x b50 r",
        "50 call 7D check bet50.0 raise",
        ["bet50", "call", "7d", "check", "bet50", "raiseallin"],
    ],
)
def test_lines_as_people_write_them(line):
    read = small_turn(stack=200).parse_line(line)
    assert read == ("bet50", "call", "7d", "check", "bet50", "allin")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("call", "`call` is not an action at the start, where OOP has `check`, `bet50`"),
        ("check,bet75", "after `check`, where IP has"),
        ("check,check,check", "The river card comes after `check,check`, not `check`"),
        ("check,check,Jh", "`Jh` is already on the board"),
        ("check,check,2s3s", "The river card comes"),
        ("7d", "`7d` is not an action"),
        ("bet50,fold,7d", "The hand is over after `bet50,fold`"),
    ],
)
def test_impossible_lines_are_named(line, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        small_turn().parse_line(line)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"oop": ""}, "OOP's range"),
        ({"ip": "AA:0"}, "IP's range"),
        ({"ip": "Kz"}, "`Kz`"),
        ({"ip": "KsQs"}, "blocks every hand in IP's range"),
        ({"oop": "AsAh", "ip": "AsQs,AhJh"}, "block each other"),
        ({"board": ""}, "3, 4 or 5 cards"),
        ({"board": "KsKs2c"}, "used twice"),
        ({"pot": 0}, "The pot"),
        ({"stack": 0}, "The stack"),
        ({"stack": float("nan")}, "The stack"),
        ({"ip_stack": -5}, "The stack"),
        ({"stack": 1e9}, "The stack, in pots"),
        ({"rake": 5}, "The rake"),
        ({"rake_cap": -1}, "The cap"),
        ({"others": [50]}, "only with payouts"),
        ({"payouts": [1, 2]}, "rise"),
        ({"payouts": [2, 1], "rake": 0.05}, "not both"),
        ({"payouts": [1, 1, 1], "others": [50]}, "gains no prize money"),
        ({"locks": "bet33=AA"}, "The lock on `bet33` has no decision"),
        ({"locks": "=AA"}, "LINE=RANGE"),
        ({"locks": "check"}, "LINE=RANGE"),
        ({"locks": [Lock("", "AA")]}, "must end with the action"),
        ({"locks": "check=QQ"}, "names no hand that OOP holds"),
        ({"locks": "check=AA for QQ"}, "names no hand that OOP holds"),
        ({"locks": "check=AA;Check=33 for 33"}, "locked twice for `3s3h`"),
        ({"locks": "check=AA;bet75=AA:0.5,33"}, "150.0% for `AsAh`"),
        ({"locks": "check=AA;bet75=33:0.5"}, "50.0% for `3s3h`"),
        ({"locks": [Lock("check", "AA")] * (limits.POSTFLOP_LOCKS + 1)}, "201 locks"),
    ],
)
def test_bad_spots_are_named(changes, cause):
    settings = {"oop": "AA,33", "ip": "QQ", "board": RIVER, "pot": 100, "stack": 400} | changes
    with pytest.raises(InputError, match=re.escape(cause)):
        Spot(**settings)


def test_locks_read_back_and_equal_spots_are_equal():
    text = "bet50 = AA; KK:0.5\r\ncheck, bet50, fold=\n\nbet50,call=random FOR 88"
    written = "bet50=AA,KK:0.5;check, bet50, fold=none;bet50,call=random for 88"
    assert format_locks(parse_locks(text)) == written
    assert {small_turn(locks=text)} == {small_turn(locks=parse_locks(written))} != {small_turn()}


def test_rounded_frequencies_are_made_to_add_up():
    locks = "bet50,fold=TT:0.333 for TT;bet50,call=TT:0.333 for TT;bet50,allin=TT:0.333 for TT"
    (decision,) = small_turn(locks=locks).locked
    assert decision.fixed[~decision.free] == pytest.approx(1 / 3)


@given(texts("33 2.5 0 x % , / - none allin pot e9"))
def test_any_sizes_are_read_back_or_refused(text):
    for field in ("bets", "raises"):
        if betting := attempt(lambda text, field=field: Betting(**{field: text}), text):
            assert Betting(**{field: getattr(betting, field)}) == betting


@given(texts("check bet 50 call fold allin raise 7d Jh , ; = for AA TT none :0.5"))
def test_any_line_or_lock_is_read_back_or_refused(text):
    if line := attempt(small_turn().parse_line, text):
        assert small_turn().parse_line(line) == line
    if spot := attempt(lambda locks: small_turn(locks=locks), text):
        assert small_turn(locks=format_locks(spot.locks)) == spot
