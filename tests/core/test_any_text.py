"""Every parser gives a value or an `InputError`, and reads back what its writer wrote.

Ranges, and damaged hand histories, have such tests beside their other ones.
"""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.made_hands import play
from core import InputError, format_cards, limits, parse_cards
from core.amounts import figures, parse_amount, read_bounties, read_payouts, read_stacks
from core.amounts.lists import read_seats
from core.history import format_hand, parse_hand, read_hands
from core.notation import parse_class
from core.tournament.push_fold import format_locks, node_name, parse_locks, parse_node
from tests.core.texts import attempt, texts
from tests.support.helpers import ranges
from tests.support.histories import winamax_text

AMOUNTS = texts('0 1 25 500 , . ; : - $ € US$ % k bb e9 1st Ann Stack Prize Seat ( ) [ ] { } " ```')


@given(texts("A K T 10 2 s h ♠ o , [ ]"))
def test_cards_and_classes(text):
    if cards := attempt(parse_cards, text):
        assert parse_cards(format_cards(cards)) == cards
    if name := attempt(parse_class, text):
        assert parse_class(name) == name


@given(AMOUNTS)
def test_one_amount(text):
    assert math.isfinite(attempt(parse_amount, text) or 0)


@pytest.mark.parametrize("read", [read_stacks, read_seats, read_payouts, read_bounties])
@given(text=AMOUNTS)
def test_lists(read, text):
    if listed := attempt(read, text):
        assert all(0 <= amount < math.inf for amount in listed.amounts)
        assert len(listed.labels) == len(set(listed.labels)) == len(listed.amounts)


@given(AMOUNTS)
def test_skipping_to_the_digits_misses_no_amount(text):
    whole_search = [match.span() for match in figures._FIGURE.finditer(text)]
    assert [(figure.start, figure.end) for figure in figures.find(text)] == whole_search


@pytest.mark.parametrize("read", [read_stacks, read_payouts])
@pytest.mark.parametrize("junk", ["x", "lorem ipsum\n", "жé ", "a 1,", "9"])
def test_the_longest_junk_is_refused(read, junk):
    with pytest.raises(InputError):
        read(junk * (limits.LIST_CHARACTERS // len(junk)))


@given(texts("BB SB BTN utg+1 co 0 9 : , vs = ; AA 22+ 5% :0.5"), st.integers(2, 10))
def test_nodes_and_locks(text, seats):
    if node := attempt(parse_node, text, seats):
        assert parse_node(node_name(*node, seats), seats) == node
    if locks := attempt(parse_locks, text, seats):
        assert parse_locks(format_locks(locks), seats) == locks


@pytest.mark.parametrize("form", ["{}\r{}\r", "{}\r\n\r\n{}", '"{}"\r\n"{}"\r\n', "{};{};"])
def test_locks_saved_in_other_ways(form):
    assert format_locks(parse_locks(form.format("SB=AA,QQ", "BB:SB="), 2)) == "SB=AA,QQ;BB:SB="


@given(st.data(), st.integers(2, 10), ranges())
def test_any_lock_reads_back(data, seats, hands):
    *after, seat = sorted(data.draw(st.sets(st.integers(0, seats - 1), min_size=1, max_size=3)))
    name = node_name(seat, after, seats)
    assert parse_node(name, seats) == (seat, tuple(after))
    assert parse_locks(format_locks({name: hands}), seats) == {name: hands}


@given(st.integers(0, 99), st.integers(0, 999), texts("0 1 4 25 .5 _ , : a s b t f x As"))
def test_a_changed_line_is_a_hand_that_reads_back_or_is_refused(seed, place, junk):
    line = format_hand(read_hands(winamax_text(play(seed), ", 2.25€ bounty")).hands[0])
    pieces = re.split("([_,:])", line)
    pieces[place % len(pieces)] = junk[:4]
    if hand := attempt(parse_hand, "".join(pieces)):
        assert parse_hand(format_hand(hand)) == hand


@given(st.text(max_size=40) | st.binary(max_size=40))
def test_other_text_is_no_history(source):
    assert attempt(read_hands, source) is None
