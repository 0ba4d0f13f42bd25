"""One tab's copy of the library, kept in step with the browser's storage.

Nothing is read from the browser until the user first looks at the library.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st

from core.library import Library, Store, format_library
from core.library.items import Item, Path

from . import markup, scripts

_MOST_UNDONE = 20
_MOST_TOASTS = 3
_FAULTS = {
    "full": "This browser's storage is full, so your last changes will go when this tab closes.",
    "off": "This browser's storage is off, so your library will go when this tab closes.",
}


class Change(NamedTuple):
    """An edit that can be undone, with the sentence that told of it."""

    words: str
    before: Library
    after: Library


@dataclass
class TabLibrary:
    """The user's library, its last changes, and where the user is looking in it."""

    store: Store = field(default_factory=Store)
    changes: deque[Change] = field(default_factory=lambda: deque(maxlen=_MOST_UNDONE))
    # A key of `_FAULTS`, while the browser cannot store.
    fault: str = ""
    # The set of ranges that the menus show, once the user has chosen, and the folder of each set.
    source: str = ""
    folders: dict[str, Path] = field(default_factory=dict)
    # What to tell the user once.
    news: list[str] = field(default_factory=list)
    # The number of the browser's last report, and the keys that it has.
    _heard: int = 0
    _keys: set[str] = field(default_factory=set)
    _is_connected: bool = False

    @property
    def mine(self) -> Library:
        """The user's own ranges and payouts."""
        return self.store.library

    def begin_run(self) -> None:
        """Make this the library that the page's widgets use."""
        self._is_connected = False
        _CURRENT.set(self)

    def change(self, library: Library, words: str, *, is_news: bool = True) -> None:
        """Store an edited library, and say what was done."""
        before = self.mine
        self.store.edit(library)
        if self.mine != before:
            self.changes.append(Change(words, before, self.mine))
        if is_news:
            self.news.append(words)

    def undo(self) -> None:
        """Take back this tab's last change. What other tabs have done since stays."""
        if self.changes:
            words, before, after = self.changes.pop()
            self.store.edit(before, since=after)
            self.news.append(f"Undone: {words}")

    def connect(self) -> None:
        """Mount the script that reads and writes the storage, unless this run already has."""
        if self._is_connected:
            return
        self._is_connected = True
        data = {
            "prefix": Store.prefix,
            "heard": self._heard,
            "fault": self.fault,
            "writes": self.store.writes,
        }
        scripts.mount("library_store", "library-store", data, self.hear)
        for words in self.news[-_MOST_TOASTS:]:
            st.toast(markup.safe(words), icon=":material/collections_bookmark:")
        self.news.clear()

    def finish_writing(self) -> None:
        """Stay connected while the browser has work to do, though the library is out of sight."""
        if self.news or self.store.writes:
            self.connect()

    def hear(self, event: Mapping[str, Any]) -> None:
        """Take a report from `library_store.js`."""
        if not (report := event.get("report")):
            return
        gone = dict.fromkeys(self._keys) if report["isWhole"] else {}
        changed = gone | report["changed"]
        self.store.confirm(report["made"])
        self.news += self.store.receive(changed)
        entries = dict.fromkeys(self._keys, "") | report["made"] | changed
        self._keys = {key for key, text in entries.items() if text is not None}
        if report["fault"] and not self.fault:
            self.news.append("The browser cannot store your library. Save it as a file.")
        self._heard, self.fault = event["serial"], report["fault"]

    def warn(self, name: str) -> None:
        """If the browser cannot store the library, say so and offer the file."""
        if self.fault in _FAULTS:
            st.warning(f"{_FAULTS[self.fault]} Save the file, and open it next time.")
            save_file(f"{name}-rescue", "Save the library as a file", self.mine)


_CURRENT = ContextVar[TabLibrary]("library")


def current() -> TabLibrary:
    """Return the library of the tab whose page is running."""
    return _CURRENT.get()


def save_file(name: str, label: str, items: Iterable[Item], **options: Any) -> None:
    """Show a button that downloads some items as a library's file."""
    st.download_button(
        label,
        lambda: format_library(Library(items)),
        file_name="library.holdem.json",
        mime="application/json",
        key=f"file-{name}",
        on_click="ignore",
        icon=":material/download:",
        **options,
    )
