"""Every parser gives a value or an `InputError`, and reads back what its writer wrote.

Ranges, and damaged hand histories, have such tests beside their other ones.
"""

import math
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core import InputError, format_cards, limits, parse_cards, spelling
from core.amounts import Amounts, figures, parse_amount, read_bounties, read_payouts, read_stacks
from core.amounts.lists import read_seats
from core.amounts.reading import clean_name
from core.history import format_hand, parse_hand, read_hands
from core.notation import parse_class
from core.tournament.push_fold import format_locks, node_name, parse_locks, parse_node
from tests.support.helpers import ranges
from ui import links, list_links
from ui.catalog.hand_review import SAMPLE


def texts(words):
    """Texts made of a parser's own words, which reach deeper than random ones, and random ones."""
    pieces = st.sampled_from([*words.split(), " ", "\n", "\t"]) | st.characters()
    return st.lists(pieces, max_size=14).map("".join)


def attempt(parse, *arguments):
    try:
        return parse(*arguments)
    except InputError as error:
        message = str(error)
    assert message.isprintable()
    assert message.count("`") % 2 == 0
    return None


AMOUNTS = texts('0 1 25 500 , . ; : - $ € US$ % k bb e9 1st Ann Stack Prize Seat ( ) [ ] { } " ```')
NAMES = texts('Ann Player Chips Total Seat 1 500 , ; : | % %2C " ` ``` = - – ( ) $ k 名').map(
    lambda text: clean_name(spelling.visible(text))
)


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


@given(
    st.lists(st.tuples(NAMES, st.integers(1, 10**9)), min_size=1, max_size=4),
    st.sampled_from([1, 1000]),
    st.sampled_from(["", "bb"]),
    st.booleans(),
)
@example([("```a", 5), ("b", 3)], 1, "", True)
@example([("Total", 5), ("b", 3)], 1, "", True)
def test_stacks_survive_a_link_and_then_their_field(rows, scale, unit, named):
    names = tuple(name for name, _ in rows) * named
    listed = Amounts(tuple(chips / scale for _, chips in rows), names * any(names), unit)
    assert list_links.read(list_links.write(listed)) == listed
    readers = {"stacks": read_stacks} | ({} if unit else {"bounties": read_bounties})
    for kind, read in readers.items():
        assert replace(read(list_links.field_text(listed, read, kind)), notes=()) == listed


@given(st.lists(st.sampled_from([1e-9, 0.5, 1, 7.125, 100, 250, 1e15]), min_size=1, max_size=30))
def test_prizes_survive_a_link_and_then_their_field(prizes):
    listed = Amounts(tuple(sorted(prizes, reverse=True)))
    assert list_links.read(list_links.write(listed)) == listed
    assert read_payouts(list_links.field_text(listed, read_payouts, "payouts")) == listed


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


@given(st.sampled_from(SAMPLE), st.integers(0, 999), texts("0 1 4 25 .5 _ , : a s b t f x As"))
def test_a_changed_line_is_a_hand_that_reads_back_or_is_refused(line, place, junk):
    pieces = re.split("([_,:])", line)
    pieces[place % len(pieces)] = junk[:4]
    if hand := attempt(parse_hand, "".join(pieces)):
        assert parse_hand(format_hand(hand)) == hand


@given(st.text(max_size=40) | st.binary(max_size=40))
def test_other_text_is_no_history(source):
    assert attempt(read_hands, source) is None


@given(texts("~ eJ w = 0 1 . , : - + % bb AA"))
def test_the_values_of_a_link(text):
    for read in (links.unpack, links.number_text, links.range_text, list_links.read):
        attempt(read, text)


@given(st.text(), st.dictionaries(st.text(), st.text(), max_size=3))
def test_any_spot_survives_a_file(route, values):
    assert links.read_file(links.write_file(route, values).encode()) == (route, values)


@given(st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_spot_file_is_read_or_refused(place, junk):
    saved = links.write_file("icm", {"stacks": "5,3"}).encode()
    with suppress(InputError):
        route, values = links.read_file(saved[: place % 99] + junk + saved[place % 99 + 1 :])
        assert all(isinstance(text, str) for text in (route, *values, *values.values()))
