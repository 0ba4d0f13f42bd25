"""Hand histories that several tests read."""

import io
import zipfile
from dataclasses import replace

from core.history import format_hand, parse_hand, read_hands

NAMES = [
    "Bob",
    "Bob calls",
    "a: folds",
    "=1+1 (500)",
    "Zoë €",
    "Seat 2",
    "*** x [Ah]",
    "> Player",
    "0042",
]
DEAD_BUTTON = """\
PokerStars Hand #5: Tournament #6, $2+$2+$0.40 USD Hold'em No Limit - Level IV (50/100) - 2024/01/02
Table '6 1' 6-max Seat #2 is the button
Seat 1: Ann (900 in chips, $2 bounty)
Seat 3: Bo (700 in chips, $3.50 bounty) out of hand (moved from another table into small blind)
Seat 4: Cy (70 in chips, $2 bounty)
Seat 6: Di (2000 in chips, $1,002.25 bounty) is sitting out
Ann: posts the ante 10
Cy: posts the ante 10
Di: posts the ante 10
Cy: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to Ann [Ks Kd]
Di said, "Ann: folds"
Di: folds
Ann: calls 100
Uncalled bet (40) returned to Ann
*** FLOP *** [2c 7d 9h]
*** TURN *** [9h 2c 7d] [Js]
*** RIVER *** [2c 7d 9h Js] [3s]
*** SHOW DOWN ***
Ann: shows [Ks Kd] (a pair of Kings)
Cy: mucks hand
Ann collected 150 from pot
*** SUMMARY ***
Seat 4: Cy (big blind) mucked [4h 5h]
"""


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return data.getvalue()


def assert_survives_a_link(hand):
    named = zip(hand.seats, hand.positions, strict=True)
    seats = tuple(seat._replace(name=name, sitting_out=False) for seat, name in named)
    bare = replace(hand, site="", number="", tournament="", seats=seats)
    assert parse_hand(format_hand(hand)) == bare


def one(source):
    history = read_hands(source)
    assert not history.skipped
    (hand,) = history.hands
    return hand
