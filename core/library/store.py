"""One tab's copy of the library in a browser's storage, which other tabs also edit.

Each item has its own key, so that edits to different items never meet, and a damaged one costs no
other. Each write is a compare-and-swap: the browser makes it only if the key still holds what this
tab last saw. If another tab got there first, a three-way merge keeps both versions.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..errors import InputError, quote
from .files import VERSION, check_version, item_of, parse_json, record_of
from .items import Item, NamedRange
from .model import Library, numbered

PREFIX = "holdem-lab/library/"

_IN_KEY = ("folder", "name")


class Write(NamedTuple):
    """Set `key` to `new` if it holds `old`. None stands for no entry."""

    key: str
    old: str | None
    new: str | None


def _key(item: Item) -> str:
    kind = "ranges" if isinstance(item, NamedRange) else "payouts"
    return f"{PREFIX}{kind}/{json.dumps(item.path, ensure_ascii=False, separators=(',', ':'))}"


def _text(item: Item) -> str:
    record = {name: part for name, part in record_of(item).items() if name not in _IN_KEY}
    return json.dumps({"version": VERSION, **record}, separators=(",", ":"))


def _item(key: str, text: str) -> Item:
    kind, _, name = key.removeprefix(PREFIX).partition("/")
    try:
        path, record = parse_json(name), parse_json(text)
    except InputError:
        path = record = None
    if isinstance(path, list) and path and isinstance(record, dict):
        check_version(record)
        item = item_of(kind, record | {"folder": path[:-1], "name": path[-1]})
        if _key(item) == key:
            return item
    raise InputError("It is damaged.")


class Store:
    """The `library` that a tab shows, and the `writes` that the browser has yet to make.

    The browser reports, in the order of events: to `confirm`, the writes that it made; to
    `receive`, all entries at first, then those that another tab changes or that a write did not
    expect. With storage off or full the writes stay, and the library still works.

    >>> store = Store()
    >>> store.edit(store.library.save(NamedRange.of("BTN", "22+")))
    >>> store.writes[0].new
    '{"version":1,"range":"22+"}'
    >>> store.confirm({write.key: write.new for write in store.writes})
    >>> store.writes
    ()
    """

    prefix = PREFIX
    library: Library

    def __init__(self) -> None:
        self.library = Library()
        # By key: the browser's last word, what this tab shows, and why an entry cannot be read.
        self._stored: dict[str, str] = {}
        self._shown: dict[str, Item] = {}
        self._problems: dict[str, str] = {}
        # This tab's last edit of each key, until another tab changes that key.
        self._wanted: dict[str, str | None] = {}

    @property
    def writes(self) -> tuple[Write, ...]:
        """What the browser must do, in order. It stops at the first that fails.

        Removals come last, so that a renamed item is never without a stored copy.
        """
        writes = (Write(key, self._stored.get(key), text) for key, text in self._wanted.items())
        due = (write for write in writes if write.old != write.new)
        return tuple(sorted(due, key=lambda write: write.new is None))

    @property
    def problems(self) -> tuple[str, ...]:
        """A message for each stored entry that cannot be read. Such an entry is never written."""
        return tuple(self._problems.values())

    def edit(self, library: Library, *, since: Library | None = None) -> None:
        """Apply what differs between `since`, by default `self.library`, and `library`.

        So `edit(before, since=after)` undoes one edit. An item that has changed meanwhile stays,
        and the edited one gets a number.
        """
        base = {_key(item): item for item in (self.library if since is None else since)}
        items = {_key(item): item for item in library}
        for key, item in base.items():
            if key not in items and self._shown.get(key) == item:
                del self._shown[key]
                self._wanted[key] = None
        clashing = []
        for key, item in items.items():
            if item in (base.get(key), self._shown.get(key)):
                continue
            if key in self._problems or self._shown.get(key) not in (None, base.get(key)):
                clashing.append(item)
            else:
                self._put(item)
        for item in clashing:
            self._put(self._free(item))
        self.library = Library(self._shown.values())

    def confirm(self, entries: Mapping[str, str | None]) -> None:
        """Take what this tab's writes have put under some keys. It may have edited them since."""
        for key, text in entries.items():
            if key in self._wanted:
                self._record(key, text)
        self.receive(entries)

    def receive(self, entries: Mapping[str, str | None]) -> tuple[str, ...]:
        """Take what some keys now hold, and return a message for each clash with another tab."""
        displaced, notes = [], []
        for key, text in entries.items():
            before = self._stored.get(key)
            if text == before or not key.startswith(PREFIX):
                continue
            self._record(key, text)
            wanted, ours = self._wanted.pop(key, before), self._shown.get(key)
            if wanted in (before, text):
                self._take(key, text)
            elif text is None:  # An edit outweighs another tab's removal.
                self._wanted[key] = wanted
            else:
                self._take(key, text)
                if ours is not None:
                    displaced.append(ours)
                elif key in self._shown:
                    name = quote(self._shown[key].name)
                    notes.append(f"Another tab changed {name}, so it was not removed.")
        for ours in displaced:
            self._put(copy := self._free(ours))
            notes.append(
                f"The browser already has another {quote(ours.name)}, so this tab's is kept as "
                f"{quote(copy.name)}."
            )
        self.library = Library(self._shown.values())
        return tuple(notes)

    def _record(self, key: str, text: str | None) -> None:
        if text is None:
            self._stored.pop(key, None)
        else:
            self._stored[key] = text

    def _put(self, item: Item) -> None:
        self._shown[_key(item)] = item
        self._wanted[_key(item)] = _text(item)

    def _free(self, item: Item) -> Item:
        taken = {*self._shown, *self._stored}
        copies = (replace(item, name=name) for name in numbered(item.name))
        return next(each for each in copies if _key(each) not in taken)

    def _take(self, key: str, text: str | None) -> None:
        self._shown.pop(key, None)
        self._problems.pop(key, None)
        if text is not None:
            try:
                self._shown[key] = _item(key, text)
            except InputError as error:
                name = quote(key.removeprefix(PREFIX))
                self._problems[key] = f"The browser's entry {name} is left as it is. {error}"
