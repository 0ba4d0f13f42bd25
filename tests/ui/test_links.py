import base64
import json
import zlib
from urllib.parse import parse_qs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, format_range, parse_range
from tests.support.helpers import ranges
from ui.link import grammar, spot_files
from ui.plot import theme


@given(st.text() | st.text("ab~,", min_size=300, max_size=900))
def test_any_text_survives_a_link(text):
    query = grammar.query_string({"name": text})
    assert grammar.unpack(parse_qs(query, keep_blank_values=True)["name"][0]) == text


@given(ranges())
def test_ranges_survive_a_link_even_with_bare_plus_signs(hands):
    query = grammar.query_string({"p": format_range(hands)})
    for sent in (query, query.replace("%2B", "+"), query.replace("%2B", "+", 1)):
        assert parse_range(grammar.range_text(grammar.unpack(parse_qs(sent)["p"][0]))) == hands


def test_a_comma_in_a_link_only_separates():
    assert parse_range(grammar.range_text("22,5%")) == parse_range("5%, 22")


def test_a_space_that_may_have_been_a_plus_is_refused():
    with pytest.raises(InputError, match="`QQ AK`"):
        grammar.range_text("QQ AK")


@pytest.mark.parametrize(
    "value", ["~", "~!!!", "~é", "~eJz7DwABAAEA", grammar.pack("AA," * 200)[:-4]]
)
def test_damaged_compression(value):
    with pytest.raises(InputError, match="damaged"):
        grammar.unpack(value)


@pytest.mark.parametrize("letter", ["A", "名"])
def test_a_value_that_unpacks_past_the_limit_is_refused(letter):
    with pytest.raises(InputError, match="2,000,000"):
        grammar.unpack(
            "~" + base64.urlsafe_b64encode(zlib.compress(letter.encode() * 3_000_000)).decode()
        )


@pytest.mark.parametrize(
    "text", ["", "1,5", "1e-3", "nan", "inf", " 1", "١", "1_0", "9" * 5000], ids=lambda t: t[:9]
)
def test_numbers_in_links_are_strict(text):
    with pytest.raises(InputError):
        grammar.number_text(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_spot_files_read_back(encoding):
    values = {"players": "5", "opponents": "QQ+,AK:0.5", "stacks": "Zoë 1\nBo"}
    text = spot_files.write_file("starting_hands", values).replace("\n", "\r\n")
    assert spot_files.read_file(text.encode(encoding)) == ("starting_hands", values)


def test_version_1_of_the_spot_file():
    saved = b'{"format": "holdem-lab-spot", "version": 1, "page": "x", "inputs": {"players": 5}}'
    assert spot_files.read_file(saved) == ("x", {"players": "5"})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version `2`"),
        ({"format": 1}, "not a spot"),
        ({"inputs": []}, "lacks"),
        ({"inputs": {"a": []}}, "`a`"),
    ],
)
def test_bad_spot_files(change, cause):
    with pytest.raises(InputError, match=cause):
        spot_files.read_file(
            json.dumps(json.loads(spot_files.write_file("x", {})) | change).encode()
        )


@given(st.binary() | st.just(b"[" * 100_000))
def test_other_files_are_refused(data):
    with pytest.raises(InputError):
        spot_files.read_file(data)


def test_captions_are_plain_text():
    figure = theme.figure([], theme.Caption('<a href="x">$1$</a>', "", ""))
    assert not {"<", "$"} & set(figure.layout.title.text)
