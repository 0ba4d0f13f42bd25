import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, Range, format_range, limits
from core.amounts import Amounts
from core.combos import CLASS_NAMES
from core.library import Library, NamedPayouts, NamedRange, compare_ranges


def named(path, text="AA"):
    *folder, name = path.split("/")
    return NamedRange.of(name, text, folder)


def listed(library):
    return {"/".join(each.path): each.text for each in library.ranges}


CASH = Library([named("Cash/Opens/BTN"), named("Cash/BB", "KK"), named("Cash 2/BB", "QQ")])


def test_names_sort_by_their_numbers_and_a_folder_comes_before_its_own():
    paths = ["top", "a/100 bb", "a/x/1", "B/9 bb/x", "B/20 bb/x", "B/100 bb/x"]
    library = Library(map(named, reversed(paths)))
    assert list(listed(library)) == paths
    assert library.folders[:4] == (("a",), ("a", "x"), ("B",), ("B", "9 bb"))


def test_a_name_is_one_line_and_keeps_its_markup():
    assert NamedRange.of(" <b>Zoe\u0308</b>\n\t*x*\ud800", "AA").name == "<b>Zoë</b> *x*"
    assert NamedRange.of("\u200d 👩\u200d🎨", "AA").name == "👩\u200d🎨"


def test_saving_overwrites_only_when_told():
    with pytest.raises(InputError, match="`Cash / BB` is taken"):
        CASH.save(named("Cash/BB", "22"))
    assert CASH.save(named("Cash/BB", "kk")) == CASH
    assert CASH.save(named("Cash/BB", "22"), overwrite=True).find(["Cash", "BB"]).text == "22"
    assert CASH.find(["Cash", "BB"]).text == "KK"


def test_moving_and_removing():
    blind = CASH.find(["Cash", "BB"])
    assert listed(CASH.move(blind, "SB"))["Cash/SB"] == "KK"
    assert listed(CASH.move(blind, "SB", []))["SB"] == "KK"
    assert listed(CASH.remove(*CASH.within(["Cash"]))) == {"Cash 2/BB": "QQ"}
    moved = CASH.move_folder(["Cash"], ["Cash", "Old"])
    assert listed(moved) == {"Cash/Old/BB": "KK", "Cash/Old/Opens/BTN": "AA", "Cash 2/BB": "QQ"}


def test_a_folder_leaves_its_parents_behind():
    folder = CASH.folder(["Cash", "Opens"])
    assert listed(Library().merge(folder).library) == {"Opens/BTN": "AA"}
    assert [each.label for each in folder.placed(["Coach"])] == ["Coach / Opens / BTN"]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: CASH.move_folder(["Cash 2"], ["Cash"]), "`Cash / BB` is taken"),
        (lambda: CASH.move(CASH.ranges[0], "BB", ["Cash 2"]), "is taken"),
        (lambda: CASH.move_folder(["None"], ["x"]), "no folder `None`"),
        (lambda: CASH.folder(["None"]), "has no ranges"),
        (lambda: named(" \u200b"), "cannot be empty"),
        (lambda: named("x" * 81), "the limit is 80"),
        (lambda: named("x/" * 9 + "y"), "8 deep"),
        (lambda: NamedRange.of("x", Range(np.full(1326, 1e-9))), "empty"),
        (lambda: NamedPayouts("x", Amounts((1.0, 2.0))), "prizes rise"),
        (lambda: CASH.merge(NamedRange(f"{n}", "AA") for n in range(1_998)), "2,001 ranges"),
        (lambda: CASH.save(NamedRange("x", "AA," * 700_000)), "holds 2,000,000"),
    ],
)
def test_refusals(edit, cause):
    with pytest.raises(InputError, match=cause):
        edit()


def test_a_library_past_its_limit_can_still_shrink():
    full = Library(NamedRange(f"{n}", "AA") for n in range(limits.LIBRARY_ITEMS + 2))
    assert len(full.remove(full.ranges[0])) == limits.LIBRARY_ITEMS + 1


def test_a_merge_keeps_both_and_says_so():
    prizes = NamedPayouts("BB", Amounts((2.0, 1.0)))
    other = [named("Cash/BB", "22"), named("Cash/BB (2)", "33"), named("Cash 2/BB", "QQ"), prizes]
    merge = CASH.merge(other)
    assert listed(merge.library) == listed(CASH) | {"Cash/BB (2)": "33", "Cash/BB (3)": "22"}
    assert merge.summary == (
        "Added 2 ranges and 1 payout structure. Where a name was taken, both were kept: 1 range "
        "got a number, as in `BB (3)`. The library already had 1 range."
    )


ITEMS = st.lists(
    st.builds(
        named,
        st.sampled_from(["a", "a (2)", "a (3)", "f/a", "x" * 80, "x" * 75 + " yyyy"]),
        st.sampled_from(["AA", "KK", "QQ"]),
    )
)


@given(ITEMS, ITEMS)
def test_a_merge_loses_nothing_and_adds_nothing_twice(ours, theirs):
    library = Library().merge(ours).library
    merged = library.merge(theirs).library
    assert set(library) <= set(merged)
    for item in theirs:
        assert any(
            (each.folder, each.text) == (item.folder, item.text) and item.name[:70] in each.name
            for each in merged
        )
    assert merged.merge(theirs).library == merged


def test_the_difference_of_two_ranges():
    difference = compare_ranges("QQ+,AKs:0.7,AhQh", "KK+,AKs:0.4,AsQs,22")
    parts = difference.shared, difference.only_first, difference.only_second
    assert list(map(format_range, parts)) == ["KK+,AKs:0.4", "QQ,AhQh,AKs:0.3", "22,AsQs"]
    changed = {CLASS_NAMES[i]: gap for i, gap in enumerate(difference.by_class) if gap}
    assert changed == pytest.approx({"QQ": 1, "AKs": 0.3, "22": -1})
    assert difference.overlap == pytest.approx(13.6 / (21.8 + 7))
