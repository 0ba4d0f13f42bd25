"""Hand histories: a paste or some files, and the one hand of them that the link holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from typing import Any

import streamlit as st

from core import InputError, Progress, limits
from core.errors import quote
from core.history import Hand, History, format_hand, parse_hand, read_files
from core.history.files import check_size
from core.history.reading import SITE_NAMES
from core.review.decisions import decisions
from core.review.luck import all_in_players
from ui.app.frame import Frame
from ui.link import edits, state
from ui.link.state import Given
from ui.plot import formats
from ui.widgets import fields, markup

from .hand_charts import summary
from .samples import SAMPLE

_LABEL = "Hand history"
_MENU_HANDS = 400
# The inputs that mean nothing in another hand.
_PER_HAND = ("decision", "bounties", "knockout", "range", "range2", "range3")


@dataclass(eq=False)
class Opened:
    """Some hands in one browser tab, the chosen one's place, and results kept for them."""

    history: History
    index: int = 0
    is_own: bool = False
    kept: dict[str, Any] = field(default_factory=dict)
    serial: int = field(default_factory=count().__next__)

    @property
    def hand(self) -> Hand:
        """The chosen hand."""
        return self.history.hands[self.index]

    def turn_to(self, line: str) -> bool:
        """Choose the hand that a link holds, if it is one of these."""
        if format_hand(self.hand) == line:
            return True
        for index, hand in enumerate(self.history.hands):
            if f":{int(hand.seats[0].stack)}" in line and format_hand(hand) == line:
                self.index = index
                return True
        return False


@cache
def _sample() -> History:
    return History(tuple(map(parse_hand, SAMPLE)))


def hands(page: Frame) -> Opened:
    """Read `hand`. Names and the other hands of a file stay in this tab, out of the link."""
    inputs = state.current()
    given = inputs.read("hand", SAMPLE[0])
    _paste(page, inputs, given.text)
    _upload(page, inputs, given.text)
    opened = Opened(_sample())
    with fields.checked("hand", _LABEL, given):
        opened = _holding(given.text)
        inputs.values["hand"] = format_hand(opened.hand)
    own = inputs.private.get("own-hands")
    if own and own is not opened:
        label = f"Back to your {formats.count(len(own.history.hands), 'hand')}"
        fields.button(
            label, partial(choose, own, own.index), icon=":material/undo:", type="tertiary"
        )
    if not inputs.faults:
        _reading(opened)
        _menu(opened)
    return opened


def choose(opened: Opened, index: int, *, view: str = "") -> None:
    """Turn to another hand. The view `best` is the first with an answer."""
    inputs = state.current()
    opened.index = index
    for name in _PER_HAND:
        inputs.edit(name, None)
    inputs.edit("hand", format_hand(opened.hand))
    if view:
        inputs.edit("view", _best_view(opened.hand) if view == "best" else view)


def _best_view(hand: Hand) -> str:
    made = decisions(hand)
    if all(decision.obstacle for decision in made):
        if any(decision.facing for decision in made):
            return "call"
        if all_in_players(hand):
            return "showdown"
    return "decision"


def _holding(line: str) -> Opened:
    """Return the user's own hands or the sample, if the linked hand is there; else it alone."""
    session = state.current().private
    if "sample-hands" not in session:
        session["sample-hands"] = Opened(_sample())
    for name in ("own-hands", "sample-hands", "linked-hand"):
        opened: Opened | None = session.get(name)
        if opened and opened.turn_to(line):
            return opened
    session["linked-hand"] = linked = Opened(History((parse_hand(line),)))
    return linked


def _paste(page: Frame, inputs: state.Inputs, line: str) -> None:
    private = inputs.private
    text = private.get("pasted", "")
    st.text_area(
        _LABEL,
        text,
        key=edits.key("paste", text, lambda new: private.update(pasted=new, is_unread=True)),
        height=68,
        placeholder="Paste one hand or many, then press Ctrl+Enter",
        help=f"No-limit hold'em tournament hands, in English, from {SITE_NAMES}. They stay in "
        "this tab's memory only, and a link holds the chosen hand without any name.",
    )
    if private.get("is_unread"):
        if text.strip():
            _open(page, inputs, line, [("", text)])
        else:
            inputs.edit("hand", line)
        private["is_unread"] = False
        st.rerun()


def _upload(page: Frame, inputs: state.Inputs, line: str) -> None:
    private = inputs.private
    key = edits.key("files", [], lambda new: private.update(uploads=new), is_single_use=True)
    with st.container(key="history-files"):
        st.file_uploader(
            f"Or open files, {limits.HISTORY_BYTES // 2**20} MB in all",
            accept_multiple_files=True,
            key=key,
        )
    if uploads := private.get("uploads"):
        if _open(page, inputs, line, [(upload.name, upload.getvalue()) for upload in uploads]):
            private["pasted"] = ""
        del private["uploads"]
        st.rerun()


def _open(
    page: Frame, inputs: state.Inputs, line: str, files: Sequence[tuple[str, str | bytes]]
) -> bool:
    size = sum(len(source) for _, source in files)
    try:
        if len(files) > 1:
            check_size(size, "Together the files have")
        with page.watch(label="Reading the hands…") as watch:
            # A hand takes about 1,500 bytes, which is near enough for a bar.
            history = read_files(
                files, progress=lambda read: watch(Progress(min(1500 * read / size, 1)))
            )
    except InputError as error:
        inputs.edit("hand", Given(line, fault=str(error)))
        return False
    opened = inputs.private["own-hands"] = Opened(history, is_own=True)
    choose(opened, 0, view="costs" if len(history.hands) > 1 else "best")
    return True


def _reading(opened: Opened) -> None:
    history = opened.history
    if not opened.is_own:
        return
    sites = ", ".join(dict.fromkeys(hand.site for hand in history.hands))
    read = f"**{formats.count(len(history.hands), 'hand')} read** from {sites}."
    st.caption(f"{read} A link holds the chosen hand alone, without names.")
    if history.skipped:
        reason, file, line, _ = history.skipped[0]
        place = ", ".join([quote(file)] * bool(file) + [f"line {line:,}"] * bool(line))
        first = markup.safe(f"{place[:1].upper()}{place[1:]}: {reason}")
        more = " The foot of the page lists all." * (len(history.skipped) > 1)
        st.warning(f"**{len(history.skipped):,} skipped.** {first}{more}")


def _menu(opened: Opened) -> None:
    listed = opened.history.hands
    if len(listed) == 1:
        return
    first = max(min(opened.index - _MENU_HANDS // 2, len(listed) - _MENU_HANDS), 0)
    key = edits.key(
        "hand-menu", opened.index, partial(_step, opened), identity=(opened.serial, first)
    )
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox(
            f"Hand, of {len(listed):,}" if opened.is_own else "Sample hand",
            range(first, min(first + _MENU_HANDS, len(listed))),
            opened.index - first,
            format_func=lambda index: f"{index + 1}. {summary(listed[index])}",
            key=key,
        )
        for label, icon, step in (("Previous", "left", -1), ("Next", "right", 1)):
            fields.button(
                f":material/chevron_{icon}:",
                partial(_step, opened, opened.index + step),
                help=f"{label} hand",
                key=f"{label.lower()}-hand",
                disabled=not 0 <= opened.index + step < len(listed),
            )


def _step(opened: Opened, index: int | None) -> None:
    if index is not None:
        is_list = state.current().values.get("view") in ("costs", "luck")
        choose(opened, index, view="best" * is_list)
