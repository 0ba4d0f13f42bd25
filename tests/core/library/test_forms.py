import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, Range, limits
from core.amounts import Amounts
from core.library import (
    Folder,
    Library,
    NamedPayouts,
    NamedRange,
    Store,
    format_folder,
    format_library,
    parse_folder,
    parse_library,
)
from core.library.items import one_line

NAMES = st.text(st.characters() | st.sampled_from('%;=/2F"\\ '), max_size=12).filter(one_line)
WEIGHTS = st.dictionaries(st.integers(0, 1325), st.floats(1e-6, 1), min_size=1, max_size=5)
RANGES = WEIGHTS.map(lambda held: Range([held.get(combo, 0) for combo in range(1326)]))
NAMED = st.builds(NamedRange.of, NAMES, RANGES, st.lists(NAMES, max_size=2))
LISTS = st.lists(NAMED, min_size=1, max_size=3, unique_by=lambda each: each.path)
LIBRARY = Library(
    [NamedRange.of("Zoë", "QQ+,AKs:0.5", ["Cash"]), NamedPayouts("€", Amounts((7.0, 3.0)))]
)
FILE = format_library(LIBRARY)
LINK = "v1;Cash;UTG=77+,AJ+;Calls/BB=22+;end"


@given(NAMES, LISTS)
def test_every_form_reads_back(name, ranges):
    folder = Folder(name, ranges)
    assert parse_folder(format_folder(folder)) == folder
    library = Library([*ranges, NamedPayouts(name, Amounts((66.6, 0.1), unit="%"))])
    assert parse_library(format_library(library)) == library
    writer, reader = Store(), Store()
    writer.edit(library)
    reader.receive({write.key: write.new for write in writer.writes})
    assert reader.library == library


def test_weights_are_exact():
    hands = Range(np.random.default_rng(1).uniform(0.001, 1, 1326))
    folder = Folder("x", [NamedRange.of("y", hands)])
    assert parse_folder(format_folder(folder)).ranges[0].range == hands


def test_an_empty_library_reads_back():
    assert parse_library(format_library(Library())) == Library()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor(encoding):
    assert parse_library(FILE.replace("\n", "\r\n").encode(encoding)) == LIBRARY


def test_the_fullest_librarys_file_is_within_the_limit():
    folder = ["🂡" * limits.LIBRARY_NAME] * limits.FOLDER_DEPTH
    text = "A" * (limits.LIBRARY_CHARACTERS // limits.LIBRARY_ITEMS - 744)
    ranges = (NamedRange(f"{n:🂡>80}", text, folder) for n in range(limits.LIBRARY_ITEMS))
    library = Library().merge(ranges).library
    assert len(format_library(library).encode()) < limits.LIBRARY_FILE_BYTES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FILE[:-30], "cut short"),
        ("[" * 100_000, "not a library"),
        ('{"format": "holdem-lab-spot", "version": 1}', "not a library"),
        (FILE.replace('"version": 1', '"version": 2'), "version 2.*Update"),
        (FILE.replace('"version": 1', '"version": true'), "lacks its version"),
        (FILE.replace('"payouts"', '"prizes"'), "lacks its list of payouts"),
        (FILE.replace("QQ+", "QX+Z"), "number 1 of its ranges, `Zoë`. `QX"),
        (FILE.replace("7.0", "NaN"), "number 1 of its payouts"),
        (FILE.replace("7.0", "9" * 5_000), "number 1 of its payouts"),
        (FILE + " " * limits.LIBRARY_FILE_BYTES, "limit of 8 MB"),
        (FILE.replace('"ranges": [', '"ranges": [' + "0," * 2_000), "2,002 ranges"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_library(text)


@pytest.mark.parametrize("junk", [None, True, 1, -1.5, "", "\ud800", [], [[]], [None], {}])
def test_junk_in_any_field_is_read_or_refused(junk):
    for kind in "ranges", "payouts":
        for field in json.loads(FILE)[kind][0]:
            saved = json.loads(FILE)
            saved[kind][0][field] = junk
            with suppress(InputError):
                assert format_library(parse_library(json.dumps(saved))).encode()


def test_a_link_cut_anywhere_is_refused():
    for end in range(len(LINK)):
        with pytest.raises(InputError, match=r"Copy"):
            parse_folder(LINK[:end])


def test_a_plus_that_became_a_space_is_put_back():
    assert parse_folder(LINK.replace("+", " ")) == parse_folder(LINK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK.replace("v1", "v2"), "version 2.*Update"),
        (LINK.replace("22+", "2Z"), "damaged at `BB`"),
        (LINK.replace("Calls/BB", "UTG"), "two ranges named `UTG`"),
        (LINK.replace("Calls/BB=", ""), "damaged"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_folder(text)
