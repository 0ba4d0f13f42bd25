"""The betting rule, its text, and what is refused."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.preflop import Betting, Spot, estimate_cost
from core.tournament import Blinds, Bounties
from core.tournament.push_fold import Table
from tests.support.helpers import ROOT

SIX = Table([100] * 6)


def offered(stacks, line, **betting):
    tree = Spot(Table(stacks), betting=Betting(**betting)).tree
    steps = tree.follow(line)
    state = steps[-1].after if steps else tree.root
    return " ".join([tree.positions[state.seat], *(move.name for move in tree.moves(state))])


@pytest.mark.parametrize(
    ("stacks", "line", "betting", "actions"),
    [
        ([20] * 3, "", {}, "BTN fold raise2 allin"),
        ([20] * 3, "fold", {}, "SB fold call raise2.5 allin"),
        ([5] * 3, "", {}, "BTN fold allin"),
        ([100] * 2, "", {}, "SB fold call raise2.5 allin"),
        ([100] * 3, "raise,call", {}, "BB fold call raise12.5 allin"),
        ([100] * 3, "raise,fold,raise", {}, "BTN fold call raise23 allin"),
        ([100] * 3, "raise,fold,raise,raise", {}, "BB fold call allin"),
        ([50] * 4, "call,call", {"limps": "all", "open": "2.5"}, "SB fold raise4.5 allin"),
        ([50] * 3, "call,call", {"limps": "all", "open": "2,3"}, "BB check raise4 raise5 allin"),
        ([50] * 3, "fold", {"open": "2;sb=3,4", "limps": "none"}, "SB fold raise3 raise4 allin"),
        ([50] * 3, "raise2.2", {"calls": "bb", "reraise": "none"}, "SB fold allin"),
        ([50] * 3, "raise,raise,fold", {"calls": "bb", "reraise": "3/none"}, "BTN fold call allin"),
        ([50] * 3, "raise,raise,fold", {"calls": "none", "reraise": "3/none"}, "BTN fold allin"),
        ([9, 9], "raise", {"open": "3", "reraise": "1.2,to4,4"}, "BB fold call raise5 allin"),
        ([50] * 2, "raise", {"reraise": "auto,to7"}, "BB fold call raise7 raise7.7 allin"),
        ([50] * 3, "raise", {"push_fold": "sb"}, "SB fold allin"),
        # A short all-in can be called without going all-in, unless the game is push/fold.
        ([4, 50, 50], "allin", {"calls": "none", "reraise": "none"}, "SB fold call allin"),
        ([4, 50, 50], "allin", {"push_fold": "all"}, "SB fold allin"),
        # An all-in of less than a full raise does not reopen the betting.
        ([50, 4, 50], "raise3,allin,call", {"open": "3"}, "BTN fold call"),
        ([50, 5, 50], "raise3,allin,call", {"open": "3", "reraise": "none"}, "BTN fold call allin"),
        ([50] * 5, "raise,call,call", {}, "SB fold"),
        ([50, 50, 50, 0.4, 50], "raise,call", {}, "BTN fold"),
    ],
)  # fmt: skip
def test_the_actions_on_offer(stacks, line, betting, actions):
    assert offered(stacks, line, **betting) == actions


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Fold, FOLD > open to 2.50bb; call", "fold,fold,raise2.5,call"),
        ("raise 3-bet 7.5 fold", "raise2.5,raise7.5,fold"),
        ("fold fold fold fold limp check", "fold,fold,fold,fold,call,check"),
        ("raise100, shove", "allin,call"),
    ],
)
def test_a_line_is_read_as_people_type_it(typed, line):
    assert ",".join(Spot(SIX).parse_line(typed)) == line


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Betting(open="1.5"), "below the minimum raise"),
        (lambda: Betting(open="-2"), "below the minimum raise"),
        (lambda: Betting(open="2/3"), "not a list of opens"),
        (lambda: Betting(open="2,none"), "`none` beside"),
        (lambda: Betting(open="2,3,4,5,6,7,8"), "the limit is 6"),
        (lambda: Betting(open="2;XX=3"), "`XX` is not a seat"),
        (lambda: Betting(open="sb=2;SB=3"), "twice"),
        (lambda: Betting(reraise="1"), "from 1.1"),
        (lambda: Betting(reraise="75%"), "not a size"),
        (lambda: Betting(limps="some"), "list of seats"),
        (lambda: Spot(Table([9] * 3), betting=Betting(open="CO=3")), "not a seat at this table"),
        (lambda: Spot(Table([900, 400, 20])), "400 big blinds deep"),
        (lambda: Spot(SIX, after_flop="river"), "`model` or `showdown`"),
        (lambda: Spot(SIX, rake=5), "rake"),
        (lambda: Spot(Table([9, 9], payouts=[1]), rake=0.05), "not raked"),
        (lambda: Spot(Table([9, 9], bounties=Bounties([1, 1])), rake=0.05), "not raked"),
        (lambda: Spot(SIX, folds=5), "from 0 to 4"),
        (lambda: Spot(Table([9, 0.3, 0.3]), folds=1), "nobody has a decision"),
        (lambda: Spot(Table([0.3, 0.3])), "all-in from posting"),
        (lambda: Spot(SIX).parse_line("raise3"), "UTG has `fold`, `raise2.5`, `allin`"),
        (lambda: Spot(SIX).parse_line("call"), "Let this seat limp"),
        (lambda: Spot(SIX).parse_line("raise,call,call,call"), "At most 3 seats"),
        (lambda: Spot(SIX).parse_line("fold," * 6), "betting is over"),
        (lambda: Spot(SIX, folds=1).parse_line("raise"), "fold is given"),
        (lambda: Spot(SIX, locks="raise9=AA"), "has no decision"),
        (lambda: Spot(SIX, locks="raise,call,call,fold=AA"), "that a seat chooses"),
        (lambda: Spot(SIX, locks="raise=AA;raise=KK"), "locked twice"),
        (lambda: Spot(SIX, locks="raise=KK;allin=QQ+"), "200.0% for `KK`"),
        (lambda: Spot(SIX, locks="raise=AA for KK"), "names no hand"),
        (lambda: estimate_cost(Spot(SIX), target=0), "target"),
        (lambda: estimate_cost(Spot(SIX), megabytes=70), "budget of 70 MB"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_deep_stacks_need_no_model_if_no_flop_is_played():
    deep = Table([900, 900])
    assert Spot(deep, after_flop="showdown").parse_line("raise") == ("raise2.5",)
    assert Spot(deep, betting=Betting(push_fold="all")).parse_line("raise") == ("allin",)


_WORDS = [
    "2",
    "2.5",
    "3x",
    "to",
    "9bb",
    "auto",
    "none",
    "SB",
    "utg+1",
    "=",
    ":",
    ";",
    ",",
    "/",
    " ",
]


@given(st.lists(st.sampled_from(_WORDS), max_size=7).map("".join) | st.text(max_size=8))
def test_any_text_is_read_back_or_refused(text):
    for name in ("open", "reraise", "calls"):
        with suppress(InputError):
            betting = Betting(**{name: text})
            try:
                assert Betting(**{name: getattr(betting, name)}) == betting
            except InputError:
                pytest.fail(f"{betting} is not read back")
    with suppress(InputError):
        Spot(SIX).parse_line(text)


def test_a_spot_is_a_key():
    table = Table([900, 700], Blinds(small=25, big=50), payouts=[2, 1])
    spots = {Spot(table, betting=Betting(open=size), locks="raise=AA") for size in ("2", "2.0bb")}
    (spot,) = spots
    assert spot.for_chips().table == Table([900, 700], Blinds(small=25, big=50))
    assert spot.as_push_fold(0).as_push_fold(1).tree.options == spot.as_push_fold().tree.options


def test_a_cost_needs_no_numba():
    code = (
        "import sys; from core.preflop import *; from core.tournament.push_fold import Table;"
        "assert estimate_cost(Spot(Table([20] * 3))).decisions > 20 and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
