"""Hand histories: a paste or some files, and the one hand of them that the link holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core import InputError, Progress, limits
from core.errors import quote
from core.history import Hand, History, format_hand, parse_hand, read_files
from core.history.files import check_size
from core.history.reading import SITE_NAMES
from core.review.decisions import decisions
from core.review.luck import all_in_players
from ui import markup, state
from ui.catalog.hand_review import SAMPLE
from ui.charts import formats
from ui.charts.hands import summary
from ui.layout import Frame
from ui.state import Given

from . import fields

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


def has_own() -> bool:
    """Tell whether the reader has ever pasted or uploaded anything here, readable or not."""
    return bool(st.session_state.get("has-own-hands"))


def _note_own() -> None:
    # Callbacks come before the run, so `has_own` knows before anything of the reader's is drawn.
    st.session_state["has-own-hands"] = True
    state.mark_edited()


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
    own = st.session_state.get("own-hands")
    if own and own is not opened:
        label = f"Back to your {formats.count(len(own.history.hands), 'hand')}"
        st.button(
            label, on_click=choose, args=(own, own.index), icon=":material/undo:", type="tertiary"
        )
    if not inputs.faults:
        _reading(opened)
        _menu(inputs, opened)
    return opened


def choose(opened: Opened, index: int, *, view: str = "") -> None:
    """Turn to another hand, from a callback. The view `best` is the first with an answer."""
    inputs = state.current()
    opened.index = index
    for name in _PER_HAND:
        inputs.given.pop(name, None)
    inputs.edit("hand", Given(format_hand(opened.hand)))
    if view:
        inputs.edit("view", Given(_best_view(opened.hand) if view == "best" else view))


def _best_view(hand: Hand) -> str:
    made = decisions(hand)
    if all(decision.obstacle for decision in made):
        if any(decision.facing for decision in made):
            return "call"
        if all_in_players(hand):
            return "showdown"
    return "decision"


def _holding(line: str) -> Opened:
    """Return the reader's own hands or the sample, if the linked hand is there; else it alone."""
    session = st.session_state
    if "sample-hands" not in session:
        session["sample-hands"] = Opened(_sample())
    for name in ("own-hands", "sample-hands", "linked-hand"):
        opened: Opened | None = session.get(name)
        if opened and opened.turn_to(line):
            return opened
    session["linked-hand"] = linked = Opened(History((parse_hand(line),)))
    return linked


def _paste(page: Frame, inputs: state.Inputs, line: str) -> None:
    kept = inputs.key("pasted")
    key = inputs.shown("paste", st.session_state.get(kept, ""))

    def note() -> None:
        st.session_state.update({kept: st.session_state[key], f"{kept}-unread": True})
        _note_own()

    st.text_area(
        _LABEL,
        key=key,
        on_change=note,
        height=68,
        placeholder="Paste one hand or many, then press Ctrl+Enter",
        help=f"No-limit hold'em tournament hands, in English, from {SITE_NAMES}. They stay in "
        "this tab's memory only, and a link holds the chosen hand without any name.",
    )
    if st.session_state.get(f"{kept}-unread"):
        if (text := st.session_state[kept]).strip():
            _open(page, inputs, line, [("", text)])
        else:
            inputs.edit("hand", Given(line))
        st.session_state[f"{kept}-unread"] = False
        st.rerun()


def _upload(page: Frame, inputs: state.Inputs, line: str) -> None:
    # A new key after each upload empties the widget, so the same files can be opened again.
    counter = inputs.key("uploads")
    done = st.session_state.get(counter, 0)
    with st.container(key="history-files"):
        uploads = st.file_uploader(
            f"Or open files, {limits.HISTORY_BYTES // 2**20} MB in all",
            accept_multiple_files=True,
            key=f"{counter}-{done}",
            on_change=_note_own,
        )
    if uploads:
        if _open(page, inputs, line, [(upload.name, upload.getvalue()) for upload in uploads]):
            st.session_state[inputs.key("pasted")] = ""
        _forget(uploads)
        st.session_state[counter] = done + 1
        st.rerun()


def _forget(uploads: Sequence[UploadedFile]) -> None:
    """Drop the uploads' bytes, which Streamlit would keep until the tab is closed."""
    if context := get_script_run_ctx():
        for upload in uploads:
            getattr(context.uploaded_file_mgr, "remove_file", lambda *_: None)(
                context.session_id, upload.file_id
            )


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
    opened = st.session_state["own-hands"] = Opened(history, is_own=True)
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


def _menu(inputs: state.Inputs, opened: Opened) -> None:
    listed = opened.history.hands
    if len(listed) == 1:
        return
    first = max(min(opened.index - _MENU_HANDS // 2, len(listed) - _MENU_HANDS), 0)
    # A menu keeps its old label when its options change, so each list of hands has its own.
    key = inputs.shown(f"hand-menu-{opened.serial}", opened.index)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox(
            f"Hand, of {len(listed):,}" if opened.is_own else "Sample hand",
            range(first, min(first + _MENU_HANDS, len(listed))),
            format_func=lambda index: f"{index + 1}. {summary(listed[index])}",
            key=key,
            on_change=lambda: _step(opened, st.session_state[key]),
        )
        for label, icon, step in (("Previous", "left", -1), ("Next", "right", 1)):
            st.button(
                f":material/chevron_{icon}:",
                help=f"{label} hand",
                key=inputs.key(label),
                disabled=not 0 <= opened.index + step < len(listed),
                on_click=_step,
                args=(opened, opened.index + step),
            )


def _step(opened: Opened, index: int | None) -> None:
    if index is not None:
        is_list = state.current().values.get("view") in ("costs", "luck")
        choose(opened, index, view="best" * is_list)
