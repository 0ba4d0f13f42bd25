"""The user's own hands: a paste and some files, read into the server's memory budget."""

from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import Any, NamedTuple

import streamlit as st

from core import InputError, Progress, limits
from core.errors import quote
from core.history import History
from core.history.archives import unpacked_size
from core.history.files import check_size
from core.history.reading import SITE_NAMES, gather, why_no_hands
from core.history.record import Skipped
from core.runtime.memory import BUDGET, Holding
from ui.app import memory
from ui.app.frame import Frame
from ui.app.progress import Listener
from ui.link import edits
from ui.plot import formats
from ui.widgets import markup
from ui.widgets.open_files import OpenFiles

LABEL = "Hand history"

_PASTE = "paste"
_ADVICE = "Open fewer hands at a time."
# Measured bytes of memory for each byte of a history: for its hands, for their review, for the
# text while it is being read, and for the copies of a packed file on its way in.
_HANDS, _REVIEW, _READING, _RECEIVING = 2, 2, 3, 8
# A hand takes about this much, which is near enough for a bar.
_HAND_BYTES = 1500


class Change(NamedTuple):
    """What the user has just opened or removed: where its hands are, or why there are none."""

    places: range
    fault: str


@dataclass(eq=False)
class Sources:
    """One tab's paste and files. If the budget lets their hands go, they are read again."""

    files: OpenFiles = field(default_factory=lambda: OpenFiles(limits.HISTORY_BYTES))
    holding: Holding = field(default_factory=Holding)
    _pasted: str = ""
    _is_paste_new: bool = False
    # The hands in each source when they were last joined, which outlasts the hands themselves.
    _counts: dict[str, int] = field(default_factory=dict)
    # What each file holds once it is unpacked, which is known when it has arrived.
    _unpacked: dict[str, int] = field(default_factory=dict)

    def show(self) -> None:
        """Draw the field and the list of files."""
        st.text_area(
            LABEL,
            self._pasted,
            key=edits.key("paste", self._pasted, self._paste),
            height=68,
            placeholder="Paste one hand or many, then press Ctrl+Enter",
            help=f"No-limit hold'em hands, in English, from {SITE_NAMES}. Files may be text, XML "
            "or zip archives. The server keeps them in memory for this tab only. A link holds the "
            "chosen hand, without names.",
        )
        notes = {key: formats.count(count, "hand") for key, count in self._counts.items()}
        for key, part in self.holding.kept.get("parts", {}).items():
            if part.prizes and not part.hands:
                notes[key] = "prizes"
        total = sum(self._counts.values())
        if_lost = (
            f"The {total:,} hands that were open are gone: a link holds only the chosen one, "
            "without names. Paste or open them again."
        )
        with st.container(key="history-files", gap="xsmall"):
            self.files.show("files", notes, if_lost=if_lost if total > 1 else "")
            if self.files.refusal:
                st.error(markup.safe(self.files.refusal))

    def read(self, page: Frame) -> Change | None:
        """Bring `history` in the holding up to date, as far as the files have arrived."""
        keys = [*self.files.files, *([_PASTE] if self._pasted.strip() else [])]
        if not keys and not self._counts:
            BUDGET.let_go(self.holding)
            return None
        with page.watch(label="Reading the hands…") as watch:
            self._make_room(keys, watch)
            unread = self._unread(keys)
            if self.files.ask_for(key for key in unread if key != _PASTE):
                st.rerun()
            if not all(key == _PASTE or self.files.has_arrived(key) for key in unread):
                return None
            refusals = self._measure(keys, unread)
            kept = self._make_room(keys, watch)
            if self._unread(keys) != unread:  # The hands were let go while waiting for room.
                st.rerun()
            parts: dict[str, History] = kept.setdefault("parts", {})
            for key in unread:
                parts[key] = refusals.get(key) or self._parse(key, watch)
                self.files.forget(key)
                kept.pop("history", None)
        if "history" in kept and list(self._counts) == keys:
            return None
        return self._join(kept, {key: parts[key] for key in keys})

    def _paste(self, text: str) -> None:
        self._pasted, self._is_paste_new = text, True

    def _unread(self, keys: list[str]) -> list[str]:
        parts = self.holding.kept.get("parts", {})
        return [key for key in keys if key not in parts or (key == _PASTE and self._is_paste_new)]

    def _measure(self, keys: list[str], unread: list[str]) -> dict[str, History]:
        """Note the unpacked size of each new file, and refuse those past the limit."""
        files, refusals = self.files.files, {}
        self._unpacked = {
            key: size for key, size in self._unpacked.items() if key in keys and key not in unread
        }
        for key in (key for key in unread if key in files):
            size = unpacked_size(self.files.read(key))
            try:
                check_size(size + sum(self._unpacked.values()), "Unpacked, the open files have")
            except InputError as error:
                reason = f"{quote(files[key].name)} is left out. {error}"
                refusals[key], size = History((), (Skipped(reason, files[key].name),)), 0
            self._unpacked[key] = size
        return refusals

    def _make_room(self, keys: list[str], watch: Listener) -> dict[str, Any]:
        files, unread = self.files.files, self._unread(keys)
        sizes = {key: files[key].size if key in files else len(self._pasted) for key in keys}
        sizes |= {
            key: max(size, sizes[key]) for key, size in self._unpacked.items() if key in sizes
        }
        reading = _READING * max((sizes[key] for key in unread), default=0)
        reading += _RECEIVING * sum(files[key].packed for key in unread if key in files)
        total = sum(sizes.values())
        size = _HANDS * total + max(_REVIEW * total, reading)
        return memory.keep(self.holding, size, watch, advice=_ADVICE)

    def _parse(self, key: str, watch: Listener) -> History:
        file = self.files.files.get(key)
        name, size = (file.name, self._unpacked[key]) if file else ("", len(self._pasted))
        try:
            history = gather(
                [(name, self.files.read(key) if file else self._pasted)],
                progress=lambda read: watch(Progress(min(_HAND_BYTES * read / size, 1))),
            )
        except InputError as error:
            return History((), (Skipped(str(error), name),))
        if history.hands or history.prizes:
            return history
        return History((), (Skipped(why_no_hands(history), name),))

    def _join(self, kept: dict[str, Any], parts: dict[str, History]) -> Change:
        new = self.files.new | ({_PASTE} if self._is_paste_new else set())
        fresh = [part for key, part in parts.items() if key in new]
        start = sum(len(parts[key].hands) for key in takewhile(lambda key: key not in new, parts))
        count = sum(len(part.hands) for part in fresh)
        hands = tuple(chain.from_iterable(part.hands for part in parts.values()))
        skipped = tuple(chain.from_iterable(part.skipped for part in parts.values()))
        prizes = {name: one for part in parts.values() for name, one in part.prizes.items()}
        # What was solved or edited in a hand follows it to its new place.
        reviews = {id(review.hand): review for review in kept.get("closer", {}).values()}
        closer = {n: reviews[id(hand)] for n, hand in enumerate(hands) if id(hand) in reviews}
        kept.clear()
        kept.update(parts=parts, history=History(hands, skipped, prizes), closer=closer)
        self._counts = {key: len(part.hands) for key, part in parts.items()}
        self.files.new, self._is_paste_new = set(), False
        fault = ""
        if fresh and not count and not (hands and fresh[0].prizes):
            fault = why_no_hands(fresh[0]) if fresh[0].prizes else fresh[0].skipped[0].reason
        return Change(range(start, start + count), fault)
