import re
from itertools import permutations

import pytest

from core import InputError
from core.amounts import Amounts, match_names, read_bounties, read_stacks, seat_by_position
from core.tournament.push_fold import positions

STACKS = read_stacks("Short 6, Mid 14, Hero (BTN) 18")


@pytest.mark.parametrize(
    "text",
    [
        "Hero (BTN) $20, Mid $50, Short $200",
        "hero $20, SHORT $200, mid $50",
        "Mid $50, Button $20, Short $200",
        "200, 50, 20",
    ],
)
def test_a_list_follows_the_stacks_names(text):
    assert match_names(read_bounties(text), STACKS) == Amounts((200, 50, 20), STACKS.names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Big $20, Mid $50, Short $200", "`Big`, who has no stack"),
        ("Mid $50, Short $200", "leave out `Hero (BTN)`"),
        ("Hero $5, BTN $5, Mid $50, Short $200", "`Hero (BTN)` twice"),
        ("Mid $5, Mid $5, Short $200", "`Mid` twice"),
        ("Mid Short $5, Hero $1, Mid $2", "several players"),
        ("20, 50", "2 for 3 players"),
    ],
)
def test_names_that_do_not_match_are_refused(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        match_names(read_bounties(text), STACKS, noun="bounties")


def test_names_beside_stacks_that_have_none():
    stacks = read_stacks("6, 14")
    assert match_names(read_bounties("Player 2 $5, Player 1 $9"), stacks).amounts == (9, 5)
    assert "taken in their order" in match_names(read_bounties("Bo $5, Al $9"), stacks).notes[0]


@pytest.mark.parametrize("seats", [2, 3, 4, 6])
def test_positions_seat_the_players_from_any_order(seats):
    names = positions(seats)
    for order in permutations(range(seats)):
        stacks = Amounts(tuple(10.0 + seat for seat in order), tuple(names[seat] for seat in order))
        seated, heads = seat_by_position(stacks, Amounts(order))
        assert (seated.names, seated.amounts) == (names, tuple(range(10, 10 + seats)))
        assert heads.amounts == tuple(range(seats))
        assert bool(seated.notes) == (stacks.names != names)


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        ("SB 5, BB 20, BTN 12", (12, 5, 20)),
        ("big blind 20, button 12, small blind 5", (12, 5, 20)),
        ("BB 20, BTN 12", (12, 20)),
        ("BB 20, BTN/SB 12", (12, 20)),
        ("MP 3, UTG+1 2, UTG 1, SB 6, BB 7, CO 4, BTN 5", (1, 2, 3, 4, 5, 6, 7)),
        ("Ann 2, Bob (SB) 4, Cy (BB) 5, Dee 1", (1, 2, 4, 5)),
        ("Ann (BTN) 3, Bob 4, Cy 5, Dee 1, Ed 2", (1, 2, 3, 4, 5)),
        ("SB 5, BB 20, Hero 12", (12, 5, 20)),
        ("Al Co 5, Bob 20, Cy 12", (5, 20, 12)),
        ("5, 20, 12", (5, 20, 12)),
    ],
)
def test_positions_as_people_write_them(text, stacks):
    assert seat_by_position(read_stacks(text))[0].amounts == stacks


def test_bounties_by_position_beside_plain_stacks():
    _, heads = seat_by_position(read_stacks("12, 5, 20"), read_bounties("BB $3, SB $2, BTN $1"))
    assert heads.amounts == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("CO 20, SB 8, BB 15", "no BTN"),
        ("UTG 20, BB 15", "no SB"),
        ("CO 20, BTN 8, SB 15", "no BB"),
        ("Ann (SB) 20, Bob (SB) 8, BB 15", "same position"),
    ],
)
def test_positions_that_make_no_table_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        seat_by_position(read_stacks(text))
