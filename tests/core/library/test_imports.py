import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.amounts import Amounts
from core.library import Library, NamedPayouts, NamedRange, format_library, import_files

EQUILAB = """[Userdefined]
User-defined ranges
.Cash
..Opens 2.5x
...UTG {77+,AJs+}
...Zoë {tight} {100:QQ+,50:JJ,AKs}
..Empty folder
..BB {22}
.Loose {random}
"""
EQUILAB_RANGES = {
    "Loose": "random",
    "Cash/BB": "22",
    "Cash/Opens 2.5x/UTG": "77+,AJs+",
    "Cash/Opens 2.5x/Zoë {tight}": "QQ+,JJ:0.5,AKs:0.5",
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def listed(found):
    return {"/".join(each.path): each.text for each in found.library.ranges}


@pytest.mark.parametrize("top", ["", "Pio/"])
def test_a_zip_and_a_directory_give_the_same_folders(top):
    files = {"BTN 2.5x": b"AA,KK:0.5\r\n", "v 3bet\\call.TXT": b"AK", ".DS_Store": b"\0\1"}
    archive = zipped({top + name: data for name, data in files.items()} | {"__MACOSX/._a": "x"})
    loose = [(f"Pio/{name}", data) for name, data in files.items()]
    for found in import_files([("Pio.zip", archive)]), import_files(loose):
        assert listed(found) == {"Pio/BTN 2.5x": "AA,KK:0.5", "Pio/v 3bet/call": "AK"}
        assert found.skipped == found.notes == ()


def test_piosolvers_weights_and_trees():
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    order = [high + low for place, high in enumerate(cards) for low in cards[:place]]
    weights = " ".join({"AhKh": "1", "3d2c": "0.25"}.get(combo, "0") for combo in order)
    files = {
        "a.txt": weights,
        "b.txt": "#TreeBuilding#V2\r\n#Range0#AA\r\n#Range1#KK:0.5\r\n#Board#Jh 7h 2c\r\n",
        "c.txt": f"#PreflopConfiguration\n#PreflopRangeOOP#{weights}\n",
    }
    mixed = "AhKh,3d2c:0.25"
    wanted = {"a": mixed, "b/OOP": "AA", "b/IP": "KK:0.5", "c/OOP": mixed}
    assert listed(import_files(files.items())) == wanted


@pytest.mark.parametrize(
    "data",
    [
        EQUILAB.encode(),
        EQUILAB.replace("\n", "\r\n").encode("utf-16"),
        EQUILAB.replace("\n", " \r\n\r\n  ").encode("cp1252"),
        EQUILAB.split("\n", 2)[2],
    ],
)
def test_equilabs_tree(data):
    found = import_files([("PreflopUserDefined.ini", data)])
    assert (listed(found), found.skipped) == (EQUILAB_RANGES, ())


def test_a_librarys_own_file_keeps_its_folders():
    library = Library([NamedRange.of("a", "AA", ["f"]), NamedPayouts("p", Amounts((2.0, 1.0)))])
    assert import_files([("x.zip", zipped({"l.json": format_library(library)}))]).library == library


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Read me", "`Read`"),
        (bytes(range(256)) * 4, "binary"),
        (b"1 0 " * 84 + b"1", "1,326 weights, not 169"),
        (b"AA\n1.0;2000.0\nA2s\n0.0;0.0\n", "`1.0`"),
        (zipped({"a": "AA"})[:-9], "damaged"),
        (b"[Userdefined]\nUser-defined ranges\n", "no ranges"),
        (b'{"format": "holdem-lab-library", "version": 3}', "version 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_rest_come_in(data, cause):
    found = import_files([("f/bad", data), ("f/good.txt", b"AA")])
    assert listed(found) == {"f/good": "AA"}
    (message,) = found.skipped
    assert message.startswith("`bad` in `f`: ")
    assert cause in message


def test_bad_lines_of_equilab_are_named():
    found = import_files([("e.ini", EQUILAB + ".None {}\n.Cut {AA,\nKK}\n")])
    assert listed(found) == EQUILAB_RANGES
    for cause, message in zip(["Line 11", "Line 12", "`None`"], found.skipped, strict=True):
        assert cause in message


def test_long_and_equal_names_lose_no_range():
    found = import_files([("x" * 90 + "a.txt", "AA"), ("x" * 90 + "b.txt", "T9s+")])
    assert listed(found) == {"x" * 80: "AA", "x" * 76 + " (2)": "T9s"}
    for remark in "was cut", "`T9s+`", "Two have one name":
        assert remark in " ".join(found.notes)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([("a.zip", zipped({"a": " " * 8_000_001}))], "limit of 8 MB"),
        ([("a", "AA")] * 2_001, "holds 2,000"),
        ([("a", ".a {AA}\n" * 1_500)] * 2, "holds 2,000"),
    ],
)
def test_too_much_is_refused_at_once(files, cause):
    with pytest.raises(InputError, match=cause):
        import_files(files)


@given(st.text(max_size=9), st.text(".{}\n[]#A2,: 01"), st.integers(0, len(EQUILAB)))
def test_any_text_is_read_or_named(name, junk, place):
    for text in junk, EQUILAB[:place] + junk + EQUILAB[place:]:
        found = import_files([(name, text)])
        assert len(found.library) or found.skipped
