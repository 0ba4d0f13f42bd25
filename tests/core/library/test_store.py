import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.combos import CLASS_NAMES
from core.library import NamedRange, Store

KEY = 'holdem-lab/library/ranges/["a"]'


class Tab:
    """A store, and the script that writes for it. It hears of changes only when it syncs."""

    def __init__(self, storage):
        self.storage, self.store, self.seen, self.notes = storage, Store(), set(), []
        self.made = []
        self.read()

    def save(self, name, text):
        self.store.edit(self.store.library.save(NamedRange(name, text), overwrite=True))

    def remove(self, name):
        self.store.edit(self.store.library.remove(NamedRange(name, "")))

    def write(self, is_full=False):
        for key, old, new in self.store.writes:
            if self.storage.get(key) != old or (is_full and new):
                break
            self.seen.add(key)
            if new is None:
                del self.storage[key]
            else:
                self.storage[key] = new
            self.made.append({key: new})

    def read(self):
        while self.made:
            self.store.confirm(self.made.pop(0))
        self.seen |= self.storage.keys()
        self.notes += self.store.receive({key: self.storage.get(key) for key in self.seen})

    def sync(self):
        for _ in range(4):
            self.write()
            self.read()
        assert not self.store.writes

    @property
    def shown(self):
        return {each.name: each.text for each in self.store.library}


@pytest.fixture
def tabs():
    first = Tab({})
    first.save("a", "AA")
    first.sync()
    return first, Tab(first.storage)


def settled(*tabs):
    for tab in tabs * 2:
        tab.sync()
    reloaded = Tab(tabs[0].storage).shown
    assert all(tab.shown == reloaded for tab in tabs)
    return reloaded


@pytest.mark.parametrize(
    ("first", "second", "result", "note"),
    [
        (("b", "KK"), ("c", "QQ"), {"a": "AA", "b": "KK", "c": "QQ"}, ""),
        (("a",), ("c", "QQ"), {"c": "QQ"}, ""),
        (("a", "KK"), ("a", "KK"), {"a": "KK"}, ""),
        (("a", "KK"), ("a", "QQ"), {"a": "KK", "a (2)": "QQ"}, "kept as `a (2)`"),
        (("a", "KK"), ("a",), {"a": "KK"}, "was not removed"),
        (("a",), ("a", "QQ"), {"a": "QQ"}, ""),
    ],
)
def test_a_tab_that_is_behind_undoes_nothing(tabs, first, second, result, note):
    for tab, edit in zip(tabs, (first, second), strict=True):
        (tab.save if edit[1:] else tab.remove)(*edit)
        tab.sync()
    assert settled(*tabs) == result
    assert [note in each for each in tabs[1].notes] == [True] * bool(note)


@pytest.mark.parametrize("last", ["QQ", "AA"])
def test_a_second_edit_before_the_first_is_confirmed_is_no_clash(tabs, last):
    tabs[0].save("a", "KK")
    tabs[0].write()
    tabs[0].save("a", last)
    assert settled(*tabs) == {"a": last}


def test_an_edit_that_was_taken_back_unwritten_leaves_other_tabs_alone(tabs):
    tabs[0].save("b", "KK")
    tabs[0].remove("b")
    tabs[0].sync()
    tabs[1].save("b", "KK")
    tabs[1].sync()
    assert settled(*tabs) == {"a": "AA", "b": "KK"}


def test_undo_keeps_what_another_tab_did_since(tabs):
    first, second = tabs
    before = first.store.library
    first.save("a", "KK")
    first.save("b", "KK")
    first.save("c", "KK")
    after = first.store.library
    settled(*tabs)
    second.save("c", "22")
    second.save("d", "33")
    settled(*tabs)
    first.store.edit(before, since=after)
    assert settled(*tabs) == {"a": "AA", "c": "22", "d": "33"}


def test_a_rename_in_a_full_storage_loses_nothing(tabs):
    store = tabs[0].store
    store.edit(store.library.move(store.library.ranges[0], "b"))
    tabs[0].write(is_full=True)
    tabs[0].read()
    assert (tabs[0].shown, Tab(tabs[0].storage).shown) == ({"b": "AA"}, {"a": "AA"})
    assert settled(*tabs) == {"b": "AA"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "damaged"), ('{"version":1}', "missing"), ('{"version":2,"range":"KK"}', "Update")],
)
def test_an_unreadable_entry_is_named_and_never_overwritten(text, cause):
    tab = Tab({KEY: text, "holdem-lab/trainer/x": "1"})
    tab.save("a", "QQ")
    assert settled(tab) == {"a (2)": "QQ"}
    assert tab.storage[KEY] == text
    assert [cause in each for each in tab.store.problems] == [True]


STEPS = st.tuples(
    st.integers(0, 2),
    st.sampled_from(["save", "save", "remove", "write", "read"]),
    st.sampled_from(["a", "b", "a (2)"]),
)


@given(st.lists(STEPS, max_size=40))
def test_in_any_order_a_range_goes_only_by_an_edit_of_a_tab_that_showed_it(steps):
    storage, saved, dropped = {}, set(), set()
    tabs = [Tab(storage) for _ in range(3)]
    for text, (number, action, name) in zip(CLASS_NAMES, steps, strict=False):
        tab = tabs[number]
        if action in ("write", "read"):
            getattr(tab, action)()
            continue
        dropped.add(tab.shown.get(name))
        if action == "save":
            saved.add(text)
            tab.save(name, text)
        else:
            tab.remove(name)
    assert saved - dropped <= set(settled(*tabs).values()) <= saved
