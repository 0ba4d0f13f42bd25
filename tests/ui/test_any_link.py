from contextlib import suppress
from dataclasses import replace

from hypothesis import example, given
from hypothesis import strategies as st

from core import InputError, spelling
from core.amounts import Amounts, read_bounties, read_payouts, read_stacks
from core.amounts.reading import clean_name
from tests.core.texts import attempt, texts
from ui.link import grammar, lists, spot_files

NAMES = texts('Ann Player Chips Total Seat 1 500 , ; : | % %2C " ` ``` = - – ( ) $ k 名').map(
    lambda text: clean_name(spelling.visible(text))
)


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
    assert lists.read_list(lists.write_list(listed)) == listed
    readers = {"stacks": read_stacks} | ({} if unit else {"bounties": read_bounties})
    for kind, read in readers.items():
        assert replace(read(lists.field_text(listed, read, kind)), notes=()) == listed


@given(st.lists(st.sampled_from([1e-9, 0.5, 1, 7.125, 100, 250, 1e15]), min_size=1, max_size=30))
def test_prizes_survive_a_link_and_then_their_field(prizes):
    listed = Amounts(tuple(sorted(prizes, reverse=True)))
    assert lists.read_list(lists.write_list(listed)) == listed
    assert read_payouts(lists.field_text(listed, read_payouts, "payouts")) == listed


@given(texts("~ eJ w = 0 1 . , : - + % bb AA"))
def test_the_values_of_a_link(text):
    for read in (grammar.unpack, grammar.number_text, grammar.range_text, lists.read_list):
        attempt(read, text)


@given(st.text(), st.dictionaries(st.text(), st.text(), max_size=3))
def test_any_spot_survives_a_file(route, values):
    assert spot_files.read_file(spot_files.write_file(route, values).encode()) == (route, values)


@given(st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_spot_file_is_read_or_refused(place, junk):
    saved = spot_files.write_file("icm", {"stacks": "5,3"}).encode()
    with suppress(InputError):
        route, values = spot_files.read_file(saved[: place % 99] + junk + saved[place % 99 + 1 :])
        assert all(isinstance(text, str) for text in (route, *values, *values.values()))
